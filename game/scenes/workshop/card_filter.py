"""Which cards the editor lists."""

from bisect import bisect_left
from itertools import groupby

from game.decks.edits import Place
from game.scenes.workshop.search import CardSearch
from game.scenes.workshop.workbench import Workbench

ALL, PROBLEMS = -1, -2  # any other scope is a category's index
HEADING = -1  # in place of a card's index, in a row that names a category


class CardFilter:
    """The rows stay as they are during typing, so a card does not vanish as it is mended."""

    def __init__(self, bench: Workbench) -> None:
        self.query = ""
        self.scope = ALL
        self.matches: list[Place] = []
        self.rows: list[Place] = []  # headings, matches, and the card in the form
        self._bench = bench
        self._search = CardSearch()
        self._places: dict[int, list[Place]] = {}  # making them anew is slow in a large deck
        self._arrangement = -1

    def narrow(self, query: str, scope: int) -> None:
        bench = self._bench
        self.query, self.scope, bench.ticked = query, scope, set()
        self._match()
        if self.matches and (bench.fresh or bench.place not in self.matches):
            bench.show(self.matches[0])
        elif not self.matches and scope >= 0 and not query.strip():
            bench.start_card(scope)
        self._lay_out()

    def widen(self) -> None:
        self.query, self.scope, self._arrangement = "", ALL, -1

    def refresh(self) -> None:
        if self._arrangement != self._bench.arrangement:
            self._match()
            self._lay_out()

    def row_of(self, place: Place) -> int:
        return bisect_left(self.rows, place)

    def place_in(self, row: int) -> Place | None:
        """None for the row of a new card, which shares its place with the card after it."""
        place, bench = self.rows[row], self._bench
        return None if bench.fresh and row == self.row_of(bench.place) else place

    def _match(self) -> None:
        deck, checker = self._bench.deck, self._bench.checker
        if self.scope >= len(deck.categories):
            self.scope = ALL
        self.matches = []
        for at, category in enumerate(deck.categories):
            if self.scope in (ALL, PROBLEMS, at):
                found = self._search.find(self.query, category.cards)
                if self.scope == PROBLEMS:
                    found = [index for index in found if checker.problems(category.cards[index])]
                places = self._places.setdefault(at, [])
                places += [Place(at, index) for index in range(len(places), len(category.cards))]
                self.matches += [places[index] for index in found]

    def _lay_out(self) -> None:
        bench, rows = self._bench, self.matches.copy()
        at = bisect_left(rows, bench.place)
        if bench.fresh or (rows and rows[at : at + 1] != [bench.place]):
            rows.insert(at, bench.place)
        if self.scope == ALL and not self.query.strip():
            headed = list(range(len(bench.deck.categories)))
        else:
            headed = [category for category, _ in groupby(place.category for place in rows)]
        rows += [Place(category, HEADING) for category in headed if bench.deck.categories]
        self.rows, self._arrangement = sorted(rows), bench.arrangement
