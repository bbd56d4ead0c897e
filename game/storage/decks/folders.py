"""The library's folders: finding deck files, building a new folder, and claiming the library."""

import os
import shutil
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from game.atomic import make_folder
from game.decks.files import free_path
from game.storage.paths import entries

STAGING, RUNNING = ".staging", ".running"
_TRIES = 6
_WAIT_SECONDS = 30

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
    with suppress(OSError):
        for item in entries(folder):
            with suppress(OSError):
                if is_deck_name(item.name) and item.is_file():
                    yield item.name
                elif depth and item.is_dir():
                    yield from (f"{item.name}/{name}" for name in deck_files(item.path, depth - 1))


def build_folder(library: Path, wanted: Path, fill: Callable[[Path], object]) -> Path:
    """Fills a folder out of sight, so that it appears whole or not at all. Hold a Claim.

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


class Claim:
    """While it is held, nothing is swept from the library. A failing disk does not stop it.

    It is a lock file, which the system frees when its process dies.
    """

    def __init__(self, library: Path) -> None:
        self._path = library / RUNNING / f"{os.urandom(6).hex()}.lock"
        self._lock = filelock.FileLock(self._path, thread_local=False)
        with suppress(OSError), _gate(library):
            self._lock.acquire(timeout=0)

    def close(self) -> None:
        with suppress(OSError):
            self._lock.release()
            self._path.unlink()


@contextmanager
def sole_use(library: Path) -> Iterator[None]:
    """Keeps new claims waiting. Raises OSError if one is held."""
    with _gate(library):
        for path in (library / RUNNING).glob("*.lock"):
            with filelock.FileLock(path, timeout=0):  # its Timeout is an OSError
                pass
            path.unlink(missing_ok=True)
        yield


@contextmanager
def _gate(library: Path) -> Iterator[None]:
    make_folder(library / RUNNING)
    with filelock.FileLock(library / RUNNING / "lock", timeout=_WAIT_SECONDS):
        yield
