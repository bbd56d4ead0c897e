"""The 99th-percentile frame in the heaviest animations, from input to the flip."""

import math
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from statistics import median, quantiles
from typing import Any

import pygame
from pygame.event import Event

from game.scenes.kill_zone.display_state import Anim
from game.scenes.table.results import Results
from game.selftest.driver import Driver
from game.selftest.players import play_to_results
from game.ui.motion import Timeline
from tools.benchmark.rig import Figure, in_new_process, screen
from tools.staging import begin, come_to

SIZES = ((1920, 1080), (3840, 2160))
FRAMES = 1000


def measure(folder: Path) -> Iterator[Figure]:
    for size in SIZES:
        with screen(folder, size) as display:
            yield from in_new_process(_measure_at, size, display.environment, folder / str(size))


def _measure_at(size: tuple[int, int], environment: dict[str, str], data: Path) -> list[Figure]:
    os.environ.update(environment)
    driver, figures = Driver(data, size), []
    for name, (animation, goals) in ANIMATIONS.items():
        times: list[float] = []
        baseline: list[float] = []
        while len(times) < FRAMES:
            times += animation(driver)
            baseline += _plain_frames(driver)
        slow, goal = quantiles(times, n=100)[-1], goals[SIZES.index(size)]
        figures.append(Figure(f"{name} at {size[0]}×{size[1]}", slow, median(baseline), "ms", goal))
    driver.close()
    return figures


def _plain_frames(driver: Driver) -> list[float]:
    window, times = driver.app.window, []
    picture = window.surface.copy()
    for _ in range(30):
        began = time.perf_counter()
        window.surface.blit(picture)
        window.flip()
        times.append(1000 * (time.perf_counter() - began))
    return times


def _frame(driver: Driver, *events: Event) -> float:
    began = time.perf_counter()
    driver.app.tick(events, 1 / 60)
    return 1000 * (time.perf_counter() - began)


def _frames_of(
    driver: Driver, timeline: Timeline[Any], first_beat: Anim | None = None
) -> list[float]:
    """Plays an animation to its end, and keeps its frames from that beat on."""
    times: list[float] = []
    while timeline.moving:
        took = _frame(driver)
        if times or first_beat in (None, timeline.beat):
            times.append(took)
    if not times:
        raise RuntimeError(f"the animation has no beat called {first_beat}")
    return times


def _drag(driver: Driver) -> list[float]:
    begin(driver, "kill_zone")
    come_to(driver, "nipper")
    (left, y), (right, _) = driver.where("wire:1"), driver.where("wire:8")
    driver.press(driver.where("nipper"))
    times = []
    for step in range(250):
        x = left + (right - left) * (0.5 + 0.7 * math.sin(step / 20))
        place = round(x), round(y * (1 + 0.4 * math.sin(step / 7)))
        times.append(_frame(driver, pygame.Event(pygame.MOUSEMOTION, pos=place)))
    return times


def _blast(driver: Driver) -> list[float]:
    begin(driver, "kill_zone")
    wire = driver.context.random.randint(1, 8)
    driver.key(pygame.K_0 + wire)
    come_to(driver, "nipper")
    driver.drag("nipper", f"wire:{wire}")
    return _frames_of(driver, driver.table.timeline, Anim.BOOM)


def _flips(driver: Driver) -> list[float]:
    begin(driver, "six_bombs")
    times = []
    for _ in range(20):
        come_to(driver, "cell:")
        driver.click(driver.names("cell:")[0])
        times += _frames_of(driver, driver.table.timeline)
    return times


def _quiz(driver: Driver) -> list[float]:
    """A card of eight teams comes, is answered and leaves, and all are promoted."""
    driver.stage.show_from_root()
    driver.click("kill_zone:quiz", "teams:8", "start")
    driver.table.timeline.skip()
    driver.wait(0.01)
    times = _frames_of(driver, driver.table.timeline)
    for name in ("written", "show answer", "rest:right", "continue"):
        driver.picture()  # the screen on which the teacher presses
        driver.click(name)
        if driver.table.timeline.moving:  # not every step has an animation
            times += _frames_of(driver, driver.table.timeline)
    return times


def _podium(driver: Driver) -> list[float]:
    begin(driver, "kill_zone")
    play_to_results(driver, Random(driver.context.new_seed()))
    assert isinstance(driver.scene, Results)
    return _frames_of(driver, driver.scene.timeline)


# With the goal for each of SIZES.
ANIMATIONS: dict[str, tuple[Callable[[Driver], list[float]], tuple[float, float]]] = {
    "drag": (_drag, (4, 4)),
    "four-board flip": (_flips, (4, 4)),
    "blast": (_blast, (4, 2.5)),
    "quiz card and promotions": (_quiz, (8, 8)),
    "podium": (_podium, (4, 2.5)),
}
