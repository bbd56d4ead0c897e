"""Reading plain data with a clear message for whatever is missing or of the wrong kind.

A number may come as text, because YAML is read without guessing types.
"""

from collections.abc import Collection, Mapping
from typing import Any

Data = Mapping[str, Any]


class DataError(Exception):
    """Stored data is not what it must be."""


class NewerFormatError(DataError):
    """Stored data comes from a later version of the app."""


def check_format(data: Data, supported: int) -> None:
    found = whole(data.get("format", 1), "format", 1)
    if found > supported:
        raise NewerFormatError(f"it has format {found}, from a newer version of Short Fuse")


def mapping(value: object, name: str) -> Data:
    if not isinstance(value, dict):
        raise DataError(f"{name} must be a set of `key: value` lines")
    return value


def sequence(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise DataError(f"{name} must be a list")
    return value


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise DataError(f"{name} must be text")
    return value


def texts(value: object, name: str) -> tuple[str, ...]:
    return tuple(text(item, f"each of {name}") for item in sequence(value, name))


def one_of(value: object, name: str, allowed: Collection[str]) -> str:
    if not isinstance(value, str) or value not in allowed:
        raise DataError(f"{name} must be one of: {', '.join(filter(None, allowed))}")
    return value


def whole(value: object, name: str, low: int | None = None, high: int | None = None) -> int:
    if isinstance(value, str) and value.removeprefix("-").isdecimal() and len(value) < 20:
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise DataError(f"{name} must be a whole number")
    if (low is not None and value < low) or (high is not None and value > high):
        span = f"{low} or more" if high is None else f"from {low} to {high}"
        raise DataError(f"{name} must be {span}, not {value}")
    return value


def flag(value: object, name: str) -> bool:
    if isinstance(value, bool):
        return value
    return one_of(value, name, ("true", "false")) == "true"
