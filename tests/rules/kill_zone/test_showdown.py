import pytest

from game.rules.kill_zone.showdown import new_showdown
from game.rules.kill_zone.state import WIRES, Cut, GameEnded, KnockedOut, RankChanged
from game.rules.match import IllegalMoveError

WINNERS = (0, 2, 5)
AFTER = {0: 2, 2: 5, 5: 0}


def defuse(match):
    safe = [wire for wire in WIRES if wire != match.state.detonator]
    return [match.play(Cut(wire))[0].seat for wire in safe]


def set_off(match):
    return match.play(Cut(match.state.detonator))


def test_the_first_cutter_is_drawn_by_lot_among_the_winners():
    assert {new_showdown(WINNERS, seed).state.turn for seed in range(40)} == set(WINNERS)


def test_the_winners_cut_in_turn():
    cutters = defuse(new_showdown(WINNERS, 1))
    assert cutters[1:] == [AFTER[seat] for seat in cutters[:-1]]


def test_whoever_sets_it_off_is_out_and_the_next_one_starts():
    match = new_showdown(WINNERS, 1)
    cutter = match.state.turn
    assert KnockedOut(cutter) in set_off(match)
    assert set(match.state.contenders) == set(WINNERS) - {cutter}
    assert (match.state.turn, match.state.winner) == (AFTER[cutter], None)


def test_a_defused_bomb_puts_nobody_out():
    match = new_showdown(WINNERS, 1)
    defuse(match)
    assert (match.state.contenders, match.state.cuts, match.state.bomb) == (WINNERS, (), 2)


def test_each_bomb_is_armed_afresh_and_the_seed_fixes_it():
    def detonators():
        match = new_showdown(WINNERS, 1)
        for _ in range(50):
            yield match.state.detonator
            defuse(match)

    assert list(detonators()) == list(detonators())
    assert set(detonators()) == set(WIRES)


def test_the_last_one_left_wins():
    match = new_showdown(WINNERS, 1)
    survivor = AFTER[AFTER[match.state.turn]]
    set_off(match)
    assert set_off(match)[-1] == GameEnded((survivor,))
    assert match.state.winner == survivor
    with pytest.raises(IllegalMoveError, match="over"):
        match.play(Cut(1))


def test_ranks_do_not_change():
    match = new_showdown(WINNERS, 1)
    defuse(match)
    set_off(match)
    assert not any(isinstance(event, RankChanged) for events in match.events for event in events)


def test_a_wire_is_cut_only_once():
    match = new_showdown(WINNERS, 1)
    safe = Cut(match.state.detonator % 8 + 1)
    match.play(safe)
    with pytest.raises(IllegalMoveError, match="already cut"):
        match.play(safe)
