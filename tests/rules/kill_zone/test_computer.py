from collections import Counter
from random import Random
from statistics import fmean

import pytest

from game.rules.kill_zone import rules
from game.rules.kill_zone.computer import choose_move
from game.rules.kill_zone.estimate import expected_cuts
from game.rules.kill_zone.simulation import play_kill_zone
from game.rules.kill_zone.state import WIRES, Arm, Cut, Options, Round, Snip, State
from game.rules.kill_zone.view import view
from game.rules.match import LEVELS


def choices(state, level, tries=200):
    seen = view(state, rules.turn(state))
    return Counter(choose_move(seen, level, Random(seed)).wire for seed in range(tries))


def exact_share(players, decide):
    """Seat 0's share of wins against random players, over every course that a game can take.

    Against them a wire's number means nothing, so the one choice is the spy's: safe or boom.
    """
    known = {}

    def share(state):
        seat = rules.turn(state)
        if seat is None:
            return (0 in rules.winners(state)) / len(rules.winners(state))
        if state.detonator is None:
            return share(rules.apply(state, Arm(8))[0])
        key = state.levels, state.dealer, len(state.past), len(state.cuts), seat
        if key not in known:
            wires = rules.uncut(state.cuts)
            safe, boom = (share(rules.apply(state, Cut(wire))[0]) for wire in (wires[0], 8))
            spy = seat == state.dealer == 0
            known[key] = decide(state, safe, boom) if spy else safe + (boom - safe) / len(wires)
        return known[key]

    return fmean(share(rules.new_match(players, dealer).state) for dealer in range(players))


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_hard_wins_as_often_as_perfect_play_against_random(players):
    def as_hard(state, safe, boom):
        return boom if choose_move(view(state, 0), "hard", Random(1)) == Cut(8) else safe

    perfect = exact_share(players, lambda state, safe, boom: max(safe, boom))
    assert exact_share(players, as_hard) == pytest.approx(perfect, abs=0.0001)


@pytest.mark.parametrize("level", LEVELS)
def test_any_wire_may_be_armed(level):
    assert set(choices(rules.new_match(2, 0).state, level)) == set(WIRES)


def test_an_easy_spy_gives_itself_away_by_cutting_far_from_the_detonator():
    assert choices(State((4, 5), Options(23), 0, detonator=1), "easy").most_common(1)[0][0] == 8


def test_a_normal_spy_bluffs_by_cutting_beside_the_detonator():
    assert choices(State((4, 5), Options(23), 0, detonator=1), "normal").most_common(1)[0][0] == 2


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_the_squad_cuts_beside_a_timid_spy(level):
    timid = Round(2, 1, (Snip(2, 8), Snip(2, 7), Snip(2, 6), Snip(1, 1)))
    state = State((5, 4, 5), Options(23), 0, 2, cuts=(Snip(0, 8),), past=(timid,))
    assert choices(state, level).most_common(1)[0][0] == 7


def test_hard_keeps_away_from_the_spys_cut_after_seeing_a_bluff():
    bluff = Round(2, 1, (Snip(2, 2), Snip(2, 3), Snip(2, 4), Snip(1, 1)))
    state = State((5, 4, 5), Options(23), 0, 2, cuts=(Snip(0, 8),), past=(bluff,))
    assert set(choices(state, "hard")) <= {1, 2}


def test_a_hard_spy_never_blows_away_its_own_win():
    state = State((6, 6), Options(7), 0, 3, cuts=(Snip(1, 1),))
    assert 3 not in choices(state, "hard")
    assert 3 in choices(state, "random")


@pytest.mark.parametrize("players", range(2, 9))
def test_the_estimate_agrees_with_simulation(players):
    games = (play_kill_zone(["normal"] * players, Random(seed)).state for seed in range(300))
    cuts = fmean(sum(len(past.cuts) for past in state.past) for state in games)
    assert expected_cuts(players) == pytest.approx(cuts, rel=0.06)


@pytest.mark.parametrize("level", ["easy", "normal"])
def test_a_weaker_spy_never_cuts_its_own_detonator(level):
    for detonator in WIRES:
        assert detonator not in choices(State((4, 5), Options(23), 0, detonator), level)


def test_a_normal_spy_either_bluffs_or_keeps_clear_of_the_detonator():
    cuts = choices(State((4, 5), Options(23), 0, detonator=4), "normal", 1000)
    assert cuts[3] + cuts[5] == pytest.approx(250, abs=40)
