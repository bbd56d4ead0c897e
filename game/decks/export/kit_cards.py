"""The printed question cards: nine to a sheet, each sheet followed by its backs."""

import io
from collections.abc import Iterator
from dataclasses import dataclass, replace
from random import Random
from typing import TYPE_CHECKING

from game.colours import FILL, INK
from game.decks.choices import arrange_choices, is_right
from game.decks.export.job import Job
from game.decks.export.paper import (
    CREAM,
    GREY,
    HEIGHT,
    MARGIN,
    WHITE,
    WIDTH,
    Paper,
    Style,
    is_right_to_left,
)
from game.decks.model import Card, RefusedError
from game.decks.pictures import fitted_picture

if TYPE_CHECKING:
    from PIL.Image import Image

PER_SHEET = 9
_W, _H = 62, 86
_LEFT, _TOP = (WIDTH - 3 * _W) / 2, (HEIGHT - 3 * _H) / 2  # centred, so that the backs line up
_EDGE, _BAND, _PAD = 2, 11, 5
_TEXT_WIDTH, _TEXT_HEIGHT = _W - 2 * _PAD, _H - _BAND - 2 * _EDGE - 9
_SIZES = (14, 13, 12, 11, 10, 9, 8, 7)
_PICTURE_HEIGHT, _GAP = 22, 1.2


@dataclass(frozen=True, slots=True)
class KitCard:
    card: Card
    category: str
    colour: str


@dataclass(frozen=True, slots=True)
class _Text:
    text: str
    scale: float = 1
    bold: bool = False
    letter: str = ""

    def style(self, size: float) -> Style:
        return Style(max(size * self.scale, _SIZES[-1]), self.bold)


@dataclass(frozen=True, slots=True)
class _Line:
    text: str
    is_first: bool
    is_last: bool


@dataclass(frozen=True, slots=True)
class _Face:
    asked: list[_Text]
    answered: list[_Text]
    picture: "Image | None"


