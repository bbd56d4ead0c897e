"""The quiz as a teacher plays it: presses, marks, the remote, classes and reports."""

import csv
import io

import pygame
import pytest

from game.decks.model import Card
from game.play.classes import edits, export
from game.play.quiz.piles import card_key
from game.play.quiz.question import Step
from game.play.session import Forget, HandOver
from game.rules.kill_zone.rules import uncut
from game.rules.kill_zone.state import Cut, Right
from game.scenes.classes.report import read_progress
from game.scenes.table.results import Results
from tests.scenes.cards.stand import FakeVoice
from tests.scenes.games import cut_wire, do, quiz, rest, sit
from tools import school

PUPILS = [f"Pupil {number}" for number in range(10, 38)]


def at_first_card(driver, session=None):
    if session:
        sit(driver, session)
    rest(driver)
    rest(driver)
    return driver.scene.session


def press(driver, *keys):
    for key in keys:
        driver.key(key)
        rest(driver)


def until(driver, name):
    """The seconds that pass, with nothing pressed, before that hotspot is offered."""
    for frame in range(600):
        if driver.names(name):
            return frame / 50
        driver.wait(1 / 50)
    raise AssertionError(f"{name} never came")


@pytest.fixture
def group(driver):
    deck = driver.context.library.add(school.topic_deck("Topic", ["One", "Two"], "Why", "So"))
    return school.school_class(driver.context, "6A", PUPILS, deck.key)


def test_the_first_card_is_three_clicks_away(driver, group):
    driver.click("kill_zone:quiz", "class:6A", "start")
    session = at_first_card(driver)
    assert session.current.step is Step.WRITING and session.class_key == group.key
    do(driver, "pause", "park", "kill_zone:quiz", "no class", "teams:7", "start")
    assert len(at_first_card(driver).seats) == 7 and driver.has("written")


def test_a_card_takes_three_presses_and_at_most_six_seconds_through_a_whole_bomb(driver):
    session = at_first_card(driver, quiz(8, answer_seconds=0))
    for _card in range(7):
        driver.click("written")
        seconds = until(driver, "show answer")
        driver.click("show answer", "rest:wrong")
        seconds += until(driver, "wire:")
        state = session.match.state
        driver.click(f"wire:{next(w for w in uncut(state.cuts) if w != state.detonator)}")
        assert seconds + until(driver, "written") <= 6
    assert len(session.match.state.past) == 1


def test_a_card_leaves_with_its_words_set_as_they_were(driver):
    session = at_first_card(driver, quiz(8))
    question = session.card_of(session.current).question
    do(driver, "written", "show answer", "rest:right")
    before = [text for text in driver.stage.frame().texts if text.text == question]
    driver.click("continue")
    assert before and [t for t in driver.stage.frame().texts if t.text == question] == before


def test_nobody_is_named_until_all_have_thought_and_the_one_who_spoke_cuts(driver):
    session = quiz(2, pupils=3)
    session.asked_before = {"Ana 1": 1, "Ana 2": 1}
    at_first_card(driver, session)
    assert not any(map(driver.shows, ("Ana 0", "Ana 1", "Ana 2")))
    tension = driver.stage.music().tension
    driver.wait(15)
    assert driver.stage.music().tension > tension and session.current.step is Step.WRITING
    driver.wait(7)
    assert session.current.speakers == ("Ana 0", "Ben 2") and driver.shows("Ana 0")
    do(driver, "show answer", "mark:0:wrong", "rest:right", "continue")
    assert driver.shows("Ana 0 cuts for Ana")


def test_marks_count_only_when_every_team_has_one_and_can_change_until_the_cut(driver):
    session = at_first_card(driver, quiz())
    do(driver, "written", "show answer")
    press(driver, pygame.K_1, pygame.K_2, pygame.K_2)
    driver.wait(30)
    assert session.match.moves == [] and session.unmarked == [2]
    do(driver, "mark:2:right")
    until(driver, "wire:")
    assert session.match.state.levels == (2, 0, 2) and session.turn == 1
    press(driver, pygame.K_3)
    assert session.match.moves[-1] == Right((0, 2)), "a late digit must neither mark nor cut"
    do(driver, "correct", "mark:1:right", "mark:0:wrong")
    driver.wait(30)
    do(driver, "continue")
    assert session.match.state.levels == (0, 2, 2) and session.turn == 0
    cut_wire(driver, live=False)
    assert not session.can_correct


def test_marks_that_end_the_game_can_still_be_changed(driver):
    session = at_first_card(driver, quiz(2, questions=0))
    while not session.over:
        do(driver, "written", "show answer", "mark:0:right", "rest:wrong", "continue")
        if not session.over:
            cut_wire(driver, live=False)
    driver.wait(30)
    do(driver, "correct", "mark:0:wrong", "continue")
    assert not session.over and driver.names("wire:")


def test_the_remote_runs_a_whole_quiz(driver):
    session = at_first_card(driver, quiz(questions=1))
    on, back = pygame.K_PAGEDOWN, pygame.K_PAGEUP
    press(driver, on, on, on, back, on, on)
    assert session.match.moves[-1] == Right((0, 2))
    press(driver, back, back, on, on, on)
    assert session.match.moves[-1] == Right((1, 2))
    driver.wait(2)
    press(driver, on)
    assert session.match.moves[-1] == Cut(3)
    press(driver, on)
    assert isinstance(driver.scene, Results)


