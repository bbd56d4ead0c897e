"""Each game's screens."""

from game.scenes.kill_zone.screens import SCREENS as KILL_ZONE
from game.scenes.six_bombs.screens import SCREENS as SIX_BOMBS

__all__ = ["KILL_ZONE", "SIX_BOMBS"]
