"""The quiz's table. A card covers the floor until it is marked; then a team must cut."""

from collections.abc import Sequence
from typing import Any

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import Action
from game.play.quiz.actions import CardTaken, CorrectVerdict, FinishWriting, Mark, PutAway
from game.play.quiz.question import Step
from game.scenes.context import Context
from game.scenes.kill_zone.choreography import Anim
from game.scenes.kill_zone.display_state import Status
from game.scenes.kill_zone.quiz import sentences
from game.scenes.kill_zone.quiz.card import draw_card, draw_leaving_card, draw_levels, draw_marks
from game.scenes.kill_zone.quiz.cutting import CuttingTable
from game.scenes.kill_zone.seating import Seating
from game.scenes.quiz.table import QuizTable
from game.scenes.table.table import Automatic
from game.ui.frame import Frame
from game.ui.input.keys import REMOTE_KEYS, digit_of
from game.ui.scene import Music
from game.ui.widgets.button import button

AFTERMATH_SECONDS = 2.0


class KillZoneQuizTable(QuizTable[KillZoneQuiz, Action], CuttingTable):
    session: KillZoneQuiz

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
            return self.card.marking_sentence() or sentences.on_the_card(session)
        if beat == Anim.PROMOTE:
            return sentences.promotions(session)
        if beat or session.turn is not None:
            return super().sentence()
        return sentences.between_cards(session, self._display)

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
        return self.card.controls.on_key(event)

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
            self._sweeping = self.card.controls.by_remote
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
            draw_leaving_card(ui, area, self.card, timeline)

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

    def _onwards_label(self) -> str:
        return _("Next card")

    def _reopen(self) -> None:
        self.drag.use()
        self.card.controls.act(CorrectVerdict())

    def _go_on(self) -> None:
        if self.session.over:
            self.show_results()
        else:
            self.take_card(self.session.next_pile())
