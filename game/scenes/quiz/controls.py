"""What can be done with the card on the table, by button, key or a presenter's remote."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.choices import toggled
from game.decks.model import Card
from game.i18n import _
from game.play.quiz import actions
from game.play.quiz.actions import Action, Choose, ChooseAll, Judge, Mark, ShowAnswer
from game.play.quiz.question import Asked, Step
from game.play.quiz.session import AnyQuiz
from game.scenes.context import Context
from game.scenes.quiz.reader import Reader
from game.scenes.quiz.showing import correction_label
from game.scenes.table.cast import VERDICT_MOODS, Cast
from game.scenes.table.offers import Offer
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.input.keys import REMOTE_KEYS, digit_of, letter_index
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, INK, MINT
from game.ui.widgets.button import Kind, button, raised_face
from game.ui.widgets.icons import icon

MAIN_WIDTH, MARKS_WIDTH, REVEAL_WIDTH, TOOL_WIDTH, GAP = 460, 640, 270, 240, 12
ICONS = {"good": "tick", "danger": "close"}
ONWARDS: dict[Step, Action] = {
    Step.LOOK_AWAY: actions.TurnOver(),
    Step.READING: actions.FinishReading(),
    Step.WRITING: actions.FinishWriting(),
    Step.ANSWERING: ShowAnswer(),
    Step.REVEALED: Judge(True),
    Step.JUDGED: actions.PutAway(),
}
BACKWARDS: dict[Step, Action] = {Step.REVEALED: Judge(False), Step.JUDGED: actions.CorrectVerdict()}
TEAM_HEIGHT, WIDEST_TEAM, TEAM_GAP = 164, 330, 8
FILLS = {None: CREAM, True: MINT, False: CORAL}


class CardControls:
    def __init__(
        self, app: Context, session: AnyQuiz, cast: Cast, dispatch: Callable[[Action], None]
    ) -> None:
        self._stage, self._session, self._cast, self._dispatch = app.stage, session, cast, dispatch
        self.reader = Reader(app, session)
        self.by_remote = False  # the last action came from the remote
        self.reset()

    def reset(self) -> None:
        self.chosen: tuple[str, ...] = ()  # waits to be confirmed
        self.answer_was_out = False  # the room saw the answer before the verdict was given
        self.held = False  # the teacher wants the judged card to stay up
        self._to_mark_again: list[int] = []  # by the remote, which goes through the teams in turn

    @property
    def choosing(self) -> bool:
        asked = self._asked
        by_one_person = not (asked.of_everyone or self._session.by_computer(asked))
        return asked.step is Step.ANSWERING and by_one_person

    @property
    def marking(self) -> bool:
        """Teams wait for their marks. The verdict of one who answered aloud comes first."""
        return bool(self._session.unmarked) and (self._asked.judged or self._asked.of_everyone)

    @property
    def next_to_mark(self) -> int | None:
        """The team that the remote's next press is for."""
        waiting = self._session.unmarked if self.marking else self._to_mark_again
        return waiting[0] if waiting and self.by_remote else None

    @property
    def leaves_by_itself(self) -> bool:
        done = self._asked.step is Step.JUDGED and not self.marking
        return done and self._session.is_quick and not (self.held or self._session.guided)

    @property
    def _asked(self) -> Asked:
        return self._session.asked[-1]

    @property
    def _card(self) -> Card:
        return self._session.card_of(self._asked)

    @property
    def _answer(self) -> Action:
        return ChooseAll(self.chosen) if self._card.choose_all else Choose(self.chosen[0])

    def choose(self, choice: str) -> None:
        if self._session.is_quick and not self._card.choose_all:
            self.act(Choose(choice))
        else:
            self.chosen = toggled(self._card, self.chosen, choice)
            if not self._card.choose_all:
                self._stage.focus("confirm")

    def act(self, action: Action) -> None:
        """Plays an action that did not come from the remote."""
        self.by_remote, self._to_mark_again = False, []
        self._dispatch(action)

    def on_key(self, event: Event) -> bool:
        choices, seat = self._session.choices_of(self._asked), digit_of(event) - 1
        if self.choosing and (letter := letter_index(event)) in range(len(choices)):
            self.choose(choices[letter])
        elif seat in self._session.markable:
            self.act(Mark((seat,), seat not in self._asked.also_right))
        elif event.key in REMOTE_KEYS:
            self.on_remote(event.key == pygame.K_PAGEDOWN)
        else:
            return False
        return True

    def on_remote(self, onwards: bool) -> None:
        session, asked, self.by_remote = self._session, self._asked, True
        if (seat := self.next_to_mark) is not None:
            self._to_mark_again = self._to_mark_again[1:]
            self._dispatch(Mark((seat,), onwards))
        elif onwards and asked.step is Step.ANSWERING and session.by_computer(asked):
            self._dispatch(session.computer_answer())
        elif onwards and session.answers_unseen:
            self._dispatch(ShowAnswer())
        elif onwards:
            confirming = self.choosing and self.chosen
            self._dispatch(self._answer if confirming else ONWARDS[asked.step])
        elif asked.of_everyone and asked.judged:
            self.held, self._to_mark_again = True, session.markable
        elif asked.step in BACKWARDS:
            self._dispatch(BACKWARDS[asked.step])

    def draw_buttons(self, ui: Frame, footer: FRect) -> FRect:
        """Returns the room that is left between the tools and the main buttons."""
        # "Show answer" has the far right to itself, so that no click before it was there.
        main, rest = cut_right(footer, REVEAL_WIDTH, GAP)
        if self.marking:
            main, rest = cut_right(footer, MARKS_WIDTH, GAP)
        elif self._asked.step is not Step.ANSWERING and not self._session.answers_unseen:
            main, rest = cut_right(rest, MAIN_WIDTH, GAP)
        tools = self.tools()
        room, rest = cut_left(rest, min(rest.w, len(tools) * (TOOL_WIDTH + GAP)))
        draw_controls(ui, inset(room, 0, 4), tools, 24)
        draw_controls(ui, main, self.main(), 32)
        return rest

    def draw_teams(self, ui: Frame, card: FRect) -> FRect:
        """Each team's speaker and mark, under a card that all answer. Returns the room above."""
        asked, markable, next_up = self._asked, self._session.markable, self.next_to_mark
        seats = range(len(asked.speakers)) if asked.of_everyone else markable
        if seats:
            row, card = cut_bottom(card, TEAM_HEIGHT, 20)
            width = min(WIDEST_TEAM, (row.w + TEAM_GAP) / len(seats) - TEAM_GAP)
            places = row_of(row.center, len(seats), width, row.h, TEAM_GAP)
            for seat, place in zip(seats, places, strict=True):
                self._draw_team(ui, place, seat, seat in markable, seat == next_up)
        return card

    def _draw_team(self, ui: Frame, place: FRect, seat: int, markable: bool, next_up: bool) -> None:
        """Its hotspots are `mark:SEAT:right` and `mark:SEAT:wrong`."""
        session, asked = self._session, self._asked
        right = seat in asked.also_right if seat in asked.marked else None
        touch, mark = Touch(), [partial(self.act, Mark((seat,), to)) for to in (False, True)]
        ui.caption(place, session.names[seat])
        if right is not None and markable:
            other = f"mark:{seat}:{'wrong' if right else 'right'}"
            touch = ui.spot(Hotspot(other, place, mark[not right], radius=20))
            ui.describe(_("Change to wrong") if right else _("Change to right"))
        if next_up:  # for the remote
            ui.box(place.inflate(16, 16), AMBER, 27)
        top, below = cut_top(inset(raised_face(ui, place, FILLS[right], 20, touch), 7, 5), 64, 4)
        left, words = cut_left(top, min(64, top.w * 0.3), 4)
        figure = centred(left.center, left.w)
        self._cast.draw_seat(ui, session.seats, seat, figure, VERDICT_MOODS[right])
        ui.text(session.names[seat], words, 34, INK, Face.BOLD, "centre")
        if right is not None:
            disc = centred(below.center, below.h)
            ui.box(disc, INK, disc.h / 2)
            icon(ui, "tick" if right else "close", inset(disc, 12), FILLS[right])
        elif markable:
            yes, no = columns(inset(below, 1), 2, 6)
            button(ui, f"mark:{seat}:right", yes, "", mark[True], "good", "tick", 42)
            ui.describe(_("Right"))
            button(ui, f"mark:{seat}:wrong", no, "", mark[False], "danger", "close", 42)
            ui.describe(_("Wrong"))
        elif speaker := asked.speakers[seat]:
            ui.box(below, INK, 14)
            ui.text(speaker, inset(below, 4, 0), 34, AMBER, Face.BOLD, "centre")
        else:
            ui.text("?", below, 64, INK, Face.TITLE, "centre")
        key = centred((place.x + 18, place.y + 2), 34)
        ui.box(key, INK, 17, CREAM, 2)
        ui.text(str(seat + 1), key, 22 / ui.look.text_scale, CREAM, Face.BOLD, "centre")

    def control(self, name: str, label: str, action: Action, kind: Kind = "plain") -> Offer:
        return Offer(name, label, partial(self.act, action), kind, ICONS.get(kind, ""))

    def correction(self) -> Offer:
        return self.control("correct", correction_label(self._asked), actions.CorrectVerdict())

    def skip_pupil(self) -> Offer:
        return self.control("next pupil", _("Skip this pupil"), actions.SkipPupil())

    def verdicts(self) -> list[Offer]:
        return [
            self.control("right", _("Right"), Judge(True), "good"),
            self.control("wrong", _("Wrong"), Judge(False), "danger"),
        ]

    def tools(self) -> list[Offer]:
        session, asked, tool = self._session, self._asked, self.control
        if asked.step is Step.JUDGED:
            return [
                *[self.correction()] * (not asked.of_everyone),
                *[tool("continue", _("Leave unmarked"), actions.PutAway())] * self.marking,
                *[Offer("hold", _("Keep it up"), self._hold)] * self.leaves_by_itself,
            ]
        if asked.step is Step.REVEALED:
            return []
        spoken = self.reader.can_read(asked.colour)
        tools = [tool("swap", _("Swap card"), actions.SwapCard(spoken))] * session.can_swap
        if session.skippable_pupil and asked.step is Step.ANSWERING:
            tools.append(self.skip_pupil())
        if session.answers_unseen:
            tools.append(tool("read", _("Hide the words"), actions.FinishReading()))
        elif asked.private and asked.step is not Step.READING:
            tools.append(tool("again", _("Read it again"), actions.ReadAgain()))
        elif spoken and not asked.private:
            tools.append(Offer("repeat", _("Read it again"), partial(self.reader.speak, asked)))
        if not asked.text_shown:
            tools.append(tool("show text", _("Show text"), actions.ShowText()))
        return tools

    def main(self) -> list[Offer]:
        session, asked = self._session, self._asked

        def onwards(name: str, label: str) -> list[Offer]:
            return [self.control(name, label, ONWARDS[asked.step], "primary")]

        if self.marking:
            rest = tuple(session.unmarked)
            begun = any(not session.seats[seat].computer for seat in asked.marked)
            right = _("The rest are right") if begun else _("All right")
            wrong = _("The rest are wrong") if begun else _("All wrong")
            return [
                self.control("rest:right", right, Mark(rest, True), "good"),
                self.control("rest:wrong", wrong, Mark(rest, False), "danger"),
            ]
        if session.answers_unseen:
            return [self.control("show answer", _("Show answer"), ShowAnswer(), "primary")]
        match asked.step:
            case Step.LOOK_AWAY:
                return onwards("turn over", _("Turn the card over"))
            case Step.READING:
                return onwards("read", _("It has been read"))
            case Step.WRITING if self._card.speaking:
                return onwards("written", _("Everyone is ready"))
            case Step.WRITING if asked.of_everyone:
                return onwards("written", _("Show your answers!"))
            case Step.WRITING:
                return onwards("written", _("Everyone has written"))
            case Step.REVEALED:
                return self.verdicts()
            case Step.JUDGED:
                return onwards("continue", _("Continue"))
        if self._card.speaking and not session.by_computer(asked):
            return onwards("show answer", _("Finished speaking"))
        if asked.of_everyone:
            return onwards("show answer", _("Reveal the answer"))
        if self.chosen and self.choosing:
            return [self.control("confirm", _("Confirm"), self._answer, "primary")]
        is_open = session.time_is_up or not self._card.choices
        return onwards("show answer", _("Show answer")) * (self.choosing and is_open)

    def _hold(self) -> None:
        self.held = True


def draw_controls(ui: Frame, rect: FRect, controls: list[Offer], size: float) -> None:
    for one, place in zip(controls, columns(rect, len(controls), GAP), strict=True):
        one.draw(ui, place, size, leads=one.kind == "good")
