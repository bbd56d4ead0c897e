"""Rows of cells, whichever kind of file they came from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from game.decks.model import RefusedError
from game.i18n import _, enumerated

MAX_COLUMNS = 256
SAMPLE_ROWS = 200  # what a column holds is told from this many

_NO_COLUMNS: frozenset[int] = frozenset()


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    cells: dict[int, str]  # only the filled ones, so that a far-away cell costs nothing
    length: int = 0  # in a text file, how many cells it was cut into
    fault: str = ""  # why it cannot be trusted
    marked: frozenset[int] = _NO_COLUMNS  # the columns whose cells are bold, coloured or shaded
    errors: frozenset[int] = _NO_COLUMNS  # the columns whose formulas give an error
    picture: tuple[str, bytes] | None = None  # its name and its data

    def text(self, column: int) -> str:
        return self.cells.get(column, "").strip()


@dataclass(slots=True)
class Sheet:
    name: str = ""
    rows: list[Row] = field(default_factory=list)
    header: Row | None = None  # known, and not among the rows: JSON's keys, for example
    counts_from: int = 1  # the first choice's number, where the keys do not show it
    notes: list[str] = field(default_factory=list)
    left_out: Sequence[Row] = ()


def named_sheet(
    like: Sheet, headings: Sequence[str], rows: list[Row], note: str, left_out: Sequence[Row]
) -> Sheet:
    """A sheet made from another, with a header of our own."""
    header = Row(0, dict(enumerate(headings)))
    return Sheet(like.name, rows, header, notes=[note], left_out=left_out)


def filled(texts: Sequence[str]) -> dict[int, str]:
    return {column: text for column, text in enumerate(texts) if text}


def column_set(columns: Sequence[int]) -> frozenset[int]:
    """The empty one is shared, to spare a large sheet a set for each row."""
    return frozenset(columns) if columns else _NO_COLUMNS


def check_width(columns: int, row: int) -> None:
    if columns > MAX_COLUMNS:
        message = _("There are more than {count} columns here. Put each card in a row of its own.")
        raise RefusedError(message.format(count=MAX_COLUMNS), row)


def column_letter(index: int) -> str:
    return (column_letter(index // 26 - 1) if index >= 26 else "") + chr(65 + index % 26)


def as_key(flags: Iterable[object]) -> str:
    """The letters of the choices that are flagged, such as "A,C"."""
    return ",".join(column_letter(at) for at, is_right in enumerate(flags) if is_right)


def column_letters(columns: Sequence[int]) -> str:
    return enumerated(map(column_letter, columns))
