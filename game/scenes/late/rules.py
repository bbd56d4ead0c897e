"""Each game's rules, which the commands use without a window."""

from game.rules.kill_zone.simulation import RULES as KILL_ZONE
from game.rules.six_bombs.simulation import RULES as SIX_BOMBS

__all__ = ["KILL_ZONE", "SIX_BOMBS"]
