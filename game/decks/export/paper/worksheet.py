"""A worksheet of a deck's questions, and its answer key on pages of its own."""

from collections.abc import Iterator
from functools import partial
from itertools import count, zip_longest
from random import Random
from typing import NamedTuple

from game.decks.export.paper.canvas import Canvas, Page
from game.decks.export.paper.piles import KitCard, deal_piles
from game.decks.export.paper.questions import Block, caption, has_picture_choices, question_of
from game.decks.export.paper.strips import Strip, are_whole, flowed, side_by_side, strips_of
from game.decks.export.paper.typesetter import DARK, GREY, Line, Style
from game.decks.model import Card
from game.decks.numbers.drawing import second_version
from game.i18n import _
from game.text.markup import Span
from game.text.typefaces import Face, emoji_count

_SIZE, _INDENT, _PICTURE_HEIGHT, _WRITING_LINE = 12, 12, 36, 9
_SMALL_SIZE, _SMALL_INDENT = 10, 8  # of questions that stand side by side
_MOST_ROWS = {4: 2, 2: 6}  # by how many pictures stand abreast: the lines that their text may take


class _Item(NamedTuple):
    number: int
    card: Card
    asked: list[Block]


class _Column:
    """One of `across` equal columns. A question's number stands in its `indent`."""

    def __init__(self, canvas: Canvas, across: int) -> None:
        self.canvas, self.across, self.pitch = canvas, across, canvas.inner / across
        self.size, self.indent = (_SIZE, _INDENT) if across == 1 else (_SMALL_SIZE, _SMALL_INDENT)
        self.width = self.pitch - 2 * (across > 1) - self.indent  # of the text

    def strips(self, blocks: list[Block]) -> list[Strip]:
        return strips_of(self.canvas, blocks, self.size, self.width)

    def suits(self, item: _Item) -> bool:
        """Questions with pictures or fresh numbers stand side by side, if their text is short."""
        card, pictorial = item.card, has_picture_choices(item.card)
        is_small = card.image or card.template or emoji_count(card.question)
        if not (self.across == 2 if pictorial else is_small):
            return False
        texts = [block for block in item.asked if block.picture is None]
        lines = len(self.strips(texts)) - len(card.choices) * (not pictorial)
        is_short = lines <= _MOST_ROWS[self.across]
        return is_short and are_whole(self.canvas, texts, self.size, self.width)

    def question(self, item: _Item) -> list[Strip]:
        """The question, its picture, and then its choices or a line to write on."""
        canvas, width, card, strips = self.canvas, self.width, item.card, self.strips(item.asked)
        if card.image:
            height = min(_PICTURE_HEIGHT, width * 0.62)
            at = next((n for n, strip in enumerate(strips) if strip.is_choice), len(strips))
            picture = partial(canvas.picture, card.image, w=width, h=height)
            strips.insert(at, Strip(height + 1, picture))
        if not card.choices:
            room = _WRITING_LINE * self.size / _SIZE
            strips.append(Strip(room, lambda x, y: canvas.rule(x, y + room - 1, width)))
        return [*self.numbered(item.number, strips), Strip(self.indent / 3)]

    def numbered(self, number: int, strips: list[Strip]) -> list[Strip]:
        (content, style), width = _first_line(strips), self.width + self.indent

        def draw_number(x: float, y: float) -> None:
            bold = Style(self.size, Face.BOLD, lean=content.rtl)
            label = self.canvas.lines(str(number), bold, width)
            drop = content.ascent * style.scale - label[0].content.ascent * bold.scale
            self.canvas.write(label, x, y + drop, width)

        first, *rest = (strip.moved(self.indent * (not content.rtl)) for strip in strips)
        return [side_by_side([[Strip(0, draw_number), first]], [0]), *rest]


