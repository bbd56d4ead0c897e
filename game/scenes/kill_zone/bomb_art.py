"""The bomb's case and wires as SVG, for any width and height."""

from functools import cache, lru_cache

from game.scenes.pieces import WIRE_COLOURS
from game.ui.theme import AMBER, mix

STICK = 44  # how far the dynamite shows on each side of the case
RIM = 26
SCREW = 19
Box = tuple[int, int, int, int]


@lru_cache(maxsize=4)
def case_svg(width: int, height: int, display: Box, bay: Box) -> str:
    stick = (height - 120) / 4
    sticks = "".join(
        f'<rect x="0" y="{60 + n * stick}" width="{width}" height="{stick}" rx="26" '
        'fill="url(#stick)"/>'
        for n in range(4)
    )
    x, y, w, h = display
    side = x - STICK - RIM - 22
    stripes = _stripes(STICK + RIM, y + 8, side, h - 16) + _stripes(x + w + 22, y + 8, side, h - 16)
    return (
        f'<svg viewBox="0 0 {width} {height}">'
        '<linearGradient id="stick" x1="0%" y1="0%" x2="0%" y2="100%">'
        '<stop offset="0" stop-color="#8f2420"/><stop offset="0.3" stop-color="#e2554a"/>'
        '<stop offset="1" stop-color="#6d1714"/></linearGradient>'
        '<linearGradient id="case" x1="0%" y1="0%" x2="0%" y2="100%">'
        '<stop offset="0" stop-color="#6f7e57"/><stop offset="1" stop-color="#3d4831"/>'
        f'</linearGradient>{sticks}<rect x="{STICK}" y="2" width="{width - 2 * STICK}" '
        f'height="{height - 4}" rx="34" fill="url(#case)" stroke="#8d9c6e" stroke-width="3"/>'
        f'{stripes}<rect x="{x}" y="{y}" width="{w}" height="{h}" rx="14" fill="#160b0b" '
        'stroke="#2a3123" stroke-width="5"/>'
        f'<rect x="{bay[0]}" y="{bay[1]}" width="{bay[2]}" height="{bay[3]}" rx="22" '
        'fill="#12181c" stroke="#2a3123" stroke-width="4"/></svg>'
    )


def _stripes(x: float, y: float, width: float, height: float) -> str:
    # The SVG reader has no clips, so each stripe is held inside the plate corner by corner.
    def stripe(start: float) -> str:
        def edge(foot: float) -> list[tuple[float, float]]:
            ends = (min(max(at, 0), width) for at in (foot, foot + height))
            return [(at, min(max(height - (at - foot), 0), height)) for at in ends]

        left, right = edge(start), edge(start + 28)
        corners = [*left, (left[1][0], right[1][1]), right[1], right[0], (left[0][0], right[0][1])]
        points = " ".join(f"{x + across:.0f},{y + down:.0f}" for across, down in corners)
        return f'<polygon points="{points}" fill="{AMBER}"/>'

    plate = (
        f'<rect x="{x - 3}" y="{y - 3}" width="{width + 6}" height="{height + 6}" rx="6" '
        'fill="#17191a"/>'
    )
    return plate + "".join(map(stripe, range(-int(height), int(width), 56)))


@lru_cache(maxsize=96)
def wire_svg(wire: int, width: int, height: int, gap: int = 0, glow: str = "") -> str:
    """`gap`: how far the ends of a cut wire have parted."""
    colour, x = WIRE_COLOURS[wire - 1], width / 2
    top, bottom, middle = SCREW + 14, height - SCREW - 14, height / 2
    bend = width * (0.42 if wire % 2 else -0.42)
    thick = min(20.0, width * 0.22)
    copper = ""
    if gap:
        ends = ((top, middle - gap, 1), (bottom, middle + gap, -1))
        path = "".join(
            f"M{x} {start}Q{x + way * bend * 0.55} {(start + end) / 2} {x - way * bend * 0.2} {end}"
            for start, end, way in ends
        )
        copper = "".join(
            _stroke(f"M{x - way * bend * 0.2} {end}l{-way * bend * 0.16} {way * 19}", "#e0955a", 7)
            for _, end, way in ends
        )
    else:
        path = f"M{x} {top}C{x + bend} {middle - 50} {x - bend} {middle + 50} {x} {bottom}"
    halo = "".join(_stroke(path, glow, thick + more, 0.2) for more in (38, 28, 18, 9) if glow)
    screws = "".join(
        f'<circle cx="{x}" cy="{y}" r="{SCREW}" fill="url(#brass)"/>'
        + _stroke(f"M{x - 9} {y - 5}l18 10", "#6b4c12", 4)
        for y in (top, bottom)
    )
    return (
        f'<svg viewBox="0 0 {width} {height}"><radialGradient id="brass" cx="35%" cy="30%" r="80%">'
        '<stop offset="0" stop-color="#f6e09a"/><stop offset="1" stop-color="#a87f2c"/>'
        f'</radialGradient><g transform="translate(5 5)">{_stroke(path, "#000000", thick, 0.5)}</g>'
        f"{halo}{copper}{_stroke(path, mix(colour, '#000000', 0.25), thick)}"
        f'<g transform="translate(-1.5 0)">{_stroke(path, colour, thick * 0.72)}</g>'
        f'<g transform="translate(-4 0)">{_stroke(path, "#ffffff", thick * 0.2, 0.45)}</g>'
        f"{screws}</svg>"
    )


@cache
def fireball_svg() -> str:
    return (
        '<svg viewBox="0 0 100 100"><radialGradient id="fire" cx="50%" cy="50%" r="50%">'
        '<stop offset="0" stop-color="#fff6d0"/><stop offset="0.4" stop-color="#ffb627"/>'
        '<stop offset="0.7" stop-color="#e8502a" stop-opacity="0.85"/>'
        '<stop offset="1" stop-color="#b3261e" stop-opacity="0"/></radialGradient>'
        '<circle cx="50" cy="50" r="50" fill="url(#fire)"/></svg>'
    )


def _stroke(path: str, colour: str, width: float, opacity: float = 1) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        f'stroke-linecap="round" opacity="{opacity}"/>'
    )
