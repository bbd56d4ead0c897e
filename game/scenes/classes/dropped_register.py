"""Offers to make a class of a dropped file that looks like a register."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from game.decks.model import RefusedError
from game.i18n import _, enumerated
from game.play.classes.register import Register, read_register_file
from game.scenes.classes.names_sheet import REGISTER_SUFFIXES, NamesSheet, pupil_count
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.ui.widgets.dialogs import Dialog, Option

LARGEST_FILE = 1_000_000  # bytes. A larger one is taken for a deck, and is not read twice.
NAMES_SHOWN = 3


def offer_class(
    app: Context,
    path: Path,
    on_made: Callable[[str], object],
    as_deck: Callable[[], object],
    always_asks: bool = True,
) -> None:
    """`on_made` gets the class's key. Any other file goes straight to `as_deck`."""

    def read(_progress: object) -> Register | None:
        with suppress(RefusedError, OSError):
            return read_register_file(path) if path.stat().st_size < LARGEST_FILE else None
        return None

    def show_names(register: Register) -> None:
        app.stage.push(sheet := NamesSheet(app, None, on_made))
        sheet.take(register, path)

    def offer(register: Register | None) -> None:
        if register is None or not register.is_likely:
            as_deck()
        elif register.is_certain and not always_asks:
            show_names(register)
        else:
            names = register.names
            listed = enumerated(names[:NAMES_SHOWN] + ["…"] * (len(names) > NAMES_SHOWN))
            message = f"{path.name}\n{pupil_count(len(names))}\n{listed}"
            options = [
                Option(_("Import questions"), as_deck),
                Option(_("New class"), partial(show_names, register), "primary"),
            ]
            app.stage.push(Dialog(app.stage, _("This looks like a class list"), message, options))

    if path.suffix.lower() in REGISTER_SUFFIXES:
        work_then(app.stage, _("Reading…"), read, offer)
    else:
        as_deck()
