"""Reading a deck's files within the limits, and naming new ones."""

import gc
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from game.decks.limits import MAX_FILE_BYTES
from game.decks.model import RefusedError
from game.i18n import N_, _

NOT_READ = N_("“{name}” cannot be read: {cause}.")
NOT_SAVED = N_("“{name}” cannot be saved: {cause}.")


def file_too_large() -> RefusedError:
    message = _("This file is over {size} MB. Split it into smaller files.")
    return RefusedError(message.format(size=MAX_FILE_BYTES // 10**6))


@contextmanager
def refusing(message: str, name: str) -> Iterator[None]:
    """Turns an OSError into a RefusedError. `message` is marked with N_: {name} and {cause}."""
    try:
        yield
    except OSError as error:
        raise RefusedError(_(message).format(name=name, cause=error.strerror)) from error


def read_limited(path: Path) -> bytes:
    with refusing(NOT_READ, path.name):
        if path.stat().st_size > MAX_FILE_BYTES:
            raise file_too_large()
        if not path.is_file():
            raise RefusedError(_("“{name}” is not a file.").format(name=path.name))
        return path.read_bytes()


def safe_name(title: str, fallback: str = "Deck", longest: int = 80) -> str:
    """A file name, of at most `longest` bytes, that Windows, macOS and Linux all accept."""
    name = unicodedata.normalize("NFC", title)
    name = "".join(c if c.isprintable() and c not in '<>:"/\\|?*' else " " for c in name)
    name = " ".join(name.split()).encode()[:longest].decode(errors="ignore").strip(". ")
    if re.match(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\.|$)", name):
        return f"_{name}"
    return name or fallback


def free_path(wanted: Path) -> Path:
    """The path, numbered if something is there already."""
    suffix = "" if wanted.is_dir() else wanted.suffix
    path, number = wanted, 1
    while path.exists():
        number += 1
        path = wanted.with_name(f"{wanted.name.removesuffix(suffix)} ({number}){suffix}")
    return path


@contextmanager
def collector_paused() -> Iterator[None]:
    """Reading leaves little garbage, and collecting as its objects pile up costs more than it."""
    was_enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_enabled:
            gc.enable()
