"""The library as last seen on the disk. It is read on another thread, and again when it changes."""

from collections.abc import Callable, Sequence
from functools import cache, partial

from game.decks.model import Reading
from game.decks.ready.shelves import ready_deck
from game.i18n import current_language
from game.scenes.context import Context
from game.scenes.workshop.deck_filter import DeckFilter
from game.storage.decks.folders import Stamp
from game.storage.decks.library import DeckEntry
from game.storage.decks.trash import DeletedDeck
from game.ui.tasks import Result

POLL_SECONDS = 1.0
_INSTANT_SECONDS = 0.03

_Listing = tuple[dict[str, Stamp], list[DeckEntry], list[DeletedDeck]]


class DeckListing:
    def __init__(self, app: Context, recent: Sequence[str]) -> None:
        self.own: list[DeckEntry] = []
        self.recent: list[DeckEntry] = []  # those of the given keys that are still there
        self.is_read = False
        self._recent_keys, self._shelved = recent, cache(app.library.ready)
        self._filtered: dict[DeckFilter, list[DeckEntry]] = {}  # only the last
        self.deleted: list[DeletedDeck] = []
        self._stage, self._library = app.stage, app.library
        self._stamps: dict[str, Stamp] = {}
        self._outdated = True
        self._busy = False
        self._since_poll = 0.0
        self._loaded: tuple[DeckEntry, Stamp | None, Reading] | None = None

    def listed(self, wanted: DeckFilter) -> list[DeckEntry]:
        if self.is_read and wanted not in self._filtered:
            self._filtered = {wanted: wanted.apply(self._shelved, self.own, self.recent)}
        return self._filtered.get(wanted, [])

    def refresh(self) -> None:
        self._outdated = True

    def update(self, seconds: float, wanted: DeckEntry | None) -> None:
        """Does one thing at a time: lists the decks, or reads the wanted one for `reading`."""
        library = self._library
        self._since_poll += seconds
        if self._busy:
            return
        if self._since_poll >= POLL_SECONDS:
            self._since_poll = 0.0
            self._outdated |= library.snapshot() != self._stamps
        if self._outdated:
            self._outdated = False
            self._run(self._list, self._listed)
        elif wanted and (self._loaded or ())[:2] != (wanted, self._stamps.get(wanted.key)):
            self._run(partial(library.load, wanted.key), partial(self._read, wanted))

    def reading(self, entry: DeckEntry) -> Reading | None:
        return self._loaded[2] if self._loaded and self._loaded[0].key == entry.key else None

    def _run(self, work: Callable[[], Result], on_done: Callable[[Result], None]) -> None:
        # Setting text while another thread parses takes several times as long, so that goes first.
        self._stage.frame()
        self._busy = True
        self._stage.run(work, on_done).wait(_INSTANT_SECONDS)

    def _list(self) -> _Listing:
        self._shelved(current_language())
        return self._library.snapshot(), self._library.entries(), self._library.deleted()

    def _listed(self, listing: _Listing) -> None:
        self._stamps, entries, self.deleted = listing
        self.own = [entry for entry in entries if not entry.built_in]
        there = (key for key in self._recent_keys if key in self._stamps or ready_deck(key))
        self.recent = list(map(self._library.entry, there))
        self.is_read, self._busy, self._filtered = True, False, {}

    def _read(self, entry: DeckEntry, reading: Reading) -> None:
        self._loaded, self._busy = (entry, self._stamps.get(entry.key), reading), False
