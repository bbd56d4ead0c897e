"""Drawn things that more than one screen shows."""

import math
from functools import cache
from random import Random

from pygame import FRect

from game import colours
from game.ui.frame import Frame
from game.ui.layout import Point, centred, inset
from game.ui.motion import overshoot, part
from game.ui.text.engine import Face
from game.ui.theme import AMBER, INK, mix, seat_colour
from game.ui.widgets.icons import SHAPES

GREY = "#8793a0"
WIRE_COLOURS = (
    *("#d93b3b", "#f08a2b", "#f2cc2e", "#2f9e5b"),
    *("#2f74dc", "#8e52dc", "#e9edf1", "#35c4c4"),
)


@cache
def bomb_svg(colour: str | None) -> str:
    """A bomb of one of the six colours, with its symbol; grey while the colour is secret."""
    fill = colours.FILL[colour] if colour else GREY
    symbol = ""
    if colour:
        shape, ink = SHAPES[colours.SYMBOL[colour]], colours.INK[colour]
        symbol = f'<path transform="translate(27 39) scale(1.5)" d="{shape}" fill="{ink}"/>'
    return (
        '<svg viewBox="0 0 100 100"><radialGradient id="ball" cx="35%" cy="30%" r="75%">'
        f'<stop offset="0" stop-color="{mix(fill, "#ffffff", 0.4)}"/>'
        f'<stop offset="0.45" stop-color="{fill}"/>'
        f'<stop offset="1" stop-color="{mix(fill, "#000000", 0.4)}"/></radialGradient>'
        '<path d="M68 30Q74 12 87 14" fill="none" stroke="#c9b98f" stroke-width="5"/>'
        '<path d="M57 28L66 20L80 35L72 43Z" fill="#56606c"/>'
        '<circle cx="45" cy="57" r="38" fill="url(#ball)"/>'
        f'<polygon points="{star_points(87, 13, 12, 12, 7, 0.5)}" fill="{AMBER}"/>{symbol}</svg>'
    )


def star_points(x: float, y: float, across: float, down: float, spikes: int, waist: float) -> str:
    points = []
    for index in range(2 * spikes):
        angle = math.pi * index / spikes + 0.2
        reach = waist if index % 2 else 1 - 0.1 * (index % 3)
        points.append(
            f"{x + across * reach * math.cos(angle):.1f},{y + down * reach * math.sin(angle):.1f}"
        )
    return " ".join(points)


@cache
def burst_svg(fill: str) -> str:
    return (
        f'<svg viewBox="0 0 220 104"><polygon points="{star_points(110, 54, 108, 49, 13, 0.7)}" '
        f'fill="#04080d" opacity="0.4"/><polygon points="{star_points(110, 50, 108, 49, 13, 0.7)}" '
        f'fill="{fill}"/></svg>'
    )


@cache
def nipper_svg(lit: bool = False) -> str:
    edge = f' stroke="{AMBER}" stroke-width="4"' if lit else ' stroke="#b3a276" stroke-width="1.5"'
    return (
        '<svg viewBox="0 0 100 104"><rect x="4" y="10" width="94" height="93" rx="19" '
        'fill="#04080d" opacity="0.35"/>'
        '<rect x="4" y="8" width="92" height="91" rx="18" fill="#c9b98f"/>'
        f'<rect x="4" y="3" width="92" height="90" rx="18" fill="#f7eedb"{edge}/>'
        '<g fill="none" stroke="#d43a3a" stroke-width="8" stroke-linecap="round">'
        '<path d="M48 48Q30 62 33 82"/><path d="M52 48Q70 62 67 82"/></g>'
        '<path d="M45 12Q26 30 44 48L51 42Z" fill="#66778a"/>'
        '<path d="M55 12Q74 30 56 48L49 42Z" fill="#566678"/>'
        '<circle cx="50" cy="45" r="8" fill="#36424f"/>'
        '<circle cx="50" cy="45" r="3" fill="#dfe7ef"/></svg>'
    )


def shout(ui: Frame, words: str, centre: Point, width: float, fill: str, share: float = 1) -> None:
    """A word on a starburst, which pops up as `share` goes from 0 to 1."""

    def draw(inner: Frame) -> None:
        inner.svg(burst_svg(fill), inner.rect)
        room = inset(inner.rect, width * 0.19, width * 0.12).move(0, -width * 0.008)
        inner.text(words, room, width * 0.165, INK, Face.TITLE, "centre", max_lines=1)

    rect = centred(centre, width, width * 104 / 220)
    size = 1 if ui.look.reduced_motion else overshoot(share)
    ui.squeezed(ui.sprite((words, fill), rect, draw), centre, size, size)


def token(ui: Frame, seat: int, name: str, centre: Point, side: float = 34) -> None:
    """A seat's coloured disc with its initial."""
    disc = centred(centre, side)
    ui.box(disc, seat_colour(seat), side / 2, INK, 1.5)
    size = max(22, side * 0.58) / ui.look.text_scale
    ui.text(name[:1].upper(), disc.inflate(20, 20), size, INK, Face.BOLD, "centre")


def confetti(ui: Frame, area: FRect, share: float) -> None:
    if ui.look.reduced_motion or share >= 1:
        return
    scatter = Random(0)
    for piece in range(64):
        start, sway = scatter.random(), scatter.random()
        fallen = part(share, sway * 0.35, 0.65 + sway * 0.35)
        if 0 < fallen < 1:
            x = area.x + area.w * start + 40 * math.sin(fallen * 9 + piece)
            height = 6 + 6 * round(abs(math.sin(fallen * 14 + piece)) * 3)
            scrap = centred((x, area.y + area.h * fallen), 16, height)
            ui.box(scrap, seat_colour(piece), 3, alpha=1 - part(fallen, 0.8, 1))
