"""How long a game of Kill Zone takes."""

from game.rules.kill_zone.state import Options

CUT_SECONDS, TIP_SECONDS, ROUND_SECONDS = 12, 7, 25  # guesses
# Fitted to games of normal computer players from the standard start.
_CUTS_A_PLAYER, _CUTS_BESIDES = 4.15, 1.7


def expected_cuts(players: int) -> int:
    return round(players * _CUTS_A_PLAYER + _CUTS_BESIDES)


def minutes(players: int, options: Options) -> int:
    cut = CUT_SECONDS + TIP_SECONDS * options.tips
    return round((expected_cuts(players) * cut + players * ROUND_SECONDS) / 60)
