"""Colour emoji as pictures: awards and icons."""

import pygame
from pygame import FRect, Surface

from game.text.cache import Cache
from game.text.emoji import emoji_pixels
from game.ui.frame import Frame

_surfaces: Cache[Surface] = Cache(12 << 20)


def emoji_surface(emoji: str, px: int) -> Surface:
    """A square of `px` pixels. It is shared, so copy it before changing it."""
    px = max(1, px)
    found = _surfaces.get((emoji, px))
    if found is None:
        found = pygame.image.frombuffer(emoji_pixels(emoji, px), (px, px), "BGRA")
        _surfaces.put((emoji, px), found, 4 * px * px + 500)
    return found


def draw_emoji(ui: Frame, emoji: str, rect: FRect, alpha: float = 1) -> None:
    """As large as fits, in the middle of `rect`. Each new size is painted afresh."""
    ui.place(emoji_surface(emoji, min(ui.size_px(rect))), rect.center, alpha)
