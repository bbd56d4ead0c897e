"""Kill Zone's computer players. They are given a seat's view, never the state.

A hard player reads habits from the cuts that everyone has seen. A lean says how a player treats
distance: 1 goes far from a wire, -1 stays near, 0 does not care.
"""

import random
from collections.abc import Iterator, Mapping, Sequence
from math import exp, isclose, log, prod

from game.rules.kill_zone import tipping
from game.rules.kill_zone.outlook import Prospect, prospects
from game.rules.kill_zone.reputation import Reputation
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import WIRES, Arm, Cut, Snip, Tip
from game.rules.kill_zone.view import View

Leans = Mapping[int, float]  # lean: how likely it is, not scaled to 1

NORMAL_BLUFFS = 0.25
NORMAL_READS = 0.3  # the share of its cuts that follow the spy; many more would be easy to bait
TIMID_SPIES: Leans = {0: 0.5, 1: 0.5}  # what a normal player takes spies to be
BOLDNESS = 4.0  # how firmly a hard spy acts on a habit; it always leaves something to chance
OPEN_MIND: Leans = {-1: 0.2, 0: 0.6, 1: 0.2}
DOUBT = 0.5  # imagined cuts added to every count, so that one cut is not a habit


def choose_move(
    view: View, level: str, rng: random.Random, earlier: Sequence[Reputation] = ()
) -> Arm | Tip | Cut:
    """`earlier`: by seat, what everyone saw of tips in the games that this one is a rematch of."""
    if not view.armed:
        return Arm(_arm(view, rng) if level == "hard" else rng.choice(WIRES))
    if view.awaits_tip:
        return Tip(tipping.choose_tip(view, level, rng, earlier))
    if view.tip is not None:
        return Cut(tipping.answer_tip(view, level, rng, earlier))
    if view.detonator is None:
        return Cut(_squad_cut(view, level, rng))
    if view.options.tips and level == "hard":
        return Cut(tipping.spy_cut(view, rng, earlier))
    return Cut(_spy_cut(view, view.detonator, level, rng))


def _arm(view: View, rng: random.Random) -> int:
    if view.options.tips:  # the tag draws cutters more than a favourite wire does
        return rng.choice(WIRES)
    return _draw(_lures(view, _stakes(view, prospects(view))), rng)


def _squad_cut(view: View, level: str, rng: random.Random) -> int:
    if level not in ("normal", "hard") or (level == "normal" and rng.random() > NORMAL_READS):
        return rng.choice(uncut(view.cuts))
    spies = spy_leans(view) if level == "hard" else TIMID_SPIES
    return _lowest(detonator_odds(view, spies), rng)


def _spy_cut(view: View, detonator: int, level: str, rng: random.Random) -> int:
    if level == "random":
        return rng.choice(uncut(view.cuts))
    distances = {wire: abs(wire - detonator) for wire in uncut(view.cuts) if wire != detonator}
    if level == "easy":
        return _lowest({wire: -distance for wire, distance in distances.items()}, rng)
    if level != "hard":
        if rng.random() < NORMAL_BLUFFS:
            return _lowest(distances, rng)
        # Like most people, it otherwise shies away from the detonator's neighbours.
        return rng.choice([wire for wire in distances if distances[wire] > 1] or list(distances))
    now, *later = prospects(view)
    if now.if_boom > now.if_safe:
        return detonator
    stakes = _stakes(view, later)
    # Taking away a tempting wire leaves the detonator more tempting.
    lures = _lures(view, stakes)
    bait = sum(stakes.values()) * trust_in_spies(view)
    return _draw({wire: lures[wire] - bait * distances[wire] for wire in distances}, rng)


def _stakes(view: View, cuts: list[Prospect]) -> dict[int, float]:
    """How much the spy wants each other seat to cut the detonator; their sizes add up to 1."""
    stakes = {seat: 0.0 for seat in range(len(view.levels)) if seat != view.dealer}
    reached = 1.0
    for cut in cuts:
        if cut.cutter in stakes:
            stakes[cut.cutter] += reached * cut.risk * (cut.if_boom - cut.if_safe)
        reached *= 1 - cut.risk
    size = sum(map(abs, stakes.values())) or 1
    return {seat: stake / size for seat, stake in stakes.items()}


def _lures(view: View, stakes: Mapping[int, float]) -> dict[int, float]:
    """High for the wires that tempt those whom the spy wants blown up, and nobody else."""
    likes = {seat: favourites(view, seat) for seat in stakes}
    return {wire: sum(stakes[seat] * likes[seat][wire] for seat in stakes) for wire in WIRES}


def _draw(scores: Mapping[int, float], rng: random.Random) -> int:
    return rng.choices(list(scores), [exp(BOLDNESS * score) for score in scores.values()])[0]


def _lowest(scores: Mapping[int, float], rng: random.Random) -> int:
    low = min(scores.values())
    return rng.choice([wire for wire, score in scores.items() if isclose(score, low)])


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
