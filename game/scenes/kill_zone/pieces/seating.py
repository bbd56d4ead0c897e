"""Where everything stands on the table: the seats, the bomb, the tray and the ladder."""

from dataclasses import dataclass
from functools import lru_cache

from pygame import FRect

from game.scenes.kill_zone.pieces.bomb import Bomb
from game.scenes.kill_zone.pieces.seats import LINE_HEIGHT, PLATE_HEIGHT, Place, Side, speech_rect
from game.ui.layout import (
    centred,
    cut_bottom,
    cut_left,
    cut_right,
    inset,
    rows,
)
from game.ui.motion import clamp

LADDER_WIDTH = 160
TRAY_HEIGHT = 168
LARGEST_FIGURE = 330
TUCK = 26  # how far the dynamite may reach under the seats' columns
# By the number of players: how many sit on the left, on the right, and along the bottom.
SIDES = {
    2: (1, 1, 0), 3: (1, 2, 0), 4: (2, 2, 0), 5: (2, 3, 0), 6: (3, 3, 0), 7: (3, 3, 1), 8: (3, 3, 2)
}  # fmt: skip


@dataclass(frozen=True)
class Seating:
    places: list[Place]  # clockwise
    bomb: Bomb
    tray: FRect  # the nippers, the tag, or the next button
    aside: FRect  # a second, smaller button
    ladder: FRect

    def speech(self, seat: int) -> tuple[FRect, Side | None]:
        """Where the seat's bubble hides no name, face, wire or piece: else on the bomb's lid."""
        place, bomb = self.places[seat], self.bomb
        others = [other for other in self.places if other is not place]
        kept_clear = [bomb.bay, self.tray, *(other.plate for other in others)]
        kept_clear += [centred(other.head, other.figure.w / 2) for other in others]
        side: Side = "below" if place.figure.y < self.ladder.y + 240 else "above"
        if (rect := speech_rect(place, side)).collidelist(kept_clear) < 0:
            return rect, side
        return centred((bomb.rect.centerx, bomb.bay.y - 58), min(bomb.bay.w, 620), 104), None


def plate_width(area: FRect) -> float:
    return clamp(area.w * 0.165, 256, 330)


@lru_cache(maxsize=1)
def arrange(area: tuple[float, ...], players: int, extra_lines: int = 0) -> Seating:
    """`extra_lines`: on a name plate. The result is shared between frames: do not change it."""
    ladder, floor = cut_right(inset(FRect(area), 20, 14), LADDER_WIDTH, 20)
    on_left, on_right, below = SIDES[players]
    width, plate_height = plate_width(FRect(area)), PLATE_HEIGHT + extra_lines * LINE_HEIGHT
    left, rest = cut_left(floor, width)
    right, middle = cut_right(rest, width)
    # The plate hides the foot of the figure, and more of it where room is short.
    hidden = 0.1 + 0.04 * extra_lines if on_right == 3 else 0.04
    side = min(LARGEST_FIGURE, width * 1.08, (floor.h / on_right - plate_height - 6) / (1 - hidden))
    height = side * (1 - hidden) + plate_height

    def seat(x: float, top: float) -> Place:
        plate = FRect(x - width / 2, top + height - plate_height, width, plate_height)
        return Place(FRect(x - side / 2, top, side, side), plate)

    def column(rect: FRect, count: int) -> list[Place]:
        if count == 1:
            return [seat(rect.centerx, rect.centery - height * 0.62)]
        step = (rect.h - height - 8) / (count - 1)
        return [seat(rect.centerx, rect.y + 4 + row * step) for row in range(count)]

    bottom: list[Place] = []
    if below:
        strip, middle = cut_bottom(middle, height + 4)
        middles = strip.right - width / 2 - 18, strip.x + width / 2 + 18
        bottom = [seat(x, strip.y) for x in middles]
        between = inset(strip, width + 30, 0)
    if below and between.w >= 340:
        tray, aside = rows(inset(between, 0, 20), 2)
        tray = centred(tray.center, tray.w, TRAY_HEIGHT)
        aside = centred(aside.center, 250, 60)
    else:
        tray, middle = cut_bottom(middle, 124 if below else TRAY_HEIGHT)
    bomb = Bomb(centred(middle.center, min(middle.w + 2 * TUCK, 1060), middle.h))
    if not below or between.w < 340:
        tray.y = min(tray.y, bomb.rect.bottom + 16)
        side_width = min(230, (tray.w - 380) / 2)
        aside = centred((tray.centerx + 184 + side_width / 2, tray.centery), side_width, 68)
    lefts, rights = column(left, on_left), column(right, on_right)
    places = [lefts[0], *rights, *bottom[:below], *lefts[:0:-1]]
    return Seating(places, bomb, tray, aside, ladder)
