"""What a column's heading says that it holds."""

import re
from enum import IntEnum, auto
from functools import lru_cache

from game.decks.importing.words import Word, folded, meanings


class Kind(IntEnum):
    QUESTION = auto()
    FRONT = auto()  # the question, unless another column is plainly that
    ANSWER = auto()
    NUMBERED_ANSWER = auto()  # a choice, if another column says which is right
    CORRECT = auto()
    KEY = auto()
    BACK = auto()
    CHOICE = auto()
    WRONG = auto()
    CATEGORY = auto()
    ROUND = auto()  # the category, unless another column is that or this one only has numbers
    COLOUR = auto()
    NOTE = auto()
    IMAGE = auto()
    TYPE = auto()
    LANGUAGE = auto()
    UNUSED = auto()


# Of the words in a phrase, the earliest here decides: "question type" is a type.
_KINDS = {
    Word.IMAGE: Kind.IMAGE,
    Word.TYPE: Kind.TYPE,
    Word.NOTE: Kind.NOTE,
    Word.UNUSED: Kind.UNUSED,
    Word.POINTS: Kind.UNUSED,
    Word.CATEGORY: Kind.CATEGORY,
    Word.ROUND: Kind.ROUND,
    Word.COLOUR: Kind.COLOUR,
    Word.WRONG: Kind.WRONG,
    Word.KEY: Kind.KEY,
    Word.CORRECT: Kind.CORRECT,
    Word.OPTION: Kind.CHOICE,
    Word.ANSWER: Kind.ANSWER,
    Word.QUESTION: Kind.QUESTION,
    Word.LANGUAGE: Kind.LANGUAGE,
    Word.BACK: Kind.BACK,
    Word.FRONT: Kind.FRONT,
    Word.NUMBER: Kind.UNUSED,
}
_LANGUAGE_CODES = re.findall(r"\w+", "en de fr es ru ja jp zh cn ko pl pt nl eng ger rus kor jpn")
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|（[^（）]*）")
_LABEL = re.compile(
    r"(?: ?#? ?(\d{1,2})|(?: |(?<=option|choice|answer|opcion)|(?<=opt|ans)|(?<=[^\0-~]))([a-h]))$"
)
_UNSPACED = re.compile("[\u0e00-\u0e7f\u1100-\u11ff\u3040-\u9fff]")
_LONGEST = 200
_MOST_WORDS = 4


@lru_cache(maxsize=4096)
def kind_of(heading: str) -> Kind | None:
    """The kind of a heading in which every word is known. A card's text seldom has one."""
    return _kind(heading[:_LONGEST], loosely=False)


@lru_cache(maxsize=4096)
def likely_kind(heading: str) -> Kind | None:
    """The kind of a text that is known to be a heading, from any known word in it."""
    return kind_of(heading) or _kind(heading[:_LONGEST], loosely=True)


@lru_cache(maxsize=4096)
def label_of(heading: str) -> str:
    """The "b" of "Option B" or the "2" of "Answer 2 (optional)". Empty if there is none."""
    text = _bare(heading[:_LONGEST]).removesuffix(")")
    label = _LABEL.search(text)
    return text if len(text) == 1 else label[1] or label[2] if label else ""


def stem_of(heading: str) -> str:
    """The "option" of "Option B"."""
    return _LABEL.sub("", _bare(heading[:_LONGEST]))


def only_numbers(heading: str) -> bool:
    """Whether all that is known of it is that it says "number" or "index"."""
    text = _bare(heading[:_LONGEST])
    return (meanings(text) or _phrase_words(text, loosely=True)) == {Word.NUMBER}


def _kind(heading: str, *, loosely: bool) -> Kind | None:
    text = _bare(heading)
    if re.fullmatch(r"[a-hа-еα-δ]\)?|[ar]?[1-8]", text):
        return Kind.CHOICE
    is_inflected = len(text) > 6 and not meanings(text) and Word.LANGUAGE in meanings(text[:-1])
    if text in _LANGUAGE_CODES or is_inflected:
        return Kind.LANGUAGE
    stem = text if meanings(text) else _LABEL.sub("", text)
    words = set(meanings(stem)) or _phrase_words(stem, loosely)
    kind = next((kind for word, kind in _KINDS.items() if word in words), None)
    is_numbered = stem != text
    if kind is Kind.QUESTION and Word.TITLE in words:
        return Kind.FRONT
    if kind is Kind.IMAGE and words & {Word.ANSWER, Word.OPTION, Word.NOTE}:
        return Kind.UNUSED  # it would give the answer away
    if kind in (Kind.CORRECT, Kind.ANSWER, Kind.CHOICE) and Word.NUMBER in words:
        return Kind.KEY
    if kind in (Kind.CORRECT, Kind.CHOICE) and Word.OPTION in words and not is_numbered:
        return Kind.KEY if kind is Kind.CORRECT else kind
    if kind is Kind.ANSWER and re.search(r"\((?:correct|right)", heading, re.IGNORECASE):
        return Kind.CORRECT
    if kind is Kind.ANSWER and is_numbered:
        return Kind.NUMBERED_ANSWER
    if kind is Kind.QUESTION and is_numbered and not loosely:
        return None  # "Question 1" is a card's label more often than a column's
    if kind in (Kind.QUESTION, Kind.FRONT, Kind.CATEGORY) and Word.NUMBER in words:
        return Kind.UNUSED
    return kind


def _bare(heading: str) -> str:
    text = re.sub(r"(?<=[a-z])(?=[A-Z])|_|(?<=\w\w)-(?=\w)", " ", heading)
    text = re.split(r"\s[-–]\s", _ASIDE.sub(" ", folded(text)))[0]
    return " ".join(re.sub(r"^\d\. |[:*.?：]+\s*$", "", text.strip()).split())


def _phrase_words(phrase: str, loosely: bool) -> set[Word]:
    """For "Correct answer", "Respuesta incorrecta", "correctanswer" and their like."""
    parts = phrase.replace("/", " ").split()
    if len(parts) == 1:
        parts = _halves(phrase, loosely)
    found = [meanings(part) for part in parts]
    if len(parts) > _MOST_WORDS + 2 * loosely or not (loosely or all(found)):
        return set()
    return {word for words in found for word in words}


def _halves(word: str, loosely: bool) -> list[str]:
    """The two words that were written as one, if both are known."""
    is_unspaced = bool(_UNSPACED.match(word))
    shortest = 2 if is_unspaced else 3
    cuts = [(word[:at], word[at:]) for at in range(len(word) - shortest, shortest - 1, -1)]
    both = (cut for cut in cuts if all(map(meanings, cut)))
    either = (cut for cut in cuts if loosely and is_unspaced and any(map(meanings, cut)))
    return list(next(both, None) or next(either, ()))
