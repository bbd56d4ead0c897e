"""The text of gap-fill and word-order cards, for the table and for paper."""

import re
from collections.abc import Sequence
from itertools import pairwise
from random import Random

from game.text.clusters import clusters_of
from game.text.markup import Span, Spans, unstyled
from game.text.typefaces import is_cjk

_GAP = re.compile(r"(?:\\?_|＿){3,}")
_BETWEEN_ANSWERS = (
    r"\s*[;；]\s*",
    r"\s*[,，、]\s*",
    r"\s*(?:/|…|\.\.\.)\s*",
    r"\s+[-–]\s+",
    r"\s+",
)
_SHUFFLES = 30


def filled_in(question: Spans, answer: Spans) -> Spans | None:
    """The question with the answer in its gaps, bold and underlined.

    Several gaps take the parts of an answer such as "went, saw". None if there is no gap, or the
    answer does not have a part for each.
    """
    count = sum(len(_GAP.findall(span.text)) for span in question)
    splits = [[answer], *(_split(answer, pattern) for pattern in _BETWEEN_ANSWERS)]
    parts = next((parts for parts in splits if len(parts) == count), None)
    if not parts or not answer:
        return None
    filled, remaining = [], iter(parts)
    for span in question:
        if span.maths:
            latex = _GAP.sub(lambda _: rf"\boxed{{{_latex(next(remaining))}}}", span.text)
            filled.append(span._replace(text=latex))
            continue
        for index, text in enumerate(_GAP.split(span.text)):
            if index:
                filled += [piece._replace(bold=True, underline=True) for piece in next(remaining)]
            filled.append(span._replace(text=text))
    return tuple(span for span in filled if span.text)


def word_tiles(answers: Sequence[Spans]) -> tuple[list[Spans], list[int]]:
    """The first answer's words, and an order to show them in that spells no answer.

    A card always gets the same order. Both are empty if every order would give the answer away.
    """
    sentences = [_words(answer) for answer in answers]
    right = [list(map(unstyled, sentence)) for sentence in sentences]
    if right:
        rng, count = Random(" ".join(right[0])), len(right[0])
        orders = [rng.sample(range(count), count) for _ in range(_SHUFFLES)]
        wrong = [order for order in orders if [right[0][index] for index in order] not in right]
        if wrong:
            return sentences[0], min(wrong[:5], key=_hints)
    return [], []


def _hints(order: list[int]) -> int:
    """How many words are already in place, or already follow the right word."""
    in_place = sum(place == word for place, word in enumerate(order))
    return in_place + sum(after == before + 1 for before, after in pairwise(order))


def _words(answer: Spans) -> list[Spans]:
    """Chinese and Japanese have no spaces, so without any their characters are the tiles."""
    words = _split(answer, r"[^\S\xa0\u202f]+(?![!?:;»])")
    if len(words) == len(answer) == 1 and any(map(is_cjk, text := answer[0].text.strip())):
        return [(Span(cluster),) for cluster in clusters_of(text)]
    return words


def _split(spans: Spans, pattern: str) -> list[Spans]:
    parts: list[list[Span]] = [[]]
    for span in spans:
        first, *others = [span.text] if span.maths else re.split(pattern, span.text)
        parts[-1].append(span._replace(text=first))
        parts += [[span._replace(text=text)] for text in others]
    kept = (tuple(span for span in part if span.text) for part in parts)
    return [part for part in kept if part]


def _latex(spans: Spans) -> str:
    return "".join(span.text if span.maths else rf"\text{{{span.text}}}" for span in spans)
