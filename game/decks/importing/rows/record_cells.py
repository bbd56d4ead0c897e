"""One record of a JSON or YAML file, as cells: its lists and maps of choices are laid flat."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.decks.importing.answer_keys import is_tick, is_truth
from game.decks.importing.rows.grid import as_key
from game.decks.importing.rows.headings import Kind, kind_of, label_of, likely_kind

MOST_ITEMS = 12  # of a list inside a record

_RIGHT = (Kind.CORRECT, Kind.KEY)


class Record(dict[str, Any]):
    """An object of the file. Its values are records, lists and texts."""

    line = 0


class Number(str):
    """A value that was written without quotes, so it is likelier a position than a text."""

    __slots__ = ()


def texts_of(value: object) -> list[str]:
    return list(map(_text, value[:MOST_ITEMS] if isinstance(value, list) else [value]))


def _text(value: object) -> str:
    return value if isinstance(value, str) else ""


def cells_of(key: str, value: Any, record: Record) -> Iterator[tuple[str, str]]:
    """The headings and texts that one of a record's values gives."""
    if isinstance(value, str):
        yield _heading(key, value, record), value
        return
    kind = likely_kind(key)
    names = list(value)[:MOST_ITEMS] if isinstance(value, Record) else []
    items = [value[name] for name in names] if names else list(value or ())[:MOST_ITEMS]
    texts = texts_of(items)
    is_flags = (kind in _RIGHT or names) and len(items) > 1 and all(map(is_truth, texts))
    if is_flags and kind in _RIGHT:
        yield "key", as_key(map(is_tick, texts))
    elif is_flags and any(map(_is_wordy, names)):
        yield from _choices(names, list(map(is_tick, texts)))
    elif items and all(isinstance(item, Record) for item in items):
        yield from _listed_records(key, kind, items, record)
    elif names and any(map(_is_wordy, names)):
        for name in names:
            own = name if kind_of(name) and kind_of(name) is not Kind.FRONT else f"{key} {name}"
            yield from cells_of(own, value[name], value)
    elif kind in _RIGHT and texts and all(type(text) is Number for text in texts):
        yield _heading(key, texts[0], record), ",".join(texts)
    elif kind in (Kind.QUESTION, Kind.NOTE, Kind.BACK, Kind.FRONT):
        yield key, ("\n" if kind in (Kind.QUESTION, Kind.NOTE) else "; ").join(filter(None, texts))
    else:
        is_single = len(texts) == 1 and kind is Kind.ANSWER
        for number, text in enumerate(texts[: 1 if kind is Kind.CATEGORY else None], 1):
            yield (key if is_single else f"{key} {number}"), text


def _is_wordy(name: str) -> bool:
    return not label_of(name) and not name.isdecimal()


def _heading(key: str, value: str, record: Record) -> str:
    """A bare number beside a list of texts is a position in it."""
    if type(value) is Number and kind_of(key) in (Kind.ANSWER, Kind.CORRECT):
        lists = (item for item in record.values() if isinstance(item, list) and item)
        if any(type(item[0]) is str for item in lists) and value.isdecimal() and len(value) == 1:
            return f"{key} #"
    return key


def _listed_records(
    key: str, kind: Kind | None, items: list[Record], record: Record
) -> Iterator[tuple[str, str]]:
    """Choices that are objects: each has a text, and may have a flag or an id."""
    flags = flags_of(items)
    name = _text_key(items[0])
    texts = [_text(item.get(name)) for item in items]
    if flags and kind not in (Kind.NOTE, Kind.UNUSED):
        yield from _choices(texts, flags)
        return
    ids = [item.get("id") for item in items]
    named = [
        value for other, value in record.items() if likely_kind(other) in (*_RIGHT, Kind.ANSWER)
    ]
    if all(ids) and any(value in ids for value in named):
        yield from _choices(texts, [one in named for one in ids])
    else:
        yield from cells_of(key, texts, record)


def _choices(texts: Sequence[str], flags: Sequence[bool]) -> Iterator[tuple[str, str]]:
    for number, text in enumerate(texts, 1):
        yield f"choice {number}", text
    yield "key", as_key(flags)


def flags_of(items: list[Any]) -> list[bool]:
    """Which of these choices are right. Empty if they do not say."""
    if not all(isinstance(item, Record) for item in items):
        return []
    keys = list(dict.fromkeys(key for item in items for key in item))[:MOST_ITEMS]
    keys.sort(key=lambda key: likely_kind(key) not in _RIGHT)
    for key in keys:
        texts = [_text(item.get(key)) for item in items]
        is_named = likely_kind(key) in _RIGHT or key in ("weight", "fraction", "score")
        is_flag = all(not text or text in ("True", "False", "true", "false") for text in texts)
        is_marks = is_named and all(
            text in ("", "0") or is_tick(text) or is_truth(text) for text in texts
        )
        if (is_flag or is_marks) and key != _text_key(items[0]) and (is_named or any(texts)):
            return list(map(is_tick, texts))
    return []


def _text_key(item: Record) -> str:
    """The key of a choice's own words."""

    def rank(key: str) -> tuple[bool, bool, bool, int]:
        kind, text = likely_kind(key), item[key]
        is_aside = kind in (Kind.NOTE, Kind.IMAGE, Kind.TYPE, *_RIGHT) or key.lower().endswith("id")
        is_named = kind in (Kind.FRONT, Kind.ANSWER, Kind.CHOICE) or key in ("label", "content")
        is_label = text in ("A", "a", "True", "False")
        return (not is_aside, not is_label, is_named, len(text))

    return max((key for key in item if isinstance(item[key], str)), key=rank, default="")
