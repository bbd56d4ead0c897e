import os
import threading
from dataclasses import replace
from unittest.mock import patch

import pygame

from game.i18n import _
from game.play.seat import Seat
from game.scenes.files import backup
from game.scenes.files.review import Review
from game.scenes.menus.history import HistoryScene
from game.scenes.menus.parked import ParkedScene
from game.scenes.progress_dialog import ProgressDialog, change_then, work_then
from tests.scenes.games import NAMES, kill_zone, six_bombs
from tests.screens.touring import tour
from tests.storage.folders import finish, full_disk


def lesson():
    session = six_bombs({}, {})
    session.seats = [Seat("Совы", members=("Аня", "Боря")), Seat("Лисы", members=("Вера", "Глеб"))]
    return replace(session, deck_title="Столицы Европы")


@tour(HistoryScene, ParkedScene, data=NAMES)
def lists(driver):
    saves = driver.context.saves
    driver.click("history")
    yield "history-empty"
    for game in (kill_zone, lesson):
        finish(saves, game())
        saves.save(game())
    driver.click("back", "history")
    yield "history"
    driver.click("delete:0")
    yield "erase-a-game"
    driver.click("option:0", "clear")
    yield "clear-the-history"
    driver.click("option:0", "back", "parked")
    yield "parked"


@tour(Review, data=("fusebackup",))
def backups(driver):
    app = driver.context
    file = app.folder.root / "копия.fusebackup"
    game = finish(app.saves, lesson())
    with patch.object(backup, "choose_target", lambda *given: given[-1](file)):
        backup.save_backup(app)
    driver.wait()
    yield "backup-saved"
    driver.click("option:1")
    app.saves.files.find(game.key).unlink()
    driver.drop(file)
    yield "backup-contents"
    driver.click("option:1")
    yield "backup-added"
    driver.click("option:0")
    driver.drop(file)
    yield "backup-nothing-new"
    driver.click("option:0")
    file.write_bytes(file.read_bytes()[:200])
    driver.drop(file)
    yield "backup-damaged"


@tour(ProgressDialog)
def long_work(driver):
    done = threading.Event()
    try:
        work_then(driver.stage, _("Comparing"), lambda _progress: done.wait(), bool)
        yield "waiting"
        change_then(driver.stage, _("Merging"), done.wait, bool)
        yield "working"
    finally:
        done.set()


@tour()
def failing_disk(driver):
    with patch.object(os, "fsync", full_disk):
        driver.context.saves.save(lesson())
        driver.wait()
        yield "disk-full"
        driver.send(pygame.QUIT)
        yield "quit-with-a-refused-game"
