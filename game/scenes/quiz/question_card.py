"""A card that lies face up on the table: its face, its reader and its timer."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz import actions
from game.play.quiz.actions import Action
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.cards.card_face import CardFace
from game.scenes.cards.card_frame import LAST_SECONDS
from game.scenes.cards.card_sound import CardSound
from game.scenes.context import Context
from game.scenes.quiz.controls import CardControls
from game.scenes.quiz.showing import card_sentence, showing_of
from game.scenes.table.cast import Cast
from game.scenes.table.table import Automatic
from game.ui.frame import Frame

MARKED_SECONDS = 0.9  # for which a card stays once its answer has been seen and marked
READING_SPEED = 22  # characters a second, for people who only watch


class QuestionCard(CardControls):
    """Adds to the controls the card's face, its sound, and the steps that need no press."""

    def __init__(
        self, app: Context, session: AnyQuiz, cast: Cast, dispatch: Callable[[Action], None]
    ) -> None:
        super().__init__(app, session, cast, dispatch)
        self._face = CardFace(app.stage, CardSound(app))

    @property
    def playing_sound(self) -> bool:
        return self._face.playing

    def follow(self, action: object, events: Sequence[object]) -> None:
        if isinstance(action, actions.FinishReading | actions.ShowAnswer | actions.PutAway):
            self.silence()
        self.answer_was_out |= isinstance(action, actions.ShowAnswer | actions.Mark)
        self.held |= isinstance(action, actions.CorrectVerdict) and self._asked.of_everyone
        for event in events:
            match event:
                case actions.CardTaken():
                    self.silence()
                    self.reset()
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
        reading = 2.5 + (len(card.question) + sum(map(len, card.choices))) / READING_SPEED
        action: Action
        if asked.step is Step.WRITING and (session.time_is_up or not session.people):
            delay, action = 0.4 if session.time_is_up else reading, actions.FinishWriting()
        elif asked.step is Step.ANSWERING and session.by_computer(asked):
            delay, action = 1.5 if session.everyone_answers else reading, session.computer_answer()
        elif asked.step is Step.ANSWERING and not session.people:
            delay, action = 1.5, actions.ShowAnswer()
        elif self.leaves_by_itself or (asked.step is Step.JUDGED and not session.people):
            seen = self.answer_was_out and session.people
            delay = MARKED_SECONDS if seen else 2.5 + len(card.note) / READING_SPEED
            action = actions.PutAway()
        elif computers := [s for s in session.unmarked if session.seats[s].computer]:
            delay, action = 0, actions.Mark((computers[0],), session.computer_knows(computers[0]))
        else:
            return None
        return Automatic(delay, partial(self._dispatch, action))

    def sentence(self) -> str:
        return card_sentence(self._session, self._asked, self.reader.speaking, bool(self.chosen))

    def marking_sentence(self) -> str:
        """Empty unless a team waits for its mark."""
        if (seat := self.next_to_mark) is not None:
            words = _("Was {team} right?\nPress next for right, or back for wrong.")
            return words.format(team=self._session.names[seat])
        return _("Who was right?\nMark each team, or press its number.") * self.marking

    def draw(self, ui: Frame, card: FRect, footer: FRect, corner: str | None = None) -> FRect:
        """Returns the free part of the footer."""
        self.draw_face(ui, self.draw_teams(ui, card), corner)
        return self.draw_buttons(ui, footer)

    def draw_face(
        self, ui: Frame, card: FRect, corner: str | None, asked: Asked | None = None
    ) -> None:
        """`asked`: the card as it was a moment ago, while an animation trails the game."""
        session, asked = self._session, asked or self._asked
        revealed, showing = asked.step is Step.REVEALED or asked.judged, showing_of(session, asked)
        showing = replace(
            showing,
            corner=showing.corner if corner is None else corner,
            text_hidden=not (asked.text_shown or revealed),
            words_hidden=asked.private and asked.step in (Step.WRITING, Step.ANSWERING),
            revealed=revealed,
            chosen=asked.picked or self.chosen,
            on_choose=self.choose if self.choosing else None,
            timer=(asked.seconds_left, session.lesson.answer_seconds) if session.is_timed else None,
            autoplay=not revealed,
            large=asked.of_everyone,
        )
        self._face.draw(ui, card, showing)
