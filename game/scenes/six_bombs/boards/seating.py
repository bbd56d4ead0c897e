"""Where everything stands on the stage: each team's board and panel, and the piles."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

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

GAP, PADDING = 10, 9
LOWEST_HEADER, HIGHEST_HEADER = 104, 150
STRIP, FOOTER = 58, 76
NARROWEST_COLUMN, WIDEST_COLUMN = 204, 320
DOCK_HEIGHTS = (156, 106)
FOOTLIGHTS = 28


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
