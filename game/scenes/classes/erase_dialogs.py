"""Asks before a pupil or a class is erased for good, and then erases."""

from collections.abc import Callable
from functools import partial

from game.decks.model import RefusedError
from game.i18n import _
from game.play.classes.school_class import Pupil, SchoolClass
from game.scenes.context import Context
from game.scenes.files.merging import store_of
from game.scenes.progress_dialog import change_then
from game.storage.classes.erasing import erase_class, erase_pupil
from game.storage.errors import cause_of
from game.ui.widgets.dialogs import Dialog, Option


def ask_to_erase_pupil(app: Context, group: SchoolClass, pupil: Pupil) -> None:
    message = _("The name and its record will be gone for good, from every game too.")
    _ask(app, pupil.name, message, partial(erase_pupil, store_of(app), group, pupil), lambda: None)


def ask_to_erase_class(app: Context, group: SchoolClass, on_erased: Callable[[], object]) -> None:
    message = _("Its pupils, its report and all its games will be gone for good.")
    _ask(app, group.title, message, partial(erase_class, store_of(app), group), on_erased)


def _ask(
    app: Context, name: str, loss: str, erase: Callable[[], None], on_erased: Callable[[], object]
) -> None:
    def work() -> None:
        try:
            erase()
        except OSError as error:
            message = _("Not all of it was erased: {cause}. Try again.")
            raise RefusedError(message.format(cause=cause_of(error))) from error

    def done(_result: None) -> None:
        app.stage.notices.say(_("Erased for good."))
        on_erased()

    reach = _("Your other computers follow when they sync. Backups and exports are not changed.")
    message = f"{loss}\n\n{reach}"
    begin = partial(change_then, app.stage, _("Erase"), work, done)
    options = [Option(_("Cancel"), kind="primary"), Option(_("Erase"), begin, "danger")]
    app.stage.push(Dialog(app.stage, _("Erase {name}?").format(name=name), message, options))
