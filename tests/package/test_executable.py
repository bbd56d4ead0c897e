"""A built copy, as a user has it. SHORT_FUSE_EXECUTABLE names it; without that these skip."""

import ctypes
import json
import os
import shutil
import signal
import subprocess
import sys
import time
from contextlib import contextmanager, nullcontext
from pathlib import Path

import pytest

from game import __version__
from game.storage.leftovers import MARKER

NAMED = os.environ.get("SHORT_FUSE_EXECUTABLE", "")
BUILT = Path(NAMED).absolute()
PYTHONS_PATH = os.environ.get("PATH", "")
pytestmark = pytest.mark.skipif(not NAMED, reason="needs SHORT_FUSE_EXECUTABLE")
single_file = pytest.mark.skipif(sys.platform == "darwin", reason="an .app is a folder")
windows = pytest.mark.skipif(sys.platform != "win32", reason="needs Windows")

# It runs in a console of its own, and saves what a command line left on that console's screen.
CONSOLE = """
import ctypes, msvcrt, os, subprocess, sys
status = subprocess.call(sys.argv[1], shell=True)
text, count = ctypes.create_unicode_buffer(2000), ctypes.c_ulong()
handle = msvcrt.get_osfhandle(os.open("CONOUT$", os.O_RDWR))
ctypes.windll.kernel32.ReadConsoleOutputCharacterW(handle, text, 1999, 0, ctypes.byref(count))
open("screen.txt", "w", encoding="utf-8").write(text.value)
sys.exit(status)
"""


@pytest.fixture(scope="module")
def program(tmp_path_factory):
    if sys.platform == "win32":
        # Wine's desktop process holds its starter's output open, so the app must not start it.
        ctypes.windll.user32.GetDesktopWindow()
    folder = tmp_path_factory.mktemp("copy") / "Jeux de l'école à Noël"
    top = BUILT.parents[3] if sys.platform == "darwin" else BUILT.parent
    shutil.copytree(top, folder, symlinks=True, ignore=shutil.ignore_patterns("windows"))
    return folder / BUILT.relative_to(top)


@pytest.fixture(autouse=True)
def temporary(tmp_path, monkeypatch):
    """The system's temporary folder, which has the user's name in its path."""
    folder = tmp_path / "Zoë 민준"
    folder.mkdir()
    for name in ("TMPDIR", "TMP", "TEMP"):
        monkeypatch.setenv(name, str(folder))
    for name in ("PYTHONPATH", "WINEPATH"):
        monkeypatch.delenv(name, raising=False)
    if sys.platform == "win32":  # so that it cannot borrow a DLL from this Python
        monkeypatch.setenv("PATH", os.path.expandvars(r"%SystemRoot%\system32"))
    monkeypatch.chdir(tmp_path)
    return folder


def run(*command):
    return subprocess.run(
        command, stdin=subprocess.DEVNULL, capture_output=True, encoding="utf-8", timeout=300
    )


def wait_for(find):
    for _ in range(2400):
        if found := find():
            return found
        time.sleep(0.05)
    pytest.fail("it never happened")


def in_a_console(line):
    command = [sys.executable, "-c", CONSOLE, line]
    environment, flags = os.environ | {"PATH": PYTHONS_PATH}, subprocess.CREATE_NO_WINDOW
    status = subprocess.call(command, env=environment, creationflags=flags, timeout=120)
    return status, Path("screen.txt").read_text("utf-8").strip()


def test_the_self_test_passes_in_english_and_leaves_nothing(
    program, monkeypatch, data_folder, temporary
):
    monkeypatch.setenv("LANGUAGE", "fr")
    done = run(program, "--self-test")
    print(done.stdout)
    assert done.returncode == 0, done.stderr
    assert done.stdout.endswith("The self-test passed.\n")
    assert not data_folder.exists() and not list(temporary.glob("_MEI*"))


@single_file
def test_it_is_at_most_90_megabytes(program):
    print(f"{program.stat().st_size / 1e6:.1f} MB")
    assert program.stat().st_size <= 90e6


def test_a_command_has_its_output_and_exit_status(program):
    Path("deck.csv").write_text("question,answer\n¿Qué año?,한글\n", "utf-8")
    shown = run(program, "deck", "show", "--json", "deck.csv")
    assert shown.returncode == 0 and "한글" in str(json.loads(shown.stdout))
    refused = run(program, "deck", "check", "missing.csv")
    assert refused.returncode and "missing.csv" in refused.stdout + refused.stderr


@windows
def test_commands_print_in_the_console_unless_redirected(program):
    console = program.with_name("short-fuse-console.cmd")
    status, screen = in_a_console(f'"{console}" --año')
    assert status == 2 and "unrecognized arguments: --año" in screen
    version = f"Short Fuse {__version__}"
    assert in_a_console(f'"{console}" --version') == (0, version)
    assert in_a_console(f'"{console}" --version >out.txt') == (0, "")
    assert Path("out.txt").read_text("utf-8") == f"{version}\n"


@single_file
def test_moving_it_while_it_runs_does_not_end_it(program, tmp_path, temporary):
    copy = Path(shutil.copy(program, tmp_path))
    with subprocess.Popen([copy, "--self-test"], stdout=subprocess.PIPE) as running:
        wait_for(lambda: list(temporary.glob("short-fuse-*")))  # the self-test's own folder
        with pytest.raises(OSError) if sys.platform == "win32" else nullcontext():
            copy.rename("moved")
        assert b"The self-test passed." in running.communicate(timeout=300)[0]


@pytest.mark.skipif(sys.platform != "linux", reason="kills a process group")
def test_the_folder_of_a_killed_copy_is_cleared(program, temporary):
    @contextmanager
    def killed_afterwards():
        """Gives the folder that a copy has claimed."""
        before = set(temporary.glob(f"*/{MARKER}"))
        window = subprocess.Popen([program], start_new_session=True)
        try:
            yield wait_for(lambda: set(temporary.glob(f"*/{MARKER}")) - before).pop().parent
        finally:
            os.killpg(window.pid, signal.SIGKILL)
            window.wait()

    with killed_afterwards() as first:
        pass
    assert first.exists()
    with killed_afterwards() as second:
        wait_for(lambda: not first.exists())
        assert (second / "base_library.zip").exists()
