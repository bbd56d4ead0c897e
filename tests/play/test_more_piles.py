"""Piles beyond the six colours': a seat's own, and a quiz's further categories."""

import json
from random import Random

import pytest

from game.colours import COLOURS
from game.decks.model import Card
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.rank_tables import load_rank_tables
from game.play.quiz import actions
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import Pile
from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession, seat_pile
from game.resources import bundled
from game.rules.six_bombs.state import Options
from game.scenes.games import read_session


def pile(name):
    return Pile(name, "en", tuple(Card(f"{name} {n}?", ("yes",)) for n in range(20)))


def reloaded(session):
    return read_session(json.loads(json.dumps(session.to_data())))


@pytest.mark.parametrize(("colours", "own"), [(6, 1), (6, 4), (2, 5)])
def test_a_seat_with_piles_of_its_own_gets_cards_of_all_those_and_no_others(colours, own):
    mine = {seat_pile(1, n): pile(f"Junior {n}") for n in range(own)}
    piles = {colour: pile(colour) for colour in COLOURS[:colours]} | mine
    seats, options = [Seat("Gran", "hard"), Seat("Mia", "hard")], Options(18, every_call=True)
    session = SixBombsSession.begin(seats, piles, 3, options, read_aloud=tuple(mine))
    while not (session.over or session.must_choose_to_go_on):
        action = session.computer_action()
        session.play(actions.Judge(True) if session.current else action)
        if session.current and session.current.judged:
            session.play(actions.PutAway())
    session = reloaded(session)
    names = [{session.pile_of(a).name for a in session.asked if a.seat == n} for n in (0, 1)]
    assert names[0] <= set(COLOURS) and names[1] == {one.name for one in mine.values()}
    assert session.to_data()["format"] == 4 and session.read_aloud == tuple(mine)


@pytest.mark.parametrize(("read_aloud", "private"), [((), True), (("red",), False)])
def test_a_player_who_cannot_read_does_not_look_away_from_the_pictures(read_aloud, private):
    seats, options = [Seat("Mia"), Seat("Gran")], Options(every_call=True)
    more = {"read_aloud": read_aloud, "lesson": Lesson("player")}
    session = SixBombsSession.begin(seats, {"red": pile("Junior")}, 1, options, **more)
    while not session.current:
        session.seats[session.view.turn] = Seat("Mia", "easy")
        action = session.computer_action()
        session.seats[:] = seats = [Seat("Mia"), Seat("Gran")]
        session.play(action)
    assert session.current.private is private


def test_a_short_quiz_of_many_categories_may_reach_any_and_reports_each_card_s_own(tmp_path):
    ranks = load_rank_tables(bundled("config", "ranks"), tmp_path)[0][0]
    piles = {key: pile(key) for key in [*COLOURS, *"ABCDEFGH"]}
    reached = set()
    for seed in Random(1).sample(range(99), 8):
        quiz = KillZoneQuiz.begin_quiz([Seat("A"), Seat("B")], ranks, 10, seed, piles=piles)
        quiz.play(actions.TakeCard(quiz.next_pile(), False))
        for _ in range(9):
            quiz.play(actions.SwapCard(False))
        quiz = reloaded(quiz)
        topics = [quiz.topic_of(asked) for asked in quiz.asked]
        assert all(topic.question.split()[0] == topic.category for topic in topics)
        assert len({topic.category for topic in topics}) == 10
        reached |= {topic.category for topic in topics}
    assert reached == set(piles)
