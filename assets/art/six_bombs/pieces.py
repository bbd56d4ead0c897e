"""The number ball, stars, medals, the box of bombs, and marks on tiles and cards."""

import math
from collections.abc import Iterator
from random import Random

from game.rules.six_bombs.state import MOST_PLAYERS
from game.ui.theme import AMBER, OUTLINE, mix

LINE = f'stroke="{OUTLINE}" stroke-linejoin="round"'
METALS = (AMBER, "#c5cfe2", "#dc9a68", "#9d8cf0")
FLASHES = {
    "red": ("#ff6a4d", "#c81e3a"),
    "green": ("#4fd66e", "#17803d"),
    "gold": ("#ffdf4d", "#ff8a1c"),
}


def sprites() -> Iterator[tuple[str, str]]:
    for seat in range(MOST_PLAYERS):
        yield f"medal-{seat + 1}", _medal(METALS[seat])
    window = f'<circle cx="160" cy="160" r="108" fill="#fffaf0" {LINE} stroke-width="5"/>'
    ring = '<circle cx="160" cy="160" r="122" fill="none" stroke="#fff3c4" stroke-width="5"/>'
    yield "ball", _sphere(AMBER, window + ring)
    yield "star", _star("#fff3a0", "#ffa51f", OUTLINE)
    yield "star-empty", _star("#4b3f86", "#3a2f70", "#6a5db8")
    yield "star-empty-light", _star("#e9e3fa", "#d9d0f3", "#8377b5")
    yield "burst", _burst()
    for name, (top, foot) in FLASHES.items():
        yield f"flash-{name}", _flash(top, foot)
    yield "halo", HALO
    yield "soot", _soot()
    yield "pattern", PATTERN
    yield "crate", CRATE


def spikes(middle: float, outer: float, inner: float, count: int, ragged: float = 0) -> str:
    points, uniform = [], Random(count).uniform
    for index in range(2 * count):
        reach = (inner if index % 2 else outer) * uniform(1 - ragged, 1)
        angle = math.pi * index / count
        x, y = middle + reach * math.sin(angle), middle - reach * math.cos(angle)
        points.append(f"{x:.1f},{y:.1f}")
    return " ".join(points)


def _sphere(fill: str, inside: str) -> str:
    return f"""<svg viewBox="0 0 320 320">
<radialGradient id="lit" cx=".34" cy=".26" r=".85"><stop stop-color="{mix(fill, "#ffffff", 0.6)}"/>
<stop offset=".42" stop-color="{fill}"/><stop offset="1" stop-color="{mix(fill, OUTLINE, 0.42)}"/>
</radialGradient>
<circle cx="160" cy="160" r="153" fill="url(#lit)" {LINE} stroke-width="12"/>
<path d="M32 118A135 135 0 0 1 112 34" fill="none" stroke="#fff" stroke-width="9"
 stroke-linecap="round" opacity=".7"/>
<path d="M286 212A136 136 0 0 1 190 293" fill="none" stroke="{mix(fill, "#ffffff", 0.4)}"
 stroke-width="6" stroke-linecap="round" opacity=".6"/>{inside}</svg>"""


def _star(top: str, foot: str, edge: str) -> str:
    return f"""<svg viewBox="0 -4 100 100">
<linearGradient id="lit" x2="0" y2="1"><stop stop-color="{top}"/>
<stop offset="1" stop-color="{foot}"/></linearGradient>
<polygon points="{spikes(50, 47, 24, 5)}" fill="url(#lit)" stroke="{edge}" stroke-width="6"
 stroke-linejoin="round"/></svg>"""


def _medal(metal: str) -> str:
    tail = f'<path d="M92 190L52 300L96 286L120 324L156 210Z" {LINE} stroke-width="8"/>'
    return f"""<svg viewBox="-15 0 330 330">
<linearGradient id="lit" x2=".4" y2="1"><stop stop-color="{mix(metal, "#ffffff", 0.6)}"/>
<stop offset="1" stop-color="{mix(metal, OUTLINE, 0.15)}"/></linearGradient>
<g fill="#e03a4e">{tail}<g transform="translate(300) scale(-1 1)">{tail}</g></g>
<g transform="translate(20 6)">
<polygon points="{spikes(130, 128, 110, 18)}" fill="url(#lit)" {LINE} stroke-width="8"/>
<circle cx="130" cy="130" r="90" fill="{metal}" stroke="{mix(metal, OUTLINE, 0.4)}"
 stroke-width="6"/>
<path d="M58 108A76 76 0 0 1 106 58" fill="none" stroke="#fff" stroke-width="7"
 stroke-linecap="round" opacity=".7"/></g></svg>"""


