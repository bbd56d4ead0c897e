"""A deck of the cards that a class has still to get right."""

import contextlib
from collections import defaultdict
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.decks.media import FOLDERS
from game.decks.model import Card, Category, Deck
from game.storage.saves import Saves


def missed_deck(
    saves: Saves, title: str, missed: Mapping[str, str]
) -> tuple[Deck, dict[str, bytes]]:
    """The deck and its media. They come from the games, which outlive their decks.

    `missed` gives the game in which each card was missed, by the card's key.
    """
    categories: dict[str, dict[str, Card]] = defaultdict(dict)
    media: dict[str, bytes] = {}
    languages = set()

    def take(files: Mapping[str, Path], kind: str, stored: str) -> str:
        with contextlib.suppress(OSError):
            if file := files.get(stored):
                media[name := f"{FOLDERS[kind]}/{file.name}"] = file.read_bytes()
                return name
        return ""

    for game in filter(None, map(saves.load, dict.fromkeys(missed.values()))):
        for key, card, pile in game.asked_cards():
            if missed.get(key) == game.key:
                kept = card.template or card  # so that it comes back with new numbers
                categories[pile.name][key] = kept.with_files(partial(take, game.pictures))
                languages.add(pile.language)
    filled = tuple(Category(name, tuple(cards.values())) for name, cards in categories.items())
    return Deck(title, filled, language=languages.pop() if len(languages) == 1 else ""), media
