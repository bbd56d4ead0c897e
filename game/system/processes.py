"""Starts other programs, safely from a windowed or packaged build."""

import os
import subprocess
import sys


def start(command: list[str], *, piped: bool = True) -> subprocess.Popen[bytes]:
    """Starts a program with no shell and no console window. Raises OSError if it cannot.

    All three streams are always given, since a windowed build has none to pass on.
    """
    flags = 0
    if sys.platform == "win32":
        flags = subprocess.CREATE_NO_WINDOW
    stream = subprocess.PIPE if piped else subprocess.DEVNULL
    return subprocess.Popen(
        command,
        stdin=stream,
        stdout=stream,
        stderr=stream,
        env=system_environment(),
        creationflags=flags,
    )


def system_environment() -> dict[str, str]:
    """A PyInstaller build puts its own libraries first, and they break the system's programs."""
    environment = dict(os.environ)
    if getattr(sys, "frozen", False):
        environment.pop("LD_LIBRARY_PATH", None)
        if original := environment.pop("LD_LIBRARY_PATH_ORIG", None):
            environment["LD_LIBRARY_PATH"] = original
    return environment
