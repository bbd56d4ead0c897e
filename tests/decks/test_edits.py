from dataclasses import replace

from game.decks import edits
from game.decks.checks import can_be_played
from game.decks.edits import Place
from game.decks.history import History
from game.decks.model import Card, Category, Deck
from game.decks.yaml.reader import read_yaml
from game.decks.yaml.writer import write_yaml

DECK = Deck(
    "T", tuple(Category(name, tuple(Card(q, ("x",)) for q in name)) for name in ("abcd", "ef"))
)
A, B, C, D, E = (Place(0, 0), Place(0, 1), Place(0, 2), Place(0, 3), Place(1, 0))


def shape(deck):
    return "|".join("".join(card.question for card in one.cards) for one in deck.categories)


def outcome(edited):
    deck, places = edited
    return shape(deck), places


def test_cards_are_added_duplicated_and_deleted():
    assert outcome(edits.add_cards(DECK, 0, [Card("n", ())], 1)) == ("anbcd|ef", [B])
    copies = [B, Place(0, 4), Place(1, 1)]
    assert outcome(edits.duplicate_cards(DECK, [E, C, A])) == ("aabccd|eef", copies)
    assert shape(edits.delete_cards(DECK, [A, C, E])) == "bd|f"


def test_cards_move_in_their_order():
    assert outcome(edits.move_cards(DECK, [E, A], 0, before=3)) == ("bcaed|f", [C, D])
    assert shape(edits.move_cards(DECK, [B, A], 1)[0]) == "cd|efab"
    assert outcome(edits.shift_cards(DECK, [A, B, D], -1)) == ("abdc|ef", [A, B, C])
    assert outcome(edits.shift_cards(DECK, [A, B], 1)) == ("cabd|ef", [B, C])


def test_categories_are_added_changed_moved_and_deleted():
    deck = edits.colour_category(edits.add_category(DECK, "new"), 2, "red")
    deck = edits.move_category(deck, 2, 0)
    deck = edits.delete_category(edits.rename_category(deck, 2, "last"), 1)
    assert [(one.name, one.colour) for one in deck.categories] == [("new", "red"), ("last", "")]


def test_merged_cards_join_the_category_of_their_name():
    ours = edits.colour_category(DECK, 0, "red")
    new = Category("new", (Card("n", ()),), "red")
    deck, first = edits.merge(ours, Deck("U", (Category("ef", (Card("g", ()),)), new)))
    assert (shape(deck), first) == ("abcd|efg|n", Place(1, 2))
    assert [category.colour for category in deck.categories] == ["red", "", ""]


def test_accepting_a_mistyped_card_mends_it():
    deck = read_yaml("cards:\n- question: Say: hi\n  anwser: hi\n", "T").deck
    assert not can_be_played(edits.card_at(deck, A))
    deck = edits.change_card(deck, A, edits.card_at(deck, A))
    reading = read_yaml(write_yaml(deck), "T")
    assert (edits.card_at(reading.deck, A), reading.problems) == (Card("Say: hi", ("hi",)), ())


def test_typing_is_one_step_until_it_pauses_or_moves_on():
    times = iter([0, 1, 9, 9, 9])
    history = History(DECK, clock=lambda: next(times))
    for title, field in [("a", 1), ("ab", 1), ("abc", 1), ("abcd", 2)]:
        history.apply(replace(history.deck, title=title), "type", typing_in=field)
    assert [history.undo().before.title for _ in range(3)] == ["abc", "ab", "T"]
    assert history.undo() is None
    assert history.redo().after is history.deck
    history.apply(DECK, "something else", typing_in=1)
    assert (history.redo(), history.undo().before.title) == (None, "ab")
