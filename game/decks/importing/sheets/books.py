"""The kinds of workbook: as formats, and as bare cells for what is not a deck."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from game.decks.importing.bounds import stage
from game.decks.importing.documents.formats import TEXT
from game.decks.importing.imported import Imported
from game.decks.importing.sheets import ods, xls, xlsx
from game.decks.importing.sheets.workbook import Workbook, read_workbook
from game.decks.importing.source import Fit, Format, Source
from game.decks.model import RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import N_


class _Kind(NamedTuple):
    name: str
    sample: str
    is_one: Callable[[Source], bool]
    read_cells: Callable[[Source, Progress], Workbook]

    def fit(self, source: Source) -> Fit:
        return Fit.SURE if self.is_one(source) else Fit.NO

    def read(self, source: Source, progress: Progress) -> Imported:
        book = source.once(lambda: self.read_cells(source, stage(progress, 0, 0.7)))
        if text := _as_text(book):
            typed = source.with_text(text)
            with suppress(RefusedError):
                imported = TEXT.read(typed, stage(progress, 0.7, 1))
                if imported.reading.deck.card_count:
                    source.used = typed.used
                    return replace(imported, format_name=self.name)
        return read_workbook(book, source, self.name, stage(progress, 0.7, 1))


_KINDS = (
    _Kind(N_("Excel workbook"), "sheet.xlsx", xlsx.is_one, xlsx.read_cells),
    _Kind(N_("Excel 97–2003 workbook"), "sheet.xls", xls.is_one, xls.read_cells),
    _Kind(N_("OpenDocument spreadsheet"), "sheet.ods", ods.is_one, ods.read_cells),
)
FORMATS = tuple(Format(kind.name, kind.sample, kind.fit, kind.read) for kind in _KINDS)


def read_book(source: Source) -> Workbook | None:
    """None if the file is no .xlsx, .xls or .ods. Raises RefusedError."""
    books = (kind.read_cells(source, unwatched) for kind in _KINDS if kind.is_one(source))
    return next(books, None)


def _as_text(book: Workbook) -> str:
    """A sheet with one cell in each row is a typed text. A choice's letter may have its own."""
    rows = [row for sheet in book.sheets for row in sheet.rows]
    if book.left_out or any(len(row.cells) > 2 or row.picture or row.fault for row in rows):
        return ""
    letters = [row.text(min(row.cells)).strip("().").lower() * (len(row.cells) > 1) for row in rows]
    is_lettered = {"", "a", "b"} <= set(letters) <= {"", *"abcdef"}
    if any(len(row.cells) > 1 for row in rows) and not is_lettered:
        return ""
    lines, above = [], 0
    for row, letter, below in zip(rows, letters, [*letters[1:], ""], strict=False):
        text = row.cells[last := max(row.cells)]
        text = f"**{text.strip()}**" if last in row.marked else text
        lines += [""] * (row.number != above + 1 or below == "a")  # a question opens a paragraph
        lines += [f"{letter}) {text}" if letter else text]
        above = row.number
    return "\n".join(lines)
