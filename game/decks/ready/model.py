"""What is known of a ready deck without reading it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from game.decks.model import Reading
from game.i18n import N_

READY = "built-in/"  # the start of every ready deck's key
ADULT = 99  # as the upper age: there is none


class Subject(Enum):
    """In the order of the picker."""

    GENERAL = N_("Family quiz")
    MATHS = N_("Maths")
    WORDS = N_("Languages")
    SCIENCE = N_("Science")
    GEOGRAPHY = N_("Geography")


class Variants(NamedTuple):
    """One way in which a deck can be had differently, such as its kind of card."""

    label: str
    decks: Mapping[str, str]  # each one's label by its key, with the deck's own among them


@dataclass(frozen=True)
class ReadyDeck:
    key: str  # classes and settings store it, so it must give these cards in every release
    title: str
    subject: Subject
    ages: tuple[int, int]  # the first and the last
    language: str  # of its cards, or the one that it teaches; a key of LANGUAGES
    read: Callable[[], Reading] = field(compare=False)
    keywords: str = ""  # what the search finds besides its title, such as its categories
    variants: tuple[Variants, ...] = field(default=(), compare=False)
