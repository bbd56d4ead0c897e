from pathlib import Path
from random import Random

from game.decks.model import Card, Category, Deck
from game.play.quiz.piles import deal_piles, give_colours, read_sources
from game.play.seat import name_apart


def test_equal_names_are_told_apart():
    assert name_apart("Ana", ["Ana", "Ana 2"]) == "Ana 3"


def category(name, count=2, colour=""):
    return Category(name, tuple(Card(f"{name} {n}?", ("a",)) for n in range(count)), colour)


def coloured(*categories):
    return give_colours(read_sources("key", Deck("Deck", categories), Path()))


def test_categories_get_their_own_colour_and_the_rest_are_dealt_in_order():
    given = coloured(category("A"), category("B", colour="red"), category("C", colour="red"))
    assert {c: s.name for c, s in given.items()} == {"red": "B", "orange": "A", "yellow": "C"}


def test_a_category_with_no_playable_card_takes_no_colour():
    broken = Category("Broken", (Card("No answer?", ()),))
    assert [s.name for s in coloured(broken, category("A"), category("B")).values()] == ["A", "B"]


def test_a_single_category_is_dealt_over_several_colours_with_no_card_twice():
    piles, _ = deal_piles(coloured(category("A", 25)), set(), Random(1))
    cards = [card for pile in piles.values() for card in pile.cards]
    assert list(piles) == ["red", "orange", "yellow"]
    assert len(cards) == len(set(cards)) == 25
