"""The records of a JSON or YAML file, as rows under a header of their keys."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from game.decks.importing.bounds import check_card_count, watched
from game.decks.importing.rows.grid import MAX_COLUMNS, Row, Sheet, filled, too_wide
from game.decks.importing.rows.header import ANSWERING, ASKING
from game.decks.importing.rows.headings import Kind, kind_of, likely_kind
from game.decks.importing.rows.profile import asks
from game.decks.importing.rows.record_cells import MOST_ITEMS, Record, cells_of, flags_of, texts_of
from game.decks.importing.words import Word, means
from game.decks.progress import Progress

_GROUP = "category"


class _Found(NamedTuple):
    record: Record
    group: str


def title_of(root: object) -> str:
    names = (value for key, value in _items(root) if means(key, Word.TITLE))
    return next((name for name in names if isinstance(name, str)), "")


def as_sheet(documents: Sequence[Any], progress: Progress) -> Sheet | None:
    """None if there is nothing like a list of questions."""
    found = [one for root in documents for one in _questions(root, "", is_root=True)]
    if not found and documents and (plain := _plain_rows(documents[0])):
        return plain
    found = found or _commonest_records(documents)
    if not found:
        return None
    check_card_count(len(found))
    has_groups = len({one.group for one in found}) > 1
    columns: dict[str, dict[str, int]] = {}  # by key, so that a longer list's cells stay together
    records = []
    for record, group in watched(found, progress):
        cells = [(key, *cell) for key in record for cell in cells_of(key, record[key], record)]
        if has_groups and not any(likely_kind(key) is Kind.CATEGORY for key in record):
            cells.append((_GROUP, _GROUP, group))
        for key, heading, _text in cells:
            columns.setdefault(key, {})[heading] = 0
        if len(columns) > MAX_COLUMNS:
            raise too_wide(record.line)
        records.append((record.line, {heading: text for _key, heading, text in cells if text}))
    headings = list(dict.fromkeys(heading for group in columns.values() for heading in group))
    places = {heading: column for column, heading in enumerate(headings)}
    rows = [
        Row(line, {places[heading]: text for heading, text in cells.items()})
        for line, cells in records
        if cells
    ]
    return Sheet("", rows, Row(0, dict(enumerate(headings))), counts_from=0)


def _items(value: object) -> list[tuple[str, Any]]:
    return list(value.items()) if isinstance(value, Record) else []


def _questions(value: Any, group: str, is_root: bool = False) -> Iterator[_Found]:
    """The records whose keys show them to be questions, with the name of what holds them."""
    if isinstance(value, list):
        for item in value:
            yield from _questions(item, group)
    elif isinstance(value, Record) and (records := _from_columns(value, is_root or bool(group))):
        yield from (_Found(record, group) for record in records)
    elif isinstance(value, Record) and _is_question(value):
        yield _Found(value, group)
    elif isinstance(value, Record):
        topics = (v for k, v in value.items() if likely_kind(k) in (Kind.CATEGORY, Kind.ROUND))
        own = next((topic for topic in topics if type(topic) is str), "")
        own = own or ("" if is_root else title_of(value))
        for key, item in value.items():
            is_name = not kind_of(key) and not key.isdecimal() and not _is_question(item)
            yield from _questions(item, own or (key if is_name else group))


def _from_columns(record: Record, is_whole_file: bool) -> list[Record]:
    """A list of questions beside as long a list of answers, as a record for each question."""
    columns = {key: items for key, value in record.items() if (items := _column(value))[1:]}
    asked = next((columns[key] for key in columns if likely_kind(key) in ASKING), [])
    columns = {key: items for key, items in columns.items() if len(items) == len(asked)}
    is_whole = (
        all(isinstance(text, str) for text in asked)
        and len(asked) > 2
        and (is_whole_file or all(map(asks, asked[:2])))
    )
    if not is_whole or not any(likely_kind(key) in ANSWERING for key in columns):
        return []
    records = [
        Record(zip(columns, row, strict=True)) for row in zip(*columns.values(), strict=True)
    ]
    for one in records:
        one.line = record.line
    return records


def _column(value: object) -> list[Any]:
    if isinstance(value, Record) and all(map(str.isdecimal, value)):
        return list(value.values())
    return value if isinstance(value, list) else []


def _is_question(record: object) -> bool:
    if not isinstance(record, Record) or len(record) > MAX_COLUMNS:
        return False
    kinds = []
    for key, value in record.items():
        if kind_of(key) is Kind.QUESTION and isinstance(value, str) and not value.isdecimal():
            return True
        kinds.append(likely_kind(key))
    if len(record) > 2 * MOST_ITEMS or any(
        _holds_records(key, value) for key, value in record.items()
    ):
        return False
    has_sides = ASKING.intersection(kinds) and ANSWERING.intersection(kinds)
    return bool(has_sides) or kinds.count(Kind.LANGUAGE) > 1 or _has_flagged_choices(record)


def _has_flagged_choices(record: Record) -> bool:
    """Whether it has a text, and under any key a list whose items say which of them is right."""
    texts = [(key, value) for key, value in record.items() if isinstance(value, str)]
    lists = (value for value in record.values() if isinstance(value, list) and value[1:])
    return any(
        asks(text) or (likely_kind(key) in ASKING and not means(key, Word.TITLE))
        for key, text in texts
    ) and any(any(flags_of(items)) and not any(map(_holds_question, items)) for items in lists)


def _holds_question(record: Record) -> bool:
    return any(kind_of(key) is Kind.QUESTION or isinstance(record[key], list) for key in record)


def _holds_records(key: str, value: object) -> bool:
    """Whether this is a list of questions, as against a question's list of choices."""
    if not isinstance(value, Record | list) or not value:
        return False
    first = next(iter(value.values() if isinstance(value, Record) else value))
    is_many = kind_of(key) in ASKING or len(value) > MOST_ITEMS
    return is_many and isinstance(first, Record | list)


