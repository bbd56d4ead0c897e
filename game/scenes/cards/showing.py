"""A card, and how much of it is to be shown."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from game.decks.model import Card
from game.text.markup import Spans
from game.text.rich import spans_of
from game.text.typefaces import is_cjk, stated_forms


@dataclass(frozen=True)
class Showing:
    card: Card
    colour: str
    category: str
    choices: tuple[str, ...]  # in the order shown
    picture: Path | None = None
    corner: str = ""  # such as "for Tigers"
    text_hidden: bool = False  # the words of the question and of its choices
    revealed: bool = False
    chosen: tuple[str, ...] = ()
    on_choose: Callable[[str], object] | None = None
    timer: tuple[int, int] | None = None  # seconds left, and allowed
    words_hidden: bool = False  # the words of the question only
    sound: Path | None = None
    language: str = ""  # for the voice
    autoplay: bool = False  # play the sound once, when the card first shows
    for_reader: bool = False  # print the words that are otherwise only spoken
    large: bool = False
    choice_pictures: tuple[Path | None, ...] = ()  # in the order shown
    forms: str = ""  # of Chinese characters, where other cards tell: see `stated_forms`

    @property
    def is_listening(self) -> bool:
        return bool(self.card.sound or self.card.spoken)

    def spans(self, text: str) -> Spans:
        """One of the card's texts."""
        spans = spans_of(text, self.card.rich)
        if text.isascii() or not any(map(is_cjk, text)):
            return spans
        forms = self.forms or stated_forms(self.language, (*self.card.texts, self.card.spoken))
        return tuple(span._replace(language=forms) for span in spans)
