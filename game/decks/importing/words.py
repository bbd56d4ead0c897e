"""The words that help an import, in many languages. They are data, in config/importing/."""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from configparser import ConfigParser
from enum import Enum, auto
from functools import cache, lru_cache

from game.resources import bundled

_LONGEST = 60
_PLAINER = str.maketrans("ı’‘ʻ", "i'''")
_AROUND = " \t\n:：.*?？"
_TICKS = {"x", "*", "+", "1", "y", "✓", "✔", "✅", "100", "100%"}
TRUE_FALSE = ("True", "False")
TRUTH_SIGNS = dict.fromkeys("t√✓✔✅", True) | dict.fromkeys("f×✗✘❌", False)


class Word(Enum):
    QUESTION = auto()
    FRONT = auto()  # term, word
    ANSWER = auto()
    CORRECT = auto()
    KEY = auto()  # answer key, mark scheme
    BACK = auto()  # definition, translation
    OPTION = auto()
    WRONG = auto()
    CATEGORY = auto()
    ROUND = auto()  # round, chapter, lesson
    COLOUR = auto()
    NOTE = auto()
    IMAGE = auto()
    TYPE = auto()
    TITLE = auto()  # of a set of questions
    POINTS = auto()
    NUMBER = auto()
    UNUSED = auto()  # time, difficulty, source
    LANGUAGE = auto()  # the name of one
    TRUE = auto()
    FALSE = auto()
    YES = auto()
    NO = auto()


def meanings(text: str) -> frozenset[Word]:
    """What this word or phrase can mean. Capitals, accents and a closing colon do not count."""
    return _meanings_of(text) if len(text) <= _LONGEST else frozenset()


@lru_cache(maxsize=4096)
def _meanings_of(text: str) -> frozenset[Word]:
    return _meanings().get(folded(text).strip(_AROUND), frozenset())


def means(text: str, *words: Word) -> bool:
    return not meanings(text).isdisjoint(words)


def mentions(texts: Iterable[str], *words: Word) -> bool:
    return any(means(text, *words) for text in texts)


def truth(text: str) -> bool | None:
    """True for "true" or "vrai", False for "false" or "faux", and None for any other text."""
    found = meanings(text)
    return True if Word.TRUE in found else False if Word.FALSE in found else None


def is_truth(text: str) -> bool:
    return means(text, Word.TRUE, Word.FALSE, Word.YES, Word.NO)


def is_tick(text: str) -> bool:
    """Whether a cell beside a choice says that it is right."""
    return text.lower() in _TICKS or means(text, Word.TRUE, Word.YES, Word.CORRECT)


def is_flag(text: str) -> bool:
    """Whether it says that the choice is right, or that it is wrong."""
    return is_tick(text) or is_truth(text) or text == "0" or means(text, Word.WRONG)


def truth_pair(text: str) -> tuple[str, str]:
    """The choices "True" and "False", in the language of `text` if it is one of them."""
    return _truth_pairs().get(folded(text).strip(_AROUND), TRUE_FALSE)


def folded(text: str) -> str:
    """In small letters, without accents and with single spaces."""
    text = " ".join(text.casefold().split())
    if text.isascii():
        return text
    letters = unicodedata.normalize("NFKD", text.translate(_PLAINER))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _languages() -> list[dict[Word, list[str]]]:
    parser = ConfigParser(interpolation=None, delimiters=("=",))
    parser.read(sorted(bundled("config", "importing").glob("*.ini")), encoding="utf-8")
    return [
        {Word[key.upper()]: words.split(", ") for key, words in parser[code].items()}
        for code in parser.sections()
    ]


@cache
def _meanings() -> dict[str, frozenset[Word]]:
    found: dict[str, set[Word]] = defaultdict(set)
    for language in _languages():
        for word, written in language.items():
            for one in written:
                found[folded(one)].add(word)
    return {text: frozenset(words) for text, words in found.items()}


@cache
def _truth_pairs() -> dict[str, tuple[str, str]]:
    return {
        folded(one): (language[Word.TRUE][0], language[Word.FALSE][0])
        for language in reversed(_languages())
        for one in (*language[Word.TRUE], *language[Word.FALSE])
    }
