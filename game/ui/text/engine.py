"""Lays text out, in real pixels. Every frame asks again for every text, so answers are cached.

HarfBuzz shapes and rasterises: unlike SDL_ttf it says where each cluster is, which carets need,
and it measures without hinting, so fitting text to a box does not shape it again for each size.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Hashable
from itertools import islice
from math import inf
from typing import Generic, TypeVar

import pygame

from game.text.fonts import CJK_LANGUAGES
from game.text.paragraph import LINE_SPACING, Paragraph, Row, drawable, split_lines
from game.text.typefaces import EM, Face, FontShelf
from game.ui.text.layout import Line, TextLayout
from game.ui.text.raster import Metrics

__all__ = ["Face", "TextEngine", "TextLayout"]

_LARGEST_PX = 2000
_SHARPEN_BELOW_PX = 40
_MEGABYTE = 1 << 20

_Rows = list[tuple[Paragraph, Row]]
_Value = TypeVar("_Value")


class _Cache(Generic[_Value]):
    """Two generations. Each time the budget is spent, whatever has not been used is let go.

    That happens only between frames, so a screen whose text is over the budget is still kept.
    """

    def __init__(self, budget: int) -> None:
        self._budget, self._spent = budget, 0
        self._young: dict[Hashable, _Value] = {}
        self._old: dict[Hashable, _Value] = {}

    def get(self, key: Hashable) -> _Value | None:
        value = self._young.get(key)
        if value is None and (value := self._old.pop(key, None)) is not None:
            self._young[key] = value
        return value

    def put(self, key: Hashable, value: _Value, text: str) -> _Value:
        self.spend(4000 + 300 * len(text))  # roughly the bytes that its measurements take
        self._young[key] = value
        return value

    def spend(self, cost: int) -> None:
        self._spent += cost

    def begin_frame(self) -> None:
        if self._spent > self._budget:
            self._old, self._young, self._spent = self._young, {}, 0


class TextEngine:
    """`px` is the size of the em. Fonts are opened when a character first needs them."""

    def __init__(self) -> None:
        self.shelf = FontShelf(_own_language)
        self._layouts: _Cache[TextLayout] = _Cache(4 * _MEGABYTE)
        self._shaped: _Cache[list[Paragraph]] = _Cache(2 * _MEGABYTE)

    def begin_frame(self) -> None:
        self._layouts.begin_frame()
        self._shaped.begin_frame()

    def layout(self, text: str, face: Face, px: int, width: int | None = None) -> TextLayout:
        """The text at one size, wrapped at the width and at its own line breaks."""
        key = (text, face, px, width)
        if found := self._layouts.get(key):
            return found
        rows = self._wrap(text, face, _usable(px), inf if width is None else width)
        return self._layouts.put(key, self._set(text, face, _usable(px), rows), text)

    def fit(
        self,
        text: str,
        face: Face,
        px: int,
        min_px: int,
        width: int,
        height: int,
        max_lines: int | None = None,
    ) -> TextLayout:
        """The text at the largest size that fits, with whole words if any size allows that.

        What does not fit even at `min_px` is cut with an ellipsis. There is always one line.
        """
        key = (text, face, px, min_px, width, height, max_lines)
        if found := self._layouts.get(key):
            return found
        sizes = range(_usable(px), _usable(min(px, min_px)) - 1, -1)
        return self._layouts.put(key, self._fit(text, face, sizes, width, height, max_lines), text)

    def missing(self, text: str) -> str:
        """The characters that no font has, each once."""
        return "" if text.isascii() else self.shelf.missing(drawable(text))

    def _fit(
        self, text: str, face: Face, sizes: range, width: int, height: int, max_lines: int | None
    ) -> TextLayout:
        def room(px: int) -> int:
            lines = int(height // _line_height(px))
            lines = lines if max_lines is None else min(lines, max(1, max_lines))
            return max(lines, 1 if px == sizes[-1] else 0)

        def fits(px: int, whole_words: bool) -> bool:
            rows = self._wrap(text, face, px, width, most=room(px) + 1)
            if len(rows) > room(px) or (whole_words and any(row.splits_word for _, row in rows)):
                return False
            return all(each.length(row.start, row.ink_end) * px <= width * EM for each, row in rows)

        for whole_words in (True, False):
            step = 0
            if not fits(sizes[0], whole_words):
                step = bisect_left(sizes, True, 1, key=lambda px: fits(px, whole_words))
            if step < len(sizes):
                px = sizes[step]
                return self._set(text, face, px, self._wrap(text, face, px, width))
        px = sizes[-1]
        rows = self._wrap(text, face, px, width, most=room(px) + 1)
        if len(rows) <= room(px):  # the box is narrower than one letter
            return self._set(text, face, px, rows)
        *kept, (paragraph, row), _ = rows
        kept.append(self._cut(text, face, paragraph, row.start, width * EM / px))
        return self._set(text, face, px, kept, cut=True)

    def _cut(
        self, text: str, face: Face, paragraph: Paragraph, start: int, width: float
    ) -> tuple[Paragraph, Row]:
        """A last line: as much of the paragraph as fits before an ellipsis."""
        face = self.shelf.face_for(text, face)
        offset = paragraph.offset + paragraph.bounds[start]
        end = max(start, bisect_right(paragraph.edges, paragraph.edges[start] + width) - 1)
        while True:
            shown = "".join(paragraph.clusters[start:end]).rstrip() + "…"
            cut = Paragraph(shown, face, self.shelf, offset, paragraph.rtl)
            if cut.edges[-1] <= width or end == start:
                return cut, Row(0, len(cut.clusters), len(cut.clusters))
            end -= 1

    def _paragraphs(self, text: str, face: Face) -> list[Paragraph]:
        if found := self._shaped.get((text, face)):
            return found
        used = self.shelf.face_for(text, face)
        paragraphs = [Paragraph(part, used, self.shelf, at) for at, part in split_lines(text)]
        return self._shaped.put((text, face), paragraphs, text)

    def _wrap(self, text: str, face: Face, px: int, width: float, most: int | None = None) -> _Rows:
        units = max(0, width) * EM / px
        rows = ((each, row) for each in self._paragraphs(text, face) for row in each.wrap(units))
        return list(islice(rows, most))

    def _set(self, text: str, face: Face, px: int, rows: _Rows, cut: bool = False) -> TextLayout:
        face = self.shelf.face_for(text, face)
        typeface, stretch = self.shelf.main(face), 1.0
        if px < _SHARPEN_BELOW_PX:
            x_height = typeface.height_of("H" if face is Face.TITLE else "x") * px
            stretch = max(1, round(x_height + 0.1)) / x_height
        capitals = typeface.height_of("H") * px * stretch
        height = _line_height(px)
        metrics = Metrics(px, height, round((height + capitals) / 2), px * stretch / EM)
        lines = [Line(paragraph, row, metrics, self._layouts.spend) for paragraph, row in rows]
        return TextLayout(text, metrics, lines, truncated=cut)


def _own_language() -> str:
    for locale in pygame.system.get_pref_locales():
        if locale["language"] == "zh":
            return "zh-tw" if locale["country"] in ("TW", "HK", "MO", "Hant") else "zh-cn"
        if locale["language"] in CJK_LANGUAGES:
            return locale["language"]
    return ""


def _usable(px: float) -> int:
    return min(max(1, round(px)), _LARGEST_PX)


def _line_height(px: int) -> int:
    return round(px * LINE_SPACING)
