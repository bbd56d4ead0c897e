from game.play.quiz.actions import AmendReport, Judge, PutAway, TakeCard
from game.play.seat import Seat
from game.rules.match import Stop
from game.rules.six_bombs.state import Call, CatchUp, Phase
from game.scenes.six_bombs.results import awards
from tests.scenes.games import six_bombs


def played(session, numbers, wrong=()):
    for number in numbers:
        while session.view.phase is Phase.CATCH_UP:
            session.play(CatchUp(session.view.hands[session.view.caller].missed[0]))
        session.play(Call(number))
        if question := session.view.question:
            for action in (TakeCard(question.colour), Judge(number not in wrong), PutAway()):
                session.play(action)
    session.play(Stop())
    return session


def given(session):
    return [(award.title, award.detail) for award in awards(session)]


def test_a_game_in_which_nothing_happened_has_no_award():
    assert given(played(six_bombs({}, {}), [])) == []


def test_awards_come_from_the_game_and_reach_every_team_before_any_twice():
    session = six_bombs(dict.fromkeys((1, 2, 3), "red"), dict.fromkeys((6, 7, 8, 9), "blue"))
    assert given(played(session, (1, 2, 3, 4, 5, 7, 8, 9, 6), wrong=(6, 8))) == [
        ("Flawless", "Ana\n3 right answers"),
        ("Bomb magnet", "Ben\n4 bombs"),
        ("First line", "Ana\nTurn 10"),
    ]


def test_an_amended_verdict_counts_and_no_pupil_is_named():
    session = six_bombs(dict.fromkeys((1, 2, 3), "red"), {})
    session.seats[0] = Seat("Owls", members=("Jo", "Kim"))
    played(session, (1, 2, 3), wrong=(3,))
    assert given(session)[0] == ("Longest streak", "Owls\n2 in a row")
    session.play(AmendReport(2, 0))
    assert given(session) == [
        ("Flawless", "Owls\n3 right answers"),
        ("Bomb magnet", "Owls\n3 bombs"),
    ]


def test_what_everyone_did_is_no_award():
    assert given(played(six_bombs({}, {}), range(1, 7))) == []
