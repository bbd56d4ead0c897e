"""Importing typed questions, beside release 1.1.0, which is taken from the Git history."""

import io
import subprocess
import sys
import tarfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from tools.benchmark.rig import ROOT, Figure

RELEASE = "0acf150"
ROUNDS = 3
_TIMED = """
import pathlib, sys, time
from game.decks.importing.importer import import_file
began = time.process_time()
imported = import_file(pathlib.Path(sys.argv[1]))
print(1000 * (time.process_time() - began), imported.reading.deck.card_count)
"""


def measure(folder: Path) -> Iterator[Figure]:
    packed = subprocess.check_output(["git", "archive", RELEASE, "game", "config"], cwd=ROOT)
    with tarfile.open(fileobj=io.BytesIO(packed)) as archive:
        archive.extractall(folder, filter="data")
    runs = ((folder, 10_000), (ROOT, 10_000), (ROOT, 100_000))
    for count in (10_000, 100_000):
        (folder / f"{count}.txt").write_text("".join(map(_question, range(1, count + 1))))
    rounds = [[_import(code, folder, count) for code, count in runs] for _ in range(ROUNDS)]
    released, small, large = map(median, zip(*rounds, strict=True))
    yield Figure("importing 10,000 typed questions", small, released, "ms", 0.5)
    yield Figure("importing 100,000 typed questions", large, small, "ms", 12)


def _question(n: int) -> str:
    options = "".join(f"{'ABCD'[at]}) about {n + at} sheep\n" for at in range(4))
    return f"{n}. How many sheep are in field {n}?\n{options}Answer: {'ABCD'[n % 4]}\n\n"


def _import(code: Path, folder: Path, count: int) -> float:
    command = [sys.executable, "-c", _TIMED, str(folder / f"{count}.txt")]
    took, cards = subprocess.check_output(command, cwd=code).split()
    if int(cards) != count:
        raise RuntimeError(f"{count}.txt was not read whole")
    return float(took)
