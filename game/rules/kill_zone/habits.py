"""Reading habits from cuts that everyone has seen.

A lean says how a player treats distance: 1 goes far from a wire, -1 stays near, 0 does not care.
"""

from collections.abc import Iterator, Mapping, Sequence
from math import exp, log, prod

from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import WIRES, Snip
from game.rules.kill_zone.view import View

Leans = Mapping[int, float]  # lean: how likely it is, not scaled to 1

OPEN_MIND: Leans = {-1: 0.2, 0: 0.6, 1: 0.2}
DOUBT = 0.5  # imagined cuts added to every count, so that one cut is not a habit


def detonator_odds(view: View, spies: Leans) -> dict[int, float]:
    """The chance of each uncut wire, given the spy's safe cuts in this round."""
    weights = {
        wire: sum(
            belief * _spy_likelihood(view.cuts, view.dealer, wire, lean)
            for lean, belief in spies.items()
        )
        for wire in uncut(view.cuts)
    }
    total = sum(weights.values())
    return {wire: weight / total for wire, weight in weights.items()}


def spy_leans(view: View) -> Leans:
    """Nobody deals twice, so this takes the other spies so far as a guide to the present one."""
    rounds = [past for past in view.past if past.dealer != view.seat]
    return {
        lean: belief * prod(_spy_likelihood(r.cuts, r.dealer, r.detonator, lean) for r in rounds)
        for lean, belief in OPEN_MIND.items()
    }


def trust_in_spies(view: View) -> float:
    """From 1, where the others cut beside the spy's last cut, to -1, where they shun it."""
    beliefs = dict(OPEN_MIND)
    for dealer, cuts in _rounds(view):
        spy_wire = None
        for cut, wires in _choices(cuts):
            if cut.seat == dealer:
                spy_wire = cut.wire
            elif spy_wire and cut.seat != view.seat:
                for lean in beliefs:
                    beliefs[lean] *= _chance(cut.wire, wires, spy_wire, lean)
    return (beliefs[-1] - beliefs[1]) / sum(beliefs.values())


def favourites(view: View, seat: int) -> dict[int, float]:
    """Above 0 for a wire that this seat cuts more often than chance would, below for less."""
    taken, expected = dict.fromkeys(WIRES, DOUBT), dict.fromkeys(WIRES, DOUBT)
    for dealer, cuts in _rounds(view):
        for cut, wires in _choices(cuts):
            if cut.seat == seat != dealer:
                taken[cut.wire] += 1
                for wire in wires:
                    expected[wire] += 1 / len(wires)
    return {wire: log(taken[wire] / expected[wire]) for wire in WIRES}


def _rounds(view: View) -> list[tuple[int, tuple[Snip, ...]]]:
    return [*((past.dealer, past.cuts) for past in view.past), (view.dealer, view.cuts)]


def _choices(cuts: tuple[Snip, ...]) -> Iterator[tuple[Snip, list[int]]]:
    return ((cut, uncut(cuts[:index])) for index, cut in enumerate(cuts))


def _spy_likelihood(cuts: tuple[Snip, ...], spy: int, detonator: int, lean: int) -> float:
    return prod(
        _chance(cut.wire, [wire for wire in wires if wire != detonator], detonator, lean)
        for cut, wires in _choices(cuts)
        if cut.seat == spy and cut.wire != detonator
    )


def _chance(chosen: int, wires: Sequence[int], anchor: int, lean: int) -> float:
    return exp(lean * abs(chosen - anchor)) / sum(exp(lean * abs(wire - anchor)) for wire in wires)
