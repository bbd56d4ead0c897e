"""Which cards the editor lists."""

import time
from bisect import bisect_left, insort
from collections.abc import Iterable, Iterator

from game.decks.edits import Place
from game.decks.model import Card
from game.decks.rich import plain_card
from game.scenes.workshop.editor.edited_deck import EditedDeck
from game.text.search import folded, matching

ALL, PROBLEMS = -1, -2  # any other scope is a category's index
HEADING = -1  # in place of a card's index, in a row that names a category

_BATCH = 1000  # cards; in a deck with more, a key's frame does not wait for the results
_SECONDS_A_TICK = 0.006


class CardFilter:
    """The rows stay as they are during typing, so a card does not vanish as it is mended.

    A large deck is searched over several ticks, and keeps its old rows meanwhile.
    """

    def __init__(self, edited: EditedDeck) -> None:
        self.query = ""
        self.scope = ALL
        self.matches: list[Place] = []
        self.rows: list[Place] = []  # headings, matches, and the card in the form
        self._edited = edited
        # Folding a card's text costs far more than searching it. Hashing a card is slow too.
        self._texts: dict[int, str] = {}  # by id(card)
        self._known: list[Card] = []  # keeps those ids taken
        self._places: dict[int, list[Place]] = {}  # making them anew is slow in a large deck
        self._arrangement = -1
        self._pending: Iterator[None] | None = None
        self._key_drawn = True

    @property
    def searching(self) -> bool:
        return self._pending is not None

    def narrow(self, query: str, scope: int) -> None:
        self.query, self.scope, self._edited.ticked = query, scope, set()
        self._pending, self._key_drawn = self._match(show_first=True), False
        if self._edited.deck.card_count <= _BATCH:
            self.finish()

    def widen(self) -> None:
        self.query, self.scope, self._arrangement = "", ALL, -1

    def update(self) -> bool:
        """Searches on. True when the results have just come."""
        key_drawn, self._key_drawn = self._key_drawn, True
        if not (self.searching and key_drawn):
            return False
        deadline = time.perf_counter() + _SECONDS_A_TICK
        while self._pending and time.perf_counter() < deadline:
            next(self._pending, None)
        return not self.searching

    def finish(self) -> None:
        while self._pending:
            next(self._pending, None)

    def refresh(self) -> None:
        if self._arrangement != self._edited.arrangement:
            self._pending = self._match(show_first=False)
            self.finish()

    def row_of(self, place: Place) -> int:
        return bisect_left(self.rows, place)

    def _match(self, show_first: bool) -> Iterator[None]:
        """Pauses between batches of cards."""
        edited, arrangement = self._edited, self._edited.arrangement
        categories = edited.deck.categories
        if self.scope >= len(categories):
            self.scope = ALL
        matches: list[Place] = []
        for at, category in enumerate(categories):
            if self.scope not in (ALL, PROBLEMS, at):
                continue
            places = self._places.setdefault(at, [])
            for start in range(0, len(category.cards), _BATCH):
                cards = category.cards[start : start + _BATCH]
                found: Iterable[int] = range(len(cards))
                if self.query.strip():
                    texts = [self._texts.get(id(card)) or self._learn(card) for card in cards]
                    found = matching(self.query, texts)
                if self.scope == PROBLEMS:
                    found = [index for index in found if edited.checker.problems(cards[index])]
                places += [Place(at, index) for index in range(len(places), start + len(cards))]
                matches += [places[start + index] for index in found]
                yield
        self._pending = None
        if arrangement == edited.arrangement:  # or else `refresh` starts again
            self.matches = matches
            if show_first:
                self._show_a_match()
            self._lay_out()

    def _learn(self, card: Card) -> str:
        self._known.append(card)
        text = self._texts[id(card)] = folded(" ".join((*plain_card(card).texts, card.spoken)))
        return text

    def _show_a_match(self) -> None:
        edited, matches = self._edited, self.matches
        if matches and (edited.is_new_card or not self.is_match(edited.place)):
            edited.show(matches[0])
        elif not matches and self.scope >= 0 and not self.query.strip():
            edited.start_card(self.scope)

    def is_match(self, place: Place) -> bool:
        at = bisect_left(self.matches, place)
        return self.matches[at : at + 1] == [place]

    def _lay_out(self) -> None:
        edited, cards = self._edited, self.matches.copy()
        if edited.is_new_card or (cards and not self.is_match(edited.place)):
            insort(cards, edited.place)
        every_heading = self.scope == ALL and not self.query.strip()
        rows, start = [], 0
        for category in range(len(edited.deck.categories)):
            end = bisect_left(cards, Place(category + 1, HEADING), start)
            if end > start or every_heading:
                rows += [Place(category, HEADING), *cards[start:end]]
            start = end
        self.rows, self._arrangement = rows or cards, edited.arrangement
