"""Tells whether any running copy of the app is changing the library.

Each holds a lock file of its own meanwhile. The system frees a lock when its process dies, so
nothing here depends on the clock or on process numbers.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import filelock

from game.atomic import make_folder

_FOLDER = ".running"
_WAIT_SECONDS = 30


class Claim:
    """While it is held, nothing is swept from the library. A failing disk does not stop it."""

    def __init__(self, library: Path) -> None:
        self._path = library / _FOLDER / f"{os.urandom(6).hex()}.lock"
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
        for path in (library / _FOLDER).glob("*.lock"):
            with filelock.FileLock(path, timeout=0):  # its Timeout is an OSError
                pass
            path.unlink(missing_ok=True)
        yield


@contextmanager
def _gate(library: Path) -> Iterator[None]:
    make_folder(library / _FOLDER)
    with filelock.FileLock(library / _FOLDER / "lock", timeout=_WAIT_SECONDS):
        yield
