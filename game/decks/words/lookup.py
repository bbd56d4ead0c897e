"""Finds the picture for a word as people write it: with an article, in the plural, in capitals."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache

from game.decks.words.table import entries, topics
from game.languages import LANGUAGES
from game.text.emoji import NamedEmoji, emoji_by_word, search_emoji
from game.text.search import folded

_MOST_FOUND = 400
_MAIN_WORD_LAST = ("en", "de", "ko", "zh_CN")


def picture_for(word: str, language: str) -> str:
    """An emoji, or nothing. Our own tables are asked before Unicode's names and keywords.

    A phrase that neither knows takes the picture of its main word, as "red car" does.
    """
    forms, ours = _forms(word, language), _pictures(language)
    tries = [(source, forms) for source in (ours, *emoji_by_word(language))]
    parts = word.split()[:: -1 if language in _MAIN_WORD_LAST else 1]
    tries += [(ours, _forms(part, language)) for part in parts if not is_article(part)]
    return next((source[form] for source, forms in tries for form in forms if form in source), "")


@lru_cache(maxsize=4)
def search_pictures(query: str, language: str) -> list[NamedEmoji]:
    """The word's own picture, and then the emoji that the first of its forms to find any finds."""
    forms = dict.fromkeys(_forms(query, language)[1:] or [query])
    found = next(filter(None, (search_emoji(form, language, _MOST_FOUND) for form in forms)), ())
    if best := picture_for(query, language):
        first = next((each for each in found if each.emoji == best), NamedEmoji(best, query))
        return [first, *(each for each in found if each != first)]
    return list(found)


def language_of(words: Sequence[str], preferred: str) -> str:
    """The language whose tables know most of the words."""

    def known(language: str) -> tuple[int, bool]:
        pictures = _pictures(language)
        count = sum(any(form in pictures for form in _forms(word, language)) for word in words)
        return count, language == preferred

    return max(LANGUAGES, key=known)


def is_article(word: str) -> bool:
    return any(word.lower() in entries("phrases")["articles"].names[code] for code in LANGUAGES)


@lru_cache(maxsize=4096)  # a list is looked up again at each keystroke
def _forms(word: str, language: str) -> list[str]:
    """As it is written, then bare of its article and accents, then with its other endings."""
    exact = _spellings(re.sub(r"\([^()]*\)", "", word).strip(" .!?¡¿。"), language)
    stem = re.sub(r"^(\w+)-\1$", r"\1", exact[-1])  # Malay and Indonesian double a plural
    endings = (folded(rule).split(">") for rule in entries("phrases")["endings"].names[language])
    changed = [stem.removesuffix(old) + new for old, new in endings if stem.endswith(old)]
    return [*exact, stem, *changed] if stem else []


def _spellings(word: str, language: str) -> list[str]:
    whole = " ".join(word.lower().replace("’", "'").replace("œ", "oe").split())
    articles = "|".join(entries("phrases")["articles"].names[language])
    bare = re.sub(rf"^(?:{articles})(?: |(?<=['小大]))", "", whole)
    return [whole, bare, folded(bare)]


@cache
def _pictures(language: str) -> dict[str, str]:
    """Where two things have one name, the first name beats a further one, then the first row."""
    words = [word for under in topics("words").values() for word in under]
    named = [(word.name(language), word.key) for word in words]
    named += [
        (name, word.key)
        for word in (*words, *entries("pictures").values())
        for name in word.names[language]
    ]
    spelt = [(_spellings(name, language), key) for name, key in reversed(named)]
    return {spellings[exactness]: key for exactness in (2, 1, 0) for spellings, key in spelt}
