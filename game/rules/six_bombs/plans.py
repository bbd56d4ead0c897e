"""How far a board is from winning, over every set of lines that would do it.

There are 3,003 sets of six lines. To weigh them all at once, a family of sets is one integer
with a bit for each set.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from itertools import combinations
from math import log

from game.rules.six_bombs.board import LINES, NUMBERS
from game.rules.six_bombs.state import Hand

DISCOUNT = 0.25  # a set of lines counts this much less for each further cell that it needs
SLACK = 2  # sets that need more cells than this beyond the cheapest are left out


@dataclass(frozen=True)
class Plan:
    distance: float  # cells still needed, less a little for having several ways to get there
    gains: dict[int, float]  # by number: how much of the distance its call takes off, 0 to 1
    finishers: frozenset[int]  # numbers that would finish the board at once


def plan(hand: Hand, lines_to_win: int) -> Plan:
    owned = hand.flipped.union(hand.missed)
    every, through = _winning_sets(lines_to_win)
    needing = {n: sets for n, sets in zip(hand.numbers, through, strict=True) if n not in owned}
    by_cost = _cheapest(every, needing.values())
    total, uses = 0.0, dict.fromkeys(needing, 0.0)
    for cost, family in by_cost.items():
        weight = DISCOUNT**cost
        total += weight * family.bit_count()
        for number, sets in needing.items():
            uses[number] += weight * (family & sets).bit_count()
    gains = {n: log(1 + use / total * (1 / DISCOUNT - 1), 1 / DISCOUNT) for n, use in uses.items()}
    one_short = 0 if hand.missed else by_cost.get(1, 0)
    finishers = frozenset(number for number, sets in needing.items() if sets & one_short)
    return Plan(log(total, DISCOUNT), gains, finishers)


def _cheapest(every: int, open_cells: Iterable[int]) -> dict[int, int]:
    """The cheapest families, by how many open cells their sets need."""
    digits = [0] * len(NUMBERS).bit_length()  # each set's count in binary, lowest digit first
    for carry in open_cells:
        place = 0
        while carry:
            digits[place], carry = digits[place] ^ carry, digits[place] & carry
            place += 1
    cheapest, family = 0, every
    for place in reversed(range(len(digits))):
        if lower := family & (every ^ digits[place]):
            family = lower
        else:
            cheapest += 1 << place
    by_cost = dict.fromkeys(range(cheapest, cheapest + SLACK + 1), every)
    for cost in by_cost:
        for place, digit in enumerate(digits):
            by_cost[cost] &= digit if cost >> place & 1 else every ^ digit
    return by_cost


@cache
def _winning_sets(lines_to_win: int) -> tuple[int, tuple[int, ...]]:
    """The family of all winning sets, and for each cell the family of those through it."""
    found = {frozenset().union(*lines) for lines in combinations(LINES, lines_to_win)}
    through = [0] * len(NUMBERS)
    for index, cells in enumerate(found):
        for cell in cells:
            through[cell] |= 1 << index
    return (1 << len(found)) - 1, tuple(through)
