"""Who is asked, and what counts, in a lesson."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from game.play.quiz import actions
from game.play.quiz.actions import AmendReport, Judge, Mark, PutAway, TakeCard
from game.play.seat import Seat
from game.rules.match import IllegalMoveError, Stop
from game.rules.six_bombs.state import Call, Wild
from game.scenes.games import read_session
from tests.scenes.games import six_bombs
from tools.lessons import new_lesson, play_lesson


def played(session, *steps):
    for action in steps:
        session.play(action)
    return session


def test_a_call_with_no_bomb_asks_the_caller_from_any_pile_and_no_wild_card_is_played():
    session = played(six_bombs({}, {}, every_call=True), Call(1))
    assert [1 in hand.flipped for hand in session.view.hands] == [False, True]
    with pytest.raises(IllegalMoveError, match="no wild card"):
        session.play(Wild("red"))
    played(session, TakeCard("green"), Judge(True), PutAway())
    assert 1 in session.view.hands[0].flipped and session.to_data()["format"] == 2


def test_a_bomb_is_answered_from_its_own_pile_only():
    with pytest.raises(IllegalMoveError):
        played(six_bombs({1: "red"}, {}, every_call=True), Call(1), TakeCard("green"))


def test_reading_cannot_be_finished_after_the_verdict():
    session = played(six_bombs({1: "red"}, {}), Call(1), TakeCard("red"), Judge(True))
    with pytest.raises(IllegalMoveError):
        session.play(actions.FinishReading())


@pytest.mark.parametrize("before_the_verdict", [True, False])
def test_a_ticked_team_wins_the_tie_break(before_the_verdict):
    session = six_bombs({1: "red"}, {}, {}, write_first=True, quick=True)
    marking = [Mark((2,), True), Judge(False)][:: 1 if before_the_verdict else -1]
    played(session, Call(1), TakeCard("red"), actions.FinishWriting(), actions.ShowAnswer())
    played(session, *marking, PutAway(), Stop())
    for game in (session, read_session(session.to_data())):
        assert game.winners() == (2,) and game.asked[0].right_seats == {2}


def test_a_team_that_is_not_marked_is_neither_right_nor_wrong():
    session = played(six_bombs({1: "red"}, {}, {}, {}, write_first=True), Call(1), TakeCard("red"))
    played(session, Judge(True), Mark((1,), True), Mark((2,), False), PutAway())
    (answer,) = read_session(session.to_data()).lesson_record().answers
    assert (answer.also_right, answer.also_wrong) == (("Ben",), ("Cho",))


def test_amending_the_report_leaves_the_boards_alone():
    session = played(six_bombs({1: "red"}, {}), Call(1), TakeCard("red"), Judge(False), PutAway())
    played(session, Call(2), Stop(), AmendReport(0, 0))
    assert session.asked[0].reported_right and session.view.hands[0].missed == (1,)


def test_the_least_asked_pupil_answers_but_nobody_twice_before_all_once():
    session = six_bombs({1: "red", 2: "red", 3: "red", 4: "red"}, {})
    session.seats[0] = Seat("Owls", members=("Jo", "Kim", "Lu"))
    session.asked_before = {"Jo": 5, "Lu": 6}
    for number in (1, 2, 3, 4):
        played(session, Call(number), TakeCard("red"), Judge(True), PutAway())
    assert [asked.member for asked in session.asked] == ["Kim", "Jo", "Lu", "Kim"]
    assert session.rematch(1).asked_before == {"Kim": 2, "Jo": 6, "Lu": 7}


def test_a_pupil_is_skipped_and_a_latecomer_joins():
    session = six_bombs({1: "red"}, {})
    session.seats[0] = Seat("Owls", members=("Jo", "Kim"))
    played(session, Call(1), TakeCard("red"), actions.SkipPupil())
    assert session.current.member == "Jo"
    played(session, Judge(True), PutAway(), actions.AddPupil(0, " New  Kid "))
    assert session.next_to_answer(0) == "New Kid" and session.times_asked() == {"Jo": 1}


def test_one_game_asks_26_of_28_pupils_and_two_games_ask_all():
    reached = []
    for seed in range(20):
        first = play_lesson(new_lesson(seed), Random(seed))
        second = play_lesson(first.rematch(seed + 100), Random(seed + 100))
        reached.append(len(first.times_asked()))
        assert len(first.times_asked() + second.times_asked()) == 28
    assert fmean(reached) >= 26


def test_a_team_that_knows_more_wins_more():
    wins = Counter()
    for seed in range(40):
        wins.update(play_lesson(new_lesson(seed), Random(seed), (0.5, 0.5, 0.9, 0.5)).winners())
    assert wins[2] > 2 * max(wins[0], wins[1], wins[3])
