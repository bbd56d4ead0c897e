"""Finding words, whatever their capitals, accents and order."""

import re
import unicodedata
from collections.abc import Iterable

from game.decks.model import Card

_ACCENTS = re.compile("[\u0300-\u036f]+")


def plain(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def holding(query: str, texts: Iterable[str]) -> list[int]:
    """Which of these plain texts hold every word of the query."""
    found = list(enumerate(texts))
    for word in plain(query).split():
        found = [pair for pair in found if word in pair[1]]
    return [index for index, _ in found]


class CardSearch:
    """Remembers each card's plain text: making it costs far more than searching it."""

    def __init__(self) -> None:
        # By id(card), for hashing a card is slow too. The entry keeps it alive.
        self._known: dict[int, tuple[Card, str]] = {}

    def find(self, query: str, cards: tuple[Card, ...]) -> Iterable[int]:
        if not query.strip():
            return range(len(cards))
        known = self._known
        return holding(query, [(known.get(id(card)) or self._learn(card))[1] for card in cards])

    def _learn(self, card: Card) -> tuple[Card, str]:
        text = " ".join((card.question, card.note, *card.answers, *card.choices))
        entry = self._known[id(card)] = (card, plain(text))
        return entry
