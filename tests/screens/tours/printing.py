from game.decks.model import Card, Category, Deck
from game.scenes.printing.print_sheet import PrintSheet
from tests.screens.touring import tour

CARDS = tuple(Card(f"Вопрос {number}?", ("да",)) for number in range(60))


@tour(PrintSheet, data=["English"])
def print_sheet(driver):
    driver.stage.push(PrintSheet(driver.context, Deck("Урок", (Category("Тема", CARDS),)), None))
    driver.wait()
    yield "print"
    driver.click("part:rules", "part:boards", "part:bombs", "part:cards", "part:answer_cards")
    yield "print-nothing"
    driver.click("part:worksheet")
    yield "print-worksheet"
    driver.stage.push(PrintSheet(driver.context, Deck("Пусто"), None))
    driver.wait()
    yield "print-empty-deck"
