"""Two things that PyInstaller's single file leaves to the app. Elsewhere these do nothing."""

import contextlib
import os
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.lazy import LazyModule

if TYPE_CHECKING:
    import shutil

    import filelock
else:
    shutil = LazyModule("shutil")
    filelock = LazyModule("filelock")

LOCK, MARKER = ".short-fuse-lock", ".short-fuse-claimed"
_held_locks: "list[filelock.BaseFileLock]" = []


def hold_executable() -> None:
    """PyInstaller opens the executable by name at each import, and exits if it has moved."""
    if _own_folder() is None:
        return
    if sys.platform == "win32":
        os.open(sys.executable, os.O_RDONLY)  # Windows refuses to move a file that is open
    elif sys.platform == "linux":
        sys.modules["pyimod02_importers"].pyz_archive._filename = "/proc/self/exe"


def sweep_leftovers() -> None:
    """Claims the folder that this copy was unpacked into, and removes those of killed copies."""
    if (own := _own_folder()) is None:
        return
    with contextlib.suppress(OSError):
        _held_locks.append(_lock(own))
        (own / MARKER).touch()
    for marker in own.parent.glob(f"_MEI*/{MARKER}"):
        with contextlib.suppress(OSError):  # its copy is running, or it is another user's
            _lock(marker.parent).release()
            shutil.rmtree(marker.parent)


def _own_folder() -> Path | None:
    folder = Path(getattr(sys, "_MEIPASS", ""))
    return folder if folder.name.startswith("_MEI") else None


def _lock(folder: Path) -> "filelock.BaseFileLock":
    lock = filelock.FileLock(folder / LOCK, thread_local=False)
    lock.acquire(blocking=False)
    return lock
