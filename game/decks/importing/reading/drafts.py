"""What a layout makes of one block: a card that is not yet checked."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from game.decks.importing.documents.model import Text
from game.decks.importing.reading.block import Block
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.words import truth
from game.decks.limits import MAX_CHOICES

_TWO_WORDS = re.compile(r"(?<!\S)\(?(\w+)\s?/\s?(\w+)\)?$")
_LISTED = [re.compile(rf"[^{sign}]+") for sign in ("|", ";", "/", "\t", ",")]


@dataclass(slots=True, eq=False)
class Draft:
    block: Block
    question: list[Text]
    options: list[Text] = field(default_factory=list)
    right: list[int] = field(default_factory=list)
    answer: list[Text] = field(default_factory=list)  # beside options, what points at the right one
    rest: Sequence[Line] = ()  # the block's lines that it does not explain
    trust: float = 1  # 1 where labels say all this, and less for a guess
    notes: list[Text] = field(default_factory=list)
    doubt: str = ""
    told: str = ""  # a note on how it was read
    entry: Block | None = None  # the entry of a key that answered it

    @property
    def is_answered(self) -> bool:
        return bool(self.right if self.options else self.answer)


class Layout(NamedTuple):
    """One way of showing the answers.

    `read` looks at all the blocks of a file, and gives a draft for each that it can answer.
    """

    name: str  # marked with N_
    read: Callable[[Sequence[Block]], Iterator[Draft]]


def texts(lines: Sequence[Line]) -> list[Text]:
    return [line.text for line in lines]


def answer_length(lines: Sequence[Line]) -> int:
    """How many of these lines are the answer: up to an empty one, unless a list or code goes on."""
    for at, line in enumerate(lines[1:], 1):
        goes_on = line.bullet or line.paragraph.code or line.label is not Label.NONE
        if line.gap and not goes_on and not lines[at - 1].prompts:
            return at
    return len(lines)


def option_sets(block: Block) -> Iterator[tuple[list[Text], list[Line]]]:
    """The ways to see a question and options in a block: labelled, as bare lines, or in a list."""
    if block.options or not block.stem:
        yield from [(texts(block.stem), block.options)] if block.options else []
        return
    question, bare = block.parted()
    is_apart = bare[2:] and not any(line.ends_sentence for line in bare[:-1])
    if is_apart and bare[-1].ends_sentence and bare[-1].text.plain.count(" ") > 1:
        bare = bare[:-1]  # an instruction
    if 1 < len(bare) <= 2 * MAX_CHOICES:
        yield texts(question), bare
    last = block.stem[-1]
    text, above = last.text, texts(block.stem[:-1])
    two = _TWO_WORDS.search(text.plain, max(0, len(text.plain) - 40))
    if two and {truth(two[1]), truth(two[2])} == {True, False}:
        yield (
            [*above, text.cut(0, two.start())],
            [last.part(text.cut(*two.span(n))) for n in (1, 2)],
        )
    elif len(bare) < 2:
        start = 0 if bare else text.plain.find("?") + 1
        if (bare or start) and (options := listed(last, text.cut(start))):
            yield [*above, *[text.cut(0, start)] * (not bare)], options


def listed(line: Line, text: Text) -> list[Line]:
    """The items of "ant, whale" or "ant | whale"."""
    for item in _LISTED if len(text.plain) < 500 else ():
        parts = [part for one in item.finditer(text.plain) if (part := text.cut(*one.span()))]
        if 1 < len(parts) <= MAX_CHOICES:
            return [line.part(part) for part in parts]
    return []
