"""Storage, the voice and each game's rules and session. None of it needs a window."""

from game.play.kill_zone.career import read_session as read_kill_zone
from game.play.six_bombs.session import SixBombsSession
from game.rules.kill_zone.simulation import RULES as KILL_ZONE_RULES
from game.rules.six_bombs.simulation import RULES as SIX_BOMBS_RULES
from game.storage.classes.store import ClassStore
from game.storage.decks.library import DeckLibrary
from game.storage.saves import Saves
from game.storage.sync.folder import sync_now
from game.storage.sync.store import Store
from game.system.speech import Voice
from game.system.speech_engines import Manner

__all__ = [
    "KILL_ZONE_RULES",
    "SIX_BOMBS_RULES",
    "ClassStore",
    "DeckLibrary",
    "Manner",
    "Saves",
    "SixBombsSession",
    "Store",
    "Voice",
    "read_kill_zone",
    "sync_now",
]
