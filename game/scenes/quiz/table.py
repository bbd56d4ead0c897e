"""What every table with cards shares: the card, the clocks and the teacher's window."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.decks.rich import plain_card
from game.i18n import _
from game.play.quiz.actions import Action, ChangeLesson, RingBell, TakeCard
from game.play.quiz.question import Step
from game.play.seat import LARGEST_CLASS
from game.play.session import CommonAction, Elapse
from game.scenes.context import Context
from game.scenes.quiz.latecomer import ask_for_latecomer
from game.scenes.quiz.lesson_rows import LessonSheet
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.quiz.report import GameReport, Quiz
from game.scenes.quiz.teacher_view import TeacherView
from game.scenes.table.offers import Offer
from game.scenes.table.session_scene import GameAction
from game.scenes.table.table import Table
from game.ui.input.keys import REMOTE_KEYS
from game.ui.layer import Speech
from game.ui.second_window import SecondWindow, count_displays
from game.ui.widgets.dialogs import Dialog, Option

DUCK_SECONDS = 0.5  # the music sits low under a card, except while everyone thinks


class QuizTable(Table[Quiz, GameAction | Action]):
    paced_keys = REMOTE_KEYS

    def __init__(self, app: Context, session: Quiz) -> None:
        super().__init__(app, session)
        self.card = QuestionCard(app, session, self.cast, self._act)
        self._seconds = 0.0  # not yet passed on to the session
        self._teacher: SecondWindow | None = None

    def update(self, seconds: float) -> bool:
        changed = super().update(seconds)
        if self.stage.top is not self:
            return True
        if self.app.store.settings.narrator and self.app.narrator.busy:
            return changed  # neither the card's own voice nor a clock runs under it
        if (asked := self.session.current) and not self.timeline.busy:
            audible = self.card.reader.speaking or self.card.playing_sound
            if audible or asked.step is not Step.WRITING:
                self.app.sounds.duck(DUCK_SECONDS)
            changed |= self.card.update(seconds)
        return self._pass_time(seconds) or changed

    def _pass_time(self, seconds: float) -> bool:
        """Runs the lesson's clock and the card's timer. True if a figure on the screen changed."""
        session, minutes = self.session, self.session.minutes_left
        busy, timed = self.timeline.busy or self.card.playing_sound, session.timer_runs
        if session.bell_is_due and not busy:
            self._ring_bell()
            return True
        if not (timed or session.clock_runs) or (timed and busy):
            return False
        whole, self._seconds = divmod(self._seconds + seconds, 1)
        if whole:
            self.dispatch(Elapse(int(whole)))
        return bool(whole) and (timed or session.minutes_left != minutes)

    def _ring_bell(self) -> None:
        self.dispatch(RingBell())
        self.stage.play_sound("timeout")
        message = _("Finish now for the places and the report, or park the game for next time.")
        options = [
            Option(_("Play on")),
            Option(_("Park this game"), self.stage.show_from_root),
            Option(_("Finish now"), self.finish_now, "primary"),
        ]
        self.stage.push(Dialog(self.stage, _("The lesson is over"), message, options))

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
            # Said apart, since the label is in the app's language and the answer in the deck's.
            lines.append(Speech(_("Answer: {answer}").format(answer="")))
            lines.append(Speech(f"{' / '.join(card.answers)}. {card.note}", language))
        else:
            speakers = zip(session.names, asked.speakers, strict=False)
            lines += [Speech(f"{team}: {pupil}") for team, pupil in speakers if pupil]
        return lines

    def pause_rows(self) -> list[Offer]:
        session, push = self.session, self.stage.push
        lesson, to_all = session.lesson, session.asks_everyone
        sheet = LessonSheet(self.stage, lesson, lambda to: self.dispatch(ChangeLesson(to)), to_all)
        rows = [Offer("lesson", _("Reader and clocks"), partial(push, sheet), icon="clock")]
        if session.judged:
            rows.append(Offer("report", _("Report"), partial(push, GameReport(self)), icon="list"))
        if 0 < sum(len(seat.members) for seat in session.seats) < LARGEST_CLASS:
            add = partial(ask_for_latecomer, self)
            rows.append(Offer("latecomer", _("Add a latecomer"), add, icon="person"))
        if self._teacher or count_displays() > 1:
            label = _("Close the teacher’s view") if self._teacher else _("Teacher’s view")
            rows.append(Offer("teacher", label, self._toggle_teacher, icon="computer"))
        return rows

    def on_show(self) -> None:
        """The teacher's window comes back if it was open when the last table closed."""
        super().on_show()
        if self.app.store.settings.teacher_view and count_displays() > 1 and not self._teacher:
            self._open_teacher()

    def on_close(self) -> None:
        window, self._teacher = self._teacher, None  # so that it is not remembered as closed
        if window:
            window.close()

    def on_hide(self) -> None:
        super().on_hide()
        self.card.silence()

    def take_card(self, colour: str) -> None:
        self.dispatch(TakeCard(colour, self.card.reader.can_read(colour)))

    def _act(self, action: Action) -> None:
        """The teacher's window does not wait for the table's animation."""
        self.timeline.skip()
        self.dispatch(action)

    def _toggle_teacher(self) -> None:
        if self._teacher:
            self._teacher.close()
        else:
            self._open_teacher()
            self.app.save_settings(teacher_view=True)

    def _open_teacher(self) -> None:
        def closed() -> None:
            if self._teacher:
                self._teacher = None
                self.app.save_settings(teacher_view=False)

        view = partial(TeacherView, table=self, card=self.card, close_window=self._toggle_teacher)
        self._teacher = SecondWindow(self.stage, _("Teacher’s view"), view, closed)
