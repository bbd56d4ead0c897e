"""Kill Zone's state, moves and events. Players are seat numbers, clockwise from 0."""

from dataclasses import dataclass
from enum import Enum

from game.rules.match import Stop

WIRES = tuple(range(1, 9))
STANDARD_START, STANDARD_TOP = 5, 23
NO_SPY = -1  # the dealer of a round of the quiz


class Ending(Enum):
    ALL_DEALT = "all dealt"
    ALL_ASKED = "all asked"
    TOP_REACHED = "top reached"
    FELL = "fell"
    STOPPED = "stopped"


@dataclass(frozen=True)
class Options:
    """How a game is played. The rules, the computer players and the forecasts all read it."""

    top_level: int = STANDARD_TOP
    tips: bool = False  # the house rule "the spy's tip"
    questions: int = 0  # the length of a quiz; 0 for a race


@dataclass(frozen=True)
class Snip:
    seat: int
    wire: int
    tip: int | None = None  # the wire that the spy had tagged for this cut

    @property
    def trusted(self) -> bool:
        return self.wire == self.tip


@dataclass(frozen=True)
class Round:
    """A finished round, in which nothing is secret any more."""

    dealer: int
    detonator: int
    cuts: tuple[Snip, ...]


@dataclass(frozen=True)
class Score:
    """What the house rule "the quiz" adds to a state."""

    right: tuple[int, ...]  # answers, by seat
    cards: int = 0  # that have been answered
    cutter: int | None = None  # None while a card is due


@dataclass(frozen=True)
class State:
    levels: tuple[int, ...]
    options: Options
    dealer: int  # in the quiz, the seat from which the next cutter is counted
    detonator: int | None = None  # the secret; None until the dealer has armed
    cuts: tuple[Snip, ...] = ()
    past: tuple[Round, ...] = ()
    ending: Ending | None = None
    tip: int | None = None  # the wire that the tag hangs on
    score: Score | None = None


@dataclass(frozen=True)
class Arm:
    wire: int


@dataclass(frozen=True)
class Tip:
    wire: int


@dataclass(frozen=True)
class Cut:
    wire: int


@dataclass(frozen=True)
class Right:
    """The teams that got a card of the quiz right."""

    seats: tuple[int, ...]


Move = Arm | Tip | Cut | Right | Stop


@dataclass(frozen=True)
class Armed:
    dealer: int


@dataclass(frozen=True)
class Tipped:
    dealer: int
    cutter: int
    wire: int


@dataclass(frozen=True)
class Marked:
    card: int  # its number, from 1
    right: tuple[int, ...]


@dataclass(frozen=True)
class WireCut:
    seat: int
    wire: int
    live: bool
    tip: int | None = None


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
class TipJudged:
    """One for each tip of a round, in order, once the round has ended."""

    cutter: int
    wire: int
    lie: bool


@dataclass(frozen=True)
class KnockedOut:
    """In a showdown."""

    seat: int


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]


Event = (
    Armed
    | Tipped
    | Marked
    | WireCut
    | RankChanged
    | Disposed
    | RoundEnded
    | TipJudged
    | KnockedOut
    | GameEnded
)
