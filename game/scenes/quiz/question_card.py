"""A card that lies face up on the table: its face, its reader and its controls."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.play.quiz import actions
from game.play.quiz.actions import Action
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.cards.card_face import CardFace, Showing
from game.scenes.cards.card_frame import LAST_SECONDS
from game.scenes.cards.card_sound import CardSound
from game.scenes.context import Context
from game.scenes.quiz.controls import CardControls, draw_ticks
from game.scenes.quiz.reader import Reader
from game.scenes.quiz.showing import card_sentence, showing_of
from game.scenes.table.table import Automatic
from game.ui.frame import Frame
from game.ui.layout import cut_bottom

READING_SPEED = 22  # characters a second, for people who only watch


class QuestionCard:
    def __init__(self, app: Context, session: AnyQuiz, dispatch: Callable[[Action], None]) -> None:
        self._stage, self._session, self._dispatch = app.stage, session, dispatch
        self.reader = Reader(app, session)
        self.controls = CardControls(app.stage, session, self.reader, dispatch)
        self._face = CardFace(app.stage, CardSound(app))

    @property
    def _asked(self) -> Asked:
        return self._session.asked[-1]

    @property
    def playing_sound(self) -> bool:
        return self._face.playing

    def follow(self, action: object, events: Sequence[object]) -> None:
        if isinstance(action, actions.FinishReading | actions.ShowAnswer | actions.PutAway):
            self.silence()
        self.controls.answer_was_out |= isinstance(action, actions.ShowAnswer)
        for event in events:
            match event:
                case actions.CardTaken():
                    self.silence()
                    self.controls.chosen, self.controls.held = "", False
                    self.controls.answer_was_out = False
                    self._face.prepare(self._session.card_of(self._asked))
                case actions.Judged():
                    self.silence()
                case actions.Countdown(left) if left <= LAST_SECONDS:
                    self._stage.play_sound("tick" if left else "timeout")

    def silence(self) -> None:
        self.reader.stop()
        self._face.stop()

    def update(self, seconds: float) -> bool:
        changed = self._asked.step is not Step.LOOK_AWAY and self._face.update(seconds)
        if not self._face.playing and (action := self.reader.follow(self._asked)):
            self._dispatch(action)
            return True
        return changed

    def automatic(self) -> Automatic | None:
        session, asked, card = self._session, self._asked, self._session.card_of(self._asked)
        if asked.step is Step.ANSWERING and session.seats[asked.seat].computer:
            length = len(card.question) + sum(map(len, card.choices))
            delay = 2.5 + length / READING_SPEED
            return Automatic(delay, lambda: self._dispatch(session.computer_answer()))
        if self.controls.leaves_by_itself or (asked.step is Step.JUDGED and not session.people):
            delay = 1 if self.controls.answer_was_out else 2.5 + len(card.note) / READING_SPEED
            return Automatic(delay, partial(self._dispatch, actions.PutAway()))
        return None

    def sentence(self) -> str:
        chosen = bool(self.controls.chosen)
        return card_sentence(self._session, self._asked, self.reader.speaking, chosen)

    def draw(self, ui: Frame, card: FRect, footer: FRect) -> None:
        if self._session.is_ticking:
            row, card = cut_bottom(card, 68, 18)
            draw_ticks(ui, row, self._session, self._dispatch)
        self._face.draw(ui, card, self._showing())
        self.controls.draw(ui, footer)

    def _showing(self) -> Showing:
        asked, controls, allowed = self._asked, self.controls, self._session.lesson.answer_seconds
        revealed = asked.step in (Step.REVEALED, Step.JUDGED)
        return replace(
            showing_of(self._session, asked),
            text_hidden=not (asked.text_shown or revealed),
            words_hidden=asked.private and asked.step in (Step.WRITING, Step.ANSWERING),
            revealed=revealed,
            chosen=asked.given or controls.chosen,
            on_choose=controls.choose if controls.choosing else None,
            timer=(asked.seconds_left, allowed) if allowed and controls.choosing else None,
            autoplay=not revealed,
        )
