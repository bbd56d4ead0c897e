"""A scrolling list of problems and notes, each shown whole."""

from bisect import bisect_right
from collections.abc import Iterable, Sequence
from itertools import accumulate
from typing import NamedTuple

from pygame import FRect

from game.decks.model import Problem
from game.i18n import _
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, inset
from game.ui.theme import CORAL, mix
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

_SIZE = 24
_MARGINS = 72  # across a row, beside its text
_MEASURED_SINGLY = 60  # in a longer list every row is as tall as the longest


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


class Remarks:
    def __init__(self, name: str) -> None:
        self._scroll = ScrollArea(name)
        self._measured: object = None
        self._tops = [0.0]

    def height(self, ui: Frame, width: float, remarks: Sequence[Remark]) -> float:
        key = (remarks, width, ui.scale, ui.look.text_scale)
        if key != self._measured:
            self._measured = key
            texts, room = [remark.text for remark in remarks], width - _MARGINS - BAR_ROOM
            if len(texts) > _MEASURED_SINGLY:
                heights = [ui.measure(max(texts, key=len), _SIZE, width=room)[1]] * len(texts)
            else:
                heights = [ui.measure(text, _SIZE, width=room)[1] for text in texts]
            self._tops = [0.0, *accumulate(height + 28 for height in heights)]
        return self._tops[-1]

    def draw(self, ui: Frame, rect: FRect, remarks: Sequence[Remark]) -> None:
        with self._scroll.showing(ui, rect, self.height(ui, rect.w, remarks)) as content:
            offset, tops = self._scroll.offset, self._tops
            last = min(bisect_right(tops, offset + rect.h), len(remarks))
            for index in range(bisect_right(tops, offset) - 1, last):
                height = tops[index + 1] - tops[index] - 8
                row = FRect(rect.x, rect.y + tops[index] - offset, content.w, height)
                _draw_remark(ui, row, remarks[index])


def _draw_remark(ui: Frame, row: FRect, remark: Remark) -> None:
    theme = ui.theme
    ui.box(row, mix(theme.well, CORAL, 0.16) if remark.serious else theme.well, 14)
    mark, room = cut_left(inset(row, 14, 8), 30, 12)
    sign, colour = ("warning", theme.danger) if remark.serious else ("eye", theme.muted)
    icon(ui, sign, centred(mark.center, 28), colour)
    ui.text(remark.text, room, _SIZE)
