"""Earlier versions of a deck: a list, a look at one, and putting it back."""

from collections.abc import Callable
from functools import partial

from game.decks.model import Deck, Reading
from game.i18n import N_, _, format_number
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.widgets.rows import question_excerpt, time_text
from game.storage.decks.deck_file import DeckFile
from game.storage.decks.versions import ORIGINAL, SET_ASIDE, Version
from game.ui.stage import Stage
from game.ui.widgets.dialogs import Dialog, Menu, Option

_KINDS = {
    ORIGINAL: N_("As it was typed by hand"),
    SET_ASIDE: N_("Set aside for a restored version or a changed file"),
}
_EXAMPLES = 3


def offer_versions(
    stage: Stage, file: DeckFile, reload: Callable[[Callable[[], Reading], str], object]
) -> None:
    def look_at(version: Version) -> None:
        def ask(reading: Reading) -> None:
            load = partial(file.restore, version)
            restore = partial(reload, load, _("The version is restored."))
            options = [Option(_("Cancel")), Option(_("Restore"), restore, "primary")]
            message = _comparison(reading.deck, file.saved)
            stage.push(Dialog(stage, time_text(version.time), message, options))

        work_then(
            stage, _("Reading the version"), lambda _progress: file.read_version(version), ask
        )

    choose_version(stage, file.versions(), look_at)


def choose_version(
    stage: Stage, versions: list[Version], on_chosen: Callable[[Version], object]
) -> None:
    options = [
        Option(
            time_text(version.time),
            partial(on_chosen, version),
            detail=_(_KINDS.get(version.kind, N_("Before a later edit"))),
        )
        for version in versions
    ]
    title, none = _("Earlier versions"), _("There are none. They are kept as you edit.")
    stage.push(Menu(stage, title, options) if options else Dialog(stage, title, none))


def _comparison(then: Deck, now: Deck) -> str:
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
