"""Finds a file's own mark: what one option of each question begins or ends with, of any length."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from game.decks.importing.documents.model import Text
from game.decks.importing.reading.lines import Line
from game.decks.importing.words import Word, means

NEARLY_ALL = 0.75
CROSSES = "✗✘❌"
_TOKEN = re.compile(r"[^\W_]+|\S")
_WORD = re.compile(r"[^\W_]+")
_MOST_TOKENS = 6
_FLAGS = set("01YNTFVRWCOXx")
_SAMPLE = 40  # questions


class Affix(NamedTuple):
    before: str = ""
    after: str = ""

    def on(self, options: Sequence[Line]) -> dict[int, Text]:
        """The options that have it, by their places, and without it."""
        return {
            at: one.text.cut(len(self.before), len(one.text.plain) - len(self.after))
            for at, one in enumerate(options if any(self) else ())
            if _affixes(one.text.plain) >= {Affix(self.before), Affix("", self.after)} - {Affix()}
        }

    @property
    def words(self) -> list[str]:
        return _WORD.findall(" ".join(self))

    @property
    def says_wrong(self) -> bool:
        is_cross = any(sign in CROSSES for sign in "".join(self))
        return is_cross or any(means(word, Word.WRONG) for word in self.words)


def own_affixes(questions: Sequence[Sequence[Line]]) -> tuple[Affix, Affix]:
    """What singles out one option of nearly every question, and what all the others share."""
    sample = [options for options in questions[:_SAMPLE] if options[2:]]
    single, others = Counter[Affix](), Counter[Affix]()
    for options in sample:
        uses = Counter(affix for one in options for affix in _affixes(one.text.plain))
        single.update(affix for affix, count in uses.items() if count == 1)
        others.update(affix for affix, count in uses.items() if count == len(options) - 1)
    least = max(3, NEARLY_ALL * len(sample))
    wrong = _longest(others, least, is_flag=True)
    return _longest(single, least, is_flag=any(wrong)), wrong


def _affixes(text: str) -> set[Affix]:
    tokens = list(_TOKEN.finditer(text)) if len(text) <= 500 else []
    starts = {Affix(text[: token.end()]) for token in tokens[:-1][:_MOST_TOKENS]}
    return starts | {Affix("", text[token.start() :]) for token in tokens[1:][-_MOST_TOKENS:]}


def _longest(uses: Counter[Affix], least: float, *, is_flag: bool) -> Affix:
    found = [one for one, count in uses.items() if count >= least and _is_sign(one, is_flag)]
    found.sort(key=lambda one: (-uses[one], -len("".join(one))))
    before = next((one.before for one in found if one.before), "")
    after = next((one.after for one in found if one.after), "")
    is_half = not (before + after).strip('()[]{}"“”') and not (before and after)
    return Affix() if is_half else Affix(before, after)


def _is_sign(affix: Affix, is_flag: bool) -> bool:
    """Not a part of the wording, as "to" or "?" is. A flag, such as "Y" or "1", has a partner."""
    verdicts = (Word.CORRECT, Word.ANSWER, Word.WRONG, Word.TRUE, Word.FALSE)
    is_punctuation = affix.after[:1] in (".", "?") or not "".join(affix).strip(".,:;?!%'’")
    return not is_punctuation and all(
        word == "OK" or means(word, *verdicts) or (is_flag and word in _FLAGS)
        for word in affix.words
    )
