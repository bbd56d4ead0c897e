import pygame
import pytest

from game.decks.words.word_list import MAX_WORDS
from game.scenes.workshop.words.scene import WordCards


@pytest.fixture
def open_list(driver):
    def open_list(text):
        made = []
        driver.app.stage.push(WordCards(driver.context, text, made.append))
        driver.wait()
        return made

    return open_list


def test_a_list_becomes_picture_cards_in_its_own_language(driver, open_list):
    made = open_list("1. el perro\n2. Gatos\n3. la manzana\n4. aunque")
    driver.click("make")
    (deck,) = made
    assert deck.language == "es" and not isinstance(driver.scene, WordCards)
    assert [card.question for card in deck.cards[:3]] == ["🐕", "🐈", "🍎"]
    assert deck.cards[3].spoken == "aunque"


def test_a_changed_picture_outlasts_edits_to_the_list(driver, open_list):
    made = open_list("bat\ncat")
    driver.click("word:0", "search")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.write("cricket game")
    driver.click("emoji:0", "remove:1", "words")
    driver.key(pygame.K_END, pygame.KMOD_CTRL)
    driver.write(", owls")
    driver.click("kind:spell", "make")
    assert [card.question for card in made[0].cards] == [
        "🏏",
        "Spell the word that you hear.",
        "🦉",
    ]


def test_the_language_can_be_corrected(driver, open_list):
    made = open_list("pain")
    driver.click("language", "option:2", "make")
    assert (made[0].language, made[0].cards[0].question) == ("fr", "🍞")


def test_typed_words_are_not_lost_to_one_slip(driver, open_list):
    made = open_list("")
    driver.write("dog")
    driver.key(pygame.K_ESCAPE)
    driver.click("option:0")
    driver.send(pygame.QUIT)
    assert not driver.context.quitting and driver.shows("not been made into cards")
    driver.click("option:1")
    assert isinstance(driver.scene, WordCards)
    driver.click("back", "option:1")
    assert not made and not isinstance(driver.scene, WordCards)


def test_too_long_a_list_is_refused_with_the_limit(driver, open_list):
    open_list("\n".join(f"word{number}" for number in range(MAX_WORDS + 1)))
    assert driver.shows(f"{MAX_WORDS} words") and not driver.has("make")
