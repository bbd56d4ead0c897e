"""Breaks text into lines for a page, with the screen's code. Lengths are in mm."""

from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple, Protocol

from game.decks.model import Deck
from game.text.code import has_code
from game.text.markup import Span, Spans, unstyled
from game.text.paragraph import drawable
from game.text.rich import RichLine, RichText
from game.text.typefaces import EM, Face, FontShelf, stated_forms

DARK, GREY, FAINT = "#1b222c", "#566070", "#aab0ba"
POINT = 25.4 / 72
_SMALLEST_LABEL = 5


class Style(NamedTuple):
    size: float  # in points
    face: Face = Face.BODY
    colour: str = DARK
    lean: float = 0  # 0.5 centres a line, and 1 sets it on the right

    @property
    def scale(self) -> float:
        """The length of one font unit."""
        return self.size * POINT / EM


class Line(NamedTuple):
    content: RichLine
    style: Style

    @property
    def height(self) -> float:
        return self.content.height * self.style.scale


class Typesetter:
    def __init__(self, deck: Deck) -> None:
        self.shelf = FontShelf()
        self._forms = stated_forms(deck.language, (t for card in deck.cards for t in card.texts))
        self.unprintable: set[str] = set()  # no font has these, so they are set as "?"
        self._shaped = lru_cache(maxsize=256)(self._shape)

    def lines(self, text: str | Spans, style: Style, width: float) -> list[Line]:
        shaped = self._shaped((Span(text),) if isinstance(text, str) else text, style.face)
        return [Line(line, style) for line in shaped.lines(width / style.scale)]

    def is_whole(self, text: Spans, style: Style, width: float) -> bool:
        """Whether every word, formula and line of code fits on a line."""
        widest = self._shaped(text, style.face).widest_formula * style.scale
        lines = self.lines(text, style, width)
        if has_code(words := unstyled(text)):
            indented = [(Span(line),) for line in words.splitlines() if line[:1].isspace()]
            if any(len(self.lines(line, style, width)) > 1 for line in indented):
                return False
        return widest <= width and not any(line.content.splits_word for line in lines)

    def fitted(self, text: str, style: Style, width: float, height: float) -> list[Line]:
        """A name, as large as fits. Only a label is ever shortened, never a card's text."""
        text = " ".join(text.split())
        while True:
            lines, smallest = self.lines(text, style, width), style.size < _SMALLEST_LABEL
            split = any(line.content.splits_word for line in lines) and not smallest
            if (height_of(lines) <= height and not split) or (smallest and len(text) < 8):
                return lines
            if smallest:
                text = text[: len(text) * 3 // 4] + "…"
            else:
                style = style._replace(size=style.size * 0.9)

    def _shape(self, spans: Spans, face: Face) -> RichText:
        printable = [
            span._replace(text=self._printable(span.text), language=self._forms) for span in spans
        ]
        return RichText(printable, face, self.shelf)

    def _printable(self, text: str) -> str:
        missing = "" if text.isascii() else self.shelf.missing(drawable(text))
        self.unprintable.update(missing)
        return text.translate(dict.fromkeys(map(ord, missing), "?")) if missing else text


class _Tall(Protocol):
    @property
    def height(self) -> float: ...


def height_of(stacked: Iterable[_Tall]) -> float:
    return sum(one.height for one in stacked)
