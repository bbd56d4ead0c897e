"""The quiz's table. A card covers the floor until it is marked; then a team must cut."""

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import N_, _
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import Action
from game.play.quiz.actions import CardTaken, CorrectVerdict, FinishWriting, Mark, PutAway
from game.play.quiz.question import Step
from game.rules.kill_zone.rules import uncut
from game.scenes.context import Context
from game.scenes.kill_zone.cast import TEAMS
from game.scenes.kill_zone.display_state import Anim, Status
from game.scenes.kill_zone.pieces.seating import Seating
from game.scenes.kill_zone.quiz.drawing import draw_card, draw_leaving_card, draw_levels, draw_marks
from game.scenes.kill_zone.quiz.sentences import (
    between_cards,
    on_the_card,
    promotions,
    whose_cut,
)
from game.scenes.kill_zone.rule_pages import QUIZ_PAGES
from game.scenes.kill_zone.table import KillZoneTable
from game.scenes.quiz.table import QuizTable
from game.scenes.table.table import Automatic
from game.ui.frame import Frame
from game.ui.input.controls import CONFIRM_KEYS
from game.ui.input.keys import REMOTE_KEYS, digit_of
from game.ui.layout import Point
from game.ui.scene import Music
from game.ui.widgets.button import button

SWEEP_SECONDS = 0.9  # on each wire, while the nipper waits for the remote
AFTERMATH_SECONDS = 2.0


class CuttingTable(KillZoneTable):
    """The quiz's table without its cards, which is all that a showdown needs.

    A class cuts by one click, by a digit and Enter, or by a presenter's remote.
    """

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
            self._hand.place(self._aimed, None)
        elif self._persons_move and (onwards or wire in uncut(self.session.cuts)):
            self._sweeping, self._aimed = onwards, wire
        else:
            return False
        return True

    def _aim(self, ui: Frame, seating: Seating) -> tuple[int | None, Point | None]:
        if self._aimed and self._persons_move and not self.drag.lifted:
            return self._aimed, seating.bomb.lanes[self._aimed].center
        return super()._aim(ui, seating)


class KillZoneQuizTable(QuizTable[KillZoneQuiz, Action], CuttingTable):
    session: KillZoneQuiz
    onwards = N_("Next card")

    def __init__(self, app: Context, session: KillZoneQuiz) -> None:
        super().__init__(app, session)
        self._opened = bool(session.asked)

    def subtitle(self) -> str:
        session = self.session
        left = _("{minutes} min left").format(minutes=session.minutes_left)
        return f"{session.progress} · {left}" if session.lesson.minutes else session.progress

    def sentence(self) -> str:
        session, beat = self.session, self.timeline.beat
        if session.current:
            return self.card.marking_sentence() or on_the_card(session)
        if beat == Anim.PROMOTE:
            return promotions(session)
        if beat or session.turn is not None:
            return super().sentence()
        return between_cards(session, self._display)

    def music(self) -> Music:
        session, asked = self.session, self.session.current
        if asked is None:
            return super().music()
        allowed = session.lesson.answer_seconds
        gone = 1 - asked.seconds_left / allowed if allowed else 0.3
        return Music("kill_zone", min(1, 0.15 + gone) if asked.step is Step.WRITING else 0)

    def automatic(self) -> Automatic | None:
        session = self.session
        if session.current:
            return self.card.automatic()
        if session.turn is not None:
            return None if self._persons_move else Automatic(0.6, self._move_for_computer)
        if session.bell_is_due or (session.over and session.can_correct and session.people):
            return None
        return Automatic(AFTERMATH_SECONDS if self._round_over else 0, self._go_on)

    def on_key(self, event: Event) -> bool:
        if not self.session.current:
            if event.key != pygame.K_PAGEUP or not self.session.can_correct:
                return super().on_key(event)
            self._reopen()
        elif self.timeline.beat == Anim.CARD:
            return False  # a press that was meant to hurry the cut must not end the thinking
        elif event.key in REMOTE_KEYS or digit_of(event):
            self.timeline.skip()
        return self.card.on_key(event)

    def animate(self, action: Any, events: Sequence[Any]) -> None:
        super().animate(action, events)
        session = self.session
        if CardTaken() in events:
            self._choreography.bring_card(session.card_number == session.options.questions)
        elif isinstance(action, FinishWriting):
            self._choreography.call_for_answers()
        elif isinstance(action, Mark):
            self.stage.play_sound("stamp_truth" if action.right else "stamp_lie")
        elif isinstance(action, PutAway):
            self._sweeping = self.card.by_remote
            self._choreography.promote(session.match.states[-2].levels, events)

    def draw_play(self, ui: Frame, area: FRect) -> None:
        session, timeline = self.session, self.timeline
        if not session.current or timeline.beat == Anim.CARD:
            super().draw_play(ui, area)
        elif session.current.judged:
            super().draw_play(ui.offscreen(), area)  # so that the promotions start smoothly
        if session.current:
            draw_card(ui, area, session, self.card, timeline)
        else:
            draw_leaving_card(ui, area, session, self.card, timeline)

    @property
    def _persons_move(self) -> bool:
        return super()._persons_move and not self.session.current

    @property
    def _round_over(self) -> bool:
        return self._display.status is Status.BLOWN or self.session.over

    def _open(self) -> None:
        if not self.session.earlier_wins:
            self._choreography.brief(slowly=False)

    def _draw_in_full_view(self, ui: Frame, seating: Seating) -> None:
        super()._draw_in_full_view(ui, seating)
        if self.timeline.beat != Anim.BOOM:
            draw_levels(ui, seating, self._display.levels)
        if self.session.can_correct:
            draw_marks(ui, seating, self.session.asked[-1], self.timeline)
            if not self.timeline.busy:
                button(ui, "correct", seating.aside, _("Change marks"), self._reopen, size=24)

    def _reopen(self) -> None:
        self.drag.use()
        self.card.act(CorrectVerdict())

    def _go_on(self) -> None:
        if self.session.over:
            self.show_results()
        else:
            self.take_card(self.session.next_pile())
