from dataclasses import replace
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.decks import edits
from game.decks.cells import guard_cell, unguard_cell
from game.decks.checks import deck_problems, playable_cards
from game.decks.choices import arrange_choices, is_right
from game.decks.deck_checker import DeckChecker
from game.decks.edits import Place
from game.decks.model import Card, Category, Deck

GOOD = Card("Q", ("a",))


def problems_of(card, folder=None):
    return DeckChecker(Deck("Deck", (Category("All", (card,)),)), folder).problems(card)


@pytest.mark.parametrize(
    ("change", "field", "plays"),
    [
        ({"question": " "}, "question", False),
        ({"question": "x" * 2001}, "question", False),
        ({"answers": ("",)}, "answer", False),
        ({"answers": ("x" * 2001,)}, "answer", False),
        ({"note": "x" * 2001}, "note", True),
        ({"spoken": "x" * 2001}, "spoken", False),
        ({"choices": ("a", "x" * 2001)}, "choices", False),
        ({"choices": ("a", "b"), "word_order": True}, "choices", False),
        ({"choices": ("b", "c")}, "answer", False),
        ({"choices": ("a",)}, "choices", False),
        ({"choices": tuple("abcdefg")}, "choices", False),
        ({"choices": ("a", "")}, "choices", False),
        ({"choices": ("a", "b", "b")}, "choices", True),
        ({"image": "gone.png"}, "image", True),
        ({"image": "../out.png"}, "image", True),
    ],
)
def test_each_problem_names_its_field(tmp_path, change, field, plays):
    card = replace(GOOD, **change)
    assert [problem.field for problem in problems_of(card, tmp_path)] == [field]
    expected = [replace(card, image="")] if plays else []
    assert playable_cards(Category("C", (card,)), tmp_path) == expected


def test_the_longest_text_allowed_is_no_problem():
    assert problems_of(Card("x" * 2000, ("y" * 2000,))) == []


def test_a_duplicate_points_at_the_first_and_still_plays():
    category = Category("C", (Card("Who?", ("a",), line=3), Card("who? ", ("b",), line=5)))
    [problem] = deck_problems(Deck("T", (category,)))
    assert (problem.line, "line 3" in problem.message) == (5, True)
    assert len(playable_cards(category)) == 2


def test_the_same_words_with_other_choices_are_no_duplicate():
    cards = (Card("Noun?", ("a",), ("a", "b")), Card("Noun?", ("c",), ("c", "d")))
    assert deck_problems(Deck("T", (Category("C", cards),))) == []


def test_a_checker_that_follows_edits_agrees_with_a_fresh_one():
    rng = Random(3)
    deck = Deck("T", (Category("A", (GOOD, GOOD)), Category("B")))
    checker = DeckChecker(deck)
    assert checker.count_problem_cards() == 2
    for _ in range(300):
        card = Card(rng.choice("PQRSTUVW"), rng.choice([(), ("a",)]))
        deck, _ = edits.add_cards(deck, 0, [card])
        place = Place(0, rng.randrange(len(deck.categories[0].cards)))
        deck = rng.choice(
            [
                edits.change_card(deck, place, card),
                edits.delete_cards(deck, [place]),
                edits.move_cards(deck, [place], 1)[0],
                edits.add_category(edits.delete_category(deck, 0), "C"),
                edits.add_category(deck, "D"),
            ]
        )
        checker.update(deck)
        fresh = DeckChecker(deck)
        for one in deck.categories[0].cards + deck.categories[1].cards:
            assert checker.problems(one) == fresh.problems(one)


def orders(*choices):
    return {arrange_choices(Card("Q", (), choices), Random(seed)) for seed in range(60)}


@pytest.mark.parametrize(
    "last",
    ["All of the above", "None of these.", "Both A and B", "A and C", "a, b, or c", "Neither"],
)
def test_choices_that_point_at_the_others_keep_their_order(last):
    assert orders("x", "y", last) == {("x", "y", last)}


@pytest.mark.parametrize("last", ["z", "All Saints", "Vitamin A", "above", "2 and 3"])
def test_other_choices_are_shuffled(last):
    assert len(orders("x", "y", last)) == 6


def test_true_and_false_keep_their_order():
    assert orders("TRUE", "false") == {("TRUE", "false")}


def test_a_right_choice_is_told_by_its_capitals_but_not_by_unseen_differences():
    card = Card("Q", ("Café",))
    assert is_right(card, "Cafe\u0301 ")
    assert not is_right(card, "café")


@given(st.text("'=+-@\t\ra", max_size=4))
def test_a_guarded_cell_is_no_formula_and_comes_back(text):
    assert not guard_cell(text).startswith(tuple("=+-@\t\r"))
    assert unguard_cell(guard_cell(text)) == text
