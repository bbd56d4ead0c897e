"""Several lists stand side by side in one sheet."""

from itertools import pairwise

from game.decks.importing.rows.grid import Row, Sheet
from game.decks.importing.rows.headings import ANSWERING, ASKING, Kind, stem_of
from game.decks.importing.rows.layout import Layout
from game.i18n import _


def from_lists_side_by_side(layout: Layout) -> Sheet | None:
    """Each further list is put under the first."""
    columns = [at for at in layout.roles if layout.profile(at).values]
    for width in range(2, len(columns) // 2 + 1):
        blocks = [columns[at : at + width] for at in range(0, len(columns), width)]
        if len(blocks[-1]) == width and all(_repeats(layout, blocks[0], b) for b in blocks[1:]):
            break
    else:
        return None
    rows = []
    for block in blocks:
        moves = dict(zip(block, blocks[0], strict=True))
        for row in layout.sheet.rows:
            cells = {moves[at]: text for at, text in row.cells.items() if at in moves}
            if cells and (block is blocks[0] or row is not layout.header):
                picture = row.picture if block is blocks[0] else None
                rows.append(Row(row.number, cells, fault=row.fault, picture=picture))
    return Sheet(layout.sheet.name, rows, notes=[_("Lists that stand side by side were all read")])


def _repeats(layout: Layout, first: list[int], other: list[int]) -> bool:
    """Whether the other columns are a second list like the first."""
    headings = [[stem_of(layout.heading(at)) for at in block] for block in (first, other)]
    if all(headings[0]) and any(headings[1]):
        kinds = {layout.kinds.get(column) for column in first}
        is_choices = kinds & ANSWERING and not kinds & {*ASKING, Kind.LANGUAGE, None}
        return headings[0] == headings[1] and len(set(headings[0])) > 1 and not is_choices
    ours, theirs = ([layout.profile(at) for at in block] for block in (first, other))
    patterns = [[(one.counts_rows, one.asking > 0.5) for one in side] for side in (ours, theirs)]
    # The cells of one card are filled in together.
    slack = max(0.2, 1.1 / len(layout.sample))
    is_uneven = any(abs(one.fullness - two.fullness) > slack for one, two in pairwise(theirs))
    if patterns[0] != patterns[1] or is_uneven:
        return False
    has_gap = other[0] - 1 not in first and not layout.profile(other[0] - 1).values
    scripts = [[one.script for one in side] for side in (ours, theirs)]
    is_bilingual = all(scripts[0]) and len(set(scripts[0])) > 1 and scripts[0] == scripts[1]
    return has_gap or is_bilingual or len(set(patterns[0])) > 1
