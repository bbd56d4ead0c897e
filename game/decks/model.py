"""The one neutral model that every format is read into and written from."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class CardProblem:
    field: str  # a key of the card's YAML; empty for the card as a whole
    message: str
    blocks_play: bool = True


@dataclass(frozen=True, slots=True)
class Typed:
    """A card's own YAML, kept because it has a mistake that the card's fields cannot hold."""

    source: str
    problems: tuple[CardProblem, ...]
    read_as: "Card"
    format: int = 1  # of the file that it was typed in


@dataclass(frozen=True, slots=True)
class Card:
    question: str
    answers: tuple[str, ...]
    choices: tuple[str, ...] = ()
    note: str = ""
    image: str = ""  # relative to the deck's folder, with forward slashes
    line: int = field(default=0, compare=False)  # or row; 0 where unknown
    typed: Typed | None = field(default=None, compare=False, repr=False)
    rich: bool = False  # its question, answers, choices and note are markup, not literal text
    sound: str = ""  # a file, named as `image` is
    spoken: str = ""  # words that the voice says and the card does not show
    word_order: bool = False  # the first answer's words are shown shuffled
    numbers: tuple[str, ...] = ()  # lines that name numbers, which make the card a template
    template: "Card | None" = field(default=None, compare=False, repr=False)  # it was drawn from

    @property
    def texts(self) -> tuple[str, ...]:
        """Those that are markup in a rich card."""
        return (self.question, *self.answers, *self.choices, self.note)

    @property
    def as_typed(self) -> Typed | None:
        """The card's faulty YAML, unless the card has been changed since it was read."""
        return self.typed if self.typed and self.typed.read_as == self else None


@dataclass(frozen=True, slots=True)
class Category:
    name: str
    cards: tuple[Card, ...] = ()
    colour: str = ""  # empty: a free colour is dealt
    extras: tuple[str, ...] = ()  # lines of YAML with unknown keys, kept for the next save


@dataclass(frozen=True, slots=True)
class Deck:
    title: str
    categories: tuple[Category, ...] = ()
    description: str = ""
    language: str = ""
    extras: tuple[str, ...] = ()  # as in Category

    @property
    def card_count(self) -> int:
        return sum(len(category.cards) for category in self.categories)

    @property
    def template_count(self) -> int:
        return sum(1 for category in self.categories for card in category.cards if card.numbers)

    @property
    def cards(self) -> list[Card]:
        return [card for category in self.categories for card in category.cards]

    @property
    def media(self) -> set[str]:
        """The pictures and sounds that its cards name."""
        cards = self.cards
        return ({card.image for card in cards} | {card.sound for card in cards}) - {""}


@dataclass(frozen=True, slots=True)
class Problem:
    line: int  # or row; 0 where it concerns the whole file
    message: str

    def describe(self, file: str) -> str:
        return f"{file}:{self.line or 1}: {self.message}"


@dataclass(frozen=True, slots=True)
class Reading:
    """What a tolerant reader got from a file, and what it could not use."""

    deck: Deck
    problems: tuple[Problem, ...] = ()


class RefusedError(Exception):
    """A file that cannot be read or written at all."""

    def __init__(self, message: str, line: int = 0) -> None:
        super().__init__(message)
        self.problem = Problem(line, message)
