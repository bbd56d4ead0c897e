from unittest.mock import patch

import pygame

from game.decks.model import Card
from game.play.quiz.piles import Pile
from game.play.seat import Seat
from game.scenes.quiz.lesson_rows import LessonSheet
from game.scenes.quiz.teacher_view import TeacherView
from tests.scenes.games import do, rest, sit, six_bombs
from tests.screens.touring import tour


def seated(driver):
    session = six_bombs({}, {}, every_call=True, quick=True, write_first=True, minutes=40)
    session.seats[:] = [Seat("Совы", members=("Аня", "Боря")), Seat("Лисы", members=("Вера",))]
    cards = (Card("Сколько?", ("Два",), note="Заметка"),)
    session.piles = dict.fromkeys(session.piles, Pile("Счёт", "ru", cards))
    session.deck_title = "Колода"
    sit(driver, session)
    do(driver, "cell:0:1")
    driver.wait(0.5)
    rest(driver)
    do(driver, "written")


@tour(LessonSheet)
def pause(driver):
    seated(driver)
    yield "question"
    do(driver, "show answer", "mark:1:right", "mark:1:wrong")
    yield "ticks"
    do(driver, "right")
    yield "judged"
    do(driver, "pause", "lesson")
    yield "clocks"
    do(driver, "done", "pause", "latecomer")
    driver.write("Гоша")
    do(driver, "accept")
    yield "latecomer"


@tour(TeacherView)
def teacher(driver):
    seated(driver)
    with (
        patch.object(pygame.display, "get_num_displays", lambda: 2),
        patch.object(pygame.display, "get_desktop_sizes", lambda: [(1190, 700)] * 2),
    ):
        do(driver, "pause")
        yield "pause"
        do(driver, "teacher")
        for name in ("accept", "right", "continue"):
            driver.second.stage.frame()
            yield name
            driver.second.click(name)
        driver.second.stage.frame()
        yield "waiting"
