"""A scrolling list of problems and notes, each shown whole."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.decks.model import Problem
from game.i18n import _
from game.scenes.workshop.widgets.rows import UnevenList, icon_beside
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, inset
from game.ui.theme import CORAL, mix
from game.ui.widgets.scroll import BAR_ROOM

_SIZE = 24
_MARGINS = 72  # across a row, beside its text


class Remark(NamedTuple):
    text: str
    serious: bool = True


def at_place(place: str, number: int, message: str) -> str:
    """The message, after the place in the file that it is about."""
    sentences = {
        "line": _("Line {number}: {message}"),
        "row": _("Row {number}: {message}"),
        "paragraph": _("Paragraph {number}: {message}"),
        "slide": _("Slide {number}: {message}"),
        "page": _("Page {number}: {message}"),
    }
    sentence = sentences.get(place) or _("Item {number}: {message}")
    return sentence.format(number=number, message=message) if number else message


def placed(problems: Iterable[Problem], place: str = "line") -> list[Remark]:
    return [Remark(at_place(place, one.line, one.message)) for one in problems]


class Remarks(UnevenList):
    def draw(self, ui: Frame, rect: FRect, remarks: Sequence[Remark]) -> None:
        rows = self.rows(ui, rect, len(remarks), lambda at: remark_height(ui, rect.w, remarks[at]))
        for index, row in rows:
            _draw_remark(ui, cut_bottom(row, 8)[1], remarks[index])


def remark_height(ui: Frame, width: float, remark: Remark) -> float:
    return ui.measure(remark.text, _SIZE, width=width - _MARGINS - BAR_ROOM)[1] + 28


def _draw_remark(ui: Frame, row: FRect, remark: Remark) -> None:
    theme = ui.theme
    ui.box(row, mix(theme.well, CORAL, 0.16) if remark.serious else theme.well, 14)
    sign, colour = ("warning", theme.danger) if remark.serious else ("eye", theme.muted)
    ui.text(remark.text, icon_beside(ui, inset(row, 15, 8), sign, colour, 28, 13), _SIZE)
