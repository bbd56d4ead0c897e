from random import Random

import pygame
import pytest

from game.play.quiz.actions import AddPupil
from game.rules.six_bombs.state import Call
from game.scenes.six_bombs.boards.display_state import Anim
from game.scenes.six_bombs.results import SixBombsResults
from game.selftest.players import play_to_results
from tests.scenes.games import do, rest, sentence, sit, six_bombs


def test_two_clicks_start_a_game_and_the_mouse_plays_it_to_the_end(driver):
    driver.click("six_bombs", "start")
    play_to_results(driver, Random(2))
    (game,) = driver.context.saves.finished()
    assert all(hand.lines >= 6 for hand in game.view.hands)
    assert sum(hand.asked for hand in game.view.hands) == len(game.asked) > 0


@pytest.mark.parametrize(
    ("bombs", "said", "wild_cards"),
    [
        (({}, {}, {}), "Ana called 1: no bomb. Ben, call a number.", [(), (), ()]),
        (
            ({1: "red"}, {}, {}),
            "Only Ana had a bomb under 1. Ana, pick a card from “red things”.",
            [(), (), ()],
        ),
        (
            ({}, {}, {1: "orange"}),
            "Only Cho had a bomb under 1. Cho, pick a card from “orange things”.",
            [(), (), ()],
        ),
        (({}, {1: "red"}, {1: "blue"}), "Ana, who answers: Ben or Cho?", [()] * 3),
        (
            ({1: "red"}, {1: "blue"}, {1: "green"}),
            "Bombs all round: the caller answers. Wild cards for Ben and Cho. "
            ""
            "Ana, pick a card from “red things”.",
            [(), ("blue",), ("green",)],
        ),
        (
            ({1: "red"}, {}, {1: "green"}),
            "The caller has one too, so answers. A wild card for Cho. "
            "Ana, pick a card from “red things”.",
            [(), (), ("green",)],
        ),
    ],
)
def test_each_row_of_who_answers_gets_its_sentence(driver, bombs, said, wild_cards):
    session = sit(driver, six_bombs(*bombs))
    do(driver, "cell:1:1")
    assert sentence(driver) == said
    assert [hand.wild_cards for hand in session.view.hands] == wild_cards


def test_hovering_marks_the_number_on_every_board(driver):
    sit(driver, six_bombs({}, {}, {}, {}))
    before = driver.picture().copy()
    driver.move(driver.where("cell:2:9"))
    after = driver.picture()

    def changed(name):
        x, y = driver.where(name)
        return before.get_at((x - 16, y)) != after.get_at((x - 16, y))

    assert all(changed(f"cell:{seat}:9") for seat in range(4))
    assert not any(changed(f"cell:{seat}:10") for seat in range(4))


@pytest.mark.parametrize("target", ["pick:2", "board:2"])
def test_the_caller_picks_by_a_button_or_by_the_board(driver, target):
    sit(driver, six_bombs({}, {1: "green"}, {1: "yellow"}))
    do(driver, "cell:0:1", target)
    assert (
        sentence(driver)
        == "Ana picked Cho. A wild card for Ben. Cho, pick a card from “yellow things”."
    )


def test_the_wild_card_comes_before_the_backs_and_is_spent(driver):
    session = sit(driver, six_bombs({1: "red"}, {1: "blue", 2: "green"}))
    session.play(AddPupil(0, "Mia"))  # a family's wild card takes its card at once
    do(driver, "cell:0:1", "back:0", "show answer", "right", "continue", "cell:0:2")
    assert driver.names("pile:") == ["pile:green", "pile:blue"] and not driver.names("back:")
    do(driver, "pile:blue")
    assert sentence(driver) == "Ben spent a wild card. Ben, pick a card from “blue things”."
    do(driver, "back:2")
    assert driver.shows("blue things") and session.current.colour == "blue"
    assert session.view.hands[1].wild_cards == ()


def test_a_wild_card_can_be_kept(driver):
    session = sit(driver, six_bombs({1: "red"}, {1: "blue", 2: "green"}))
    do(driver, "cell:0:1", "back:0", "show answer", "right", "continue", "cell:0:2")
    do(driver, "pile:green")
    assert (session.current.colour, session.view.hands[1].wild_cards) == ("green", ("blue",))


