"""A worksheet of a deck's questions, and its answer key on pages of its own."""

from collections.abc import Iterator
from functools import partial
from itertools import count, zip_longest
from random import Random
from typing import NamedTuple

from game.decks.export.job import PAPER_SIZES, Job
from game.decks.export.paper.canvas import MARGIN, Canvas, Page
from game.decks.export.paper.flow import Strip, flowed, side_by_side, strip_of
from game.decks.export.paper.piles import KitCard, deal_piles
from game.decks.export.paper.questions import (
    Block,
    PictureRow,
    Row,
    TextRow,
    caption,
    has_picture_choices,
    question_of,
    rows_of,
)
from game.decks.export.paper.typesetter import DARK, GREY, Line, Style, Typesetter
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


class _Column(NamedTuple):
    """Where a question stands. Its number takes `indent` on the side where its lines start."""

    x: float
    width: float
    size: float = _SIZE
    indent: float = _INDENT

    def rows(self, typesetter: Typesetter, blocks: list[Block]) -> list[Row]:
        return list(rows_of(typesetter, blocks, self.size, self.width - self.indent))


def worksheet_pages(job: Job, typesetter: Typesetter) -> list[Page]:
    """With fresh numbers there are two versions, so that neighbours cannot copy."""
    deck, most, rng = job.deck, job.options.questions, Random(job.options.seed)
    # With some to spare, in case a category has few draws.
    piles = deal_piles(deck, job.options.seed, 2 * (most or 0))
    first = _chosen([card for pile in piles.values() for card in pile], most, rng)
    versions = {deck.title: first}
    if any(card.template for cards in first.values() for card in cards):
        second = {name: second_version(cards, rng, deck.language) for name, cards in first.items()}
        versions = {f"A · {deck.title}": first, f"B · {deck.title}": second}
    both = [_version(job, title, cards, rng, typesetter) for title, cards in versions.items()]
    return [page for part in zip(*both, strict=True) for pages in part for page in pages]


def _version(
    job: Job, title: str, categories: dict[str, list[Card]], rng: Random, typesetter: Typesetter
) -> tuple[list[Page], list[Page]]:
    """The sheet, and its key."""
    width, height = PAPER_SIZES[job.options.paper]
    page, numbers = _Column(MARGIN, width - 2 * MARGIN), count(1)
    sheet = [[Strip(30, partial(_draw_heading, title, None))]]
    key = [[Strip(24, partial(_draw_heading, title, _("Answer key")))]]
    for category, chosen in categories.items():
        name = [Block((Span(category),), 1.1, Face.BOLD, colour=GREY)] * (len(categories) > 1)
        heading = [strip_of(row, page.x, page.width) for row in page.rows(typesetter, name)]
        items = []
        for card in chosen:
            job.progress(0)  # a chance to cancel
            asked, to_read, answered = question_of(card, rng, Face.BODY)
            if to_read or not asked:
                asked.insert(0, caption(_("Listen.") if to_read else "", 0.9))
            items.append(_Item(next(numbers), card, asked))
            answered = [block._replace(scale=block.scale * 1.15) for block in answered + to_read]
            rows = page.rows(typesetter, answered)
            key.append([*_numbered(items[-1].number, rows, page), Strip(1)])
        first, *rest = _laid_out(items, page, typesetter)
        sheet += [heading + first, *rest]
    return flowed(sheet, height), flowed(key, height)


def _laid_out(items: list[_Item], page: _Column, typesetter: Typesetter) -> Iterator[list[Strip]]:
    """Questions with pictures or fresh numbers stand side by side, if their text is short."""

    def column(index: int, across: int) -> _Column:
        width = page.width / across
        return _Column(page.x + index * width, width - 2, _SMALL_SIZE, _SMALL_INDENT)

    def fits(item: _Item, across: int) -> bool:
        place = column(0, across)
        room = place.width - place.indent
        card, pictorial = item.card, has_picture_choices(item.card)
        is_small = card.image or card.template or emoji_count(card.question)
        if not (across == 2 if pictorial else is_small):
            return False
        texts = [block for block in item.asked if block.picture is None]
        lines = len(place.rows(typesetter, texts)) - len(card.choices) * (not pictorial)
        return lines <= _MOST_ROWS[across] and all(
            typesetter.is_whole(one.text, one.style(place.size), room - one.indent(place.size))
            for one in texts
        )

    def strips(item: _Item, place: _Column) -> list[Strip]:
        return list(_question(item, place.rows(typesetter, item.asked), place))

    while items:
        abreast = (n for n in _MOST_ROWS if all(fits(item, n) for item in items[:n]))
        across = next(abreast, 1)
        row, items = items[:across], items[across:]
        if across == 1:
            yield strips(row[0], page)
        else:
            rtl = _first_line(page.rows(typesetter, row[0].asked)).content.rtl
            places = [column(index, across) for index in range(across)][:: -1 if rtl else 1]
            yield [side_by_side(list(map(strips, row, places)))]


