"""Presses, keys, the remote, the pause menu and the teacher's window in a lesson."""

import pygame
import pytest

from game.play.quiz.question import Step
from game.play.seat import Seat
from game.rules.six_bombs.state import Phase
from tests.scenes.games import CHOICE_CARD, do, rest, sit, six_bombs


def lesson(driver, **options):
    """The first call has found no bomb."""
    session = six_bombs({}, {}, {}, every_call=True, quick=True, **options)
    session.seats[0] = Seat("Owls", members=("Jo", "Kim"))
    sit(driver, session)
    do(driver, "cell:0:1")
    return session


def press(driver, *keys):
    for key in keys:
        driver.key(key)
        rest(driver)


def ready_for_a_call(driver, session):
    driver.wait(5)
    rest(driver)
    return session.view.phase is Phase.CALL and not session.current and driver.has("cell:1:2")


def test_an_open_question_takes_three_presses(driver):
    session = lesson(driver)
    do(driver, "pile:blue", "show answer", "right")
    assert ready_for_a_call(driver, session) and session.asked[0].colour == "blue"


def test_a_multiple_choice_takes_two_and_a_letter_picks_it(driver):
    session = lesson(driver, cards=(CHOICE_CARD,))
    do(driver, "pile:red")
    press(driver, pygame.K_a + session.choices_of(session.current).index("4"))
    assert session.asked[0].right and ready_for_a_call(driver, session)


def test_a_judged_card_can_be_kept_up(driver):
    session = lesson(driver)
    do(driver, "pile:red", "show answer", "wrong", "hold")
    driver.wait(30)
    assert session.current.step is Step.JUDGED


@pytest.mark.parametrize(("key", "right"), [(pygame.K_PAGEDOWN, True), (pygame.K_PAGEUP, False)])
def test_a_remote_takes_a_card_shows_the_answer_and_gives_the_verdict(driver, key, right):
    session = lesson(driver)
    press(driver, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN, key)
    assert session.asked[0].right == right and ready_for_a_call(driver, session)


def test_after_a_choice_the_card_waits_for_the_other_teams_to_be_marked(driver):
    session = lesson(driver, cards=(CHOICE_CARD,), write_first=True)
    do(driver, "pile:red")
    assert not driver.shows("Kim") and not driver.names("choice:")
    do(driver, "written")
    assert driver.shows("Kim")
    do(driver, "choice:0")
    driver.wait(30)
    do(driver, "mark:1:right", "mark:1:wrong", "rest:right")
    assert ready_for_a_call(driver, session)
    assert [hand.written_right for hand in session.view.hands] == [0, 0, 1]


def test_a_doubled_page_down_shows_the_answer_and_gives_no_verdict(driver):
    session = lesson(driver)
    press(driver, pygame.K_PAGEDOWN)
    for pause in (0.5, 0.15):
        driver.wait(pause)
        for kind in (pygame.KEYDOWN, pygame.KEYUP):
            driver.send(kind, key=pygame.K_PAGEDOWN, mod=0, unicode="")
    assert session.current.step is Step.REVEALED


def test_a_deck_of_one_topic_does_not_ask_which_pile(driver):
    session = six_bombs({}, {}, every_call=True)
    session.piles = dict.fromkeys(session.piles, session.piles["red"])
    sit(driver, session)
    do(driver, "cell:0:1")
    driver.wait(1)
    assert session.current


def test_the_words_leave_while_the_player_who_may_not_read_them_answers(driver):
    sit(driver, six_bombs({1: "red"}, {}, cards=(CHOICE_CARD,), reader="person"))
    do(driver, "cell:0:1", "back:0", "turn over")
    assert driver.shows("Which is even?")
    do(driver, "read")
    assert not driver.shows("Which is even?") and driver.has("choice:2")
    do(driver, "again", "turn over")
    assert driver.shows("Which is even?")


def test_pause_changes_the_timer_the_clock_and_the_reader_and_adds_a_latecomer(driver):
    lesson(driver)
    do(driver, "pause", "lesson", "timer:20", "clock:more", "reader:person", "done")
    do(driver, "pause", "latecomer")
    driver.write("Lu")
    do(driver, "accept", "option:0")
    (saved,) = driver.context.saves.parked()
    assert (saved.lesson.answer_seconds, saved.lesson.minutes) == (20, 5)
    assert saved.lesson.reader == "person" and saved.seats[0].members == ("Jo", "Kim", "Lu")


def test_one_screen_offers_no_teachers_view(driver):
    lesson(driver)
    do(driver, "pause")
    assert driver.has("lesson") and not driver.has("teacher")


def test_the_teachers_view_warns_then_shows_the_answer_and_gives_the_verdict(driver, displays):
    session = lesson(driver)
    do(driver, "pile:red", "pause", "teacher")
    teacher = driver.second
    assert teacher.shows("mirrored") and not teacher.shows("answer 0")
    teacher.click("accept")
    assert all(map(teacher.shows, ("Open 0?", "answer 0", "note 0", "Kim")))
    assert not driver.shows("answer 0")
    teacher.click("wrong")
    assert session.asked[0].judged and not session.asked[0].right


def test_pulling_the_cable_closes_the_teachers_view_and_loses_nothing(driver, displays):
    session = lesson(driver)
    do(driver, "pile:red", "pause", "teacher")
    displays.pop()
    driver.wait(0.1)
    assert not driver.stage.companions and not driver.context.quitting
    do(driver, "show answer", "right")
    assert session.asked[0].right


def test_the_remote_works_in_the_teachers_view_only_in_play_and_the_view_returns(driver, displays):
    session = lesson(driver)
    do(driver, "pile:red", "pause", "teacher")
    teacher, step = driver.second, session.current.step
    teacher.key(pygame.K_PAGEDOWN)
    teacher.click("accept")
    do(driver, "pause")
    press(teacher, pygame.K_PAGEDOWN, pygame.K_ESCAPE)
    assert session.current.step is step and teacher.shows("Paused") and not teacher.has("right")
    do(driver, "resume")
    press(teacher, pygame.K_PAGEDOWN, pygame.K_PAGEDOWN)
    assert session.asked[0].right
    do(driver, "pause", "park", "continue")
    assert driver.second.shows("Can the class see this window?")
