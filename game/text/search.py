"""Finding words, whatever their capitals, accents and order."""

import re
import unicodedata
from collections.abc import Sequence

_MARKS = re.compile("[\u0300-\u036f\ufe0f]+")  # accents, and the mark that colours an emoji


def folded(text: str) -> str:
    if text.isascii():
        return text.lower()
    return _MARKS.sub("", unicodedata.normalize("NFKD", text.casefold()))


def matching(query: str, texts: Sequence[str]) -> list[int]:
    """Which of these folded texts hold every word of the query."""
    found = list(range(len(texts)))
    for word in folded(query).split():
        found = [index for index in found if word in texts[index]]
    return found
