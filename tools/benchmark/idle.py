"""The share of a core that the app takes while a table waits for a player."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from tools.benchmark.rig import BARE, FROM_SOURCE, Figure, Screen, in_new_process, running, screen
from tools.staging import GAMES, park_game

SETTLING_SECONDS, WATCHED_SECONDS = 5, 15


def measure(folder: Path) -> Iterator[Figure]:
    with screen(folder) as display:
        baseline = _load(display, [sys.executable, str(BARE), "--redraw"], folder)
        for game, title in GAMES.items():
            save = in_new_process(park_game, game, folder / game / "short-fuse")
            load = _load(display, [*FROM_SOURCE, str(save)], folder / game)
            yield Figure(f"CPU while {title} waits", load, baseline, "%", 0.1)


def _load(display: Screen, command: list[str], data: Path) -> float:
    with running(command, display, data) as process:
        time.sleep(SETTLING_SECONDS)
        before = _cpu_seconds(process.pid)
        time.sleep(WATCHED_SECONDS)
        if process.poll() is not None or not display.lit:
            raise RuntimeError(f"{command[-1]} is not on the screen")
        return 100 * (_cpu_seconds(process.pid) - before) / WATCHED_SECONDS


def _cpu_seconds(pid: int) -> float:
    threads = Path(f"/proc/{pid}/task").glob("*/schedstat")
    return sum(int(thread.read_text().split()[0]) for thread in threads) / 1e9
