"""Awards, and how both games share them out."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

MOST_SHARING = 2  # an award that more seats have earned is not given


class Award(NamedTuple):
    emoji: str
    title: str
    detail: str


def leaders(scores: Sequence[int], least: int = 1) -> tuple[list[int], int]:
    """The seats with the top score, if it is at least `least`, and that score."""
    top = max(scores)
    return [seat for seat, score in enumerate(scores) if score == top >= least], top


def share_out(earned: Iterable[tuple[Sequence[int], Award]]) -> list[Award]:
    """The awards in their order, but a seat's second comes after the other seats' first."""
    first: list[Award] = []
    later: list[Award] = []
    honoured: set[int] = set()
    for seats, award in earned:
        if 0 < len(seats) <= MOST_SHARING:
            (later if honoured.issuperset(seats) else first).append(award)
            honoured.update(seats)
    return first + later
