"""Choosing a deck, for the table and for one seat."""

from game.scenes.quiz.deck_picker import DeckPicker
from tests.screens.touring import tour
from tests.screens.tours.workshop import put_deck, show


@tour(DeckPicker)
def choosing(driver):
    driver.click("six_bombs", "deck", "subject:own")
    yield "none-of-mine"
    put_deck(driver)
    driver.click("back", "add", "add", "seat deck:0")
    yield "for-a-seat"
    yield from show(driver, "ages", "age")
    yield from show(driver, "languages", "language")
    driver.click("use")
    yield "needs-mending"
    yield from show(driver, "seat-menu", "seat deck:0")
    yield from show(driver, "add-questions", "add questions")
    driver.click("deck", "subject:general")
    yield "ready-deck"
    driver.click("search")
    driver.write("нет такого")
    yield "no-match"
