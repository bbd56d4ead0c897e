"""A list of any length, of which only the rows in view are drawn."""

from collections.abc import Callable, Iterator
from math import ceil

import pygame
from pygame import FRect
from pygame.event import Event

from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import columns
from game.ui.motion import clamp
from game.ui.widgets.scroll import ScrollArea

STEPS = {
    pygame.K_UP: -1,
    pygame.K_DOWN: 1,
    pygame.K_PAGEUP: -8,
    pygame.K_PAGEDOWN: 8,
    pygame.K_HOME: -(10**9),
    pygame.K_END: 10**9,
}
ROW_GAP = 6


class RowList:
    def __init__(self, name: str) -> None:
        self.name = name
        self.scroll = ScrollArea(name)
        self._wanted: int | None = None
        self._followed: object = None

    def reveal(self, index: int) -> None:
        self._wanted = index

    def follow(self, index: int, about: object) -> None:
        """Reveals the row whenever `about` has changed."""
        if about != self._followed:
            self._wanted, self._followed = index, about

    def cells(
        self, ui: Frame, rect: FRect, count: int, across: int, pitch: float
    ) -> Iterator[tuple[int, FRect]]:
        """As `rows`, for a grid."""
        for line, row in self.rows(ui, rect, ceil(count / across), pitch):
            yield from zip(range(line * across, count), columns(row, across, ROW_GAP), strict=False)

    def rows(
        self,
        ui: Frame,
        rect: FRect,
        count: int,
        pitch: float,
        on_key: Callable[[Event], bool] | None = None,
    ) -> Iterator[tuple[int, FRect]]:
        """Run it to its end. With `on_key` the whole list is one stop for Tab."""
        if on_key:
            ui.spot(Hotspot(self.name, rect, on_key=on_key, cursor=pygame.SYSTEM_CURSOR_ARROW))
        scroll = self.scroll
        if self._wanted is not None:
            top, self._wanted = self._wanted * pitch, None
            scroll.offset = clamp(scroll.offset, top + pitch - rect.h, top - pitch)
        with scroll.showing(ui, rect, count * pitch) as content:
            for index in scroll.visible_rows(count, pitch):
                # Not from content.y: an FRect is too coarse this far down a long list.
                y = rect.y + index * pitch - scroll.offset
                yield index, FRect(rect.x, y + ROW_GAP / 2, content.w, pitch - ROW_GAP)
