"""The menus that the library and the editor share: playing, exporting and earlier versions."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.decks.checks import can_be_played
from game.decks.export import EXPORT_FORMATS, export_deck
from game.decks.model import Deck
from game.i18n import N_, _, format_date_and_time, format_number
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_target, report_export
from game.scenes.printing.print_sheet import PrintSheet
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.widgets.rows import question_excerpt
from game.storage.decks.versions import ORIGINAL, SET_ASIDE, Version
from game.ui.stage import Stage
from game.ui.widgets.dialogs import Dialog, Menu, Option

_PURPOSES = {
    ".zip": N_("One file to hand to a colleague"),
    ".pdf": N_("Cards, boards and rules, or a worksheet"),
    ".xlsx": N_("To edit as a spreadsheet, and import again"),
    ".csv": N_("Plain rows that any program can read"),
    ".yaml": N_("Text that you can edit in Notepad"),
}
_VERSION_KINDS = {
    ORIGINAL: N_("As it was typed by hand"),
    SET_ASIDE: N_("Set aside for a restored version or a changed file"),
}
_EXAMPLES = 3


def play_deck(app: Context, key: str, deck: Deck) -> None:
    if any(map(can_be_played, deck.cards)):
        games = [Option(title, set_up) for title, set_up in app.router.deck_games(key).items()]
        app.stage.push(Menu(app.stage, _("Which game?"), games))
    else:
        advice = _("A game needs at least one card with a question and its answer.")
        app.stage.push(Dialog(app.stage, _("There is nothing to play yet"), advice))


def offer_export(app: Context, deck: Deck, folder: Path) -> None:
    def write(target: Path) -> None:
        work = partial(export_deck, deck, folder, target)
        work_then(app.stage, _("Exporting"), work, partial(report_export, app, target))

    def begin(suffix: str) -> None:
        if suffix == ".pdf":
            app.stage.push(PrintSheet(app, deck, folder))
        else:
            choose_target(app, _("Export the deck"), deck.title, suffix, write)

    options = [
        Option(f"{_(EXPORT_FORMATS[one].name)} ({one})", partial(begin, one), detail=_(purpose))
        for one, purpose in _PURPOSES.items()
    ]
    app.stage.push(Menu(app.stage, _("Export as"), options))


def choose_version(
    stage: Stage, versions: list[Version], on_chosen: Callable[[Version], object]
) -> None:
    options = []
    for version in versions:
        kind = _(_VERSION_KINDS.get(version.kind, N_("Before a later edit")))
        options.append(Option(time_text(version.time), partial(on_chosen, version), detail=kind))
    title, none = _("Earlier versions"), _("There are none. They are kept as you edit.")
    stage.push(Menu(stage, title, options) if options else Dialog(stage, title, none))


def compare_versions(then: Deck, now: Deck) -> str:
    old, new = dict.fromkeys(then.cards), dict.fromkeys(now.cards)
    counts = _("Cards in this version: {then}. Cards now: {now}.")
    lines = [counts.format(then=format_number(then.card_count), now=format_number(now.card_count))]
    for heading, ours, theirs in (
        (_("Only in this version: {count}"), old, new),
        (_("Not in this version: {count}"), new, old),
    ):
        if only := [card for card in ours if card not in theirs]:
            lines += ["", heading.format(count=format_number(len(only)))]
            lines += [f"• {question_excerpt(card)}" for card in only[:_EXAMPLES]]
    return "\n".join([*lines, "", _("The deck as it is now will be kept as a version too.")])


def time_text(seconds: float) -> str:
    try:
        return format_date_and_time(seconds)
    except (OverflowError, OSError, ValueError):
        return _("An unknown time")
