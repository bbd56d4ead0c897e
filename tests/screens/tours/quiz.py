from unittest.mock import patch

import pygame

from game.decks.model import Card, Category, Deck
from game.scenes.kill_zone.quiz.setup import KillZoneQuizSetup
from game.scenes.kill_zone.quiz.table import CuttingTable, KillZoneQuizTable
from game.scenes.kill_zone.results import KillZoneQuizResults
from tests.scenes.games import cut_wire, do, rest
from tests.screens.touring import tour
from tests.screens.tours.classes import with_class


def mark_and_cut(driver, live):
    do(driver, "written", "show answer", "mark:1:wrong", "rest:right", "continue")
    cut_wire(driver, live)


@tour(KillZoneQuizSetup, KillZoneQuizTable, KillZoneQuizResults)
def eight_teams(driver):
    with_class(driver.context)
    driver.click("kill_zone:quiz", "class:6А", "teams:8", "length:5")
    yield "set-up"
    driver.click("edit class")
    yield "teams"
    driver.click("done", "start")
    driver.wait(2.5)
    yield "briefing"
    rest(driver)
    driver.wait(7)
    yield "thinking"
    driver.click("written")
    yield "show-your-answers"
    rest(driver)
    yield "speakers"
    do(driver, "show answer", "mark:1:wrong", "mark:2:right")
    yield "marking"
    with (
        patch.object(pygame.display, "get_num_displays", lambda: 2),
        patch.object(pygame.display, "get_desktop_sizes", lambda: [(1190, 700)] * 2),
    ):
        do(driver, "pause", "teacher")
        driver.second.click("accept", "mark:5:wrong")
        driver.second.stage.frame()
        yield "teacher"
        do(driver, "pause", "teacher")
    driver.click("rest:right")
    yield "marked"
    driver.click("continue")
    driver.wait(0.3)
    yield "promotions"
    rest(driver)
    yield "cut"
    cut_wire(driver, live=True)
    yield "blast"
    do(driver, "go on")
    for _ in range(3):
        mark_and_cut(driver, live=False)
    yield "last-card"
    mark_and_cut(driver, live=False)
    do(driver, "go on")
    yield "podium"
    do(driver, "report")
    yield "report"


@tour(KillZoneQuizTable, CuttingTable)
def two_teams(driver):
    cards = (Card("Сколько будет два и два?", ("4",), ("3", "4", "5", "22"), "Заметка"),)
    deck = driver.context.library.add(Deck("Счёт", (Category("Счёт", cards),)))
    driver.context.change_settings(piles={"red": (deck.key, "Счёт")})
    yield "title"
    driver.click("kill_zone", "mode:quiz", "teams:8")
    yield "eight-seats"
    driver.click("teams:2", "length:0", "options")
    yield "options"
    driver.click("done", "rules")
    for page in range(3):
        yield f"rules-{page}"
        driver.click("next")
    do(driver, "start")
    rest(driver)
    do(driver, "written")
    yield "show"
    for key, screen in [
        (pygame.K_PAGEDOWN, "remote-marks"),
        (pygame.K_PAGEUP, "one-marked"),
        (pygame.K_PAGEDOWN, "marked"),
        (pygame.K_PAGEDOWN, "sweep"),
        (pygame.K_4, "aimed"),
    ]:
        driver.key(key)
        rest(driver)
        yield screen
    do(driver, "pause", "log")
    yield "log"
    do(driver, "close", "correct", "mark:0:right", "continue", "pause", "finish", "option:1")
    do(driver, "showdown")
    yield "showdown"