def worksheet_pages(canvas: Canvas) -> list[Page]:
    """With fresh numbers there are two versions, so that neighbours cannot copy."""
    deck, options = canvas.job.deck, canvas.job.options
    most, rng = options.questions, Random(options.seed)
    # With some to spare, in case a category has few draws.
    piles = deal_piles(deck, options.seed, 2 * (most or 0))
    first = _chosen([card for pile in piles.values() for card in pile], most, rng)
    versions = {deck.title: first}
    if any(card.template for cards in first.values() for card in cards):
        second = {name: second_version(cards, rng, deck.language) for name, cards in first.items()}
        versions = {f"A · {deck.title}": first, f"B · {deck.title}": second}
    both = [_version(canvas, title, cards, rng) for title, cards in versions.items()]
    return [page for part in zip(*both, strict=True) for pages in part for page in pages]


def _version(
    canvas: Canvas, title: str, categories: dict[str, list[Card]], rng: Random
) -> tuple[list[Page], list[Page]]:
    """The sheet, and its key."""
    page, numbers = _Column(canvas, 1), count(1)
    sheet = [[Strip(30, partial(_draw_heading, canvas, title, None))]]
    key = [[Strip(24, partial(_draw_heading, canvas, title, _("Answer key")))]]
    for category, chosen in categories.items():
        name = [Block((Span(category),), 1.1, Face.BOLD, colour=GREY)] * (len(categories) > 1)
        heading = [s.moved(_INDENT * _first_line([s]).content.rtl) for s in page.strips(name)]
        items = []
        for card in chosen:
            canvas.job.progress(0)  # a chance to cancel
            asked, to_read, answered = question_of(card, rng, Face.BODY)
            if to_read:
                asked.insert(0, caption(_("Listen."), 0.9))
            items.append(_Item(next(numbers), card, asked))
            answered = [block._replace(scale=block.scale * 1.15) for block in answered + to_read]
            key.append([*page.numbered(items[-1].number, page.strips(answered)), Strip(1)])
        first, *rest = _laid_out(items, page)
        sheet += [heading + first, *rest]
    return flowed(canvas, sheet), flowed(canvas, key)


def _laid_out(items: list[_Item], page: _Column) -> Iterator[list[Strip]]:
    columns = [_Column(page.canvas, across) for across in _MOST_ROWS]
    while items:
        column = next((one for one in columns if all(map(one.suits, items[: one.across]))), page)
        row, items = items[: column.across], items[column.across :]
        if column is page:
            yield page.question(row[0])
        else:
            rtl = _first_line(page.strips(row[0].asked)).content.rtl
            offsets = [index * column.pitch for index in range(column.across)][:: -1 if rtl else 1]
            yield [side_by_side([column.question(item) for item in row], offsets)]


def _chosen(cards: list[KitCard], most: int | None, rng: Random) -> dict[str, list[Card]]:
    """So many cards, drawn evenly from the categories, in the deck's order within each."""
    categories: dict[str, list[KitCard]] = {}
    for one in cards:
        categories.setdefault(one.category, []).append(one)
    rounds = zip_longest(*(rng.sample(each, len(each)) for each in categories.values()))
    drawn = [one for one_round in rounds for one in one_round if one]
    chosen: dict[str, list[Card]] = {}
    for one in sorted(drawn[:most], key=lambda one: one.order):
        chosen.setdefault(one.category, []).append(one.card)
    return chosen


def _first_line(strips: list[Strip]) -> Line:
    return next(strip.line for strip in strips if strip.line)


def _draw_heading(canvas: Canvas, title: str, subtitle: str | None, left: float, y: float) -> None:
    """A pupil's sheet has no subtitle, but places for a name and a date."""
    canvas.label(title, Style(20, Face.BOLD), left, y, canvas.inner, 11)
    if subtitle:
        canvas.label(subtitle, Style(13, Face.BOLD, GREY), left, y + 11, canvas.inner, 7)
        canvas.rule(left, y + 20, canvas.inner, colour=DARK)
        return
    for word, start, end in ((_("Name"), 0, 0.62), (_("Date"), 0.66, 1)):
        x, width = left + start * canvas.inner, (end - start) * canvas.inner
        canvas.label(word, Style(10, colour=GREY), x, y + 17, width, 6)
        canvas.rule(x, y + 23, width, colour=GREY)
