"""What can be clicked between calls: the piles, who answers, a lost turn, and playing on."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.actions import CorrectVerdict
from game.play.six_bombs.session import PlayOn, SixBombsSession
from game.rules.six_bombs.rules import playable_wilds
from game.rules.six_bombs.state import CatchUp, Phase, Pick, Wild
from game.rules.six_bombs.view import View
from game.scenes.quiz.showing import correction_label
from game.scenes.six_bombs.boards.board import cells_of
from game.scenes.six_bombs.boards.display_state import Anim, Part
from game.scenes.six_bombs.boards.piles import (
    WIDEST,
    back_surface,
    draw_piles,
    lift_of,
    pile_places,
)
from game.scenes.six_bombs.boards.seating import Seating
from game.scenes.table.props import pop
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.layout import centred, cut_right, inset, row_of
from game.ui.motion import between
from game.ui.theme import AMBER
from game.ui.widgets.button import button

MOST_BACKS = 4
CORRECT_WIDTH = 160
CORNER = 290  # where "Show answer" will be, so no card is taken there


def piles_room(session: SixBombsSession, seating: Seating) -> FRect:
    takes_from_piles = session.options.every_call or session.is_quick
    return cut_right(seating.dock, CORNER)[1] if takes_from_piles else seating.dock


class Dock(Part):
    kept_colour = False  # the player has declined to play a wild card

    def wild_cards(self) -> list[str]:
        """Those that are still on offer."""
        seen = self.session.view
        return [] if self.kept_colour else playable_wilds(seen.hands, seen.question)

    def draw(self, ui: Frame, seating: Seating, seen: View, acting: bool) -> None:
        """`acting`: it is a person's move."""
        session, resting = self.session, not self.timeline.busy
        dock = piles_room(session, seating)
        if session.can_correct:
            corner, rest = cut_right(seating.dock, CORRECT_WIDTH, 4)
            piles = pile_places(dock, session.colours).values()
            if max(place.right for place in piles) > rest.right + 4:
                dock = rest
            label = correction_label(session.asked[-1])
            correct = partial(self.table.dispatch, CorrectVerdict())
            place = centred(corner.center, corner.w - 8, 92)
            button(ui, "correct", place, label, correct, "quiet", size=24)
        if resting and session.must_choose_to_go_on:
            stop, play_on = row_of(dock.center, 2, 380, 88, 24)
            button(ui, "stop", stop, _("Stop here"), self.table.finish_now, "cream", size=34)
            onwards = partial(self.table.dispatch, PlayOn())
            button(ui, "play on", play_on, _("Play on"), onwards, "primary", size=34)
        elif resting and seen.question:
            self._draw_cards(ui, seating, seen.question.colour, acting)
        else:
            draw_piles(ui, dock, session.piles_in_view, {})

    def draw_team_buttons(self, ui: Frame, seating: Seating, seen: View) -> None:
        """A click on the board itself does the same as its button."""
        for seat in seen.finders:
            place, pick = seating.places[seat], partial(self.table.dispatch, Pick(seat))
            if ui.spot(Hotspot(f"board:{seat}", place.panel, pick, focusable=False)).hover:
                ui.box(place.panel.inflate(4, 4), None, 26, "#ffffff", 7)
            # Translators: a button that makes this team answer.
            button(ui, f"pick:{seat}", place.action, _("Pick"), pick, "accent", size=32, leads=True)
            ui.caption(place.action, self.session.names[seat])
        if seen.phase is Phase.CATCH_UP:
            hand, place = seen.hands[seen.caller], seating.places[seen.caller]
            number = hand.missed[0]
            flip = partial(self.table.dispatch, CatchUp(number))
            cell = cells_of(place.board)[hand.numbers.index(number)]
            touch = ui.spot(Hotspot("missed", cell, flip, focusable=False))
            edge = "#ffffff" if touch.hover else AMBER
            ui.box(cell.inflate(12, 12), None, cell.w * 0.24, edge, 6)
            label = _("Flip {number}").format(number=number)
            button(ui, "catch up", place.action, label, flip, "primary", size=32)

    def _draw_cards(self, ui: Frame, seating: Seating, colour: str, acting: bool) -> None:
        piles, dock = self.session.piles_in_view, piles_room(self.session, seating)
        if not colour:
            any_pile = {each: ("", partial(self.table.take_card, each)) for each in piles if acting}
            draw_piles(ui, dock, piles, any_pile)
        elif acting and (wilds := self.wild_cards()):
            offers = {colour: (_("Your bomb"), partial(self._keep_colour, colour))}
            offers |= {wild: (_("Wild card"), partial(self._play_wild, wild)) for wild in wilds}
            draw_piles(ui, dock, piles, offers)
        else:
            self._draw_backs(ui, seating, pile_places(dock, piles)[colour], colour, acting)

    def _draw_backs(
        self, ui: Frame, seating: Seating, pile: FRect, colour: str, acting: bool
    ) -> None:
        """Cards that are all alike, which fan out from their pile."""
        session, room = self.session, inset(seating.dock, CORNER, 0)
        left = len(session.face_down(session.pile_for(session.view.turn or 0, colour)))
        width = min(WIDEST, room.w / MOST_BACKS - 22)
        places = row_of(room.center, min(left, MOST_BACKS), width, room.h - 10, 22)
        spread, name = pop(ui, self.timeline.progress(Anim.FAN)), session.piles_in_view[colour].name
        for index, place in enumerate(places):
            touch, pick = Touch(), partial(self.table.take_card, colour)
            if acting:
                touch = ui.spot(Hotspot(f"back:{index}", place, pick, default=index == 0))
                ui.describe(_("Take this card"))
            x, y = between(pile.center, place.center, spread)
            if acting and spread == 1:
                ui.glow(inset(place, 4), AMBER, 18, 20, strength=255)
            ui.place(back_surface(ui, place, colour, name), (x, y - lift_of(touch)))

    def _play_wild(self, colour: str) -> None:
        self.table.dispatch(Wild(colour))
        if self.session.is_quick:
            self.table.take_card(colour)

    def _keep_colour(self, colour: str) -> None:
        if self.session.is_quick:
            self.table.take_card(colour)
        else:
            self.kept_colour = True
            self.timeline.add(Anim.FAN, 0.3, sound="card")
