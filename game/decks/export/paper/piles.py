"""Sorts a deck's cards into the kit's coloured piles."""

from itertools import count, cycle
from math import ceil
from typing import NamedTuple

from game.colours import COLOURS
from game.decks.checks import can_be_played
from game.decks.model import Card, Deck
from game.decks.numbers.drawing import drawn_deck

_SMALLEST_DEALT_PILE = 4


class KitCard(NamedTuple):
    card: Card
    category: str
    colour: str
    order: int  # its place in the deck


Piles = dict[str, list[KitCard]]


def deal_piles(deck: Deck, seed: int = 0, least: int = 0) -> Piles:
    """The playable cards by colour. Templates are drawn until there are about `least` cards.

    A category with no colour takes a free one, and past six they share. A deck's only category
    is dealt over several colours.
    """
    deck = drawn_deck(deck, seed, ceil(least / max(1, len(deck.categories))))
    playable = [(one, list(filter(can_be_played, one.cards))) for one in deck.categories]
    playable = [(category, cards) for category, cards in playable if cards]
    taken = {category.colour for category, _cards in playable}
    free = iter([colour for colour in COLOURS if colour not in taken])
    piles: Piles = {colour: [] for colour in COLOURS}
    places = count()
    for category, cards in playable:
        if len(playable) == 1 and not category.colour:
            colours: tuple[str, ...] = COLOURS[: max(1, len(cards) // _SMALLEST_DEALT_PILE)]
        else:
            smallest = min(COLOURS, key=lambda colour: len(piles[colour]))
            colours = (category.colour or next(free, smallest),)
        for card, colour in zip(cards, cycle(colours)):
            piles[colour].append(KitCard(card, category.name, colour, next(places)))
    return {colour: pile for colour, pile in piles.items() if pile}
