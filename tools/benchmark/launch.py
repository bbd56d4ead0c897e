"""From starting the process to the first frame on the screen."""

import subprocess
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.benchmark.decks import write_deck
from tools.benchmark.rig import BARE, FROM_SOURCE, ROOT, Figure, Screen, running, screen

ROUNDS = 21


def measure(folder: Path) -> Iterator[Figure]:
    empty, full = folder / "empty", folder / "full"
    for number in range(200):
        write_deck(full / "short-fuse" / "decks" / f"{number}.yaml", 100)
    build = [sys.executable, "-m", "PyInstaller", "build.spec", "--log-level", "ERROR"]
    build += ["--distpath", str(folder), "--workpath", str(folder / "build")]
    for script in ([], ["--", "--script", str(BARE)]):
        subprocess.run([*build, *script], cwd=ROOT, check=True, capture_output=True)
    starts = [
        ([str(folder / "short-fuse")], empty),
        ([str(folder / "bare")], empty),
        ([*FROM_SOURCE], empty),
        ([sys.executable, str(BARE)], empty),
        ([*FROM_SOURCE], full),
    ]
    with screen(folder) as display:
        # In turns, so that a busy moment costs each of them alike. The first round warms caches.
        rounds = [[_first_frame(display, *start) for start in starts] for _ in range(ROUNDS + 1)]
    packaged, bare_packaged, source, bare, with_decks = map(median, zip(*rounds[1:], strict=True))
    yield Figure("launch, packaged", packaged, bare_packaged, "ms", 2)
    yield Figure("launch, from source", source, bare, "ms", 1.5)
    yield Figure("launch with 200 decks", with_decks, source, "ms", 1.1)


def _first_frame(display: Screen, command: list[str], data: Path) -> float:
    while display.lit:
        time.sleep(0.01)
    began = time.perf_counter()
    with running(command, display, data) as process:
        while not display.lit:
            if process.poll() is not None:
                raise RuntimeError(f"{command[-1]} ended before its first frame")
            time.sleep(0.001)
        return 1000 * (time.perf_counter() - began)
