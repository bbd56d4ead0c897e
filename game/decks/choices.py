"""The order in which a card shows its choices, and which of them are right."""

import re
import unicodedata
from random import Random

from game.decks.model import Card

_LABEL = r"\(?(?:[a-f]|[1-6])\)?"
_LETTER = r"\(?[a-f]\)?"
_JOIN = r"(?:\s*[,&]\s*(?:and |or )?|\s+(?:and|or|nor)\s+)"
_POINTS_AT_OTHERS = (
    r"\b(?:all|none|both|neither|either|any|one|two|some|each|more)\b.*"
    r"\b(?:above|below|of (?:these|those|them)|the (?:others|options|choices|answers))\W*$"
    r"|\b(?:the above|above (?:answers?|options?|choices?))\b"
    r"|^(?:all|none|both|neither)(?: (?:answers|options|choices))?"
    r"(?: (?:are|is) (?:correct|right|true|wrong|false))?\W*$"
    rf"|^(?:both|neither|either|only|answers?|options?|choices?) {_LABEL}(?:{_JOIN}{_LABEL})+(?!\w)"
    rf"|^{_LETTER}(?:{_JOIN}{_LETTER})+(?: only| are \w+)?\W*$"
)


def arrange_choices(card: Card, rng: Random) -> tuple[str, ...]:
    """Shuffled, except True/False and where a choice points at the others."""
    plain = [choice.strip().casefold() for choice in card.choices]
    if set(plain) == {"true", "false"} or any(re.search(_POINTS_AT_OTHERS, c) for c in plain):
        return card.choices
    return tuple(rng.sample(card.choices, len(card.choices)))


def is_right(card: Card, choice: str) -> bool:
    return comparable(choice) in map(comparable, card.answers)


def comparable(text: str) -> str:
    """Evens out what cannot be seen. Capitals count: a card may ask about them."""
    return unicodedata.normalize("NFC", text.strip())
