"""The move log that both games are played through."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

State = TypeVar("State")
Move = TypeVar("Move")
Event = TypeVar("Event")

LEVELS = ("easy", "normal", "hard")  # of a computer player


class IllegalMoveError(Exception):
    """The rules do not allow that move now."""


@dataclass(frozen=True)
class Stop:
    """The table ends the game where it stands."""


class Match(Generic[State, Move, Event]):
    """Events never hold a secret, so they may be shown and logged as they come."""

    def __init__(
        self, start: State, apply: Callable[[State, Move], tuple[State, list[Event]]]
    ) -> None:
        self._apply = apply
        self.states = [start]
        self.moves: list[Move] = []
        self.events: list[list[Event]] = []  # one list for each move

    @property
    def state(self) -> State:
        return self.states[-1]

    def play(self, move: Move) -> list[Event]:
        state, events = self._apply(self.state, move)
        self.states.append(state)
        self.moves.append(move)
        self.events.append(events)
        return events

    def replace_last(self, move: Move) -> list[Event]:
        self.states[-1], self.events[-1] = self._apply(self.states[-2], move)
        self.moves[-1] = move
        return self.events[-1]
