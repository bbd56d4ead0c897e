"""One record of a JSON, YAML or XML file, laid flat as cells."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import islice
from typing import Any

from game.decks.importing.rows.grid import as_key, check_width
from game.decks.importing.rows.headings import Kind, kind_of, label_of, likely_kind
from game.decks.importing.words import Word, is_truth, means

MOST_ITEMS = 12  # of a list inside a record

_RIGHT = (Kind.CORRECT, Kind.KEY)
_NAMING = (*_RIGHT, Kind.ANSWER)
_MARKS = re.compile("weight|fraction|score|points?|grade|credit", re.IGNORECASE)
_NOUGHT = re.compile(r"[nf]?|0[.0%]*|-.*|null|none", re.IGNORECASE)


class Record(dict[str, Any]):
    """An object of the file. Its values are records, lists and texts."""

    line = 0


def items_of(value: object) -> list[Any]:
    """The first few values in a list or a record, or else the value alone."""
    if isinstance(value, list):
        return value[:MOST_ITEMS]
    return list(islice(value.values(), MOST_ITEMS)) if isinstance(value, Record) else [value]


def text_of(value: object) -> str:
    return value if type(value) is str else ""


def cells_of(record: Record, holder: str = "") -> Iterator[tuple[str, list[str]]]:
    """Each heading, with a text for each of its columns."""
    check_width(len(record), record.line)
    for key, value in _with_keys(record).items():
        is_plain = kind_of(key) not in (None, Kind.FRONT) and kind_of(holder) is not Kind.NOTE
        heading = key if is_plain or not holder else f"{holder} {key}"
        kind = likely_kind(heading)
        if isinstance(value, str):
            yield heading, [value]
        elif isinstance(value, Record) and not _is_listing(value):
            yield from cells_of(value, heading)
        elif kind in (Kind.QUESTION, Kind.NOTE, Kind.BACK, Kind.FRONT):
            between = "\n" if kind in (Kind.QUESTION, Kind.NOTE) else "; "
            yield heading, [between.join(filter(None, _texts(value)))]
        else:
            yield heading, _texts(value)[: 1 if kind is Kind.CATEGORY else None]


def _is_listing(record: Record) -> bool:
    """Whether its keys only label its values, as "a" and "answer_2" do."""
    return len(record) > 1 and min(map(label_of, record)) in ("0", "1", "a")


def _with_keys(record: Record) -> Record:
    """Flags and ids say which choices are right in many ways. Each way becomes their letters."""
    found = Record(record)
    nested = {key: _plainer(key, value) for key, value in record.items() if type(value) is not str}
    found |= nested
    series = [key for key, value in nested.items() if isinstance(value, Record) and label_of(key)]
    if series[1:]:  # "answer1": {…}, "answer2": {…}
        nested = {"choice": [found.pop(key) for key in series]}
        found |= nested
    for key, value in nested.items():
        kind = likely_kind(key)
        items = items_of(value)
        is_plain = type(value) is list and kind not in _NAMING and all(map(text_of, items))
        if is_plain or not items[1:] or kind in (Kind.NOTE, Kind.QUESTION):
            continue
        are_flags = all(text_of(one) in ("0", "1") or is_truth(text_of(one)) for one in items)
        is_map = isinstance(value, Record) and not _is_listing(value)
        if are_flags and is_map and kind in (Kind.CHOICE, Kind.ANSWER):  # {"ant": false, …}
            choices, flags = list(value), list(map(_is_set, items))
        elif are_flags and kind in _NAMING and (items[2:] or (kind in _RIGHT and items[0][1:])):
            del found[key]
            return Record(found, key=as_key(map(_is_set, items)))
        else:
            choices, flags = _texts(value), flags_of(items)
        if flags := flags or _take_ids(found, key):
            del found[key]
            heading = key if kind in (Kind.CHOICE, Kind.ANSWER) and key[1:] else "choice"
            return Record(found | {heading: choices, "key": as_key(flags)})
    return found


def _plainer(key: str, value: Any) -> Any:
    """One form for the many in which a text or a list of choices is wrapped."""
    if isinstance(value, list) and value and not isinstance(value[0], str):
        items = [
            Record(zip("ab", one, strict=False)) if type(one) is list else one
            for one in items_of(value)
        ]
        pairs = [pair for item in items if isinstance(item, Record) for pair in item.items()]
        is_one_map = len(dict(pairs)) == len(pairs) > 1 and len(items) in (1, len(pairs))
        return Record(pairs) if is_one_map else items
    if isinstance(value, Record) and _is_listing(value):
        return Record(sorted(value.items(), key=lambda pair: label_of(pair[0])))
    if isinstance(value, Record) and value and kind_of(key):
        # Of translations the first will do, and of {"label": […], "text": […]} the texts.
        if all(kind_of(name) is Kind.LANGUAGE for name in value):
            return items_of(value)[0]
        if isinstance(value.get("text"), list):
            return value["text"]
    return value


def _take_ids(record: Record, listed: str) -> list[bool]:
    """Which of the listed choices another value names by their ids. That value is removed."""
    choices = record[listed]
    items = [item for item in items_of(choices) if isinstance(item, Record)]
    fields = [field for item in items[:1] for field in list(item)[:MOST_ITEMS]]
    series = [[text_of(one.get(at)) for one in items] for at in fields if at != _text_key(items)]
    if isinstance(choices, Record) and all(map(str.isdecimal, choices)):
        series.append(list(choices))
    for ids in (ids for ids in series if all(ids) and len(set(ids)) == len(ids)):
        for key in (key for key in record if key != listed and likely_kind(key) in _NAMING):
            if (named := set(map(text_of, items_of(record[key])))) and named <= set(ids):
                del record[key]
                return [one in named for one in ids]
    return []


def flags_of(items: list[Any]) -> list[bool]:
    """Which of these choices are right. Empty if they do not say."""
    if all(map(text_of, items)):
        return []
    records = [item if isinstance(item, Record) else Record() for item in items]
    fields = list(dict.fromkeys(field for item in records for field in item))[:MOST_ITEMS]
    for field in sorted(fields, key=lambda field: likely_kind(field) not in _RIGHT):
        texts = [text_of(item.get(field)) for item in records]
        flags = list(map(_is_set, texts))
        is_named = likely_kind(field) in _RIGHT or _MARKS.fullmatch(field)
        is_mixed = any(flags) and not all(flags)
        is_plain = all(
            not text or is_truth(text) or means(text, Word.CORRECT, Word.WRONG) for text in texts
        )
        is_binary = {*texts} <= {"", "0", "1"} and not field.lower().endswith("id")
        is_flag = (is_plain or is_binary) and is_mixed and field != _text_key(items)
        if is_flag or (is_named and (is_mixed or is_plain)):
            return flags
    return []


@lru_cache(maxsize=256)
def _is_set(flag: str) -> bool:
    return not (_NOUGHT.fullmatch(flag) or means(flag, Word.FALSE, Word.NO, Word.WRONG))


def _texts(value: object) -> list[str]:
    """The items' own words, where they are objects."""
    if all(map(text_of, items := items_of(value))):
        return items
    field = _text_key(items)
    return [text_of(item.get(field) if isinstance(item, Record) else item) for item in items]


def _text_key(items: list[Any]) -> str:
    item = next((item for item in items if isinstance(item, Record)), Record())

    def rank(key: str) -> tuple[bool, bool, bool, bool, int]:
        kind, text = likely_kind(key), item[key]
        is_aside = kind in (Kind.NOTE, Kind.IMAGE, Kind.TYPE, *_RIGHT) or key.lower().endswith("id")
        is_named = kind in (Kind.FRONT, Kind.ANSWER, Kind.CHOICE) or key in ("label", "content")
        is_label = text in ("A", "a", "True", "False") and key != "text"
        is_translated = kind is Kind.LANGUAGE and key == next(iter(item))
        return (not is_aside, not is_label, is_named, is_translated, len(text))

    return max((key for key in item if isinstance(item[key], str)), key=rank, default="")
