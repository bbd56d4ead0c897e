"""Cutting as a class does it: by one click, by a digit and Enter, or by a presenter's remote."""

import pygame
from pygame.event import Event

from game.play.kill_zone.quiz import KillZoneQuiz
from game.rules.kill_zone.rules import uncut
from game.scenes.context import Context
from game.scenes.kill_zone.cast import TEAMS
from game.scenes.kill_zone.quiz.sentences import whose_cut
from game.scenes.kill_zone.rule_pages import QUIZ_PAGES
from game.scenes.kill_zone.seating import Seating
from game.scenes.kill_zone.table import KillZoneTable
from game.ui.frame import Frame
from game.ui.input.controls import CONFIRM_KEYS
from game.ui.input.keys import REMOTE_KEYS, digit_of
from game.ui.layout import Point

SWEEP_SECONDS = 0.9  # on each wire, while the nipper waits for the remote


class CuttingTable(KillZoneTable):
    """The quiz's table without its cards, which is all that a showdown needs."""

    session: KillZoneQuiz
    rule_pages, cast, paced_keys = QUIZ_PAGES, TEAMS, REMOTE_KEYS

    def __init__(self, app: Context, session: KillZoneQuiz) -> None:
        super().__init__(app, session)
        self._hand.cuts_at_a_click = True
        self._aimed = 0  # the wire that a key has chosen, or that the sweep has reached
        self._sweeping, self._swept = False, 0.0

    def sentence(self) -> str:
        if self._persons_move:
            return whose_cut(self.session, self._aimed, self._sweeping)
        return super().sentence()

    def update(self, seconds: float) -> bool:
        changed, before = super().update(seconds), self._aimed
        if not self._persons_move:
            self._aimed, self._swept = 0, 0
        elif self._sweeping:
            wires, self._swept = uncut(self.session.cuts), self._swept + seconds
            self._aimed = wires[int(self._swept / SWEEP_SECONDS) % len(wires)]
        return changed or self._aimed != before

    def on_key(self, event: Event) -> bool:
        """The digits, which mark teams on a card, only aim here: a late one must not cut."""
        onwards, wire = event.key == pygame.K_PAGEDOWN, digit_of(event)
        confirming = event.key in CONFIRM_KEYS and not self.stage.controls.attention.focus_visible
        if onwards and (self.timeline.busy or self.automatic()):
            self._hurry()
        elif onwards and self._round_over:
            self._go_on()
        elif self._persons_move and self._aimed and (onwards or confirming):
            self._place(self._aimed, None)
        elif self._persons_move and (onwards or wire in uncut(self.session.cuts)):
            self._sweeping, self._aimed = onwards, wire
        else:
            return False
        return True

    def _aim(self, ui: Frame, seating: Seating) -> tuple[int | None, Point | None]:
        if self._aimed and self._persons_move and not self.drag.lifted:
            return self._aimed, seating.bomb.lanes[self._aimed].center
        return super()._aim(ui, seating)
