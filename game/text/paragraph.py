"""One paragraph, shaped once in font units, so that trying another size or width is cheap.

Lengths are in font units, with y upwards from the baseline.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, groupby, pairwise
from typing import Any, NamedTuple

import uharfbuzz as hb

from game.text.breaks import SPACES, break_points
from game.text.clusters import boundaries
from game.text.direction import embedding_levels, is_right_to_left, visual_order
from game.text.typefaces import Face, FontShelf, Typeface, cjk_language

LINE_SPACING = 1.25
LINE_BREAK = "\r\n|[\n\r\v\f\x85\u2028\u2029]"

# Learners should see f and i as two letters.
_FEATURES = {"liga": False}
# Arabic letters take their form from neighbours, which may be outside the run.
_CONTEXT = 5


class Glyph(NamedTuple):
    typeface: Typeface
    number: int
    x: float
    y: float
    size: float = 1.0  # less in a power or an index
    text: str = ""  # the characters that it stands for; one glyph of a cluster has them all


class Stroke(NamedTuple):
    """A straight line: an underline, a fraction's bar, the top of a root."""

    x0: float
    y0: float
    x1: float
    y1: float
    thickness: float


class Formula(NamedTuple):
    text: str  # on one line, for searching and copying
    glyphs: tuple[Glyph, ...]
    strokes: tuple[Stroke, ...]
    width: float
    ascent: float
    descent: float


class Style(NamedTuple):
    span: int = 0  # its number, which keeps two spans from being one run
    bold: bool = False
    underline: bool = False
    formula: Formula | None = None  # what is drawn in place of the span's one character


class Row(NamedTuple):
    """The clusters of one line. Those from `ink_end` on are spaces that hang past its edge."""

    start: int
    ink_end: int
    end: int
    splits_word: bool = False


def split_lines(text: str) -> Iterator[tuple[int, str]]:
    """Each paragraph, with the index at which it starts."""
    starts = [0, *(found.end() for found in re.finditer(LINE_BREAK, text))]
    return zip(starts, re.split(LINE_BREAK, text), strict=True)


def drawable(text: str) -> str:
    """Text of the same length, with stand-ins for control codes and halves of surrogate pairs."""
    if text.isprintable():
        return text
    text = re.sub("[\x00-\x1f\x7f-\x9f\u2028\u2029]", "\u200b", text.replace("\t", " "))
    return re.sub("[\ud800-\udfff]", "\ufffd", text)


