"""The source of an import, cut into pieces that each say what they became."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from game.decks.model import Card
from game.i18n import N_

CELL = re.compile(r"\S(?:[^\t\n]*\S)?")


class Part(Enum):
    """The values are labels, to be translated when they are shown."""

    QUESTION = N_("Question")
    OPTION = N_("Choice")
    RIGHT = N_("Right choice")
    ANSWER = N_("Answer")
    NOTE = N_("Note")
    LABEL = N_("Label")
    HEADING = N_("Heading")
    LEFT_OUT = N_("Left out")


class Use(NamedTuple):
    """What a reading made of a stretch of the source. One stretch may lie inside another."""

    start: int
    end: int
    part: Part
    card: Card | None = None


class Piece(NamedTuple):
    start: int
    end: int
    text: str
    part: Part
    row: int  # of the source's text, from 0
    card: Card | None


@dataclass
class Trace:
    """The source as text, with tabs between cells. It is worked out only when it is wanted."""

    write: Callable[[], str]
    uses: Callable[[], Iterable[Use]]
    edited: Callable[[str], object]  # the document or the sheets that a changed text stands for

    @cached_property
    def text(self) -> str:
        return self.write()

    @cached_property
    def pieces(self) -> tuple[Piece, ...]:
        """In order, and covering all but the white space. What lies between uses is a label."""
        pieces, row, last = [], 0, 0
        for start, end, part, card in self._stretches():
            for found in CELL.finditer(self.text, start, end):
                row += self.text.count("\n", last, found.start())
                last = found.start()
                pieces.append(Piece(last, found.end(), found[0], part, row, card))
        return tuple(pieces)

    def _stretches(self) -> Iterator[Use]:
        size = len(self.text)
        uses = sorted(self.uses(), key=lambda use: (use.start, -use.end))
        around, position = [Use(0, size + 1, Part.LABEL)], 0
        for use in (*uses, Use(size, size, Part.LABEL)):
            while position < use.start:
                while around[-1].end <= position:
                    around.pop()
                end = min(around[-1].end, use.start)
                yield around[-1]._replace(start=position, end=end)
                position = end
            around.append(use)


def kept_rows(old: Sequence[str], new: Sequence[str]) -> list[int | None]:
    """For each row of an edited text, the index of the row that it was. None if it is new."""
    same = min(len(old), len(new))
    start = next((at for at in range(same) if old[at] != new[at]), same)
    tail = next((at for at in range(same - start) if old[~at] != new[~at]), same - start)
    kept: list[int | None] = [*range(start), *[None] * (len(new) - start - tail)]
    changes = SequenceMatcher(None, old[start : len(old) - tail], new[start : len(new) - tail])
    for _kind, first, end, to, stop in changes.get_opcodes():
        if end - first == stop - to:
            kept[start + to : start + stop] = range(start + first, start + end)
    return [*kept, *range(len(old) - tail, len(old))]
