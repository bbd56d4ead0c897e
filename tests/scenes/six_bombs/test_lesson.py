import csv
import shutil
from random import Random
from unittest.mock import Mock

import pygame

from game.decks.model import Card, Category, Deck
from game.play.quiz.actions import Judge, PutAway, TakeCard
from game.play.seat import Seat
from game.resources import bundled
from game.rules.six_bombs.state import Call
from game.scenes import file_dialogs
from game.scenes.cards.card_sound import CardSound
from game.scenes.quiz.review import Review
from game.scenes.six_bombs.setup import Setup
from game.selftest.players import play_to_results
from game.system.dialogs import NoDialogError
from tests.scenes.games import CHOICE_CARD, OPEN_CARDS, do, sentence, sit, six_bombs


def own_deck(driver, count, **fields):
    cards = tuple(Card(f"Question {n}?", ("yes",), **fields) for n in range(count))
    picture = bundled("config", "decks", "pictures", "clock.png").read_bytes()
    entry = driver.context.library.add(Deck("Mine", (Category("All", cards),)), {"c.png": picture})
    driver.stage.push(Setup(driver.context, entry.key))
    driver.wait()
    return entry


def test_set_up_forecasts_the_game_and_follows_the_house_rules(driver):
    driver.click("six_bombs")
    (before,) = [text for text in driver.texts() if text.startswith("About")]
    driver.click("options", "bombs:18", "lines:3", "done", "add")
    assert not driver.shows(before) and driver.shows("questions and")
    driver.click("start")
    seen = driver.scene.session.view
    assert (seen.options.bombs_per_board, seen.options.lines_to_win, len(seen.hands)) == (18, 3, 3)


def test_anyone_can_have_every_call_ask_and_the_forecast_follows(driver):
    driver.click("six_bombs")
    assert driver.shows("About 8 questions")
    driver.click("every_call")
    assert driver.shows("About 28 questions")
    driver.click("start")
    assert driver.scene.session.options.every_call


def test_set_up_warns_of_a_pile_that_will_repeat(driver):
    own_deck(driver, 3)
    assert driver.shows("the cards will repeat")
    own_deck(driver, 60)
    assert not driver.shows("repeat")


def test_colours_can_come_from_several_decks_or_be_left_out_and_are_remembered(start):
    driver = start()
    driver.click("six_bombs", "colour:purple", "option:7", "colour:red", "option:6")
    driver.click(
        "subject:words", "deck:built-in/english-for-learners.yaml", "use", "option:1", "start"
    )
    piles = {colour: pile.name for colour, pile in driver.scene.session.piles.items()}
    english = driver.context.library.load("built-in/english-for-learners.yaml").deck
    assert "purple" not in piles and piles["red"] == english.categories[1].name
    driver = start()
    driver.click("six_bombs", "start")
    assert {colour: pile.name for colour, pile in driver.scene.session.piles.items()} == piles


def test_a_parked_game_outlives_its_deck_pictures_included(start):
    driver = start()
    entry = own_deck(driver, 4, image="c.png")
    driver.click("start")
    shutil.rmtree(entry.folder)
    driver = start()
    driver.click("continue")
    session = driver.scene.session
    assert session.pictures[session.piles["red"].cards[0].image].read_bytes()[1:4] == b"PNG"
    play_to_results(driver, Random(1))
    driver.click("leave", "six_bombs")
    assert driver.shows("categories are gone") and driver.has("start")


def test_cards_from_recent_games_come_up_last(driver):
    own_deck(driver, 15)
    driver.click("options", "lines:3", "done", "start")
    first = driver.scene.session
    play_to_results(driver, Random(1))
    seen = {first.card_of(asked) for asked in first.asked}
    assert 0 < len(seen) < 15
    driver.click("rematch")
    assert set(driver.scene.session.piles["red"].cards[-len(seen) :]) == seen
    driver.click("pause", "park", "six_bombs", "start")
    assert set(driver.scene.session.piles["red"].cards[-len(seen) :]) == seen


def test_members_are_named_in_rotation_to_call_and_to_answer(driver):
    session = six_bombs({3: "red"}, {})
    session.seats[0] = Seat("Owls", members=("Jo", "Kim", "Lu"))
    sit(driver, session)
    assert sentence(driver) == "Jo (Owls), call a number."
    do(driver, "cell:0:1", "cell:0:2")
    assert sentence(driver).endswith("Kim (Owls), call a number.")
    do(driver, "cell:0:3")
    assert sentence(driver).endswith("Lu (Owls), pick a card from “red things”.")


def finish_with_a_miss(driver, card):
    session = six_bombs({1: "red"}, {2: "blue"}, cards=(card,))
    sit(driver, session)
    do(driver, "cell:0:1", "back:0", "show answer", "wrong", "continue")
    do(driver, "cell:0:2", "back:0", "show answer", "wrong", "continue")
    do(driver, "pause", "finish", "option:1")


def test_each_missed_card_is_asked_once_more(driver):
    finish_with_a_miss(driver, Card("Why?", ("Because.",)))
    do(driver, "review")
    assert driver.shows("1 of 1") and driver.shows("Why?") and not driver.shows("Because.")
    do(driver, "show answer")
    assert driver.shows("Because.")
    do(driver, "next")
    assert driver.has("rematch")


def test_a_missed_listening_card_is_heard_again_and_its_formula_is_drawn(driver, monkeypatch):
    heard = []
    monkeypatch.setattr(CardSound, "play", lambda _self, showing: heard.append(showing.card.spoken))
    session = six_bombs({1: "red"}, {}, cards=(Card("$x^2$?", ("4",), rich=True, spoken="two"),))
    for action in (Call(1), TakeCard("red"), Judge(False), PutAway()):
        session.play(action)
    driver.stage.push(Review(driver.context, session))
    assert not driver.shows("$")
    driver.wait(0.1)
    assert heard == ["two"]


def test_several_missed_cards_are_gone_over_by_remote_and_each_starts_afresh(driver):
    session = six_bombs({1: "red"}, {2: "red"}, cards=(CHOICE_CARD, OPEN_CARDS[0]))
    for number in (1, 2):
        for action in (Call(number), TakeCard("red"), Judge(False), PutAway()):
            session.play(action)
    driver.stage.push(Review(driver.context, session))
    driver.key(pygame.K_a + session.choices_after(session.asked[0]).index("4"))
    for words in ("Right this time!", "Say the answer aloud.", "Did you get it this time?"):
        driver.key(pygame.K_PAGEDOWN)
        assert driver.shows(words)
    driver.key(pygame.K_PAGEDOWN)
    assert len(driver.stage.scenes) == 1


def test_a_game_without_a_class_is_exported_twice_with_no_file_dialog(driver, monkeypatch):
    monkeypatch.setattr(file_dialogs, "ask_save", Mock(side_effect=NoDialogError))
    monkeypatch.setattr(file_dialogs, "open_folder", lambda _folder: False)
    finish_with_a_miss(driver, Card("Why?", ("Because.",)))
    driver.click("report", "export", "option:1", "option:1", "export", "option:1", "option:0")
    assert driver.shows("The folder could not be opened")
    first, second = (path.read_text("utf-8") for path in driver.context.folder.exports.iterdir())
    rows = [row[-5:] for row in csv.reader(first.splitlines()[1:])]
    assert first == second
    assert rows == [[team, "", "Why?", "Because.", "wrong"] for team in ("Ana", "Ben")]
