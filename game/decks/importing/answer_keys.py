"""Which choices an answer means, when it may be their text, their letter or their number."""

import re
from collections.abc import Sequence
from functools import lru_cache

from game.decks.importing.words import Word, means, truth
from game.decks.limits import MAX_TEXT_LENGTH

_KEY_WORD = re.compile(r"([^\W\d_]{2,})[\s_]*")
_GLUED_KEY = re.compile(r"(?:option|choice|answer|opcion|opt|ans|[ar](?=\d))_?([a-h1-8])")
_KEY_JOIN = re.compile(r"""(?:[\s,;/&+|.、，()\[\]:'"{}]|\b(?:and|or|und|et)\b)+""")
_LABELLED = re.compile(r"\(?([A-Za-zА-Еа-е]|\d)\s?(?:[.):、．）]|[-–]\s)\s*(\S.*)", re.DOTALL)
_LABEL = re.compile(r"(?<![^\s,;|])\(?([A-Ha-h1-8])(?:[)）、．]|[.:](?!\d))\s*")
_QUOTED = re.compile(r"""\s*+(?:"((?:[^"\\]|\\.)*+)"|'((?:[^'\\]|\\.)*+)'|([^,'"]++))\s*+(?:,|$)""")
_AS_LATIN = str.maketrans("①②③④⑤⑥ａｂｃｄｅｆабвгдеαβγδأبجدกขคง", "123456abcdefabcdefabcdabcdabcd")
_NUMBER = re.compile(r"[-+]?\d+(?:[.,]\d+)?|\d{1,3}(?:,\d{3})+(?:\.\d+)?")
# As in "Paris (true)", but "enable(true)" is a program's code.
_VERDICT = re.compile(r"(.*\S)(?: |(?!\((?i:true|false)\)))[(\[](\w{2,12})[)\]]")
_TICKS = {"x", "*", "+", "1", "y", "✓", "✔", "✅", "100", "100%"}
TRUTH_SIGNS = dict.fromkeys("t√✓✔✅", True) | dict.fromkeys("f×✗✘❌", False)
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
    keys = _keys(answer) if len(answer) <= _LONGEST_KEY else ()
    if all(key.isdecimal() for key in keys):
        return [int(key) - first for key in keys]
    if all(len(key) == 1 and "a" <= key <= "z" for key in keys):
        return [ord(key) - ord("a") for key in keys]
    return []


@lru_cache(maxsize=1024)
def _keys(answer: str) -> tuple[str, ...]:
    """The "b" of "Option B", the "1" and "3" of "1, 3", and the "a" and "c" of "AC"."""
    if re.fullmatch("A?B?C?D?E?F?", answer):
        return tuple(answer.lower())

    def unless_named(word: re.Match[str]) -> str:
        return " " if means(word[1], Word.OPTION, Word.ANSWER) else word[0]

    plain = _KEY_WORD.sub(unless_named, _GLUED_KEY.sub(r" \1", answer.lower()))
    plain = re.sub(r"(?<=\d)\.0+\b", "", plain.translate(_AS_LATIN))
    return tuple(_KEY_JOIN.sub(" ", plain).split())


def is_slip(answer: str, choices: Sequence[str]) -> bool:
    """Among numbers, a number that is not there is a slip and not a position."""
    return bool(_NUMBER.fullmatch(answer)) and any(map(_NUMBER.fullmatch, choices))


def is_truth(text: str) -> bool:
    return means(text, Word.TRUE, Word.FALSE, Word.YES, Word.NO)


def is_tick(text: str) -> bool:
    """Whether a cell beside a choice says that it is right."""
    return text.lower() in _TICKS or means(text, Word.TRUE, Word.YES, Word.CORRECT)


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


def is_list(cell: str) -> bool:
    return len(split_list(cell)) > 1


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
    matches = [_LABELLED.fullmatch(choice) for choice in choices if choice]
    labels = "".join(match[1].lower() if match else "?" for match in matches).translate(_AS_LATIN)
    is_counted = "12345678".startswith(labels) and all(
        match and match.string[match.start(2) - 1] in " )" for match in matches
    )
    if len(labels) > 1 and (is_counted or "abcdefgh".startswith(labels)):
        return [_LABELLED.sub(r"\2", choice, count=1) for choice in choices]
    # Labels that were left in by mistake stand at their own places, which initials seldom do.
    strays = {
        match.string: match[2]
        for match, label, own in zip(matches, labels, "abcdefgh", strict=False)
        if match and label == own and match[2][1:2] != "."
    }
    is_stray = len(strays) > 1 and len(strays) == sum(map(bool, matches))
    return [strays.get(choice, choice) for choice in choices] if is_stray else list(choices)


def starred(choices: Sequence[str]) -> tuple[list[str], list[str]]:
    """The choices without the marks that show which are right, and those that had one."""
    ends = {choice: _VERDICT.fullmatch(choice) for choice in choices if choice}
    judged = {choice: end for choice, end in ends.items() if end and is_truth(end[2])}
    right = [end[1] for end in judged.values() if is_tick(end[2])]
    if 0 < len(right) < len(judged) == len(ends):
        return [choice and judged[choice][1] for choice in choices], right
    bare = [_unstarred(choice) for choice in choices]
    marked = [plain for plain, choice in zip(bare, choices, strict=True) if plain != choice]
    return (bare, marked) if len(marked) < sum(map(bool, choices)) else (list(choices), [])


def _unstarred(choice: str) -> str:
    bare = re.sub(r"(?i)[(\[](?:correct(?: answer)?|right|\*)[)\]]$", "", choice)
    return (
        re.sub(r"^(?:\\?\*|[✓✔✅\ufe0f ])+|(?<![*\\ ])(?:\\?\*|[✓✔✅\ufe0f ])+$", "", bare)
        or choice
    )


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
