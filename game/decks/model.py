"""The one neutral model that every format is read into and written from."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace


@dataclass(frozen=True, slots=True)
class CardProblem:
    field: str  # a key of the card's YAML; empty for the card as a whole
    message: str
    blocks_play: bool = True
    line: int = 0  # of a mistake in the card's YAML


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
    choice_images: tuple[str, ...] = ()  # for each choice, a picture that stands for it, or ""
    choose_all: bool = False  # every right choice must be picked, not just one
    speaking: bool = False  # the teacher judges what is said; any answers are only examples

    @property
    def texts(self) -> tuple[str, ...]:
        """Those that are markup in a rich card."""
        return (self.question, *self.answers, *self.choices, self.note)

    @property
    def files(self) -> list[tuple[str, str]]:
        """Its pictures and sound, each as "image" or "sound" and its name."""
        if not (self.image or self.sound or self.choice_images):
            return []
        pictures = (("image", name) for name in (self.image, *self.choice_images))
        return [(kind, name) for kind, name in (*pictures, ("sound", self.sound)) if name]

    def with_files(self, rename: Callable[[str, str], str]) -> "Card":
        """`rename` takes what `files` lists, and gives the new name."""
        names = {file: rename(*file) for file in self.files}
        if not names:
            return self
        image, *choices = (names.get(("image", n), "") for n in (self.image, *self.choice_images))
        sound = names.get(("sound", self.sound), "")
        return replace(self, image=image, sound=sound, choice_images=tuple(choices))

    def image_of(self, choice: str) -> str:
        return dict(zip(self.choices, self.choice_images, strict=False)).get(choice, "")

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
        return sum(1 for card in self.cards if card.numbers)

    @property
    def cards(self) -> list[Card]:
        return [card for category in self.categories for card in category.cards]

    @property
    def media(self) -> set[str]:
        """The pictures and sounds that its cards name."""
        return {name for card in self.cards for _kind, name in card.files}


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
