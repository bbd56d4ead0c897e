"""Rows of cells, whichever kind of sheet they came from."""

from dataclasses import dataclass, field

from game.decks.formats.bounds import check_card_count, check_unpacked_size
from game.decks.limits import MAX_CARDS
from game.decks.model import RefusedError

MAX_COLUMNS = 256
_MAX_CELLS = 25 * MAX_CARDS
_ROWS_ABOVE_CARDS = 100


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[int, str]  # only the filled ones, so that a far-away cell costs nothing
    length: int = 0  # in a text file, how many cells it was cut into
    fault: str = ""  # why it cannot be trusted


@dataclass(slots=True)
class Sheet:
    name: str = ""
    rows: list[Row] = field(default_factory=list)


class Workbook:
    """Sheets being filled, within the limits."""

    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.notes: list[str] = []
        self._rows = self._cells = self._characters = 0

    def start_sheet(self, name: str = "") -> None:
        self.sheets.append(Sheet(name))

    def leave_out_hidden(self, name: str) -> None:
        self.notes.append(f"The hidden sheet “{name}” was left out.")

    def add(self, row: Row) -> None:
        if not row.cells:
            return
        if len(row.cells) > MAX_COLUMNS:
            raise too_wide(row.number)
        self._rows += 1
        self._cells += len(row.cells)
        self._characters += sum(map(len, row.cells.values()))
        check_card_count(self._rows - _ROWS_ABOVE_CARDS)
        check_unpacked_size(self._characters)
        if self._cells > _MAX_CELLS:
            raise RefusedError(
                f"This sheet has more than {_MAX_CELLS:,} cells. Copy the questions and answers "
                "to a sheet of their own."
            )
        self.sheets[-1].rows.append(row)


def too_wide(row: int) -> RefusedError:
    return RefusedError(
        f"There are more than {MAX_COLUMNS} columns here. Put each card in a row of its own.", row
    )


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)
