"""Colour emoji as pictures: awards and icons."""

from functools import lru_cache

import pygame
from pygame import FRect, Surface

from game.text.emoji import emoji_pixels
from game.ui.frame import Frame


@lru_cache(maxsize=8)
def emoji_surface(emoji: str, px: int) -> Surface:
    """A square of `px` pixels. It is shared, so copy it before changing it."""
    px = max(1, px)
    return pygame.image.frombuffer(emoji_pixels(emoji, px), (px, px), "BGRA")


def draw_emoji(ui: Frame, emoji: str, rect: FRect, alpha: float = 1) -> None:
    """As large as fits, in the middle of `rect`. Each new size is painted afresh."""
    px = min(ui.size_px(rect))
    surface = ui.cache.get(("emoji", emoji, px), lambda: emoji_surface(emoji, px))
    ui.place(surface, rect.center, alpha)
