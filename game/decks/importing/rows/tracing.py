"""Sheets as text, with what became of each cell."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from game.decks.importing.options import Example, Role
from game.decks.importing.pieces import Part, Use, kept_rows
from game.decks.importing.rows.grid import MAX_COLUMNS, Row, Sheet, filled
from game.decks.importing.rows.layout import Layout
from game.decks.model import Card

_LINE_END = "↵"  # inside a cell, so that each row is one line
_PARTS = {
    Role.QUESTION: Part.QUESTION,
    Role.ANSWER: Part.ANSWER,
    Role.KEY: Part.ANSWER,
    Role.CHOICE: Part.OPTION,
    Role.WRONG: Part.OPTION,
    Role.CATEGORY: Part.HEADING,
    Role.NOTE: Part.NOTE,
    Role.IMAGE: Part.QUESTION,
    Role.COLOUR: Part.LABEL,
}


@dataclass
class SheetTrace:
    sheets: Sequence[Sheet]
    layouts: list[Layout] = field(default_factory=list)  # those that were read

    def write(self) -> str:
        return "\n".join(_as_text(row) for _sheet, row in self._rows())

    def uses(self, at: int = 0) -> Iterator[Use]:
        """A layout may have moved a cell, and then it is known by its text."""
        placed: dict[tuple[int, int], tuple[Part, Card | None]] = {}
        moved: dict[tuple[int, str], tuple[Part, Card | None]] = {}
        for layout in self.layouts:
            for row, column, part, card in _uses(layout):
                placed[id(row), column] = moved[row.number, row.text(column)] = part, card
                if layout.is_reshaped:
                    moved.setdefault((0, row.text(column)), (part, card))
        is_reshaped = any(layout.is_reshaped for layout in self.layouts)
        for _sheet, row in self._rows():
            for column, cell in enumerate(_as_text(row).split("\t")):
                text = row.text(column)
                use = placed.get((id(row), column)) or moved.get((row.number, text))
                spare = Part.LABEL if is_reshaped and len(text) < 12 else Part.LEFT_OUT
                yield Use(at, at + len(cell), *(use or moved.get((0, text), (spare, None))))
                at += len(cell) + 1

    def roles(self, example: Example) -> tuple[Sheet, Row, dict[int, Role]] | None:
        """The sheet and the row that the example is in, and the columns that it marks."""
        text = self.write()
        if example.question[0] >= len(text):
            return None
        choice = Role.WRONG if example.answer in example.options else Role.CHOICE
        marked = [(example.question, Role.QUESTION), *((one, choice) for one in example.options)]
        marked += [(example.answer, Role.ANSWER)] if example.answer else []
        roles = {
            text.count("\t", text.rfind("\n", 0, at) + 1, at): role for (at, _end), role in marked
        }
        return (*list(self._rows())[text.count("\n", 0, example.question[0])], roles)

    def edited(self, text: str) -> list[Sheet]:
        """The sheets with this text. A row keeps its sheet, its marks and its picture."""
        old, lines = list(self._rows()), text.split("\n")
        sheets = {id(sheet): replace(sheet, rows=[]) for sheet in self.sheets}
        sheet = self.sheets[0]
        kept = kept_rows([_as_text(row) for _sheet, row in old], lines)
        for number, (line, at) in enumerate(zip(lines, kept, strict=True), 1):
            sheet, was = (sheet, Row(0, {})) if at is None else old[at]
            cells = filled(line.replace(_LINE_END, "\n").split("\t", MAX_COLUMNS))
            changed = Row(0, cells, marked=was.marked, picture=was.picture)
            row = was if line == _as_text(was) else changed
            if was is sheet.header:
                sheets[id(sheet)].header = row
            elif row.cells:
                sheets[id(sheet)].rows.append(replace(row, number=number))
        return list(sheets.values())

    def _rows(self) -> Iterator[tuple[Sheet, Row]]:
        for sheet in self.sheets:
            yield from ((sheet, row) for row in (*filter(None, [sheet.header]), *sheet.rows))


def _as_text(row: Row) -> str:
    last = min(max(row.cells, default=0), 4 * MAX_COLUMNS)
    cells = (row.cells.get(at, "") for at in range(last + 1))
    return "\t".join(_LINE_END.join(cell.replace("\t", " ").splitlines()) for cell in cells)


def _is_right(layout: Layout, column: int, text: str, card: Card) -> bool:
    """Whether the cell is among the card's choices, and holds a right one."""
    role, bare = layout.roles.get(column, Role.IGNORE), text.strip("*✓ ")
    has_wrong = Role.WRONG in layout.roles.values()
    is_choice = _PARTS.get(role) is Part.OPTION or (role is Role.ANSWER and has_wrong)
    return is_choice and not {text, bare, bare.partition(" ")[2]}.isdisjoint(card.answers)


def _uses(layout: Layout) -> Iterator[tuple[Row, int, Part, Card | None]]:
    if layout.header:
        yield from ((layout.header, column, Part.LABEL, None) for column in layout.header.cells)
    for row, card in layout.read:
        for column in row.cells:
            part = _PARTS.get(layout.roles.get(column, Role.IGNORE), Part.LEFT_OUT)
            if card is None:
                part = Part.HEADING if len(row.cells) == 1 else Part.LEFT_OUT
            elif part is Part.LEFT_OUT and layout.profile(column).counts_rows:
                part = Part.LABEL
            elif card.choices and _is_right(layout, column, row.text(column), card):
                part = Part.RIGHT
            yield row, column, part, card if part not in (Part.LEFT_OUT, Part.HEADING) else None
