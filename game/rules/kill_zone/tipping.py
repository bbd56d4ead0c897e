"""How the computer gives a tip and answers one, from its seat's view alone."""

from collections.abc import Sequence
from math import isclose
from random import Random
from typing import NamedTuple

from game.rules.kill_zone import reputation
from game.rules.kill_zone.outlook import next_cut
from game.rules.kill_zone.reputation import Reputation
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.view import View


class Manner(NamedTuple):
    lies: float
    trusts: float


MANNERS = {
    "easy": Manner(0.15, 0.4),
    "normal": Manner(0.45, 0.3),  # near the balance, where neither side can be exploited
    "believer": Manner(0, 1),
    "doubter": Manner(0.45, 0),
}
SPARRING_PARTNERS = ("believer", "doubter")  # for `simulate`; they cannot take a seat
NORMAL_THINKS = 0.6  # the share of its choices that normal makes as hard would
REPEATS = 0.6  # a liar keeps tagging one wire, so a truthful hard spy often does so too


def choose_tip(view: View, level: str, rng: Random, earlier: Sequence[Reputation]) -> int:
    assert view.detonator is not None
    wires = uncut(view.cuts)
    if level == "random":
        return rng.choice(wires)
    if _thinks(level, rng):
        # Drawing each rival's trust from what is known of it keeps the spy hard to read.
        trusting = [rng.betavariate(*weights) for weights in reputation.trust(view, earlier)]
        cut = next_cut(view, trusting, {})
        honest, lying = (cut.after_tip(lie, trusting[view.cutter], len(wires)) for lie in (0, 1))
        lies = rng.random() < 0.5 if isclose(lying, honest) else lying > honest
    else:
        lies = rng.random() < MANNERS[level].lies
    if lies:
        return view.detonator
    safe = [wire for wire in wires if wire != view.detonator]
    again = [cut.tip for cut in view.cuts if cut.tip and cut.tip in safe]
    return again[-1] if level == "hard" and again and rng.random() < REPEATS else rng.choice(safe)


def answer_tip(view: View, level: str, rng: Random, earlier: Sequence[Reputation]) -> int:
    """The wire to cut."""
    assert view.tip is not None
    wires = uncut(view.cuts)
    if level == "random":
        return rng.choice(wires)
    others = [wire for wire in wires if wire != view.tip]
    if not _thinks(level, rng):
        return view.tip if rng.random() < MANNERS[level].trusts else rng.choice(others)
    risks, spy = reputation.read_spy(view, earlier)
    cut = next_cut(view, _mean_trust(view, earlier), spy)
    worth = {wire: cut.off_the_tag(risks[wire]) for wire in others}
    worth[view.tip] = cut.on_the_tag(risks[view.tip])
    best = max(worth.values())
    return rng.choice([wire for wire in wires if isclose(worth[wire], best)])


def spy_cut(view: View, rng: Random, earlier: Sequence[Reputation]) -> int:
    """A hard spy's own cut."""
    assert view.detonator is not None
    cut = next_cut(view, _mean_trust(view, earlier), {})
    if cut.boom > cut.safe:
        return view.detonator
    return rng.choice([wire for wire in uncut(view.cuts) if wire != view.detonator])


def _thinks(level: str, rng: Random) -> bool:
    return level == "hard" or (level == "normal" and rng.random() < NORMAL_THINKS)


def _mean_trust(view: View, earlier: Sequence[Reputation]) -> list[float]:
    return [trusts / (trusts + doubts) for trusts, doubts in reputation.trust(view, earlier)]
