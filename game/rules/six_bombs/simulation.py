"""Whole games of 6 Bombs between computer players, one level for each seat."""

from collections.abc import Sequence, Set
from random import Random

from game.colours import COLOURS
from game.rules.game_rules import GameRules, Outcome
from game.rules.six_bombs import computer, record, rules
from game.rules.six_bombs.board import deal_boards
from game.rules.six_bombs.state import PRINTED_RULES, Answer, Options
from game.rules.six_bombs.view import view


def play_six_bombs(
    levels: Sequence[str], rng: Random, options: Options = PRINTED_RULES
) -> rules.SixBombsMatch:
    boards = deal_boards(len(levels), COLOURS, options.bombs_per_board, rng)
    match = rules.new_match(boards, options)
    while (seat := rules.turn(match.state)) is not None:
        seen, level = view(match.state), levels[seat]
        if seen.question is None:
            match.play(computer.choose_move(seen, level, rng))
            continue
        if wild := computer.choose_wild(seen, level, rng):
            match.play(wild)
        match.play(Answer(computer.answers_right(level, rng)))
    return match


def _outcome(levels: Sequence[str], rng: Random, house_rules: Set[str]) -> Outcome:
    first = rng.randrange(len(levels))
    order = [*range(first, len(levels)), *range(first)]
    options = Options(every_call="every-call" in house_rules)
    state = play_six_bombs([levels[player] for player in order], rng, options).state
    return Outcome(
        [player for player, hand in zip(order, state.hands, strict=True) if hand.place == 1],
        {"turns": state.turn_number, "questions": sum(hand.asked for hand in state.hands)},
    )


RULES = GameRules(
    record.SEATS,
    record.summarise,
    _outcome,
    {"every-call": "a call that finds no bomb asks the caller a question too"},
)
