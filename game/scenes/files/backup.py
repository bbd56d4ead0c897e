"""Writing a backup, and adding one to this computer's files."""

import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.decks.files import free_path
from game.i18n import _, format_date_and_time
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file, choose_target, show_folder
from game.scenes.progress_dialog import work_then
from game.storage.backup.archive import Contents, inspect_backup, merge_backup, write_backup
from game.storage.backup.part import Part
from game.storage.backup.parts import all_parts, unsaved_parts
from game.storage.classes.store import adopt_old_list
from game.storage.paths import BACKUP_SUFFIX
from game.ui.widgets.dialogs import Dialog, Option


def save_backup(app: Context) -> None:
    """Asks where, and writes everything to one file."""
    adopt_old_list(app.classes, app.store)  # as a setting, another computer might not take it
    _ask_where(app, lambda target: _write(app, target, _parts(app)))


def save_unsaved(app: Context) -> None:
    """The same, for only the games, classes and settings that the disk has refused."""

    def write(target: Path) -> None:
        if target.parent == app.folder.exports:  # there was no file dialog, and that disk fails
            target = free_path(Path.home() / target.name)
        _write(app, target, unsaved_parts(app.folder, app.saves, app.store, app.classes))

    _ask_where(app, write)


def choose_backup(app: Context) -> None:
    choose_file(app, _("Open a backup"), [f"*{BACKUP_SUFFIX}"], partial(open_backup, app))


def open_backup(app: Context, path: Path) -> None:
    """Shows what is in it, and offers to add that."""

    def show(contents: Contents) -> None:
        date = format_date_and_time(contents.written)
        heading = _("“{name}”, written on {date}, holds:").format(name=path.name, date=date)
        note = _("Nothing here is replaced. Where yours differs from the backup’s, you keep both.")
        message = f"{heading}\n\n{_bullets(contents.lines)}\n\n{note}"
        options = [Option(_("Cancel")), Option(_("Add"), partial(_merge, app, path), "primary")]
        app.stage.push(Dialog(app.stage, _("Add this backup to your files?"), message, options))

    inspect = partial(inspect_backup, path, _parts(app))
    work_then(app.stage, _("Reading the backup"), inspect, show, path.name)


def _parts(app: Context) -> list[Part]:
    app.saves.save_refused()
    return all_parts(app.folder, app.library, app.saves, app.store, app.classes)


def _ask_where(app: Context, on_chosen: Callable[[Path], object]) -> None:
    name = f"Short Fuse {time.strftime('%Y-%m-%d')}"
    choose_target(app, _("Save a backup"), name, BACKUP_SUFFIX, on_chosen)


def _write(app: Context, target: Path, parts: list[Part]) -> None:
    def show(contents: Contents) -> None:
        advice = _("Drop this file on Short Fuse, on any computer, to add it all there.")
        message = f"{target}\n\n{_bullets(contents.lines)}\n\n{advice}"
        folder = Option(_("Show the folder"), partial(show_folder, app, target.parent))
        options = [folder, Option(_("OK"), kind="primary")]
        app.stage.push(Dialog(app.stage, _("The backup is saved"), message, options))

    write = partial(write_backup, target, parts)
    work_then(app.stage, _("Saving the backup"), write, show, target.name)


def _merge(app: Context, path: Path) -> None:
    def show(added: list[str]) -> None:
        app.apply_settings()
        if added:
            app.stage.push(Dialog(app.stage, _("Added to your files"), _bullets(added)))
        else:
            message = _("Everything in this backup is here already.")
            app.stage.push(Dialog(app.stage, _("Nothing to add"), message))

    merge = partial(merge_backup, path, app.folder.root, _parts(app))
    work_then(app.stage, _("Adding the backup"), merge, show, path.name)


def _bullets(lines: list[str]) -> str:
    return "\n".join(f"•  {line}" for line in lines)
