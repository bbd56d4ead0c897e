"""Particles as a function of time and a seed, so that any frame can be drawn again alike."""

import math
from functools import lru_cache, partial
from random import Random
from typing import NamedTuple

import pygame
from pygame import Surface

from game.ui.art import draw_svg, trimmed
from game.ui.drawing.painter import Batch
from game.ui.frame import Frame
from game.ui.layout import Point
from game.ui.theme import AMBER, CREAM, SEATS, mix

Range = tuple[float, float]
SIZE_STEP = math.log(1.1)
TURNS, FADES = 24, 6
TURNS_A_RADIAN = TURNS / math.tau
LARGEST_SMOOTH_PX = 96
MOST_AT_HAND = 4000

# Each points to the right, in a box of 100. Any other shape is the name of baked art.
SHAPES = {
    "dot": '<circle cx="50" cy="50" r="48" fill="{colour}"/>',
    "glow": '<radialGradient id="g"><stop offset="0" stop-color="{colour}"/>'
    '<stop offset=".4" stop-color="{colour}" stop-opacity=".45"/>'
    '<stop offset="1" stop-color="{colour}" stop-opacity="0"/></radialGradient>'
    '<circle cx="50" cy="50" r="50" fill="url(#g)"/>',
    "puff": '<radialGradient id="g" gradientUnits="userSpaceOnUse" cx="38" cy="34" r="66">'
    '<stop offset="0" stop-color="{lit}"/><stop offset=".55" stop-color="{colour}"/>'
    '<stop offset="1" stop-color="{shaded}"/></radialGradient>'
    '<circle cx="50" cy="50" r="49" fill="url(#g)"/>',
    "spark": '<rect x="2" y="43" width="96" height="14" rx="7" fill="{colour}"/>',
    "paper": '<rect x="6" y="27" width="88" height="46" rx="9" fill="{colour}"/>',
    "star": '<path d="M50 2Q56 44 98 50Q56 56 50 98Q44 56 2 50Q44 44 50 2Z" fill="{colour}"/>',
}


class Emitter(NamedTuple):
    """Lengths are in a frame's units, times in seconds, and angles in degrees with 90 upwards."""

    shape: str = "dot"
    colours: tuple[str, ...] = (CREAM,)
    count: int = 30  # type: ignore[assignment]  # hides tuple.count, which nothing needs
    life: Range = (0.5, 0.9)
    size: Range = (10, 20)
    speed: Range = (200, 600)
    direction: float = 90
    spread: float = 360
    area: Point = (0, 0)  # the width and height over which they start
    over: float = 0  # they start one by one during this time
    gravity: float = 0
    drag: float = 0  # with 3, they slow to a third in a third of a second
    grow: float = 1  # the size at the end of life, as a multiple of that at the start
    spin: float = 0  # at most, a second. A "spark" points the way that it flies.
    sway: float = 0
    fade: float = 0.3  # the last share of life
    loop: bool = False  # each starts again when it ends

    @property
    def seconds(self) -> float:
        """Until the last has gone."""
        return self.over + self.life[1]


SPARKS = Emitter(
    "spark", (AMBER, "#ffe9a0", "#ffffff"), 40, (0.3, 0.7), (24, 52), (400, 1300),
    gravity=900, drag=2.5, grow=0.4,
)  # fmt: skip
TWINKLES = Emitter("star", ("#ffe9a0", "#ffffff"), 14, size=(22, 46), drag=4, grow=0.3, spin=180)
SMOKE = Emitter(
    "glow", ("#8b8794", "#5d5866"), 10, (1.0, 1.7), (60, 100), (60, 150),
    spread=50, over=0.6, grow=2, sway=14, fade=0.7,
)  # fmt: skip
CONFETTI = Emitter(
    "paper", (AMBER, CREAM, *SEATS[:4]), 90, (1.6, 2.6), (16, 32), (700, 2300),
    spread=70, gravity=800, drag=2.6, spin=540, sway=22, fade=0.2,
)  # fmt: skip


