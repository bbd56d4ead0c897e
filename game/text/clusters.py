"""Grapheme clusters: what a reader takes for one character, such as é, कि or a flag."""

from itertools import pairwise
from typing import TYPE_CHECKING
from unicodedata import category

from game.lazy import LazyModule

if TYPE_CHECKING:
    import regex
else:
    regex = LazyModule("regex")


def boundaries(text: str) -> list[int]:
    """Where each cluster starts, and then the text's length."""
    if "\r" not in text and (text.isascii() or all(map(_never_joins, set(text)))):
        return list(range(len(text) + 1))
    return [*(cluster.start() for cluster in regex.finditer(r"\X", text)), len(text)]


def clusters_of(text: str) -> list[str]:
    return [text[start:end] for start, end in pairwise(boundaries(text))]


def _never_joins(char: str) -> bool:
    """True of the app's own texts in every language, so that a launch does not import `regex`."""
    if char < "\u0300" or "\u4e00" <= char <= "\u9fff" or "\uac00" <= char <= "\ud7a3":
        return True
    return char < "\U0001f000" and category(char)[0] in "PSZ"
