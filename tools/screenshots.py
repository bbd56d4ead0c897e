"""Makes the pictures in docs/pictures/ by working the real app.

python -m tools.screenshots [film] [stills]
"""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from random import Random

import pygame
from PIL import Image

from game.play.six_bombs.session import SixBombsSession
from game.rules.six_bombs.computer import best_call
from game.rules.six_bombs.rules import apply
from game.rules.six_bombs.state import Call
from game.selftest.driver import Driver
from game.selftest.players import take_step
from game.ui.clipboard import write_clipboard
from tools.school import school_class, teach
from tools.staging import begin, come_to, without_a_window

PICTURES = Path(__file__).resolve().parents[1] / "docs" / "pictures"
SIZE, FILM_SIZE, FRAME_SECONDS = (1280, 720), (800, 450), 0.08
DETONATOR = 6
PUPILS = (
    "Ana Ben Chloe Dev Elif Femi Grace Hugo Ines Jun Kofi Lena Mateo Nia"
    " Omar Priya Quinn Rosa Sam Tariq Uma Viktor Wen Ximena Yusuf Zoe Arlo Bea"
)
QUIZ = """Space
1. Which planet is nearest to the Sun?
a) Venus  b) Mercury  c) Mars
2. What is the Sun?
a) a star  b) a planet  c) a comet
3. Which planet has the widest rings?
a) Earth  b) Neptune  c) Saturn
4. What goes round the Earth once a month?
a) the Sun  b) the Moon  c) Mars

Key
1. b
2. a
3. c
4. b
"""


def wait(driver: Driver, seconds: float) -> Iterator[None]:
    for _ in range(round(seconds / FRAME_SECONDS)):
        driver.wait(FRAME_SECONDS)
        yield


def play_out(driver: Driver) -> Iterator[None]:
    while driver.table.timeline.busy:
        yield from wait(driver, FRAME_SECONDS)


def drag(driver: Driver, piece: str, target: str) -> Iterator[None]:
    start = pygame.Vector2(driver.where(piece))
    driver.press(driver.where(piece))
    for step in range(1, 8):
        x, y = start.smoothstep(driver.where(target), step / 7)
        driver.move((round(x), round(y)))
        yield from wait(driver, FRAME_SECONDS)
    driver.release(driver.where(target))
    yield from play_out(driver)


def come_to_third_tip(driver: Driver) -> None:
    driver.context.change_settings(tips=True)
    driver.click("kill_zone", "start")
    come_to(driver, "alone")
    driver.key(pygame.K_0 + DETONATOR)
    for wire in (2, 7):
        come_to(driver, "tag")
        driver.drag("tag", f"wire:{wire}")
        come_to(driver, "nipper")
        driver.drag("nipper", f"wire:{wire}")
    come_to(driver, "tag")
    driver.wait(2)


def kill_zone(driver: Driver) -> Iterator[None]:
    """A lie is believed."""
    come_to_third_tip(driver)
    yield from drag(driver, "tag", f"wire:{DETONATOR}")
    yield from wait(driver, 0.6)
    yield from drag(driver, "nipper", f"wire:{DETONATOR}")
    yield from wait(driver, 0.8)


def six_bombs(driver: Driver) -> Iterator[None]:
    """A call that finishes a line and finds a bomb."""
    driver.click("six_bombs", "add", "start")
    session, rng = driver.table.session, Random(1)
    assert isinstance(session, SixBombsSession)
    while True:
        if not driver.names("cell:"):
            take_step(driver, rng)
            continue
        before, number = session.match.state, best_call(session.view)
        after = apply(before, Call(number))[0]
        lines = sum(hand.lines for hand in after.hands) - sum(hand.lines for hand in before.hands)
        if lines and after.question:
            break
        driver.click(f"cell:{before.caller}:{number}")
    driver.wait(2)
    yield from wait(driver, 0.5)
    driver.click(f"cell:{before.caller}:{number}")
    yield from play_out(driver)
    for _ in range(2 if driver.names("pile:") else 1):
        take_step(driver, rng)
        yield from play_out(driver)
    if driver.has("turn over"):
        driver.click("turn over")
    yield from wait(driver, 1.8)


def editor(driver: Driver) -> Iterator[str]:
    driver.click("decks", "edit")
    yield "editor"


def import_preview(driver: Driver) -> Iterator[str]:
    write_clipboard(QUIZ)
    driver.click("decks", "paste")
    yield "preview"


def kill_zone_table(driver: Driver) -> Iterator[str]:
    come_to_third_tip(driver)
    driver.drag("tag", f"wire:{DETONATOR}")
    come_to(driver, "nipper")
    yield "kill-zone"


def six_bombs_table(driver: Driver) -> Iterator[str]:
    begin(driver, "six_bombs")
    rng = Random(1)
    for _ in range(22):
        take_step(driver, rng)
        come_to(driver, "cell:")
    yield "six-bombs"
    driver.click("pause")
    yield "menu"


def first_lesson(driver: Driver) -> Iterator[str]:
    """The steps of docs/teachers.md."""
    driver.click("six_bombs", "new class")
    driver.write("6A")
    write_clipboard(PUPILS.replace(" ", "\n"))
    driver.click("paste", "accept", "absent:Hugo")
    yield "class-set-up"
    driver.click("start")
    come_to(driver, "choice:")
    yield "question"
    driver.click("pause", "park", "kill_zone:quiz", "teams:7", "start")
    for name in ("written", "show answer", "mark:0:right", "mark:1:wrong", "mark:2:right"):
        come_to(driver, name)
        driver.click(name)
    yield "quiz"


def class_report(driver: Driver) -> Iterator[str]:
    app = driver.context
    group = school_class(app, "6A", PUPILS.split(), "built-in/general-knowledge.yaml")
    for week in range(5):
        teach(app, group, 7 * week)
    driver.click("six_bombs", "class:6A", "class report")
    yield "class-report"


@contextmanager
def fresh_app() -> Iterator[Driver]:
    with tempfile.TemporaryDirectory() as data, closing(Driver(Path(data), SIZE)) as driver:
        yield driver


def photograph(driver: Driver) -> Image.Image:
    return Image.frombytes("RGB", SIZE, pygame.image.tobytes(driver.picture(), "RGB"))


def film() -> None:
    frames = []
    for scene in (kill_zone, six_bombs):
        with fresh_app() as driver:
            for _ in scene(driver):
                frames.append(photograph(driver).resize(FILM_SIZE, Image.Resampling.LANCZOS))
    target, duration = PICTURES / "play.webp", round(1000 * FRAME_SECONDS)
    frames[0].save(target, save_all=True, append_images=frames[1:], duration=duration, quality=60)


def stills() -> None:
    for walk in (
        editor,
        import_preview,
        kill_zone_table,
        six_bombs_table,
        first_lesson,
        class_report,
    ):
        with fresh_app() as driver:
            for name in walk(driver):
                driver.move((0, 0))
                driver.wait(1)
                photograph(driver).save(PICTURES / f"{name}.webp", quality=75, method=6)


if __name__ == "__main__":
    without_a_window()
    os.environ["LANGUAGE"] = "en"
    PARTS = {"film": film, "stills": stills}
    for part in sys.argv[1:] or PARTS:
        PARTS[part]()
