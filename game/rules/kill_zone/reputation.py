"""Who lies and who trusts, as read from the tips that everyone has seen."""

from collections.abc import Iterable, Sequence
from math import exp, log, prod
from typing import NamedTuple

from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import WIRES, Round, Snip
from game.rules.kill_zone.view import View
from game.rules.stored import Count, Required

# A kind of spy is the share of its tips that are lies. None tags any wire, without thinking.
Kind = float | None
KINDS: dict[Kind, float] = {0.02: 0.2, None: 0.25, 0.2: 0.15, 0.45: 0.25, 0.7: 0.1, 0.95: 0.05}
ALIKE = 0.75  # the chance that another spy at the table is of the same kind as this one
USUAL_TRUST = 0.35
TABLE_WEIGHT = 1.5  # a stranger counts as this many cuts by the table's average player


class Reputation(NamedTuple):
    lies: Required[Count] = 0
    truths: Required[Count] = 0
    trusts: Required[Count] = 0
    doubts: Required[Count] = 0


def reputations(
    players: int, rounds: Iterable[Round], earlier: Sequence[Reputation] = ()
) -> tuple[Reputation, ...]:
    """By seat, over finished rounds, added to what was known before them."""
    counts = [list(known) for known in earlier or [Reputation()] * players]
    for past in rounds:
        for cut in past.cuts:
            if cut.tip:
                counts[past.dealer][0 if cut.tip == past.detonator else 1] += 1
                counts[cut.seat][2 if cut.trusted else 3] += 1
    return tuple(Reputation(*count) for count in counts)


def trust(view: View, earlier: Sequence[Reputation]) -> list[tuple[float, float]]:
    """By seat, the weights of "cuts the tagged wire" and "does not": a beta distribution."""
    so_far = Round(view.dealer, 0, view.cuts)  # its lies are unknown, and not read here
    known = reputations(len(view.levels), (*view.past, so_far), earlier)
    rivals = [each for seat, each in enumerate(known) if seat != view.seat]
    trusts, doubts = sum(each.trusts for each in rivals), sum(each.doubts for each in rivals)
    usual = (trusts + USUAL_TRUST) / (trusts + doubts + 1)
    return [(k.trusts + TABLE_WEIGHT * usual, k.doubts + TABLE_WEIGHT * (1 - usual)) for k in known]


def read_spy(
    view: View, earlier: Sequence[Reputation]
) -> tuple[dict[int, float], dict[Kind, float]]:
    """The chance that each uncut wire is the detonator, and that the spy is of each kind."""
    tips = (*view.cuts, Snip(view.cutter, 0, view.tip))
    joint = {
        (wire, kind): belief * _likelihood(tips, wire, kind)
        for kind, belief in _kinds_before(view, earlier).items()
        for wire in uncut(view.cuts)
    }
    total = sum(joint.values())
    wires, kinds = dict.fromkeys(uncut(view.cuts), 0.0), dict.fromkeys(KINDS, 0.0)
    for (wire, kind), weight in joint.items():
        wires[wire] += weight / total
        kinds[kind] += weight / total
    return wires, kinds


def lie_chance(kind: Kind, wires: int) -> float:
    return 1 / wires if kind is None else kind


def _kinds_before(view: View, earlier: Sequence[Reputation]) -> dict[Kind, float]:
    """Nobody deals twice in a game, so earlier games and the table's other spies are the guide."""
    own = earlier[view.dealer] if earlier else Reputation()
    fits = {}
    for kind in KINDS:
        lying = lie_chance(kind, len(WIRES) - 2)
        fits[kind] = own.lies * log(lying) + own.truths * log(1 - lying)
    best = max(fits.values())
    beliefs = {kind: belief * exp(fits[kind] - best) for kind, belief in KINDS.items()}
    for past in view.past:
        if past.dealer != view.seat:
            fit = {kind: _likelihood(past.cuts, past.detonator, kind) for kind in KINDS}
            anyone = sum(KINDS[kind] * fit[kind] for kind in KINDS)
            for kind in KINDS:
                beliefs[kind] *= ALIKE * fit[kind] / anyone + 1 - ALIKE
    return beliefs


def _likelihood(cuts: Sequence[Snip], detonator: int, kind: Kind) -> float:
    return prod(
        lying if cut.tip == detonator else (1 - lying) / (wires - 1)
        for cut, wires in zip(cuts, range(len(WIRES), 0, -1), strict=False)
        if cut.tip
        for lying in [lie_chance(kind, wires)]
    )
