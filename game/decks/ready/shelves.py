"""Every ready deck, whichever shelf serves it.

A shelf is a module with two functions, neither of which reads a deck. `listed(language)` gives a
deck for each row of the picker, easiest first. `find(key)` gives None for any key not its own.
"""

from game.decks.ready import files, maths, words
from game.decks.ready.model import READY, ReadyDeck
from game.i18n import current_language

READING_AGE = 6
SHELVES = (files, maths, words)


def ready_decks(language: str) -> list[ReadyDeck]:
    return [deck for shelf in SHELVES for deck in shelf.listed(language)]


def ready_deck(key: str) -> ReadyDeck | None:
    found = (shelf.find(key) for shelf in SHELVES if key.startswith(READY))
    return next(filter(None, found), None)


def starter_deck() -> str:
    """The key of the deck for a first game, in the app's language."""
    key = f"{READY}starter-{current_language()}.yaml"
    return key if files.find(key) else f"{READY}general-knowledge.yaml"


def is_for_listeners(key: str) -> bool:
    """Whether it is a ready deck for children who cannot read yet."""
    deck = ready_deck(key)
    return deck is not None and deck.ages[0] < READING_AGE
