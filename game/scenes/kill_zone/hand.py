"""The piece that a person moves, a nipper or the tag: dragged, or clicked and then put down."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.scenes.kill_zone.pieces.bomb import Bomb
from game.scenes.kill_zone.pieces.tags import TAG_HEIGHT, draw_tag
from game.scenes.table.drag import Drag
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, centred
from game.ui.motion import wave
from game.ui.stage import Stage

NIPPER, TAG = "nipper", "tag"
TILE, FAN = 124, 30


class Hand:
    def __init__(self, stage: Stage, drag: Drag, on_place: Callable[[int, Point], None]) -> None:
        self._stage, self._drag, self._on_place = stage, drag, on_place
        self.cuts_at_a_click = False  # on the wire, with nothing in hand

    def aimed_at(self, ui: Frame, bomb: Bomb, uncut: Sequence[int]) -> int | None:
        if not (self._drag.lifted or self.cuts_at_a_click):
            return None
        if ui.attention.focus_visible:
            return next((wire for wire in uncut if ui.attention.focus == f"wire:{wire}"), None)
        wire = bomb.wire_at(ui.pointer)
        return wire if wire in uncut else None

    def position(self, ui: Frame, tray: FRect, bomb: Bomb, aim: int | None) -> Point | None:
        """Of the piece in the hand. A wire draws it in, as a magnet would."""
        if not self._drag.lifted:
            return None
        x, y = self._drag.position(ui, tray.center, bomb.lanes[aim].center if aim else None)
        return (x + 2 * bomb.lanes[aim].centerx) / 3 if aim else x, y

    def offer(self, ui: Frame, piece: str, tray: FRect, bomb: Bomb, uncut: Sequence[int]) -> bool:
        """Returns whether the piece is pointed at."""
        self._drag.offer_putting_down(ui)
        for wire in uncut:
            lane = bomb.lanes[wire]
            ui.spot(Hotspot(f"wire:{wire}", lane, partial(self._click_wire, piece, wire, lane)))
            ui.describe(_("Wire {wire}").format(wire=wire))
        reach = centred(tray.center, TILE + FAN * len(uncut), tray.h - 16)
        drop = partial(self._drop, bomb, uncut)
        touch = ui.spot(self._drag.hotspot(piece, reach, drop, f"wire:{uncut[0]}", leads=True))
        ui.describe(_("Pick up the tag") if piece == TAG else _("Pick up a nipper"))
        return touch.hover

    def draw(
        self, ui: Frame, piece: str, home: Point, held: Point | None, hover: bool, worth: int
    ) -> None:
        def draw_piece(ui: Frame, centre: Point, angle: float, scale: float = 1) -> None:
            if piece == TAG:
                draw_tag(ui, (centre[0], centre[1] - TAG_HEIGHT / 2 - 8), worth, angle)
            else:
                draw_art(ui, "kill_zone/tile-lit", centred(centre, TILE * scale), angle=angle)

        if held:
            draw_art(ui, "kill_zone/shadow", centred((held[0] + 20, held[1] + 30), 190))
            draw_piece(ui, held, 10, 1.22)
            return
        x, y = self._drag.resting(piece, home)
        draw_art(ui, "kill_zone/spotlight", centred(home, 230))
        y -= 10 * hover
        ui.ambient(lambda ui, seconds: draw_piece(ui, (x, y - round(4 * wave(seconds, 1.1))), -4))

    def _click_wire(self, piece: str, wire: int, lane: FRect) -> None:
        if not (self._drag.lifted or self.cuts_at_a_click):
            self._drag.lift(piece)
            return
        self._drag.use()
        pointer = self._stage.controls.attention.pointer
        self._on_place(wire, pointer if math.dist(pointer, lane.center) < lane.h else lane.center)

    def _drop(self, bomb: Bomb, uncut: Sequence[int], point: Point) -> bool:
        wire = bomb.wire_at(point)
        if wire is None or wire not in uncut:
            return False
        self._on_place(wire, point)
        return True


def top_of_pile(tray: FRect, tiles: int) -> Point:
    return tray.centerx + FAN * (tiles - 1) / 2, tray.centery


@cached_drawing
def draw_pile(ui: Frame, tray: FRect, tiles: int, taken: bool) -> None:
    """A tile for each cut that the round can still take. `taken` leaves out the top one."""
    x, y = top_of_pile(tray, tiles)
    for depth in reversed(range(taken, tiles)):
        draw_art(
            ui, "kill_zone/tile", centred((x - FAN * depth, y + depth), TILE - 10), angle=3 * depth
        )
