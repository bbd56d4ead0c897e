"""Pictures as choices, choose all that apply, speaking prompts and returning cards, in a game."""

import pygame
import pytest
from PIL import Image

from game.decks.choices import are_right
from game.decks.model import Card
from game.play.quiz import actions
from game.play.quiz.question import Step
from game.scenes.quiz.review import Review
from tests.decks.test_kinds import PICTURED, SEVERAL, SPEAKING
from tests.scenes.games import do, quiz, rest, sentence, sit, six_bombs


def ask(driver, session):
    sit(driver, session)
    do(driver, "cell:0:1", "back:0")
    return session


def pick(driver, session, *texts):
    do(driver, *(f"choice:{session.choices_of(session.current).index(text)}" for text in texts))


@pytest.mark.parametrize(("clicks", "right"), [("2343", True), ("2", False), ("234", False)])
def test_all_that_apply_are_ticked_and_then_confirmed(driver, clicks, right):
    session = ask(driver, six_bombs({1: "red"}, {}, cards=(SEVERAL,), quick=True))
    pick(driver, session, *clicks)
    assert session.current.step is Step.ANSWERING
    do(driver, "confirm")
    [saved] = driver.context.saves.parked()
    assert (saved.current.right, saved.current) == (right, session.current)
    assert saved.card_of(saved.current) == SEVERAL and saved.to_data()["format"] == 5


@pytest.mark.parametrize("knows", [False, True])
def test_the_computer_chooses_all_only_when_it_knows(driver, monkeypatch, knows):
    session = ask(driver, six_bombs({1: "red"}, {}, cards=(SEVERAL,)))
    monkeypatch.setattr(type(session), "computer_knows", lambda self, seat: knows)
    assert are_right(SEVERAL, session.computer_answer().choices) == knows


def test_a_picture_is_chosen_by_a_click_and_named_only_afterwards(driver, tmp_path):
    session = six_bombs({1: "red"}, {}, cards=(PICTURED,), quick=True)
    for name, colour in (("r.png", "red"), ("b.png", "blue")):
        Image.new("RGB", (8, 8), colour).save(tmp_path / name)
        session.pictures[name] = tmp_path / name
    ask(driver, session)
    driver.stage.frame()  # starts to read the pictures
    driver.wait()
    place = session.choices_of(session.current).index("blue")
    red, _, blue, _ = driver.picture().get_at(driver.where(f"choice:{place}"))
    assert blue - red > 200
    assert "none" in driver.texts() and "blue" not in driver.texts()
    do(driver, f"enlarge:{place}", "close")
    assert session.current.step is Step.ANSWERING
    pick(driver, session, "blue")
    assert not session.current.right and "blue" in driver.texts()
    assert driver.context.saves.parked()[0].pictures.keys() == {"r.png", "b.png"}


def test_the_teacher_judges_only_the_one_who_spoke(driver):
    session = ask(driver, six_bombs({1: "red"}, {}, cards=(SPEAKING,), write_first=True))
    do(driver, "written")
    assert sentence(driver) == "Ana, answer in your own words."
    do(driver, "show answer", "right", "continue")
    assert session.view.hands[0].right == 1 and not session.wrong_seats(session.asked[0])


def test_a_card_comes_back_in_a_new_order_which_a_save_keeps(driver):
    session = sit(driver, quiz(cards=(Card("Even?", ("4",), ("3", "4", "5", "7")),)))
    rest(driver)
    places = [session.choices_of(session.current).index("4")]
    for _ in range(4):
        driver.scene.dispatch(actions.SwapCard())
        places.append(session.choices_of(session.current).index("4"))
        assert places[-1] != places[-2]
    [saved] = driver.context.saves.parked()
    assert [saved.choices_of(asked).index("4") for asked in saved.asked] == places


def test_a_missed_card_is_reviewed_with_several_ticks(driver):
    session = ask(driver, six_bombs({1: "red"}, {}, cards=(SEVERAL,)))
    pick(driver, session, "3")
    do(driver, "confirm")
    driver.stage.push(Review(driver.context, session))
    rest(driver)
    for choice in "24":
        driver.key(pygame.K_a + session.choices_after(session.asked[0]).index(choice))
    driver.click("show answer")
    assert driver.shows("Right this time!")
