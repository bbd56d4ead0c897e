"""A worksheet of a deck's questions, and its answer key on pages of its own."""

from collections.abc import Iterator
from functools import partial
from itertools import zip_longest
from random import Random

from game.decks.export.job import PAPER_SIZES, Job
from game.decks.export.paper.canvas import MARGIN, Canvas, Page
from game.decks.export.paper.flow import Strip, flowed, strip_of
from game.decks.export.paper.piles import KitCard
from game.decks.export.paper.questions import (
    Block,
    Row,
    caption,
    picture_of,
    question_of,
    rows_of,
    write_beside,
)
from game.decks.export.paper.typesetter import DARK, GREY, Style, Typesetter
from game.decks.model import Card
from game.i18n import _
from game.text.markup import Span
from game.text.typefaces import Face

_SIZE, _INDENT, _PICTURE_HEIGHT, _WRITING_LINE = 12, 12, 36, 9


def worksheet_pages(job: Job, cards: list[KitCard], typesetter: Typesetter) -> list[Page]:
    width, height = PAPER_SIZES[job.options.paper]
    rng, inner = Random(job.options.seed), width - 2 * MARGIN

    def numbered(number: int, blocks: list[Block]) -> list[Strip]:
        first, *rows = rows_of(typesetter, blocks, _SIZE, inner - 2 * _INDENT)
        strips = [strip_of(row, MARGIN + _INDENT, inner - 2 * _INDENT) for row in rows]
        return [Strip(first.height, partial(_draw_first_row, number, first)), *strips]

    title, number = job.deck.title, 0
    sheet = [[Strip(30, partial(_draw_heading, title, None))]]
    key = [[Strip(24, partial(_draw_heading, title, _("Answer key")))]]
    categories = _chosen(cards, job.options.questions, rng)
    for category, chosen in categories.items():
        name = [Block((Span(category),), 1.1, Face.BOLD, colour=GREY)] * (len(categories) > 1)
        heading = [strip_of(row, MARGIN, inner) for row in rows_of(typesetter, name, _SIZE, inner)]
        for card in chosen:
            job.progress(0)  # a chance to cancel
            number += 1
            asked, to_read, answered = question_of(card, rng, Face.BODY)
            if to_read or not asked:
                asked.insert(0, caption(_("Listen.") if to_read else "", 0.9))
            sheet.append([*heading, *numbered(number, asked), *_room_to_answer(job, card)])
            answered = [block._replace(scale=block.scale * 1.15) for block in answered + to_read]
            key.append([*numbered(number, answered), Strip(1)])
            heading = []
    return flowed(sheet, height) + flowed(key, height)


def _chosen(cards: list[KitCard], count: int | None, rng: Random) -> dict[str, list[Card]]:
    """So many cards, drawn evenly from the categories, in the deck's order within each."""
    places: dict[str, list[int]] = {}
    for index, one in enumerate(cards):
        places.setdefault(one.category, []).append(index)
    rounds = zip_longest(*(rng.sample(each, len(each)) for each in places.values()))
    drawn = [index for one_round in rounds for index in one_round if index is not None]
    chosen: dict[str, list[Card]] = {}
    for index in sorted(drawn[:count], key=lambda index: cards[index].order):
        chosen.setdefault(cards[index].category, []).append(cards[index].card)
    return chosen


def _room_to_answer(job: Job, card: Card) -> Iterator[Strip]:
    if card.image:
        yield Strip(_PICTURE_HEIGHT + 2, partial(_draw_picture, job, card))
    if not card.choices:
        yield Strip(_WRITING_LINE, _draw_writing_line)
    yield Strip(4)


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


def _draw_first_row(number: int, row: Row, canvas: Canvas, y: float) -> None:
    style = Style(_SIZE, Face.BOLD, lean=row.line.content.rtl)
    write_beside(canvas, str(number), style, row.line, MARGIN, y, canvas.inner)
    row.draw(canvas, MARGIN + _INDENT, y, canvas.inner - 2 * _INDENT)


def _draw_picture(job: Job, card: Card, canvas: Canvas, y: float) -> None:
    if picture := picture_of(job, card):
        width = min(canvas.inner - 2 * _INDENT, _PICTURE_HEIGHT * picture.width / picture.height)
        place = MARGIN + _INDENT, y + 1, width, _PICTURE_HEIGHT
        canvas.pdf.image(picture, *place, keep_aspect_ratio=True)


def _draw_writing_line(canvas: Canvas, y: float) -> None:
    canvas.rule(MARGIN + _INDENT, y + _WRITING_LINE - 1, canvas.inner - 2 * _INDENT)
