"""Writing a backup, or some decks for a colleague."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.decks.files import free_path
from game.decks.progress import Progress
from game.i18n import _
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file, choose_target, show_folder
from game.scenes.files.merging import open_backup, store_of
from game.scenes.progress_dialog import work_then
from game.storage.classes.store import adopt_old_list
from game.storage.paths import BACKUP_SUFFIX
from game.storage.sync.backup import write_backup, write_decks
from game.ui.widgets.dialogs import Dialog, Option


def save_backup(app: Context) -> None:
    """Asks where, and writes everything to one file."""

    def write(target: Path) -> None:
        app.saves.save_refused()
        _write(app, target, partial(write_backup, store_of(app), target))

    adopt_old_list(app.classes, app.store)  # as a setting, another computer might not take it
    _ask_where(app, "Short Fuse", write)


def save_unsaved(app: Context) -> None:
    """The same, for only the games, classes and settings that the disk has refused."""

    def write(target: Path) -> None:
        if target.parent == app.folder.exports:  # there was no file dialog, and that disk fails
            target = free_path(Path.home() / target.name)
        _write(app, target, partial(write_backup, store_of(app), target, only_unsaved=True))

    _ask_where(app, "Short Fuse", write)


def save_decks(app: Context, keys: list[str]) -> None:
    def write(target: Path) -> None:
        _write(app, target, partial(write_decks, store_of(app), target, keys))

    _ask_where(app, _("Decks"), write)


def choose_backup(app: Context) -> None:
    choose_file(app, _("Open a backup"), [f"*{BACKUP_SUFFIX}"], partial(open_backup, app))


def _ask_where(app: Context, name: str, on_chosen: Callable[[Path], object]) -> None:
    dated = f"{name} {time.strftime('%Y-%m-%d')}"
    choose_target(app, _("Save a backup"), dated, BACKUP_SUFFIX, on_chosen)


def _write(app: Context, target: Path, write: Callable[[Progress], list[str]]) -> None:
    def show(lines: list[str]) -> None:
        advice = _("Drop this file on Short Fuse, on any computer, to add it all there.")
        contents = "\n".join(f"•  {line}" for line in lines)
        message = "\n\n".join(filter(None, [str(target), contents, advice]))
        folder = Option(_("Show the folder"), partial(show_folder, app, target.parent))
        options = [folder, Option(_("OK"), kind="primary")]
        app.stage.push(Dialog(app.stage, _("The backup is saved"), message, options))

    work_then(app.stage, _("Saving the backup"), write, show, target.name)
