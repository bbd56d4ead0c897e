"""Starts other programs, safely from a windowed or packaged build."""

import os
import shutil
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


def output_of(program: str, *arguments: str) -> bytes:
    """What a quick program prints. Empty if it is not installed, fails or hangs."""
    if (path := shutil.which(program)) is None:
        return b""
    try:
        return subprocess.run(
            [path, *arguments], capture_output=True, timeout=3, check=True, env=system_environment()
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return b""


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
