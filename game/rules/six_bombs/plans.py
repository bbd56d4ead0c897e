"""How far a board is from winning, over every set of lines that would do it."""

from collections import Counter
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from math import log
from operator import or_

from game.rules.six_bombs.board import LINES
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
    open_cells = {1 << cell: n for cell, n in enumerate(hand.numbers) if n not in owned}
    open_mask = sum(open_cells)
    targets = _targets(lines_to_win)
    costs = [(target & open_mask).bit_count() for target in targets]
    cheapest = min(costs)
    needs = Counter(
        target & open_mask
        for target, cost in zip(targets, costs, strict=True)
        if cost <= cheapest + SLACK
    )
    total, uses = 0.0, dict.fromkeys(open_cells, 0.0)
    for need, count in needs.items():
        weight = count * DISCOUNT ** need.bit_count()
        total += weight
        while need:
            cell = need & -need
            uses[cell] += weight
            need ^= cell
    gains = {
        open_cells[cell]: log(1 + use / total * (1 / DISCOUNT - 1), 1 / DISCOUNT)
        for cell, use in uses.items()
    }
    finishers = (n for cell, n in open_cells.items() if cell in needs and not hand.missed)
    return Plan(log(total, DISCOUNT), gains, frozenset(finishers))


@cache
def _targets(lines_to_win: int) -> tuple[int, ...]:
    """The cells of every winning set of lines, one bit for each cell."""
    lines = [sum(1 << cell for cell in line) for line in LINES]
    return tuple(sorted({reduce(or_, chosen) for chosen in combinations(lines, lines_to_win)}))
