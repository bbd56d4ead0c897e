"""Keeps a deck's problems up to date while it is edited."""

from collections import Counter
from collections.abc import Hashable, Sequence
from pathlib import Path

from game.decks.checks import duplicate_problem, media_checker, question_key, text_problems
from game.decks.model import Card, CardProblem, Deck


class DeckChecker:
    """Only the cards that changed are checked again."""

    def __init__(self, deck: Deck, folder: Path | None = None) -> None:
        self._folder = folder
        self._deck = Deck("")
        self._questions: Counter[Hashable] = Counter()
        self._media_problems = media_checker(folder)
        # By id(card), for hashing a card costs as much as checking it. The entry keeps it alive.
        self._known: dict[int, tuple[Card, Hashable, list[CardProblem]]] = {}
        self._uses: Counter[int] = Counter()
        self.update(deck)

    def update(self, deck: Deck) -> None:
        before, self._deck = self._deck, deck
        if len(before.categories) == len(deck.categories):
            for old, new in zip(before.categories, deck.categories, strict=True):
                if old.cards is not new.cards:
                    self._exchange(old.cards, new.cards)
        else:
            self._exchange(before.cards, deck.cards)

    def problems(self, card: Card) -> list[CardProblem]:
        """The problems of a card of the deck. Both of two duplicates are marked."""
        known = self._known.get(id(card))
        key, found = known[1:] if known else (question_key(card), text_problems(card))
        found = found + self._media_problems(card)
        if key and self._questions[key] > 1:
            found.append(duplicate_problem(0))
        return found

    def count_problem_cards(self) -> int:
        uses = [
            self._uses[id(card)]
            for card, key, found in self._known.values()
            if found or (key and self._questions[key] > 1) or self._media_problems(card)
        ]
        return sum(uses)

    def forget_media(self) -> None:
        """Looks for the pictures and sounds afresh, after files may have come or gone."""
        self._media_problems = media_checker(self._folder)

    def _exchange(self, old: Sequence[Card], new: Sequence[Card]) -> None:
        if len(old) == len(new):
            changed = [(a, b) for a, b in zip(old, new, strict=True) if a is not b]
            old, new = tuple(pair[0] for pair in changed), tuple(pair[1] for pair in changed)
        for card in new:
            if id(card) not in self._known:
                self._known[id(card)] = (card, question_key(card), text_problems(card))
            self._uses[id(card)] += 1
            self._questions[self._known[id(card)][1]] += 1
        for card in old:
            key = self._known[id(card)][1]
            self._questions[key] -= 1
            if not self._questions[key]:
                del self._questions[key]
            self._uses[id(card)] -= 1
            if not self._uses[id(card)]:
                del self._uses[id(card)], self._known[id(card)]