def draw_particles(
    ui: Frame,
    emitter: Emitter,
    origin: Point,
    seconds: float | None,
    seed: int = 0,
    scale: float = 1,
) -> None:
    """As they are `seconds` after the start. None, or reduced motion, draws nothing.

    The seed must not come from a secret.
    """
    if seconds is None or ui.look.reduced_motion:
        return
    unit, left, top = ui.scale * scale, origin[0] * ui.scale, origin[1] * ui.scale
    shape, drag, gravity, sway = emitter.shape, emitter.drag, emitter.gravity, emitter.sway
    growth, fade, loop, points = emitter.grow - 1, emitter.fade, emitter.loop, shape == "spark"
    sprites, pieces, lowest = ui.cache.particles, [], (ui.rect.h - origin[1]) / (scale or 1)
    if len(sprites) > MOST_AT_HAND:
        sprites.clear()
    # This loop is most of a blast's frame, so it calls as little as it can.
    exp, sin, log = math.exp, math.sin, math.log
    for colour, start, life, size, x, y, across, down, turn, spin in _births(emitter, seed):
        age = (seconds - start) % life if loop else seconds - start
        if not 0 <= age < life:
            continue
        if drag:
            slowed = exp(-drag * age)
            flown = (1 - slowed) / drag
            fallen = (age - flown) / drag
        else:
            slowed, flown, fallen = 1.0, age, age * age / 2
        x += across * flown + (sway and sway * (sin(5 * age + turn) - sin(turn)))
        y += down * flown + gravity * fallen
        if y - size * (2 + growth) > lowest:
            continue  # it is below the window
        if points:
            angle = math.atan2(-down * slowed - gravity * flown, across * slowed)
        else:
            angle = turn + spin * age if spin else 0
        share = age / life
        step = int(log(2 + size * unit * (1 + growth * share)) / SIZE_STEP)
        opacity = 1 + int(FADES * (1 - share) / fade) if 1 - share < fade else FADES
        key = (shape, colour, step, int(angle * TURNS_A_RADIAN % TURNS + 0.5) % TURNS, opacity)
        if (sprite := sprites.get(key)) is None:
            sprite = _sprite(ui, *key)
            if sprite.width <= LARGEST_SMOOTH_PX:
                sprites[key] = sprite
        pieces.append((sprite, sprite.get_rect(center=(left + x * unit, top + y * unit))))
    if pieces:
        ui.blits.append((Batch(pieces), 0, 0, ui.clip, 255))


_Birth = tuple[str, float, float, float, float, float, float, float, float, float]


@lru_cache(64)
def _births(emitter: Emitter, seed: int) -> list[_Birth]:
    uniform, births = Random(seed).uniform, []
    for number in range(emitter.count):
        heading = math.radians(emitter.direction + emitter.spread * uniform(-0.5, 0.5))
        speed, life = uniform(*emitter.speed), uniform(*emitter.life)
        births.append(
            (
                emitter.colours[number % len(emitter.colours)],
                uniform(0, life) if emitter.loop else emitter.over * number / emitter.count,
                life,
                uniform(*emitter.size),
                emitter.area[0] * uniform(-0.5, 0.5),
                emitter.area[1] * uniform(-0.5, 0.5),
                speed * math.cos(heading),
                -speed * math.sin(heading),
                uniform(0, math.tau),
                math.radians(emitter.spin) * uniform(-1, 1),
            )
        )
    return births


def _sprite(ui: Frame, shape: str, colour: str, step: int, turn: int, opacity: int) -> Surface:
    def make() -> Surface:
        if opacity < FADES:
            faded = _sprite(ui, shape, colour, step, turn, FADES).copy()
            faded.fill([255 * opacity // FADES] * 4, special_flags=pygame.BLEND_RGBA_MULT)
            return faded
        side = max(1, round(math.exp(step * SIZE_STEP)))
        smooth = side <= LARGEST_SMOOTH_PX * max(1, ui.scale)
        if turn:
            upright, angle = _sprite(ui, shape, colour, step, 0, FADES), turn * 360 / TURNS
            if smooth:
                return trimmed(pygame.transform.rotozoom(upright, angle, 1))
            return trimmed(pygame.transform.rotate(upright, angle))
        level = min(1 << (side - 1).bit_length(), 512)
        master = ui.cache.get((shape, colour, level), partial(_master, ui, shape, colour, level))
        resize = pygame.transform.smoothscale if smooth else pygame.transform.scale
        return resize(master, (side, max(1, side * master.height // master.width)))

    return ui.cache.passing.get((shape, colour, step, turn, opacity), make)


def _master(ui: Frame, shape: str, colour: str, side: int) -> Surface:
    if shape not in SHAPES:
        return ui.cache.baked.get(shape).premul_alpha()
    lit, shaded = mix(colour, "#ffffff", 0.35), mix(colour, "#000000", 0.4)
    body = SHAPES[shape].format(colour=colour, lit=lit, shaded=shaded)
    return draw_svg(f'<svg viewBox="0 0 100 100">{body}</svg>', (side, side)).premul_alpha()
