"""Whole games between computer players, one level for each seat."""

import random
from collections.abc import Sequence

from game.colours import COLOURS
from game.rules.kill_zone import computer as kill_zone_computer
from game.rules.kill_zone import rules as kill_zone
from game.rules.kill_zone.state import STANDARD_START
from game.rules.kill_zone.view import view as kill_zone_view
from game.rules.six_bombs import computer as six_bombs_computer
from game.rules.six_bombs import rules as six_bombs
from game.rules.six_bombs.board import BOMB_COUNTS, deal_boards
from game.rules.six_bombs.state import LINE_TARGETS, Answer
from game.rules.six_bombs.view import view as six_bombs_view


def play_kill_zone(
    levels: Sequence[str], rng: random.Random, start_level: int = STANDARD_START
) -> kill_zone.KillZoneMatch:
    match = kill_zone.new_match(len(levels), rng.randrange(len(levels)), start_level)
    while (seat := kill_zone.turn(match.state)) is not None:
        seen = kill_zone_view(match.state, seat)
        match.play(kill_zone_computer.choose_move(seen, levels[seat], rng))
    return match


def play_six_bombs(
    levels: Sequence[str],
    rng: random.Random,
    bombs_per_board: int = BOMB_COUNTS[0],
    lines_to_win: int = LINE_TARGETS[0],
) -> six_bombs.SixBombsMatch:
    boards = deal_boards(len(levels), COLOURS, bombs_per_board, rng)
    match = six_bombs.new_match(boards, lines_to_win)
    while (seat := six_bombs.turn(match.state)) is not None:
        seen, level = six_bombs_view(match.state), levels[seat]
        if seen.question is None:
            match.play(six_bombs_computer.choose_move(seen, level, rng))
            continue
        if wild := six_bombs_computer.choose_wild(seen, level, rng):
            match.play(wild)
        match.play(Answer(six_bombs_computer.answers_right(level, rng)))
    return match
