"""The one reader of documents and plain text, whatever kind of file they came from."""

import re
from collections.abc import Iterator
from dataclasses import replace
from functools import partial

from game.decks.importing.bounds import most, stage
from game.decks.importing.collector import Collector
from game.decks.importing.documents.model import Block, Document, Paragraph, Text, readable
from game.decks.importing.documents.tables import sort_tables
from game.decks.importing.imported import Imported, NotAQuizError
from game.decks.importing.layouts.example import with_example
from game.decks.importing.pieces import Part, Trace, Use, kept_rows
from game.decks.importing.reading.block import Draft
from game.decks.importing.reading.cards import CardMaker
from game.decks.importing.reading.last_check import checked, is_timetable
from game.decks.importing.reading.lines import Label
from game.decks.importing.reading.readings import LineReading, readings
from game.decks.importing.reading.score import Rival, gist
from game.decks.importing.reading.tokens import tokenize
from game.decks.importing.rows.grid import Sheet
from game.decks.importing.rows.tables import is_plainly_cards, read_sheets, read_table
from game.decks.importing.rows.tracing import SheetTrace
from game.decks.importing.source import Source
from game.decks.progress import Progress
from game.i18n import _
from game.text.markup import plain_text

_COMPARED = 300  # cards, by which readings are told apart


class Page:
    """A document's lines and its tables of cards, with all the ways to read them."""

    def __init__(self, document: Document, progress: Progress, *, literal: bool = False) -> None:
        self.paragraphs, tables = sort_tables(document.blocks)
        self.lines = tokenize(self.paragraphs, stage(progress, 0, 0.6), literal)
        self.text = "\n".join(one.text.plain for one in self.paragraphs)
        sizes = [len(one.text.plain) for one in self.paragraphs] if tables else []
        prose = sum(size for size in sizes if size > 80)
        cells = sum(len(text) for one in tables for row in one.rows for text in row.cells.values())
        is_article = prose > max(500, cells / 3)  # in which most tables only hold facts
        self._tables = [(one, not is_article or is_plainly_cards(one.rows)) for one in tables]
        self.has_tables = any(is_cards for _table, is_cards in self._tables)
        self._readings = list(readings(self.lines, stage(progress, 0.6, 1)))

    def rivals(self, source: Source, place: str, name: str) -> Iterator[Rival]:
        """`place` is what the paragraphs' places count, as for a Collector."""
        found = self._readings
        if self.has_tables:
            headings = [one for one in self.lines if one.is_heading]
            only_tables = LineReading("tables", _("A card in each row"), [], headings)
            found = list(filter(_is_labelled_quiz, found)) or [only_tables]
        example = source.chosen.example
        if example and self.lines and example.question[0] < len(self.text):
            found = with_example(found, example, self.text, self.lines)
        for one in found:
            answers = gist(_right(draft) for draft in one.drafts[:_COMPARED] if draft.is_answered)
            score = max(one.score, 0.9 * self.has_tables)
            read = partial(self._read, one, source, place, name)
            yield Rival(one.key, one.name, score, answers, one.is_quiz, read)

    def _read(
        self, reading: LineReading, source: Source, place: str, name: str, progress: Progress
    ) -> Imported:
        is_guess = not (source.chosen.reading or source.chosen.example)
        if not self.has_tables and (not reading.drafts or (is_guess and not reading.is_quiz)):
            raise self._refusal(place)
        cards = Collector(source, place, rich=True)
        maker = CardMaker(reading, self.lines, self.text)
        maker.add(cards, progress)
        rows = self._tables[0][0].rows if len(self._tables) == 1 and not reading.drafts else []
        if rows and read_table(rows[:100], Collector(source, rich=True)):
            # Read as a sheet is, its header and its columns can be changed in the preview.
            return read_sheets([Sheet(rows=rows)], cards, name, progress)
        sheets = self._sheets()
        for table, is_cards in self._tables:
            cards.category = readable(table.heading)
            if layout := is_cards and read_table(table.rows, cards):
                sheets.layouts.append(layout)
            else:
                first = table.rows[0]
                cards.unread(first.number, plain_text(" | ".join(first.cells.values())))
        if cards.is_empty:
            raise self._refusal(place)
        trace = Trace(
            self._whole_text,
            lambda: [*maker.uses(), *sheets.uses(len(self.text) + bool(self.text))],
            self.edited,
        )
        imported = replace(cards.result(name), trace=trace)
        if is_guess and is_timetable(imported):
            raise self._refusal(place)
        return checked(imported)

    def edited(self, text: str) -> Document:
        """The document with this text. A row that is as it was keeps its look and its pictures."""
        old = [
            replace(one, text=row, pictures=one.pictures * (not at), bullet=one.bullet and not at)
            for one in self.paragraphs
            for at, row in enumerate(one.text.lines())
        ]
        rows = text.split("\n")
        kept = kept_rows([one.text.plain for one in old], rows)
        paragraphs: list[Block] = []
        for number, (row, at) in enumerate(zip(rows, kept, strict=True), 1):
            was = Paragraph(number) if at is None else old[at]
            shown = was.text if was.text.plain == row else Text.marked(row, was.text.style())
            paragraphs.append(replace(was, place=number, text=shown))
        return Document(paragraphs)

    def _sheets(self) -> SheetTrace:
        return SheetTrace([Sheet(rows=table.rows) for table, _is_cards in self._tables])

    def _whole_text(self) -> str:
        return "\n".join(filter(None, (self.text, self._sheets().write())))

    def _refusal(self, place: str) -> NotAQuizError:
        message = _(
            "No questions were found. Put a question and its answer on each line with a tab or a "
            "comma between them, or number the questions and letter their options."
        )
        if place != "line":
            message = _(
                "No questions were found in this document. Number them, letter their "
                "options, and give each a line such as “Answer: B”."
            )
        text = self._whole_text()
        trace = Trace(lambda: text, lambda: [Use(0, len(text), Part.LEFT_OUT)], self.edited)
        lines = [line for line in self.lines if not line.is_heading]
        items = [(one.label is Label.NUMBER and one.text) or one.whole for one in lines]
        words = [readable(item.plain) for item in items]
        words = re.split("[,，、]", words[0]) if len(words) == 1 else words
        return NotAQuizError(message, trace, words)


def _right(draft: Draft) -> tuple[int, str]:
    text = draft.options[draft.right[0]] if draft.right else draft.answer[0]
    return draft.block.lines[0].paragraph.place, text.plain


def _is_labelled_quiz(reading: LineReading) -> bool:
    """Beside a table of cards, other lines are questions only if their labels say so."""
    sure = (one.trust > 0.9 or (one.options and one.block.is_labelled) for one in reading.drafts)
    return reading.is_quiz and most(sure)
