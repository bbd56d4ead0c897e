"""A workbook's sheets: filling them within the limits, and reading their cards."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from game.decks.checks import quoted
from game.decks.importing.bounds import check_card_count, check_limit, check_unpacked_size
from game.decks.importing.collector import Collector
from game.decks.importing.imported import Imported
from game.decks.importing.rows.grid import Row, Sheet, check_width
from game.decks.importing.rows.layout import lay_out
from game.decks.importing.rows.tables import read_sheets
from game.decks.importing.source import Source
from game.decks.limits import MAX_CARDS
from game.decks.progress import Progress
from game.i18n import N_, _

_MAX_CELLS = 25 * MAX_CARDS
_ROWS_ABOVE_CARDS = 100

_number = attrgetter("number")


class Workbook:
    def __init__(self, expected_rows: int = 0) -> None:
        """Told how many rows will come, it refuses too many without waiting for them all."""
        self._expected_rows = expected_rows
        self.sheets: list[Sheet] = []
        self.notes: list[str] = []
        self.left_out: list[str] = []  # a sentence for each part that was not read
        self._rows = self._cells = self._characters = 0

    def start_sheet(self, name: str = "") -> None:
        self.sheets.append(Sheet(name))

    def leave_out_hidden(self, name: str) -> None:
        self.left_out.append(_("The hidden sheet {name} was left out.").format(name=quoted(name)))

    def leave_out_pictures(self) -> None:
        message = _("Some pictures were left out. A card takes the first one in its row.")
        if message not in self.left_out:
            self.left_out.append(message)

    def merge_down(self, column: int, first: int, last: int) -> None:
        """Gives a merged cell's text to the other filled rows that it spans."""
        rows = self.sheets[-1].rows
        start, end = bisect_left(rows, first, key=_number), bisect_right(rows, last, key=_number)
        if start < end and rows[start].number == first and (text := rows[start].cells.get(column)):
            self._spend(end - start, (end - start) * len(text))
            rows[start:end] = [
                replace(row, cells=dict(sorted((row.cells | {column: text}).items())))
                for row in rows[start:end]
            ]

    def place_picture(self, number: int, name: str, data: bytes) -> None:
        rows = self.sheets[-1].rows
        at = bisect_left(rows, number, key=_number)
        if at < len(rows) and rows[at].number == number and not rows[at].picture:
            rows[at] = replace(rows[at], picture=(name, data))
        else:
            self.leave_out_pictures()

    def add(self, row: Row) -> None:
        if not row.cells:
            return
        check_width(len(row.cells), row.number)
        self._rows += 1
        check_card_count(self._rows - _ROWS_ABOVE_CARDS)
        self._spend(len(row.cells), sum(map(len, row.cells.values())))
        self.sheets[-1].rows.append(row)
        if self._rows == _ROWS_ABOVE_CARDS:
            check_row_count(self._expected_rows, self.sheets)

    def _spend(self, cells: int, characters: int) -> None:
        self._cells += cells
        self._characters += characters
        check_unpacked_size(self._characters)
        message = N_("This sheet has more than {count} cells. Copy the questions to a new one.")
        check_limit(self._cells, _MAX_CELLS, message)


def one_sheet(rows: Iterable[Row]) -> Workbook:
    book = Workbook()
    book.start_sheet()
    for row in rows:
        book.add(row)
    return book


def check_row_count(count: int, beginnings: Iterable[Sheet]) -> None:
    """Refuses too many rows. The first few show how many are only titles and headers."""
    if count > MAX_CARDS:
        above = sum(len(sheet.rows) - len(lay_out(sheet).rows) for sheet in beginnings)
        check_card_count(count - above)


def read_workbook(book: Workbook, source: Source, name: str, progress: Progress) -> Imported:
    cards = Collector(source, "row")
    source.notes += book.notes
    for message in book.left_out:
        cards.unread(0, "", message)
    return read_sheets(book.sheets, cards, name, progress)
