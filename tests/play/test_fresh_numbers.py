"""Cards with fresh numbers, from game to game."""

import json
from pathlib import Path
from random import Random
from types import SimpleNamespace

from game.decks.model import Card, Category, Deck
from game.play.classes.progress import Progress
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.quiz import actions
from game.play.quiz.piles import card_key, deal_piles, give_colours, pile_sizes, read_sources
from game.scenes.games import read_session
from game.storage.classes.missed_deck import missed_deck
from tests.scenes.games import quiz

TEMPLATES = tuple(
    Card(f"<<a>> {sign} <<b>>", (f"<<a {sign} b>>",), numbers=("a = 10 to 99", "b = 0.1 to 0.9"))
    for sign in "+-*"
)


def sources(cards=TEMPLATES):
    deck = Deck("Sums", (Category("Sums", cards),), language="de")
    return give_colours(read_sources("key", deck, Path()))


def dealt(seed, cards=TEMPLATES):
    piles = deal_piles(sources(cards), set(), Random(seed))[0]
    return [card for pile in piles.values() for card in pile.cards]


def game_with_a_missed_card(cards=TEMPLATES):
    model, piles = quiz(), deal_piles(sources(cards), set(), Random(1))[0]
    game = KillZoneQuiz.begin_quiz(model.seats, model.ranks, 5, 1, piles=piles)
    game.play(actions.TakeCard(game.next_pile()))
    game.play(actions.FinishWriting())
    game.play(actions.ShowAnswer())
    game.play(actions.Mark(tuple(game.unmarked), False))
    return read_session(json.loads(json.dumps(game.to_data()))), game.card_of(game.asked[0])


def test_a_few_templates_fill_every_pile_with_the_different_draws_of_a_seed():
    assert list(pile_sizes(sources()).values()) == [48] * 6
    assert len({card.question for card in dealt(1)}) == 6 * 48
    assert dealt(1) == dealt(1) != dealt(2)
    assert all("0," in card.question and not card.numbers for card in dealt(1))


def test_a_template_with_few_draws_gives_each_once_and_crowds_out_no_other_card():
    few, plain = Card("<<a>>", ("x",), numbers=("a = 1 to 5",)), Card("plain", ("x",))
    assert sorted(card.question for card in dealt(1, (few, plain))) == [*"12345", "plain"]


def test_a_save_holds_the_cards_as_drawn_and_a_rematch_asks_the_missed_one_with_new_numbers():
    game, missed = game_with_a_missed_card()
    assert game.card_of(game.asked[0]) == missed
    again = game.rematch(2)
    again.play(actions.TakeCard(again.next_pile()))
    first = again.card_of(again.asked[0])
    assert first.template == missed.template and first.question != missed.question


def test_a_class_gets_its_missed_card_once_at_the_top_and_in_the_deck_of_missed_cards():
    game, missed = game_with_a_missed_card()
    key = game.lesson_record().answers[0].topic.key
    pile = deal_piles({"red": sources()["red"]}, {key}, Random(5), {key})[0]["red"]
    assert [card_key(card) == key for card in pile.cards[:3]] == [True, False, False]
    deck, _media = missed_deck(SimpleNamespace(load=lambda _key: game), "T", {key: game.key})
    assert deck.cards == [missed.template] and deck.language == "de"


def test_the_next_game_of_a_class_asks_its_missed_card_with_other_numbers():
    two = Card("<<a>>", ("x",), numbers=("a = 1 or 2",))
    game, missed = game_with_a_missed_card((two,))
    progress, red = Progress(None, [game.lesson_record()]), {"red": sources((two,))["red"]}
    for seed in range(20):
        piles = deal_piles(red, progress.seen, Random(seed), progress.missed.keys())[0]
        assert [card == missed for card in piles["red"].cards] == [False, True]


def test_a_draw_that_cannot_be_played_is_never_dealt():
    rarely_empty = Card("<<abs(a - 7) as ★>>", ("x",), numbers=("a = 1 to 30",))
    cards = dealt(1, (rarely_empty,))
    assert len(cards) > 10 and all(card.question for card in cards)
