"""A raised piece with a lit face and a thick lower edge: buttons, cards, plates and tiles."""

import pygame
from pygame import FRect, Rect, Surface

from game.ui import art
from game.ui.frame import Frame
from game.ui.theme import OUTLINE, lit, mix


def slab(
    ui: Frame, rect: FRect, fill: str, radius: float = 20, depth: float = 8, shadow: float = 10
) -> FRect:
    """Returns its face, which is `rect` without the edge. Move it freely, but keep its size."""
    size = ui.size_px(rect)
    edge = min(ui.px(depth), size[1] - 1)
    corner = min(ui.px(radius), size[0] // 2, (size[1] - edge) // 2)

    def make() -> Surface:
        shape = (corner, "#ffffff", None, 0)
        template = ui.cache.get(("corner", shape), lambda: art.corner_template(*shape))
        whole, face = art.stretch(template, size), art.stretch(template, (size[0], size[1] - edge))
        whole.fill(mix(fill, OUTLINE, 0.4), special_flags=pygame.BLEND_RGB_MULT)
        light = art.gradient(face.size, lit(fill, 0.2), mix(fill, OUTLINE, 0.04))
        face.blit(light, special_flags=pygame.BLEND_RGB_MULT)
        whole.blit(face)
        return whole

    if shadow:
        ui.shadow(rect, radius, shadow)
    area = Rect((ui.px(rect.x), ui.px(rect.y)), size)
    if not ui.clip or area.colliderect(ui.clip):
        ui.blit(ui.cache.get(("slab", size, fill, corner, edge), make), area.x, area.y)
    return FRect(rect.x, rect.y, rect.w, rect.h - depth)
