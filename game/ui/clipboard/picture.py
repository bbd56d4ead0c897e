"""A picture on the clipboard. SDL 2 carries only text, so each system is asked in its own way."""

import io
import os
import sys
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from PIL import ImageGrab

from game.system import processes
from game.ui.clipboard import x11

_TYPES = ("image/png", "image/jpeg", "image/bmp", "image/tiff", "image/webp", "image/gif")
_WL_PASTE = ["wl-paste", "--no-newline", "--type", "image"]


def read_clipboard_picture() -> bytes | Path | None:
    """A picture file's bytes, or a file that was copied. It may wait, so call it on a thread."""
    if sys.platform in ("win32", "darwin"):
        return _from_pillow()
    pasted = processes.output_of(_WL_PASTE, seconds=5) if os.getenv("WAYLAND_DISPLAY") else None
    return pasted or x11.read(_TYPES)  # most Wayland desktops also pass their clipboard on to X11


def named_file(text: str) -> Path | None:
    """The file, if the text is what a file manager puts on the clipboard when one is copied."""
    name = text.strip()
    path = Path(unquote(name.removeprefix("file://")) if name.startswith("file://") else name)
    with suppress(OSError, ValueError):
        # Looking at a network path could hold the window for long.
        if path.is_absolute() and not name.startswith(("\\\\", "//")) and path.is_file():
            return path
    return None


def _from_pillow() -> bytes | Path | None:
    try:
        found = ImageGrab.grabclipboard()
        if found is None or isinstance(found, list):
            return Path(found[0]) if found else None
        file = io.BytesIO()
        found.save(file, "PNG", compress_level=3)
    except Exception:  # Pillow's decoders raise many kinds on damaged data
        return None
    return file.getvalue()
