"""Fresh numbers in the editor: their box in the form, and five draws beside it."""

from collections.abc import Callable
from functools import lru_cache
from random import Random

from pygame import FRect

from game.decks.limits import MAX_NUMBERS_LENGTH
from game.decks.model import Card
from game.decks.numbers.drawing import Drawer
from game.decks.rich import plain_card
from game.i18n import _
from game.scenes.workshop.form.draft import Draft, Kind, Row
from game.scenes.workshop.widgets.remarks import Remark
from game.scenes.workshop.widgets.rows import excerpt, grown
from game.ui.frame import Frame
from game.ui.stage import Stage
from game.ui.widgets.choices import switch
from game.ui.widgets.text_field import TextField

_SIZE = 28
_Part = tuple[float, Callable[[FRect], object]]  # a height, and what draws there


class NumbersBox:
    def __init__(
        self, stage: Stage, draft: Callable[[], Draft], write: Callable[[str], None]
    ) -> None:
        self._stage, self._draft, self._write = stage, draft, write
        self._field = TextField(
            "numbers",
            on_change=self._typed,
            multiline=True,
            max_length=MAX_NUMBERS_LENGTH,
            own_undo=False,
        )

    def switch(self, ui: Frame) -> _Part:
        label, on = _("Fresh numbers each time"), self._draft().numbers is not None
        return grown(ui, 64), lambda place: switch(ui, "fresh", place, label, on, self._turn)

    def box(self, ui: Frame, width: float, fault: bool) -> _Part:
        field = self._field
        field.set_text((self._draft().numbers or "")[: 3 * MAX_NUMBERS_LENGTH])
        height = field.height_for(ui, width, _SIZE, 2)
        return height, lambda place: field.draw(ui, place, _SIZE, fault)

    def _turn(self, on: bool) -> None:
        draft = self._draft()
        if on and draft.blank and draft.kind in (Kind.OPEN, Kind.CHOICE):
            mistakes = [Row("<<a + b>>"), Row("<<a * b + a>>")] if draft.has_choices else []
            draft.question = "<<a>> × <<b>> = ?"
            draft.rows[:] = [Row("<<a * b>>", right=True), *mistakes]
        draft.numbers = "a = 2 to 12\nb = 2 to 12" if on else None
        self._write("")
        if on:
            self._stage.focus("numbers")

    def _typed(self, text: str) -> None:
        self._draft().numbers = text
        self._write("numbers")


def five_draws(card: Card, language: str) -> list[Card]:
    """A card with no numbers, or with faulty ones, is its own only draw."""
    return _five_draws(card, language) if card.numbers and not card.as_typed else [card]


def number_remarks(draft: Draft, card: Card | None, language: str) -> list[Remark]:
    if draft.numbers is None:
        return []
    draws = five_draws(card, language) if card else []
    shown = [plain_card(one) for one in draws if one.template and one.question]
    lines = [f"{excerpt(one.question)}  →  {excerpt(' / '.join(one.answers))}" for one in shown]
    tip = _(
        "Name a number on each line, or give a condition such as a > b. "
        "In any text, <<a * b>> is worked out."
    )
    return [Remark(text, serious=False) for text in ("\n".join(lines), tip) if text]


@lru_cache(maxsize=4)
def _five_draws(card: Card, language: str) -> list[Card]:
    return Drawer(Random(0), language).filled([card], 5)
