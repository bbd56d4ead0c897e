"""Each game's screens, and the session that they show."""

from game.play.kill_zone.quiz import read_session as read_kill_zone
from game.play.six_bombs.session import SixBombsSession
from game.scenes.kill_zone.screens import SCREENS as KILL_ZONE
from game.scenes.six_bombs.screens import SCREENS as SIX_BOMBS

__all__ = ["KILL_ZONE", "SIX_BOMBS", "SixBombsSession", "read_kill_zone"]
