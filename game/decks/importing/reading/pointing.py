"""Which options an answer points at: by their letters, their numbers or their text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.decks.importing.answer_keys import by_text, is_slip
from game.decks.importing.reading.letters import LETTER, place_among
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.words import Word, means
from game.i18n import _

_LONGEST_KEY = 40
_AND = "and|or|und|et|y|и|và|dan"
_BETWEEN = re.compile(rf"(?:[\s,;/&+|.、，()（）\[\]:✓✔✅]|\b(?:{_AND})\b)+")
_ONE_LETTER = re.compile(LETTER)
_RUN_ON = re.compile(r"(?!.*(.).*\1)[A-F]{2,6}|(?=..)a?b?c?d?e?f?")
_EXPLAINED = re.compile(
    rf"[(（\[]?({LETTER}|[1-8])(?:\s?[.)）\]:：、,，。]+(?!\d)\s*[-–—]?|\s*[-–—→]\s|\s+(?=[(\[])|\t|\s\s|(?<=[①-⑥]))\s*(.+)",
    re.DOTALL,
)
_SEVERAL_EXPLAINED = re.compile(
    rf"({LETTER}(?:(?:,? (?:{_AND}|&) |[,&/+、] ?){LETTER}){{1,5}})"
    r"(?:\s[-–—]\s|[.:]\s|\s(?=\())(.+)",
    re.DOTALL,
)
_REMARK = re.compile(r"\s*(?:[(\[]|[.,;:]\s|\s[-–—]\s|\n)")


class Pointed(NamedTuple):
    places: list[int]
    remark: int = 0  # how many of the answer's last characters go on to give a reason
    doubt: str = ""


def letters_in(answer: str) -> list[str]:
    """The letters of "B", "(a) and (c)" or "ACD". Empty if there is anything else."""
    keys = _keys(answer)
    if len(keys) == 1 and _RUN_ON.fullmatch(keys[0]):
        return list(keys[0])
    return keys if all(map(_ONE_LETTER.fullmatch, keys)) else []


def counted_from(keys: Sequence[tuple[str, Sequence[Line]]]) -> int | None:
    """0 or 1 if these answers are the places of their options, and else None."""
    keys = [(key, options) for key, options in keys if options]
    places = [
        key
        for key, options in keys
        if key.isdecimal() and not any(one.text.plain[:1].isdecimal() for one in options)
    ]
    if len(places) * 2 < len(keys) or not places:
        return None
    return 0 if any(key == "0" for key, _options in keys) else 1


def pointed(answer: str, options: Sequence[Line], first: int | None = None) -> Pointed:
    """With no places if the answer is not among the options. `first` is from `counted_from`."""
    texts = [option.text.plain.replace("\n", " ") for option in options]
    if len(answer) == 1 and answer.isalpha() and answer.lower() not in map(str.lower, texts):
        for place, option in enumerate(options):
            if option.letter == answer:
                return Pointed([place])
    labelled = _by_label(answer, options, 1 if first is None else first)
    if labelled and first is not None and answer not in texts:
        return Pointed(labelled)
    spelt = _places(by_text(answer, texts) or by_text(answer.strip("\"“”'«»"), texts), texts)
    if labelled and spelt and labelled != spelt:
        # "B" is a letter before it is an option's text, and "2" or "ace" the other way round.
        is_label = (
            first is not None or options[0].label is Label.NUMBER
            if answer[0].isdecimal()
            else len(answer) < 3
        )
        doubt = _("The answer is one option’s label, and another option’s text.")
        if is_label:
            return Pointed(labelled, doubt=doubt)
        return Pointed(spelt, doubt="" if options[0].letter else doubt)
    if spelt or (labelled and (options[0].label is Label.NUMBER or not is_slip(answer, texts))):
        return Pointed(spelt or labelled)
    return _with_remark(answer, options, texts)


def _with_remark(answer: str, options: Sequence[Line], texts: list[str]) -> Pointed:
    word, _space, rest = answer.partition(" ")
    answer = rest if rest and means(word, Word.OPTION) else answer
    found = _SEVERAL_EXPLAINED.fullmatch(answer)
    if found and not by_text(found[1], texts) and (places := _by_label(found[1], options)):
        return Pointed(places, len(found[2]))
    found = _EXPLAINED.fullmatch(answer) or re.fullmatch(rf"({LETTER}) (.+)", answer)
    if found and (places := _by_label(found[1], options)):
        named = _places(by_text(found[2].strip("()"), texts), texts)
        if named and named != places:
            return Pointed(named, doubt=_("The answer’s letter and its text do not agree."))
        if named or found.re is _EXPLAINED or found[1] in "BCDE":
            return Pointed(places, 0 if named else len(found[2]))
    for end in reversed(list(_REMARK.finditer(answer[:300]))):
        if places := _places(by_text(answer[: end.start()], texts), texts):
            return Pointed(places, len(answer[end.start() :].lstrip(" .,;:-–—\n")))
    within = [at for at, text in enumerate(texts) if answer.casefold() in text.casefold()]
    if len(within) == 1 and len(answer) > 3:
        return Pointed(within, doubt=_("The answer is only a part of the option that was chosen."))
    return Pointed([])


def _by_label(answer: str, options: Sequence[Line], first: int = 1) -> list[int]:
    labels = [option.letter for option in options]
    if options[0].style in ("~i", "~I") and set(_keys(answer)) <= set(labels):
        return [labels.index(key) for key in _keys(answer)]
    if letters := letters_in(answer):
        places = [place_among(letter, labels) for letter in letters]
    else:
        first = 0 if options[0].label is not Label.LETTER and options[0].value == 0 else first
        places = [int(key) - first if key.isdecimal() else None for key in _keys(answer)]
    found = [place for place in places if place is not None and 0 <= place < len(options)]
    return found if len(found) == len(places) else []


def _keys(answer: str) -> list[str]:
    if len(answer) <= 1 or len(answer) > _LONGEST_KEY:
        return [answer] * (len(answer) == 1)
    keys = _BETWEEN.sub(" ", answer).split()
    return [key for key in keys if len(key) == 1 or not means(key, Word.OPTION, Word.ANSWER)]


def _places(found: list[str], texts: list[str]) -> list[int]:
    return [texts.index(text) for text in found]