@pytest.mark.parametrize("target", ["catch up", "missed"])
def test_a_wrong_answer_is_owed_and_the_lost_turn_flips_it(driver, target):
    session = sit(driver, six_bombs({}, {1: "red"}))
    do(driver, "cell:0:1", "back:0", "show answer", "wrong", "continue")
    assert driver.shows("Lost turn") and not driver.names("cell:")
    assert sentence(driver).endswith("Ben, use this lost turn to flip 1.")
    do(driver, target)
    assert sentence(driver) == "Ben used the lost turn to flip 1. Ana, call a number."
    assert session.view.hands[1].flipped == {1}


def three_rows_but_one(session):
    for number in range(1, 18):
        session.match.play(Call(number))
    return session


def test_the_first_win_offers_to_play_on_or_stop(driver):
    session = six_bombs({}, {18: "red"}, {18: "red"}, lines=3)
    sit(driver, three_rows_but_one(session))
    do(driver, "cell:0:18", "back:0", "show answer", "wrong", "continue")
    assert sentence(driver).startswith("First place: Ana and Ben!") and not driver.names("cell:")
    do(driver, "stop")
    assert driver.shows("Ana and Ben shared the win!")
    assert driver.shows("Those level on lines and right answers share their place.")


def test_results_say_that_right_answers_broke_the_tie(driver):
    sit(driver, three_rows_but_one(six_bombs({}, {18: "red"}, lines=3)))
    do(driver, "cell:0:18", "back:0", "show answer", "right")
    assert driver.has("correct")  # even the last verdict of a game can be changed
    do(driver, "continue")
    driver.wait(1.5)
    rest(driver)
    assert driver.shows("Ben won!")
    assert driver.shows("Ben and Ana finished in the same turn. Most right answers decided.")


def test_bombs_are_hidden_by_hand_behind_a_curtain_and_the_board_passes_on(driver):
    driver.click("six_bombs", "by_hand", "start")
    session = driver.scene.session
    drawn = sorted(session.match.state.boards[1].bombs.values())
    assert driver.shows("Look away!")
    do(driver, "alone")
    for bomb in range(6):
        driver.drag(f"bomb:{bomb}", f"under:{bomb + 11}")
    driver.press(driver.where("bomb:0"))
    driver.release(driver.where("bomb:1"))  # taken, so it goes back
    do(driver, "hidden")
    assert session.match.state.boards[1].bombs == dict(zip(range(11, 17), drawn, strict=True))
    do(driver, "alone", "bomb:0", "under:5", "scatter")
    driver.click("hidden")
    assert driver.scene.timeline.beat == Anim.PASS
    bombs = session.match.state.boards[0].bombs
    assert 5 in bombs and len(bombs) == 6


@pytest.mark.parametrize("key", [pygame.K_RETURN, pygame.K_ESCAPE])
def test_the_pointer_does_not_stay_on_a_bomb_that_was_hidden(driver, key):
    driver.click("six_bombs", "by_hand", "start")
    do(driver, "alone", "scatter")
    home = driver.spot("hidden").rect.center
    driver.drag("bomb:0", "bomb:1")
    driver.key(key)
    assert not driver.has("hidden") and driver.stage.controls.attention.pointer == home


def test_the_keyboard_alone_plays_a_whole_game(driver):
    sit(driver, six_bombs({3: "red"}, {3: "blue", 7: "red"}, {7: "green", 9: "red"}, lines=3))
    driver.key(pygame.K_TAB)
    for _ in range(300):
        if isinstance(driver.scene, SixBombsResults):
            break
        driver.key(pygame.K_RETURN)
        rest(driver)
    assert driver.scene.session.over and len(driver.scene.session.asked) == 3


def test_the_remote_reverses_a_verdict_and_spends_a_lost_turn(driver):
    session = sit(driver, six_bombs({}, {1: "red"}))
    do(driver, "cell:0:1", "back:0", "show answer", "right", "continue")
    driver.key(pygame.K_PAGEUP)
    rest(driver)
    do(driver, "continue")
    assert sentence(driver).endswith("Ben, use this lost turn to flip 1.")
    for _ in range(3):  # the second hurries the animation, and the third calls no number
        driver.key(pygame.K_PAGEDOWN)
    assert sentence(driver) == "Ben used the lost turn to flip 1. Ana, call a number."
    assert session.view.called == (1,)


def test_the_remote_plays_on_after_the_first_win(driver):
    session = six_bombs({}, {18: "red"}, {18: "red"}, lines=3)
    sit(driver, three_rows_but_one(session))
    do(driver, "cell:0:18", "back:0", "show answer", "wrong", "continue")
    assert session.must_choose_to_go_on
    driver.key(pygame.K_PAGEDOWN)
    assert not session.must_choose_to_go_on and not session.over
