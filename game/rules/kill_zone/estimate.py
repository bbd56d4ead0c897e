"""How long a game of Kill Zone takes."""

from game.rules.kill_zone.state import WIRES


def expected_cuts(players: int) -> int:
    """With one round for each player. A spy who cuts safely makes a round a little longer."""
    blind = sum(min(place, len(WIRES) - 1) for place in WIRES) / len(WIRES)
    return round(players * blind + 1.3)