class Paragraph:
    """Positions count clusters; `bounds` turns them into indices in the text.

    Rich text gives `styles`, one for each character.
    """

    def __init__(
        self,
        text: str,
        face: Face,
        shelf: FontShelf,
        offset: int = 0,
        rtl: bool | None = None,
        language: str = "",
        styles: Sequence[Style] = (),
    ) -> None:
        self.offset = offset
        self.bounds = boundaries(text)
        self._text = text = drawable(text)
        self.clusters = [text[start:end] for start, end in pairwise(self.bounds)]
        count = len(self.clusters)
        self.styles = [styles[at] for at in self.bounds[:-1]] if styles else [Style()] * count
        if text.isascii() and not rtl:
            self.rtl, self._language = False, ""
            self.levels = [0] * count
            self._typefaces = [shelf.main(face)] * count
        else:
            self.rtl = is_right_to_left(text) if rtl is None else rtl
            self._language = cjk_language(text, shelf.own_language, language)
            self.levels = embedding_levels(self.clusters, self.rtl)
            self._typefaces = shelf.choose(self.clusters, face, self._language)
        if any(style.bold for style in styles):
            for at, bold in enumerate(shelf.choose(self.clusters, Face.BOLD, self._language)):
                if self.styles[at].bold:
                    self._typefaces[at] = bold
        advances = (each for run in self._runs(0, count) for each in self._run_advances(*run))
        self.edges = [0.0, *accumulate(advances)]

    @cached_property
    def _breaks(self) -> list[int]:
        return break_points(self.clusters)

    def length(self, start: int, end: int) -> float:
        return self.edges[end] - self.edges[start]

    def wrap(self, width: float) -> Iterator[Row]:
        """Fill lines of a width in font units. Each takes at least one cluster."""
        start, count = 0, len(self.clusters)
        while True:
            limit = bisect_right(self.edges, self.edges[start] + width, start) - 1
            if limit >= count:
                yield Row(start, count, count)
                return
            limit = max(limit, start + 1)
            too_wide = self.length(start, limit) > width
            while limit < count and self.clusters[limit] in SPACES:
                limit += 1
            passed = bisect_right(self._breaks, limit)
            splits_word = not passed or self._breaks[passed - 1] <= start
            ink_end = end = limit if splits_word else self._breaks[passed - 1]
            while ink_end > start and self.clusters[ink_end - 1] in SPACES:
                ink_end -= 1
            yield Row(start, ink_end, end, splits_word or too_wide)
            if end == count:
                return
            start = end

    def placed_runs(self, row: Row) -> Iterator[tuple[int, int, float]]:
        """A line's runs from left to right, each with the x of its left edge."""
        runs, x = list(self._runs(row.start, row.ink_end)), 0.0
        for number in visual_order([self.levels[start] for start, _ in runs]):
            yield *runs[number], x
            x += self.length(*runs[number])

    def row_glyphs(self, row: Row) -> list[Glyph]:
        return [glyph for run in self.placed_runs(row) for glyph in self.glyphs(*run)]

    def glyphs(self, start: int, end: int, x: float) -> Iterator[Glyph]:
        """The glyphs of one run, whose left edge is at x."""
        shaped, typeface = self._shape(start, end), self._typefaces[start]
        infos, origin = shaped.glyph_infos, max(0, self.bounds[start] - _CONTEXT)
        cuts = [*sorted({origin + info.cluster for info in infos}), self.bounds[end]]
        texts = {first - origin: self._text[first:after] for first, after in pairwise(cuts)}
        placed = list(zip(infos, shaped.glyph_positions, strict=True))
        spacing = {info.cluster for info, place in placed if place.x_advance}
        for info, place in placed:
            is_mark = not place.x_advance and info.cluster in spacing
            text = "" if is_mark else texts.pop(info.cluster, "")
            yield Glyph(typeface, info.codepoint, x + place.x_offset, place.y_offset, text=text)
            x += place.x_advance

    def _runs(self, start: int, end: int) -> Iterator[tuple[int, int]]:
        """Stretches of one font, direction and style."""
        columns = (self._typefaces[start:end], self.levels[start:end], self.styles[start:end])
        for _, run in groupby(zip(*columns, strict=True)):
            yield start, (start := start + len(list(run)))

    def _run_advances(self, start: int, end: int) -> Iterator[float]:
        if formula := self.styles[start].formula:
            yield formula.width
            return
        shaped = self._shape(start, end)
        widths: dict[int, int] = {start: 0}
        origin = max(0, self.bounds[start] - _CONTEXT)
        for info, place in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            cluster = bisect_right(self.bounds, origin + info.cluster) - 1
            widths[cluster] = widths.get(cluster, 0) + place.x_advance
        # The clusters of a ligature share its width, so that the caret can stand inside it.
        for first, after in pairwise([*sorted(widths), end]):
            yield from [max(0, widths[first]) / (after - first)] * (after - first)

    def _shape(self, start: int, end: int) -> Any:
        first, last = self.bounds[start], self.bounds[end]
        origin = max(0, first - _CONTEXT)
        buffer = hb.Buffer()
        buffer.add_str(self._text[origin : last + _CONTEXT], first - origin, last - first)
        buffer.direction = "rtl" if self.levels[start] % 2 else "ltr"
        buffer.language = self._language or "und"
        buffer.guess_segment_properties()
        hb.shape(self._typefaces[start].font, buffer, _FEATURES)
        return buffer
