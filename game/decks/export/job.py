"""What every exporter is given, with the choice of what to print."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from random import getrandbits

from game.decks.model import Deck
from game.decks.progress import Progress, unwatched


class Part(StrEnum):
    """In the order that they are printed."""

    RULES = auto()
    BOARDS = auto()
    BOMBS = auto()
    CARDS = auto()
    PENCIL_BOARDS = auto()
    ANSWER_CARDS = auto()
    WORKSHEET = auto()


WHOLE_KIT = frozenset((Part.RULES, Part.BOARDS, Part.BOMBS, Part.CARDS, Part.ANSWER_CARDS))
PAPER_SIZES = {"A4": (210.0, 297.0), "Letter": (215.9, 279.4)}  # in mm


@dataclass(frozen=True, slots=True)
class PrintOptions:
    parts: frozenset[Part] = WHOLE_KIT
    paper: str = "A4"
    save_ink: bool = False
    questions: int | None = None  # on the worksheet; None for all
    seed: int = field(default_factory=lambda: getrandbits(32))  # for whatever is shuffled


@dataclass(frozen=True, slots=True)
class Job:
    deck: Deck
    pictures: Mapping[str, bytes]  # and sounds, by their path inside the deck's folder
    progress: Progress = unwatched
    options: PrintOptions = field(default_factory=PrintOptions)  # for a PDF
    notes: list[str] = field(default_factory=list)  # for the user: what the file does not hold
