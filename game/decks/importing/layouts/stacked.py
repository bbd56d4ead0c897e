"""Each card runs down several rows of a sheet: its question, then its choices or its answer."""

import re

from game.decks.importing.rows.grid import SAMPLE_ROWS, Row, Sheet, filled, named_sheet
from game.decks.importing.rows.headings import Kind, kind_of
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import NEARLY_ALL, asks
from game.decks.importing.words import is_flag, is_tick
from game.decks.limits import MAX_CHOICES
from game.i18n import _

_NUMBER = re.compile(r"[^\W\d]{0,9} ?\d{1,4}[.)]?")
_ANSWERING = (Kind.ANSWER, Kind.CORRECT, Kind.KEY)


def from_stacked_rows(layout: Layout) -> Sheet | None:
    """The cells below a question are moved up beside it."""
    sample = layout.rows[:SAMPLE_ROWS]
    side = min(layout.roles)
    starts = [row for row in sample if _is_start(row, side)]
    below = [_parts(row)[1] for row in sample if not _is_start(row, side)]
    is_asked = sum(_asks(row, side) for row in starts) * 2 > len(starts) > 1
    lone = sum(len(texts) == 1 and not asks(texts[0]) for texts in below)
    if not is_asked or lone <= NEARLY_ALL * len(below) or len(below) < len(starts):
        return None
    groups: list[list[Row]] = [[]]
    for row in layout.rows:
        if _is_start(row, side):
            groups.append([])
        groups[-1].append(row)
    # The first choice may stand beside the question, above the others.
    lower = {at for _start, *rest in groups[1:] for row in rest for at in row.cells}
    moved = [at for at in layout.headed(Kind.CHOICE) if at in lower]
    kept = [at for at in layout.roles if at not in moved and any(row.text(at) for row in starts)]
    cards = []
    for start, *rest in groups[1:]:
        parts = [(kind, " ".join(texts)) for kind, texts in map(_parts, rest)]
        answer = "\n".join(text for kind, text in parts if kind in _ANSWERING)
        choices = [*filter(None, map(start.text, moved))]
        choices += [text for kind, text in parts if kind not in _ANSWERING]
        cells = filled([*map(start.text, kept), answer, *choices[: MAX_CHOICES + 1]])
        cards.append(Row(start.number, cells, picture=start.picture))
    width = max(max(row.cells) for row in cards) - len(kept)
    has_answer = any(len(kept) in row.cells for row in cards)
    headings = [*map(layout.heading, kept), "Answer" * has_answer]
    headings += ["Choice" if width > 1 else "" if has_answer else "Answer"] * width
    note = _("Each question’s choices were read from the rows below it")
    return named_sheet(layout.sheet, headings, cards, note, [*layout.titles, *groups[0]])


def _asks(row: Row, side: int) -> bool:
    return kind_of(row.text(side)) is Kind.QUESTION or any(map(asks, row.cells.values()))


def _is_start(row: Row, side: int) -> bool:
    label = row.text(side)
    is_numbered = _NUMBER.fullmatch(label) and (label[0].isdecimal() or not kind_of(label))
    return len(row.cells) > 1 and bool(is_numbered or kind_of(label) is Kind.QUESTION)


def _parts(row: Row) -> tuple[Kind | None, list[str]]:
    """What a row's label says, and its other cells. A tick becomes a star before the text."""
    texts = [text.strip() for text in row.cells.values()]
    kind = kind_of(texts[0]) if texts[1:] else None
    texts = texts[bool(kind) :]
    if len(texts) == 2 and is_flag(texts[1]):
        return Kind.CHOICE, ["*" * is_tick(texts[1]) + texts[0]]
    return kind, texts
