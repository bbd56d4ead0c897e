"""The system's own file dialogs and file manager. They block, so call them on a worker thread.

crossfiledialog serves Windows only. Elsewhere it cannot suggest a name or restore a packaged
build's library path, and it does not tell Cancel from a failure.
"""

import os
import re
import shutil
import subprocess
import sys
import threading
from pathlib import Path

from game.i18n import _
from game.system import processes, windows

_MAC_OPEN = "choose file with prompt (item 1 of argv)"
_MAC_SAVE = "choose file name with prompt (item 1 of argv) default name (item 2 of argv)"
_MAC_FOLDER = "choose folder with prompt (item 1 of argv)"
_MAC_CANCELLED = b"(-128)"
# An opener that fails does so at once; one that works may last as long as its window.
OPENER_GRACE = 0.25


class NoDialogError(Exception):
    """This system cannot show a file dialog."""

    def __init__(self) -> None:
        super().__init__(_("This computer cannot show a window for choosing a file."))


def ask_open(title: str, patterns: list[str]) -> Path | None:
    """The file chosen, or None after Cancel. Patterns are such as "*.csv"."""
    supported, others = _("Supported files"), _("All files")
    if sys.platform == "win32":
        kinds = {supported: patterns or ["*"], others: ["*"]}
        return _ask_windows("open_file", title=title, filter=kinds)
    if sys.platform == "darwin":
        # No filter: this dialog has no "All files" to fall back on.
        return _ask_mac(_MAC_OPEN, title)
    either_case = " ".join([*patterns, *(pattern.upper() for pattern in patterns)]) or "*"
    filters = [f"--file-filter={supported} | {either_case}", f"--file-filter={others} | *"]
    kde_filters = f"{supported} ({either_case})\n{others} (*)"
    return _ask_linux(title, filters, ["--getopenfilename", str(Path.home()), kde_filters])


def ask_save(title: str, suggested_name: str) -> Path | None:
    """Where to save, or None after Cancel. A name with no extension gets the suggested one."""
    name = re.sub(r'[\x00-\x1f<>:"/\\|?*]', "-", suggested_name)
    if sys.platform == "win32":
        chosen = _ask_windows("save_file", title=title, default_name=name)
    elif sys.platform == "darwin":
        chosen = _ask_mac(_MAC_SAVE, title, name)
    else:
        start = Path.home() / name
        zenity = ["--save", "--confirm-overwrite", f"--filename={start}"]
        chosen = _ask_linux(title, zenity, ["--getsavefilename", str(start)])
    return chosen and _with_extension(chosen, Path(name).suffix)


def ask_folder(title: str) -> Path | None:
    """The folder chosen, or None after Cancel."""
    if sys.platform == "win32":
        return _ask_windows("choose_folder", title=title)
    if sys.platform == "darwin":
        return _ask_mac(_MAC_FOLDER, title)
    return _ask_linux(title, ["--directory"], ["--getexistingdirectory", str(Path.home())])


def _with_extension(chosen: Path, extension: str) -> Path:
    typed = chosen.suffix.lower()
    if not extension or typed == extension.lower() or re.fullmatch(r"\.[a-z]{3,4}", typed):
        return chosen
    # The dialog asked about overwriting the name as typed, not this one.
    path, copy = chosen.with_name(chosen.name + extension), 1
    while os.path.lexists(path):
        copy += 1
        path = chosen.with_name(f"{chosen.name} ({copy}){extension}")
    return path


def _ask_windows(dialog: str, **options: object) -> Path | None:
    import crossfiledialog  # it is installed only on Windows

    try:
        chosen = getattr(crossfiledialog, dialog)(**options)
    except (crossfiledialog.exceptions.FileDialogException, OSError) as error:
        raise NoDialogError from error
    return Path(chosen) if chosen else None


def _ask_mac(choose: str, *texts: str) -> Path | None:
    script = f"on run argv\nactivate\nreturn POSIX path of ({choose})\nend run"
    status, chosen, errors = _run(["osascript", "-e", script, "--", *texts])
    if status != 0 and _MAC_CANCELLED not in errors:
        raise NoDialogError
    return chosen


def _ask_linux(title: str, zenity: list[str], kdialog: list[str]) -> Path | None:
    titled = f"--title={title}"
    commands = [["zenity", "--file-selection", titled, *zenity], ["kdialog", titled, *kdialog]]
    if "KDE" in os.environ.get("XDG_CURRENT_DESKTOP", ""):
        commands.reverse()
    for command in commands:
        if shutil.which(command[0]):
            status, chosen, errors = _run(command)
            # 1 means Cancel, but zenity also ends with it when it cannot reach the screen.
            if status in (0, 1) and b"open display" not in errors:
                return chosen
    raise NoDialogError


def _run(command: list[str]) -> tuple[int, Path | None, bytes]:
    try:
        process = processes.start(command)
    except OSError as error:
        raise NoDialogError from error
    output, errors = process.communicate()
    chosen = os.fsdecode(output.removesuffix(b"\n")) if process.returncode == 0 else ""
    return process.returncode, Path(chosen) if chosen else None, errors


def open_folder(path: Path) -> bool:
    """False if it could not be shown, so that the caller can give the path instead."""
    if not os.path.isdir(path):  # noqa: PTH112  (never raises)
        return False  # given a file, each opener would run it
    try:
        if sys.platform == "win32":
            with windows.system_dll_search():
                os.startfile(path.absolute())
            return True
        opener = "open" if sys.platform == "darwin" else "xdg-open"
        process = processes.start([opener, str(path.absolute())], piped=False)
        return process.wait(OPENER_GRACE) == 0
    except subprocess.TimeoutExpired:
        threading.Thread(target=process.wait, daemon=True).start()
        return True
    except OSError:
        return False
