"""Display lettering: text with a dark outline, a drop shadow and a vertical gradient."""

from math import cos, sin, tau
from typing import NamedTuple

import pygame
from pygame import FRect, Surface

from game.ui.effects.sprites import draw_surface
from game.ui.frame import LEAN, Align, Frame
from game.ui.text.engine import Face, TextLayout
from game.ui.theme import OUTLINE, SMALLEST_TEXT


class Lettering(NamedTuple):
    fill: str = "#fff4dc"
    fade_to: str | None = None  # the colour at the foot of each line
    face: Face = Face.TITLE
    outline: str = OUTLINE
    outline_width: float = 0.085  # in ems, as is the shadow's drop
    shadow: float = 0.06


CREAM_LETTERS = Lettering()
GOLD_LETTERS = Lettering("#ffe066", "#ff9f1c")
RED_LETTERS = Lettering("#ff5a4d")
LABEL_LETTERS = Lettering(face=Face.BOLD, outline_width=0.1, shadow=0.03)


def lettering_surface(
    ui: Frame,
    text: str,
    room: tuple[float, float],
    size: float,
    style: Lettering = CREAM_LETTERS,
    max_lines: int | None = 1,
) -> Surface:
    """The text, shrunk to fit `room` as `Frame.text` does. The surface is cached and shared."""
    wanted = ui.font_px(size)
    smallest = min(wanted, max(1, ui.px(SMALLEST_TEXT)))
    width, height = max(1, ui.px(room[0])), max(1, ui.px(room[1]))
    width = max(1, width - 2 * round(style.outline_width * min(wanted, height)))
    layout = ui.engine.fit(text, style.face, wanted, smallest, width, height, max_lines)
    ui.texts.append(layout)
    key = ("lettering", text, style, layout.px, layout.width, layout.height)
    return ui.cache.get(key, lambda: _render(layout, style))


def draw_lettering(
    ui: Frame,
    text: str,
    rect: FRect,
    size: float,
    style: Lettering = CREAM_LETTERS,
    align: Align = "centre",
    *,
    scale: float = 1,
    angle: float = 0,
    max_lines: int | None = 1,
) -> FRect:
    """`scale` and `angle` (degrees, anticlockwise) act round its middle. Returns its area."""
    upright = lettering_surface(ui, text, rect.size, size, style, max_lines)
    area = FRect(0, 0, upright.width / ui.scale, upright.height / ui.scale)
    area.midleft = rect.x + (rect.w - area.w) * LEAN[align], rect.centery
    draw_surface(ui, upright, area.center, scale, angle)
    return area


def _render(layout: TextLayout, style: Lettering) -> Surface:
    radius = max(1, round(style.outline_width * layout.px)) if style.outline_width else 0
    drop = round(style.shadow * layout.px)
    lines = [line.surface("#ffffff" if style.fade_to else style.fill) for line in layout.lines]
    margin = radius + drop + max(0, -layout.lines[0].top)
    width = max(line.width for line in lines) + 2 * radius + 2
    letters = Surface((width, layout.height + 2 * margin), pygame.SRCALPHA)
    for number, (line, ink) in enumerate(zip(layout.lines, lines, strict=True)):
        if style.fade_to:
            ink = _faded(ink, layout.baseline - line.top, layout.px, style.fill, style.fade_to)
        letters.blit(
            ink, ((width - ink.width) // 2, margin + number * layout.line_height + line.top)
        )
    result = _grown(letters, radius)
    if drop:
        result.blit(result.copy(), (0, drop), special_flags=pygame.BLEND_RGBA_MAX)
    result.fill((0, 0, 0, 255), special_flags=pygame.BLEND_RGBA_MULT)
    result.fill(style.outline, special_flags=pygame.BLEND_RGB_ADD)
    # pygame copies onto a wholly clear pixel, and that colour would be a fringe once rotated.
    result.fill((0, 0, 0, 1), special_flags=pygame.BLEND_RGBA_MAX)
    result.blit(letters)
    result.fill((0, 0, 0, 1), special_flags=pygame.BLEND_RGBA_SUB)
    return result


def _faded(ink: Surface, baseline: int, px: int, top: str, foot: str) -> Surface:
    column = Surface((1, ink.height), pygame.SRCALPHA)
    for y in range(ink.height):
        share = pygame.math.clamp(1 - (baseline - y) / (0.7 * px), 0, 1)
        column.set_at((0, y), pygame.Color(top).lerp(foot, share))
    faded = pygame.transform.scale(column, ink.size)
    faded.blit(ink, special_flags=pygame.BLEND_RGBA_MULT)
    return faded


def _grown(shape: Surface, radius: int) -> Surface:
    """The shape spread by `radius` all round. Rings that double in size leave no holes."""
    grown, reach = shape.copy(), 0
    while reach < radius:
        step = min(reach + 1, radius - reach)
        before = grown.copy()
        turns = [tau * index / 16 for index in range(16)]
        for offset in {(round(step * cos(turn)), round(step * sin(turn))) for turn in turns}:
            if step > 1 or 0 in offset:
                grown.blit(before, offset, special_flags=pygame.BLEND_RGBA_MAX)
        reach += step
    return grown
