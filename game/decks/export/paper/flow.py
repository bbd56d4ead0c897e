"""Lets strips of content run down as many pages as they need."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.decks.export.paper.canvas import MARGIN, Canvas, Page
from game.decks.export.paper.questions import Row


class Strip(NamedTuple):
    """`draw` takes the y of the strip's top. A strip is never split between pages."""

    height: float
    draw: Callable[[Canvas, float], object] | None = None


def strip_of(row: Row, x: float, width: float) -> Strip:
    return Strip(row.height, lambda canvas, y: row.draw(canvas, x, y, width))


def side_by_side(columns: Sequence[Sequence[Strip]]) -> Strip:
    def draw(canvas: Canvas, y: float) -> None:
        for column in columns:
            _draw(column, canvas, y)

    return Strip(max(sum(strip.height for strip in column) for column in columns), draw)


def flowed(groups: Iterable[Sequence[Strip]], page_height: float) -> list[Page]:
    """A group starts a new page rather than be split, unless it is taller than one."""
    room = page_height - 2 * MARGIN
    pages: list[list[Strip]] = []
    used = room
    for group in groups:
        height = sum(strip.height for strip in group)
        if used + height > room >= height:
            used = room
        for strip in group:
            if used + strip.height > room:
                if strip.draw is None:
                    continue
                pages.append([])
                used = 0
            pages[-1].append(strip)
            used += strip.height
    return [partial(_draw, strips) for strips in pages]


def _draw(strips: Sequence[Strip], canvas: Canvas, y: float = MARGIN) -> None:
    for strip in strips:
        if strip.draw:
            strip.draw(canvas, y)
        y += strip.height
