"""What can be done with the card on the table, by button, key or a presenter's remote."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.play.quiz import actions
from game.play.quiz.actions import Action, Choose, Judge, ShowAnswer, TickTeam
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.quiz.reader import Reader
from game.scenes.quiz.showing import correction_label
from game.ui.frame import Frame
from game.ui.layout import columns, cut_left, cut_right, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.widgets.button import button

MAIN_WIDTH, REVEAL_WIDTH, TOOL_WIDTH, GAP = 460, 270, 240, 12
ONWARDS: dict[Step, Action] = {
    Step.LOOK_AWAY: actions.TurnOver(),
    Step.READING: actions.FinishReading(),
    Step.WRITING: actions.FinishWriting(),
    Step.ANSWERING: ShowAnswer(),
    Step.REVEALED: Judge(True),
    Step.JUDGED: actions.PutAway(),
}
BACKWARDS: dict[Step, Action] = {Step.REVEALED: Judge(False), Step.JUDGED: actions.CorrectVerdict()}


@dataclass(frozen=True)
class Tool:
    name: str
    label: str
    use: Callable[[], object]


class CardControls:
    def __init__(
        self,
        stage: Stage,
        session: AnyQuiz,
        reader: Reader,
        dispatch: Callable[[Action], None],
    ) -> None:
        self._stage, self._session, self._reader, self._dispatch = stage, session, reader, dispatch
        self.chosen = ""  # waits to be confirmed
        self.answer_was_out = False  # before the verdict: not so after a choice, or from the laptop
        self.held = False  # the teacher wants the judged card to stay up

    @property
    def choosing(self) -> bool:
        return self._asked.step is Step.ANSWERING and not self._by_computer

    @property
    def leaves_by_itself(self) -> bool:
        """Not while the other teams have yet to be ticked."""
        asked, unticked = self._asked, self._session.is_ticking and not self.answer_was_out
        quick = self._session.lesson.quick
        return quick and asked.step is Step.JUDGED and not (self.held or unticked)

    @property
    def _asked(self) -> Asked:
        return self._session.asked[-1]

    @property
    def _by_computer(self) -> bool:
        return bool(self._session.seats[self._asked.seat].computer)

    def choose(self, choice: str) -> None:
        if self._session.lesson.quick:
            self._dispatch(Choose(choice))
        else:
            self.chosen = choice
            self._stage.focus("confirm")

    def on_key(self, event: Event) -> bool:
        step, choices = self._asked.step, self._session.choices_of(self._asked)
        letter = _letter_index(event)
        if self.choosing and letter in range(len(choices)):
            self.choose(choices[letter])
        elif event.key == pygame.K_PAGEDOWN and step is Step.ANSWERING and self._by_computer:
            self._dispatch(self._session.computer_answer())
        elif event.key == pygame.K_PAGEDOWN:
            self._dispatch(Choose(self.chosen) if self.choosing and self.chosen else ONWARDS[step])
        elif event.key == pygame.K_PAGEUP and step in BACKWARDS:
            self._dispatch(BACKWARDS[step])
        else:
            return False
        return True

    def draw(self, ui: Frame, footer: FRect) -> None:
        # "Show answer" has the far right to itself, so that no click before it was there.
        reveal, rest = cut_right(footer, REVEAL_WIDTH, GAP)
        answering = self._asked.step is Step.ANSWERING
        main, rest = (reveal, rest) if answering else cut_right(rest, MAIN_WIDTH, GAP)
        tools = self._tools()
        room = inset(cut_left(rest, min(rest.w, len(tools) * (TOOL_WIDTH + GAP)))[0], 0, 4)
        for tool, place in zip(tools, columns(room, len(tools), GAP), strict=True):
            button(ui, tool.name, place, tool.label, tool.use, size=24)
        self._draw_main(ui, main)

    def _tools(self) -> list[Tool]:
        session, asked = self._session, self._asked

        def tool(name: str, label: str, action: Action) -> Tool:
            return Tool(name, label, partial(self._dispatch, action))

        if asked.step is Step.JUDGED:
            correct = tool("correct", correction_label(asked), actions.CorrectVerdict())
            return [correct, *[Tool("hold", _("Keep it up"), self._hold)] * self.leaves_by_itself]
        if asked.step is Step.REVEALED:
            return []
        spoken = self._reader.can_read(asked.colour)
        tools = [tool("swap", _("Swap card"), actions.SwapCard(spoken))] * session.can_swap
        if session.skippable_pupil and asked.step is Step.ANSWERING:
            tools.append(tool("next pupil", _("Skip this pupil"), actions.SkipPupil()))
        if asked.private and asked.step is not Step.READING:
            tools.append(tool("again", _("Read it again"), actions.ReadAgain()))
        elif spoken and not asked.private:
            tools.append(Tool("repeat", _("Read it again"), partial(self._reader.speak, asked)))
        if not asked.text_shown:
            tools.append(tool("show text", _("Show text"), actions.ShowText()))
        return tools

    def _draw_main(self, ui: Frame, place: FRect) -> None:
        step, session = self._asked.step, self._session
        onwards = partial(self._dispatch, ONWARDS[step])
        if step is Step.READING:
            button(ui, "read", place, _("It has been read"), onwards, "primary", size=32)
        elif step is Step.WRITING:
            button(ui, "written", place, _("Everyone has written"), onwards, "primary", size=32)
        elif step is Step.REVEALED:
            yes, no = columns(place, 2, 16)
            button(ui, "right", yes, _("Right"), onwards, "good", "tick", 32, leads=True)
            wrong = partial(self._dispatch, Judge(False))
            button(ui, "wrong", no, _("Wrong"), wrong, "danger", "close", 32)
        elif step is Step.JUDGED:
            button(ui, "continue", place, _("Continue"), onwards, "primary", size=32)
        elif self._by_computer:
            return
        elif self.chosen:
            confirm = partial(self._dispatch, Choose(self.chosen))
            button(ui, "confirm", place, _("Confirm"), confirm, "primary", size=32)
        elif session.time_is_up or not session.card_of(self._asked).choices:
            button(ui, "show answer", place, _("Show answer"), onwards, "primary", size=32)

    def _hold(self) -> None:
        self.held = True


def draw_ticks(ui: Frame, row: FRect, session: AnyQuiz, dispatch: Callable[[Action], None]) -> None:
    asked, names = session.asked[-1], session.names
    label, row = cut_left(row, 300, GAP)
    ui.text(_("Also had it right:"), label, 28, face=Face.BOLD, align="right")
    others = [seat for seat in range(len(names)) if seat != asked.seat]
    room = cut_left(row, min(row.w, 380 * len(others)))[0]
    for seat, place in zip(others, columns(room, len(others), GAP), strict=True):
        tick = partial(dispatch, TickTeam(seat))
        if seat in asked.also_right:
            button(ui, f"tick:{seat}", place, names[seat], tick, "good", "tick")
        else:
            button(ui, f"tick:{seat}", place, names[seat], tick)


def _letter_index(event: Event) -> int:
    """By the key's letter, or by its place on a keyboard that has no Latin letters."""
    if pygame.K_a <= event.key <= pygame.K_z:
        return int(event.key - pygame.K_a)
    return int(getattr(event, "scancode", 0) - pygame.KSCAN_A) if event.key > 127 else -1
