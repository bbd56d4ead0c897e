"""A window on content that is taller than its place."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from math import ceil

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, columns, inset
from game.ui.motion import clamp

BAR_ROOM = 30
KEY_STEP = 80
STEPS = {
    pygame.K_UP: -1,
    pygame.K_DOWN: 1,
    pygame.K_PAGEUP: -8,
    pygame.K_PAGEDOWN: 8,
    pygame.K_HOME: -(10**9),
    pygame.K_END: 10**9,
}
ROW_GAP = 6


class ScrollArea:
    def __init__(self, name: str) -> None:
        self.name = name
        self.offset = 0.0
        self._rect = FRect()
        self._height = 0.0

    def scroll_by(self, distance: float) -> None:
        self.offset = clamp(self.offset + distance, 0, self._furthest)

    def reveal(self, rect: FRect) -> None:
        """Brings a rectangle of the last frame into view."""
        below, above = rect.bottom + 12 - self._rect.bottom, rect.top - 12 - self._rect.top
        self.scroll_by(min(above, max(below, 0)))

    def visible_rows(self, count: int, pitch: float) -> range:
        """Inside `showing`: the rows worth drawing, and one beyond each end for the keyboard."""
        first = int(self.offset // pitch) - 1
        return range(max(0, first), min(count, first + int(self._rect.h // pitch) + 4))

    def rows(self, ui: Frame, rect: FRect, count: int, pitch: float) -> Iterator[tuple[int, FRect]]:
        """Yields each row in view, with its place. The bar is drawn last, so do not `break`."""
        with self.showing(ui, rect, count * pitch) as content:
            for index in self.visible_rows(count, pitch):
                yield index, FRect(content.x, content.y + index * pitch, content.w, pitch)

    @contextmanager
    def showing(self, ui: Frame, rect: FRect, height: float) -> Iterator[FRect]:
        """Yields where the whole content lies; it is BAR_ROOM narrower when it scrolls."""
        self._rect, self._height = rect, height
        self.scroll_by(0)
        scrolls = self._furthest > 1
        with ui.clipped(rect.inflate(20, 0), self if scrolls else None):
            if scrolls:
                arrow = pygame.SYSTEM_CURSOR_ARROW
                ui.spot(Hotspot(f"{self.name}:area", rect, focusable=False, cursor=arrow))
            yield FRect(rect.x, rect.y - self.offset, rect.w - BAR_ROOM * scrolls, height)
        if scrolls:
            self._draw_bar(ui)

    @property
    def _furthest(self) -> float:
        return max(0.0, self._height - self._rect.h)

    def _draw_bar(self, ui: Frame) -> None:
        track = FRect(self._rect.right - 24, self._rect.y, 24, self._rect.h)
        length = min(track.h * 0.9, max(56, track.h * track.h / self._height))
        travel = max(1.0, track.h - length)

        def follow(point: Point, _clicks: int = 1) -> None:
            self.offset = clamp((point[1] - track.y - length / 2) / travel) * self._furthest

        def step(event: Event) -> bool:
            distance = {pygame.K_UP: -KEY_STEP, pygame.K_DOWN: KEY_STEP}.get(event.key, 0)
            self.scroll_by(distance)
            return bool(distance)

        bar = Hotspot(f"{self.name}:bar", track, on_press=follow, on_drag=follow, on_key=step)
        bar.on_wheel, bar.repeats, bar.label = self.scroll_by, True, _("Scroll bar")
        touch = ui.spot(bar)
        thumb = FRect(track.x, track.y + travel * self.offset / self._furthest, track.w, length)
        ui.box(inset(track, 9, 0), ui.theme.line, 3, alpha=0.4)
        colour = ui.theme.accent if touch.hover or touch.pressed else ui.theme.line
        ui.box(inset(thumb, 4, 0), colour, 8)


class RowList:
    """A list with gaps between its rows, which can bring any of them into view."""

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
        """As `ScrollArea.rows`. With `on_key` the whole list is one stop for Tab."""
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
