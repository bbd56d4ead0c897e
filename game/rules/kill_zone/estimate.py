"""How long a game of Kill Zone takes."""

from game.rules.kill_zone.state import Options

CUT_SECONDS, TIP_SECONDS, ROUND_SECONDS = 12, 7, 25  # guesses
CARD_SECONDS, UNTIMED_SECONDS = 25, 25  # guesses, for marking and cutting, and for thinking
RACE_CARDS = 14  # the mean for four normal computer teams
# Fitted to games of normal computer players from the standard start.
_CUTS_A_PLAYER, _CUTS_BESIDES = 4.2, 2.1


def expected_cuts(players: int) -> int:
    return round(players * _CUTS_A_PLAYER + _CUTS_BESIDES)


def minutes(players: int, options: Options) -> int:
    cut = CUT_SECONDS + TIP_SECONDS * options.tips
    return round((expected_cuts(players) * cut + players * ROUND_SECONDS) / 60)


def quiz_minutes(questions: int, thinking_seconds: int) -> int:
    """`questions`: 0 for a race."""
    card = (thinking_seconds or UNTIMED_SECONDS) + CARD_SECONDS
    return round((questions or RACE_CARDS) * card / 60)