def _chosen(cards: list[KitCard], most: int | None, rng: Random) -> dict[str, list[Card]]:
    """So many cards, drawn evenly from the categories, in the deck's order within each."""
    places: dict[str, list[int]] = {}
    for index, one in enumerate(cards):
        places.setdefault(one.category, []).append(index)
    rounds = zip_longest(*(rng.sample(each, len(each)) for each in places.values()))
    drawn = [index for one_round in rounds for index in one_round if index is not None]
    chosen: dict[str, list[Card]] = {}
    for index in sorted(drawn[:most], key=lambda index: cards[index].order):
        chosen.setdefault(cards[index].category, []).append(cards[index].card)
    return chosen


def _question(item: _Item, rows: list[Row], place: _Column) -> Iterator[Strip]:
    """The question, its picture, and then its choices or a line to write on."""
    x, width = _text_place(rows, place)
    asked = next(
        (
            at
            for at, row in enumerate(rows)
            if isinstance(row, PictureRow) or row.choice is not None
        ),
        len(rows),
    )
    numbered = _numbered(item.number, rows, place)
    yield from numbered[:asked]
    if item.card.image:
        height = min(_PICTURE_HEIGHT, width * 0.62)
        yield Strip(
            height + 1, lambda canvas, y: canvas.picture(item.card.image, x, y, width, height)
        )
    yield from numbered[asked:]
    if not item.card.choices:
        room = _WRITING_LINE * place.size / _SIZE
        yield Strip(room, lambda canvas, y: canvas.rule(x, y + room - 1, width))
    yield Strip(place.indent / 3)


def _numbered(number: int, rows: list[Row], place: _Column) -> list[Strip]:
    first, *rest = (strip_of(row, *_text_place(rows, place)) for row in rows)
    content, style = _first_line(rows)

    def draw_number(canvas: Canvas, y: float) -> None:
        bold = Style(place.size, Face.BOLD, lean=content.rtl)
        label = canvas.typesetter.lines(str(number), bold, place.width)
        drop = content.ascent * style.scale - label[0].content.ascent * bold.scale
        canvas.lines(label, place.x, y + drop, place.width)

    return [side_by_side([[Strip(0, draw_number), first]]), *rest]


def _first_line(rows: list[Row]) -> Line:
    return next(row.line for row in rows if isinstance(row, TextRow))


def _text_place(rows: list[Row], place: _Column) -> tuple[float, float]:
    """The left edge and the width of a question's text."""
    return place.x + place.indent * (not _first_line(rows).content.rtl), place.width - place.indent


def _draw_heading(title: str, subtitle: str | None, canvas: Canvas, y: float) -> None:
    """A pupil's sheet has no subtitle, but places for a name and a date."""
    canvas.label(title, Style(20, Face.BOLD), MARGIN, y, canvas.inner, 11)
    if subtitle:
        canvas.label(subtitle, Style(13, Face.BOLD, GREY), MARGIN, y + 11, canvas.inner, 7)
        canvas.rule(MARGIN, y + 20, canvas.inner, colour=DARK)
        return
    for word, start, end in ((_("Name"), 0, 0.62), (_("Date"), 0.66, 1)):
        x, width = MARGIN + start * canvas.inner, (end - start) * canvas.inner
        canvas.label(word, Style(10, colour=GREY), x, y + 17, width, 6)
        canvas.rule(x, y + 23, width, colour=GREY)
