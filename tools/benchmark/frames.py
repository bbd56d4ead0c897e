"""The 99th-percentile frame in the three heaviest animations, from input to the flip."""

import math
import os
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median, quantiles

import pygame
from pygame.event import Event

from game.selftest.driver import Driver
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
    animations: dict[str, Callable[[Driver], list[float]]] = {
        "drag": _drag,
        "blast": _blast,
        "four-board flip": _flips,
    }
    for name, animation in animations.items():
        times: list[float] = []
        baseline: list[float] = []
        while len(times) < FRAMES:
            times += animation(driver)
            baseline += _plain_frames(driver)
        slow = quantiles(times, n=100)[-1]
        figures.append(Figure(f"{name} at {size[0]}×{size[1]}", slow, median(baseline), "ms", 4))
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


def _frames_of(driver: Driver, beat: str) -> list[float]:
    """Plays the table's animation to its end, and keeps the frames of one beat."""
    timeline, times = driver.table.timeline, []
    while timeline.busy:
        took = _frame(driver)
        if timeline.beat == beat:
            times.append(took)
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
    return _frames_of(driver, "boom")


def _flips(driver: Driver) -> list[float]:
    begin(driver, "six_bombs")
    times = []
    for _ in range(20):
        come_to(driver, "cell:")
        driver.click(driver.names("cell:")[0])
        times += _frames_of(driver, "flip")
    return times
