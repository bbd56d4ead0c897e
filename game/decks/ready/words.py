"""The ready decks that are made from the tables in config/words/.

A topic's key ends in TOPIC/KIND/LANGUAGE/OWN, where LANGUAGE is the one to learn and OWN the
learner's. The other decks' keys end in NAME/LANGUAGE.
"""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import cache, partial

from game.decks.model import Card, Category, Deck, Reading
from game.decks.ready.model import ADULT, READY, ReadyDeck, Subject, Variants
from game.decks.words import cards, facts
from game.decks.words.table import Word, entries, phrase, topics
from game.i18n import _, current_language
from game.languages import LANGUAGES

_PREFIX = READY + "words/"
_PICTURED = {
    "picture": cards.picture_to_word,
    "word": cards.word_to_picture,
    "listen": cards.listening,
}
_OTHERS: dict[str, tuple[Callable[[str], Iterable[Category]], Subject, tuple[int, int]]] = {
    "junior": (facts.junior, Subject.GENERAL, (4, 7)),
    "verbs": (facts.verbs, Subject.WORDS, (9, ADULT)),
    "flags": (facts.flags, Subject.GEOGRAPHY, (7, ADULT)),
    "capitals": (facts.capitals, Subject.GEOGRAPHY, (9, ADULT)),
    "elements": (facts.elements, Subject.SCIENCE, (12, ADULT)),
}


def listed(language: str) -> list[ReadyDeck]:
    own = current_language()
    keys = [f"{topic.key[1:]}/mixed/{language}/{own}" for topic in topics("words")]
    keys += [f"{name}/{language}" for name in _OTHERS]
    return [deck for key in keys if (deck := find(_PREFIX + key))]


def find(key: str) -> ReadyDeck | None:
    match key.removeprefix(_PREFIX).split("/") if key.startswith(_PREFIX) else []:
        case [name, language] if name in _OTHERS and language in LANGUAGES:
            return None if name == "verbs" and language != "en" else _other(key, name, language)
        case [name, kind, language, own] if {language, own} <= LANGUAGES.keys():
            topic = entries("words").get(f"#{name}")
            if topic and kind in _kinds(language, own, own):
                return _topic(topic, kind, language, own)
    return None


def _other(key: str, name: str, language: str) -> ReadyDeck:
    make, subject, ages = _OTHERS[name]
    title = phrase(name, language)
    about = phrase("about junior", language) if name == "junior" else ""

    def read() -> Reading:
        return Reading(Deck(title, tuple(make(language)), about, language.replace("_", "-")))

    keywords = f"{name} {phrase(name, current_language())}"
    return ReadyDeck(key, title, subject, ages, language, read, keywords)


def _topic(topic: Word, kind: str, language: str, own: str) -> ReadyDeck:
    def key(kind: str, own: str) -> str:
        return f"{_PREFIX}{topic.key[1:]}/{kind}/{language}/{own}"

    shown = current_language()
    kinds = {key(each, own): label for each, label in _kinds(language, own, shown).items()}
    owns = {
        key(kind, code): label
        for code, label in LANGUAGES.items()
        if kind in _kinds(language, code, code)
    }
    words = (topic, *topics("words")[topic])
    return ReadyDeck(
        key(kind, own),
        topic.name(shown),
        Subject.WORDS,
        (6, ADULT),
        language,
        partial(_read_topic, topic, kind, language, own),
        " ".join(word.name(code) for code in dict.fromkeys((shown, language)) for word in words),
        (Variants(_("Cards"), kinds), Variants(_("Your language"), owns)),
    )


@cache
def _kinds(language: str, own: str, shown: str) -> dict[str, str]:
    """Each kind of card that the two languages allow, with its name in the language `shown`."""
    kinds = {kind: phrase(kind, shown) for kind in ("mixed", *_PICTURED)}
    if language != own:
        kinds["from"] = f"{LANGUAGES[language]} → {LANGUAGES[own]}"
        kinds["into"] = f"{LANGUAGES[own]} → {LANGUAGES[language]}"
    return kinds


def _read_topic(topic: Word, kind: str, language: str, own: str) -> Reading:
    among = topics("words")[topic]

    def made(kind: str) -> Iterator[Card]:
        source, target = (language, own) if kind == "from" else (own, language)
        for word in among:
            differs = word.name(language) != word.name(own)
            if kind in _PICTURED:
                card = _PICTURED[kind](word, among, language)
                meaning = f"{word.name(language)} = {word.name(own)}"
                yield replace(card, note=meaning) if differs else card
            elif differs:
                yield cards.translation(word, among, source, target)

    categories = tuple(
        Category(name if kind == "mixed" else topic.name(own), tuple(made(each)))
        for each, name in _kinds(language, own, own).items()
        if each != "mixed" and kind in ("mixed", each)
    )
    title = f"{topic.name(own)} ({LANGUAGES[language]})"
    return Reading(Deck(title, categories, language=language.replace("_", "-")))
