"""Text set in lines at one size: its pixels, and where a caret stands in it."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import cached_property
from math import ceil

import pygame

from game.text.direction import visual_order
from game.text.paragraph import Glyph, Paragraph, Row
from game.ui.text.raster import Ink, Metrics, ink_box, paint

_MOST_SURFACES = 8


class Line:
    """`start` and `end` are indices in the text, without the line break."""

    def __init__(
        self, paragraph: Paragraph, row: Row, metrics: Metrics, spend: Callable[[int], None]
    ) -> None:
        self._paragraph, self._row, self._metrics, self._spend = paragraph, row, metrics, spend
        self._surfaces: dict[str | tuple[str, int, int], pygame.Surface] = {}
        self.rtl = paragraph.rtl
        self.start = paragraph.offset + paragraph.bounds[row.start]
        self.end = paragraph.offset + paragraph.bounds[row.end]
        self.width = ceil(self._paragraph.length(row.start, row.ink_end) * metrics.scale - 1e-6)

    @cached_property
    def top(self) -> int:
        """Where to draw the surface, from the top of the line's box: tall marks stand above it."""
        return self._ink.top

    def surface(self, colour: str) -> pygame.Surface:
        """The same object each time. Its height, and an overhang, may exceed the line's box."""
        if found := self._surfaces.get(colour):
            return found
        # A hook that hangs left of the line, as j's does, moves the line instead of being cut.
        box = self._ink._replace(right=max(self._ink.right, self._ink.left + self.width))
        return self._paint(colour, colour, box)

    def excerpt(self, colour: str, left: int, width: int) -> pygame.Surface:
        """Part of the surface, for a line that scrolls sideways."""
        key, box = (colour, left, width), self._ink._replace(left=left, right=left + width)
        return self._surfaces.get(key) or self._paint(key, colour, box)

    @cached_property
    def stops(self) -> dict[int, int]:
        """The caret's x for each index where it may stand, in the text's order."""
        paragraph, row, base = self._paragraph, self._row, int(self.rtl)
        stops = {}
        for position in range(row.start, row.end + 1):
            # Between two directions the caret keeps to the one nearer the paragraph's own.
            before = self._level(position - 1) if position > row.start else base
            after = self._level(position) if position < row.end else base
            if position > row.start and before <= after:
                x = self._cells[position - 1][1 - before % 2]
            elif position < row.end and after <= before:
                x = self._cells[position][after % 2]
            elif (position == row.start) == self.rtl:
                x = max((right for _left, right in self._cells.values()), default=0.0)
            else:
                x = min((left for left, _right in self._cells.values()), default=0.0)
            stops[paragraph.offset + paragraph.bounds[position]] = round(x * self._metrics.scale)
        return stops

    def spans(self, start: int, end: int) -> list[tuple[int, int]]:
        """The stretches of x that a range of the text covers; mixed directions give several."""
        paragraph, scale = self._paragraph, self._metrics.scale
        spans: list[tuple[int, int]] = []
        for position, (left, right) in self._cells.items():
            if start <= paragraph.offset + paragraph.bounds[position] < end:
                x0, x1 = round(left * scale), round(right * scale)
                if spans and spans[-1][1] >= x0:
                    x0 = spans.pop()[0]
                spans.append((x0, x1))
        return spans

    def _level(self, position: int) -> int:
        hangs = position >= self._row.ink_end
        return int(self.rtl) if hangs else self._paragraph.levels[position]

    @cached_property
    def _cells(self) -> dict[int, tuple[float, float]]:
        """Each cluster's left and right in font units, from left to right."""
        row = self._row
        x = -self._paragraph.length(row.ink_end, row.end) if self.rtl else 0.0
        cells = {}
        for step in visual_order([self._level(each) for each in range(row.start, row.end)]):
            position = row.start + step
            cells[position] = (x, x := x + self._paragraph.length(position, position + 1))
        return cells

    @cached_property
    def _glyphs(self) -> list[Glyph]:
        return self._paragraph.row_glyphs(self._row)

    @cached_property
    def _ink(self) -> Ink:
        return ink_box(self._glyphs, self._metrics)

    def _paint(self, key: str | tuple[str, int, int], colour: str, box: Ink) -> pygame.Surface:
        if len(self._surfaces) >= _MOST_SURFACES:
            del self._surfaces[next(iter(self._surfaces))]
        surface = self._surfaces[key] = paint(self._glyphs, self._metrics, box, colour)
        del self._glyphs  # shaped once for its box and its pixels, and seldom needed again
        self._spend(4 * surface.width * surface.height)
        return surface


class TextLayout:
    """`text` is the whole text, even when `truncated` says that its end is not shown."""

    def __init__(
        self, text: str, metrics: Metrics, lines: Sequence[Line], truncated: bool = False
    ) -> None:
        self.text, self.lines, self.truncated = text, lines, truncated
        self.px, self.line_height, self.baseline, _y_scale = metrics
        self.rtl = lines[0].rtl
        self.width = max(line.width for line in lines)
        self.height = len(lines) * metrics.line_height

    def caret(self, index: int, on_line: int | None = None) -> tuple[int, int]:
        """The caret's x within its line, and the line's number.

        Where a line wraps, its end is also the next one's start; `on_line` can ask for the end.
        """
        number = max(0, bisect_right(self.lines, index, key=lambda line: line.start) - 1)
        if number and on_line == number - 1 and self.lines[number - 1].end == index:
            number -= 1
        line = self.lines[number]
        index = min(max(index, line.start), line.end)
        while index not in line.stops:
            index -= 1
        return line.stops[index], number

    def index_at(self, x: float, line_number: int) -> int:
        """The caret position nearest to x, on the nearest line."""
        stops = self.lines[min(max(line_number, 0), len(self.lines) - 1)].stops
        return min(stops, key=lambda index: abs(stops[index] - x))

    def spans(self, start: int, end: int) -> list[tuple[int, int, int]]:
        """(line number, x0, x1) for each stretch of a selection."""
        return [
            (number, x0, x1)
            for number, line in enumerate(self.lines)
            if line.start < end and start < line.end
            for x0, x1 in line.spans(start, end)
        ]
