"""What a person does at the table: arming the bomb, and moving a nipper or the tag."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import Action, KillZoneSession, Peek
from game.rules.kill_zone.state import WIRES, Arm
from game.rules.kill_zone.view import view
from game.scenes.kill_zone.pieces.bomb import TAG_HEIGHT, Bomb, draw_tag
from game.scenes.kill_zone.pieces.seats import Seating
from game.scenes.table.props import Curtain, Drag
from game.scenes.table.table import Table
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import Point, centred, columns
from game.ui.motion import wave
from game.ui.stage import Stage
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
        tile = centred((x - FAN * depth, y + depth), TILE - 10)
        draw_art(ui, "kill_zone/tile", tile, angle=3 * depth)
