import re
from functools import cache
from random import Random

import pytest

from game.decks.numbers.drawing import drawn
from game.decks.ready import maths
from game.decks.yaml.reader import read_yaml
from game.decks.yaml.writer import write_yaml
from game.languages import LANGUAGES
from tests.decks.ready import solver

KEYS = [row.key for row in maths.listed("en")]
SYMBOLS = r"\b(?:[ckm]?m|k?g|m?L)\b|cm[²³]"


@cache
def deck_of(key, language="en"):
    reading = maths.find(key.removesuffix("en") + language).read()
    assert not reading.problems
    return reading.deck


@pytest.mark.parametrize("key", KEYS)
def test_200_draws_of_each_card_are_right_by_a_second_route(key):
    rng, is_young = Random(key), maths.find(key).ages[0] < 9
    assert 3 <= len(deck_of(key).categories) <= 6
    for template in deck_of(key).cards:
        cards = {drawn(template, rng, "en") for _ in range(200)}
        assert len({card.question for card in cards}) >= 4
        for card in cards:
            right = [choice for choice in card.choices if solver.is_right(card.question, choice)]
            assert right == list(card.answers), card
            assert len(set(card.choices)) == len(card.choices) >= 3, card
            assert solver.is_in_the_form_asked(card.question, right[0]), card
            assert solver.note_holds(card.note, right[0]), card
            assert not (is_young and "−" in "".join(card.choices)), card


def test_the_table_holds_every_line_with_words_and_no_other():
    phrases = set()
    for key in KEYS:
        deck = deck_of(key)
        names = [deck.title, *(step.name for step in deck.categories)]
        texts = [*names, *(text for card in deck.cards for text in card.texts)]
        phrases |= set(map(maths.phrase_of, "\n".join(texts).replace("\xa0", " ").split("\n")))
    worded = {one for one in phrases if re.search("[A-Za-z]", re.sub(SYMBOLS, "", one))}
    assert worded == set(maths._phrases()["en"]) - {"×", "÷"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_topic_keeps_its_numbers_in_each_language_and_passes_the_check(language):
    def places(card):
        return [sorted(re.findall("<<.*?>>", text)) for text in card.texts]

    rows = maths.listed(language)
    assert len(rows) >= 40
    for english, row in zip(maths.listed("en"), rows, strict=True):
        deck = deck_of(english.key, language)
        assert list(map(places, deck.cards)) == list(map(places, deck_of(english.key).cards))
        copy = read_yaml(write_yaml(deck), "")
        assert copy.deck == deck and not copy.problems and deck.title == row.title


def test_german_has_its_own_signs():
    card = drawn(deck_of("built-in/maths/multiplying-decimals/en", "de").cards[2], Random(0), "de")
    assert re.fullmatch(r"\d,\d · 0,\d = \?", card.question)
