"""A game board: categories across the top, and rising points down the side."""

import re

from game.decks.importing.rows.grid import Row, Sheet, filled, named_sheet
from game.decks.importing.rows.headings import Kind, kind_of
from game.decks.importing.rows.layout import Layout
from game.i18n import _

_POINTS = re.compile(r"[$€£]?\s?(\d{1,2},?\d?0)(?: ?[^\W\d]{1,7})?")
_ANSWER_IN_CELL = re.compile(r"(.*\S)\s+\(?([^\W\d]{1,12}):\s*(\S.*?)\)?", re.DOTALL)
_BOARD_ROWS = 60


def from_board(layout: Layout) -> Sheet | None:
    rows = layout.sheet.rows
    side = min(layout.roles)
    scored = [at for at, row in enumerate(rows[:_BOARD_ROWS]) if _POINTS.fullmatch(row.text(side))]
    if len(rows) > _BOARD_ROWS or len(scored) < 2 or not scored[0]:
        return None
    if any(row.text(side).isdecimal() and not row.text(side).endswith("0") for row in rows):
        return None  # running numbers, of which every tenth is round
    top = rows[scored[0] - 1]
    names = {at: name for at, name in top.cells.items() if at > side and not _is_answering(name)}
    points = [int(re.sub(r"\D", "", rows[at].text(side))) for at in scored]
    kinds = {kind_of(name) for name in names.values()}
    is_header = Kind.QUESTION in kinds or (
        Kind.FRONT in kinds and not layout.profile(min(names)).asking
    )
    if len(names) < 2 or points[0] > points[1] or is_header:
        return None
    if _POINTS.fullmatch(top.text(side)) or layout.profile(min(names)).sorts:
        return None
    # A clue's answer is beside it, below it, at the same place on a second board, or in its cell.
    texts: dict[tuple[int, str], list[tuple[int, str]]] = {}
    score = ""
    for row in rows[scored[0] :]:
        score = row.text(side) if _POINTS.fullmatch(row.text(side)) else score
        for column in sorted(row.cells):
            owner = column if column in names else column - 1
            if owner in names and row.text(column) != names[owner].strip():
                texts.setdefault((owner, score), []).append((row.number, row.text(column)))
    cards = []
    for (column, _score), ((number, clue), *rest) in sorted(texts.items(), key=lambda x: x[0][0]):
        pair = [clue, *(text for _number, text in rest[:1])]
        if not rest and (split := _ANSWER_IN_CELL.fullmatch(clue)) and _is_answering(split[2]):
            pair = [split[1], split[3]]
        cards.append(Row(number, filled([names[column], *pair])))
    note = _("The sheet was read as a game board, with a category in each column")
    spare = [Row(number, {0: text}) for found in texts.values() for number, text in found[2:]]
    headings = ("Category", "Question", "Answer")
    return named_sheet(layout.sheet, headings, cards, note, rows[: scored[0] - 1] + spare)


def _is_answering(heading: str) -> bool:
    return heading.strip() == "A" or kind_of(heading) in (Kind.ANSWER, Kind.CORRECT)
