"""Draws baked art by its name, `area/stem`, and any surface scaled, turned and faded."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface
from pygame.transform import smoothscale

from game.ui.art import Size, trimmed
from game.ui.drawing.baked import art_size, decode, has_art
from game.ui.frame import Frame
from game.ui.layout import Point, fitted
from game.ui.theme import LIGHT

SCALE_STEPS = 100
LARGEST_SMOOTH = 420 * 420  # in units; anything larger that is being scaled is drawn unfiltered


def preload(ui: Frame, *prefixes: str) -> None:
    """Starts decoding art that will be needed, such as "kill_zone/". Free to call every frame."""
    ui.cache.baked.preload(*prefixes)


def art_surface(ui: Frame, name: str, rect: FRect, stretch: bool = False) -> Surface:
    """The art as large as fits in `rect`, in pixels."""
    size = ui.size_px(rect) if stretch else _fitted_size(name, rect.w, rect.h, ui.scale)

    def make() -> Surface:
        source = ui.cache.baked.get(name)
        if size[0] > 1.1 * source.width and not stretch:  # what is stretched is soft
            source = decode(name)
        return source if source.size == size else smoothscale(source, size)

    return ui.cache.get(("art", name, size), make)


@lru_cache(512)
def _fitted_size(name: str, width: float, height: float, unit: float) -> Size:
    room = fitted(FRect(0, 0, width, height), *art_size(name))
    return max(1, round(room.w * unit)), max(1, round(room.h * unit))


def draw_art(
    ui: Frame,
    name: str,
    rect: FRect,
    scale: float | Point = 1,
    angle: float = 0,
    alpha: float = 1,
    stretch: bool = False,
) -> None:
    """In the middle of `rect`. Animate `scale` and the place of `rect`, never its size."""
    draw_surface(ui, art_surface(ui, name, rect, stretch), rect.center, scale, angle, alpha)


def draw_surface(
    ui: Frame,
    surface: Surface,
    centre: Point,
    scale: float | Point = 1,
    angle: float = 0,
    alpha: float = 1,
) -> None:
    """`angle` is in degrees, anticlockwise. A pair of scales squashes; a negative one mirrors."""
    across, down = scale if isinstance(scale, tuple) else (scale, scale)
    pose = round(across * SCALE_STEPS), round(down * SCALE_STEPS), round(angle) % 360
    if alpha <= 0 or not (pose[0] and pose[1]):
        return
    if pose != (SCALE_STEPS, SCALE_STEPS, 0):
        upright = surface
        surface = ui.cache.passing.get((upright, pose), lambda: _posed(upright, *pose, ui.scale))
    ui.place(surface, centre, alpha)


def draw_backdrop(ui: Frame, name: str) -> None:
    """Covers the window, cropping the sides or the foot. The light theme takes `name-light`."""
    if ui.theme is LIGHT and has_art(f"{name}-light"):
        name += "-light"
    size = ui.size_px(ui.rect)
    ui.blit(ui.cache.get(("backdrop", name), lambda: _cover(ui.cache.baked.get(name), size)), 0, 0)


def _cover(source: Surface, size: Size) -> Surface:
    if source.size == size:
        return source
    whole = source.get_rect()
    seen = source.subsurface(pygame.Rect((0, 0), size).fit(whole).clip(whole))
    # Filtering is slow when enlarging, and a backdrop is soft enough to do without.
    resize = smoothscale if seen.width > size[0] else pygame.transform.scale
    return resize(seen, size)


def _posed(surface: Surface, across: int, down: int, angle: int, unit: float) -> Surface:
    if across < 0 or down < 0:
        surface = pygame.transform.flip(surface, across < 0, down < 0)
    width = max(1, surface.width * abs(across) // SCALE_STEPS)
    height = max(1, surface.height * abs(down) // SCALE_STEPS)
    resized = (width, height) != surface.size
    if resized and max(width * height, surface.width * surface.height) > LARGEST_SMOOTH * unit**2:
        surface = pygame.transform.scale(surface, (width, height))
        return trimmed(pygame.transform.rotate(surface, angle)) if angle else surface
    if resized:
        surface = smoothscale(surface, (width, height))
    if not angle:
        return surface
    turned = pygame.transform.rotozoom(surface, angle, 1)
    return trimmed(turned) if width * height > LARGEST_SMOOTH * unit**2 else turned
