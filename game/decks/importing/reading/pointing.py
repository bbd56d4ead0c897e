"""Which options an answer points at: by their letters, their numbers or their text."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from game.decks.importing.answer_keys import AND, by_text, is_filler, is_slip, keys_in
from game.decks.importing.reading.labels import LETTER, place_among
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.words import Word, means
from game.i18n import _

_RUN_ON = re.compile(r"(?!.*(.).*\1)[A-F]{2,6}|(?=..)a?b?c?d?e?f?")
_LABEL = rf"(?:{LETTER}|(?i:[iv]{{1,4}})\b(?!\.\w\.))"
_WITH_REMARK = re.compile(
    rf"\W{{0,3}}({_LABEL}(?:(?:,? (?:{AND}|&) |[,&/+、] ?){_LABEL}\b){{0,5}}|[1-8](?![.,]?\d))"
    r"((?:[\s\-–—→=|/.:：、,，。;)）\]]|(?<=[①-⑥])|(?=[(（\u3040-\u9fff]))++)(.+)",
    re.DOTALL,
)
_REMARK = re.compile(r"\s*(?:[(\[]|[.,;:]\s|\s[-–—]\s|\s(?=because )|\n)")
_WRAPPED = re.compile(r"""["“'«(\[{*_`](.+)["”'»)\]}*_`]|(?:[=#>*✓✔✅]\ufe0f?\s?)?(.+?)[!✓✔✅ ]*""")
_SAID = re.compile(r"(?:(\S+(?: \S+){0,3}) (?:is|est|ist|es|è|é):? )?(.+?)(?: is (\w+))?\.?")


class Pointed(NamedTuple):
    places: list[int]
    remark: int = 0  # how many of the answer's last characters go on to give a reason
    doubt: str = ""


def letters_in(answer: str) -> list[str]:
    """The letters of "B", "(a) and (c)" or "ACD". Empty if there is anything else."""
    keys = list(keys_in(answer))
    if len(keys) == 1 and _RUN_ON.fullmatch(keys[0]):
        return list(keys[0])
    return keys if all(re.fullmatch(LETTER, key) for key in keys) else []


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
    letters = [option.letter for option in options]
    if answer and answer in letters and answer.lower() not in map(str.lower, texts):
        return Pointed([letters.index(answer)])
    labelled = _by_label(answer, options, 1 if first is None else first)
    if labelled and first is not None and answer not in texts:
        return Pointed(labelled)
    bare = len(answer) < 300 and _WRAPPED.fullmatch(answer)  # without the signs round it
    spelt = _by_text(answer, texts) or (_by_text(bare[1] or bare[2], texts) if bare else [])
    is_numbered = options[0].label is Label.NUMBER
    if labelled and spelt and labelled != spelt:
        # "B" is a letter before it is an option's text, and "2" or "ace" the other way round.
        doubt = _("The answer is one option’s label, and another option’s text.")
        if (first is not None or is_numbered) if answer[0].isdecimal() else len(answer) < 3:
            return Pointed(labelled, doubt=doubt)
        return Pointed(spelt, doubt="" if options[0].letter else doubt)
    if spelt or (labelled and (is_numbered or not is_slip(answer, texts))):
        return Pointed(spelt or labelled)
    if (inner := _without_wording(answer)) != answer:
        return pointed(inner, options, first)._replace(remark=0)
    return _with_remark(answer, options, texts)


def _without_wording(answer: str) -> str:
    """The "whale" of "The right answer is whale." or "whale is correct"."""
    found = _SAID.fullmatch(answer) if len(answer) < 100 and ". " not in answer else None
    words = f"{found[1] or ''} {found[3] or ''}".lower().split() if found else []
    is_said = words and all(is_filler(one) or means(one, Word.CORRECT) for one in words)
    return found[2] if found and is_said else answer


def _with_remark(answer: str, options: Sequence[Line], texts: list[str]) -> Pointed:
    """As in "B) whale", "Option B, since…" or "whale (the blue one)"."""
    for end in reversed(list(_REMARK.finditer(answer[:300]))):
        if end.start() > 1 and (places := _by_text(answer[: end.start()], texts)):
            return Pointed(places, len(answer[end.start() :].lstrip(" .,;:-–—\n")))
    word, _space, rest = answer.partition(" ")
    found = _WITH_REMARK.fullmatch(rest if is_filler(word) else answer)
    if found and (places := _by_label(found[1], options)):
        named = _by_text(found[3].strip("()"), texts)
        if named and named != places:
            return Pointed(named, doubt=_("The answer’s letter and its text do not agree."))
        is_word = found[2] in (" ", "-") and found[3][0] not in "([" and found[0][0].isalnum()
        goes_on = found[3].startswith(("is ", "because "))
        is_letter = found[2] == " " and (found[1][-1] in "BCDE" or goes_on)
        if named or is_letter or not is_word:
            return Pointed(places, 0 if named else len(found[3]))
    within = [at for at, text in enumerate(texts) if answer.casefold() in text.casefold()]
    if len(within) == 1 and len(answer) > 3:
        return Pointed(within, doubt=_("The answer is only a part of the option that was chosen."))
    return Pointed([])


def _by_label(answer: str, options: Sequence[Line], first: int = 1) -> list[int]:
    labels, keys = [option.letter for option in options], keys_in(answer)
    if options[0].style in ("~i", "~I") and set(keys) <= set(labels):
        return [labels.index(key) for key in keys]
    if letters := letters_in(answer):
        places = [place_among(letter, labels) for letter in letters]
    else:
        first = 0 if options[0].label is not Label.LETTER and options[0].value == 0 else first
        places = [int(key) - first if key.isdecimal() else None for key in keys]
    found = [place for place in places if place is not None and 0 <= place < len(options)]
    return found if len(found) == len(places) else []


def _by_text(answer: str, texts: list[str]) -> list[int]:
    return [texts.index(text) for text in by_text(answer, texts)]
