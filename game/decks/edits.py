"""Every change that the editor can make. Each gives a new deck that shares what it left alone."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any, NamedTuple

from game.decks.limits import MAX_CARDS
from game.decks.model import Card, Category, Deck, RefusedError
from game.i18n import _, format_number


class Place(NamedTuple):
    category: int
    card: int


def card_at(deck: Deck, place: Place) -> Card:
    return deck.categories[place.category].cards[place.card]


def first_category() -> str:
    """The name of a new deck's one category."""
    return _("Questions")


def numbered_category(number: int) -> str:
    """A name for a category that has none."""
    return _("Category {number}").format(number=number)


def add_category(deck: Deck, name: str) -> Deck:
    return replace(deck, categories=(*deck.categories, Category(name)))


def rename_category(deck: Deck, index: int, name: str) -> Deck:
    return _changed(deck, index, name=name)


def colour_category(deck: Deck, index: int, colour: str) -> Deck:
    """An empty colour leaves it to be dealt."""
    return _changed(deck, index, colour=colour)


def delete_category(deck: Deck, index: int) -> Deck:
    return replace(deck, categories=deck.categories[:index] + deck.categories[index + 1 :])


def move_category(deck: Deck, index: int, to: int) -> Deck:
    """`to` is the index that the category ends up with."""
    categories = list(deck.categories)
    categories.insert(max(to, 0), categories.pop(index))
    return replace(deck, categories=tuple(categories))


def add_cards(
    deck: Deck, category: int, cards: Sequence[Card], at: int | None = None
) -> tuple[Deck, list[Place]]:
    """Puts cards before the one at `at`, or last. Also gives their places."""
    _check_room(deck, len(cards))
    old = deck.categories[category].cards
    at = len(old) if at is None else max(0, min(at, len(old)))
    places = [Place(category, at + offset) for offset in range(len(cards))]
    return _changed(deck, category, cards=(*old[:at], *cards, *old[at:])), places


def change_card(deck: Deck, place: Place, card: Card) -> Deck:
    """Also accepts a card with a YAML mistake as the editor shows it, which mends the mistake."""
    cards = list(deck.categories[place.category].cards)
    cards[place.card] = replace(card, typed=None)
    return _changed(deck, place.category, cards=tuple(cards))


def duplicate_cards(deck: Deck, places: Iterable[Place]) -> tuple[Deck, list[Place]]:
    """Puts each copy after its card. Also gives the copies' places."""
    chosen = _by_category(places)
    _check_room(deck, sum(map(len, chosen.values())))
    copies = []
    for category, indexes in chosen.items():
        cards: list[Card] = []
        for index, card in enumerate(deck.categories[category].cards):
            cards.append(card)
            if index in indexes:
                copies.append(Place(category, len(cards)))
                cards.append(replace(card, line=0))
        deck = _changed(deck, category, cards=tuple(cards))
    return deck, copies


def delete_cards(deck: Deck, places: Iterable[Place]) -> Deck:
    for category, indexes in _by_category(places).items():
        old = deck.categories[category].cards
        kept = tuple(card for at, card in enumerate(old) if at not in indexes)
        deck = _changed(deck, category, cards=kept)
    return deck


def move_cards(
    deck: Deck, places: Iterable[Place], category: int, before: int | None = None
) -> tuple[Deck, list[Place]]:
    """Moves cards, in their order, to just before the card now at `before`, or to the end."""
    moving = sorted(set(places))
    if before is not None:
        before -= sum(1 for place in moving if place.category == category and place.card < before)
    cards = [card_at(deck, place) for place in moving]
    return add_cards(delete_cards(deck, moving), category, cards, before)


def shift_cards(deck: Deck, places: Iterable[Place], step: int) -> tuple[Deck, list[Place]]:
    """Moves cards one place up (-1) or down (1) in their categories, stopping at the ends."""
    shifted: list[Place] = []
    for category, indexes in _by_category(places).items():
        cards, taken = list(deck.categories[category].cards), set()
        for index in sorted(indexes, reverse=step > 0):
            to = index + step
            to = to if 0 <= to < len(cards) and to not in taken else index
            cards[index], cards[to] = cards[to], cards[index]
            taken.add(to)
        shifted += [Place(category, index) for index in sorted(taken)]
        deck = _changed(deck, category, cards=tuple(cards))
    return deck, shifted


def merge(deck: Deck, other: Deck) -> tuple[Deck, Place | None]:
    """Adds another deck's cards, to categories of the same name. Also gives the first's place."""
    _check_room(deck, other.card_count)
    categories, first = list(deck.categories), None
    named = {category.name: index for index, category in enumerate(categories)}
    taken = {category.colour for category in categories}
    for added in other.categories:
        index = named.setdefault(added.name, len(categories))
        if index == len(categories):
            colour = "" if added.colour in taken else added.colour
            categories.append(Category(added.name, colour=colour))
        home = categories[index]
        if added.cards and first is None:
            first = Place(index, len(home.cards))
        categories[index] = replace(home, cards=home.cards + added.cards)
    return replace(deck, categories=tuple(categories)), first


def _check_room(deck: Deck, more: int) -> None:
    if deck.card_count + more > MAX_CARDS:
        message = _("A deck holds at most {limit} cards. Start another deck.")
        raise RefusedError(message.format(limit=format_number(MAX_CARDS)))


def _by_category(places: Iterable[Place]) -> dict[int, set[int]]:
    grouped: dict[int, set[int]] = {}
    for category, card in sorted(places):
        grouped.setdefault(category, set()).add(card)
    return grouped


def _changed(deck: Deck, index: int, **changes: Any) -> Deck:
    """The deck with these fields of one category changed."""
    categories = list(deck.categories)
    categories[index] = replace(categories[index], **changes)
    return replace(deck, categories=tuple(categories))
