"""Sets up .venv from the lock file where needed, then starts, tests or builds the app.

python tools/run.py [ARGUMENTS]         start it
python tools/run.py test [ARGUMENTS]    run the tests, with no display
python tools/run.py build [ARGUMENTS]   package it under dist/
"""

import hashlib
import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
INSTALLED = ENVIRONMENT / "installed.txt"
OLDEST_PYTHON = (3, 11)
TASKS = {
    "test": ["pytest", "--numprocesses=auto", "--maxprocesses=3"],  # one may need 1.3 GB
    "build": ["PyInstaller", "--noconfirm", "build.spec"],
}


def main(arguments: list[str]) -> int:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Short Fuse needs Python {}.{} or later.".format(*OLDEST_PYTHON))
    if arguments and arguments[0] in TASKS:
        _install(".[dev]")
        return subprocess.call([PYTHON, "-m", *TASKS[arguments[0]], *arguments[1:]], cwd=ROOT)
    _install(".")
    return subprocess.call([PYTHON, "-m", "game", *arguments])


def _install(project: str) -> None:
    # The environment holds the checkout's path, so a moved checkout needs a new install.
    inputs = [(ROOT / name).read_bytes() for name in ("pyproject.toml", "requirements.txt")]
    version = hashlib.sha256(b"".join([bytes(ROOT), *inputs])).hexdigest()
    installed = INSTALLED.read_text() if INSTALLED.exists() and PYTHON.exists() else ""
    if installed.startswith(f"{version} {project}"):
        return
    print("Installing into .venv, which needs the internet this once...", file=sys.stderr)
    if not PYTHON.exists():
        venv.create(ENVIRONMENT, symlinks=os.name != "nt", clear=True)
    if not _succeeds("pip", "--version", quiet=True) and not _succeeds("ensurepip", quiet=True):
        sys.exit("This Python has no pip. On Debian or Ubuntu: sudo apt install python3-venv")
    if not _succeeds("pip", "install", "-q", "-c", "requirements.txt", "-e", project):
        sys.exit("The install failed: see pip's message above.")
    INSTALLED.write_text(f"{version} {project}")


def _succeeds(*command: str, quiet: bool = False) -> bool:
    return not subprocess.run([PYTHON, "-m", *command], cwd=ROOT, capture_output=quiet).returncode


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
