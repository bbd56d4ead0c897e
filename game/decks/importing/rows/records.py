"""The records of a JSON, YAML or XML file, as rows under a header of their keys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from operator import itemgetter
from typing import Any, NamedTuple

from game.decks.importing.bounds import check_card_count, most, watched
from game.decks.importing.rows.grid import MAX_COLUMNS, Row, Sheet, check_width, filled
from game.decks.importing.rows.headings import ANSWERING, ASKING, Kind, kind_of, likely_kind
from game.decks.importing.rows.profile import asks
from game.decks.importing.rows.record_cells import (
    MOST_ITEMS,
    Record,
    cells_of,
    flags_of,
    items_of,
    text_of,
)
from game.decks.importing.words import Word, means
from game.decks.progress import Progress

_NAMED = 2  # the strength of a key that says "question", or of one that says "answer"


class _Found(NamedTuple):
    record: Record
    group: str  # the name of what holds it
    strength: int  # how much it looks like a question


def title_of(root: object) -> str:
    items = root.items() if isinstance(root, Record) else ()
    return next((text for key, text in items if text_of(text) and means(key, Word.TITLE)), "")


def as_sheet(documents: Sequence[Any], progress: Progress) -> Sheet | None:
    """None if there is nothing like a list of questions."""
    found = _most_alike([one for root in documents for one in _questions(root, None)])
    if not found:
        return _plain_rows(documents[0]) if documents else None
    check_card_count(len(found))
    has_groups = len({one.group for one in found}) > 1
    widths: dict[str, int] = {}  # each heading has as many columns as its longest list
    records = []
    for record, group, _strength in watched(found, progress):
        cells: dict[str, list[str]] = {}
        for heading, texts in cells_of(record):
            cells.setdefault(heading, texts)
        if has_groups and not any(likely_kind(key) is Kind.CATEGORY for key in record):
            cells["category"] = [group]
        for heading, texts in cells.items():
            widths[heading] = max(widths.get(heading, 0), len(texts))
        check_width(len(widths), record.line)
        records.append((record.line, cells))
    headings: list[str] = []
    starts = {}
    for heading, width in widths.items():
        starts[heading] = len(headings)
        headings += [heading] if width == 1 else [f"{heading} {n + 1}" for n in range(width)]
    rows = []
    for line, cells in records:
        placed = (one for key in cells for one in enumerate(cells[key], starts[key]) if one[1])
        rows.append(Row(line, dict(placed)))
    return Sheet("", [row for row in rows if row.cells], Row(0, filled(headings)), counts_from=0)


def _questions(value: Any, group: str | None) -> list[_Found]:
    """A record is a question, unless those inside it look more like questions than it does."""
    holder = group or ""  # `group` is None for the file's own object
    if isinstance(value, list):
        return [one for item in value for one in _questions(item, holder)]
    if not isinstance(value, Record):
        return []
    if records := _from_columns(value, is_whole_file=group != ""):
        return [_Found(record, holder, 2 * _NAMED) for record in records]
    asking, answering = _strengths(value)
    own = [_Found(value, holder, asking + answering)]
    may_hold_more = group is None or any(kind_of(key) is Kind.QUESTION for key in value)
    if answering and (asking == _NAMED or (asking and not may_hold_more)):
        return own
    topics = (value[key] for key in value if likely_kind(key) in (Kind.CATEGORY, Kind.ROUND))
    topic = next(filter(text_of, topics), "") or ("" if group is None else title_of(value))
    inner = []
    are_keys_asked = most(map(asks, value))
    for key, item in value.items():
        if are_keys_asked and isinstance(item, Record):
            item.setdefault("question", key)
        is_name = not kind_of(key) and not key.isdecimal()
        for one in _questions(item, topic or (key if is_name else holder)):
            inner.append(one._replace(group=topic or holder) if one.record is item else one)
    best = max((one.strength for one in inner), default=0)
    is_part = len(inner) == 1 and inner[0].record in value.values()  # {"question": {…}, "key": …}
    if asking + answering > best or (answering and (asking + answering == best or is_part)):
        return own if len(value) > 1 and len(inner) <= MOST_ITEMS else inner
    has_cells = 1 < len(value) <= MAX_COLUMNS and any(map(text_of, value.values()))
    return own if has_cells and not best and not inner[1:] else inner


def _strengths(record: Record) -> tuple[int, int]:
    """How plainly it asks, and how plainly it answers."""
    if len(record) > MAX_COLUMNS:
        return 0, 0
    kinds = [likely_kind(key) for key in record]
    texts = {
        key: text
        for key, value in record.items()
        # A question may be given in parts, or in several languages.
        for text in (items_of(value) if isinstance(value, Record) and kind_of(key) else [value])
        if text_of(text) and not text.isdecimal()
    }
    is_named = any(kind_of(key) is Kind.QUESTION for key in texts)
    asking = _NAMED if is_named else any(map(asks, texts.values()))
    has_front = asking or (texts and not title_of(record)) or Kind.FRONT in kinds
    is_answered = (
        not ANSWERING.isdisjoint(kinds)
        or kinds.count(Kind.LANGUAGE) > 1
        or (has_front and any(_are_flagged_choices(*pair) for pair in record.items()))
    )
    return asking, _NAMED * is_answered


def _are_flagged_choices(key: str, value: object) -> bool:
    """As against a list of statements that are each true or false."""
    is_few = isinstance(value, list) and 1 < len(value) < MOST_ITEMS and kind_of(key) not in ASKING
    items = items_of(value) if is_few else []
    is_asking = any(_strengths(item)[0] == _NAMED for item in items if isinstance(item, Record))
    return not is_asking and 0 < sum(flags_of(items)) <= len(items) / 2


def _most_alike(found: list[_Found]) -> list[_Found]:
    """Without the records, such as a game's settings, that are unlike the best."""
    best = max((one.strength for one in found), default=0)
    shapes = Counter(frozenset(one.record) for one in found if one.strength == best)
    usual, count = shapes.most_common(1)[0] if shapes else (frozenset(), 0)
    if count < 2 and best <= _NAMED and Kind.QUESTION not in map(kind_of, usual):
        return []
    return [
        one
        for one in found
        if len(usual.intersection(one.record)) * 2 >= len(usual)
        or one.strength > _NAMED
        or _strengths(one.record)[0] == _NAMED
    ]


