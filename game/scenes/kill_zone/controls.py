"""What a person does at the table: arming the bomb, and moving a nipper or the tag."""

import math
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import Action, KillZoneSession, Peek
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import WIRES, Arm, Cut, Tip
from game.rules.kill_zone.view import view
from game.scenes.kill_zone.choreography import DisplayState
from game.scenes.kill_zone.pieces.bomb import TAG_HEIGHT, draw_tag
from game.scenes.kill_zone.pieces.seats import Seating
from game.scenes.table.props import Curtain
from game.scenes.table.table import Table
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, centred, columns
from game.ui.motion import wave
from game.ui.widgets.button import button

NIPPER, TAG = "nipper", "tag"
TILE, FAN = 124, 30


class Arming(Curtain):
    """The spy's time alone with the bomb: arming it, or peeking at it again."""

    def __init__(self, table: Table[KillZoneSession, Action]) -> None:
        super().__init__(table.stage)
        self._session, self._dispatch = table.session, table.dispatch
        self.peeking = False
        self._chosen: int | None = None

    @property
    def curtain_down(self) -> bool:
        return not self.raised and self._session.people > 1

    @property
    def marked(self) -> int | None:
        """The wire that the spy is shown as the detonator."""
        state = self._session.match.state
        return view(state, state.dealer).detonator if self.peeking else self._chosen

    def conceal(self) -> None:
        super().conceal()
        self.peeking, self._chosen = False, None

    def peek(self) -> None:
        self.peeking = True
        if not self.curtain_down:
            self._dispatch(Peek())

    def sentence(self) -> str:
        if self.curtain_down:
            words = _("{name}, you are the spy.\nEveryone else, look away.")
        elif self.peeking:
            words = _("{name}, this is your detonator.\nHide it before the others look.")
        elif self._chosen:
            words = _("{name}, remember your wire,\nthen arm the bomb.")
        else:
            words = _("{name}, you are the spy.\nChoose a wire to be the detonator.")
        return words.format(name=self._spy)

    def draw_curtain(self, ui: Frame, area: FRect, drop: float) -> None:
        advice = _("At a projector, press a key from 1 to 8 instead: nothing shows which.")
        row = self.draw(ui, area, self._spy, "" if self.peeking else advice, drop)
        if drop < 1:
            return
        other, main = columns(row, 2, 24)
        if self._session.options.tips and not self.peeking:
            main.centerx = row.centerx
        button(ui, "alone", main, _("Nobody is looking"), self._raise_curtain, "primary", size=32)
        if self.peeking:
            button(ui, "hide", other, _("Cancel"), self.conceal, "cream", size=32)
        elif not self._session.options.tips:  # a spy who tips must know the wire
            by_lot = partial(self._dispatch, Arm(self._lot()))
            button(ui, "pick for me", other, _("Pick for me, unseen"), by_lot, "cream")

    def offer_wires(self, ui: Frame, seating: Seating) -> int | None:
        """Returns the one that is pointed at."""
        self.pointer_home, aim = seating.tray.center, None
        for wire in () if self.peeking else WIRES:
            lane = seating.bomb.lanes[wire]
            spot = Hotspot(f"arm:{wire}", lane, partial(self._choose, wire), leads=wire == 1)
            aim = wire if ui.spot(spot).hover else aim
            ui.describe(_("A secret wire. Press a key from 1 to 8 to arm one unheard."))
        return aim

    def draw_buttons(self, ui: Frame, seating: Seating) -> None:
        middle = centred(seating.tray.center, 340, 88)
        if self.peeking:
            button(ui, "hide", middle, _("Hide it"), self.conceal, "primary", "eye-shut", 32)
            return
        if self._chosen:
            confirm = partial(self._dispatch, Arm(self._chosen))
            button(ui, "confirm", middle, _("Arm the bomb"), confirm, "primary", size=32)
        by_lot = partial(self._choose, self._lot())
        button(ui, "pick for me", seating.aside, _("Pick for me"), by_lot, "cream", size=26)

    @property
    def _spy(self) -> str:
        return self._session.names[self._session.match.state.dealer]

    def _raise_curtain(self) -> None:
        self.raised = True
        if self.peeking:
            self._dispatch(Peek())

    def _choose(self, wire: int) -> None:
        self._chosen = wire
        self._stage.focus("confirm")

    def _lot(self) -> int:
        return self._session.rng_for("arm", len(self._session.match.moves)).choice(WIRES)


class Hand:
    """The piece that a person moves, a nipper or the tag."""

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
