"""A card's coloured frame, with the band that holds its category and timer."""

import math

from pygame import FRect

from game import colours
from game.scenes.cards.showing import Showing
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.text.lettering import LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CORAL, CREAM, OUTLINE, mix
from game.ui.widgets.icons import icon

_BAND, _RIM, _DEPTH, _RADIUS = 104, 12, 10, 38
_PAGE = "#fbf3e0"
LAST_SECONDS = 5


def draw_blank_card(ui: Frame, rect: FRect, colour: str, zoom: float = 1) -> FRect:
    """Returns the page inside the frame."""
    fill, radius = colours.FILL[colour], _RADIUS * zoom
    ui.box(rect, mix(fill, OUTLINE, 0.42), radius, OUTLINE, 5 * zoom)
    face = cut_bottom(inset(rect, 5 * zoom), _DEPTH * zoom)[1]
    ui.box(face, fill, radius - 5 * zoom, mix(fill, "#ffffff", 0.4), 3 * zoom)
    page = cut_top(inset(face, _RIM * zoom), (_BAND - _RIM - 5) * zoom)[1]
    ui.box(page, _PAGE, radius - 16 * zoom, mix(fill, OUTLINE, 0.3), 2 * zoom)
    return page


def draw_band(ui: Frame, card: FRect, showing: Showing, zoom: float) -> None:
    band = inset(cut_top(card, _BAND * zoom)[0], 30 * zoom, 6 * zoom).move(0, 3 * zoom)
    mark, room = cut_left(band, 68 * zoom, 16 * zoom)
    badge = centred(mark.center, mark.w)
    ui.box(badge, _PAGE, badge.w / 2, OUTLINE, 4 * zoom)
    ink = mix(colours.FILL[showing.colour], OUTLINE, 0.15)
    icon(ui, colours.SYMBOL[showing.colour], inset(badge, 15 * zoom), ink)
    if showing.timer:
        dial, room = cut_right(room, 86 * zoom, 20 * zoom)
        _draw_timer(ui, centred(dial.center, dial.w), *showing.timer)
    if showing.corner:
        size = 34 * zoom
        width = min(room.w * 0.5, ui.measure(showing.corner, size, Face.BOLD)[0] + 48 * zoom)
        corner, room = cut_right(room, width, 16 * zoom)
        plate = centred(corner.center, corner.w, 62 * zoom)
        ui.box(plate, mix(colours.FILL[showing.colour], OUTLINE, 0.72), plate.h / 2)
        ui.text(showing.corner, inset(plate, 22 * zoom, 0), size, CREAM, Face.BOLD, "centre")
    draw_lettering(ui, showing.category, room, 48 * zoom, LABEL_LETTERS, "left", max_lines=2)


def _draw_timer(ui: Frame, dial: FRect, left: int, allowed: int) -> None:
    angle = 2 * math.pi * min(left / allowed, 0.999)
    x, y = 50 + 40 * math.sin(angle), 50 - 40 * math.cos(angle)
    colour = CORAL if left <= LAST_SECONDS else AMBER
    ui.box(dial, OUTLINE, dial.w / 2)
    ui.svg(
        f'<svg viewBox="0 0 100 100"><path d="M50 10A40 40 0 {int(angle > math.pi)} 1 {x:.2f} '
        f'{y:.2f}" fill="none" stroke="{colour}" stroke-width="9"/></svg>',
        dial,
    )
    ui.text(str(left), inset(dial, dial.w * 0.14), dial.w * 0.42, CREAM, Face.BOLD, "centre")
