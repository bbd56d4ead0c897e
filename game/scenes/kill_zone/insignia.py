"""Draws an insignia's description, such as "3 chevrons, star, 3 rockers", as SVG."""

import math
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from game.rules.kill_zone.ranks import MAX_MARKS, Mark, read_insignia

RADIUS = 38.0
LARGEST_SCALE = 1.1
ENGRAVING = "#26301f"
# The face, the lit side and the shaded side.
TONES = {
    "gold": ("#ffbe33", "#ffe08a", "#d18f14"),
    "silver": ("#d9e0e8", "#ffffff", "#9fadbd"),
    "bronze": ("#dc9256", "#f3bb8a", "#a9642f"),
}


@dataclass(frozen=True, slots=True)
class _Art:
    """SVG elements, with points whose convex hull holds them."""

    svg: str
    hull: tuple[tuple[float, float], ...]

    @property
    def top(self) -> float:
        return min(y for _, y in self.hull)

    @property
    def bottom(self) -> float:
        return max(y for _, y in self.hull)

    @property
    def half_width(self) -> float:
        return max(abs(x) for x, _ in self.hull)

    def placed(self, x: float = 0, y: float = 0, scale: float = 1) -> "_Art":
        return _Art(
            f'<g transform="translate({x:.2f} {y:.2f}) scale({scale:.4f})">{self.svg}</g>',
            tuple((x + px * scale, y + py * scale) for px, py in self.hull),
        )

    def within(self, radius: float) -> "_Art":
        """Centred on the origin, and as large as fits in the circle, up to LARGEST_SCALE."""
        reach, middle = min(
            (max(math.hypot(x, y - middle) for x, y in self.hull), middle)
            for middle in ((self.top + self.bottom) / 2 + shift for shift in range(-6, 7))
        )
        scale = min(LARGEST_SCALE, radius / reach)
        return self.placed(y=-middle * scale, scale=scale)


@lru_cache(maxsize=128)
def insignia_svg(insignia: str) -> str:
    """Art within 40 of the centre of a 100×100 box. Unknown words are passed over."""
    marks = read_insignia(insignia)[0][:MAX_MARKS] or [Mark("ring")]
    sleeve = len(marks) > 1 and (marks[0].shape, marks[-1].shape) == ("chevron", "rocker")
    art = (_sleeve(marks) if sleeve else _stack(marks)).within(RADIUS).placed(50, 50)
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" width="100" height="100">'
        f"{art.svg}</svg>"
    )


def _together(parts: list[_Art]) -> _Art:
    return _Art("".join(p.svg for p in parts), tuple(point for p in parts for point in p.hull))


def _stack(marks: list[Mark]) -> _Art:
    rows = [_row(marks[0])]
    for above, mark in pairwise(marks):
        row = _row(mark)
        gap = -3 if above.shape == "curl" else 4
        rows.append(row.placed(y=rows[-1].bottom + gap - row.top))
    return _together(rows)


def _sleeve(marks: list[Mark]) -> _Art:
    """Chevrons and rockers that meet at the sides, around whatever lies between them."""
    chevrons, *between, rockers = marks
    gap = 9 if between else 0
    parts = [_row(chevrons), _row(rockers).placed(y=gap)]
    if between:
        radius = 19 if between[0].count > 1 else 14
        parts.append(_stack(between).within(radius).placed(y=gap / 2 + 1))
    return _together(parts)


def _row(mark: Mark) -> _Art:
    one = _shape(mark)
    places = range(mark.count)
    if mark.shape in ("chevron", "rocker", "stripe"):
        step = {"chevron": -11.5, "rocker": 11.0}.get(mark.shape, one.bottom - one.top + 4)
        art = _together([one.placed(y=step * n) for n in places])
    elif mark.count <= 2 or mark.shape == "bar":
        step = 2 * one.half_width + (7 if mark.shape == "bar" else 1)
        art = _together([one.placed(x=step * (n - (mark.count - 1) / 2)) for n in places])
    else:
        spread = one.half_width * 1.02 / math.sin(math.pi / mark.count)
        art = _together([one.placed(*_polar(spread, 360 * n / mark.count)) for n in places])
    if mark.frame == "shield":
        shield = _shape(Mark("shield", metal=mark.metal))
        engraved = art.within(21).placed(y=-2).svg
        for tone in TONES[mark.metal]:
            engraved = engraved.replace(tone, ENGRAVING)
        return _Art(shield.svg + engraved, shield.hull)
    if mark.frame == "wreath":
        return _together([_wreath(TONES["gold"][0]), art.within(21).placed(y=-2)])
    return art


