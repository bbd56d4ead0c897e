"""What every measurement needs: a screen, a clean process, and a row of the table."""

import mmap
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from multiprocessing import get_context
from pathlib import Path
from typing import TypeVar

ROOT = Path(__file__).resolve().parents[2]
BARE = Path(__file__).with_name("bare.py")
FROM_SOURCE = (sys.executable, "-m", "game")
Result = TypeVar("Result")


@dataclass(frozen=True)
class Figure:
    what: str
    measured: float
    baseline: float
    unit: str
    goal: float

    @property
    def holds(self) -> bool:
        return self.measured <= self.goal * self.baseline

    def __str__(self) -> str:
        measured, baseline = (f"{n:.{2 if n < 10 else 0}f}" for n in (self.measured, self.baseline))
        goal = f"{self.goal:g}×" if self.holds else f"{self.goal:g}×, missed"
        return (
            f"| {self.what} | {measured} {self.unit} | {baseline} {self.unit} "
            f"| {self.measured / self.baseline:.2f}× | {goal} |"
        )


@dataclass(frozen=True)
class Screen:
    environment: dict[str, str]
    memory: mmap.mmap
    size: tuple[int, int]

    @property
    def lit(self) -> bool:
        """Whether the middle pixel is anything but black."""
        width, height = self.size
        offset = len(self.memory) - 4 * (width * (height // 2) + width // 2)
        return self.memory[offset : offset + 3] != bytes(3)


@contextmanager
def screen(folder: Path, size: tuple[int, int] = (1920, 1080)) -> Iterator[Screen]:
    """A virtual X screen whose pixels can be read without asking the program that drew them."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size[0]}x{size[1]}x24", "-br"]
    command += ["-fbdir", str(folder), "-nolisten", "tcp", "-nocursor", "-noreset"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            assert server.stdout is not None
            environment = os.environ | {
                "DISPLAY": f":{int(server.stdout.readline())}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",  # mixes like a real device, so its cost is counted
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
            environment.pop("PYTHONDONTWRITEBYTECODE", None)
            with (folder / "Xvfb_screen0").open("rb") as file:
                yield Screen(environment, mmap.mmap(file.fileno(), 0, prot=mmap.PROT_READ), size)
        finally:
            server.terminate()


@contextmanager
def running(command: list[str], on: Screen, data: Path) -> Iterator[subprocess.Popen[bytes]]:
    """The app finds its folder as it does for a user: `short-fuse`, inside `data`."""
    environment = on.environment | {"XDG_DATA_HOME": str(data), "SHORT_FUSE_DATA": ""}
    with subprocess.Popen(command, env=environment, cwd=ROOT) as process:
        try:
            yield process
        finally:
            process.terminate()


def in_new_process(work: Callable[..., Result], *arguments: object) -> Result:
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(work, *arguments).result()


def memory_megabytes(kind: str) -> float:
    """VmRSS for what this process holds now, VmHWM for the most that it has held."""
    lines = Path("/proc/self/status").read_text().splitlines()
    return next(int(line.split()[1]) for line in lines if line.startswith(kind)) / 1000
