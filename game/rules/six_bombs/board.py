"""Boards, their lines, and the box of bombs."""

import random
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass

SIDE = 6
NUMBERS = tuple(range(1, SIDE * SIDE + 1))
BOMB_COUNTS = (6, 9, 12, 18)
BOARDS_IN_BOX = 4

# Cells are numbered row by row from 0.
LINES = (
    *(tuple(range(row * SIDE, (row + 1) * SIDE)) for row in range(SIDE)),
    *(tuple(range(column, SIDE * SIDE, SIDE)) for column in range(SIDE)),
    tuple(step * (SIDE + 1) for step in range(SIDE)),
    tuple((step + 1) * (SIDE - 1) for step in range(SIDE)),
)


@dataclass(frozen=True)
class Board:
    numbers: tuple[int, ...]
    bombs: Mapping[int, str]  # number: colour; the secret


def finished_lines(numbers: Sequence[int], flipped: Set[int]) -> list[tuple[int, ...]]:
    if len(flipped) < SIDE:
        return []
    cells = {cell for cell, number in enumerate(numbers) if number in flipped}
    return [line for line in LINES if cells.issuperset(line)]


def fill_box(colours: Sequence[str], bombs_per_board: int) -> list[str]:
    return [colours[index % len(colours)] for index in range(BOARDS_IN_BOX * bombs_per_board)]


def deal_boards(
    players: int, colours: Sequence[str], bombs_per_board: int, rng: random.Random
) -> list[Board]:
    """Each player's own board, with the bombs that they drew hidden at random."""
    box = fill_box(colours, bombs_per_board)
    rng.shuffle(box)
    return [
        Board(
            tuple(rng.sample(NUMBERS, len(NUMBERS))),
            {number: box.pop() for number in rng.sample(NUMBERS, bombs_per_board)},
        )
        for _ in range(players)
    ]


def pass_on(boards: Sequence[Board]) -> list[Board]:
    """The board that each player plays: the one made by the player before."""
    return [boards[-1], *boards[:-1]]
