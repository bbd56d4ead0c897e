"""The list of blits that makes up a frame, with the parts of it that move by themselves."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple, Self

from pygame import FRect, Surface

from game.ui.art import Size, scale_for
from game.ui.drawing.painter import Blit, Clip, Jolt, Picture, shifted
from game.ui.layout import Point
from game.ui.text.engine import TextLayout
from game.ui.theme import Look


class _Ambient(NamedTuple):
    """A stretch of the blits that can be drawn again by itself."""

    draw: Callable[[Any, float], object]
    start: int
    end: int
    clip: FRect | None


class DrawList:
    def __init__(self, window: Size, look: Look) -> None:
        self.scale = scale_for(window)
        self.rect = FRect(0, 0, window[0] / self.scale, window[1] / self.scale)
        self.look = look
        self.blits: list[Blit] = []
        self.texts: list[TextLayout] = []
        self.ambient_seconds = 0.0  # of the scene that is drawing
        self.ambients: list[_Ambient] = []
        self._clip: FRect | None = None
        self.clip: Clip = None  # in pixels

    def px(self, length: float) -> int:
        return round(length * self.scale)

    def size_px(self, rect: FRect) -> Size:
        return max(1, round(rect.w * self.scale)), max(1, round(rect.h * self.scale))

    def blit(self, picture: Picture, x: int, y: int, alpha: float = 1) -> None:
        """In pixels. Pass the same surface for the same picture, and never change it."""
        if alpha > 0:
            opacity = 255 if alpha >= 1 else round(alpha * 255)
            self.blits.append((picture, x, y, self.clip, opacity))

    def place(self, surface: Surface, centre: Point, alpha: float = 1) -> None:
        x = round(centre[0] * self.scale - surface.width / 2)
        self.blit(surface, x, round(centre[1] * self.scale - surface.height / 2), alpha)

    def ambient(self, draw: Callable[[Self, float], object]) -> None:
        """Decoration that moves while the screen waits: `draw(ui, seconds)`, with no hotspots.

        It is called again at each step of the ambient clock, without the rest of the scene.
        """
        start, known = len(self.blits), len(self.ambients)
        draw(self, self.ambient_seconds)
        # It takes in any that it called itself.
        self.ambients[known:] = [_Ambient(draw, start, len(self.blits), self._clip)]

    def step_ambient(self, seconds: float) -> None:
        before, ambients, texts, done = self.blits, self.ambients, self.texts, 0
        self.blits, self.ambients, self.texts, self.ambient_seconds = [], [], [], seconds
        for ambient in ambients:
            self.blits += before[done : ambient.start]
            done = ambient.end
            self._set_clip(ambient.clip)
            self.ambient(ambient.draw)
        self.blits += before[done:]
        self.texts = texts
        self._set_clip(None)

    def shift(self, start: int, x: int, y: int) -> None:
        """Moves the blits from that one on, in pixels. Hotspots stay put."""
        self.blits[start:] = shifted(self.blits[start:], x, y)

    def shake(self, seconds: float | None, strength: float = 24, lasting: float = 0.5) -> None:
        """Jolts all that has been drawn so far, `seconds` after an impact."""
        if seconds is None or not 0 <= seconds < lasting or self.look.reduced_motion:
            return
        reach = strength * (1 - seconds / lasting) ** 2
        x, y = self.px(reach * math.sin(seconds * 71 + 1)), self.px(reach * math.cos(seconds * 53))
        self.blits.append((Jolt(x, y, self.size_px(self.rect)), 0, 0, None, 255))

    def _set_clip(self, clip: FRect | None) -> None:
        self._clip = clip
        px = self.px
        self.clip = None if clip is None else (px(clip.x), px(clip.y), px(clip.w), px(clip.h))
