"""History, Continue and Start after a school year, against the same after a week."""

import gc
import json
import time
from collections.abc import Iterator
from pathlib import Path
from random import Random
from statistics import median

from game.scenes import late
from game.selftest.driver import Driver
from game.selftest.players import play_to_results
from tools.benchmark.rig import Figure, in_new_process, memory_megabytes
from tools.staging import GAMES, begin, park_game, without_a_window

ROUNDS = 5
FEW, MANY = 20, 2000
CLICKS = {"History": ("history",), "Continue": ("continue",), "Start": ("six_bombs", "start")}


def measure(folder: Path) -> Iterator[Figure]:
    few, many = folder / "few", folder / "many"
    in_new_process(_fill, few, FEW)
    in_new_process(_fill, many, MANY)
    for what, clicks in CLICKS.items():
        rounds = [
            (*in_new_process(time_click, few, clicks), *in_new_process(time_click, many, clicks))
            for _ in range(ROUNDS)
        ]
        few_ms, few_mb, many_ms, many_mb = map(median, zip(*rounds, strict=True))
        yield Figure(f"{what} with 2,000 finished games, time", many_ms, few_ms, "ms", 1.5)
        yield Figure(f"{what} with 2,000 finished games, peak memory", many_mb, few_mb, "MB", 1.5)


def time_click(data: Path, clicks: tuple[str, ...]) -> tuple[float, float]:
    """In a fresh app: milliseconds from the last click to its whole screen, and peak memory."""
    without_a_window()
    driver = Driver(data, (1920, 1080))
    late.import_after(0).join()  # as the title does while it waits
    gc.freeze()  # as the launch does
    driver.click(*clicks[:-1])
    driver.wait(0.5)
    driver.picture()
    began = time.perf_counter()
    driver.click(clicks[-1])
    driver.picture()
    took, peak = 1000 * (time.perf_counter() - began), memory_megabytes("VmHWM")
    if driver.has(clicks[-1]):
        raise RuntimeError(f"{clicks[-1]} led nowhere")
    driver.close()
    return took, peak


def _fill(data: Path, count: int) -> None:
    """Copies of two games that were really played, and the index as a first visit leaves it."""
    without_a_window()
    driver = Driver(data)
    for game in GAMES:
        begin(driver, game)
        play_to_results(driver, Random(1))
    history = driver.context.folder.history
    records = [json.loads(path.read_bytes()) for path in sorted(history.glob("*.fuse"))]
    for number in range(count - len(records)):
        record = records[number % len(records)] | {"seed": number}
        (history / f"copy-{number}.fuse").write_text(json.dumps(record), encoding="utf-8")
    if len(driver.context.saves.history.list().games) != count:
        raise RuntimeError("the history was not read whole")
    driver.close()
    park_game("six_bombs", data)
