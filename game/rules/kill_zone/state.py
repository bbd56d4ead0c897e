"""Kill Zone's state, moves and events. Players are seat numbers, clockwise from 0."""

from dataclasses import dataclass
from enum import Enum

from game.rules.match import Stop

WIRES = tuple(range(1, 9))
FEWEST_PLAYERS, MOST_PLAYERS = 2, 8
STANDARD_START, STANDARD_TOP = 5, 23


class Ending(Enum):
    ALL_DEALT = "all dealt"
    TOP_REACHED = "top reached"
    FELL = "fell"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Snip:
    seat: int
    wire: int


@dataclass(frozen=True)
class Round:
    """A finished round, in which nothing is secret any more."""

    dealer: int
    detonator: int
    cuts: tuple[Snip, ...]


@dataclass(frozen=True)
class State:
    levels: tuple[int, ...]
    top_level: int
    dealer: int
    detonator: int | None = None  # the secret; None until the dealer has armed
    cuts: tuple[Snip, ...] = ()
    past: tuple[Round, ...] = ()
    ending: Ending | None = None


@dataclass(frozen=True)
class Arm:
    wire: int


@dataclass(frozen=True)
class Cut:
    wire: int


Move = Arm | Cut | Stop


@dataclass(frozen=True)
class Armed:
    dealer: int


@dataclass(frozen=True)
class WireCut:
    seat: int
    wire: int
    live: bool


@dataclass(frozen=True)
class RankChanged:
    seat: int
    before: int
    after: int


@dataclass(frozen=True)
class Disposed:
    dealer: int


@dataclass(frozen=True)
class RoundEnded:
    detonator: int


@dataclass(frozen=True)
class KnockedOut:
    """In a showdown."""

    seat: int


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]


Event = Armed | WireCut | RankChanged | Disposed | RoundEnded | KnockedOut | GameEnded
