"""How long a game of Kill Zone takes."""

# Fitted to games of normal computer players from the standard start.
_CUTS_A_PLAYER, _CUTS_BESIDES = 4.15, 1.7


def expected_cuts(players: int) -> int:
    return round(players * _CUTS_A_PLAYER + _CUTS_BESIDES)
