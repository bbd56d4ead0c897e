"""Sets blocks of text as strips, which are stacked on a card or run down the pages."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import groupby
from math import ceil
from typing import NamedTuple

from game.decks.export.paper.canvas import MARGIN, Canvas, Page
from game.decks.export.paper.questions import EMOJI_SCALE, Block
from game.decks.export.paper.typesetter import POINT, Line, Style, height_of
from game.text.markup import unstyled
from game.text.typefaces import EM, emoji_count

GAP = 1.2
_NARROWEST_PICTURE = 24


class Strip(NamedTuple):
    """A line or a row of pictures, never split between pages. Without `draw`, a space."""

    height: float
    draw: Callable[[float, float], object] | None = None  # at the x and y of its top left
    line: Line | None = None  # if it is a line of text
    is_choice: bool = False

    def moved(self, across: float) -> "Strip":
        return self._replace(draw=lambda x, y: draw_strips([self], x + across, y))


def draw_strips(strips: Iterable[Strip], x: float, y: float) -> None:
    for strip in strips:
        if strip.draw:
            strip.draw(x, y)
        y += strip.height


def strips_of(canvas: Canvas, blocks: Iterable[Block], size: float, width: float) -> list[Strip]:
    strips: list[Strip] = []
    for are_pictures, run in groupby(blocks, lambda block: block.picture is not None):
        strips += (_pictures if are_pictures else _lines)(canvas, list(run), size, width)
    return strips


def are_whole(canvas: Canvas, blocks: Iterable[Block], size: float, width: float) -> bool:
    """Whether no word, formula or line of code would be broken."""
    return all(canvas.is_whole(b.text, b.style(size), width - b.indent(size)) for b in blocks)


def side_by_side(columns: Sequence[Sequence[Strip]], offsets: Sequence[float]) -> Strip:
    def draw(x: float, y: float) -> None:
        for column, offset in zip(columns, offsets, strict=False):
            draw_strips(column, x + offset, y)

    return Strip(max(map(height_of, columns)), draw)


def flowed(canvas: Canvas, groups: Iterable[Sequence[Strip]]) -> list[Page]:
    """A group starts a new page rather than be split, unless it is taller than one."""
    room = used = canvas.height - 2 * MARGIN
    pages: list[list[Strip]] = []
    for group in groups:
        if used + height_of(group) > room >= height_of(group):
            used = room
        for strip in group:
            if used + strip.height > room:
                if strip.draw is None:
                    continue
                pages.append([])
                used = 0
            pages[-1].append(strip)
            used += strip.height
    return [partial(draw_strips, strips, MARGIN, MARGIN) for strips in pages]


def _lines(canvas: Canvas, blocks: list[Block], size: float, width: float) -> Iterator[Strip]:
    def draw(line: Line, choice: int | None, indent: float, x: float, y: float) -> None:
        (content, style), radius = line, indent * 0.37
        if choice is not None:
            middle = x + width - radius if content.rtl else x + radius
            level = y + (content.ascent - EM * 0.3) * style.scale
            canvas.choice_mark(choice, middle, level, radius)
        canvas.write([line], x if content.rtl else x + indent, y, width - indent)

    for block in blocks:
        indent = block.indent(size)
        lines = canvas.lines(block.text, block.style(size), width - indent)
        for index, line in enumerate(lines):
            gap = GAP * min(1, block.scale) if index == len(lines) - 1 else 0
            choice = None if index else block.choice
            is_choice = choice is not None
            yield Strip(line.height + gap, partial(draw, line, choice, indent), line, is_choice)


def _pictures(canvas: Canvas, choices: list[Block], size: float, width: float) -> Iterator[Strip]:
    """Choices that are pictures stand side by side."""
    rows = ceil(len(choices) / max(1, width // min(_NARROWEST_PICTURE, size * POINT * 6.5)))
    across = ceil(len(choices) / rows)
    pitch = width / across
    height = min(pitch * 0.75, size * POINT * 6)

    def draw(row: list[Block], x: float, y: float) -> None:
        for place, block in enumerate(row):
            left, indent = x + place * pitch, block.indent(size)
            radius, words = indent * 0.37, unstyled(block.text)
            canvas.choice_mark(block.choice or 0, left + radius, y + indent / 2, radius)
            box = left + indent, y, pitch - indent - 2, height - GAP
            if not canvas.picture(block.picture or "", *box):
                canvas.label(words, Style(size * (EMOJI_SCALE if emoji_count(words) else 1)), *box)

    for start in range(0, len(choices), across):
        yield Strip(height, partial(draw, choices[start : start + across]), is_choice=True)
