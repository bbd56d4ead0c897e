"""What the teacher sees on the laptop: the answer, who is next, and the verdict. No bombs."""

from dataclasses import replace
from typing import Any

from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.cards.card_face import CardFace
from game.scenes.quiz.controls import draw_controls
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.quiz.showing import showing_of
from game.scenes.table.table import Table
from game.ui.frame import Frame, force_ltr
from game.ui.hotspot import Action
from game.ui.input.keys import REMOTE_KEYS
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import seat_colour
from game.ui.widgets.button import button


class TeacherView(Scene):
    """No answer is shown until the teacher confirms that the class cannot see this window."""

    paced_keys = REMOTE_KEYS

    def __init__(
        self, stage: Stage, table: Table[Any, Any], card: QuestionCard, close_window: Action
    ) -> None:
        super().__init__(stage)
        self._table, self._card, self._close_window = table, card, close_window
        self._session: AnyQuiz = table.session
        self._face = CardFace(stage)
        self._warned = False

    @property
    def _in_play(self) -> bool:
        return self._table.stage.top is self._table

    def on_back(self) -> None:
        """Esc is a presenter's key too, and must not close the window."""

    def on_key(self, event: Event) -> bool:
        """A remote talks to whichever window has the keyboard."""
        return self._warned and self._in_play and self._table.on_key(event)

    def update(self, seconds: float) -> bool:
        return self._face.update(seconds)

    def draw(self, ui: Frame) -> None:
        area = inset(ui.rect, 32, 24)
        if not self._warned:
            self._draw_warning(ui, area)
            return
        heading, area = cut_top(area, 90, 16)
        words = self._table.sentence().replace("\n", " ") if self._in_play else _("Paused")
        ui.text(force_ltr(words), heading, 38, face=Face.BOLD, align="centre")
        session = self._session
        if any(seat.members for seat in session.seats) and not session.markable:
            row, area = cut_bottom(area, 160, 20)
            self._draw_next_pupils(ui, row)
        if asked := session.current:
            self._draw_card(ui, area, asked)
        else:
            waiting = _("Each question will be shown here with its answer.")
            ui.text(waiting, area, 34, ui.theme.muted, align="centre")
            if session.can_correct and self._in_play:
                self._card.correction().draw(ui, cut_left(cut_bottom(area, 76)[0], 340)[0], 28)

    def _draw_warning(self, ui: Frame, area: FRect) -> None:
        panel = centred(area.center, 1200, 620)
        ui.panel(panel, 32)
        title, rest = cut_top(inset(panel, 48, 40), 100, 12)
        buttons, words = cut_bottom(rest, 88, 20)
        ui.text(_("Can the class see this window?"), title, 54, face=Face.BOLD, align="centre")
        advice = _(
            "It will show every answer, so mirrored screens would give them away. Set the "
            "projector to extend the desktop, and keep this window on your own screen."
        )
        ui.text(advice, words, 36, align="centre")
        close, accept = columns(buttons, 2, 24)
        button(ui, "close", close, _("Close this window"), self._close_window, size=32)
        button(ui, "accept", accept, _("Only I can see it"), self._accept, "accent", size=32)

    def _draw_card(self, ui: Frame, area: FRect, asked: Asked) -> None:
        session, controls = self._session, self._card
        footer, card = cut_bottom(area, 92, 20)
        if session.markable and self._in_play:
            card = controls.draw_teams(ui, card)
        showing = replace(showing_of(session, asked), revealed=True, for_reader=True)
        self._face.draw(ui, card, showing)
        if not self._in_play:
            return
        # Here the answer is in view, so one who has answered aloud can be judged at once.
        aloud = controls.choosing or (asked.step is Step.READING and not session.everyone_answers)
        aloud &= not session.by_computer(asked)
        main, rest = cut_right(footer, 680, 24)
        tools = controls.tools() if asked.judged else []
        if session.skippable_pupil:
            tools = [controls.skip_pupil()]
        room = inset(cut_left(rest, min(rest.w, 340 * len(tools)))[0], 0, 8)
        draw_controls(ui, room, tools, 28)
        draw_controls(ui, main, controls.verdicts() if aloud else controls.main(), 38)

    def _draw_next_pupils(self, ui: Frame, rect: FRect) -> None:
        session = self._session
        label, rect = cut_top(rect, 40, 6)
        ui.text(_("Next to answer"), label, 28, ui.theme.muted)
        for seat, place in enumerate(columns(rect, len(session.seats), 10)):
            ui.box(place, ui.theme.panel, 18, seat_colour(seat), 3)
            team, pupil = cut_top(inset(place, 10, 6), 36)
            ui.text(session.names[seat], team, 24, ui.theme.muted, max_lines=1)
            ui.text(session.next_to_answer(seat), pupil, 34, face=Face.BOLD)

    def _accept(self) -> None:
        self._warned = True
