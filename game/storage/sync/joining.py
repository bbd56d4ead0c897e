"""Joins two edits of one value, given what both began from."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, field
from difflib import SequenceMatcher
from itertools import zip_longest
from typing import Any, NamedTuple, TypeVar

from game.i18n import _

Key = TypeVar("Key", bound=Hashable)
Settle = Callable[[tuple[Any, ...], Any, Any], Any]  # from the path to a value, and its two sides


class CannotJoinError(Exception):
    """The two can only be kept as two things."""


class UnrelatedError(CannotJoinError):
    """They are two things that only share a file name, which is no clash."""


class Clash(NamedTuple):
    thing: str
    subject: str  # what has clashed, in words
    sides: tuple[str, str]  # in words, sorted, so that it is the same clash on every computer


@dataclass
class Judge:
    """Gathers one thing's clashes, and answers them as the teacher has."""

    thing: str
    choices: Mapping[Clash, str] = field(default_factory=dict)  # the side to keep alone
    second_is_ours: bool = False
    clashes: dict[Clash, str] = field(default_factory=dict)  # each with this computer's side

    def keep(self, subject: str, values: Sequence[Any], words: Sequence[str]) -> list[Any]:
        """Both values, unless one has been chosen."""
        first, second = words if words[0] != words[1] else (f"{words[0]} (1)", f"{words[1]} (2)")
        clash = Clash(self.thing, subject, (min(first, second), max(first, second)))
        self.clashes[clash] = second if self.second_is_ours else first
        chosen = self.choices.get(clash)
        return [
            v for v, side in zip(values, (first, second), strict=True) if chosen in (None, side)
        ]

    def name(self, first: str, second: str) -> str:
        """Both names stand in the one place, as "Ann / Anna"."""
        subject = _("a name was changed on both computers")
        kept = self.keep(subject, (first, second), (first, second))
        return " / ".join(sorted({part for name in kept for part in name.split(" / ") if part}))


def join(base: Any, a: Any, b: Any, settle: Settle, path: tuple[Any, ...] = ()) -> Any:
    """None stands for a value that is absent. A removal never wins over an edit.

    Mappings are joined by key, lists of mappings by position, and sorted lists of numbers as sets.
    `settle` decides any other value that both have changed.
    """
    if isinstance(a, dict) and isinstance(b, dict):  # equal ones may still differ in order
        base = base if isinstance(base, dict) else {}
        keys = join_order(list(base), list(a), list(b))
        joined = {k: join(base.get(k), a.get(k), b.get(k), settle, (*path, k)) for k in keys}
        return {k: v for k, v in joined.items() if v is not None or a.get(k, 0) is None}
    if b in (a, base):
        return a
    if a == base:
        return b
    if all(map(_is_set, (base, a, b))):
        was, x, y = (set(numbers or ()) for numbers in (base, a, b))
        return sorted((x & y) | ((x | y) - was))
    if a is None or b is None:
        return b if a is None else a
    if all(isinstance(v, list) and all(isinstance(each, dict) for each in v) for v in (a, b)):
        rows = enumerate(zip_longest(base if isinstance(base, list) else (), a, b))
        items = [join(*row, settle, (*path, number)) for number, row in rows]
        return [item for item in items if item is not None]
    return settle(path, a, b)


def _is_set(value: object) -> bool:
    """Whether it is a sorted list of distinct numbers. None counts, as an empty list."""
    if not isinstance(value, list):
        return value is None
    return all(isinstance(each, int) for each in value) and value == sorted(set(value))


def join_order(base: list[Key], a: list[Key], b: list[Key]) -> list[Key]:
    """The keys of both, in the order of the side that reordered. A new key keeps its neighbour."""
    common = set(base).intersection(a, b)
    before, first, second = ([key for key in keys if key in common] for keys in (base, a, b))
    if first == before != second:
        a, b = b, a
    placed, following = set(a), dict[Key | None, list[Key]]()
    last: Key | None = None
    for key in b:
        if key in placed:
            last = key
        else:
            following.setdefault(last, []).append(key)
    return [*following.get(None, ()), *(k for key in a for k in (key, *following.get(key, ())))]


def join_lines(base: bytes, a: bytes, b: bytes) -> bytes:
    """Joins two edits of a text file. Raises CannotJoinError if both have changed the same line."""
    lines, edits = base.splitlines(keepends=True), set()
    for side in (a.splitlines(keepends=True), b.splitlines(keepends=True)):
        for action, start, end, first, last in SequenceMatcher(None, lines, side).get_opcodes():
            if action != "equal":
                edits.add((start, end, b"".join(side[first:last])))
    joined, done = [], 0
    for start, end, text in sorted(edits):
        if start < done or not base:
            raise CannotJoinError
        joined += [*lines[done:start], text]
        done = end
    return b"".join(joined + lines[done:])