def _polar(radius: float, degrees: float) -> tuple[float, float]:
    """Clockwise from straight up."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def _circle_hull(radius: float) -> tuple[tuple[float, float], ...]:
    return tuple(_polar(radius, degrees) for degrees in range(0, 360, 15))


def _both_sides(*points: tuple[float, float]) -> tuple[tuple[float, float], ...]:
    return (*points, *((-x, y) for x, y in points))


def _fill(path: str, colour: str) -> str:
    return f'<path d="{path}" fill="{colour}"/>'


def _line(path: str, colour: str, width: float) -> str:
    return (
        f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" '
        'stroke-linecap="round" stroke-linejoin="round"/>'
    )


def _disc(x: float, y: float, radius: float, colour: str) -> str:
    return f'<circle cx="{x}" cy="{y}" r="{radius}" fill="{colour}"/>'


def _hoop(y: float, radius: float, colour: str, width: float) -> str:
    return f'<circle cy="{y}" r="{radius}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _mirrored(svg: str) -> str:
    return f'<g transform="scale(-1 1)">{svg}</g>'


def _facet(path: str, colour: str) -> str:
    """With a hairline, so that no seam shows between two."""
    return _line(path, colour, 0.6) + _fill(path, colour)


def _halves(right_half: str, left: str, right: str) -> str:
    """A symmetrical shape that is lit from the left."""
    return _facet(right_half, right) + _mirrored(_facet(right_half, left))


def _star(light: str, shade: str) -> _Art:
    facets = []
    for degrees in range(0, 360, 72):
        for side, colour in ((-36, light), (36, shade)):
            (x, y), (inner_x, inner_y) = _polar(27, degrees), _polar(11.5, degrees + side)
            facets.append(_facet(f"M0 0L{x:.2f} {y:.2f}L{inner_x:.2f} {inner_y:.2f}Z", colour))
    return _Art("".join(facets), tuple(_polar(27.5, degrees) for degrees in range(0, 360, 72)))


def _wreath(colour: str) -> _Art:
    leaves = "".join(
        f'<g transform="rotate({degrees}) translate(0 -28) rotate({tilt})">'
        f"{_fill('M0 0Q-6 -5 -13 0Q-6 5 0 0Z', colour)}</g>"
        for degrees in range(62, 175, 22)
        for tilt in (22, -34)
    )
    branch = leaves + _line("M24.7 -13.1A28 28 0 0 1 -5 28.5", colour, 2)
    return _Art(branch + _mirrored(branch), _circle_hull(36)[3:-2])


def _shape(mark: Mark) -> _Art:
    """One of a mark's shapes. Chevrons rise from y = 0 and rockers hang from it."""
    face, light, shade = TONES[mark.metal]
    match mark.shape:
        case "chevron":
            svg = _line("M-27 0L0 -19L27 0", face, 6.6)
            svg += _line("M-27 -1.4L0 -20.6L27 -1.4", light, 1.4)
            return _Art(svg, _both_sides((0, -22.5), (30, -2), (29.5, 2.5)))
        case "rocker":
            svg = _line("M-27 3Q0 33 27 3", face, 6.4)
            return _Art(svg, _both_sides((30, 1), (29.5, 5.5), (14, 18), (0, 21.5)))
        case "stripe":
            height = {"thin": 3.5, "broad": 17}.get(mark.weight, 7.5)
            svg = _fill(f"M-28 0H28V{height}H-28Z", face) + _fill("M-28 0H28V1.5H-28Z", light)
            return _Art(svg, _both_sides((28, 0), (28, height)))
        case "bar":
            svg = _fill("M-10 -26H10V26H-10Z", shade)
            svg += _fill("M-10 -26H10L6 -22L-6 22L-10 26Z", light)
            return _Art(svg + _fill("M-6 -22H6V22H-6Z", face), _both_sides((10, -26), (10, 26)))
        case "curl":
            return _Art(_hoop(0, 10, face, 6.5), _circle_hull(13.5))
        case "ring":
            return _Art(_hoop(0, 14, face, 4.5) + _disc(0, 0, 6, light), _circle_hull(16.5))
        case "diamond":
            svg = _halves("M0 -27L19 0L0 27Z", light, face)
            return _Art(svg, _both_sides((0, -27.5), (19.5, 0), (0, 27.5)))
        case "star":
            return _star(light, face if mark.metal == "gold" else shade)
        case "leaf":
            half = (
                "M0 -32Q10 -25 8 -15Q14 -23 23 -22Q25 -11 17 -5Q25 -8 31 -2Q27 8 17 10"
                "Q23 13 23 21Q11 24 2 18L2.5 31H0Z"
            )
            veins = _line("M0 17V-22M0 5L17 -16M0 11L22 0M0 14L15 17", shade, 1.7)
            return _Art(_halves(half, light, face) + veins + _mirrored(veins), _circle_hull(32.5))
        case "eagle":
            half = (
                "M0 -11L6 -9Q12 -10 15 -18Q26 -18 37 -23Q37 -15 30 -12L36 -12Q34 -5 26 -4L31 -3"
                "Q28 3 20 2L24 5Q17 9 9 5L8 10L16 17L22 16L20 21L13 21L5 15L9 26L4 25L0 29Z"
            )
            head = _fill("M-6 -8L-4 -17L-12 -16Q-12 -22 -6 -23Q4 -28 5 -18L6 -8Z", light)
            breast = _fill("M-5.5 -6H5.5V3Q5 8 0 11Q-5 8 -5.5 3Z", shade)
            svg = _halves(half, light, face) + head + breast + _disc(-2.5, -21, 1.2, ENGRAVING)
            return _Art(svg, _both_sides((0, -26), (37.5, -23.5), (36.5, -12), (22, 21), (0, 30)))
        case "shield":
            svg = _halves("M0 -26Q14 -26 24 -18V7L0 29Z", light, face)
            return _Art(svg, _both_sides((8, -26.5), (24.5, -18.5), (24.5, 7), (0, 29.5)))
        case "anchor":
            arm = _line("M0 -17V25M0 -10H11M0 26Q15 25 19 11", face, 5)
            arm += _fill("M22 2L24 17L12 12Z", face)
            svg = arm + _mirrored(arm) + _hoop(-23, 5.5, face, 3.6)
            return _Art(svg, _both_sides((4, -30.5), (22, 2), (24, 17), (14, 26), (0, 29)))
        case "crown":
            svg = _halves("M0 -15L9 1L22 -9L17 12H0Z", light, face) + _line("M-16 17H16", face, 5)
            pearls = "".join(_disc(x, y, 3.4, light) for x, y in ((-22, -10), (0, -16), (22, -10)))
            return _Art(svg + pearls, _both_sides((0, -19.5), (25.5, -12), (18.5, 19.5)))
    return _wreath(face)
