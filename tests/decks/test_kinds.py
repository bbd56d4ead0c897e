"""Pictures as choices, choose all that apply, and speaking prompts, in files."""

import json
from random import Random

import pytest
from PIL import Image
from pypdf import PdfReader

from game import cli
from game.decks.checks import deck_problems, playable_cards
from game.decks.choices import rearrange_choices
from game.decks.export import export_deck
from game.decks.export.job import Part, PrintOptions
from game.decks.importing.importer import import_file
from game.decks.media import add_media, read_media
from game.decks.model import Card, Category, Deck
from game.decks.yaml.reader import read_yaml
from game.decks.yaml.writer import write_yaml

PICTURED = Card("Which?", ("red",), ("red", "none", "blue"), choice_images=("r.png", "", "b.png"))
SEVERAL = Card("Even?", ("2", "4"), ("2", "3", "4"), choose_all=True)
SPEAKING = Card("Describe your home.", (), speaking=True)
DECK = Deck("Kinds", (Category("A", (PICTURED, SEVERAL, SPEAKING)),))


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck").mkdir()
    for colour in ("red", "blue"):
        Image.new("RGB", (8, 8), colour).save(tmp_path / "deck" / f"{colour[0]}.png")
    return tmp_path / "deck"


@pytest.mark.parametrize("card", DECK.cards)
def test_each_kind_is_format_3_and_reads_back(card, folder):
    deck = Deck("T", (Category("A", (card,)),))
    text = write_yaml(deck)
    reading = read_yaml(text, "", folder)
    assert text.startswith("format: 3") and (reading.deck, reading.problems) == (deck, ())
    older = read_yaml(text.replace("format: 3", "format: 2"), "", folder)
    assert "needs “format: 3”" in " ".join(problem.message for problem in older.problems)


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ("speaking: false", "has no answer"),
        ("speaking: true, choices: [a, b]", "cannot have choices"),
        ("answer: a, choose_all: true", "needs choices"),
        ("answer: a, choices: [a, b], choice_images: [r.png]", "Choices: 2, pictures: 1"),
        ("answer: a, choices: [a, b], choice_images: [r.png, b.png], numbers: n = 1", "fresh"),
    ],
)
def test_a_card_that_makes_no_sense_says_why_and_does_not_play(fields, cause, folder):
    reading = read_yaml(f"format: 3\ncards:\n  - {{question: Q, {fields}}}\n", "", folder)
    assert cause in reading.problems[0].message
    assert not playable_cards(reading.deck.categories[0])


def test_a_lost_picture_is_a_problem_and_its_choice_plays_as_words(folder):
    (folder / "b.png").unlink()
    assert "“b.png” is missing" in deck_problems(DECK, folder)[0].message
    assert playable_cards(DECK.categories[0], folder)[0].choice_images == ("r.png", "", "")


def test_the_pictures_follow_a_deck_into_the_library(folder, tmp_path):
    card = add_media(DECK, read_media(DECK, folder), tmp_path / "library").cards[0]
    stored = tmp_path / "library" / card.image_of("blue")
    assert (
        stored.parent.name == "pictures" and stored.read_bytes() == (folder / "b.png").read_bytes()
    )


def test_deck_show_names_the_kinds(folder, capsys):
    (folder / "deck.yaml").write_text(write_yaml(DECK), encoding="utf-8")
    cli.main(["deck", "show", str(folder / "deck.yaml"), "--json"])
    pictured, several, speaking = json.loads(capsys.readouterr().out)["cards"]
    assert pictured["choice_images"] == ["r.png", "", "b.png"] and "speaking" not in pictured
    assert several["choose_all"] and speaking["speaking"]


@pytest.mark.parametrize("part", [Part.CARDS, Part.WORKSHEET])
def test_paper_has_the_pictures_and_keeps_their_words_for_the_answer(folder, tmp_path, part):
    options = PrintOptions(frozenset([part]))
    assert export_deck(DECK, folder, tmp_path / "a.pdf", options=options) == ()
    page = PdfReader(tmp_path / "a.pdf").pages[0]
    text = page.extract_text()
    assert len(page.images) == 2 and "none" in text and "blue" not in text
    assert "Choose all that apply" in text and "in your own words" in text


def test_a_new_order_moves_the_answer_unless_the_order_matters():
    card = Card("?", ("a",), ("a", "b", "c"))
    assert {rearrange_choices(card, card.choices, Random(n))[0] for n in range(40)} == {"b", "c"}
    fixed = Card("?", ("a",), ("a", "b", "All of the above"))
    assert rearrange_choices(fixed, fixed.choices, Random(1)) == fixed.choices


@pytest.mark.parametrize("suffix", [".zip", ".csv", ".xlsx"])
def test_an_export_comes_back_whole(folder, tmp_path, suffix):
    export_deck(DECK, folder, tmp_path / f"a{suffix}")
    imported = import_file(tmp_path / f"a{suffix}")
    assert (imported.reading.deck.cards, imported.reading.problems) == (DECK.cards, ())
    assert imported.pictures == read_media(DECK, folder)
