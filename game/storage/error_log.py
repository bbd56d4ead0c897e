"""A log for each unexpected error."""

import contextlib
import os
import platform
import tempfile
import time
import traceback
from pathlib import Path

from game import __version__
from game.atomic import write_atomically
from game.i18n import _


def report_error(logs: Path, error: BaseException) -> str:
    """Writes the log, and returns what to tell the user."""
    heading = f"format: 1\nShort Fuse {__version__} on {platform.platform()}\n\n"
    log = (heading + "".join(traceback.format_exception(error))).encode("utf-8", "backslashreplace")
    name = f"short-fuse-error-{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(2).hex()}.log"
    opening = _("Short Fuse ran into an unexpected error. Your saved games and decks are kept.")
    for in_data_folder in (True, False):
        with contextlib.suppress(OSError):
            path = (logs if in_data_folder else Path(tempfile.gettempdir())) / name
            write_atomically(path, log)
            return "\n\n".join([opening, _("The details are in {path}").format(path=path)])
    no_log = _("No log could be written. The error was {error}").format(error=repr(error))
    return "\n\n".join([opening, no_log])
