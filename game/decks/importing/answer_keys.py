"""Which choices an answer means, when it may be their text, their letter or their number."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.decks.importing.reading.labels import places_of
from game.decks.importing.words import TRUTH_SIGNS, Word, is_tick, is_truth, means, truth
from game.decks.limits import MAX_TEXT_LENGTH

AND = r"(?i:and|or|und|et)|y|и|và|dan|en|ve|och|og|ja|és|și|та|(?<=\w )[aeiі](?= \w\W*$)"
# "$3", "2%", "C#" and "a<c" are no keys.
_SIGN = r"[$€£¥√−]\d|(?<=\w)(?:[#%°$€^×]| ?[<>=*] ?\w)"
_BETWEEN_KEYS = re.compile(rf"(?!{_SIGN})[^\w-]|[_번和与及]|\b(?:{AND})\b|(?<=[^\W\d]{{4}})(?=\d)")
_AROUND_KEY = re.compile(  # all but the key of "optionB", "a2" or "2.0"
    r"\b(?:option|choice|answer|opcion|opt|ans|[ar](?=\d))(?=[a-h1-8]\b)|(?<=\d)\.0+\b", re.I
)
_LABELLED = re.compile(r"\(?([A-Za-zА-Еа-е]|\d)\s?(?:[.):、．）]|[-–]\s)\s*(\S.*)", re.DOTALL)
_LABEL = re.compile(r"(?<![^\s,;|])\(?([A-Ha-h1-8])(?:[)）、．]|[.:](?!\d))\s*")
_QUOTED = re.compile(r"""\s*+(?:"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'|([^,'"]++))\s*+(?:,|$)""")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?")
# As in "Paris (true)", but "enable(true)" is a program's code.
_VERDICT = re.compile(r"(.*\S)(?: |(?!\((?i:true|false)\)))[(\[](\w{2,12})[)\]]")
_STAR = re.compile(
    r"^(?:\\?\*|[✓✔✅\ufe0f ])+"
    r"|(?<![*\\ ])(?:\\?\*|[✓✔✅\ufe0f ])*+(?:[(\[](?:correct(?: answer)?|right|\*)[)\]])?$",
    re.IGNORECASE,
)
_LONGEST_KEY = 60


def by_text(answer: str, choices: Sequence[str]) -> list[str]:
    """The choices that the answer spells out, or none."""
    if found := _one_by_text(answer, choices):
        return [found]
    labelled = _LABELLED.fullmatch(answer)
    if labelled and (found := _one_by_text(labelled[2], choices)) and not labelled[2].isdecimal():
        return [found] if by_position(labelled[1], choices) == [found] else []
    for separator in ("\n", "|", ";", ",", "/", " and ", " or "):
        if 0 < answer.count(separator) < len(choices):
            parts = [_one_by_text(part.strip(), choices) for part in answer.split(separator)]
            if all(parts):
                return parts
    return []


def by_position(answer: str, choices: Sequence[str], first: int = 1) -> list[str]:
    """The choices that the answer's letters or numbers point at, or none. Blanks are counted."""
    places = positions(answer, first)
    if all(0 <= place < len(choices) and choices[place] for place in places):
        return [choices[place] for place in places]
    return []


def positions(answer: str, first: int = 1) -> list[int]:
    """Counted from 0. None unless the answer is nothing but letters, or nothing but numbers."""
    is_bare = re.fullmatch("[a-h]( [a-h])+", answer)  # so the "a" of "b a c" is no "and"
    keys = answer.split() if is_bare else keys_in(_AROUND_KEY.sub("", answer))
    if all(map(str.isdecimal, keys)):
        return [int(key) - first for key in keys]
    are_letters = all(len(key) == 1 and places_of(key) for key in keys)
    return [places_of(key)[0] for key in keys if are_letters]


@lru_cache(maxsize=1024)
def keys_in(answer: str) -> tuple[str, ...]:
    """The "B" of "Option B", the "1" and "3" of "1, 3", and the "A" and "C" of "AC"."""
    if len(answer) == 1 or re.fullmatch("A?B?C?D?E?F?", answer):
        return tuple(answer)
    words = _BETWEEN_KEYS.split(answer) if len(answer) <= _LONGEST_KEY else ()
    return tuple(word for word in words if word and not is_filler(word))


