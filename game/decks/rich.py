"""Turns a card's texts from literal into markup and back."""

import re
from collections.abc import Callable
from dataclasses import replace

from game.decks.model import Card
from game.text.markup import escape, has_markup, plain_text

_MAY_BE_MARKUP = re.compile(r"[\\$*<]")


def reads_literally(text: str) -> bool:
    """Whether the text, read as markup, shows exactly as it is typed."""
    return not has_markup(text) and plain_text(text) == text


def literal_markup(text: str) -> str:
    """Markup that shows `text` as it is, with no backslashes where it needs none."""
    return text if reads_literally(text) else escape(text)


def as_markup(card: Card) -> Card:
    """The same card, with its texts as markup."""
    return card if card.rich else with_texts(card, literal_markup, rich=True)


def from_markup(card: Card) -> Card:
    """A card whose texts are markup. It is rich only if it has maths, bold or underline."""
    is_plain = not _MAY_BE_MARKUP.search("".join(card.texts))  # quick to tell, and most cards are
    if is_plain or all(map(reads_literally, card.texts)):
        return replace(card, rich=False) if card.rich else card
    if any(map(has_markup, card.texts)):
        return replace(card, rich=True)
    return with_texts(card, plain_text, rich=False)


def from_typed(card: Card) -> Card:
    """A card as it was typed: only a text with maths, bold or underline is taken as markup."""
    if not any(map(has_markup, card.texts)):
        return card
    return with_texts(card, lambda text: text if has_markup(text) else literal_markup(text), True)


def plain_card(card: Card) -> Card:
    """The card in readable literal text, for where nothing can draw maths."""
    return with_texts(card, plain_text, rich=False) if card.rich else card


def with_texts(card: Card, change: Callable[[str], str], rich: bool) -> Card:
    return replace(
        card,
        question=change(card.question),
        answers=tuple(map(change, card.answers)),
        choices=tuple(map(change, card.choices)),
        note=change(card.note),
        rich=rich,
    )
