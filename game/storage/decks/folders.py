"""Finds the deck files in a folder, notices their changes, and builds a new deck's folder."""

import contextlib
import os
import shutil
import time
from collections.abc import Callable, Iterator
from pathlib import Path

from game.atomic import make_folder
from game.decks.files import free_path

STAGING = ".staging"

_TRIES = 6

Stamp = tuple[int, ...]


def stamp_of(path: Path) -> Stamp:
    """Changes whenever the file does. Empty if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


def is_deck_name(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def deck_files(folder: Path | str, depth: int) -> Iterator[str]:
    """Their paths inside the folder, down to `depth` folders deep. Hidden ones are passed over."""
    try:
        with os.scandir(folder) as listing:
            found = [item for item in listing if not item.name.startswith(".")]
    except OSError:
        return
    for item in found:
        with contextlib.suppress(OSError):
            if is_deck_name(item.name) and item.is_file():
                yield item.name
            elif depth and item.is_dir():
                yield from (f"{item.name}/{name}" for name in deck_files(item.path, depth - 1))


def build_folder(library: Path, wanted: Path, fill: Callable[[Path], object]) -> Path:
    """Out of sight, so that it appears whole or not at all. Hold a Claim meanwhile.

    Gives the folder, which is numbered if the wanted name is taken.
    """
    staged = library / STAGING / os.urandom(4).hex()
    make_folder(staged)
    try:
        fill(staged)
        make_folder(wanted.parent)
        for attempt in range(1, _TRIES):
            try:
                return staged.rename(free_path(wanted))
            except OSError:  # a virus scanner holds a new file, or another copy took the name
                time.sleep(0.02 * attempt)
        return staged.rename(free_path(wanted))
    finally:
        shutil.rmtree(staged, ignore_errors=True)
