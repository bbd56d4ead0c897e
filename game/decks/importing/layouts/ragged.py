"""The rows of a sheet have different numbers of choices, and the key follows the last."""

from dataclasses import replace

from game.decks.importing.answer_keys import by_text
from game.decks.importing.rows.grid import Row, Sheet
from game.decks.importing.rows.keys import points_into
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import NEARLY_ALL


def with_keys_in_line(layout: Layout) -> Sheet | None:
    """Rows with fewer choices have their key further left. It is moved under the others."""
    sample = layout.sample

    def ends_in_number(after: int) -> bool:
        return sample[0].text(max(sample[0].cells) - after).isdecimal()

    # This many cells follow the key. A number at the end may be points, so it is tried last.
    for after in sorted(range(3), key=ends_in_number):
        places = [at for row in sample if _is_key(row, at := max(row.cells) - after)]
        if len(places) < NEARLY_ALL * len(sample) or len(set(places)) < 2:
            continue
        is_number = ends_in_number(after)
        for at in set(places):
            in_line = [row for row in sample if row.text(at).isdecimal() == is_number]
            if sum(_is_key(row, at) for row in in_line) >= len(places):
                return None
        last = max(max(row.cells) for row in layout.rows) - after
        rows = [_with_key_at(row, last, after) for row in layout.rows]
        above = [*layout.titles, *([layout.header] if layout.header else [])]
        return Sheet(layout.sheet.name, above + rows)
    return None


def _is_key(row: Row, column: int) -> bool:
    before = [text.strip() for at, text in row.cells.items() if at < column][1:]
    key = row.text(column)
    return (
        len(before) > 1 and bool(key) and (points_into(key, before) or bool(by_text(key, before)))
    )


def _with_key_at(row: Row, column: int, after: int) -> Row:
    key = max(row.cells) - after
    if not _is_key(row, key):
        return row
    cells = {at + (column - key) * (at >= key): text for at, text in row.cells.items()}
    return replace(row, cells=cells)
