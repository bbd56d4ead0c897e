"""What the context makes when it is first asked for."""

from game.scenes.narrator import Narrator
from game.storage.classes.store import ClassStore
from game.storage.decks.library import DeckLibrary
from game.storage.saves import Saves
from game.system.speech import Voice
from game.system.speech_engines import Manner

__all__ = ["ClassStore", "DeckLibrary", "Manner", "Narrator", "Saves", "Voice"]
