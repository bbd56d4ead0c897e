"""A card's question and answer as blocks of text, for the printed cards and the worksheet."""

import io
from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from PIL.Image import Image

from game.decks.choices import arrange_choices, is_right
from game.decks.export.job import Job
from game.decks.export.paper.canvas import Canvas
from game.decks.export.paper.typesetter import DARK, GREY, POINT, Line, Style, Typesetter
from game.decks.model import Card, RefusedError
from game.decks.pictures import fitted_picture
from game.i18n import _
from game.text.exercises import filled_in, word_tiles
from game.text.markup import Span, Spans, unstyled
from game.text.rich import spans_of
from game.text.typefaces import EM, Face, emoji_count

SMALLEST_SIZE = 7
_GAP = 1.2
_EMOJI_SCALE = 3


class Block(NamedTuple):
    text: Spans
    scale: float = 1
    face: Face = Face.BODY
    choice: int | None = None  # its place among the choices
    colour: str = DARK

    def style(self, size: float) -> Style:
        scale = self.scale * (_EMOJI_SCALE if self.is_picture else 1)
        return Style(max(size * scale, SMALLEST_SIZE), self.face, self.colour)

    @property
    def is_picture(self) -> bool:
        return bool(emoji_count(unstyled(self.text)))

    def indent(self, size: float) -> float:
        return 0 if self.choice is None else max(size * self.scale, SMALLEST_SIZE) * POINT * 1.8


class Question(NamedTuple):
    asked: list[Block]
    to_read: list[Block]  # for whoever reads it out: a listening card's words or sound
    answered: list[Block]


class Row(NamedTuple):
    """One line of a block."""

    line: Line
    choice: int | None
    indent: float
    height: float

    def draw(self, canvas: Canvas, x: float, y: float, width: float) -> None:
        content, style = self.line
        if self.choice is not None:
            radius = self.indent * 0.37
            middle = x + width - radius if content.rtl else x + radius
            level = y + (content.ascent - EM * 0.3) * style.scale
            canvas.choice_mark(self.choice, middle, level, radius)
        canvas.lines([self.line], x if content.rtl else x + self.indent, y, width - self.indent)


def rows_of(
    typesetter: Typesetter, blocks: Iterable[Block], size: float, width: float
) -> Iterator[Row]:
    for block in blocks:
        indent = block.indent(size)
        lines = typesetter.lines(block.text, block.style(size), width - indent)
        for index, line in enumerate(lines):
            gap = _GAP * block.scale if index == len(lines) - 1 else 0
            yield Row(line, None if index else block.choice, indent, line.height + gap)


def caption(text: str, scale: float = 0.68) -> Block:
    return Block((Span(text),), scale, colour=GREY)


def question_of(card: Card, rng: Random, face: Face = Face.BOLD) -> Question:
    question = spans_of(card.question, card.rich)
    answers = [spans_of(answer, card.rich) for answer in card.answers]
    asked = [Block(question, face=face)] if card.question else []
    words, order = word_tiles(answers if card.word_order else [])
    if words:
        asked.append(Block(_joined((words[index] for index in order), "  /  "), 0.88))
    answered = []
    for index, choice in enumerate(arrange_choices(card, rng)):
        asked.append(Block(spans_of(choice, card.rich), 0.88, choice=index))
        if is_right(card, choice):
            answered.append(asked[-1]._replace(scale=0.85, face=Face.BOLD))
    answered = answered or [Block(_joined(answers, " • "), 0.85, Face.BOLD)]
    if answers and (sentence := filled_in(question, answers[0])):
        answered.append(Block(sentence, 0.72))
    if card.note:
        answered.append(Block(spans_of(card.note, card.rich), 0.68))
    return Question(asked, _to_read(card), answered)


def picture_of(job: Job, card: Card) -> Image | None:
    """A picture that cannot be printed gets a note."""
    if not card.image:
        return None
    note = _("The picture “{name}” is missing, so its card is printed without it.")
    note = note.format(name=card.image)
    if data := job.pictures.get(card.image.replace("\\", "/")):
        try:
            return fitted_picture(io.BytesIO(data), card.image, (600, 600))
        except RefusedError as error:
            note = error.problem.message
    if note not in job.notes:
        job.notes.append(note)
    return None


def _to_read(card: Card) -> list[Block]:
    if card.spoken:
        return [caption(_("Read aloud, and do not show:")), Block((Span(card.spoken),), 0.85)]
    if card.sound:
        name = card.sound.rpartition("/")[2]
        return [caption(_("Play the sound “{name}”.").format(name=name))]
    return []


def _joined(texts: Iterable[Spans], between: str) -> Spans:
    return tuple(span for text in texts for span in (Span(between), *text))[1:]
