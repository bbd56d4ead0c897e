"""The system's file dialogs and file manager, asked without stopping the window."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import call
from pathlib import Path

from game.atomic import make_folder
from game.decks.files import free_path, safe_name
from game.i18n import _
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.system.dialogs import NoDialogError, ask_open, ask_save, open_folder
from game.ui.hotspot import Action
from game.ui.widgets.dialogs import Dialog, Option

OnChosen = Callable[[Path], object]


def ask_then(
    app: Context, ask: Callable[[], Path | None], on_chosen: OnChosen, without_dialog: Action
) -> None:
    """`ask` shows one of the system's dialogs."""

    def wait(_progress: object) -> Action:
        try:
            path = ask()
        except NoDialogError:
            return without_dialog
        return lambda: path and on_chosen(path)

    work_then(app.stage, _("Choose in the file window"), wait, call)


def choose_file(app: Context, title: str, patterns: list[str], on_chosen: OnChosen) -> None:
    advice = _("This computer has no file dialog. Drop the file on this window instead.")
    advise = partial(app.stage.push, Dialog(app.stage, title, advice))
    ask_then(app, partial(ask_open, title, patterns), on_chosen, advise)


def choose_target(app: Context, title: str, name: str, suffix: str, on_chosen: OnChosen) -> None:
    """With no file dialog, the target is a new file in the data folder's exports/."""
    file = safe_name(name) + suffix
    ask = partial(ask_save, title, file)
    ask_then(app, ask, on_chosen, lambda: on_chosen(free_path(app.folder.exports / file)))


def show_folder(app: Context, folder: Path) -> None:
    def opened(shown: bool) -> None:
        if not shown:
            app.stage.push(Dialog(app.stage, _("The folder could not be opened"), str(folder)))

    def show() -> bool:
        with suppress(OSError):
            make_folder(folder)
        return open_folder(folder)

    app.stage.run(show, opened)


def report_export(app: Context, target: Path, notes: tuple[str, ...]) -> None:
    options = [
        Option(_("Open the folder"), partial(show_folder, app, target.parent)),
        Option(_("Done"), kind="primary"),
    ]
    told = _("{name} is in {folder}").format(name=target.name, folder=target.parent)
    message = "\n\n".join([told, *notes])
    app.stage.push(Dialog(app.stage, _("Exported"), message, options))
