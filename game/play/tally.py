"""Wins by player, over finished games."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from game.i18n import sort_key


class Tally(NamedTuple):
    name: str
    wins: int
    games: int


def tally_wins(games: Iterable[tuple[Sequence[str], Sequence[int]]]) -> list[Tally]:
    """From each game's names and winning seats. Most wins first; a shared win counts for all."""
    played: Counter[str] = Counter()
    won: Counter[str] = Counter()
    for (names, winners), count in Counter(games).items():
        played.update(dict.fromkeys(names, count))
        won.update({names[seat]: count for seat in winners})
    tallies = (Tally(name, won[name], count) for name, count in played.items())
    return sorted(tallies, key=lambda tally: (-tally.wins, tally.games, sort_key(tally.name)))
