"""Who fooled whom, as far as the whole table may know it."""

from collections.abc import Iterable, Iterator, Sequence
from enum import Enum, auto
from typing import NamedTuple

from game.rules.kill_zone.state import WIRES, Round, Snip

# A seat's stubs are a string, with one of these for each tip that it has given, oldest first.
LIE, TRUTH, UNKNOWN = "L", "T", "?"


class Call(Enum):
    """What a cut made of the tip before it."""

    TRUSTED = auto()  # it took the tagged wire, which was safe
    FOOLED = auto()  # it took the tagged wire, which was the detonator
    DODGED = auto()  # it left the tagged wire, which is known to be the detonator
    DOUBTED = auto()  # it left the tagged wire, which is safe or still a secret


class Moment(NamedTuple):
    call: Call | None  # None for a cut with no tip
    live: bool
    spy: int
    cutter: int
    wires: int  # that were left to choose from
    truths: int  # that the spy had told in a row before it


def call(cut: Snip, detonator: int | None) -> Call | None:
    """`detonator`: None while it is a secret."""
    if cut.tip is None:
        return None
    if cut.tip == detonator:
        return Call.FOOLED if cut.trusted else Call.DODGED
    return Call.TRUSTED if cut.trusted else Call.DOUBTED


def round_stubs(cuts: Sequence[Snip], detonator: int | None = None) -> str:
    """While the detonator is a secret, a tip is revealed only by a safe cut of its wire."""
    safe = WIRES if detonator else [cut.wire for cut in cuts]
    tips = (cut.tip for cut in cuts if cut.tip)
    return "".join(LIE if tip == detonator else TRUTH if tip in safe else UNKNOWN for tip in tips)


def stubs(seat: int, rounds: Iterable[Round]) -> str:
    return "".join(round_stubs(past.cuts, past.detonator) for past in rounds if past.dealer == seat)


def best_moment(rounds: Iterable[Round]) -> Moment | None:
    """The most dramatic cut by anyone but a spy; of equals, the latest."""
    moments = [moment for past in rounds for moment in _moments(past)]
    return max(reversed(moments), key=_drama, default=None)


def _moments(past: Round) -> Iterator[Moment]:
    truths = 0
    for already, cut in enumerate(past.cuts):
        if cut.seat != past.dealer:
            made, live = call(cut, past.detonator), cut.wire == past.detonator
            yield Moment(made, live, past.dealer, cut.seat, len(WIRES) - already, truths)
            truths = truths + 1 if made in (Call.TRUSTED, Call.DOUBTED) else 0


def _drama(moment: Moment) -> int:
    """A long con comes first, then a narrow escape, or a blast against the odds."""
    if moment.call is Call.FOOLED:
        return 8 + 2 * moment.truths
    if moment.live:
        return moment.wires - 2
    bonus = {Call.DODGED: 3, Call.TRUSTED: 2}.get(moment.call, 0) if moment.call else 0
    return len(WIRES) - moment.wires + bonus
