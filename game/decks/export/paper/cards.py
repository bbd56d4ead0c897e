"""The printed question cards: nine to a sheet, each sheet followed by its backs."""

from collections.abc import Iterable
from functools import partial
from random import Random

from game.colours import FILL, INK
from game.decks.export.job import PAPER_SIZES, Job
from game.decks.export.paper.canvas import CREAM, MARGIN, WHITE, Canvas, Page
from game.decks.export.paper.flow import Strip, flowed, strip_of
from game.decks.export.paper.piles import KitCard
from game.decks.export.paper.questions import (
    SMALLEST_SIZE,
    Block,
    Question,
    Row,
    caption,
    question_of,
    rows_of,
)
from game.decks.export.paper.typesetter import Style, Typesetter
from game.decks.model import Card
from game.i18n import _
from game.text.markup import Span
from game.text.typefaces import Face

_PER_SHEET = 9
_W, _H = 62, 86
_EDGE, _BAND, _PAD = 2, 11, 5
_TEXT_WIDTH, _TEXT_HEIGHT = _W - 2 * _PAD, _H - _BAND - 2 * _EDGE - 9
_SIZES = range(14, SMALLEST_SIZE - 1, -1)
_PICTURE_HEIGHT, _GAP = 22, 1.2
_SURE_TO_FIT = 100  # characters of plain text, on a card with no picture


class CardSheets:
    """A card whose text would not fit points to a list of long cards, after the sheets."""

    def __init__(self, job: Job, cards: list[KitCard], typesetter: Typesetter) -> None:
        self._typesetter, self._seed = typesetter, job.options.seed
        self._long: dict[Card, int] = {}
        self.sheets: list[Page] = []
        for start in range(0, len(cards), _PER_SHEET):
            job.progress(0)  # a chance to cancel
            sheet = cards[start : start + _PER_SHEET]
            self.sheets += [partial(self._fronts, sheet), partial(_backs, sheet)]
            for one in sheet:
                if self._is_long(one.card):
                    self._long.setdefault(one.card, len(self._long) + 1)
        width, height = PAPER_SIZES[job.options.paper]
        self.long_cards = flowed((self._in_full(card, width) for card in self._long), height)

    def _question(self, card: Card) -> Question:
        asked, to_read, answered = question_of(card, Random(f"{self._seed} {card.question}"))
        several = _("All of these answers") if card.choose_all else _("Any of these answers")
        heading = [caption(_("Answer") if len(card.answers) == 1 else several, 0)]
        return Question(asked, [], [*to_read, *heading * (not card.speaking), *answered])

    def _is_long(self, card: Card) -> bool:
        text = "".join((card.question, *card.answers, *card.choices, card.note, card.spoken))
        is_plain = not (card.rich or card.files or card.word_order)
        if is_plain and len(text) < _SURE_TO_FIT and text.isascii() and text.isprintable():
            return False
        return not self._fits(self._question(card), bool(card.image), SMALLEST_SIZE)

    def _in_full(self, card: Card, page_width: float) -> list[Strip]:
        question, width = self._question(card), page_width - 2 * MARGIN
        title = _("Long card {number}").format(number=self._long[card])
        blocks = [Block((Span(title),), 1.3, Face.BOLD), *question.asked, *question.answered]
        rows = rows_of(self._typesetter, blocks, 11, width)
        return [*(strip_of(row, MARGIN, width) for row in rows), Strip(6)]

    def _fronts(self, cards: list[KitCard], canvas: Canvas) -> None:
        left, top = _corner(canvas)
        canvas.cutting_grid(left, top, _W, _H, 3, (len(cards) + 2) // 3)
        for index, card in enumerate(cards):
            x, y = left + index % 3 * _W, top + index // 3 * _H
            _frame(canvas, card, x + _EDGE, y + _EDGE)
            self._contents(canvas, card.card, x, y)

    def _contents(self, canvas: Canvas, card: Card, x: float, y: float) -> None:
        question, picture = self._question(card), canvas.read_picture(card.image)
        if number := self._long.get(card):
            pointer = _("Read long card {number}, which is printed after the cards.")
            spans = (Span(pointer.format(number=number)),)
            question = Question([Block(spans, 0.8, Face.BOLD)], [], [])
        sizes = (size for size in _SIZES if self._fits(question, picture is not None, size))
        size = next(sizes, SMALLEST_SIZE)
        asked, answered = self._rows(question.asked, size), self._rows(question.answered, size)
        top, bottom = y + _EDGE + _BAND + 2.5, y + _H - _EDGE - 2.5
        if picture:
            room = _TEXT_HEIGHT - _height(asked + answered) - _GAP
            canvas.pdf.image(picture, x + _PAD, top, _TEXT_WIDTH, room, keep_aspect_ratio=True)
            top += room + _GAP
        _draw_rows(canvas, asked, x + _PAD, top)
        if answered:
            panel, width = bottom - _height(answered) - 1.5, _W - 2 * _EDGE - 3.6
            canvas.box(x + _EDGE + 1.8, panel, width, _height(answered) + 2.2, CREAM, radius=1.5)
            _draw_rows(canvas, answered, x + _PAD, panel + 1.6)

    def _fits(self, question: Question, has_picture: bool, size: float) -> bool:
        """A word or a formula is broken only at the smallest size."""
        blocks = question.asked + question.answered
        if _height(self._rows(blocks, size)) > _TEXT_HEIGHT - _PICTURE_HEIGHT * has_picture:
            return False
        return size == SMALLEST_SIZE or all(
            self._typesetter.is_whole(one.text, one.style(size), _TEXT_WIDTH - one.indent(size))
            for one in blocks
        )

    def _rows(self, blocks: list[Block], size: float) -> list[Row]:
        return list(rows_of(self._typesetter, blocks, size, _TEXT_WIDTH))


def _corner(canvas: Canvas) -> tuple[float, float]:
    """The sheet is centred, so that the backs line up."""
    return (canvas.width - 3 * _W) / 2, (canvas.height - 3 * _H) / 2


def _frame(canvas: Canvas, card: KitCard, left: float, top: float) -> None:
    colour, width, height = card.colour, _W - 2 * _EDGE, _H - 2 * _EDGE
    canvas.box(left, top, width, height, FILL[colour], radius=3)
    canvas.box(left + 1, top + _BAND, width - 2, height - _BAND - 1, WHITE, radius=2)
    canvas.symbol(colour, left + 6, top + _BAND / 2, 2.8, INK[colour])
    name = Style(11, Face.BOLD, INK[colour])
    canvas.label(card.category, name, left + 11, top + 1, width - 14, _BAND - 2)


def _backs(cards: list[KitCard], canvas: Canvas) -> None:
    left, top = _corner(canvas)
    for index, card in enumerate(cards):
        x, y, colour = left + (2 - index % 3) * _W, top + index // 3 * _H, card.colour
        canvas.box(x + 4, y + 4, _W - 8, _H - 8, FILL[colour], radius=4)
        canvas.box(x + 7, y + 7, _W - 14, _H - 14, FILL[colour], INK[colour], radius=2.5)
        canvas.bomb(colour, x + _W / 2, y + 38, 13, reverse=True)
        canvas.label(
            _("6 BOMBS"), Style(19, Face.TITLE, INK[colour], 0.5), x + 9, y + 57, _W - 18, 10
        )


def _height(rows: Iterable[Row]) -> float:
    return sum(row.height for row in rows)


def _draw_rows(canvas: Canvas, rows: list[Row], x: float, y: float) -> None:
    for row in rows:
        row.draw(canvas, x, y, _TEXT_WIDTH)
        y += row.height
