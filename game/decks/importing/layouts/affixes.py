"""Finds a file's own mark: what one option of each question begins or ends with, of any length."""

import re
from collections import Counter
from collections.abc import Sequence

from game.decks.importing.reading.lines import Line
from game.decks.importing.words import Word, means

Affix = tuple[str, str]  # what stands before an option's text, and after it
NEARLY_ALL = 0.75
_TOKEN = re.compile(r"[^\W_]+|\S")
_VERDICTS = (Word.CORRECT, Word.ANSWER, Word.WRONG, Word.TRUE, Word.FALSE)
_FLAGS = set("01YNTFVRWCOXx")
_MOST_TOKENS = 6
_SAMPLE = 40  # questions


def own_affixes(questions: Sequence[Sequence[Line]]) -> tuple[Affix, Affix]:
    """What singles out one option of nearly every question, and what all the others share."""
    sample = [options for options in questions[:_SAMPLE] if options[2:]]
    single, others = Counter[Affix](), Counter[Affix]()
    for options in sample:
        uses = Counter(affix for one in options for affix in affixes_of(one.text.plain))
        single.update(affix for affix, count in uses.items() if count == 1)
        others.update(affix for affix, count in uses.items() if count == len(options) - 1)
    least = max(3, NEARLY_ALL * len(sample))
    wrong = _longest(others, least, may_be_flag=True)
    return _longest(single, least, may_be_flag=any(wrong)), wrong


def affixes_of(text: str) -> set[Affix]:
    tokens = list(_TOKEN.finditer(text)) if len(text) <= 500 else []
    starts = {(text[: token.end()], "") for token in tokens[:-1][:_MOST_TOKENS]}
    return starts | {("", text[token.start() :]) for token in tokens[1:][-_MOST_TOKENS:]}


def _longest(uses: Counter[Affix], least: float, *, may_be_flag: bool) -> Affix:
    found = [one for one, count in uses.items() if count >= least and _is_sign(one, may_be_flag)]
    found.sort(key=lambda one: (-uses[one], -len("".join(one))))
    before, after = (next((one[side] for one in found if one[side]), "") for side in (0, 1))
    is_half = not (before + after).strip('()[]{}"“”') and not (before and after)
    return ("", "") if is_half else (before, after)


def _is_sign(affix: Affix, may_be_flag: bool) -> bool:
    """Not a part of the wording, as "to" or "?" is. A flag, such as "Y" or "1", has a partner."""
    is_punctuation = affix[1][:1] in (".", "?") or not "".join(affix).strip(".,:;?!%'’")
    is_opening = affix[0] != affix[0].upper()  # as in "True, if…"
    return not (is_punctuation or is_opening) and all(
        word == "OK" or means(word, *_VERDICTS) or (may_be_flag and word in _FLAGS)
        for word in re.findall(r"[^\W_]+", "".join(affix))
    )
