"""Finds a file's own mark: what one option of each question begins or ends with, of any length."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence

from game.decks.importing.documents.model import Text
from game.decks.importing.words import Word, means
from game.decks.limits import MAX_TEXT_LENGTH

Affix = tuple[str, str]  # what stands before an option's text, and after it
Marked = dict[int, Text]  # the places of the options that have a mark, and their texts without it
RIGHT, WRONG = "right affix", "wrong affix"
NEARLY_ALL = 0.75
_TOKEN = re.compile(r"[^\W_]+|\S")
_VERDICTS = (Word.CORRECT, Word.ANSWER, Word.WRONG, Word.TRUE, Word.FALSE)
_FLAGS = set("01YNTFVRWCOXx")
_MOST_TOKENS = 6
_SAMPLE = 40  # questions


def by_affixes(questions: Sequence[list[Text]]) -> Iterator[dict[str, Marked]]:
    """For each question, the options with the right one's mark, and those with the wrong ones'."""
    sample = [options for options in questions[:_SAMPLE] if options[2:]]
    single, others = Counter[Affix](), Counter[Affix]()
    for options in sample:
        uses = Counter(affix for text in options for affix in affixes_of(text.plain))
        single.update(affix for affix, count in uses.items() if count == 1)
        others.update(affix for affix, count in uses.items() if count == len(options) - 1)
    least = max(3, NEARLY_ALL * len(sample))
    wrong = _longest(others, least, may_be_flag=True)
    right = _longest(single, least, may_be_flag=any(wrong))
    words = _TOKEN.findall(" ".join(wrong))
    says_wrong = any(word in "✗✘❌" or means(word, Word.WRONG) for word in words)
    for options in questions:
        marked, crossed = _having(right, options), _having(wrong, options)
        if crossed and says_wrong and not any(right):
            marked = {at: text for at, text in enumerate(options) if at not in crossed}
        yield {RIGHT: marked, WRONG: crossed}


def is_worded(sign: str, *, may_be_flag: bool = True) -> bool:
    """Whether it has a word that says neither right nor wrong, as "(often)" has."""
    return not all(
        word in ("OK", "checked") or means(word, *_VERDICTS) or (may_be_flag and word in _FLAGS)
        for word in re.findall(r"[^\W_]+", sign)
    )


def affixes_of(text: str) -> list[Affix]:
    """Its first few words and signs, and its last few, the shortest first."""
    tokens = list(_TOKEN.finditer(text)) if len(text) <= MAX_TEXT_LENGTH else []
    starts = [(text[: token.end()], "") for token in tokens[:-1][:_MOST_TOKENS]]
    return starts + [("", text[token.start() :]) for token in tokens[:0:-1][:_MOST_TOKENS]]


def without(affix: Affix, text: Text) -> Text:
    return text.cut(len(affix[0]), len(text.plain) - len(affix[1]))


def _having(affix: Affix, options: list[Text]) -> Marked:
    before, after = affix
    return {
        at: without(affix, text)
        for at, text in enumerate(options if before or after else ())
        if text.plain.startswith(before) and text.plain.endswith(after)
        if set(affixes_of(text.plain)) >= {(before, ""), ("", after)} - {("", "")}  # as whole words
    }


def _longest(uses: Counter[Affix], least: float, *, may_be_flag: bool) -> Affix:
    found = [one for one, count in uses.items() if count >= least and _is_sign(one, may_be_flag)]
    found.sort(key=lambda one: (-uses[one], -len("".join(one))))
    before, after = (next((one[side] for one in found if one[side]), "") for side in (0, 1))
    is_lone_bracket = not (before + after).strip('()[]{}"“”') and not (before and after)
    return ("", "") if is_lone_bracket else (before, after)


def _is_sign(affix: Affix, may_be_flag: bool) -> bool:
    """Not a part of the wording, as "to" or "?" is. A flag, such as "Y" or "1", has a partner."""
    before, after = affix
    is_punctuation = after[:1] in (".", "?") or not (before + after).strip(".,:;?!%'’")
    is_opening = before != before.upper()  # as in "True, if…"
    return not (is_punctuation or is_opening or is_worded(before + after, may_be_flag=may_be_flag))
