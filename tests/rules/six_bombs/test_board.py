from collections import Counter
from random import Random

import pytest

from game.colours import COLOURS
from game.rules.six_bombs.board import NUMBERS, deal_boards, fill_box, finished_lines, pass_on


@pytest.mark.parametrize(
    ("flipped", "lines"),
    [
        (range(7, 13), 1),
        (range(3, 37, 6), 1),
        (range(1, 37, 7), 1),
        (range(6, 32, 5), 1),
        (range(4, 10), 0),  # runs over the end of a row
        ((2, 9, 16, 23, 30, 31), 0),  # a broken diagonal
        (NUMBERS, 14),
    ],
)
def test_a_line_is_a_row_a_column_or_a_long_diagonal(flipped, lines):
    assert len(finished_lines(NUMBERS, set(flipped))) == lines


def test_each_board_has_every_number_and_is_shuffled_on_its_own():
    boards = deal_boards(4, COLOURS, 6, Random(1))
    assert all(tuple(sorted(board.numbers)) == NUMBERS for board in boards)
    assert len({board.numbers for board in boards}) == 4


@pytest.mark.parametrize("colours", range(1, 7))
def test_the_box_holds_24_bombs_spread_evenly(colours):
    counts = Counter(fill_box(COLOURS[:colours], 6))
    assert (counts.total(), len(counts)) == (24, colours)
    assert max(counts.values()) - min(counts.values()) <= 1


@pytest.mark.parametrize("bombs", [6, 9, 12, 18])
def test_each_player_draws_from_a_box_of_four_boards_worth(bombs):
    boards = deal_boards(4, COLOURS, bombs, Random(1))
    assert [len(board.bombs) for board in boards] == [bombs] * 4
    drawn = Counter(colour for board in boards for colour in board.bombs.values())
    assert drawn == dict.fromkeys(COLOURS, 4 * bombs // 6)


def test_each_board_passes_to_the_next_player():
    first, second, third = deal_boards(3, COLOURS, 6, Random(1))
    assert pass_on([first, second, third]) == [third, first, second]
