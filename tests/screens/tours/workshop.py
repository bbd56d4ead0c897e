"""The library, the editor and the import preview."""

import errno
import os
from unittest import mock

import pygame

from game.scenes.workshop.editor.autosave import SaveWarning
from game.scenes.workshop.editor.deck_sheets import CategoriesSheet, DetailsSheet
from game.scenes.workshop.editor.scene import EditorScene
from game.scenes.workshop.form.card_preview import FullSizeCard
from game.scenes.workshop.form.emoji_picker import EmojiPicker
from game.scenes.workshop.library import LibraryScene
from tests.screens.touring import tour

DECK = """\
format: 1
title: Звери
categories:
  - name: Дома
    cards:
      - question: Кто мурлычет?
        answer: кот
      - question: Кто лает?
        choices: [пёс, кит, ёж]
        answer: пёс
      - question: Кто пищит?
  - name: Лес
    cards:
      - question: Кто ухает?
        answer: сова
"""


def put_deck(driver, text=DECK):
    path = driver.context.folder.decks / "звери.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def show(driver, name, *clicks):
    """Opens a menu or a sheet, and closes it again."""
    driver.click(*clicks)
    yield name
    driver.key(pygame.K_ESCAPE)


@tour(LibraryScene)
def library(driver):
    put_deck(driver)
    driver.click("decks")
    yield "library"
    yield from show(driver, "export", "export")
    yield from show(driver, "rename", "rename")
    yield from show(driver, "new", "new")
    driver.click("delete")
    yield "built-in"
    yield from show(driver, "deleted", "deleted")


@tour(EditorScene, DetailsSheet, CategoriesSheet, FullSizeCard)
def editor(driver):
    put_deck(driver)
    driver.click("decks", "edit")
    yield "open"
    driver.click("card:0:1")
    yield "choices"
    yield from show(driver, "full-size", "preview")
    driver.click("problem-cards")
    yield "problem"
    driver.click("problem-cards", "tick:0:0", "tick:0:1")
    yield "ticked"
    yield from show(driver, "move", "move")
    driver.click("delete", "undo")
    yield from show(driver, "deck-menu", "more")
    driver.click("details")
    yield "details"
    yield from show(driver, "languages", "language")
    driver.click("done", "categories")
    yield "categories"
    yield from show(driver, "delete-category", "delete:0")
    driver.click("done", "search")
    driver.write("нет такого")
    yield "no-match"


@tour(EmojiPicker, data=("frac", "MP3", "Ogg", "WAV"))
def rich_cards(driver):
    put_deck(driver)
    driver.click("decks", "edit", "new", "kinds", "option:2")
    yield "true-false"
    driver.click("kinds", "option:1", "maths", "maths:fraction")
    driver.write("1")
    yield "maths"
    driver.click("maths", "new")
    yield from show(driver, "kinds", "kinds")
    driver.click("kinds", "option:3")
    yield "gap-fill"
    driver.click("kinds", "option:4", "answer:0")
    driver.write("кот пьёт молоко")
    yield "word-order"
    yield from show(driver, "picture", "picture")
    driver.click("picture", "option:2")
    driver.stage.move_pointer((0, 0))  # or an emoji shows its name, which is no message
    yield "emoji"
    driver.write("ъъъ")
    yield "no-emoji"
    driver.click("close", "card:0:0", "sound")
    yield "sound"
    driver.click("option:1")
    driver.write("мяу")
    yield "spoken"


@tour(EditorScene, SaveWarning)
def saving(driver):
    path = put_deck(driver, "# заметка\n" + DECK)
    driver.click("decks", "edit")
    yield "comments"
    driver.click("option:1", "delete", "more", "option:4")
    yield "versions"
    yield from show(driver, "version", "option:0")
    with mock.patch.object(os, "fsync", side_effect=OSError(errno.ENOSPC, "")):
        driver.click("delete", "back")
        yield "disk-full"
        driver.key(pygame.K_ESCAPE)
        yield "not-saved"
    path.write_text(DECK, encoding="utf-8")
    driver.click("back")
    yield "clash"
