"""Turns placed glyphs into pixels."""

from collections.abc import Iterable
from math import ceil, floor
from typing import NamedTuple

import pygame
import uharfbuzz as hb

from game.text.paragraph import Glyph
from game.text.typefaces import EM, LEFT, SIDE, TOP, glyph_pixels

WIDEST = 16_384
"""No surface is wider or higher; a longer line is drawn in excerpts."""


class Metrics(NamedTuple):
    px: int
    line_height: int
    baseline: int
    y_scale: float
    """Pixels per font unit, upwards: nudged so that small letters end on a pixel's edge."""

    @property
    def scale(self) -> float:
        return self.px / EM


class Ink(NamedTuple):
    """A box in pixels, from the top left of the line's box."""

    left: int
    top: int
    right: int
    bottom: int


def ink_box(glyphs: Iterable[Glyph], metrics: Metrics) -> Ink:
    """The line's box, grown to hold marks that stand out of it by up to an em."""
    left = right = high = low = 0.0
    for typeface, number, x, y, *_ in glyphs:
        glyph_left, glyph_high, glyph_right, glyph_low = typeface.extents(number)
        left, right = min(left, x + glyph_left), max(right, x + glyph_right)
        high, low = max(high, y + glyph_high), min(low, y + glyph_low)
    top = floor(metrics.baseline - high * metrics.y_scale)
    bottom = ceil(metrics.baseline - low * metrics.y_scale)
    return Ink(
        max(-metrics.px, floor(left * metrics.scale + 0.25)),
        max(-metrics.px, min(0, top)),
        ceil(right * metrics.scale),
        min(metrics.line_height + metrics.px, max(metrics.line_height, bottom)),
    )


def paint(glyphs: Iterable[Glyph], metrics: Metrics, box: Ink, colour: str) -> pygame.Surface:
    """The part of a line that is inside the box."""
    width = max(1, min(WIDEST, box.right - box.left))
    height = max(1, min(WIDEST, box.bottom - box.top))
    scale, y_scale, baseline = metrics.scale, metrics.y_scale, metrics.baseline - box.top
    reach = 4 * metrics.px
    canvas = hb.RasterDraw()
    canvas.extents = hb.RasterExtents(0, 0, width, height, width)
    pictures = []
    for typeface, number, x, y, size, _ in glyphs:
        left = x * scale - box.left
        if not -reach < left < width + reach:
            continue
        if typeface.in_colour:
            side = round(SIDE * metrics.px)
            square = glyph_pixels(typeface, number, side)
            corner = round(left + LEFT * metrics.px), round(baseline - TOP * metrics.px)
            pictures.append((pygame.image.frombuffer(square, (side, side), "BGRA"), corner))
        else:
            canvas.transform = (scale * size, 0, 0, -y_scale * size, left, baseline - y * y_scale)
            canvas.draw_glyph(typeface.font, number)
    image = canvas.render()
    red, green, blue, _ = pygame.Color(colour)
    pixels = bytearray((blue, green, red, 0)) * (width * height)
    if image is not None and len(coverage := image.buffer) == width * height:
        pixels[3::4] = coverage
    surface = pygame.image.frombuffer(pixels, (width, height), "BGRA")
    surface.fblits(pictures)
    return surface