def _from_columns(record: Record, is_whole_file: bool) -> list[Record]:
    """A list of questions beside as long a list of answers, as a record for each question."""
    if all(text_of(value) for key, value in record.items() if likely_kind(key) in ASKING):
        return []
    columns = {
        key: list(value.values() if isinstance(value, Record) else value)
        for key, value in record.items()
        if isinstance(value, list) or (isinstance(value, Record) and "".join(value).isdecimal())
    }
    asked = next((columns[key] for key in columns if likely_kind(key) in ASKING), [])
    columns = {key: items for key, items in columns.items() if len(items) == len(asked)}
    is_whole = asked[2:] and (is_whole_file or asks(text_of(asked[0])))
    if not is_whole or ANSWERING.isdisjoint(map(likely_kind, columns)):
        return []
    rows = zip(*columns.values(), strict=True)
    records = [Record(zip(columns, row, strict=True)) for row in rows]
    for one in records:
        one.line = record.line
    return records


def _plain_rows(root: Any) -> Sheet | None:
    """Lists of cells, or objects that map each question to its answer, perhaps in named groups."""
    found = list(_rows_in(root, ""))
    if len(found) < 3 or not all(cells[1:] for _group, cells in found):
        return None
    rows: list[Row] = []
    groups = [(name, list(members)) for name, members in groupby(found, key=itemgetter(0))]
    for name, members in groups:
        for cells in ([f"{name}:" * bool(groups[1:])], *map(itemgetter(1), members)):
            rows += [Row(len(rows) + 1, filled(cells))] if any(cells) else []
    return Sheet("", rows, counts_from=0)


def _rows_in(value: Any, group: str) -> Iterator[tuple[str, list[str]]]:
    """A value that is out of place gives an empty row."""
    if isinstance(value, Record):
        is_pairs = all(map(text_of, value.values())) or most(map(asks, value))
        for key, item in value.items():
            yield from [(group, list(_cells([key, item])))] if is_pairs else _rows_in(item, key)
    elif isinstance(value, list) and not any(map(text_of, value[:1])):
        for item in value:
            is_row = isinstance(item, list) and any(map(text_of, item[:1]))
            yield from [(group, list(_cells(item)))] if is_row else _rows_in(item, group)
    else:
        yield group, []


def _cells(row: list[Any]) -> Iterator[str]:
    """After the choices, a list of their numbers is one key."""
    for at, value in enumerate(row[:MAX_COLUMNS]):
        texts = list(map(text_of, items_of(value)))
        is_key = at > 1 and all(len(text) == 1 and text.isdecimal() for text in texts)
        yield from [",".join(texts)] if is_key else texts
