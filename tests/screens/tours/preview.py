"""The import preview."""

from dataclasses import replace

import pygame

from game.decks.importing.imported import Doubt
from game.decks.importing.importer import import_text
from game.scenes.workshop.preview.item_sheet import ItemSheet
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.preview.scene import ImportPreview, OpenDeck
from game.scenes.workshop.preview.source_sheet import SourceSheet
from tests.screens.touring import tour
from tests.screens.tours.workshop import show

SHEET = """\
Вопрос;Вариант 1;Вариант 2;Вариант 3;Ответ
Кто лает?;пёс;кит;ёж;пёс
Кто ухает?;кот;сова;ёж;сова
Кто колется?;кит;сова;ёж;
Кто плавает?;кит;сова;ёж;кит
Кто пищит?;;;;
"""
NO_KEY = "1. Кто лает?\nа) пёс\nб) кит\n\n2. Кто ухает?\nа) кот\nб) сова\n"


def read(text):
    return import_text(text, "Звери", lenient=True)


def preview(driver, imported, open_deck=None):
    review = Review(imported)
    driver.stage.push(ImportPreview(driver.context, "звери.csv", review, print, open_deck))


@tour(ImportPreview, ItemSheet, SourceSheet, data=("UTF-8",))
def sheet(driver):
    imported = read(SHEET)
    doubt = Doubt(3, "Здесь может быть ошибка.", tuple(imported.reading.deck.cards[1:2]))
    preview(driver, replace(imported, doubts=(doubt,)))
    yield "doubts"
    yield from show(driver, "text", "edit-text")
    driver.click("ways")
    yield "ways"
    yield from show(driver, "roles", "column:0")
    yield from show(driver, "separators", "separator")
    yield from show(driver, "card", "card:1")
    driver.click("tab:skipped")
    yield "skipped"
    driver.click("skipped:0", "question")
    driver.write("ёж")
    driver.click("done")
    yield "answered"
    yield from show(driver, "lose-changes", "swap")


@tour(ImportPreview, data=("UTF-8",))
def no_cards(driver):
    preview(driver, read(NO_KEY), OpenDeck(None, print))
    yield "no-key"
    driver.click("mark")
    yield "mark-question"
    driver.click("piece:3")
    yield "mark-choices"
    driver.click("mark:answer")
    yield "mark-answer"
    driver.key(pygame.K_ESCAPE)
    preview(driver, read("кот\nпёс\nсова\nкит\n"))
    yield "words"


@tour(ImportPreview, data=("UTF-8",))
def other_ways(driver):
    imported = read(NO_KEY.replace("пёс", "пёс, который живёт во дворе, " * 3))
    preview(driver, imported)
    driver.click("ways")
    yield "none"
    namesakes = [replace(imported.readings[0], key=key) for key in "ab"]
    preview(driver, replace(read(SHEET), readings=tuple(namesakes)))
    driver.click("ways", "tab:skipped", "keep")
    yield "namesakes"
