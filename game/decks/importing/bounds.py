"""Counting what an import reads, to keep it within the limits and stoppable."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import TypeVar

from game.decks.limits import MAX_CARDS, MAX_UNPACKED_BYTES
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _, format_number

Item = TypeVar("Item")

_ITEMS_BETWEEN_REPORTS = 200


def check_limit(count: int, limit: int, message: str) -> None:
    """`message` is marked with N_, and names the limit as {count}."""
    if count > limit:
        raise RefusedError(_(message).format(count=format_number(limit)))


def check_card_count(count: int) -> None:
    message = N_(
        "There are more than {count} cards here, the most that a deck can hold. "
        "Split the file into smaller ones."
    )
    check_limit(count, MAX_CARDS, message)


def rough_count(items: Iterable[object]) -> int:
    """It stops well past the limit on cards."""
    return sum(1 for _item in islice(items, 2 * MAX_CARDS))


def most(findings: Iterable[object], share: float = 0.5) -> bool:
    """Whether more than this share of them are true."""
    flags = list(map(bool, findings))
    return sum(flags) > share * len(flags)


def check_paragraph_count(count: int) -> None:
    message = N_("This document has more than {count} paragraphs. Split it, or save it as text.")
    check_limit(count, MAX_CARDS, message)


def check_unpacked_size(size: int) -> None:
    if size > MAX_UNPACKED_BYTES:
        message = _(
            "This file unpacks to more than {size} MB, which is too much. Save the questions in "
            "smaller parts, or without sound and video."
        )
        raise RefusedError(message.format(size=MAX_UNPACKED_BYTES // 10**6))


def check_nesting(depth: int, limit: int, line: int = 0) -> None:
    if depth > limit:
        message = _("This file is nested more than {limit} levels deep.")
        raise RefusedError(message.format(limit=limit), line)


def watched(items: Sequence[Item], progress: Progress) -> Iterator[Item]:
    for start in range(0, len(items), _ITEMS_BETWEEN_REPORTS):
        progress(start / len(items))
        yield from items[start : start + _ITEMS_BETWEEN_REPORTS]


def stage(progress: Progress, start: float, end: float) -> Progress:
    """Progress for one stretch of the whole."""
    return lambda share: progress(start + (end - start) * min(share, 1))
