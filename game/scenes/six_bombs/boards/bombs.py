"""The bombs with faces: at rest, burning, and going off."""

from typing import Literal

from pygame import FRect

from game.ui.effects.particles import SPARKS, Emitter, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred
from game.ui.motion import ease_out, part, wave

BombMood = Literal["lit", "scared", "out", "burst"]
ART_SIDE = 300  # of the art; particles are scaled by it
FUSE_SPARKS = SPARKS._replace(
    count=9, life=(0.3, 0.55), size=(16, 30), speed=(120, 300), gravity=300, loop=True
)
FIRE = Emitter(
    "puff", ("#ffb627", "#f0602a", "#5d5866"), 16, (0.4, 0.75), (60, 120), (200, 700),
    drag=4, grow=1.3, fade=0.5,
)  # fmt: skip


def draw_bomb(
    ui: Frame,
    colour: str,
    rect: FRect,
    mood: BombMood = "lit",
    scale: float | Point = 1,
    angle: float = 0,
) -> None:
    """Grey if it has no `colour`."""
    draw_art(ui, f"six_bombs/bomb-{colour or 'grey'}-{mood}", rect, scale, angle)


def draw_burning(
    ui: Frame, colour: str, rect: FRect, seconds: float, mood: BombMood = "lit", scale: float = 1
) -> None:
    """With a spark on its fuse, which flickers as `seconds` pass."""
    draw_bomb(ui, colour, rect, mood, scale)
    tip = fuse_tip(rect, scale)
    flicker = 1 + 0.1 * round(2 * wave(seconds, 0.45))
    angle = 10 * (int(seconds * 10) % 3)
    draw_art(ui, "six_bombs/spark", centred(tip, rect.w * 0.42), scale * flicker, angle)
    draw_particles(ui, FUSE_SPARKS, tip, seconds, scale=scale * rect.w / ART_SIDE)


def fuse_tip(rect: FRect, scale: float = 1) -> Point:
    return rect.centerx + 0.35 * rect.w * scale, rect.centery - 0.38 * rect.h * scale


def draw_blast(ui: Frame, rect: FRect, seconds: float) -> None:
    """The bomb that stood in `rect` goes off, which takes three quarters of a second."""
    zoom = rect.w / ART_SIDE
    draw_particles(ui, FIRE, rect.center, seconds, scale=zoom * 1.2)
    if seconds < 0.4:
        grown = 1 if ui.look.reduced_motion else 0.4 + 0.6 * ease_out(part(seconds, 0, 0.14))
        burst = centred(rect.center, rect.w * 1.7)
        draw_art(ui, "six_bombs/burst", burst, grown, alpha=1 - part(seconds, 0.25, 0.4))
    draw_particles(ui, SPARKS, rect.center, seconds, scale=zoom * 1.2)