class CardPrinter:
    def __init__(self, paper: Paper, job: Job, rng: Random) -> None:
        self._paper, self._job, self._rng = paper, job, rng
        self._long: list[_Face] = []

    def print_sheet(self, cards: list[KitCard]) -> None:
        paper = self._paper
        paper.pdf.add_page()
        paper.cutting_grid(_LEFT, _TOP, _W, _H, 3, (len(cards) + 2) // 3)
        for index, card in enumerate(cards):
            self._front(card, _LEFT + index % 3 * _W, _TOP + index // 3 * _H)
        paper.pdf.add_page()
        for index, card in enumerate(cards):
            self._back(card.colour, _LEFT + (2 - index % 3) * _W, _TOP + index // 3 * _H)

    def print_long_cards(self) -> None:
        """In full, the text of the cards that it would not fit on."""
        paper, y, width = self._paper, float(HEIGHT), WIDTH - 2 * MARGIN
        for number, face in enumerate(self._long, 1):
            texts = [_Text(f"Long card {number}", 1.3, True), *face.asked, *face.answered]
            y += 6
            for text, line in self._lines(texts, 11, width):
                if y > HEIGHT - MARGIN - 6:
                    paper.pdf.add_page()
                    y = MARGIN
                y = self._draw_line(text, line, 11, MARGIN, y, width)

    def _front(self, kit_card: KitCard, x: float, y: float) -> None:
        paper, colour = self._paper, kit_card.colour
        left, top, width = x + _EDGE, y + _EDGE, _W - 2 * _EDGE
        paper.box(left, top, width, _H - 2 * _EDGE, FILL[colour], radius=3)
        paper.box(left + 1, top + _BAND, width - 2, _H - 2 * _EDGE - _BAND - 1, WHITE, radius=2)
        paper.symbol(colour, left + 6, top + _BAND / 2, 2.8, INK[colour])
        name = Style(11, True, INK[colour])
        paper.label(kit_card.category, name, left + 11, top + 1, width - 14, _BAND - 2)

        face = self._face(kit_card.card)
        size = self._fitting_size(face)
        if size is None:
            self._long.append(face)
            pointer = f"Read long card {len(self._long)} from the last pages of the kit."
            face, size = _Face([_Text(pointer, bold=True)], [], face.picture), 11
        y, bottom = top + _BAND + 2.5, y + _H - _EDGE - 2.5
        answer_height = self._height(face.answered, size)
        if face.picture:
            room = _TEXT_HEIGHT - self._height(face.asked, size) - answer_height - _GAP
            paper.pdf.image(face.picture, x + _PAD, y, _TEXT_WIDTH, room, keep_aspect_ratio=True)
            y += room + _GAP
        self._draw(face.asked, size, x + _PAD, y)
        if face.answered:
            panel = bottom - answer_height - 1.5
            paper.box(left + 1.8, panel, width - 3.6, answer_height + 2.2, CREAM, radius=1.5)
            self._draw(face.answered, size, x + _PAD, panel + 1.6)

    def _back(self, colour: str, x: float, y: float) -> None:
        paper = self._paper
        paper.box(x + 4, y + 4, _W - 8, _H - 8, FILL[colour], radius=4)
        paper.box(x + 7, y + 7, _W - 14, _H - 14, FILL[colour], INK[colour], radius=2.5)
        paper.bomb(colour, x + _W / 2, y + 38, 13, reverse=True)
        title = Style(19, colour=INK[colour], align="C", display=True)
        paper.line("6 BOMBS", title, x, y + 58, _W)

    def _face(self, card: Card) -> _Face:
        choices = list(zip("ABCDEF", arrange_choices(card, self._rng), strict=False))
        asked = [_Text(card.question, bold=True)]
        asked += [_Text(choice, 0.88, letter=letter) for letter, choice in choices]
        answered = [_Text("Answer" if len(card.answers) == 1 else "Any of these answers", 0)]
        if choices:
            right = [(letter, choice) for letter, choice in choices if is_right(card, choice)]
            answered += [_Text(choice, 0.85, True, letter) for letter, choice in right]
        else:
            answered.append(_Text(" • ".join(card.answers), 0.85, True))
        if card.note:
            answered.append(_Text(card.note, 0.68))
        return _Face(asked, answered, self._picture(card))

    def _picture(self, card: Card) -> "Image | None":
        if not card.image:
            return None
        note = f"The picture “{card.image}” is missing, so its card is printed without it."
        if data := self._job.picture_of(card):
            try:
                return fitted_picture(io.BytesIO(data), card.image, (600, 600))
            except RefusedError as error:
                note = error.problem.message
        if note not in self._job.notes:
            self._job.notes.append(note)
        return None

    def _fitting_size(self, face: _Face) -> float | None:
        room = _TEXT_HEIGHT - (_PICTURE_HEIGHT if face.picture else 0)
        texts = face.asked + face.answered
        words = [(word, text) for text in texts for word in text.text.split() if len(word) < 25]
        for size in _SIZES:
            splits_a_word = size > _SIZES[-1] and any(
                len(self._paper.wrap(word, text.style(size), _TEXT_WIDTH - _indent(text, size))) > 1
                for word, text in words
                if len(word) > 12 and max(word) < "\u0600"
            )
            if not splits_a_word and self._height(texts, size) <= room:
                return size
        return None

    def _height(self, texts: list[_Text], size: float) -> float:
        lines = self._lines(texts, size, _TEXT_WIDTH)
        return sum(_advance(text, line, size) for text, line in lines)

    def _draw(self, texts: list[_Text], size: float, x: float, y: float) -> None:
        for text, line in self._lines(texts, size, _TEXT_WIDTH):
            y = self._draw_line(text, line, size, x, y, _TEXT_WIDTH)

    def _lines(
        self, texts: list[_Text], size: float, width: float
    ) -> Iterator[tuple[_Text, _Line]]:
        for text in texts:
            lines = self._paper.wrap(text.text, text.style(size), width - _indent(text, size))
            for index, line in enumerate(lines):
                yield text, _Line(line, index == 0, index == len(lines) - 1)

    def _draw_line(
        self, text: _Text, line: _Line, size: float, x: float, y: float, width: float
    ) -> float:
        style, indent, rtl = text.style(size), _indent(text, size), is_right_to_left(text.text)
        if text.letter and line.is_first:
            letter = replace(style, bold=True, colour=GREY, align="R" if rtl else "L")
            self._paper.line(text.letter, letter, x, y, width)
        self._paper.line(line.text, style, x if rtl else x + indent, y, width - indent, rtl)
        return y + _advance(text, line, size)


def _indent(text: _Text, size: float) -> float:
    return text.style(size).leading * 1.05 if text.letter else 0


def _advance(text: _Text, line: _Line, size: float) -> float:
    return text.style(size).leading + (_GAP * text.scale if line.is_last else 0)
