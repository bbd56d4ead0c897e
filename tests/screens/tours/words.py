"""Cards from a list of words."""

import pygame

from game.languages import LANGUAGES
from game.scenes.workshop.words.scene import WordCards
from tests.screens.touring import tour


@tour(WordCards, data=(*LANGUAGES.values(), "cat"))
def word_cards(driver):
    driver.app.stage.push(WordCards(driver.context, "", print))
    driver.wait()
    yield "empty"
    driver.write("кот, сова, ёж")
    yield "no-pictures"
    driver.click("word:0", "search")
    driver.key(pygame.K_a, pygame.KMOD_CTRL)
    driver.write("🐈")
    driver.click("emoji:0", "kind:listen")
    yield "listening"
    driver.click("kind:spell")
    yield "spelling"
    driver.click("back")
    yield "leaving"
