import json
from random import Random

import pytest

from game.play.kill_zone.career import all_rivals, latest_game, posting
from game.play.session import HandOver
from game.rules.fields import DataError
from game.rules.kill_zone import rivals
from game.rules.kill_zone.rules import new_match
from game.rules.kill_zone.state import Arm, Cut, Options, Snip, State, Tip
from game.rules.kill_zone.view import view
from game.rules.match import Stop
from game.scenes.games import read_session
from game.scenes.kill_zone.cast import AGENTS
from tests.scenes.kill_zone.watching import career_game, played_out
from tools import careers


def test_every_rival_has_a_face_a_table_and_habits_that_always_give_a_chance():
    known = rivals.situations(view(new_match(3, 0).state))
    tables = [posting(level) for level in range(24)]
    assert {agent for table in tables for agent in table.rivals} == set(all_rivals()) < set(AGENTS)
    assert [table.sharp for table in tables] == sorted(table.sharp for table in tables)
    for rival in all_rivals().values():
        for habit in (rival.lies, rival.trusts):
            assert set(habit) <= set(known) and list(habit)[-1] == "otherwise"


def moves(agent, state, seat, stubs=""):
    rival = all_rivals()[agent]
    return [rivals.choose_move(view(state, seat), rival, 0, Random(n), stubs) for n in range(200)]


def test_bolt_never_lies_twice_running():
    def after(tip):
        return State((7, 6, 5), Options(tips=True), 0, 8, cuts=(Snip(1, 1, tip),))

    assert Tip(8) not in moves("bolt", after(8), 0)
    assert moves("bolt", after(2), 0).count(Tip(8)) > 160


def test_nana_trusts_whoever_was_last_honest():
    state = State((5, 5, 5), Options(tips=True), 0, 8, tip=3)
    assert moves("nana", state, 1, "LLT").count(Cut(3)) > 180
    assert moves("nana", state, 1, "TTL").count(Cut(3)) < 20


def scripted(level, *actions, dealer=1):
    game = career_game(level)
    game.match = new_match(len(game.seats), dealer, level, tips=True)
    for action in actions:
        game.play(action)
    return game


@pytest.mark.parametrize(
    ("level", "actions", "after"),
    [
        (0, [Arm(8), Tip(1), Cut(2), Tip(3), Cut(3), Cut(8)], 1),  # it wins
        (1, [Arm(8), Tip(1), Cut(1), Tip(8), Cut(8)], 0),  # it falls
        (0, [Arm(8), Tip(1), Cut(1), Tip(8), Cut(8)], 0),
        (3, [Arm(8), Tip(1), Cut(2), Tip(3), Cut(3), Stop()], 2),  # it gives up while ahead
        (3, [Arm(8), Stop()], 3),
        (0, [HandOver(0, "hard"), Arm(8), Tip(1), Cut(2), Tip(3), Cut(3), Cut(8)], 0),
        (22, [Arm(8), Tip(1), Cut(1)], 22),  # a rival wins before it has cut
    ],
)
def test_what_a_game_does_to_the_rank(level, actions, after):
    game = scripted(level, *actions)
    assert game.over and game.level_after == after
    assert set(game.rematch(2).match.state.levels) == {after}


def test_reaching_the_top_completes_it_and_a_new_career_follows():
    game = scripted(21, Arm(8), Tip(1), Cut(1), dealer=3)
    fresh = game.rematch(2)
    assert game.complete and not game.goes_on and fresh.level == 0
    assert latest_game([fresh, game]) is fresh


def test_a_habit_is_known_after_two_games_and_a_rivals_stubs_stay_with_it():
    first = played_out(career_game(5))
    second = first.rematch(2)
    assert not second.knows("bolt") and played_out(second).knows("bolt")
    assert second.earlier_stubs[2] == first.stubs(2, first.match.state.past) != ""
    assert not second.earlier_wins and not second.knows("kit")


@pytest.mark.parametrize(
    "damage", [{"career": []}, {"career": {"game": 0}}, {"tips": False}, {"earlier_stubs": ["T"]}]
)
def test_a_damaged_career_is_refused(damage):
    with pytest.raises(DataError):
        read_session(json.loads(json.dumps(career_game().to_data())) | damage)


def test_learning_the_habits_climbs_and_cutting_at_random_does_not():
    assert careers.play_career(careers.learning, Random(1), 3).complete
    assert careers.play_career(careers.at_random, Random(1), 2).level < 16
