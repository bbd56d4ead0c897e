"""The spy's time alone with the bomb: arming it, or peeking at it again."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import Action, KillZoneSession, Peek
from game.rules.kill_zone.state import WIRES, Arm
from game.rules.kill_zone.view import view
from game.scenes.kill_zone.pieces.seating import Seating
from game.scenes.table.curtain import Curtain
from game.scenes.table.table import Table
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns
from game.ui.widgets.button import button


class Arming(Curtain):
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
        row = self.draw_cloth(ui, area, self._spy, "" if self.peeking else advice, drop)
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
