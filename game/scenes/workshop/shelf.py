"""The library as last seen on the disk. It is read on another thread, and again when it changes."""

from game.decks.model import Reading
from game.scenes.context import Context
from game.storage.deck_index import Stamp
from game.storage.deck_trash import DeletedDeck
from game.storage.library import DeckEntry

POLL_SECONDS = 1.0
_INSTANT_SECONDS = 0.03

_Listing = tuple[dict[str, Stamp], list[DeckEntry], list[DeletedDeck]]


class Shelf:
    def __init__(self, app: Context) -> None:
        self.entries: list[DeckEntry] = []
        self.deleted: list[DeletedDeck] = []
        self.listing = False
        self._stage, self._library = app.stage, app.library
        self._stamps: dict[str, Stamp] = {}
        self._list_again = False
        self._since_poll = 0.0
        self._loading = False
        self._loaded: tuple[DeckEntry, Stamp | None, Reading] | None = None

    def refresh(self) -> None:
        library = self._library
        self._list_again = self.listing
        if not self.listing:
            self.listing = True
            self._stage.run(
                lambda: (library.snapshot(), library.entries(), library.deleted()), self._listed
            ).wait(_INSTANT_SECONDS)

    def update(self, seconds: float) -> None:
        self._since_poll += seconds
        if self._since_poll >= POLL_SECONDS and not self.listing:
            self._since_poll = 0.0
            if self._library.snapshot() != self._stamps:
                self.refresh()

    def fetch(self, entry: DeckEntry) -> None:
        """Reads the deck for `reading`, unless that has been done. One is read at a time."""
        wanted = entry, self._stamps.get(entry.key)

        def arrived(reading: Reading) -> None:
            self._loading, self._loaded = False, (*wanted, reading)

        if not self._loading and (self._loaded is None or self._loaded[:2] != wanted):
            self._loading = True
            self._stage.run(lambda: self._library.load(entry.key), arrived).wait(_INSTANT_SECONDS)

    def reading(self, entry: DeckEntry) -> Reading | None:
        return self._loaded[2] if self._loaded and self._loaded[0].key == entry.key else None

    def _listed(self, listing: _Listing) -> None:
        self._stamps, entries, self.deleted = listing
        self.entries = sorted(entries, key=lambda entry: entry.built_in)
        self.listing = False
        if self._list_again:
            self.refresh()
