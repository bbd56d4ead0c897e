"""The rows of a sheet have different numbers of choices, and the key follows the last."""

from dataclasses import replace
from operator import itemgetter

from game.decks.importing.answer_keys import by_text, positions
from game.decks.importing.rows.grid import Row, Sheet
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import NEARLY_ALL


def with_keys_in_line(layout: Layout) -> Sheet | None:
    """Rows with fewer choices have their key further left. It is moved under the others."""
    sample = layout.sample
    first = [text.strip().isdecimal() for text in reversed(sample[0].cells.values())]
    # This many cells follow the key. A number at the end may be points, so it is tried last.
    for after, is_number in sorted(enumerate(first[:3]), key=itemgetter(1)):
        places = [at for row in sample if _is_key(row, at := max(row.cells) - after)]
        if len(places) < NEARLY_ALL * len(sample) or len(set(places)) < 2:
            continue
        for at in set(places):
            in_line = [row for row in sample if row.text(at).isdecimal() == is_number]
            if sum(_is_key(row, at) for row in in_line) >= len(places):
                return None
        last = max(max(row.cells) for row in layout.rows) - after
        rows = [_with_key_at(row, last, after) for row in layout.rows]
        return Sheet(layout.sheet.name, [*layout.titles, *filter(None, [layout.header]), *rows])
    return None


def _is_key(row: Row, column: int) -> bool:
    before = [text.strip() for at, text in row.cells.items() if at < column][1:]
    key = row.text(column)
    places = positions(key)  # counted from 0 or from 1
    is_placed = places and all(-1 <= place < len(before) for place in places)
    return bool(key and before[1:] and (is_placed or by_text(key, before)))


def _with_key_at(row: Row, column: int, after: int) -> Row:
    key = max(row.cells) - after
    if not _is_key(row, key):
        return row
    cells = {at + (column - key) * (at >= key): text for at, text in row.cells.items()}
    return replace(row, cells=cells)
