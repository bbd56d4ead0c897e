"""Cards with fresh numbers, in the editor and on the print sheet."""

from game.decks.yaml.reader import read_yaml
from game.scenes.printing.print_sheet import PrintSheet
from game.scenes.workshop.editor.scene import EditorScene
from tests.screens.touring import tour
from tests.screens.tours.workshop import put_deck

DECK = """\
format: 3
title: Умножение
cards:
  - question: <<a>> × <<b>> = ?
    numbers: [a = 2 to 9, b = 2 to 9]
    answer: <<a * b>>
"""


@tour(EditorScene, PrintSheet, data=["English"])
def fresh_numbers(driver):
    put_deck(driver, DECK)
    driver.click("decks", "edit")
    yield "editor"
    driver.stage.push(PrintSheet(driver.context, read_yaml(DECK, "").deck, None))
    driver.wait()
    yield "print"
