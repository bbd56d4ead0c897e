"""The piece that a person moves onto a wire, a nipper or the tag, and the pile of nippers."""

import math
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import Action, KillZoneSession
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import Cut, Tip
from game.scenes.kill_zone.display_state import DisplayState
from game.scenes.kill_zone.pieces.seating import Seating
from game.scenes.kill_zone.pieces.tags import TAG_HEIGHT, draw_tag
from game.scenes.table.table import Table
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, centred
from game.ui.motion import wave

NIPPER, TAG = "nipper", "tag"
TILE, FAN = 124, 30


class Hand:
    def __init__(self, table: Table[KillZoneSession, Action], display: DisplayState) -> None:
        self._table, self._session, self._drag = table, table.session, table.drag
        self._display = display
        self.cuts_at_a_click = False  # on the wire, with nothing in hand

    @property
    def _piece(self) -> str:
        return TAG if self._session.tipping else NIPPER

    def aim(self, ui: Frame, seating: Seating) -> tuple[int | None, Point | None]:
        """The wire that is pointed at, and where the piece in hand is."""
        wires, lanes, aim = uncut(self._session.cuts), seating.bomb.lanes, None
        if self._drag.lifted or self.cuts_at_a_click:
            focused = (wire for wire in wires if ui.attention.focus == f"wire:{wire}")
            by_key = ui.attention.focus_visible
            aim = next(focused, None) if by_key else self._wire_at(seating, ui.pointer)
        if not self._drag.lifted:
            return aim, None
        x, y = self._drag.position(ui, seating.tray.center, lanes[aim].center if aim else None)
        # A wire draws it in, as a magnet would.
        return aim, ((x + 2 * lanes[aim].centerx) / 3 if aim else x, y)

    def draw(self, ui: Frame, seating: Seating, held: Point | None) -> None:
        piece, tray, wires = self._piece, seating.tray, uncut(self._session.cuts)
        self._drag.offer_putting_down(ui)
        for wire in wires:
            lane = seating.bomb.lanes[wire]
            ui.spot(Hotspot(f"wire:{wire}", lane, partial(self._click_wire, wire, lane)))
            ui.describe(_("Wire {wire}").format(wire=wire))
        reach = centred(tray.center, TILE + FAN * len(wires), tray.h - 16)
        drop = partial(self._drop, seating)
        touch = ui.spot(self._drag.hotspot(piece, reach, drop, f"wire:{wires[0]}", leads=True))
        ui.describe(_("Pick up the tag") if piece == TAG else _("Pick up a nipper"))
        worth = self._display.tag_worth

        def draw_piece(ui: Frame, centre: Point, angle: float, scale: float = 1) -> None:
            if piece == TAG:
                draw_tag(ui, (centre[0], centre[1] - TAG_HEIGHT / 2 - 8), worth, angle)
            else:
                draw_art(ui, "kill_zone/tile-lit", centred(centre, TILE * scale), angle=angle)

        if held:
            draw_art(ui, "kill_zone/shadow", centred((held[0] + 20, held[1] + 30), 190))
            draw_piece(ui, held, 10, 1.22)
            return
        home = tray.center if piece == TAG else _top_of_pile(tray, self._display.wires_left - 1)
        x, y = self._drag.resting(piece, home)
        draw_art(ui, "kill_zone/spotlight", centred(home, 230))
        y -= 10 * touch.hover
        ui.ambient(lambda ui, seconds: draw_piece(ui, (x, y - round(4 * wave(seconds, 1.1))), -4))

    def place(self, wire: int, dropped_at: Point | None) -> None:
        self._display.dropped_at = dropped_at
        self._table.dispatch(Tip(wire) if self._session.tipping else Cut(wire))

    def _wire_at(self, seating: Seating, point: Point) -> int | None:
        lanes = seating.bomb.lanes
        return next((w for w in uncut(self._session.cuts) if lanes[w].collidepoint(point)), None)

    def _click_wire(self, wire: int, lane: FRect) -> None:
        if not (self._drag.lifted or self.cuts_at_a_click):
            self._drag.lift(self._piece)
            return
        self._drag.use()
        pointer = self._table.stage.controls.attention.pointer
        self.place(wire, pointer if math.dist(pointer, lane.center) < lane.h else lane.center)

    def _drop(self, seating: Seating, point: Point) -> bool:
        if wire := self._wire_at(seating, point):
            self.place(wire, point)
        return bool(wire)


def _top_of_pile(tray: FRect, tiles: int) -> Point:
    return tray.centerx + FAN * (tiles - 1) / 2, tray.centery


@cached_drawing
def draw_pile(ui: Frame, tray: FRect, tiles: int, taken: bool) -> None:
    """A tile for each cut that the round can still take. `taken` leaves out the top one."""
    x, y = _top_of_pile(tray, tiles)
    for depth in reversed(range(taken, tiles)):
        tile = centred((x - FAN * depth, y + depth), TILE - 10)
        draw_art(ui, "kill_zone/tile", tile, angle=3 * depth)
