"""One record of a JSON, YAML or XML file, laid flat as cells."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Any

from game.decks.importing.answer_keys import is_tick, is_truth
from game.decks.importing.rows.grid import as_key
from game.decks.importing.rows.headings import Kind, kind_of, label_of, likely_kind
from game.decks.importing.words import Word, means

MOST_ITEMS = 12  # of a list inside a record

_RIGHT = (Kind.CORRECT, Kind.KEY)
_NAMING = (*_RIGHT, Kind.ANSWER)
_MARKS = re.compile("weight|fraction|score|points?|grade|credit", re.IGNORECASE)
_NOUGHT = re.compile(r"[nf]?|0[.0%]*|-.*|null|none", re.IGNORECASE)


class Record(dict[str, Any]):
    """An object of the file. Its values are records, lists and texts."""

    line = 0


class Number(str):
    """A value that was written without quotes, so it is likelier a position than a text."""

    __slots__ = ()


def items_of(value: object) -> list[Any]:
    """The first few values in a list or a record, or else the value alone."""
    if isinstance(value, Record | list):
        return [*(value.values() if isinstance(value, Record) else value)][:MOST_ITEMS]
    return [value]


def text_of(value: object) -> str:
    return value if isinstance(value, str) else ""


def cells_of(record: Record, holder: str = "") -> Iterator[tuple[str, list[str]]]:
    """Each heading, with a text for each of its columns."""
    for key, value in _with_keys(record).items():
        is_plain = not holder or kind_of(key) not in (None, Kind.FRONT)
        heading = key if is_plain else f"{holder} {key}"
        kind = likely_kind(heading)
        if isinstance(value, str):
            is_position = type(value) is Number and kind in _NAMING and _has_wordy_list(record)
            yield f"{heading} #" if is_position and len(value) == 1 else heading, [value]
        elif isinstance(value, Record) and not _is_listing(value):
            yield from cells_of(value, heading)
        elif kind in (Kind.QUESTION, Kind.NOTE, Kind.BACK, Kind.FRONT):
            between = "\n" if kind in (Kind.QUESTION, Kind.NOTE) else "; "
            yield heading, [between.join(filter(None, _texts(value)))]
        else:
            yield heading, _texts(value)[: 1 if kind is Kind.CATEGORY else None]


def _has_wordy_list(record: Record) -> bool:
    return any(type(one[0]) is str for one in record.values() if isinstance(one, list) and one)


def _is_listing(record: Record) -> bool:
    """Whether its keys only label its values, as "a" and "answer_2" do."""
    return len(record) > 1 and min(map(label_of, record)) in ("0", "1", "a")


def _with_keys(record: Record) -> Record:
    """Flags and ids say which choices are right in many ways. Each way becomes their letters."""
    found = Record(record)
    found |= {key: _plainer(key, value) for key, value in record.items() if not text_of(value)}
    series = [key for key, value in found.items() if isinstance(value, Record) and label_of(key)]
    if series[1:]:  # "answer1": {…}, "answer2": {…}
        found["choice"] = [found.pop(key) for key in series]
    for key, value in found.items():
        kind = likely_kind(key)
        if isinstance(value, str) or kind in (Kind.NOTE, Kind.QUESTION):
            continue
        if not (items := items_of(value))[1:]:
            continue
        texts = list(map(text_of, items))
        are_flags = all(is_truth(text) or text in ("0", "1") for text in texts)
        is_map = isinstance(value, Record) and not _is_listing(value)
        if are_flags and is_map and kind in (Kind.CHOICE, Kind.ANSWER):
            choices, flags = list(value), list(map(is_tick, texts))
        elif (
            are_flags and (texts[2:] or kind in _RIGHT) and kind in _NAMING and texts != ["0", "1"]
        ):
            choices, flags = [], list(map(is_tick, texts))
        else:
            choices, flags = _texts(value), flags_of(items)
        if not flags and kind not in _RIGHT and (picked := _picked_by_id(found, value)):
            answer, flags = picked
            del found[answer]
        if flags:
            del found[key]
            heading = key if kind in (Kind.CHOICE, Kind.ANSWER) and key[1:] else "choice"
            found |= {heading: choices} if choices else {}
            return Record(found, key=as_key(flags))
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


def _picked_by_id(record: Record, choices: object) -> tuple[str, list[bool]] | None:
    """The record's key that names some of these choices by their ids, and which it names."""
    items = [item for item in items_of(choices) if isinstance(item, Record)]
    fields = [field for field in items[0] if field != _text_key(items)] if items else []
    series = [[text_of(item.get(field)) for item in items] for field in fields[:MOST_ITEMS]]
    if isinstance(choices, Record) and all(map(str.isdecimal, choices)):
        series.append(list(choices))
    for key in (key for key in record if series and likely_kind(key) in _NAMING):
        named = set(map(text_of, items_of(record[key])))
        for ids in series:
            if all(ids) and len(set(ids)) == len(ids) and named and named <= set(ids):
                return key, [one in named for one in ids]
    return None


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
