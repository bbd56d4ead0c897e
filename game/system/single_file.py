"""What PyInstaller's single file leaves to the app. Elsewhere this does nothing."""

import os
import sys
from pathlib import Path


def hold_executable() -> None:
    """PyInstaller opens the executable by name at each import, and exits if it has moved."""
    if unpacked_folder() is None:
        return
    if sys.platform == "win32":
        os.open(sys.executable, os.O_RDONLY)  # Windows refuses to move a file that is open
    elif sys.platform == "linux":
        sys.modules["pyimod02_importers"].pyz_archive._filename = "/proc/self/exe"


def unpacked_folder() -> Path | None:
    folder = Path(getattr(sys, "_MEIPASS", ""))
    return folder if folder.name.startswith("_MEI") else None
