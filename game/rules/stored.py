"""Dataclasses and NamedTuples to and from plain data, by the types of their fields.

A field is text, a whole number, a flag, another such class, or a tuple, list or dict of those.
`Annotated` adds a `Key`, or a reader that checks more than the type. A field that is None is not
written, and one that is missing on reading takes its default. A class with a stored form of its
own has `from_data` and `to_data`.
"""

import inspect
from collections.abc import Callable, Iterable
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, NamedTuple, TypeVar, get_args, get_origin

from game.i18n import _
from game.rules import fields
from game.rules.fields import Data, DataError

Value = TypeVar("Value")
Reader = Callable[[Any, str], Any]  # takes a value and its key; raises DataError

Sparse = Annotated[Value, "sparse"]  # not written while it is empty or false
Required = Annotated[Value, "required"]  # a file must have it, although it has a default


class Key(NamedTuple):
    """A field's name in the file, where that is not its own."""

    name: str


def between(low: int, high: int | None = None) -> Reader:
    return partial(fields.whole, low=low, high=high)


def decimal(low: float, high: float) -> Reader:
    def read_decimal(value: object, key: str) -> float:
        if not isinstance(value, int | float) or not low <= value <= high:
            message = _("{key} must be a number from {low} to {high}")
            raise DataError(message.format(key=key, low=low, high=high))
        return float(value)

    return read_decimal


def among(*allowed: str | int) -> Reader:
    by_text = {str(one): one for one in allowed}
    return lambda value, key: by_text[fields.one_of(str(value), key, by_text)]


Count = Annotated[int, between(0)]


def read(kind: Callable[..., Value], data: Data, names: Iterable[str] = (), **given: Any) -> Value:
    """Reads the named fields, or else all, apart from those that are given. Raises DataError."""
    known = _fields(kind)
    for name in names or known:
        key, reader, required, _sparse = known[name]
        if name not in given and (required or key in data):
            given[name] = reader(data.get(key), key)
    return kind(**given)


def write(record: Any, names: Iterable[str] = ()) -> dict[str, Any]:
    """The named fields, or else all, in that order."""
    known, data = _fields(record.__class__), {}
    for name in names or known:
        value = getattr(record, name)
        if value or not (value is None or known[name].sparse):
            data[known[name].key] = _plain(value)
    return data


class _Field(NamedTuple):
    key: str
    reader: Reader
    required: bool
    sparse: bool


@cache
def _fields(kind: Any) -> dict[str, _Field]:
    found = {}
    for name, field in inspect.signature(kind).parameters.items():
        notes = getattr(field.annotation, "__metadata__", ())
        key = next((note.name for note in notes if isinstance(note, Key)), name)
        required = field.default is field.empty or "required" in notes
        found[name] = _Field(key, _reader(field.annotation), required, "sparse" in notes)
    return found


_READERS: dict[Any, Reader] = {
    str: fields.text,
    int: fields.whole,
    bool: fields.flag,
    tuple[str, ...]: fields.texts,
}


def _reader(kind: Any) -> Reader:
    origin, parts = get_origin(kind), get_args(kind)
    if kind in _READERS:
        return _READERS[kind]
    if origin is Annotated:
        return next(filter(callable, parts[1:]), None) or _reader(parts[0])
    if origin is UnionType:  # with None
        return _reader(parts[0])
    if origin in (tuple, list):
        item = _reader(parts[0])
        return lambda value, key: origin(item(one, key) for one in fields.sequence(value, key))
    if origin is dict:
        name, item = map(_reader, parts)
        return lambda value, key: {
            name(k, key): item(one, key) for k, one in fields.mapping(value, key).items()
        }
    from_data = getattr(kind, "from_data", partial(read, kind))
    return lambda value, key: from_data(fields.mapping(value, key))


def _plain(value: Any) -> Any:
    if isinstance(value, str | int | float):
        return value
    if isinstance(value, dict):
        return {key: _plain(one) for key, one in value.items()}
    if type(value) in (tuple, list):
        return list(map(_plain, value))
    return value.to_data() if hasattr(value, "to_data") else write(value)
