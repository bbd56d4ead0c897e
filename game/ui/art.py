"""Smooth shapes at the window's real resolution, kept while they are in use."""

import io
from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from functools import partial
from typing import Any

import pygame
from pygame import Rect, Surface

from game.system.memory import release_freed_memory
from game.ui.drawing.baked import BakedArt
from game.ui.drawing.painter import Tiled

Size = tuple[int, int]
TILE = 1025, 16  # an odd width: SDL copies aligned rows with streaming stores, which can be slow
WINDOWS_KEPT = 7


def scale_for(window: Size) -> float:
    """Pixels to a unit."""
    return max(min(window[0] / 1440, window[1] / 1080), 0.05)


class SurfaceCache:
    """Surfaces up to a few windows' worth of pixels; the one unused for longest goes first."""

    def __init__(self, window: Size) -> None:
        self._surfaces: OrderedDict[Hashable, Surface] = OrderedDict()
        self._room = WINDOWS_KEPT * max(window[0] * window[1], 500_000)

    def clear(self) -> None:
        self._room += sum(map(_cost, self._surfaces.values()))
        self._surfaces.clear()

    def find(self, key: Hashable) -> Surface | None:
        if surface := self._surfaces.get(key):
            self._surfaces.move_to_end(key)
        return surface

    def get(self, key: Hashable, make: Callable[[], Surface]) -> Surface:
        surface = self.find(key)
        if surface is None:
            surface = make()
            self._room -= _cost(surface)
            while self._room < 0 and self._surfaces:
                self._room += _cost(self._surfaces.popitem(last=False)[1])
            self._surfaces[key] = surface
        return surface


class ArtCache(SurfaceCache):
    """Everything that is kept between the frames of one window at one size."""

    def __init__(self, window: Size) -> None:
        super().__init__(window)
        self.passing = SurfaceCache(window)  # poses and particles, which must not evict the rest
        self.particles: dict[Hashable, Surface] = {}  # the small ones again, quicker to find
        self.baked = BakedArt(scale_for(window))
        self.drawings: dict[Hashable, Any] = {}  # what this frame may hand on to the next
        self.last_drawings: dict[Hashable, Any] = {}

    def forget_passing(self) -> None:
        """A screen has closed, and its animations with it."""
        self.passing.clear()
        self.particles.clear()
        release_freed_memory()

    def slices(self, template: Surface, size: Size, hollow: bool) -> list[tuple[Tiled, int, int]]:
        """The stretched template in parts, each with its offset. A clear middle is left out."""
        key = template, size, hollow
        if not (parts := self.drawings.get(key) or self.last_drawings.get(key)):
            parts = []
            for source, place in _nine_slices(template, size):
                if source.size != (1, 1) or (not hollow and template.get_at(source.topleft).a):
                    part = self.get((template, *source), partial(tile, template, source))
                    parts.append((Tiled(part, place.size), *place.topleft))
        self.drawings[key] = parts
        return parts

    def begin_frame(self) -> None:
        self.last_drawings, self.drawings = self.drawings, {}


def _cost(surface: Surface) -> int:
    return surface.width * surface.height + 500


def blank(size: Size) -> Surface:
    return Surface(size, pygame.SRCALPHA)


def opaque(surface: Surface) -> Surface:
    copy = Surface(surface.size, 0, 32)
    copy.blit(surface)
    return copy


def trimmed(surface: Surface) -> Surface:
    """Without as much of its clear margin as leaves its centre where it was."""
    ink, (width, height) = surface.get_bounding_rect(), surface.size
    if not ink:
        return surface
    x, y = min(ink.left, width - ink.right), min(ink.top, height - ink.bottom)
    return surface.subsurface(x, y, width - 2 * x, height - 2 * y).copy()


def draw_svg(source: str, size: Size) -> Surface:
    drawn = pygame.image.load_sized_svg(io.BytesIO(source.encode()), size)
    # Only this channel order takes pygame's fast alpha blit.
    return drawn.convert(blank((1, 1)))


def gradient(size: Size, top: str, bottom: str) -> Surface:
    column, start = blank((1, size[1])), pygame.Color(top)
    for y in range(size[1]):
        column.set_at((0, y), start.lerp(bottom, y / size[1]))
    return pygame.transform.scale(column, size)


def corner_template(radius: int, fill: str | None, border: str | None, width: int) -> Surface:
    """The smallest rounded box, to be stretched to any size. A colour's alpha is ignored."""
    side = 2 * max(radius, width) + 4
    return draw_svg(
        f'<svg viewBox="0 0 {side} {side}"><rect x="{width / 2}" y="{width / 2}" '
        f'width="{side - width}" height="{side - width}" rx="{max(0, radius - width / 2)}" '
        f'fill="{fill or "none"}" stroke="{border or "none"}" stroke-width="{width}"/></svg>',
        (side, side),
    )


def shadow_template(radius: int, blur: int, colour: str, strength: int) -> Surface:
    # A blur has no detail, so it is made small and enlarged.
    side = 2 * (radius + 2 * blur) + 2
    factor = min(1.0, 5 / blur)
    small_side, margin = max(4, round(side * factor)), round(blur * factor)
    small = blank((small_side, small_side))
    tint = pygame.Color(colour)
    tint.a = 0
    small.fill(tint)
    tint.a = strength
    body = small.get_rect().inflate(-2 * margin, -2 * margin)
    pygame.draw.rect(small, tint, body, border_radius=round(radius * factor))
    soft = pygame.transform.gaussian_blur(small, max(1, margin // 2))
    return pygame.transform.smoothscale(soft, (side, side))


def _nine_slices(template: Surface, size: Size) -> Iterator[tuple[Rect, Rect]]:
    """Each part of the template, with its place when the template is stretched to that size."""
    for source_y, source_h, y, height in _thirds(template.height, size[1]):
        for source_x, source_w, x, width in _thirds(template.width, size[0]):
            if width > 0 and height > 0:
                yield Rect(source_x, source_y, source_w, source_h), Rect(x, y, width, height)


def stretch(template: Surface, size: Size) -> Surface:
    """Keeps the template's corners and repeats its middle row and column."""
    result = blank(size)
    for source, place in _nine_slices(template, size):
        pygame.transform.scale(template.subsurface(source), place.size, result.subsurface(place))
    return result


def tile(template: Surface, source: Rect) -> Surface:
    """A part of the template, stretched far enough to be worth repeating."""
    part = template.subsurface(source)
    if pygame.mask.from_surface(part, 254).count() == source.w * source.h:
        part = opaque(part)
    size = [own if own > 1 else stretched for own, stretched in zip(source.size, TILE, strict=True)]
    return pygame.transform.scale(part, size)


def _thirds(side: int, length: int) -> list[tuple[int, int, int, int]]:
    """Each end and the middle: start and length in the template, and then in the result."""
    end = min(side // 2 - 1, length // 2)
    return [(0, end, 0, end), (end, 1, end, length - 2 * end), (side - end, end, length - end, end)]


def table_top(size: Size, centre: str, edge: str) -> Surface:
    """A pool of light that fades towards the edges."""
    source = (
        '<svg viewBox="0 0 96 54"><radialGradient id="light" gradientUnits="userSpaceOnUse" '
        f'cx="48" cy="26" r="60"><stop offset="0" stop-color="{centre}"/>'
        f'<stop offset="1" stop-color="{edge}"/></radialGradient>'
        '<rect width="96" height="54" fill="url(#light)"/></svg>'
    )
    return pygame.transform.scale(opaque(draw_svg(source, (256, 144))), size)
