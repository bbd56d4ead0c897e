"""One game in progress, with its seats, cards and clock. This is what gets saved."""

import os
import time
from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Annotated, Any, ClassVar, Generic, Self, TypeVar

from game.i18n import _
from game.play.seat import LONGEST_NAME, Seat, name_apart
from game.rules import stored
from game.rules.fields import Data, DataError
from game.rules.match import LEVELS, IllegalMoveError, Match, Stop
from game.rules.stored import Count, Key, Sparse, between

if TYPE_CHECKING:
    from game.decks.model import Card
    from game.play.quiz.piles import Pile
    from game.play.quiz.question import LessonRecord

NO_NAME = "?"  # stands where an erased one stood
COMMON_FIELDS = ("seats", "seed", "guided", "started", "earlier_wins", "class_key")

Time = Annotated[int, between(0, 32_000_000_000)]  # past that, some systems cannot name the date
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
    saved_fields: ClassVar[tuple[str, ...]]  # after its record, in the order of its file
    match: Match[Any, Any, Any]
    seats: list[Seat]
    seed: int
    guided: bool = False
    started: Time = field(default_factory=lambda: int(time.time()))
    earlier_wins: Sparse[tuple[Count, ...]] = ()  # by seat, in the games that this is a rematch of
    class_key: Annotated[Sparse[str], Key("class")] = ""  # of the class that plays, if one does
    roster: Sparse[dict[str, str]] = field(default_factory=dict)  # all that class's keys, by name
    asked_before: Sparse[dict[str, Count]] = field(default_factory=dict)  # by pupil
    deck_title: Annotated[str, Key("deck")] = ""
    # Storage fills these in; they are not part of the game.
    key: str = field(default_factory=new_key, compare=False)  # the name of its file
    saved: bytes = field(default=b"", compare=False, repr=False)  # that file, as last seen
    pictures: Mapping[str, Path] = field(default_factory=dict, compare=False)  # and sounds

    def play(self, action: Action | CommonAction) -> Sequence[Event]:
        """Applies one action and returns what happened. Nothing else changes a session.

        Raises IllegalMoveError, and changes nothing, if the action is not allowed now. The events
        hold no secret, and after any action `to_data` gives a save that loads as this session.
        """
        match action:
            case Rename(seat, name):
                self._rename(seat, name)
            case HandOver(seat, level) if level in ("", *LEVELS):
                self._change_seat(seat, computer=level)
            case Forget(names):
                self._forget(names)
            case Elapse(seconds) if seconds >= 0:
                return self._elapse(seconds)
            case Stop() if not self.over:
                return self._stop()
            case HandOver() | Elapse() | Stop():
                raise IllegalMoveError(f"{action} is not possible now")
            case _:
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

    def to_data(self) -> dict[str, Any]:
        return self._write_record() | stored.write(self, self.saved_fields)

    @classmethod
    def from_data(cls, data: Data) -> Self:
        """A bare record will do, which has none of `saved_fields`. Raises DataError."""
        players, given = cls._read_record(data)
        session = stored.read(cls, {"seats": [], "seed": 0, **data}, cls.saved_fields, **given)
        session.seats = session.seats or [Seat(name) for name in players]
        if session.names != players or not session._is_by_seat(session.earlier_wins):
            raise DataError(_("its seats are not its players"))
        return session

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

    @abstractmethod
    def _write_record(self) -> dict[str, Any]: ...

    @staticmethod
    @abstractmethod
    def _read_record(data: Data) -> tuple[tuple[str, ...], dict[str, Any]]:
        """The players, and the fields that follow from the record, such as `match`."""

    def _is_by_seat(self, values: Collection[object]) -> bool:
        return len(values) in (0, len(self.seats))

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
