"""What every table with cards shares: the card, the clocks and the teacher's window."""

from collections.abc import Sequence
from typing import Any

from game.decks.rich import plain_card
from game.i18n import _
from game.play.quiz.actions import Action, TakeCard
from game.play.quiz.question import Step
from game.play.session import CommonAction
from game.scenes.context import Context
from game.scenes.quiz.clock import Clock
from game.scenes.quiz.pause_rows import lesson_pause_rows
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.quiz.report import Quiz
from game.scenes.quiz.teacher_window import TeacherWindow
from game.scenes.table.session_scene import GameAction
from game.scenes.table.table import PauseRow, Table
from game.ui.input.keys import REMOTE_KEYS
from game.ui.layer import Speech

DUCK_SECONDS = 0.5  # the music sits low under a card, except while everyone thinks


class QuizTable(Table[Quiz, GameAction | Action]):
    paced_keys = REMOTE_KEYS

    def __init__(self, app: Context, session: Quiz) -> None:
        super().__init__(app, session)
        self.card = QuestionCard(app, session, self.cast, self._act)
        self._clock = Clock(self.stage, session, self.dispatch, self.finish_now)
        self._teacher = TeacherWindow(app, self)

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.stage.top is not self:
            return True
        if self.app.store.settings.narrator and self.app.narrator.busy:
            return changed  # neither the card's own voice nor a clock runs under it
        if (asked := self.session.current) and not self.timeline.busy:
            if (
                asked.step is not Step.WRITING
                or self.card.reader.speaking
                or self.card.playing_sound
            ):
                self.app.sounds.duck(DUCK_SECONDS)
            changed |= self.card.update(seconds)
        busy = self.timeline.busy or self.card.playing_sound
        return self._clock.update(seconds, busy) or changed

    def animate(self, action: GameAction | Action | CommonAction, events: Sequence[Any]) -> None:
        super().animate(action, events)
        self.card.follow(action, events)

    def spoken_pieces(self) -> list[Speech]:
        """The card as the room may know it: its words once they are shown, and then its answer."""
        session, asked = self.session, self.session.current
        if asked is None or asked.step is Step.LOOK_AWAY:
            return []
        language, lines = session.pile_of(asked).language, []
        if asked.text_shown and not self.card.reader.can_read(asked.colour):
            lines.append(Speech(self.card.reader.words_of(asked), language))
        if asked.step is Step.REVEALED or asked.judged:
            card = plain_card(session.card_of(asked))
            lines.append(Speech(_("Answer: {answer}").format(answer="")))
            lines.append(Speech(f"{' / '.join(card.answers)}. {card.note}", language))
        else:
            speakers = zip(session.names, asked.speakers, strict=False)
            lines += [Speech(f"{team}: {pupil}") for team, pupil in speakers if pupil]
        return lines

    def pause_rows(self) -> list[PauseRow]:
        rows, teacher = lesson_pause_rows(self), self._teacher
        if teacher.is_open or teacher.possible:
            label = _("Close the teacher’s view") if teacher.is_open else _("Teacher’s view")
            rows.append(PauseRow("teacher", label, teacher.toggle, "computer"))
        return rows

    def on_show(self) -> None:
        super().on_show()
        self._teacher.resume()

    def on_close(self) -> None:
        self._teacher.leave()

    def on_hide(self) -> None:
        super().on_hide()
        self.card.silence()

    def take_card(self, colour: str) -> None:
        self.dispatch(TakeCard(colour, self.card.reader.can_read(colour)))

    def _act(self, action: Action) -> None:
        """The teacher's window does not wait for the table's animation."""
        self.timeline.skip()
        self.dispatch(action)
