"""Finding a sheet's header, and what each of its headings says that the column holds."""

import re
from collections.abc import Callable, Sequence
from enum import IntEnum, auto
from functools import lru_cache

from game.decks.importing.bounds import most
from game.decks.importing.rows.grid import Row
from game.decks.importing.rows.profile import LINK, NEARLY_ALL, NUMBER, Profile, asks, script_of
from game.decks.importing.words import Word, folded, is_truth, meanings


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


ASKING = {Kind.QUESTION, Kind.FRONT}
ANSWERING = {Kind.CORRECT, Kind.KEY, Kind.ANSWER, Kind.NUMBERED_ANSWER, Kind.BACK, Kind.CHOICE}

_PLAIN = (Kind.QUESTION, Kind.ANSWER, Kind.CORRECT, Kind.KEY)
_ROWS_SEARCHED = 40
_LONGEST_HEADING = 40
_INPUT = re.compile("(?i)input|source|src|original|foreign|instruction|query|concept|name|item|key")
_OUTPUT = re.compile(
    "(?i)output|target|tgt|completion|response|translated|native|description|label|value"
)
_SHAPES: tuple[Callable[[str], object], ...] = (
    NUMBER.fullmatch,
    LINK.fullmatch,
    re.compile("[A-Ha-h]").fullmatch,
    is_truth,
    asks,
)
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


def named_header(rows: Sequence[Row]) -> int | None:
    """The index of the row whose words make it a header."""
    full = [at for at, row in enumerate(rows[:_ROWS_SEARCHED]) if len(row.cells) > 1]
    for index in full:
        row, above = rows[index], rows[:index]
        kinds = set(column_kinds(row).values())
        # A card can have "word" among its choices, and "B" for its key.
        is_plain = Kind.QUESTION in kinds and not kinds.isdisjoint(_PLAIN[1:])
        is_card = any(text[12:] and asks(text) and not kind_of(text) for text in row.cells.values())
        if kinds & ASKING and kinds & ANSWERING and (is_plain or not is_card):
            # Far down a word list, "question, answer" is only another pair.
            are_cards = sum(any(map(asks, one.cells.values())) for one in above) * 2 > max(index, 5)
            are_pairs = len(row.cells) == 2 and full.index(index) > 5
            if index == full[0] or (Kind.QUESTION in kinds and not are_cards and not are_pairs):
                return index
    return full[0] if full and _is_partial_header(*rows[full[0] : full[0] + 4]) else None


def unlike_row(rows: Sequence[Row]) -> tuple[int, float]:
    """The first full row's index, and how unlike the rest it is: 2 for a header, 1 if unsure."""
    widths = sorted(len(row.cells) for row in rows[:_ROWS_SEARCHED])
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        if len(row.cells) > max(1, widths[len(widths) // 2] / 2):
            return index, _unlikeness(row, rows[index + 1 : index + _ROWS_SEARCHED])
    return 0, 0


def column_kinds(row: Row, kind: Callable[[str], Kind | None] = kind_of) -> dict[int, Kind | None]:
    kinds = {column: kind(text) for column, text in row.cells.items()}
    has_b = any(label_of(row.text(at)) == "b" for at in kinds if kinds[at] is Kind.CHOICE)
    lone = [at for at in kinds if row.text(at).strip(":") in ("A", "a") and not has_b]
    kinds |= dict.fromkeys(lone, Kind.ANSWER)  # "Q, A"
    # "source, target" is a header if no plainer word answers, and no other cell is unknown.
    asking = {at: kinds[at] for at in kinds if kinds[at] in ASKING}
    fronts = asking or {at: Kind.FRONT for at in kinds if _INPUT.fullmatch(row.text(at))}
    backs = [at for at in kinds if _OUTPUT.fullmatch(row.text(at))]
    sided = {**kinds, **fronts, **dict.fromkeys(backs, Kind.BACK)}
    is_open = len(kinds) == 2 or ANSWERING.isdisjoint(kinds.values())
    return sided if fronts and len(backs) == 1 and is_open and all(sided.values()) else kinds


def _could_head(row: Row) -> bool:
    texts = row.cells.values()
    return all(len(one) <= _LONGEST_HEADING and (kind_of(one) or "?" not in one) for one in texts)


def _is_partial_header(row: Row, *below: Row) -> bool:
    """Such as "Question, Year" or "Spanish, English"."""
    kinds = list(column_kinds(row).values())
    if not below or not _could_head(row):
        return False
    is_known = None not in kinds or kinds[0] is Kind.LANGUAGE
    if kinds.count(Kind.LANGUAGE) > 1 or (Kind.LANGUAGE in kinds and is_known):
        return not any(Kind.LANGUAGE in column_kinds(other).values() for other in below)
    plain = [kind for kind in kinds if kind in _PLAIN]
    is_named = any(re.fullmatch(r"(?i)(question|answer)s?", row.text(at)) for at in row.cells)
    if len(kinds) == 2:
        # "pregunta, question" opens a word list, and "Opposite of wrong, right" a quiz.
        return len(plain) == 1 and (is_named or set(kinds) == {Kind.UNUSED, Kind.QUESTION})
    is_mostly_known = most(kinds) or (is_named and Kind.UNUSED in kinds)
    return bool(plain) and (Kind.QUESTION in plain or is_mostly_known)


def _unlikeness(row: Row, below: Sequence[Row]) -> float:
    """High where short words stand over columns of numbers, letters or questions."""
    if len(below) < 2 or not _could_head(row):
        return 0
    evidence = sum(_contrast(row.text(at), Profile(below, at)) for at in row.cells)
    stems = [stem_of(text) for text in row.cells.values() if label_of(text)]
    labels = "".join(map(label_of, row.cells.values()))
    is_whole = len(stems) == len(row.cells) and labels in ("12", "ab")  # "Side 1, Side 2"
    is_series = len(set(stems)) < len(stems) - 1 and ("123" in labels or "abc" in labels)
    if all(map(str.isalpha, stems)):
        evidence += is_series + 2 * (is_whole and stems[0] == stems[1])
    is_set_off = row.marked >= row.cells.keys() and not any(one.marked for one in below[:3])
    return evidence + 2 * is_set_off


def _contrast(heading: str, column: Profile) -> float:
    """How strongly this cell speaks for a header (above 0) or for a card (below 0)."""
    if len(heading) > 1 and column.values and set(column.values) <= set("Xx✓✔"):
        return 1
    if len(column.values) < 2:
        return 0.5 * bool(kind_of(heading))
    is_known = kind_of(heading) or _INPUT.fullmatch(heading) or _OUTPUT.fullmatch(heading)
    weight = 0.75 if is_known else 0.25 if likely_kind(heading) else 0
    for shape in _SHAPES:
        if column.share(shape) >= NEARLY_ALL:
            is_total = column.share(shape) == 1 and len(column.values) > 3 and heading[:1].isupper()
            weight += max(is_total, 0.5 * (len(column.values) > 7))
            return -2 if shape(heading) else weight + 1
    if heading in column.values or NUMBER.fullmatch(heading):
        return -1
    if column.counts_rows:
        return weight + 1 if not any(map(str.isdigit, heading)) else -2
    if column.script and script_of(heading) not in ("", column.script):
        return weight + 1.25
    weight += 0.5 * (heading.islower() and column.share(str.islower) < 0.2)
    weight += 0.5 * (column.asking > 0.5 and not asks(heading) and " " not in heading)
    return weight + 0.5 * (column.sorts or len(heading) * 2 < min(map(len, column.values)))
