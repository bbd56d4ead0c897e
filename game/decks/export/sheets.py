"""CSV and xlsx in the app's own layout, which the importer takes cell by cell as it stands."""

import csv
import io
from collections.abc import Iterator

import xlsxwriter

from game.decks.cells import BETWEEN_PICTURES, OWN_EXTRAS, OWN_HEADER, guard_cell
from game.decks.checks import quoted
from game.decks.export.job import Job
from game.decks.limits import MAX_CHOICES
from game.decks.model import Card, RefusedError
from game.decks.rich import plain_card
from game.i18n import _, format_number, ngettext

_BLANK = Card("", ())
_EXCEL_COLUMNS = 16_384
_EXCEL_CELL_LENGTH = 32_767
_WIDTHS = {"Category": 20, "Colour": 9, "Question": 56, "Note": 40}


def csv_bytes(job: Job) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(guard_cell, row) for row in _rows(job))
    return text.getvalue().encode("utf-8-sig", errors="replace")


def xlsx_bytes(job: Job) -> bytes:
    buffer = io.BytesIO()
    book = xlsxwriter.Workbook(buffer, {"in_memory": True})
    sheet = book.add_worksheet("Cards")
    # The text format keeps what is typed later, such as 1/2, from becoming a date.
    body = book.add_format({"num_format": "@", "text_wrap": True, "valign": "top"})
    heading = book.add_format({"bold": True, "bg_color": "#f6ecd4", "bottom": 1})
    rows = _rows(job)
    for column, name in enumerate(next(rows)):
        sheet.set_column(column, column, _WIDTHS.get(name, 22), body)
        sheet.write_string(0, column, name, heading)
    sheet.freeze_panes(1, 0)
    for number, row in enumerate(rows, 1):
        if len(row) > _EXCEL_COLUMNS or max(map(len, row)) > _EXCEL_CELL_LENGTH:
            message = _("The card {question} is too long for Excel. Shorten it.")
            raise RefusedError(message.format(question=quoted(row[2])))
        for column, cell in enumerate(row):
            text = cell.encode(errors="replace").decode()
            if text.startswith("<r>") and text.endswith("</r>"):  # XlsxWriter's own markup
                sheet.write_rich_string(number, column, text[:1], text[1:2], text[2:], body)
            elif text:
                sheet.write_string(number, column, text, body)
    book.close()
    return buffer.getvalue()


def _rows(job: Job) -> Iterator[list[str]]:
    cards = job.deck.cards
    answers = max([1, *(len(card.answers) for card in cards)])
    choices = max([MAX_CHOICES, *(len(card.choices) for card in cards)])
    extras = 3 * any(card.sound or card.spoken or card.word_order for card in cards)
    if any(card.choose_all or card.speaking or card.choice_images for card in cards):
        extras = len(OWN_EXTRAS)
    job.notes.extend(_notes(cards))
    yield [
        *OWN_HEADER,
        *(f"Answer {number}" for number in range(2, answers + 1)),
        *(f"Choice {number}" for number in range(1, choices + 1)),
        *("Note", "Image"),
        *OWN_EXTRAS[:extras],
    ]
    done = 0
    for category in job.deck.categories:
        for card in category.cards or (_BLANK,):  # a row with no card keeps an empty category
            if not done % 500:
                job.progress(0.8 * done / (len(cards) + len(job.deck.categories)))
            done += 1
            plain = plain_card(card)
            switches = ("yes" * on for on in (card.word_order, card.choose_all, card.speaking))
            last = (card.sound, card.spoken, *switches, BETWEEN_PICTURES.join(card.choice_images))
            yield [
                *(category.name, category.colour, plain.question),
                *_padded(plain.answers, answers),
                *_padded(plain.choices, choices),
                *(plain.note, card.image),
                *last[:extras],
            ]


def _notes(cards: list[Card]) -> Iterator[str]:
    if count := sum(1 for card in cards if card.as_typed):
        yield ngettext(
            "{count} card had a typing mistake in the deck’s file. "
            "The sheet holds what could be made out.",
            "{count} cards had a typing mistake in the deck’s file. "
            "The sheet holds what could be made out.",
            count,
        ).format(count=format_number(count))
    if count := cards.count(_BLANK):
        yield ngettext(
            "The sheet leaves out {count} blank card.",
            "The sheet leaves out {count} blank cards.",
            count,
        ).format(count=format_number(count))
    if any(card.rich for card in cards):
        yield _("The sheet has maths, bold and underline as plain text. A .zip keeps them.")


def _padded(cells: tuple[str, ...], length: int) -> tuple[str, ...]:
    return cells + ("",) * (length - len(cells))
