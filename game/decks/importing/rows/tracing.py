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
                use = (
                    placed.get((id(row), column))
                    or moved.get((row.number, text))
                    or moved.get((0, text))
                )
                is_label = is_reshaped and len(text) < 12
                yield Use(
                    at, at + len(cell), *(use or (Part.LABEL if is_label else Part.LEFT_OUT, None))
                )
                at += len(cell) + 1

    def roles(self, example: Example) -> tuple[Sheet, Row, dict[int, Role]] | None:
        """The sheet and the row that the example is in, and the columns that it marks."""
        text = self.write()
        marked = [
            (example.question, Role.QUESTION),
            *((one, Role.CHOICE) for one in example.options),
        ]
        if example.answer in example.options:
            marked = [(span, Role.WRONG if role is Role.CHOICE else role) for span, role in marked]
        marked += [(example.answer, Role.ANSWER)] if example.answer else []
        roles = {
            text.count("\t", text.rfind("\n", 0, at) + 1, at): role for (at, _end), role in marked
        }
        rows = list(self._rows())
        return (
            (*rows[text.count("\n", 0, example.question[0])], roles)
            if example.question[0] < len(text)
            else None
        )

    def edited(self, text: str) -> list[Sheet]:
        """The sheets with this text. A row keeps its sheet, its marks and its picture."""
        old, lines = list(self._rows()), text.split("\n")
        sheets = {id(sheet): replace(sheet, rows=[]) for sheet in self.sheets}
        sheet = self.sheets[0]
        for number, (line, at) in enumerate(
            zip(lines, kept_rows([_as_text(row) for _sheet, row in old], lines), strict=True), 1
        ):
            sheet, was = (sheet, Row(0, {})) if at is None else old[at]
            cells = filled(line.replace(_LINE_END, "\n").split("\t", MAX_COLUMNS))
            row = (
                was
                if line == _as_text(was)
                else Row(0, cells, marked=was.marked, picture=was.picture)
            )
            if was is sheet.header:
                sheets[id(sheet)].header = row
            elif row.cells:
                sheets[id(sheet)].rows.append(replace(row, number=number))
        return list(sheets.values())

    def _rows(self) -> Iterator[tuple[Sheet, Row]]:
        for sheet in self.sheets:
            yield from ((sheet, row) for row in (*filter(None, [sheet.header]), *sheet.rows))


def _as_text(row: Row) -> str:
    cells = (
        row.cells.get(at, "") for at in range(min(max(row.cells, default=0), 4 * MAX_COLUMNS) + 1)
    )
    return "\t".join(_LINE_END.join(cell.replace("\t", " ").splitlines()) for cell in cells)


def _uses(layout: Layout) -> Iterator[tuple[Row, int, Part, Card | None]]:
    if layout.header:
        yield from ((layout.header, column, Part.LABEL, None) for column in layout.header.cells)
    for row, card in layout.read:
        for column in row.cells:
            part = _PARTS.get(layout.roles.get(column, Role.IGNORE), Part.LEFT_OUT)
            text = row.text(column)
            if card is None:
                part = Part.HEADING if len(row.cells) == 1 else Part.LEFT_OUT
            elif part is Part.LEFT_OUT and layout.profile(column).counts_rows:
                part = Part.LABEL
            elif (
                part in (Part.OPTION, Part.ANSWER)
                and card.choices
                and layout.roles[column] is not Role.KEY
            ):
                is_right = any(
                    text == one
                    or text.strip("*✓ ").partition(" ")[2] == one
                    or text.strip("*✓ ") == one
                    for one in card.answers
                )
                part = (
                    Part.RIGHT
                    if is_right and (part is Part.OPTION or layout.columns(Role.WRONG))
                    else part
                )
            yield row, column, part, card if part not in (Part.LEFT_OUT, Part.HEADING) else None
