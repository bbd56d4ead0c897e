"""Each team's panel: its name, status, stars, wild cards and shelf."""

import math
from typing import NamedTuple

from pygame import FRect

from game import colours
from game.i18n import format_number
from game.scenes.six_bombs.boards.bombs import draw_bomb
from game.scenes.six_bombs.boards.seating import Place
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Align, Frame, force_ltr
from game.ui.layout import (
    Point,
    centred,
    cut_right,
    grid,
    inset,
)
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, INK, LIGHT, OUTLINE, mix, seat_colour
from game.ui.widgets.icons import icon

RADIUS = 24
TOKEN = 58  # the side of a wild card, or of a bomb on the shelf
LONGEST_TITLE = 11  # a longer name is set in a narrower face


class Kept(NamedTuple):
    """A card that a team has answered, by its colour, and the bomb that it won with it."""

    card: str
    bomb: str = ""


class Status(NamedTuple):
    words: str = ""
    fill: str = ""  # of its plate, if it has one


@cached_drawing
def draw_panel(ui: Frame, place: Place, seat: int, active: bool) -> None:
    colour, light = seat_colour(seat), ui.theme is LIGHT
    if active:
        ui.glow(place.panel, AMBER, RADIUS, 16, strength=255)
    else:
        ui.shadow(place.panel, RADIUS, 12)
    edge = mix(colour, OUTLINE, 0.25) if light else colour
    ui.box(place.panel, mix(ui.theme.panel, colour, 0.13), RADIUS, edge, 4)
    if active:
        ui.box(place.panel.inflate(4, 4), None, RADIUS + 2, AMBER, 7)


@cached_drawing
def draw_name(ui: Frame, place: Place, name: str) -> None:
    align = _align(place)
    if len(name) <= LONGEST_TITLE:
        draw_lettering(ui, name, place.name, 56, CREAM_LETTERS, align)
    else:
        draw_lettering(ui, name, place.name.inflate(0, 8), 40, LABEL_LETTERS, align, max_lines=2)


@cached_drawing
def draw_status(ui: Frame, place: Place, status: Status) -> None:
    room, words = place.status, force_ltr(status.words)
    if not status.fill:
        ui.text(words, inset(room, 6, 0), 29, ui.theme.muted, Face.BOLD, _align(place))
        return
    width = min(room.w, ui.measure(words, 30, Face.BOLD)[0] + 32)
    plate = centred(room.center, width, room.h if width == room.w else min(room.h, 44))
    if place.upright:
        plate.x = room.x
    ui.box(plate, status.fill, 22, OUTLINE, 3)
    ui.text(words, inset(plate, 10, 0), 30, INK, Face.BOLD, "centre")


def _align(place: Place) -> Align:
    return "left" if place.upright else "centre"


def star_places(room: FRect, count: int) -> list[FRect]:
    rows = 2 if room.h > 100 and count > 3 else 1
    across = math.ceil(count / rows)
    side = min(room.w / across, room.h / rows - 4)
    return grid(centred(room.center, side * across, side * rows), across, rows)


@cached_drawing
def draw_stars(ui: Frame, room: FRect, lines: int, target: int) -> None:
    empty = "star-empty-light" if ui.theme is LIGHT else "star-empty"
    for index, place in enumerate(star_places(room, target)):
        draw_art(ui, f"six_bombs/{'star' if index < lines else empty}", place)


def wild_card_centre(room: FRect, index: int, count: int) -> Point:
    pitch = min(TOKEN * 0.85, (room.w - TOKEN) / max(1, count - 1))
    return room.x + TOKEN / 2 + index * pitch, room.centery - 3


@cached_drawing
def draw_wild_cards(ui: Frame, room: FRect, colours: tuple[str, ...]) -> None:
    for index, colour in enumerate(colours):
        draw_bomb(ui, colour, centred(wild_card_centre(room, index, len(colours)), TOKEN))


def shelf_centre(room: FRect, index: int, count: int) -> Point:
    """The newest card is next to the score."""
    left, right = room.x + TOKEN * 0.4, room.right - TOKEN * 1.6
    pitch = min(TOKEN * 0.75, (right - left) / max(1, count - 1))
    return right - (count - 1 - index) * pitch, room.centery - 3


@cached_drawing
def draw_shelf(ui: Frame, room: FRect, kept: tuple[Kept, ...], right_answers: int) -> None:
    score = cut_right(room, TOKEN * 1.1)[0]
    number, mark = cut_right(score, score.w - 24)
    icon(ui, "tick", centred(mark.center, 26), ui.theme.good)
    ui.text(format_number(right_answers), number, 36, None, Face.BOLD, "centre", max_lines=1)
    for index, (card, bomb) in enumerate(kept):
        x, y = shelf_centre(room, index, len(kept))
        draw_small_card(ui, (x, y), card)
        if bomb:
            draw_bomb(ui, bomb, centred((x + 6, y + 10), TOKEN * 0.76), "out")
    plank = FRect(room.x + 2, room.centery + 23, score.x - room.x - 4, 7)
    ui.box(plank, "#d9964a", 3, OUTLINE, 1.5)


def draw_small_card(
    ui: Frame, centre: Point, colour: str, scale: float = 1, angle: float = 0
) -> None:
    """As it stands on a shelf."""

    def draw(inner: Frame) -> None:
        inner.box(inner.rect, CREAM, 20, OUTLINE, 6)
        inner.box(inset(inner.rect, 15), colours.FILL[colour], 10)
        icon(inner, colours.SYMBOL[colour], centred(inner.rect.center, 62), colours.INK[colour])

    card = ui.sprite(("small card", colour), FRect(0, 0, 120, 168), draw)
    draw_surface(ui, card, centre, 0.31 * scale, angle)
