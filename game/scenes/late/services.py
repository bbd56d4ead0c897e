"""What the context makes when it is first asked for."""

from game.storage.classes.store import ClassStore
from game.storage.decks.library import DeckLibrary
from game.storage.saves import Saves
from game.system.speech import Voice

__all__ = ["ClassStore", "DeckLibrary", "Saves", "Voice"]
