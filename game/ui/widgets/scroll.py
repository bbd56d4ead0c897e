"""A window on content that is taller than its place."""

from collections.abc import Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, inset
from game.ui.motion import clamp

BAR_ROOM = 30
KEY_STEP = 80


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
        """Shows a list, and yields each row worth drawing with its place. Run it to its end."""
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
