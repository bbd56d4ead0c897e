"""The printed question cards: nine to a sheet, each sheet followed by its backs."""

from functools import partial
from random import Random

from game.colours import FILL, INK
from game.decks.export.paper.canvas import CREAM, WHITE, Canvas, Page
from game.decks.export.paper.piles import KitCard
from game.decks.export.paper.questions import SMALLEST_SIZE, Block, Question, caption, question_of
from game.decks.export.paper.strips import GAP, Strip, are_whole, draw_strips, flowed, strips_of
from game.decks.export.paper.typesetter import Style, height_of
from game.decks.model import Card
from game.i18n import _
from game.text.markup import Span
from game.text.typefaces import Face

_PER_SHEET = 9
_W, _H = 62, 86
_EDGE, _BAND, _PAD = 2, 11, 5
_TEXT_WIDTH, _TEXT_HEIGHT = _W - 2 * _PAD, _H - _BAND - 2 * _EDGE - 9
_SIZES = range(14, SMALLEST_SIZE - 1, -1)
_PICTURE_HEIGHT = 22
_SURE_TO_FIT = 100  # characters of plain text, on a card with no picture


class CardSheets:
    """A card whose text would not fit points to a list of long cards, after the sheets."""

    def __init__(self, canvas: Canvas, cards: list[KitCard]) -> None:
        self._canvas, self._seed = canvas, canvas.job.options.seed
        # The sheet is centred, so that the backs line up.
        self._left, self._top = (canvas.width - 3 * _W) / 2, (canvas.height - 3 * _H) / 2
        self._long: dict[Card, int] = {}
        self.sheets: list[Page] = []
        for start in range(0, len(cards), _PER_SHEET):
            canvas.job.progress(0)  # a chance to cancel
            sheet = cards[start : start + _PER_SHEET]
            self.sheets += [partial(self._fronts, sheet), partial(self._backs, sheet)]
            for one in sheet:
                if self._is_long(one.card):
                    self._long.setdefault(one.card, len(self._long) + 1)
        self.long_cards = flowed(canvas, map(self._in_full, self._long))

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

    def _in_full(self, card: Card) -> list[Strip]:
        question, canvas = self._question(card), self._canvas
        title = _("Long card {number}").format(number=self._long[card])
        blocks = [Block((Span(title),), 1.3, Face.BOLD), *question.asked, *question.answered]
        return [*strips_of(canvas, blocks, 11, canvas.inner), Strip(6)]

    def _fronts(self, cards: list[KitCard]) -> None:
        canvas, width, height = self._canvas, _W - 2 * _EDGE, _H - 2 * _EDGE
        canvas.cutting_grid(self._left, self._top, _W, _H, 3, (len(cards) + 2) // 3)
        for index, (card, category, colour, _order) in enumerate(cards):
            x, y = self._left + index % 3 * _W, self._top + index // 3 * _H
            left, top, name = x + _EDGE, y + _EDGE, Style(11, Face.BOLD, INK[colour])
            canvas.box(left, top, width, height, FILL[colour], radius=3)
            canvas.box(left + 1, top + _BAND, width - 2, height - _BAND - 1, WHITE, radius=2)
            canvas.symbol(colour, left + 6, top + _BAND / 2, 2.8, INK[colour])
            canvas.label(category, name, left + 11, top + 1, width - 14, _BAND - 2)
            self._contents(card, x, y)

    def _backs(self, cards: list[KitCard]) -> None:
        canvas = self._canvas
        for index, card in enumerate(cards):
            x, y = self._left + (2 - index % 3) * _W, self._top + index // 3 * _H
            fill, ink = FILL[card.colour], INK[card.colour]
            canvas.box(x + 4, y + 4, _W - 8, _H - 8, fill, radius=4)
            canvas.box(x + 7, y + 7, _W - 14, _H - 14, fill, ink, radius=2.5)
            canvas.bomb(card.colour, x + _W / 2, y + 38, 13, reverse=True)
            canvas.label(_("6 BOMBS"), Style(19, Face.TITLE, ink, 0.5), x + 9, y + 57, _W - 18, 10)

    def _contents(self, card: Card, x: float, y: float) -> None:
        canvas = self._canvas
        question, picture = self._question(card), canvas.read_picture(card.image)
        if number := self._long.get(card):
            pointer = _("Read long card {number}, which is printed after the cards.")
            spans = (Span(pointer.format(number=number)),)
            question = Question([Block(spans, 0.8, Face.BOLD)], [], [])
        sizes = (size for size in _SIZES if self._fits(question, picture is not None, size))
        size = next(sizes, SMALLEST_SIZE)
        asked, answered = self._strips(question.asked, size), self._strips(question.answered, size)
        top, bottom = y + _EDGE + _BAND + 2.5, y + _H - _EDGE - 2.5
        if picture:
            room = _TEXT_HEIGHT - height_of(asked + answered) - GAP
            canvas.pdf.image(picture, x + _PAD, top, _TEXT_WIDTH, room, keep_aspect_ratio=True)
            top += room + GAP
        draw_strips(asked, x + _PAD, top)
        if answered:
            panel, width = bottom - height_of(answered) - 1.5, _W - 2 * _EDGE - 3.6
            canvas.box(x + _EDGE + 1.8, panel, width, height_of(answered) + 2.2, CREAM, radius=1.5)
            draw_strips(answered, x + _PAD, panel + 1.6)

    def _fits(self, question: Question, has_picture: bool, size: float) -> bool:
        """A word or a formula is broken only at the smallest size."""
        blocks = question.asked + question.answered
        if height_of(self._strips(blocks, size)) > _TEXT_HEIGHT - _PICTURE_HEIGHT * has_picture:
            return False
        return size == SMALLEST_SIZE or are_whole(self._canvas, blocks, size, _TEXT_WIDTH)

    def _strips(self, blocks: list[Block], size: float) -> list[Strip]:
        return strips_of(self._canvas, blocks, size, _TEXT_WIDTH)
