"""Keeps a deck's problems up to date while it is edited."""

from collections import Counter
from collections.abc import Hashable, Sequence
from itertools import zip_longest
from pathlib import Path

from game.decks.checks import duplicate_problem, media_checker, question_key, text_problems
from game.decks.model import Card, CardProblem, Category, Deck


class DeckChecker:
    """Only the cards that changed are checked again."""

    def __init__(self, deck: Deck, folder: Path | None = None) -> None:
        self._folder = folder
        self._deck = Deck("")
        self._questions: Counter[Hashable] = Counter()
        self._media_problems = media_checker(folder)
        # By id(card), for hashing a card costs as much as checking it. The entry keeps it alive.
        self._known: dict[int, tuple[Card, Hashable, list[CardProblem]]] = {}
        self.update(deck)

    def update(self, deck: Deck) -> None:
        before, self._deck = self._deck, deck
        for old, new in zip_longest(before.categories, deck.categories, fillvalue=Category("")):
            if old.cards is not new.cards:
                self._exchange(old.cards, new.cards)

    def problems(self, card: Card) -> list[CardProblem]:
        """The problems of a card of the deck. Both of two duplicates are marked."""
        _card, key, found = self._checked(card)
        found = found + self._media_problems(card)
        if key and self._questions[key] > 1:
            found.append(duplicate_problem(0))
        return found

    def count_problem_cards(self) -> int:
        repeated = {key for key, count in self._questions.items() if count > 1 and key}
        return sum(
            1
            for card, key, found in map(self._known.__getitem__, map(id, self._deck.cards))
            if found or key in repeated or (card.files and self._media_problems(card))
        )

    def forget_media(self) -> None:
        """Looks for the pictures and sounds afresh, after files may have come or gone."""
        self._media_problems = media_checker(self._folder)

    def _exchange(self, old: Sequence[Card], new: Sequence[Card]) -> None:
        if len(old) == len(new):
            changed = [(a, b) for a, b in zip(old, new, strict=True) if a is not b]
            old, new = [pair[0] for pair in changed], [pair[1] for pair in changed]
        self._questions.update(self._checked(card)[1] for card in new)
        self._questions.subtract(self._checked(card)[1] for card in old)

    def _checked(self, card: Card) -> tuple[Card, Hashable, list[CardProblem]]:
        if id(card) not in self._known:
            self._known[id(card)] = (card, question_key(card), text_problems(card))
        return self._known[id(card)]
