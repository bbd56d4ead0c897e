"""The title, the settings, and what both tables share."""

import pygame

from game.languages import LANGUAGES
from game.play.seat import Seat
from game.scenes.menus.settings import SettingsScene
from game.scenes.menus.title import Title
from game.scenes.quitting import QuitQuestion
from game.scenes.table.character_chooser import CharacterChooser
from game.scenes.table.pause import LogPanel, Pause
from game.scenes.table.results import ReportPage
from game.scenes.table.rule_book import RuleBook
from game.ui.scene import Unsaved
from game.ui.widgets.dialogs import Dialog, Menu, Prompt
from tests.scenes.games import do, play_until_it_counts
from tests.screens.touring import tour

SEATS = tuple(map(Seat, ("Аня", "Боря", "Вера", "Гоша", "Даша", "Егор", "Женя", "Зоя")))


@tour(Title, SettingsScene, Menu, QuitQuestion, data=LANGUAGES.values())
def menus(driver):
    yield "first frame"
    driver.wait(1)
    yield "title"
    do(driver, "language")
    yield "languages"
    do(driver, "close", "settings")
    yield "settings"
    do(driver, "display")
    yield "displays"
    do(driver, "close", "back")
    driver.stage.quit_checks.append(lambda: Unsaved("Диск полон."))
    driver.send(pygame.QUIT)
    yield "quitting"


@tour(
    CharacterChooser, Pause, RuleBook, LogPanel, Prompt, Dialog, ReportPage, data=LANGUAGES.values()
)
def table(driver):
    driver.context.change_settings(kill_zone_seats=SEATS)
    do(driver, "kill_zone", "character:1")
    yield "characters"
    do(driver, "close", "kind:1")
    yield "who plays"
    do(driver, "option:2", "start", "pause")
    yield "pause"
    do(driver, "rename:0")
    driver.write("Я" * 30)
    yield "rename"
    do(driver, "cancel", "rules")
    yield "rules"
    do(driver, "close", "pause", "log")
    yield "log"
    do(driver, "close", "pause", "park")
    yield "title with a parked game"
    do(driver, "continue")
    play_until_it_counts(driver)
    do(driver, "pause", "finish")
    yield "finish"
    driver.click("option:1")
    yield "drumroll"
    driver.click("skip")
    yield "podium"
    driver.context.change_settings(kill_zone_seats=SEATS[:3])
    for way_in in (("leave", "kill_zone", "start"), ("rematch",)):
        do(driver, *way_in)
        play_until_it_counts(driver)
        do(driver, "pause", "finish", "option:1")
    yield "tally"
    do(driver, "report")
    yield "report"
