"""Every change that the editor can make. Each gives a new deck that shares what it left alone."""

import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from game.colours import COLOURS
from game.decks.choices import is_right
from game.decks.limits import MAX_CARDS, MAX_CHOICES, MIN_CHOICES
from game.decks.model import Card, Category, Deck, RefusedError

TRUE_FALSE = ("True", "False")


class Place(NamedTuple):
    category: int
    card: int


def card_at(deck: Deck, place: Place) -> Card:
    return deck.categories[place.category].cards[place.card]


def set_title(deck: Deck, title: str) -> Deck:
    return replace(deck, title=title)


def set_description(deck: Deck, description: str) -> Deck:
    return replace(deck, description=description)


def set_language(deck: Deck, language: str) -> Deck:
    return replace(deck, language=language)


def add_category(deck: Deck, name: str, colour: str = "") -> Deck:
    added = replace(deck, categories=(*deck.categories, Category(name)))
    return colour_category(added, len(deck.categories), colour)


def rename_category(deck: Deck, index: int, name: str) -> Deck:
    return _with_category(deck, index, replace(deck.categories[index], name=name))


def colour_category(deck: Deck, index: int, colour: str) -> Deck:
    """An empty colour leaves it to be dealt."""
    if colour and colour not in COLOURS:
        raise ValueError(f"{colour!r} is not a bomb colour")
    return _with_category(deck, index, replace(deck.categories[index], colour=colour))


def delete_category(deck: Deck, index: int) -> Deck:
    categories = list(deck.categories)
    del categories[index]
    return replace(deck, categories=tuple(categories))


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
    return _with_cards(deck, category, (*old[:at], *cards, *old[at:])), places


def change_card(deck: Deck, place: Place, card: Card) -> Deck:
    """Also accepts a card with a YAML mistake as the editor shows it, which mends the mistake."""
    cards = list(deck.categories[place.category].cards)
    cards[place.card] = replace(card, typed=None)
    return _with_cards(deck, place.category, cards)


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
        deck = _with_cards(deck, category, cards)
    return deck, copies


def delete_cards(deck: Deck, places: Iterable[Place]) -> Deck:
    for category, indexes in _by_category(places).items():
        cards = enumerate(deck.categories[category].cards)
        deck = _with_cards(deck, category, [card for at, card in cards if at not in indexes])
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
        deck = _with_cards(deck, category, cards)
    return deck, shifted


def as_open(card: Card) -> Card:
    return replace(card, choices=())


def as_multiple_choice(card: Card) -> Card:
    """An open card's answers become its first choices."""
    choices = card.choices or card.answers[:MAX_CHOICES]
    return replace(card, choices=choices + ("",) * (MIN_CHOICES - len(choices)))


def as_true_false(card: Card) -> Card:
    """The answer stays if it is already one of the two. Otherwise it is left to be chosen."""
    given = [answer.strip().capitalize() for answer in card.answers]
    return replace(card, choices=TRUE_FALSE, answers=tuple(c for c in TRUE_FALSE if c in given))


def change_choice(card: Card, index: int, text: str) -> Card:
    """Retypes a choice. If it was a right one, the answer follows it."""
    choices = (*card.choices[:index], text, *card.choices[index + 1 :])
    right = [is_right(card, choice) for choice in card.choices]
    if not right[index]:
        return replace(card, choices=choices)
    # While it is typed, a wrong choice can for a moment read the same as the right one.
    is_twin = card.choices.count(card.choices[index]) > 1
    if is_twin:
        return replace(card, choices=choices)
    answers = (choice for choice, marked in zip(choices, right, strict=True) if marked)
    return replace(card, choices=choices, answers=tuple(dict.fromkeys(answers)))


def remove_choice(card: Card, index: int) -> Card:
    choices = card.choices[:index] + card.choices[index + 1 :]
    gone = card.choices[index]
    answers = tuple(answer for answer in card.answers if answer != gone or answer in choices)
    return replace(card, choices=choices, answers=answers)


def search(deck: Deck, query: str) -> list[Place]:
    """The cards that hold every word of the query, whatever its capitals and accents."""
    words = _searchable(query).split()
    found = []
    for at, category in enumerate(deck.categories):
        for index, card in enumerate(category.cards):
            text = _searchable(" ".join((card.question, card.note, *card.answers, *card.choices)))
            for word in words:
                if word not in text:
                    break
            else:
                found.append(Place(at, index))
    return found


_WITHOUT_ACCENTS = dict.fromkeys(range(0x300, 0x370))


def _searchable(text: str) -> str:
    if text.isascii():
        return text.lower()
    return unicodedata.normalize("NFKD", text.casefold()).translate(_WITHOUT_ACCENTS)


def _check_room(deck: Deck, more: int) -> None:
    if deck.card_count + more > MAX_CARDS:
        raise RefusedError(f"A deck holds at most {MAX_CARDS:,} cards. Start another deck.")


def _by_category(places: Iterable[Place]) -> dict[int, set[int]]:
    grouped: dict[int, set[int]] = {}
    for category, card in sorted(places):
        grouped.setdefault(category, set()).add(card)
    return grouped


def _with_cards(deck: Deck, index: int, cards: Iterable[Card]) -> Deck:
    return _with_category(deck, index, replace(deck.categories[index], cards=tuple(cards)))


def _with_category(deck: Deck, index: int, category: Category) -> Deck:
    categories = list(deck.categories)
    categories[index] = category
    return replace(deck, categories=tuple(categories))
