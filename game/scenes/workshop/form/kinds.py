"""The kinds of card: their chooser, and what the form calls its boxes for each."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import N_, _, pgettext
from game.scenes.workshop.form.draft import Kind
from game.ui.frame import Frame
from game.ui.layout import centred, cut_right
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import SMALLEST_TEXT
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, segments
from game.ui.widgets.dialogs import Menu, Option


class Wording(NamedTuple):
    about: str
    caption: str  # above the answers
    first: str = ""  # in the empty box of the first answer
    further: str = ""
    question: str = N_("Type a question")


_ANOTHER = N_("Another right answer (optional)")
WORDING = {
    Kind.OPEN: Wording(
        N_("The players say the answer"), N_("Answer"), N_("Type the answer"), _ANOTHER
    ),
    Kind.CHOICE: Wording(
        N_("The players pick from 2 to 6 choices"),
        N_("Tick the right choice"),
        N_("Type a choice"),
        N_("Another choice (optional)"),
    ),
    Kind.TRUE_FALSE: Wording(N_("The players judge a statement"), N_("Which is right?")),
    Kind.GAP_FILL: Wording(
        N_("The answer fills the gap in a sentence"),
        N_("What goes in the gap"),
        N_("Type the answer"),
        _ANOTHER,
        N_("Type a sentence, with ___ for the gap"),
    ),
    Kind.WORD_ORDER: Wording(
        N_("The words of a sentence are shuffled"),
        N_("The words in the right order"),
        N_("Type the sentence"),
        _ANOTHER,
    ),
    Kind.SPEAKING: Wording(
        N_("The players talk freely, and the teacher judges"),
        N_("Example answer"),
        N_("Optional"),
        N_("Optional"),
        N_("Type what to talk about"),
    ),
}
_COMMON = (Kind.OPEN, Kind.CHOICE, Kind.TRUE_FALSE)


def draw_kinds(
    ui: Frame, rect: FRect, stage: Stage, chosen: Kind, on_choose: Callable[[Kind], object]
) -> None:
    """The common kinds are in view, and the others in a menu."""
    names = {
        Kind.OPEN: pgettext("a kind of card, with no choices", "Open"),
        Kind.CHOICE: _("Choices"),
        Kind.TRUE_FALSE: _("True or false"),
        Kind.GAP_FILL: _("Gap-fill"),
        Kind.WORD_ORDER: _("Word order"),
        Kind.SPEAKING: _("Speaking"),
    }

    def offer() -> None:
        options = [
            Option(name, partial(on_choose, kind), "plain", _(WORDING[kind].about), kind is chosen)
            for kind, name in names.items()
        ]
        stage.push(Menu(stage, _("Kind of card"), options))

    common, (more, rest) = {kind: names[kind] for kind in _COMMON}, cut_right(rect, 52, 6)
    size, room = SMALLEST_TEXT / ui.look.text_scale, rest.w / len(common) - 20
    fits = all(ui.measure(name, size, Face.BOLD, room)[1] < rect.h - 10 for name in common.values())
    if chosen in common and fits:
        segments(ui, "kind", rest, common, chosen, on_choose)
        button(ui, "kinds", centred(more.center, 52), "", offer, "quiet", "more")
    else:
        drop_down(ui, "kinds", rect, names[chosen], offer)
