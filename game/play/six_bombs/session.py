"""A game of 6 Bombs. A bomb asks its finder a card, and the verdict flips the number or not."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from itertools import count, takewhile
from random import Random
from typing import Any, Self

from game.colours import COLOURS
from game.i18n import _
from game.play.quiz import actions
from game.play.quiz.actions import TakeCard
from game.play.quiz.piles import Pile
from game.play.quiz.position import Due
from game.play.quiz.question import Asked
from game.play.quiz.session import QUIZ_FIELDS, QuizSession
from game.play.seat import Seat
from game.play.session import COMMON_FIELDS
from game.rules import fields
from game.rules.fields import Data
from game.rules.match import IllegalMoveError, Stop
from game.rules.six_bombs import computer, record, state
from game.rules.six_bombs.board import NUMBERS, deal_boards, pass_on
from game.rules.six_bombs.rules import SixBombsMatch, new_match
from game.rules.six_bombs.state import PRINTED_RULES, Answer, Called, Options, Phase
from game.rules.six_bombs.view import View, view


@dataclass(frozen=True)
class Hide:
    """The next seat that hides its bombs by hand has done so."""

    bombs: Mapping[int, str]  # number: colour


@dataclass(frozen=True)
class PlayOn:
    """For the other places, after the first win."""


Move = state.Call | state.Pick | state.Wild | state.CatchUp
Action = Move | Hide | PlayOn | actions.Action


def seat_pile(seat: int, number: int) -> str:
    """The key of one of the piles that a seat has to itself. Both count from 0."""
    return f"seat {seat}/{number}"


@dataclass(kw_only=True)
class SixBombsSession(QuizSession[Move | Hide | PlayOn, state.Event]):
    game = record.GAME
    saved_fields = (*COMMON_FIELDS, "by_hand", "hiding", "play_on", *QUIZ_FIELDS)
    match: SixBombsMatch
    by_hand: bool = False
    hiding: list[int] = field(default_factory=list)  # seats still to hide their bombs by hand
    play_on: bool = False  # the table chose to go on after the first win

    @classmethod
    def begin(
        cls,
        seats: list[Seat],
        piles: dict[str, Pile],
        seed: int,
        options: Options = PRINTED_RULES,
        by_hand: bool = False,
        **more: Any,
    ) -> Self:
        """`more`: any other fields."""
        colours = [key for key in piles if key in COLOURS]
        dealt = deal_boards(len(seats), colours, options.bombs_per_board, Random(seed))
        hiding = [index for index, seat in enumerate(seats) if by_hand and not seat.computer]
        more |= {"match": new_match(pass_on(dealt), options), "by_hand": by_hand, "hiding": hiding}
        return cls(seats=seats, seed=seed, piles=piles, **more)

    @property
    def view(self) -> View:
        return view(self.match.state)

    @property
    def options(self) -> Options:
        return self.match.state.options

    @property
    def over(self) -> bool:
        """The last card lies on the table until it is put away, so its verdict can change."""
        return self.view.phase is Phase.OVER and not self.current

    @property
    def must_choose_to_go_on(self) -> bool:
        return bool(self.winners()) and not (self.play_on or self.over or self.current)

    @property
    def progress(self) -> str:
        return _("Turn {turn}").format(turn=self.match.state.turn_number)

    @property
    def due(self) -> Due | None:
        question = self.match.state.question
        return Due(question.seat, question.colour) if question else None

    @property
    def can_correct(self) -> bool:
        return bool(self.match.moves) and isinstance(self.match.moves[-1], Answer)

    @property
    def between_turns(self) -> bool:
        return self.view.phase in (Phase.CALL, Phase.CATCH_UP)

    def winners(self) -> tuple[int, ...]:
        hands = self.view.hands if self.played else ()
        return tuple(seat for seat, hand in enumerate(hands) if hand.place == 1)

    def pile_for(self, seat: int, colour: str) -> str:
        """A seat's own piles are spread over the colours. Those that share one take turns."""
        own = list(takewhile(self.piles.__contains__, (seat_pile(seat, n) for n in count())))
        if not own:
            return colour
        place, taken = self.colours.index(colour), Counter(asked.pile for asked in self.asked)
        return min(own[place % len(own) :: len(self.colours)], key=taken.__getitem__)

    @property
    def piles_in_view(self) -> dict[str, Pile]:
        """By colour, for the seat that is asked; between questions, the table's."""
        due = self.due
        return {c: self.piles[self.pile_for(due.seat, c) if due else c] for c in self.colours}

    def board_made_by(self, seat: int) -> int:
        return (seat + 1) % len(self.seats)

    def next_to_call(self, seat: int) -> str:
        members = self.seats[seat].members
        firsts = (events[0] for events in self.match.events if events)
        calls = sum(isinstance(event, Called) and event.seat == seat for event in firsts)
        return members[calls % len(members)] if members else ""

    def computer_action(self) -> Action:
        """What the computer does for the seat whose turn it is. It answers once it is asked."""
        seen, moves = self.view, len(self.match.moves)
        if self.current:
            return self.computer_answer()
        level, rng = self.seats[seen.turn or 0].computer, self.rng_for("computer", moves)
        if seen.question is None:
            return computer.choose_move(seen, level, rng)
        wild = computer.choose_wild(seen, level, rng)
        return wild or TakeCard(seen.question.colour or self.least_used_pile())

    def computer_knows(self, seat: int) -> bool:
        rng = self.rng_for("answer", len(self.match.moves))
        return computer.answers_right(self.seats[seat].computer, rng)

    def _move(self, action: Move | Hide | PlayOn) -> Sequence[state.Event]:
        if isinstance(action, Hide):
            self._hide(action.bombs)
        elif self.hiding:
            raise IllegalMoveError("the bombs are still being hidden")
        elif isinstance(action, Move) and not (self.current or self.must_choose_to_go_on):
            return self.match.play(action)
        elif isinstance(action, PlayOn) and self.must_choose_to_go_on:
            self.play_on = True
        else:
            raise IllegalMoveError(f"{action} is not possible now")
        return []

    def _hide(self, bombs: Mapping[int, str]) -> None:
        if not self.hiding:
            raise IllegalMoveError("nobody has bombs to hide")
        boards, board = list(self.match.state.boards), self.board_made_by(self.hiding[0])
        drawn = Counter(boards[board].bombs.values())
        if Counter(bombs.values()) != drawn or not set(bombs).issubset(NUMBERS):
            raise IllegalMoveError("each bomb that was drawn must lie under a number")
        boards[board] = replace(boards[board], bombs=dict(bombs))
        self.match, self.hiding = new_match(boards, self.options), self.hiding[1:]

    def _count(self, asked: Asked, again: bool) -> None:
        super()._count(asked, again)
        if again:
            self.play_on &= any(hand.place for hand in self.match.states[-2].hands)

    def _verdict(self, asked: Asked) -> Answer:
        return Answer(asked.right, asked.also_right)

    def _stop(self) -> Sequence[state.Event]:
        self._leave_card()
        self.hiding = []
        return [] if self.over else self.match.play(Stop())

    def _rematch(self, seed: int) -> Self:
        same = {"options": self.options, "by_hand": self.by_hand, **self._carried_over(seed)}
        return self.begin(list(self.seats), seed=seed, **same)

    def _write_record(self) -> dict[str, Any]:
        return record.to_record(self.names, self.match)

    @staticmethod
    def _read_record(data: Data) -> tuple[tuple[str, ...], dict[str, Any]]:
        players, match = record.from_record(data)
        hiding = fields.wholes(data.get("hiding", []), "hiding", 0, len(players) - 1)
        return players, {"match": match, "hiding": hiding}

    def _agrees_with_moves(self) -> bool:
        colours = {colour for board in self.match.state.boards for colour in board.bombs.values()}
        verdicts = [move for move in self.match.moves if isinstance(move, Answer)]
        return (
            colours.issubset(self.piles)
            and not any(asked.of_everyone for asked in self.asked)
            and list(map(self._verdict, self.judged)) == verdicts
            and not (self.hiding and self.match.moves)
        )
