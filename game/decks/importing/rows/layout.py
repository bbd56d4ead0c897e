"""A sheet cut into titles, header and rows, with a role for each column."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property, partial

from game.decks.cells import OWN_HEADER
from game.decks.importing.options import Role
from game.decks.importing.rows.grid import SAMPLE_ROWS, Row, Sheet, check_width
from game.decks.importing.rows.headings import (
    Kind,
    column_kinds,
    kind_of,
    label_of,
    likely_kind,
    named_header,
    unlike_row,
)
from game.decks.importing.rows.profile import Profile
from game.decks.model import Card
from game.i18n import N_

OPEN_KINDS = (None, Kind.FRONT, Kind.BACK, Kind.LANGUAGE)  # these leave the role to be guessed
CONTENT = (Role.QUESTION, Role.ANSWER, Role.KEY, Role.CHOICE, Role.WRONG)

_TEMPLATES = {  # by what their headers hold, in small letters
    N_("Kahoot template"): ("answer 1 - max",),
    N_("Blooket template"): ("question #", "correct answer(s)"),
    N_("Quizizz template"): ("question text", "question type", "time in seconds"),
    N_("Gimkit template"): ("^question|correct answer|incorrect answer 1",),
}
_QUIZIZZ_HELP = "text of the question"


@dataclass(eq=False)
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

    def __post_init__(self) -> None:
        self._headings = self.header.cells if self.header else {}
        # A row with one cell is a heading or a stray, and says nothing about the columns.
        start = self.rows[: 2 * SAMPLE_ROWS]
        full = [row for row in start if len(row.cells) > 1 and row.cells != self._headings]
        self.sample = (full or list(start))[:SAMPLE_ROWS]
        self.profile = cache(partial(Profile, self.sample))
        self.is_own = bool(self.header and self.header.number and is_own_header(self.header))

    @cached_property
    def template(self) -> str:
        text = "^" + "|".join(map(self.heading, self._headings)).casefold()
        names = (name for name, parts in _TEMPLATES.items() if all(map(text.count, parts)))
        return next(names, "") if self.header and self.header.number else ""

    @property
    def question(self) -> int:
        return min(self.columns(Role.QUESTION), default=0)

    @property
    def answers(self) -> list[int]:
        """The columns that give the right answer, or point at it."""
        return self.columns(Role.ANSWER, Role.KEY)

    @property
    def choices(self) -> list[int]:
        return self.columns(Role.CHOICE)

    @property
    def asking(self) -> float:
        """The share of the rows that plainly ask something, in the column where most do."""
        return max((self.profile(column).asking for column in self.roles), default=0)

    def heading(self, column: int) -> str:
        return " ".join(self._headings.get(column, "").split())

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


def is_own_header(header: Row) -> bool:
    return tuple(map(header.cells.get, range(len(OWN_HEADER)))) == OWN_HEADER


def lay_out(sheet: Sheet, header_row: int | None = None) -> Layout:
    """With no roles yet. `header_row` is the header's number, 0 for none, or None to find it."""
    layout = _cut(sheet, header_row)
    used = set(layout.header.cells if layout.header else ())
    for row in layout.rows:
        used.update(row.cells)
        check_width(len(used), row.number)
    layout.assign(Role.IGNORE, sorted(used))
    layout.kinds = kinds = column_kinds(layout.header, likely_kind) if layout.header else {}
    for column in sorted(used):
        if len(used) == 2 and kinds.get(column) is Kind.UNUSED:
            kinds[column] = kind_of(layout.heading(column))  # "Atomic number" is no mere number
        # "Options" may be written once, over all their columns.
        spans = kinds.get(column - 1) in (Kind.CHOICE, Kind.WRONG)
        if spans and not layout.heading(column) and not label_of(layout.heading(column - 1)):
            kinds[column] = kinds[column - 1]
    return layout


def _cut(sheet: Sheet, header_row: int | None) -> Layout:
    rows = sheet.rows
    if sheet.header:
        return Layout(sheet, sheet.header, (), rows)
    index = next((at for at, row in enumerate(rows) if row.number == header_row), None)
    if header_row is None and (index := named_header(rows)) is None:
        first, evidence = unlike_row(rows)
        index = first if evidence >= 2 else None
    if header_row is None and index is not None and index + 1 < len(rows):
        # A second row may repeat the first's merged headings, and split up one of them.
        top, second = rows[index].cells, rows[index + 1].cells
        index += len(second) > len(top) and len(top.items() & second.items()) > 1
    if index is None:
        start = next((at for at, row in enumerate(rows) if _may_be_card(row)), 0)
        return Layout(sheet, None, rows[:start], rows[start:])
    below = (text.lower() for row in rows[index + 1 : index + 2] for text in row.cells.values())
    has_help = any(text.startswith(_QUIZIZZ_HELP) for text in below)
    return Layout(sheet, rows[index], rows[:index], rows[index + 1 + has_help :])


def _may_be_card(row: Row) -> bool:
    is_question = any(re.search(r"[?？؟…=]\s*$", text[-9:]) for text in row.cells.values())
    return len(row.cells) > 1 or bool(row.picture) or is_question
