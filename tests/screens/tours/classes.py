import pygame

from game.scenes.classes.editor import ClassEditor
from game.scenes.classes.names_sheet import NamesSheet
from game.scenes.classes.report import ClassReport, PupilScores
from game.scenes.quiz.report import GameReport
from game.scenes.quiz.review import Review
from game.scenes.six_bombs.more_options import MoreOptions
from game.scenes.six_bombs.setup import Setup
from game.ui.clipboard import write_clipboard
from tests.scenes.games import rest
from tests.screens.touring import tour
from tools.school import school_class, teach, topic_deck

FIRST = ("Аня", "Боря", "Вера", "Глеб", "Даша", "Егор", "Жанна")
PUPILS = [f"{first} {last}" for last in ("Ким", "Бойко", "Сорока", "Шевченко") for first in FIRST]
SUBJECTS = ("Реки", "Столицы", "Горы", "Моря", "Флаги", "Озёра")


def with_deck(app):
    entry = app.library.add(topic_deck("География", SUBJECTS, "Вопрос", "Ответ"))
    app.change_settings(piles={"red": (entry.key, SUBJECTS[0])})
    return entry.key


def with_class(app, lessons=0, **lesson):
    group = school_class(app, "6А", PUPILS, with_deck(app), **lesson)
    return group, [teach(app, group, week, 24) for week in range(lessons)]


@tour(Setup, MoreOptions, NamesSheet, ClassEditor, data=("Excel", "CSV"))
def setting_up(driver):
    with_deck(driver.context)
    driver.click("six_bombs")
    yield "no-class"
    driver.click("options", "bombs:12", "timer:20", "write_first")
    yield "more-options"
    driver.click("done", "colour:red")
    yield "categories"
    driver.click("close", "new class")
    yield "new-class"
    driver.write("6А")
    write_clipboard("\n".join(PUPILS))
    driver.click("paste")
    yield "names-pasted"
    driver.key(pygame.K_ESCAPE)
    yield "throw-names-away"
    driver.click("option:1", "accept", f"absent:{PUPILS[0]}")
    yield "absences"
    driver.click("edit class", "shuffle")
    yield "teams"
    driver.click(f"pupil:{PUPILS[0]}")
    yield "pupil"
    driver.click("option:4")
    yield "keep-apart"
    driver.click("option:0", f"pupil:{PUPILS[2]}", "option:5", "more")
    yield "class-menu"
    driver.click("option:2", "option:1")
    yield "erase-a-pupil"
    driver.click("option:0", "done", "clock:more")
    yield "too-short"
    driver.click("class report")
    yield "no-lessons-yet"


@tour(ClassReport, PupilScores, data=("Excel", "CSV", "xlsx", "csv"))
def reports(driver):
    with_class(driver.context, 4)
    driver.click("history", "class", "option:1")
    yield "history-of-a-class"
    driver.click("class report")
    yield "class-report"
    driver.click("pupils")
    yield "each-pupil"
    driver.click("back", "export")
    yield "export"
    driver.click("close", "back", "erase class")
    yield "erase-a-class"


@tour(GameReport, Review)
def during_a_game(driver):
    app = driver.context
    group, _games = with_class(app, write_first=True)
    session = teach(app, group, 0, 6, absent=PUPILS[:2], finish=False)
    app.router.show(session)
    rest(driver)
    driver.click("pause", "latecomer")
    yield "latecomers"
    driver.click("close", "pause", "report")
    yield "game-report"
    driver.stage.push(Review(app, session))
    yield "missed-card"
    driver.click("show answer")
    yield "missed-card-answered"
