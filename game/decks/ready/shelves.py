"""Every ready deck, whichever shelf serves it."""

from game.decks.ready import files, words
from game.decks.ready.model import READY, ReadyDeck, Shelf
from game.i18n import current_language

SHELVES: list[Shelf] = [
    files,
    words,
]


def ready_decks(language: str) -> list[ReadyDeck]:
    return [deck for shelf in SHELVES for deck in shelf.listed(language)]


def ready_deck(key: str) -> ReadyDeck | None:
    return next(filter(None, (shelf.find(key) for shelf in SHELVES)), None)


def starter_deck() -> str:
    """The key of the deck for a first game, in the app's language."""
    key = f"{READY}starter-{current_language()}.yaml"
    return key if files.find(key) else f"{READY}general-knowledge.yaml"
