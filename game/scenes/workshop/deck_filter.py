"""Which decks are listed for a subject, an age, a language and a search, and in what order."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from game.decks.ready.model import ReadyDeck, Subject
from game.i18n import N_, _, current_language
from game.languages import LANGUAGES, primary
from game.scenes.workshop.search import folded, matching
from game.storage.decks.library import DeckEntry

Tab = Subject | Literal["all", "own"]
Shelved = Callable[[str], list[DeckEntry]]  # gives the ready decks of a language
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


@dataclass(frozen=True)
class DeckFilter:
    language: str
    tab: Tab = "all"
    age: int = 0  # 0 for any
    query: str = ""

    def apply(
        self, shelved: Shelved, own: Sequence[DeckEntry], recent: Sequence[DeckEntry]
    ) -> list[DeckEntry]:
        """The recent decks, the user's own, and then the ready ones by subject."""
        if self.tab == "own":
            return self._found(own)
        ready = self._ready(shelved, self.language)
        if not ready and self.query.strip():  # such as "Spanish", or a title in German
            ready = [one for code in LANGUAGES for one in self._ready(shelved, code)]
        if self.tab != "all":
            return ready
        theirs = self._found([entry for entry in (*recent, *own) if self._admits(entry)])
        return list({entry.key: entry for entry in (*theirs, *ready)}.values())

    def _admits(self, entry: DeckEntry) -> bool:
        """A user's deck has no ages and seldom a language, so a search always looks at it."""
        if entry.ready and not self._suits_age(entry.ready):
            return False
        if entry.ready is None and (self.query.strip() or self.age):
            return bool(self.query.strip())
        chosen = self.language != current_language()
        return not chosen or primary(entry.language) == primary(self.language)

    def _suits_age(self, deck: ReadyDeck) -> bool:
        return not self.age or deck.ages[0] <= self.age <= deck.ages[1]

    def _ready(self, shelved: Shelved, language: str) -> list[DeckEntry]:
        subjects = list(Subject)
        if language != current_language():  # it is most likely being learned
            subjects.sort(key=lambda subject: subject is not Subject.WORDS)
        entries = shelved(language)
        return self._found(
            [
                entry
                for subject in subjects
                if self.tab in ("all", subject)
                for entry in entries
                if entry.ready and entry.ready.subject is subject and self._suits_age(entry.ready)
            ]
        )

    def _found(self, entries: Sequence[DeckEntry]) -> list[DeckEntry]:
        """Those found by their titles come first."""
        if not self.query.strip():
            return list(entries)
        by_title = matching(self.query, [folded(entry.title) for entry in entries])
        by_any = matching(self.query, [folded(_words_of(entry)) for entry in entries])
        return [entries[index] for index in dict.fromkeys([*by_title, *by_any])]


def language_name(code: str) -> str:
    """In the app's language."""
    return _(LANGUAGE_NAMES[primary(code)])


def _words_of(entry: DeckEntry) -> str:
    words = [entry.title, entry.keywords]
    if deck := entry.ready:
        words += [_(deck.subject.value), LANGUAGES[deck.language], language_name(deck.language)]
    return " ".join(words)
