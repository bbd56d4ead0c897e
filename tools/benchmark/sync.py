"""A week's exchange between two computers with 2,000 games, against the same with 200."""

import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from game.scenes.context import Context
from game.scenes.files.merging import store_of
from game.scenes.router import GameRouter
from game.storage.sync.folder import sync_now
from tools.benchmark.report import PUPILS, SUBJECTS
from tools.benchmark.rig import Figure, in_new_process
from tools.school import school_class, teach, topic_deck
from tools.staging import without_a_window

WEEKS, LESSONS = 5, 10
FEW, MANY = 200, 2000


def measure(folder: Path) -> Iterator[Figure]:
    few, many = folder / "few", folder / "many"
    in_new_process(_fill, few, FEW)
    in_new_process(_fill, many, MANY)
    weeks = [[in_new_process(_week, root, n) for root in (few, many)] for n in range(1, WEEKS + 1)]
    few_ms, many_ms = map(median, zip(*weeks, strict=True))
    yield Figure("a week's sync with 2,000 games", many_ms, few_ms, "ms", 2)


def _computers(root: Path) -> list[Context]:
    without_a_window()
    return [Context(root / name, (1, 1), GameRouter) for name in ("home", "school")]


def _exchange(root: Path) -> list[str]:
    """From school to home and back. Returns what came in."""
    home, school = _computers(root)
    return [line for app in (school, home, school) for line in sync_now(store_of(app), root)]


def _fill(root: Path, count: int) -> None:
    """Copies of a game that was really played, which both computers have had for some time."""
    os.fsync = lambda _descriptor: None  # type: ignore[assignment]  # this part is not timed
    school = _computers(root)[1]
    deck = school.library.add(topic_deck("Geography", SUBJECTS, "question", "answer"))
    record = teach(school, school_class(school, "6A", PUPILS, deck.key), 0, 8).to_data()
    school_class(school, "6B", PUPILS, deck.key)
    for number in range(count - 1):
        copy = json.dumps(record | {"seed": number})
        (school.folder.history / f"copy-{number}.fuse").write_text(copy, encoding="utf-8")
    _exchange(root)
    _exchange(root)


def _week(root: Path, week: int) -> float:
    """Ten lessons at school, and a card changed at home. Returns the exchange's milliseconds."""
    home, school = _computers(root)
    for lesson in range(LESSONS):
        teach(school, school.classes.all()[1], week * LESSONS + lesson, 8)
    deck = next(home.folder.decks.glob("*/*.yaml"))
    deck.write_bytes(deck.read_bytes().replace(b"answer %d\n" % week, b"changed\n", 1))
    began = time.perf_counter()
    lines = _exchange(root)
    took = 1000 * (time.perf_counter() - began)
    if lines != [f"{LESSONS} games played", "Geography: 1 card changed"]:
        raise RuntimeError(f"the exchange brought {lines}")
    return took
