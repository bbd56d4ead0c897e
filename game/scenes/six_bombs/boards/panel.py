"""Each team's panel: where its board stands, and its name, stars, wild cards and shelf."""

import math
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from pygame import FRect

from game import colours
from game.i18n import format_number
from game.scenes.six_bombs.boards.stage import draw_bomb
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Align, Frame, force_ltr
from game.ui.layout import (
    Point,
    centred,
    columns,
    cut_bottom,
    cut_left,
    cut_right,
    cut_top,
    grid,
    inset,
)
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, INK, LIGHT, OUTLINE, mix, seat_colour
from game.ui.widgets.icons import icon

GAP, PADDING = 10, 9
LOWEST_HEADER, HIGHEST_HEADER = 104, 150
STRIP, FOOTER = 58, 76
NARROWEST_COLUMN, WIDEST_COLUMN = 204, 320
DOCK_HEIGHTS = (156, 106)
FOOTLIGHTS = 28
RADIUS = 24
TOKEN = 58  # the side of a wild card, or of a bomb on the shelf
LONGEST_TITLE = 11  # a longer name is set in a narrower face


@dataclass(frozen=True, eq=False)
class Place:
    """One team's part of the stage."""

    panel: FRect
    board: FRect
    mascot: FRect
    name: FRect
    status: FRect
    stars: FRect
    wild_cards: FRect
    shelf: FRect
    action: FRect
    tag: Point  # where "BOMB!" stays
    banner: FRect  # where a shout hides no line
    upright: bool  # the name is above the board, not beside it


@dataclass(frozen=True, eq=False)
class Seating:
    places: list[Place]
    dock: FRect  # the piles
    middle: Point  # where the called number hides no tile


@lru_cache(maxsize=1)
def arrange(area: tuple[float, ...], players: int) -> Seating:
    """In whichever way makes the boards largest. Frames share the result: do not change it."""
    stage = cut_bottom(inset(FRect(area), 12, 0), FOOTLIGHTS)[1]
    candidates = []
    for height in DOCK_HEIGHTS:
        dock, floor = cut_bottom(stage, height, 16)
        in_row = columns(floor, players, GAP)
        upright = [_upright(cell) for cell in in_row]
        candidates.append(Seating(upright, dock, (floor.centerx, upright[0].board.y - 118)))
        cells = in_row
        if players > 2:
            first, second, fourth, third = grid(floor, 2, 2, GAP)
            cells = [first, second, third, fourth][:players]  # clockwise
        sideways = [_sideways(cell, cell.centerx < floor.centerx) for cell in cells]
        candidates.append(Seating(sideways, dock, floor.center))
    return max(candidates, key=lambda seating: round(seating.places[0].board.w))


def _upright(cell: FRect) -> Place:
    side = min(cell.w - 2 * PADDING, cell.h - LOWEST_HEADER - STRIP - PADDING)
    spare = cell.h - side - STRIP - PADDING
    footer_height = FOOTER * (spare - FOOTER >= LOWEST_HEADER)
    header_height = min(HIGHEST_HEADER, spare - footer_height)
    height = header_height + STRIP + side + footer_height + PADDING
    header, panel = cut_top(centred(cell.center, side + 2 * PADDING, height), header_height)
    strip, rest = cut_top(inset(panel, PADDING, 0), STRIP)
    board, footer = cut_top(rest, side)
    disc = min(header.h + 4, header.w * 0.31)
    mascot = FRect(header.x + 4, header.bottom + 8 - disc, disc, disc)
    words = FRect(mascot.right + 8, header.bottom - 104, header.right - mascot.right - 12, 100)
    name, status = cut_top(words, 60)
    stars = inset(strip, 8, 0).move(0, 4)
    if footer_height:
        winnings = inset(footer, 6, 8).move(0, -2)
    else:
        stars, winnings = cut_left(stars, stars.w * 0.46, 8)
    wild_cards, shelf = cut_left(winnings, winnings.w * 0.4)
    action = centred(winnings.center, winnings.w, max(60, winnings.h + 4))
    tag = header.right - 104, name.y - 14 if header.h > 130 else name.centery
    banner = centred((words.x + min(176, words.w / 2), words.centery - 20), 380, 180)
    return Place(
        panel, board, mascot, name, status, stars, wild_cards, shelf, action, tag, banner, True
    )


def _sideways(cell: FRect, on_the_left: bool) -> Place:
    """The team's column is on the side that faces the middle of the stage."""
    side = min(cell.h - 2 * PADDING, cell.w - NARROWEST_COLUMN - 2 * PADDING)
    width = min(cell.w, side + WIDEST_COLUMN + 2 * PADDING)
    panel = centred(cell.center, width, side + 2 * PADDING)
    board, column = (cut_left if on_the_left else cut_right)(inset(panel, PADDING), side, 8)
    tall = column.h > 560
    top, rest = cut_top(column, min(column.w, column.h * 0.34))
    name, rest = cut_top(rest, 84 if tall else 58)
    status, rest = cut_top(rest, 60 if tall else 40, 16 if tall else 2)
    stars, rest = cut_top(rest, 128 if tall else 54)
    winnings = cut_bottom(rest, 150 if tall else 66)[0]
    if tall:
        wild_cards, shelf = cut_top(winnings, 70, 10)
    else:
        wild_cards, shelf = cut_left(winnings, winnings.w * 0.4)
    mascot, action = centred(top.center, top.h - 8), cut_bottom(winnings, 70 if tall else 66)[0]
    tag = status.centerx, status.centery + 8
    banner = centred(name.midbottom, 340, 160)
    return Place(
        panel, board, mascot, name, status, stars, wild_cards, shelf, action, tag, banner, False
    )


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
