"""Asks for a format and a place, and writes the deck there."""

from functools import partial
from pathlib import Path

from game.decks import export
from game.decks.model import Deck
from game.i18n import N_, _
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_target, report_export
from game.scenes.printing.print_sheet import offer_printing
from game.scenes.progress_dialog import work_then
from game.ui.widgets.dialogs import Menu, Option

_PURPOSES = {
    ".zip": N_("One file to hand to a colleague"),
    ".pdf": N_("Cards, boards and rules, or a worksheet"),
    ".xlsx": N_("To edit as a spreadsheet, and import again"),
    ".csv": N_("Plain rows that any program can read"),
    ".yaml": N_("Text that you can edit in Notepad"),
}


def offer_export(app: Context, deck: Deck, folder: Path) -> None:
    def write(target: Path) -> None:
        work = partial(export.export_deck, deck, folder, target)
        work_then(app.stage, _("Exporting"), work, partial(report_export, app, target))

    def begin(suffix: str) -> None:
        if suffix == ".pdf":
            offer_printing(app, deck, folder)
        else:
            choose_target(app, _("Export the deck"), deck.title, suffix, write)

    options = [
        Option(
            f"{_(export.EXPORT_FORMATS[suffix].name)} ({suffix})",
            partial(begin, suffix),
            detail=_(purpose),
        )
        for suffix, purpose in _PURPOSES.items()
    ]
    app.stage.push(Menu(app.stage, _("Export as"), options))