def is_filler(word: str) -> bool:
    """The other words of "the letter B" or "option 2"."""
    is_article = word in ("the", "la", "die", "it")
    return is_article or (len(word) > 1 and means(word, Word.OPTION, Word.ANSWER, Word.NUMBER))


def is_slip(answer: str, choices: Sequence[str]) -> bool:
    """Among numbers, a number that is not there is a slip and not a position."""
    return bool(_NUMBER.fullmatch(answer)) and any(map(_NUMBER.fullmatch, choices))


def split_list(cell: str) -> list[str]:
    """Several choices in one cell: lettered, separated, or written as a program's list."""
    if len(cell) > 3 * MAX_TEXT_LENGTH:
        return [cell]
    is_written_list = cell[:1] + cell[-1:] in ("[]", "{}") or cell.startswith(("('", '("'))
    if is_written_list and (items := _QUOTED.findall(cell[1:-1]))[1:]:
        return [re.sub(r"\\(['\"])", r"\1", "".join(item)).strip() for item in items]
    before, choices = split_labelled(cell)
    if choices and not before:
        return choices
    for separator in ("\n", ":::", "||", ";;", "|", ";", "；", ", ", ",", "，", " / "):
        if separator in cell and not _NUMBER.fullmatch(cell):
            return [part.strip() for part in cell.split(separator, 50)]
    return [cell]


def split_labelled(text: str) -> tuple[str, list[str]]:
    """The text before "A) … B) …", and those choices. No choices unless there are two or more."""
    labels: list[re.Match[str]] = []
    for label in _LABEL.finditer(text, 0, 3 * MAX_TEXT_LENGTH):
        # In "a) D. A. first", the initial is not the first label.
        is_inside = labels and labels[0][1] == "a" and labels[0][0].strip()[-1] == ")"
        if label[1] in "Aa1" and len(labels) < 2 and not (is_inside and label[1] != "a"):
            labels = [label]
        elif labels and ord(label[1]) == ord(labels[-1][1]) + 1:
            labels.append(label)
    if len(labels) < 2:
        return text, []
    ends = [label.start() for label in labels[1:]] + [len(text)]
    parts = (text[label.end() : end] for label, end in zip(labels, ends, strict=True))
    before = text[: labels[0].start()].strip().rstrip(",;| ")
    return before, [part.strip().rstrip(",;| ") for part in parts]


def without_labels(choices: Sequence[str]) -> list[str]:
    """The choices without their "A) ", "B) "…, if those are labels."""
    filled = list(filter(None, choices))
    found = {at: one for at, one in enumerate(map(_LABELLED.fullmatch, filled)) if one}
    all_have_one = len(found) == len(filled)

    def is_label(at: int, label: re.Match[str]) -> bool:
        if label[1].isdecimal():
            is_spaced = label.string[label.start(2) - 1] in " )"
            return all_have_one and int(label[1]) == at + 1 and is_spaced
        # A few that were left in by mistake stand at their own places, which initials seldom do.
        return at in places_of(label[1])[:1] and (all_have_one or label[2][1:2] != ".")

    are_labels = len(found) > 1 and all(map(is_label, found, found.values()))
    bare = {label.string: label[2] for label in found.values() if are_labels}
    return [bare.get(choice, choice) for choice in choices]


def starred(choices: Sequence[str]) -> tuple[list[str], list[str]]:
    """The choices without the marks that show which are right, and those that had one."""
    ends = {choice: _VERDICT.fullmatch(choice) for choice in choices if choice}
    judged = {choice: end for choice, end in ends.items() if end and is_truth(end[2])}
    right = [end[1] for end in judged.values() if is_tick(end[2])]
    if 0 < len(right) < len(judged) == len(ends):
        return [choice and judged[choice][1] for choice in choices], right
    bare = [_STAR.sub("", choice) or choice for choice in choices]
    marked = [plain for plain, choice in zip(bare, choices, strict=True) if plain != choice]
    return (bare, marked) if len(marked) < sum(map(bool, choices)) else (list(choices), [])


def _one_by_text(answer: str, choices: Sequence[str]) -> str:
    if answer in choices:
        return answer
    wanted = _loosely(answer)
    alike = {choice for choice in choices if choice and _loosely(choice) == wanted}
    return alike.pop() if len(alike) == 1 else ""


def _loosely(text: str) -> str:
    plain = " ".join(text.casefold().split()).removesuffix(".")
    said = TRUTH_SIGNS.get(plain, truth(plain))
    return plain if said is None else str(said).lower()
