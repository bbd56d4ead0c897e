"""Plays a career's rival by its habits, from its seat's view alone."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random

from game.rules.kill_zone import story, tipping
from game.rules.kill_zone.reputation import Reputation
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import WIRES, Arm, Cut, Tip
from game.rules.kill_zone.view import View

Habit = Mapping[str, float]  # a chance for each situation; the first that holds is used
FEW_WIRES = 5


@dataclass(frozen=True)
class Rival:
    name: str
    lies: Habit
    trusts: Habit
    habit: str  # the two above, in words
    hello: str
    tip: str
    boom: str


def situations(view: View, spys_stubs: str = "") -> dict[str, bool]:
    """What a habit may depend on. `spys_stubs` are from before this round."""
    last = next((cut for cut in reversed(view.cuts) if cut.tip), None)
    revealed = (spys_stubs + story.round_stubs(view.cuts)).replace(story.UNKNOWN, "")
    wires = len(uncut(view.cuts))
    return {
        "first_tip": last is None,
        "after_own_lie": last is not None and last.tip == view.detonator,
        "after_trust": last is not None and last.trusted,
        "after_doubt": last is not None and not last.trusted,
        "same_tag": last is not None and last.tip == view.tip,
        "spy_was_honest": revealed.endswith(story.TRUTH),
        "spy_is_ahead": view.levels[view.dealer] > view.levels[view.cutter],
        "few_wires": wires <= FEW_WIRES,
        "even_wires": wires % 2 == 0,
        "otherwise": True,
    }


def chance(habit: Habit, view: View, spys_stubs: str = "") -> float:
    holds = situations(view, spys_stubs)
    return next(share for situation, share in habit.items() if holds[situation])


def choose_move(
    view: View,
    rival: Rival,
    sharp: float,
    rng: Random,
    spys_stubs: str = "",
    earlier: Sequence[Reputation] = (),
) -> Arm | Tip | Cut:
    """`sharp`: the share of tips that it weighs as a hard computer player would."""
    if not view.armed:
        return Arm(rng.choice(WIRES))
    if view.tip and rng.random() < sharp:
        return Cut(tipping.answer_tip(view, "hard", rng, earlier))
    others = [wire for wire in uncut(view.cuts) if wire not in (view.tip, view.detonator)]
    if view.tip:
        trusts = rng.random() < chance(rival.trusts, view, spys_stubs)
        return Cut(view.tip if trusts else rng.choice(others))
    if view.awaits_tip and view.detonator and rng.random() < chance(rival.lies, view):
        return Tip(view.detonator)
    return (Tip if view.awaits_tip else Cut)(rng.choice(others))
