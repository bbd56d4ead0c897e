"""What a killed run leaves behind: `.partial` files, and the folder that it was unpacked into."""

import contextlib
import ctypes
import os
import re
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path

import filelock

from game.atomic import make_folder, partial_path
from game.storage.paths import DataFolder
from game.system.single_file import unpacked_folder

PARTIAL = re.compile(r"\.([0-9]{1,9})-[0-9a-f]+\.partial")
STALE_SECONDS = 3600  # by then its process's id may belong to another program
LOCK, MARKER = ".short-fuse-lock", ".short-fuse-claimed"
_held_locks: list[filelock.BaseFileLock] = []


def sweep_partials(folder: DataFolder) -> None:
    """Removes half-written files, except those of a copy that is still running."""
    for parent, folders, files in os.walk(folder.root):
        for name in (*folders, *files):
            if PARTIAL.fullmatch(name) and not _is_in_use(path := Path(parent, name)):
                remove(path)
        if parent == str(folder.root):  # the data folder may be the top of a stick
            folders[:] = [name for name in folders if name in folder.subfolders]


def sweep_unpacked() -> None:
    """Claims the folder that this copy was unpacked into, and removes those of killed copies."""
    if (own := unpacked_folder()) is None:
        return
    with contextlib.suppress(OSError):
        _held_locks.append(_lock(own))
        (own / MARKER).touch()
    for marker in own.parent.glob(f"_MEI*/{MARKER}"):
        with contextlib.suppress(OSError):  # its copy is running, or it is another user's
            _lock(marker.parent).release()
            shutil.rmtree(marker.parent)


def _lock(folder: Path) -> filelock.BaseFileLock:
    lock = filelock.FileLock(folder / LOCK, thread_local=False)
    lock.acquire(blocking=False)
    return lock


def remove(path: Path) -> None:
    """Removes a file or a folder, as far as the disk allows."""
    with contextlib.suppress(OSError):
        if path.is_dir():
            shutil.rmtree(path, ignore_errors=True)
        else:
            path.unlink()


@contextlib.contextmanager
def working_in(folder: Path) -> Iterator[Path]:
    """A scratch folder inside this one. It also tells `is_worked_in`, in every running copy."""
    scratch = partial_path(folder)
    make_folder(scratch)
    try:
        yield scratch
    finally:
        remove(scratch)


def is_worked_in(folder: Path) -> bool:
    return any(map(_is_in_use, folder.glob(".*.partial")))


def _is_in_use(path: Path) -> bool:
    with contextlib.suppress(OSError):
        if match := PARTIAL.fullmatch(path.name):
            process, age = int(match[1]), time.time() - path.lstat().st_mtime
            return process == os.getpid() or (age < STALE_SECONDS and _is_running(process))
    return False


def _is_running(process: int) -> bool:
    if sys.platform == "win32":  # where os.kill would end it
        query, still_active = 0x1000, 259
        kernel, code = ctypes.windll.kernel32, ctypes.c_ulong()
        if handle := kernel.OpenProcess(query, False, process):
            kernel.GetExitCodeProcess(handle, ctypes.byref(code))
            kernel.CloseHandle(handle)
        return code.value == still_active
    try:
        os.kill(process, 0)
    except OSError as error:
        return isinstance(error, PermissionError)
    return True