def _commonest_records(documents: Sequence[Any]) -> list[_Found]:
    """Where no key is known: the records of the commonest shape that are not another's choices."""
    found = list(_outer_records(list(documents), ""))
    shapes = Counter(frozenset(one.record) for one in found)
    if not shapes or shapes.most_common(1)[0][1] < 2:
        return []
    usual = shapes.most_common(1)[0][0]
    return [one for one in found if len(usual.intersection(one.record)) * 2 >= len(usual)]


def _outer_records(value: Any, group: str) -> Iterator[_Found]:
    if isinstance(value, list):
        for item in value:
            yield from _outer_records(item, group)
    elif isinstance(value, Record):
        lists = [item for item in value.values() if isinstance(item, list | Record) and item]
        texts = [item for item in value.values() if isinstance(item, str)]
        is_holder = any(_is_table(item) for item in lists) and not any(map(asks, texts))
        if texts and len(value) > 1 and not is_holder:
            yield _Found(value, group)
        else:
            for key, item in value.items():
                yield from _outer_records(item, key if isinstance(item, list) else group)


def _is_table(value: list[Any] | Record) -> bool:
    items = list(value.values() if isinstance(value, Record) else value)
    return isinstance(items[0], Record) and not (len(items) <= MOST_ITEMS and flags_of(items))


def _plain_rows(root: Any) -> Sheet | None:
    """A list of lists, or one object that maps each question to its answer."""
    while (
        isinstance(root, Record)
        and len(root) == 1
        and not isinstance(next(iter(root.values())), str)
    ):
        root = next(iter(root.values()))
    if any(not isinstance(value, str) and not asks(key) for key, value in _items(root)):
        return None
    items = [list(pair) for pair in _items(root)] or root
    if not isinstance(items, list) or not all(isinstance(item, list) for item in items):
        return None
    is_nested = any(
        isinstance(value, Record) and not all(len(key) == 1 for key in value)
        for item in items
        for value in item
    )
    rows = [Row(number, filled(list(_cells(item)))) for number, item in enumerate(items, 1)]
    is_list = len(rows) > 2 and all(len(row.cells) > 1 for row in rows)
    return Sheet("", rows, counts_from=0) if is_list and not is_nested else None


def _cells(row: list[Any]) -> Iterator[str]:
    """After the choices, a list of their numbers is one key."""
    for at, value in enumerate(row[:MAX_COLUMNS]):
        texts = texts_of(list(value.values()) if isinstance(value, Record) else value)
        is_key = at > 1 and all(len(text) == 1 and text.isdecimal() for text in texts)
        yield from [",".join(texts)] if is_key else texts
