"""Writes that leave the old file or the new one, never a part of either."""

import contextlib
import os
import time
from pathlib import Path

REPLACE_TRIES = 6


def write_atomically(path: Path, data: bytes) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".{os.getpid()}-{os.urandom(4).hex()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        _replace(partial, path)
    except BaseException:
        with contextlib.suppress(OSError):
            partial.unlink()
        raise
    _sync_folder(path.parent)


def _replace(source: Path, target: Path) -> None:
    # On Windows a virus scanner can hold the target for a moment.
    for attempt in range(1, REPLACE_TRIES + 1):
        try:
            source.replace(target)
        except PermissionError:
            if attempt == REPLACE_TRIES or os.name != "nt":
                raise
            time.sleep(0.02 * attempt)
        else:
            return


def _sync_folder(folder: Path) -> None:
    # Makes the rename itself survive a power cut. Windows cannot open a folder.
    with contextlib.suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