def test_computer_teams_mark_themselves_and_play_alone(driver):
    session = quiz(questions=5)
    session.play(HandOver(2, "hard"))
    at_first_card(driver, session)
    do(driver, "written", "show answer")
    assert session.unmarked == [0, 1]
    do(driver, "pause", "kind:0", "option:1", "kind:1", "option:2", "resume")
    driver.wait(120)
    assert isinstance(driver.scene, Results) and session.score.cards == 5


def test_the_teachers_window_marks_the_teams(driver, displays):
    session = at_first_card(driver, quiz())
    do(driver, "pause", "teacher")
    driver.second.click("accept", "written", "show answer", "mark:0:wrong", "rest:right")
    assert session.match.moves[-1] == Right((1, 2))


def test_a_class_keeps_its_teams_for_6_bombs_and_has_others_for_the_quiz(start, driver, group):
    driver.click("kill_zone:quiz", "class:6A", "teams:7", "back")
    classes = start().context.classes
    assert classes.get(group.key).seats() == group.seats()
    first, second = edits.swapped(classes.get(group.key)).members(0)[:2]
    classes.change(group.key, lambda g: edits.keep_apart(g, first.key, second.key))
    classes.change(group.key, lambda g: edits.enrol(g, edits.newcomers(g, ["New"])))
    teams = edits.swapped(classes.get(group.key))
    assert len(teams.teams) == 7 and len(teams.enrolled) == 29
    assert teams.find(first.key).team != teams.find(second.key).team


def test_a_teams_verdict_is_no_pupils_and_missed_cards_come_back(driver, group):
    driver.click("kill_zone:quiz", "class:6A", "teams:7", "length:5", "start")
    session = at_first_card(driver)
    for wrong in ((), (0, 1, 2), (3,), (), (0, 1, 2, 3)):
        marks = [f"mark:{seat}:wrong" for seat in wrong]
        do(driver, "written", "show answer", *marks, "rest:right", "continue")
        cut_wire(driver, live=False)
    do(driver, "go on")
    assert driver.scene.awards()[0].title == "Most right answers" and driver.shows(
        "Go over 2 missed cards"
    )
    progress = read_progress(driver.context, driver.context.classes.get(group.key))
    assert (progress.total.asked, progress.total.right) == (35, 27)
    assert not any(score.asked for score in progress.by_pupil().values())
    assert {row[5] for row in export.answers(progress).rows} == {""}
    totals = list(csv.reader(io.StringIO(export.csv_bytes(export.totals(progress)).decode())))[1:]
    assert [row[0] for row in totals] == PUPILS
    assert {tuple(row[1:]) for row in totals} == {("0", "0", "1"), ("0", "0", "2")}
    do(driver, "leave", "kill_zone:quiz", "start")
    following = at_first_card(driver)
    do(driver, "written", "show answer", "rest:right", "continue")
    cut_wire(driver, live=False)
    missed = {card_key(session.card_of(session.asked[number])) for number in (1, 4)}
    assert {key for key, _card, _pile in following.asked_cards()} == missed
    speaker = session.asked[0].speakers[0]
    session.play(Forget({speaker}))
    assert speaker not in str(session.to_data())


def test_the_log_tells_of_a_card_that_nobody_knew(driver):
    at_first_card(driver, quiz())
    do(driver, "written", "show answer", "rest:wrong", "continue", "pause", "log")
    assert driver.shows("Card 1. Nobody was right.")


def test_a_click_ends_the_remotes_round_of_the_marks(driver):
    session = at_first_card(driver, quiz())
    do(driver, "written", "show answer", "rest:wrong", "continue")
    press(driver, pygame.K_PAGEUP)
    do(driver, "mark:2:right")
    press(driver, pygame.K_PAGEDOWN)
    assert session.match.moves[-1] == Right((2,)) and not session.current


def test_a_press_as_the_card_arrives_leaves_time_to_think(driver):
    session = quiz()
    driver.context.router.start(session)
    while not session.current:
        driver.key(pygame.K_PAGEDOWN)
    press(driver, pygame.K_PAGEDOWN)
    assert session.current.step is Step.WRITING


def test_the_words_are_shown_once_the_voice_has_read_them(driver):
    voice = driver.context.voice = FakeVoice()
    session = at_first_card(driver, quiz(reader="voice"))
    question = session.card_of(session.current).question
    assert voice.speaking and not driver.shows(question)
    voice.speaking = False
    rest(driver)
    assert session.current.step is Step.WRITING and driver.shows(question)


def test_the_remote_settles_a_shared_win_by_a_showdown(driver):
    session = at_first_card(driver, quiz())
    do(driver, "written", "show answer", "rest:right", "continue")
    do(driver, "pause", "finish", "option:1", "showdown")
    driver.wait(5)
    assert not session.cuts
    press(driver, *[pygame.K_PAGEDOWN] * 40)
    assert len(session.winners()) == 1 and isinstance(driver.scene, Results)


def test_teams_speak_on_a_speaking_card_and_show_nothing(driver):
    at_first_card(driver, quiz(cards=(Card("Describe it.", (), speaking=True),), pupils=2))
    do(driver, "written")
    assert driver.scene.sentence() == "Time to speak!\nThese pupils speak for their teams."
