"""Random clicks, drags, keys, drops, resizes and focus losses, over every scene.

A long run: python -m tests.endurance.monkey EVENTS FIRST_SEED
"""

import os
import sys
import tempfile
from collections import Counter
from contextlib import closing
from pathlib import Path
from random import Random
from unittest import mock

import pygame

from game.resources import bundled
from game.scenes import file_dialogs
from game.scenes.files.merging import store_of
from game.scenes.menus.title import Title
from game.scenes.table.table import Table
from game.selftest.driver import Driver
from game.selftest.players import NEXT_CLICKS, take_step
from game.storage.sync.backup import write_backup
from game.system import speech
from game.system.dialogs import NoDialogError
from game.ui.clipboard import write_clipboard
from game.ui.widgets.dialogs import Dialog
from tools import school

EVENTS_IN_A_RUN = 10_000
SIZES = [(800, 480), (1024, 600), (1024, 768), (1366, 768), (800, 1200), (1920, 1080), (2000, 480)]
KEYS = [
    getattr(pygame, f"K_{name}")
    for name in (
        *("TAB", "TAB", "RETURN", "RETURN", "SPACE", "ESCAPE", "UP", "DOWN", "LEFT", "RIGHT"),
        *("BACKSPACE", "DELETE", "HOME", "END", "PAGEUP", "PAGEDOWN", "F11"),
        *"1358abcdfnuvxyz",
    )
]
TEXTS = [
    "a",
    " ",
    "Ana",
    "한국어",
    "مرحبا 1945",
    "=1+1",
    "x: #",
    "a\tb\nc\td",
    "\0\ud800",
    "$\\frac{1}{x^2}$ **b** ___ 🦉",
    "Ana\nBen\nCho",
    "W" * 300,
]


def school_files(app):
    """Stores a class with two lessons. Returns its register and a backup, to be dropped."""
    deck = app.library.add(school.topic_deck("Topic", ["One", "Two"], "Why", "So")).key
    names = [f"Pupil {letter}" for letter in "ABCDEFGHIJ"]
    group = school.school_class(app, "6A", names, deck, write_first=True)
    for day in range(2):
        school.teach(app, group, day, 8)
    register, backup = app.folder.root / "register.csv", app.folder.root / "all.fusebackup"
    register.write_text("\n".join(["Name", *names]), "utf-8")
    write_backup(store_of(app), backup)
    return [register, backup] * 3


