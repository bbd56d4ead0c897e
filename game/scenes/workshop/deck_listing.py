"""The library as last seen on the disk, and which of its decks a filter lists, in what order."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache, partial
from typing import Literal, NamedTuple

from game.decks.model import Reading
from game.decks.ready.model import Subject
from game.decks.ready.shelves import ready_deck
from game.i18n import N_, _, current_language
from game.languages import LANGUAGES, primary
from game.scenes.context import Context
from game.storage.decks.folders import Stamp
from game.storage.decks.library import DeckEntry
from game.storage.decks.trash import DeletedDeck
from game.text.search import folded, matching
from game.ui.tasks import Result

LANGUAGE_NAMES = {
    "": N_("Not set"),
    "ar": N_("Arabic"),
    "zh": N_("Chinese"),
    "nl": N_("Dutch"),
    "en": N_("English"),
    "fr": N_("French"),
    "de": N_("German"),
    "el": N_("Greek"),
    "he": N_("Hebrew"),
    "hi": N_("Hindi"),
    "id": N_("Indonesian"),
    "it": N_("Italian"),
    "ja": N_("Japanese"),
    "ko": N_("Korean"),
    "ms": N_("Malay"),
    "pl": N_("Polish"),
    "pt": N_("Portuguese"),
    "ru": N_("Russian"),
    "es": N_("Spanish"),
    "th": N_("Thai"),
    "tr": N_("Turkish"),
}
POLL_SECONDS = 1.0
_INSTANT_SECONDS = 0.03

Tab = Subject | Literal["all", "own"]
_Listing = tuple[dict[str, Stamp], list[DeckEntry], list[DeletedDeck]]


class DeckFilter(NamedTuple):
    language: str
    tab: Tab = "all"
    age: int = 0  # 0 for any
    query: str = ""

    def suits_age(self, entry: DeckEntry) -> bool:
        """A user's deck has no ages."""
        first, last = entry.ready.ages if entry.ready else (0, 0)
        return not self.age or first <= self.age <= last

    def admits(self, entry: DeckEntry) -> bool:
        """A user's deck seldom states its language, so a search always looks at it."""
        if entry.ready is None and self.query.strip():
            return True
        in_language = primary(entry.language) == primary(self.language)
        return self.suits_age(entry) and (in_language or self.language == current_language())

    def found(self, entries: Sequence[DeckEntry]) -> list[DeckEntry]:
        """Those found by their titles come first."""
        if not self.query.strip():
            return list(entries)
        by_title = matching(self.query, [folded(entry.title) for entry in entries])
        by_any = matching(self.query, [folded(_words_of(entry)) for entry in entries])
        return [entries[index] for index in dict.fromkeys([*by_title, *by_any])]


class DeckListing:
    """Reads the library on another thread, and again whenever its files change."""

    def __init__(self, app: Context, recent: Sequence[str]) -> None:
        self.own: list[DeckEntry] = []
        self.recent: list[DeckEntry] = []  # those of the given keys that are still there
        self.is_read = False
        self._recent_keys, self._shelved = recent, cache(app.library.ready)
        self.listed = lru_cache(maxsize=1)(self._filter)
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
            self._run(self._list, self._listed)
        elif wanted and (self._loaded or ())[:2] != (wanted, self._stamps.get(wanted.key)):
            self._run(partial(library.load, wanted.key), partial(self._read, wanted))

    def reading(self, entry: DeckEntry) -> Reading | None:
        return self._loaded[2] if self._loaded and self._loaded[0].key == entry.key else None

    def _filter(self, wanted: DeckFilter) -> list[DeckEntry]:
        """The recent decks, the user's own, and then the ready ones by subject."""
        if wanted.tab == "own" or not self.is_read:
            return wanted.found(self.own)
        ready = self._ready(wanted, wanted.language)
        if not ready and wanted.query.strip():  # such as "Spanish", or a title in German
            ready = [entry for code in LANGUAGES for entry in self._ready(wanted, code)]
        if wanted.tab != "all":
            return ready
        theirs = wanted.found(list(filter(wanted.admits, self.recent + self.own)))
        return list({entry.key: entry for entry in theirs + ready}.values())

    def _ready(self, wanted: DeckFilter, language: str) -> list[DeckEntry]:
        subjects = [subject for subject in Subject if wanted.tab in ("all", subject)]
        if language != current_language():  # it is most likely being learned
            subjects.sort(key=lambda subject: subject is not Subject.WORDS)
        suitable = list(filter(wanted.suits_age, self._shelved(language)))
        in_order = [e for one in subjects for e in suitable if e.ready and e.ready.subject is one]
        return wanted.found(in_order)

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
        self.is_read, self._busy = True, False
        self.listed.cache_clear()

    def _read(self, entry: DeckEntry, reading: Reading) -> None:
        self._loaded, self._busy = (entry, self._stamps.get(entry.key), reading), False


def language_name(code: str) -> str:
    """In the app's language."""
    return _(LANGUAGE_NAMES[primary(code)])


def _words_of(entry: DeckEntry) -> str:
    words = [entry.title, entry.keywords]
    if deck := entry.ready:
        words += [_(deck.subject.value), LANGUAGES[deck.language], language_name(deck.language)]
    return " ".join(words)
