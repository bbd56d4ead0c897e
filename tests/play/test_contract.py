"""The contract of `Session.play`, for every game in the registry."""

import json
from collections import Counter
from importlib import import_module
from random import Random

import pytest

from game.play.quiz import actions
from game.play.session import Elapse, Forget, HandOver, Rename
from game.rules.kill_zone.state import WIRES, Cut, Right
from game.rules.match import IllegalMoveError, Stop
from game.scenes.games import GAMES, read_session
from tests.scenes.games import quiz

SEEDS, STEPS = 8, 1200


def common_action(rng):
    seat = rng.randint(-1, 8)
    return rng.choice(
        [
            Rename(seat, rng.choice(["", "A", "B", "Zoë " * 10])),
            HandOver(seat, rng.choice(["", "hard", "genius"])),
            Forget({rng.choice(["B", "A0", "B1", "Seat 1"])}),
            Elapse(rng.choice([-1, 1, 7, 70])),
        ]
    )


KINDS = [game.name for game in GAMES.values()] + [
    f"{g.name}_quiz" for g in GAMES.values() if g.quiz
]


@pytest.mark.parametrize("game", KINDS)
def test_any_action_is_refused_unchanged_or_leaves_a_save_that_loads(game):
    chooser = import_module(f"tests.play.{game}_actions")
    tried, accepted, finished = Counter(), Counter(), 0
    for seed in range(SEEDS):
        rng = Random(seed)
        session = chooser.new_session(rng)
        stop_at, saved = rng.randrange(3 * STEPS), json.dumps(session.to_data())
        for step in range(STEPS):
            action = chooser.random_action(session, rng)
            if rng.random() < 0.05:
                action = common_action(rng)
            if step in (stop_at, STEPS - 30):
                finished += session.over and step < stop_at
                action = Stop()
            tried[type(action)] += 1
            try:
                session.play(action)
            except IllegalMoveError:
                assert json.dumps(session.to_data()) == saved, f"{action} was refused half-way"
                continue
            accepted[type(action)] += 1
            saved = json.dumps(session.to_data())
            loaded = read_session(json.loads(saved))
            assert json.dumps(loaded.to_data()) == saved
            assert (loaded.over, loaded.winners()) == (session.over, session.winners())
    assert finished, "no game was played to its own end"
    assert {kind.__name__ for kind in tried.keys() - accepted.keys()} <= chooser.NEVER_ACCEPTED


def test_a_quiz_takes_no_verdict_without_its_card():
    session = quiz(2, 5)
    session.play(actions.TakeCard("red"))
    for action in (actions.FinishWriting(), actions.ShowAnswer(), actions.Mark((0, 1), True)):
        session.play(action)
    session.play(actions.PutAway())
    session.play(Cut(next(wire for wire in WIRES if wire != session.match.state.detonator)))
    with pytest.raises(IllegalMoveError):
        session.play(Right((0,)))
