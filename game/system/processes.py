"""Starts other programs, safely from a windowed or packaged build."""

import os
import re
import subprocess
import sys

from game.system import windows


def start(command: list[str], *, piped: bool = True) -> subprocess.Popen[bytes]:
    """Starts a program with no shell and no console window. Raises OSError if it cannot.

    All three streams are always given, since a windowed build has none to pass on.
    """
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    stream = subprocess.PIPE if piped else subprocess.DEVNULL
    with windows.system_dll_search():
        return subprocess.Popen(
            command,
            stdin=stream,
            stdout=stream,
            stderr=stream,
            env=system_environment(),
            creationflags=flags,
        )


def finish(process: subprocess.Popen[bytes], seconds: float, text: str = "") -> bytes | None:
    """Gives a program its input, and returns its output, or None if it failed or hung."""
    with process:
        try:
            output, errors = process.communicate(text.encode(), seconds)
        except subprocess.TimeoutExpired:
            process.kill()
            return None
    # With no audio device espeak-ng says so, but still ends with 0.
    return None if process.returncode or re.search(rb"(?m)^error:", errors) else output


def output_of(command: list[str], seconds: float) -> bytes | None:
    """What a program prints, or None if it is not installed, fails or hangs."""
    try:
        return finish(start(command), seconds)
    except OSError:
        return None


def system_environment() -> dict[str, str]:
    """A PyInstaller build puts its own libraries first, and they break the system's programs."""
    if not getattr(sys, "frozen", False):
        return dict(os.environ)
    # With PyInstaller's own variables, a copy that the child starts would share this one's folder.
    environment = {name: value for name, value in os.environ.items() if name[:5] != "_PYI_"}
    environment.pop("LD_LIBRARY_PATH", None)
    if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
        environment["LD_LIBRARY_PATH"] = original
    if (own := getattr(sys, "_MEIPASS", "")) and "PATH" in environment:  # pygame adds its DLLs
        folders = environment["PATH"].split(os.pathsep)
        environment["PATH"] = os.pathsep.join(each for each in folders if not each.startswith(own))
    return environment
