"""Printing what came from a file."""

import re
import sys
from collections.abc import Iterable

from game.decks.model import Problem


def report(file: str, problems: Iterable[Problem]) -> None:
    for problem in problems:
        print(harmless(problem.describe(file)).replace("\n", " "), file=sys.stderr)


def harmless(text: str) -> str:
    """Without the control characters by which a file could drive the terminal."""
    return re.sub("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029]", " ", text)