class Monkey:
    def __init__(self, driver, seed):
        self.driver, self.rng = driver, Random(seed)
        self.events = Counter()  # by the scene that got them
        self.files = sorted(bundled("assets", "samples").iterdir())
        self.files += [bundled("assets", "icon", "icon-64.png"), Path("no such file")]
        self.files += school_files(driver.context)
        handle = driver.app.handle

        def counted(event):
            self.events[type(driver.scene).__name__] += 1
            handle(event)

        driver.app.handle = counted

    def run(self, events):
        actions = {
            **{self.click: 34, self.play: 20, self.key: 18, self.drag: 6, self.half_click: 4},
            **{self.write: 5, self.wait: 7, self.wheel: 3, self.lose_focus: 1, self.paint: 1},
            **{self.resize: 0.3, self.drop: 0.15, self.go_home: 0.25},
        }
        while self.events.total() < events:
            self.rng.choices(list(actions), actions.values())[0]()
            self.driver.wait()
            self.check_for_a_way_on()
        self.go_home()

    def point(self):
        frame = self.driver.stage.frame()
        spots = [s.visible for s in frame.hotspots if s.visible and s.name != "outside"]
        rect = self.rng.choice(spots) if spots and self.rng.random() < 0.93 else frame.rect
        x, y = rect.x + rect.w * self.rng.random(), rect.y + rect.h * self.rng.random()
        return int(x * frame.scale), int(y * frame.scale)

    def click(self):
        point = self.point()
        for _ in range(self.rng.choice([1, 1, 1, 2])):
            self.driver.click_at(point)

    def play(self):
        """Sensible moves, or no game would ever reach its end."""
        for _ in range(self.rng.choice([1, 1, 1, 30])):
            at_table = isinstance(self.driver.scene, Table)
            if at_table and not self.driver.stage.controls.pointer.holding:
                take_step(self.driver, self.rng)

    def drag(self):
        self.driver.press(self.point())
        self.driver.move(self.point())
        self.driver.release(self.point())

    def half_click(self):
        kind = self.rng.choice([pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP])
        self.driver.send(kind, pos=self.point(), button=self.rng.choice([1, 1, 2, 3]))

    def key(self):
        mod = self.rng.choice([0, 0, 0, pygame.KMOD_SHIFT, pygame.KMOD_CTRL])
        self.driver.key(self.rng.choice(KEYS), mod)

    def write(self):
        text = self.rng.choice(TEXTS)
        write_clipboard(text)
        self.driver.send(
            self.rng.choice([pygame.TEXTINPUT, pygame.TEXTEDITING]), text=text, start=0
        )

    def wait(self):
        self.driver.wait(self.rng.choice([0.05, 0.3, 1.5, 12]))

    def wheel(self):
        self.driver.move(self.point())
        self.driver.send(pygame.MOUSEWHEEL, x=0, y=self.rng.randint(-9, 9))

    def lose_focus(self):
        self.driver.send(pygame.WINDOWFOCUSLOST)

    def paint(self):
        self.driver.picture()

    def resize(self):
        self.driver.resize(self.rng.choice(SIZES))

    def drop(self):
        saves = sorted(self.driver.context.folder.root.glob("*/*.fuse"))
        self.driver.drop(self.rng.choice(self.files + saves[-3:]))

    def check_for_a_way_on(self):
        names = self.driver.names()
        assert len(names) == len(set(names)), f"two hotspots share a name: {names}"
        if isinstance(self.driver.scene, Table):
            assert any(name.startswith(NEXT_CLICKS) for name in names), f"a dead end: {names}"

    def go_home(self):
        """Every screen must lead back to the title."""
        driver = self.driver
        self.lose_focus()
        for tries in range(80):
            if isinstance(driver.scene, Title):
                return
            if driver.has("park"):
                driver.click("park")
            elif isinstance(driver.scene, Dialog) and tries > 20:  # it asks before dropping edits
                driver.click(self.rng.choice(driver.names("option:")))
            else:
                driver.key(pygame.K_ESCAPE)
        raise AssertionError(f"no way out of {type(driver.scene).__name__}: {driver.names()}")


def unleash(data, seed, events):
    """Returns how many events each scene got. No other program is started."""
    rng = Random(seed)

    def ask_open(*_):
        return rng.choice([None, *monkey.files])

    with (
        mock.patch.object(file_dialogs, "ask_open", ask_open),
        mock.patch.object(file_dialogs, "ask_save", side_effect=NoDialogError),
        mock.patch.object(file_dialogs, "open_folder", return_value=False),
        mock.patch.object(speech, "installed_engine", return_value=None),
        closing(Driver(data, (1024, 600), seed)) as driver,
    ):
        monkey = Monkey(driver, seed)
        monkey.run(events)
        driver.context.saves.parked()
        driver.context.saves.finished()
        driver.context.classes.refresh()
        assert not list(data.rglob("*.damaged-*"))
    return monkey.events


if __name__ == "__main__":
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    wanted, seed, total = int(sys.argv[1]), int(sys.argv[2]), Counter()
    while total.total() < wanted:
        print(f"seed {seed}, after {total.total():,} events", flush=True)
        with tempfile.TemporaryDirectory() as folder:
            total += unleash(Path(folder), seed, EVENTS_IN_A_RUN)
        seed += 1
    print(f"{total.total():,} events:", dict(total.most_common()))
