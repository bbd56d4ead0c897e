"""Storage, the voice and each game's session. None of it needs a window."""

from game.play.kill_zone.career import read_session as read_kill_zone
from game.play.six_bombs.session import SixBombsSession
from game.storage.classes.store import ClassStore
from game.storage.decks.library import DeckLibrary
from game.storage.saves import Saves
from game.storage.sync.folder import sync_now
from game.storage.sync.store import Store
from game.system.speech import Voice
from game.system.speech_engines import Manner

__all__ = [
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
