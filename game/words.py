"""Bits of English that many messages need."""

from collections.abc import Iterable


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"


def listed(names: Iterable[str]) -> str:
    """As in a sentence: "Ana, Ben and Cho"."""
    *others, last = names
    return f"{', '.join(others)} and {last}" if others else last
