"""Where everything stands on the Kill Zone table."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, row_of

SEAT_HEIGHT = 142
ACTION_HEIGHT = 104
# By the number of players: how many sit on each side. The rest sit along the bottom.
ON_EACH_SIDE = {2: 1, 3: 1, 4: 2, 5: 2, 6: 2, 7: 3, 8: 3}


@dataclass(frozen=True)
class Seating:
    seats: list[FRect]  # clockwise
    bomb: FRect
    actions: FRect  # the nippers, or the buttons
    ladder: FRect


@lru_cache(maxsize=1)
def arrange(area: tuple[float, ...], players: int) -> Seating:
    """The result is shared between frames: do not change it."""
    ladder, floor = cut_right(inset(FRect(area), 24, 18), 204, 24)
    wide = floor.w > 1.55 * floor.h
    seats, middle = _around(floor, players) if wide else _above_and_below(floor, players)
    actions, room = cut_bottom(middle, ACTION_HEIGHT, 10)
    bomb = centred(room.center, min(room.w, room.h * 2.1), min(room.h, room.w * 0.82))
    actions = FRect(bomb.x, bomb.bottom + 10, bomb.w, actions.h)
    return Seating(seats, bomb, actions, ladder)


def _around(floor: FRect, players: int) -> tuple[list[FRect], FRect]:
    side = ON_EACH_SIDE[players]
    width = min(380, floor.w * 0.215)
    left, rest = cut_left(floor, width, 14)
    right, middle = cut_right(rest, width, 14)
    below = []
    if count := players - 2 * side:
        strip, middle = cut_bottom(middle, SEAT_HEIGHT, 22)
        below = row_of(strip.center, count, width, SEAT_HEIGHT, 60)
    heights = [middle.y + middle.h * (row + 0.5) / side for row in range(side)]
    lefts, rights = (
        [centred((column.centerx, y), width, SEAT_HEIGHT) for y in heights]
        for column in (left, right)
    )
    return [lefts[0], *rights, *below[::-1], *lefts[:0:-1]], middle


def _above_and_below(floor: FRect, players: int) -> tuple[list[FRect], FRect]:
    top, rest = cut_top(floor.move(0, 10), SEAT_HEIGHT, 14)
    bottom, middle = cut_bottom(rest, SEAT_HEIGHT, 20)
    across = (players + 1) // 2
    width = min(380, (floor.w + 14) / across - 14)
    gap = min(120, (floor.w - across * width) / max(1, across - 1))
    above = row_of(top.center, across, width, SEAT_HEIGHT, gap)
    below = row_of(bottom.center, players - across, width, SEAT_HEIGHT, gap)
    return [*above, *below[::-1]], middle
