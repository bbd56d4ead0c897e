"""What a cut is worth, by expectimax over the levels: `prospects` without tips, `next_cut` with.

Which wires are cut does not change the levels, so a round has at most eight outcomes: a blast
at one of seven cuts, or none.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import exp, sqrt
from typing import NamedTuple

from game.rules.kill_zone import scoring
from game.rules.kill_zone.reputation import Kind, lie_chance
from game.rules.kill_zone.scoring import Levels
from game.rules.kill_zone.state import WIRES, Options
from game.rules.kill_zone.view import View

ROUNDS_AHEAD = 2  # after this one; each more costs up to eight times as much
CARELESS_SPIES = 0.5  # the share of later spies taken to cut blind
SWING = 1.6  # roughly how many levels one more round can add to a lead, or take from it


@dataclass(frozen=True)
class Prospect:
    """The spy's expected share of the win after one cut."""

    cutter: int
    risk: float  # that the cut is the detonator
    if_boom: float
    if_safe: float


def prospects(view: View) -> list[Prospect]:
    """For the next cut, and each that would follow it in this round."""
    players, spy = len(view.levels), view.dealer
    known: dict[tuple[Levels, int], float] = {}
    horizon = min(players - len(view.past) - 1, ROUNDS_AHEAD)

    def share(levels: Levels, rounds_ahead: int) -> float:
        if rounds_ahead == horizon or scoring.sudden_ending(levels, view.options):
            return scoring.win_share(levels, spy)
        if (levels, rounds_ahead) not in known:
            dealer = (spy + rounds_ahead + 1) % players
            cuts, unharmed = _course(levels, view.options, dealer, dealer, len(WIRES))
            value = share(unharmed, rounds_ahead + 1)
            for cutter, wires, blasted in reversed(cuts):
                risk = (CARELESS_SPIES if cutter == dealer else 1) / wires
                value += risk * (share(blasted, rounds_ahead + 1) - value)
            known[levels, rounds_ahead] = value
        return known[levels, rounds_ahead]

    last = view.cuts[-1].seat if view.cuts else spy
    cuts, unharmed = _course(view.levels, view.options, spy, last, len(WIRES) - len(view.cuts))
    value, found = share(unharmed, 0), []
    for cutter, wires, blasted in reversed(cuts):
        if_boom = share(blasted, 0)
        risk = float(if_boom > value) if cutter == spy else 1 / wires
        found.append(Prospect(cutter, risk, if_boom, value))
        value += risk * (if_boom - value)
    return found[::-1]


def _course(
    levels: Levels, options: Options, dealer: int, last: int, uncut: int
) -> tuple[list[tuple[int, int, Levels]], Levels]:
    """Each cut's cutter, wires to choose from and levels after a blast; then those after none."""
    cuts = []
    for wires in range(uncut, 1, -1):
        last = scoring.next_cutter(levels, last)
        cuts.append((last, wires, scoring.after_blast(levels, last)))
        levels = scoring.after_safe_cut(levels, options, last)
        if scoring.sudden_ending(levels, options):
            return cuts, levels
    return cuts, scoring.after_disposal(levels, dealer)


class Stakes(NamedTuple):
    """The seat's expected share of the win after a cut, for each way that it can go."""

    boom: float
    safe: float
    trusted: float  # safe, and the tagged wire

    def on_the_tag(self, risk: float) -> float:
        return risk * self.boom + (1 - risk) * self.trusted

    def off_the_tag(self, risk: float) -> float:
        return risk * self.boom + (1 - risk) * self.safe

    def after_tip(self, lying: float, trusting: float, wires: int) -> float:
        doubted = self.off_the_tag((1 - lying) / (wires - 1))
        return trusting * self.on_the_tag(lying) + (1 - trusting) * doubted


def next_cut(view: View, trusting: Sequence[float], spy: Mapping[Kind, float]) -> Stakes:
    """For the view's seat, given how often each seat trusts and what kind the spy may be."""
    me, dealer, options = view.seat or 0, view.dealer, view.options
    rounds_left = len(view.levels) - len(view.past) - 1
    lies = {n: sum(belief * lie_chance(kind, n) for kind, belief in spy.items()) for n in WIRES}
    known: dict[tuple[Levels, int, int], float] = {}

    def after_round(levels: Levels) -> float:
        if not rounds_left or scoring.sudden_ending(levels, options):
            return scoring.win_share(levels, me)
        spread = SWING * sqrt(rounds_left)
        return 1 / sum(exp((level - levels[me]) / spread) for level in levels)

    def stakes(levels: Levels, cutter: int, wires: int) -> Stakes:
        def survived(trusted: bool) -> float:
            return before_cut(
                scoring.after_safe_cut(levels, options, cutter, trusted), cutter, wires - 1
            )

        boom = after_round(scoring.after_blast(levels, cutter))
        return Stakes(boom, survived(False), survived(cutter != dealer))

    def before_cut(levels: Levels, last: int, wires: int) -> float:
        if scoring.sudden_ending(levels, options):
            return after_round(levels)
        if wires == 1:
            return after_round(scoring.after_disposal(levels, dealer))
        cutter = scoring.next_cutter(levels, last)
        if (levels, cutter, wires) not in known:
            known[levels, cutter, wires] = worth(stakes(levels, cutter, wires), cutter, wires)
        return known[levels, cutter, wires]

    def worth(cut: Stakes, cutter: int, wires: int) -> float:
        if cutter == dealer:
            return (
                max(cut.boom, cut.safe) if me == dealer else cut.off_the_tag(CARELESS_SPIES / wires)
            )
        if me == dealer:
            return max(cut.after_tip(lying, trusting[cutter], wires) for lying in (0, 1))
        if me == cutter:
            return max(cut.after_tip(lies[wires], trusts, wires) for trusts in (0, 1))
        return cut.after_tip(lies[wires], trusting[cutter], wires)

    return stakes(view.levels, view.cutter, len(WIRES) - len(view.cuts))
