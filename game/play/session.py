"""One game in progress, with its seats, cards and clock. This is what gets saved."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Generic, Self, TypeVar

from game.i18n import _
from game.play.seat import LONGEST_NAME, Seat, name_apart, read_seat, write_seat
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.match import LEVELS, IllegalMoveError, Match, Stop

if TYPE_CHECKING:
    from game.decks.model import Card
    from game.play.quiz.piles import Pile
    from game.play.quiz.report import LessonRecord

NO_NAME = "?"  # stands where an erased one stood
LATEST_TIME = 32_000_000_000  # past this, some systems cannot name the date

Action = TypeVar("Action")
Event = TypeVar("Event")


@dataclass(frozen=True)
class Rename:
    seat: int
    name: str


@dataclass(frozen=True)
class HandOver:
    seat: int
    level: str  # of the computer; empty for a person


@dataclass(frozen=True)
class Elapse:
    """Time has passed at the table."""

    seconds: int = 1


@dataclass(frozen=True)
class Forget:
    """Erases these people's names. Their answers stay, as nobody's."""

    names: Collection[str]


CommonAction = Rename | HandOver | Elapse | Stop | Forget


def new_key() -> str:
    return time.strftime("%Y-%m-%d-%H%M%S-") + os.urandom(4).hex()


@dataclass(kw_only=True)
class Session(ABC, Generic[Action, Event]):
    game: ClassVar[str]  # its name in a record
    match: Match[Any, Any, Any]
    seats: list[Seat]
    seed: int
    guided: bool = False
    started: int = field(default_factory=lambda: int(time.time()))
    earlier_wins: tuple[int, ...] = ()  # by seat, in the games that this one is a rematch of
    class_key: str = ""  # of the class that plays, if one does
    roster: dict[str, str] = field(default_factory=dict)  # that class's keys by name, absent or not
    asked_before: dict[str, int] = field(default_factory=dict)  # by pupil, in earlier games
    deck_title: str = ""
    # Storage fills these in; they are not part of the game.
    key: str = field(default_factory=new_key, compare=False)  # the name of its file
    stamp: tuple[int, ...] = field(default=(), compare=False)  # of that file, as last seen
    pictures: Mapping[str, Path] = field(default_factory=dict, compare=False)  # and sounds

    def play(self, action: Action | CommonAction) -> Sequence[Event]:
        """Applies one action and returns what happened. Nothing else changes a session.

        Raises IllegalMoveError, and changes nothing, if the action is not allowed now. The events
        hold no secret, and after any action `to_data` gives a save that loads as this session.
        """
        if isinstance(action, Rename):
            self._rename(action.seat, action.name)
        elif isinstance(action, HandOver):
            if action.level not in ("", *LEVELS):
                raise IllegalMoveError(f"there is no computer level {action.level!r}")
            self._change_seat(action.seat, computer=action.level)
        elif isinstance(action, Forget):
            self._forget(action.names)
        elif isinstance(action, Elapse):
            if action.seconds < 0:
                raise IllegalMoveError("time does not run backwards")
            return self._elapse(action.seconds)
        elif isinstance(action, Stop):
            if self.over:
                raise IllegalMoveError("the game is over")
            return self._stop()
        else:
            return self._play(action)
        return []

    @property
    def names(self) -> tuple[str, ...]:
        return tuple(seat.name for seat in self.seats)

    @property
    def people(self) -> int:
        """How many seats the computer does not play."""
        return sum(not seat.computer for seat in self.seats)

    @property
    def played(self) -> bool:
        """A game that is finished before anything has happened has no winner."""
        return any(not isinstance(move, Stop) for move in self.match.moves)

    @property
    def goes_on(self) -> bool:
        """Whether another game should follow. Until one does, this stays parked, even if over."""
        return False

    @property
    def cost_of_stopping(self) -> str:
        """A sentence, if finishing now would lose something beyond this game."""
        return ""

    @property
    def carried_wins(self) -> tuple[int, ...]:
        """What a rematch starts with."""
        return () if self.guided else self.wins

    @property
    def wins(self) -> tuple[int, ...]:
        """By seat, over this game and those that it is a rematch of."""
        earlier, winners = self.earlier_wins or (0,) * len(self.seats), self.winners()
        return tuple(won + (seat in winners) for seat, won in enumerate(earlier))

    @property
    @abstractmethod
    def over(self) -> bool: ...

    @property
    @abstractmethod
    def progress(self) -> str:
        """A few words on how far the game has got."""

    @abstractmethod
    def winners(self) -> tuple[int, ...]: ...

    @abstractmethod
    def to_data(self) -> dict[str, Any]: ...

    def rematch(self, seed: int) -> Self:
        """A new game for the same table, which carries the tally on."""
        following = self._rematch(seed)
        following.earlier_wins = self.carried_wins
        following.class_key = self.class_key
        return following

    def picture_names(self) -> set[str]:
        """The pictures and sounds that its cards name."""
        return set()

    def asked_cards(self) -> Iterable[tuple[str, "Card", "Pile"]]:
        """Each card that has been taken, with its `card_key` and its pile."""
        return ()

    def lesson_record(self) -> "LessonRecord | None":
        """Its answers, if it is a game with cards."""
        return None

    def rng_for(self, *occasion: object) -> Random:
        """The same draws for the same occasion, so that resuming is no second try."""
        return Random(f"{self.seed}:{occasion}")

    def common_data(self) -> dict[str, Any]:
        optional = {"earlier_wins": list(self.earlier_wins), "class": self.class_key}
        return {
            "seats": [write_seat(seat) for seat in self.seats],
            "seed": self.seed,
            "guided": self.guided,
            "started": self.started,
            **{key: value for key, value in optional.items() if value},
        }

    @abstractmethod
    def _play(self, action: Action) -> Sequence[Event]:
        """The game's own actions, under the contract of `play`."""

    @abstractmethod
    def _stop(self) -> Sequence[Event]:
        """Ends a game that is not over, where it stands."""

    @abstractmethod
    def _rematch(self, seed: int) -> Self: ...

    def _elapse(self, seconds: int) -> Sequence[Event]:
        return []

    def _rename(self, seat: int, name: str) -> None:
        if not name.strip():
            raise IllegalMoveError("a seat needs a name")
        others = [other for index, other in enumerate(self.names) if index != seat]
        self._change_seat(seat, name=name_apart(name[:LONGEST_NAME], others))

    def _forget(self, names: Collection[str]) -> None:
        for index, seat in enumerate(self.seats):
            self._change_seat(index, members=tuple(m for m in seat.members if m not in names))
            if seat.name in names:
                self._rename(index, NO_NAME)
        for name in names:
            self.asked_before.pop(name, None)
            self.roster.pop(name, None)

    def _change_seat(self, seat: int, **changes: Any) -> None:
        if seat not in range(len(self.seats)):
            raise IllegalMoveError(f"there is no seat {seat}")
        self.seats[seat] = replace(self.seats[seat], **changes)


AnySession = Session[Any, Any]


def read_common(data: Data, players: tuple[str, ...]) -> dict[str, Any]:
    """The arguments that every kind of Session takes. A bare record has none of them."""
    seats = [read_seat(seat) for seat in fields.sequence(data.get("seats", []), "seats")]
    if seats and tuple(seat.name for seat in seats) != players:
        raise DataError(_("its seats are not its players"))
    wins = fields.sequence(data.get("earlier_wins", []), "earlier_wins")
    if wins and len(wins) != len(players):
        raise DataError(_("its seats are not its players"))
    return {
        "seats": seats or [Seat(name) for name in players],
        "seed": fields.whole(data.get("seed", 0), "seed"),
        "guided": fields.flag(data.get("guided", False), "guided"),
        "started": fields.whole(data.get("started", int(time.time())), "started", 0, LATEST_TIME),
        "earlier_wins": tuple(fields.whole(won, "earlier_wins", 0) for won in wins),
        "class_key": fields.text(data.get("class", ""), "class"),
    }
