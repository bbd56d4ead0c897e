"""Reading plain data with a clear message for whatever is missing or of the wrong kind.

A number may come as text, because YAML is read without guessing types. Each `name` is a key of
the file, which a message gives as it is.
"""

from collections.abc import Collection, Mapping
from typing import Any

from game.i18n import _

Data = Mapping[str, Any]


class DataError(Exception):
    """Stored data is not what it must be."""


class NewerFormatError(DataError):
    """Stored data comes from a later version of the app."""


def check_format(data: Data, supported: int) -> None:
    found = whole(data.get("format", 1), "format", 1)
    if found > supported:
        raise NewerFormatError(
            _("it has format {number}, from a newer version of Short Fuse").format(number=found)
        )


def mapping(value: object, name: str) -> Data:
    if not isinstance(value, dict):
        raise DataError(_("{key} must be a set of `key: value` lines").format(key=name))
    return value


def sequence(value: object, name: str) -> list[Any]:
    if not isinstance(value, list):
        raise DataError(_("{key} must be a list").format(key=name))
    return value


def text(value: object, name: str) -> str:
    if not isinstance(value, str):
        raise DataError(_("{key} must be text").format(key=name))
    return value


def texts(value: object, name: str) -> tuple[str, ...]:
    return tuple(
        text(item, f"{name}[{index}]") for index, item in enumerate(sequence(value, name), 1)
    )


def one_of(value: object, name: str, allowed: Collection[str]) -> str:
    if not isinstance(value, str) or value not in allowed:
        values = ", ".join(filter(None, allowed))
        raise DataError(_("{key} must be one of: {values}").format(key=name, values=values))
    return value


def whole(value: object, name: str, low: int | None = None, high: int | None = None) -> int:
    if isinstance(value, str) and value.removeprefix("-").isdecimal() and len(value) < 20:
        value = int(value)
    if not isinstance(value, int) or isinstance(value, bool):
        raise DataError(_("{key} must be a whole number").format(key=name))
    if (low is not None and value < low) or (high is not None and value > high):
        if high is None:
            message = _("{key} must be {low} or more, not {value}")
        else:
            message = _("{key} must be from {low} to {high}, not {value}")
        raise DataError(message.format(key=name, low=low, high=high, value=value))
    return value


def wholes(value: object, name: str, low: int | None = None, high: int | None = None) -> list[int]:
    return [whole(item, name, low, high) for item in sequence(value, name)]


def flag(value: object, name: str) -> bool:
    if isinstance(value, bool):
        return value
    return one_of(value, name, ("true", "false")) == "true"
