import csv
import io
from dataclasses import replace
from random import Random

import pytest

from game.decks import edits
from game.decks.checks import can_be_played, playable_cards
from game.decks.export import export_deck
from game.decks.importing.importer import import_file
from game.decks.model import Card, Category, Deck, RefusedError
from game.decks.yaml.reader import read_yaml
from game.decks.yaml.writer import write_yaml
from tests.decks.test_sounds import wav

MATHS = Card(r"What is $\sqrt[3]{27}$?", ("$3$",), ("$3$", r"$\frac{1}{2}$", "**9**"), rich=True)
WAV = wav()


def deck_of(*cards):
    return Deck("T", (Category("C", cards),))


def read(text, folder=None):
    return read_yaml(text, "T", folder)


@pytest.mark.parametrize("text", ["Costs $5 or $7?", "$x$", "**", "a^b", "**a** <u>b</u>", r"\$\\"])
def test_literal_text_stays_as_typed_when_another_card_gains_maths(text):
    literal = Card(text, (text,), note=text)
    first = write_yaml(deck_of(literal))
    assert first.startswith("format: 1\n")
    assert read(first).deck.cards == [literal]
    second = write_yaml(edits.add_cards(read(first).deck, 0, [MATHS])[0])
    assert second.startswith("format: 2\n")
    assert read(second).deck.cards == [literal, MATHS]
    assert write_yaml(edits.delete_cards(read(second).deck, [edits.Place(0, 1)])) == first


def test_any_literal_text_survives_format_2():
    rng = Random(2)
    pieces = ["$", "$$", "*", "**", "\\", "<u>", "</u>", "x", " ", "5", "\n", '"', "'", ","]

    def text():
        return "".join(rng.choices(pieces, k=rng.randint(1, 8)))

    cards = [Card(text(), (text(),), (text(), text()), text()) for _ in range(400)]
    assert read(write_yaml(deck_of(MATHS, *cards))).deck.cards == [MATHS, *cards]


@pytest.mark.parametrize(
    "card",
    [
        "  - question: Is $x$ **big**?\n    answer: 'a \\$ b'\n    points: 3\n",
        '  - question: "Is $x$\\\\\\\\ big?"\n    answer: [$y$, b]\n    points: 3\n',
        "  - question: |\n      é $x$\n      two\n    answer: a\n    points: 3\n",
        "  - question: Solve: $x$\n    answer: $y$\n",
    ],
)
def test_a_card_with_a_yaml_mistake_stays_literal_too(card):
    before = read("title: T\ncards:\n" + card)
    after = read(write_yaml(edits.add_cards(before.deck, 0, [MATHS])[0]))
    assert after.deck.cards == [*before.deck.cards, MATHS]
    assert len(after.problems) == len(before.problems) == 1


def test_a_mistyped_card_of_format_2_keeps_its_format():
    deck = read("format: 2\ncards:\n  - question: \\$x\\$\n    answer: a\n    points: 3\n").deck
    assert read(write_yaml(deck)).deck.cards[0].question == "$x$"


@pytest.mark.parametrize("extra", [{"sound": "a.wav"}, {"spoken": "le chat"}, {"word_order": True}])
def test_each_new_key_needs_format_2_and_comes_back(extra):
    card = Card("Q", ("two words",), **extra)
    text = write_yaml(deck_of(card))
    assert text.startswith("format: 2\n")
    assert read(text).deck.cards == [card]


@pytest.mark.parametrize(
    ("lines", "cause", "playable"),
    [
        (["question: $\\frac{1}{$", "answer: a"], "formula", False),
        (['question: "$\\frac{1}{2}$"', "answer: a"], "single quotes", False),
        (['question: "$\\sqrt{2}$"', "answer: a"], "single quotes", False),
        (["question: Q", "answer: a", "sound: gone.mp3"], "missing", True),
        (["question: Q", "answer: a", "sound: text.mp3"], "MP3, Ogg or WAV", True),
        (["question: Q", "answer: a", "sound: ../a.mp3"], "outside", True),
        (["question: Q", "answer: a", "word_order: true"], "two words", False),
        (["question: Q", "answer: a b", "word_order: maybe"], "`true` or `false`", True),
        (["question: Q", "answer: a", "round: 1"], "Remove it", True),
    ],
)
def test_a_fault_is_its_own_cards_problem(lines, cause, playable, tmp_path):
    (tmp_path / "text.mp3").write_text("not a sound " * 9, encoding="utf-8")
    text = "format: 2\ncards:\n  - " + "\n    ".join(lines) + "\n  - {question: B, answer: b}\n"
    reading = read(text, tmp_path)
    (problem,) = reading.problems
    assert cause in problem.message
    assert 3 <= problem.line <= 5
    assert [can_be_played(card) for card in reading.deck.cards] == [playable, True]


def test_a_card_plays_without_its_lost_sound(tmp_path):
    card = Card("Q", ("a",), sound="gone.mp3")
    assert playable_cards(Category("C", (card,)), tmp_path) == [replace(card, sound="")]


def test_cards_that_sound_different_are_no_duplicates():
    cards = (Card("What do you hear?", (word,), spoken=word) for word in ("chat", "chien"))
    assert not read(write_yaml(deck_of(*cards))).problems


def test_format_3_is_refused():
    with pytest.raises(RefusedError, match="newer version"):
        read("format: 4\ncards: []\n")


def test_exports_take_the_sound_along_and_sheets_have_plain_text(tmp_path):
    (tmp_path / "moo.wav").write_bytes(WAV)
    deck, out = deck_of(MATHS, Card("Who?", ("A cow",), sound="moo.wav")), tmp_path / "out"
    (note,) = export_deck(deck, tmp_path, out / "d.csv")
    rows = list(csv.DictReader(io.StringIO((out / "d.csv").read_text("utf-8-sig"))))
    assert "plain text" in note
    assert [rows[0][key] for key in ("Question", "Choice 2", "Choice 3")] == [
        *("What is ∛27?", "1/2", "9")
    ]
    assert (out / rows[1]["Sound"]).read_bytes() == WAV
    assert import_file(out / "d.csv").reading.deck.cards[1] == deck.cards[1]
    for name in ("d.yaml", "d.zip"):
        export_deck(deck, tmp_path, out / name)
        again = import_file(out / name)
        assert (again.reading.deck, again.pictures) == (deck, {"moo.wav": WAV})
