from itertools import combinations

import pytest
import uharfbuzz as hb

from game import cli
from game.decks.ready import words
from game.decks.words.table import entries, rows, topics
from game.decks.yaml.writer import yaml_bytes
from game.languages import LANGUAGES
from game.text.fonts import EMOJI_FAMILY, bundled_font
from game.text.typefaces import Typeface, emoji_count

WORDS = [word for under in topics("words").values() for word in under]


def read(key):
    return words.find(f"built-in/words/{key}").read().deck


def test_the_table_has_500_words_in_25_topics_and_nine_languages():
    assert len(WORDS) >= 500 and len(topics("words")) >= 25
    for table in ("words", "pictures", "phrases", "flags", "capitals", "elements"):
        assert len(entries(table)) == len(rows(table)), f"{table}.tsv has a key twice"
        for word in entries(table).values():
            assert all(all(word.names[language]) for language in LANGUAGES), word.key
            assert set(word.also) <= entries(table).keys()


def test_the_emoji_font_draws_each_picture_as_one_glyph():
    font = Typeface(bundled_font(EMOJI_FAMILY)).font
    pictures = {*entries("words"), *entries("pictures"), *entries("flags")}
    pictures.update(choice for card in read("junior/en").cards for choice in card.choices)
    for emoji in (key for key in pictures if key and key[0] != "#"):
        buffer = hb.Buffer()
        buffer.add_str(emoji)
        buffer.guess_segment_properties()
        hb.shape(font, buffer)
        glyphs = zip(buffer.glyph_infos, buffer.glyph_positions, strict=True)
        assert [info.codepoint > 0 for info, place in glyphs if place.x_advance] == [True], emoji
        assert emoji_count(emoji) == 1, emoji


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_deck_passes_deck_check(language, tmp_path):
    """Each topic takes another language as the learner's own, so that all pairs are met."""
    owns = [code for code in LANGUAGES if code != language]
    decks = [deck.read().deck for deck in words.listed(language) if not deck.variants]
    for index, topic in enumerate(topics("words")):
        decks.append(read(f"{topic.key[1:]}/mixed/{language}/{owns[index % len(owns)]}"))
    for index, deck in enumerate(decks):
        (tmp_path / f"{index}.yaml").write_bytes(yaml_bytes(deck))
        assert all(len(card.choices) != 2 for card in deck.cards)
    assert cli.main(["deck", "check", *map(str, tmp_path.glob("*.yaml"))]) == 0


@pytest.mark.parametrize(
    ("key", "one", "other"),
    [
        ("birds/picture/en/en", "bird", "owl"),
        ("birds/word/en/en", "🐦", "🦅"),
        ("body/listen/id/id", "🦵", "🦶"),  # both are "kaki"
        ("body/from/id/en", "leg", "foot"),
        ("farm/into/zh_CN/en", "绵羊", "山羊"),
        ("flags/en", "Australia", "New Zealand"),
    ],
)
def test_a_wrong_choice_is_never_also_right(key, one, other):
    cards = [card for card in read(key).cards if card.answers[0] in (one, other)]
    assert len(cards) == 2
    assert not any({one, other} <= set(card.choices) for card in cards)


def test_no_two_words_of_a_topic_are_shown_alike():
    for under in topics("words").values():
        for one, other in combinations(under, 2):
            assert all(one.name(code) != other.name(code) for code in LANGUAGES), (one, other)


@pytest.mark.parametrize(
    ("kind", "question", "spoken", "answer"),
    [
        ("picture", "🐕", "", "el perro"),
        ("word", "el perro", "", "🐕"),
        ("listen", "Escucha y elige", "el perro", "🐕"),
        ("from", "el perro", "", "der Hund"),
        ("into", "der Hund", "", "el perro"),
    ],
)
def test_each_kind_of_card(kind, question, spoken, answer):
    deck = read(f"farm/{kind}/es/de")
    card = deck.cards[0]
    assert (card.question, card.spoken, card.answers) == (question, spoken, (answer,))
    assert deck.language == "es" and len(card.choices) == 4


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_junior_deck_needs_no_reading(language):
    deck = read(f"junior/{language}")
    assert len(deck.categories) == 6 and all(len(each.cards) >= 20 for each in deck.categories)
    for card in deck.cards:
        assert card.spoken and all(emoji_count(choice) == 1 for choice in card.choices)


def test_the_junior_deck_counts_and_goes_on_rightly():
    categories = {each.name: each.cards for each in read("junior/en").categories}
    for card in categories["Counting"]:
        number = 10 if card.answers[0] == "🔟" else int(card.answers[0][0])
        assert emoji_count(card.question) == number
    for card in categories["Patterns"]:
        for choice in card.choices:
            row = card.question.replace("❓", choice)
            repeats = any(row[step:] == row[:-step] for step in (2, 3))
            assert repeats == (choice in card.answers)
