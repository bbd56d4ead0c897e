"""A sheet cut into titles, header and rows, with a role for each column."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

from game.decks.importing.options import Role
from game.decks.importing.rows.grid import MAX_COLUMNS, SAMPLE_ROWS, Row, Sheet, too_wide
from game.decks.importing.rows.header import (
    column_kinds,
    find_header,
    is_own_header,
    template_name,
)
from game.decks.importing.rows.headings import Kind, kind_of, label_of, likely_kind
from game.decks.importing.rows.profile import Profile, asks
from game.decks.model import Card

OPEN_KINDS = (None, Kind.FRONT, Kind.BACK, Kind.LANGUAGE)  # these leave the role to be guessed

_QUIZIZZ_HELP = "text of the question"


@dataclass
class Layout:
    sheet: Sheet
    header: Row | None
    titles: Sequence[Row]  # above the header, or above the first card
    rows: Sequence[Row]
    roles: dict[int, Role] = field(default_factory=dict)
    kinds: dict[int, Kind | None] = field(default_factory=dict)  # what the headings say
    notes: list[str] = field(default_factory=list)  # what was guessed
    doubt: str = ""  # why the guess may be wrong
    open_doubt: str = ""  # the same, but only for a card that has no choices
    is_reshaped: bool = False  # its rows were put together from the cells of others
    read: list[tuple[Row, Card | None]] = field(default_factory=list)  # what each row gave
    _profiles: dict[int, Profile] = field(default_factory=dict)

    def __post_init__(self) -> None:
        # A row with one cell is a heading or a stray, and says nothing about the columns.
        start = self.rows[: 2 * SAMPLE_ROWS]
        full = [row for row in start if len(row.cells) > 1 and row.cells != self._headings]
        self.sample = (full or list(start))[:SAMPLE_ROWS]

    @property
    def _headings(self) -> dict[int, str]:
        return self.header.cells if self.header else {}

    @property
    def is_own(self) -> bool:
        return self.header is not None and self.header.number > 0 and is_own_header(self.header)

    @cached_property
    def template(self) -> str:
        return template_name(self.header) if self.header and self.header.number else ""

    def heading(self, column: int) -> str:
        return " ".join(self._headings.get(column, "").split())

    def profile(self, column: int) -> Profile:
        if column not in self._profiles:
            self._profiles[column] = Profile(self.sample, column)
        return self._profiles[column]

    def columns(self, *roles: Role) -> list[int]:
        return [column for column, role in self.roles.items() if role in roles]

    def headed(self, *kinds: Kind | None) -> list[int]:
        """The columns with no role yet whose headings are of these kinds."""
        return [at for at in self.columns(Role.IGNORE) if self.kinds.get(at) in kinds]

    def free(self, *kinds: Kind | None) -> list[int]:
        """As `headed`, without those that have only a stray cell or two, such as a title's."""
        fullest = max((self.profile(column).fullness for column in self.roles), default=0)
        columns = self.headed(*kinds or OPEN_KINDS)
        return [column for column in columns if self.profile(column).fullness * 5 > fullest]

    def assign(self, role: Role, columns: Sequence[int]) -> None:
        self.roles |= dict.fromkeys(columns, role)

    def in_order(self, choices: Sequence[int]) -> list[int]:
        """In the order of their labels: the key B means "Option B", wherever that column is."""
        labelled = sorted((label_of(self.heading(column)), column) for column in choices)
        labels = "".join(label or "?" for label, _column in labelled)
        in_a_run = "abcdefgh".startswith(labels) or "12345678".startswith(labels)
        return [column for _label, column in labelled] if in_a_run else list(choices)


def lay_out(sheet: Sheet, header_row: int | None = None) -> Layout:
    """With no roles yet. `header_row` is the header's number, 0 for none, or None to find it."""
    if header_row is None:
        index = None if sheet.header else find_header(sheet.rows)
    else:
        index = next((at for at, row in enumerate(sheet.rows) if row.number == header_row), None)
    if sheet.header:
        layout = Layout(sheet, sheet.header, (), sheet.rows)
    elif index is None:
        start = _first_card(sheet.rows)
        layout = Layout(sheet, None, sheet.rows[:start], sheet.rows[start:])
    else:
        if header_row is None and _continues_header(sheet.rows[index : index + 2]):
            index += 1
        rows = sheet.rows[index + 1 :]
        if rows and any(cell.lower().startswith(_QUIZIZZ_HELP) for cell in rows[0].cells.values()):
            rows = rows[1:]
        layout = Layout(sheet, sheet.rows[index], sheet.rows[:index], rows)
    used = set(layout.header.cells if layout.header else ())
    for row in layout.rows:
        used.update(row.cells)
        if len(used) > MAX_COLUMNS:
            raise too_wide(row.number)
    layout.assign(Role.IGNORE, sorted(used))
    layout.kinds = column_kinds(layout.header, likely_kind) if layout.header else {}
    if len(used) == 2 and layout.header:  # with nothing else to ask, "Atomic number" is no number
        layout.kinds = {
            at: kind_of(layout.heading(at)) if kind is Kind.UNUSED else kind
            for at, kind in layout.kinds.items()
        }
    for column in sorted(used) if layout.header else ():
        # "Options" may be written once, over all their columns.
        spans = layout.kinds.get(column - 1) in (Kind.CHOICE, Kind.WRONG)
        if spans and not layout.heading(column) and not label_of(layout.heading(column - 1)):
            layout.kinds[column] = layout.kinds[column - 1]
    return layout


def _continues_header(rows: Sequence[Row]) -> bool:
    """Whether the second row repeats the first's merged headings, and splits up one of them."""
    if len(rows) < 2 or len(rows[1].cells) <= len(rows[0].cells):
        return False
    return sum(rows[1].cells.get(column) == text for column, text in rows[0].cells.items()) > 1


def _first_card(rows: Sequence[Row]) -> int:
    for index, row in enumerate(rows):
        if len(row.cells) > 1 or row.picture or any(map(_is_question, row.cells.values())):
            return index
    return 0


def _is_question(text: str) -> bool:
    return asks(text.rstrip()[-1:].strip(":："))
