"""A scrolling list of problems and notes, each shown whole."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.decks.model import Problem
from game.i18n import _
from game.scenes.workshop.widgets.rows import UnevenList
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_left, inset
from game.ui.theme import CORAL, mix
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM

_SIZE = 24
_MARGINS = 72  # across a row, beside its text


class Remark(NamedTuple):
    text: str
    serious: bool = True


def placed(problems: Iterable[Problem]) -> list[Remark]:
    """Each problem as a remark that starts with its line's number."""
    sentence = _("Line {number}: {message}")
    return [
        Remark(sentence.format(number=one.line, message=one.message) if one.line else one.message)
        for one in problems
    ]


class Remarks(UnevenList):
    def draw(self, ui: Frame, rect: FRect, remarks: Sequence[Remark]) -> None:
        def measure(index: int) -> float:
            return remark_height(ui, rect.w, remarks[index])

        for index, row in self.rows(ui, rect, len(remarks), measure):
            _draw_remark(ui, cut_bottom(row, 8)[1], remarks[index])


def remark_height(ui: Frame, width: float, remark: Remark) -> float:
    return ui.measure(remark.text, _SIZE, width=width - _MARGINS - BAR_ROOM)[1] + 28


def _draw_remark(ui: Frame, row: FRect, remark: Remark) -> None:
    theme = ui.theme
    ui.box(row, mix(theme.well, CORAL, 0.16) if remark.serious else theme.well, 14)
    mark, room = cut_left(inset(row, 14, 8), 30, 12)
    sign, colour = ("warning", theme.danger) if remark.serious else ("eye", theme.muted)
    icon(ui, sign, centred(mark.center, 28), colour)
    ui.text(remark.text, room, _SIZE)