def _burst() -> str:
    return f"""<svg viewBox="0 0 400 400">
<polygon points="{spikes(200, 194, 132, 13, 0.16)}" fill="#ff4b3e" {LINE} stroke-width="9"/>
<polygon points="{spikes(200, 160, 112, 13, 0.16)}" fill="#ff9a1f"/>
<polygon points="{spikes(200, 122, 88, 13, 0.16)}" fill="#ffe98a"/></svg>"""


def _flash(top: str, foot: str) -> str:
    """What a shouted word stands on."""
    shape = f'<polygon points="{spikes(320, 308, 246, 17, 0.07)}"'
    return f"""<svg viewBox="0 0 640 300" data-scale="1.5">
<linearGradient id="lit" x2="0" y2="1"><stop stop-color="{top}"/>
<stop offset="1" stop-color="{foot}"/></linearGradient>
<g transform="scale(1 .46)">{shape} fill="{OUTLINE}" {LINE} stroke-width="22"/>
{shape} fill="url(#lit)" stroke="#fff4dc" stroke-width="7" stroke-linejoin="round"/></g></svg>"""


def _soot() -> str:
    return f"""<svg viewBox="0 0 300 300" data-scale="1.5">
<filter id="soft"><feGaussianBlur stdDeviation="3"/></filter>
<polygon points="{spikes(150, 146, 88, 15, 0.3)}" fill="#120b14" opacity=".7" filter="url(#soft)"/>
<polygon points="{spikes(150, 116, 80, 11, 0.2)}" fill="#1d1218"/>
<g fill="#ff8a2f"><circle cx="70" cy="116" r="7"/><circle cx="222" cy="88" r="6"/>
<circle cx="104" cy="228" r="6"/><circle cx="226" cy="204" r="8"/></g></svg>"""


HALO = """<svg viewBox="0 0 300 300" data-scale="1"><radialGradient id="glow">
<stop offset=".5" stop-color="#ff2a3c"/><stop offset="1" stop-color="#ff2a3c" stop-opacity="0"/>
</radialGradient><circle cx="150" cy="150" r="150" fill="url(#glow)"/></svg>"""

# One repeat of the lattice on a card's back.
PATTERN = """<svg viewBox="0 0 100 100"><g fill="#fff" stroke="#fff" opacity=".15">
<path d="M50 0L100 50L50 100L0 50Z" fill="none" stroke-width="3"/>
<circle cx="49" cy="53" r="14"/><path d="M54 43L59 35Q62 30 67 32" fill="none" stroke-width="5"/>
<circle r="5"/><circle cx="100" r="5"/><circle cy="100" r="5"/><circle cx="100" cy="100" r="5"/>
</g></svg>"""

CRATE = f"""<svg viewBox="0 0 340 170">
<linearGradient id="wood" x2="0" y2="1"><stop stop-color="#d9964a"/>
<stop offset="1" stop-color="#94562a"/></linearGradient>
<rect x="16" y="20" width="308" height="144" rx="12" fill="url(#wood)" {LINE} stroke-width="8"/>
<path d="M20 78H320M20 120H320" stroke="#6e3c1c" stroke-width="4"/>
<g fill="#e8ad62" {LINE} stroke-width="7"><rect x="16" y="20" width="38" height="144" rx="9"/>
<rect x="286" y="20" width="38" height="144" rx="9"/>
<rect x="5" y="5" width="330" height="36" rx="10"/></g>
<path d="M170 56L222 146H118Z" fill="{AMBER}" {LINE} stroke-width="7"/>
<path d="M170 88V114M170 131V131.1" stroke="{OUTLINE}" stroke-width="11" stroke-linecap="round"/>
</svg>"""
