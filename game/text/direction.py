"""The Unicode bidirectional algorithm (UAX #9), by cluster, without explicit embeddings.

Wrapping, carets and shaping need each cluster's level. python-bidi's current engine gives only a
reordered string, and its older one does not pair brackets. The tests compare with the current one.
An odd level runs from right to left.
"""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby
from unicodedata import bidirectional

_CLOSERS = dict(zip("([{（［｛〈《「『【⟨", ")]}）］｝〉》」』】⟩", strict=True))
_KEPT = frozenset(("L", "R", "AL", "EN", "AN", "ES", "ET", "CS"))
_NEUTRAL = "ON"
# DNA, pH and H2O stand in sentences of any script.
_TERM = re.compile(r"(?<![A-Za-z0-9])(?:[A-Z][a-z]?[A-Z0-9]|[a-z][A-Z])[A-Za-z0-9]*")
_CITED = re.compile(r'"[^"]*"|“[^”]*”|«[^»]*»|\([^()]*\)|:.*')


def is_right_to_left(text: str) -> bool:
    """Whether the first letter is of a right-to-left script, leaving aside terms such as DNA."""
    for char in _TERM.sub("", text):
        if (kind := bidirectional(char)) in ("L", "R", "AL"):
            return kind != "L"
    return False


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(bidirectional(char) in ("R", "AL") for char in text)


def reads_right_to_left(sentence: str) -> bool:
    """For a card's sentence, which may open with a word of another script that it asks about.

    What it cites does not count. If it then begins and ends in one direction that is the answer,
    and otherwise most of its words decide. A direction mark at its start overrules all that.
    """
    if sentence.startswith(("\u200e", "\u200f")) or not has_right_to_left(sentence):
        return is_right_to_left(sentence)
    own = _TERM.sub("", sentence)
    sides = _word_directions(_CITED.sub(" ", own)) or _word_directions(own) or [True]
    if sides[0] == sides[-1] or 2 * sum(sides) == len(sides):
        return sides[0]
    return 2 * sum(sides) > len(sides)


def _word_directions(text: str) -> list[bool]:
    """The Arabic question mark counts as a word."""
    words = text.replace("؟", " ؟").split()
    return [has_right_to_left(word) for word in words if word == "؟" or any(map(str.isalpha, word))]


def embedding_levels(clusters: Sequence[str], rtl: bool) -> list[int]:
    kinds = [bidirectional(cluster[0]) for cluster in clusters]
    if not rtl and {"R", "AL", "AN"}.isdisjoint(kinds):
        return [0] * len(clusters)
    base = "R" if rtl else "L"
    kinds = [kind if kind in _KEPT else _NEUTRAL for kind in kinds]
    _resolve_numbers(kinds, base)
    _resolve_brackets(kinds, clusters, base)
    for start, end in _stretches(kinds, _NEUTRAL):
        before = _side(kinds[start - 1]) if start else base
        after = _side(kinds[end]) if end < len(kinds) else base
        kinds[start:end] = [before if before == after else base] * (end - start)
    return [1 if kind == "R" else 0 if kind == base else 2 for kind in kinds]


def visual_order(levels: Sequence[int]) -> list[int]:
    """The positions of one line's clusters, from left to right."""
    order = list(range(len(levels)))
    for level in range(max(levels, default=0), 0, -1):
        for start, end in _stretches([levels[index] >= level for index in order], True):
            order[start:end] = reversed(order[start:end])
    return order


def _stretches(items: Sequence[object], wanted: object) -> Iterator[tuple[int, int]]:
    start = 0
    for item, group in groupby(list(items)):
        end = start + len(list(group))
        if item == wanted:
            yield start, end
        start = end


def _side(kind: str) -> str:
    """Numbers pull on their neighbours as right-to-left letters do."""
    return kind if kind in ("L", _NEUTRAL) else "R"


def _resolve_numbers(kinds: list[str], base: str) -> None:
    """Rules W2 to W7: separators and signs join the numbers that they belong to."""
    letter = base
    letters = [letter := kind if kind in ("L", "R", "AL") else letter for kind in kinds]
    for index, kind in enumerate(kinds):
        if letters[index] == "AL" and kind in ("AL", "EN"):
            kinds[index] = "R" if kind == "AL" else "AN"
    for index in range(1, len(kinds) - 1):
        before, kind, after = kinds[index - 1 : index + 2]
        if before == after and (kind, before) in (("ES", "EN"), ("CS", "EN"), ("CS", "AN")):
            kinds[index] = before
    for start, end in _stretches(kinds, "ET"):
        if "EN" in kinds[max(0, start - 1) : end + 1]:
            kinds[start:end] = ["EN"] * (end - start)
    for index, kind in enumerate(kinds):
        if kind in ("ES", "ET", "CS"):
            kinds[index] = _NEUTRAL
        elif kind == "EN" and letters[index] == "L":
            kinds[index] = "L"


def _resolve_brackets(kinds: list[str], clusters: Sequence[str], base: str) -> None:
    """Rule N0: both brackets of a pair take one direction."""
    for start, end in _bracket_pairs(clusters):
        inside = {_side(kind) for kind in kinds[start + 1 : end]} - {_NEUTRAL}
        if base in inside:
            kinds[start] = kinds[end] = base
        elif inside:
            earlier = (_side(kind) for kind in reversed(kinds[:start]) if kind != _NEUTRAL)
            kinds[start] = kinds[end] = next(earlier, base)


def _bracket_pairs(clusters: Sequence[str]) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    unclosed: list[tuple[str, int]] = []
    for index, cluster in enumerate(clusters):
        if cluster in _CLOSERS:
            if len(unclosed) == 63:  # the standard's own limit
                break
            unclosed.append((_CLOSERS[cluster], index))
            continue
        for depth in reversed(range(len(unclosed))):
            if unclosed[depth][0] == cluster:
                pairs.append((unclosed[depth][1], index))
                del unclosed[depth:]
                break
    return sorted(pairs)
