"""The library as last seen on the disk. It is read on another thread, and again when it changes."""

from collections.abc import Callable
from functools import partial

from game.decks.model import Reading
from game.scenes.context import Context
from game.storage.decks.folders import Stamp
from game.storage.decks.library import DeckEntry, by_language
from game.storage.decks.trash import DeletedDeck
from game.ui.tasks import Result

POLL_SECONDS = 1.0
_INSTANT_SECONDS = 0.03

_Listing = tuple[dict[str, Stamp], list[DeckEntry], list[DeletedDeck]]


class DeckListing:
    def __init__(self, app: Context) -> None:
        self.entries: list[DeckEntry] = []
        self.more: list[DeckEntry] = []  # the built-in decks of other languages
        self.deleted: list[DeletedDeck] = []
        self._stage, self._library = app.stage, app.library
        self._stamps: dict[str, Stamp] = {}
        self._outdated = True
        self._busy = False
        self._since_poll = 0.0
        self._loaded: tuple[DeckEntry, Stamp | None, Reading] | None = None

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
            self._run(
                lambda: (library.snapshot(), library.entries(), library.deleted()), self._listed
            )
        elif wanted and (self._loaded or ())[:2] != (wanted, self._stamps.get(wanted.key)):
            self._run(partial(library.load, wanted.key), partial(self._read, wanted))

    def reading(self, entry: DeckEntry) -> Reading | None:
        return self._loaded[2] if self._loaded and self._loaded[0].key == entry.key else None

    def _run(self, work: Callable[[], Result], on_done: Callable[[Result], None]) -> None:
        # Setting text while another thread parses takes several times as long, so that goes first.
        self._stage.frame()
        self._busy = True
        self._stage.run(work, on_done).wait(_INSTANT_SECONDS)

    def _listed(self, listing: _Listing) -> None:
        self._stamps, entries, self.deleted = listing
        shown, self.more = by_language(entries)
        self.entries, self._busy = sorted(shown, key=lambda entry: entry.built_in), False

    def _read(self, entry: DeckEntry, reading: Reading) -> None:
        self._loaded, self._busy = (entry, self._stamps.get(entry.key), reading), False
