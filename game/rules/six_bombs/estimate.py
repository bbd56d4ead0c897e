"""How long a game of 6 Bombs takes, until everyone has finished."""

from dataclasses import dataclass

from game.rules.six_bombs.state import FEWEST_PLAYERS, Options

TURN_SECONDS, QUESTION_SECONDS, WRITING_SECONDS = 12, 45, 30  # guesses
# (lines to win, bombs on a board): mean (turns, questions) for 2, 3 and 4 normal computer players.
_MEANS = {
    (6, 6): ((30, 8), (33, 12), (34, 16)),
    (6, 9): ((31, 12), (34, 17), (36, 20)),
    (6, 12): ((32, 15), (35, 21), (37, 24)),
    (6, 18): ((33, 21), (36, 26), (38, 28)),
    (3, 6): ((21, 6), (25, 9), (28, 12)),
    (3, 9): ((22, 8), (26, 13), (29, 16)),
    (3, 12): ((23, 11), (27, 16), (30, 19)),
    (3, 18): ((23, 15), (28, 20), (31, 23)),
}
# By lines to win, where every call asks; the number of bombs then makes no difference.
_EVERY_CALL_MEANS = {
    6: ((35, 28), (37, 30), (39, 31)),
    3: ((25, 20), (29, 23), (31, 25)),
}


@dataclass(frozen=True)
class Estimate:
    turns: int
    questions: int

    def minutes(self, everyone_writes: bool) -> int:
        question = QUESTION_SECONDS + WRITING_SECONDS * everyone_writes
        return round((self.turns * TURN_SECONDS + self.questions * question) / 60)


def estimate(players: int, options: Options) -> Estimate:
    lines, bombs = options.lines_to_win, options.bombs_per_board
    means = _EVERY_CALL_MEANS[lines] if options.every_call else _MEANS[lines, bombs]
    return Estimate(*means[players - FEWEST_PLAYERS])
