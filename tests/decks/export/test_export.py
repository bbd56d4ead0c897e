import re
import shutil
import subprocess
import tempfile
import zipfile
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from game.decks import export
from game.decks.export import EXPORT_FORMATS, export_deck
from game.decks.export.paper.piles import deal_piles
from game.decks.importing.importer import import_file
from game.decks.model import Card, Category, Deck, RefusedError
from game.decks.progress import CancelledError
from game.decks.yaml.reader import read_yaml

DECK = Deck(
    "Sums",
    (
        Category("A", (Card("=1+1", ("2",), ("2", "-2"), "@home", "pictures/a.png"),), "blue"),
        Category("B", (Card("Pages {nb}?", ("007", "1/2")),)),
    ),
)


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "deck/pictures").mkdir(parents=True)
    Image.new("RGB", (8, 8), "red").save(tmp_path / "deck/pictures/a.png")
    return tmp_path / "deck"


TRICKY = [
    *("=A1", "'=A1", "-5", "B", "2", " ", "a;b|c", 'say "a", b', "a\nb", "a\r\nb", "\t", "\0"),
    *("<b>x</b> &amp;", "<r>x</r>", "_x0041_", "#N/A", "Question", "😀"),
    *("x\n#Q a\n^ b", "x\ncards:\n", "{{c1::a}}", "{=a ~b}", "x\nA. a\nANSWER: A"),
]
texts = st.sampled_from(TRICKY) | st.text(min_size=1, max_size=8)
maybe = st.just("") | texts
lists = st.lists(texts, max_size=7).map(tuple)
any_card = st.builds(Card, maybe, lists, lists, maybe).filter(lambda card: card != Card("", ()))
categories = st.builds(
    Category, texts, st.lists(any_card, max_size=3).map(tuple), st.sampled_from(["", "red"])
)


@pytest.mark.parametrize("suffix", [".csv", ".xlsx", ".zip", ".yaml"])
@settings(max_examples=25)
@given(st.lists(categories, min_size=1, max_size=3, unique_by=lambda one: one.name).map(tuple))
def test_any_cards_survive_export_and_import(suffix, categories):
    with tempfile.TemporaryDirectory() as name:
        target = Path(name, f"out{suffix}")
        export_deck(Deck("T", categories), None, target)
        assert import_file(target).reading.deck.categories == categories


def test_a_sheet_says_that_it_leaves_out_a_blank_card(tmp_path):
    deck = Deck("T", (Category("C", (Card("", ()),)),))
    assert export_deck(deck, None, tmp_path / "a.csv") == ("The sheet leaves out 1 blank card.",)


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
def test_a_long_export_tells_how_far_it_is(tmp_path, suffix):
    count = 30 if suffix == ".pdf" else 4500
    deck = Deck("T", (Category("C", (Card("Q", ("a",)),) * count),))
    shares = []
    export_deck(deck, None, tmp_path / f"out{suffix}", shares.append)
    assert (shares == sorted(shares), shares[-1], len(set(shares)) > 3) == (True, 1, True)


def test_a_formula_stays_text(folder, tmp_path):
    export_deck(DECK, folder, tmp_path / "out.csv")
    export_deck(DECK, folder, tmp_path / "out.xlsx")
    assert (tmp_path / "out.csv").read_bytes().startswith(b"\xef\xbb\xbfCategory,Colour,Question")
    assert "A,blue,'=1+1,2,,2,'-2,,,,,'@home" in (tmp_path / "out.csv").read_text("utf-8")
    with zipfile.ZipFile(tmp_path / "out.xlsx") as book:
        assert b"<f>" not in book.read("xl/worksheets/sheet1.xml")
        assert b">=1+1<" in book.read("xl/sharedStrings.xml")


def test_a_zip_holds_the_pictures(folder, tmp_path):
    export_deck(DECK, folder, tmp_path / "out.zip")
    picture = (folder / "pictures/a.png").read_bytes()
    assert import_file(tmp_path / "out.zip").pictures == {"pictures/a.png": picture}


def test_pictures_are_copied_beside_a_deck_without_replacing_others(folder, tmp_path):
    (tmp_path / "pictures").mkdir()
    (tmp_path / "pictures/a.png").write_bytes(b"another")
    export_deck(DECK, folder, tmp_path / "out.yaml")
    assert "image: pictures/a-2.png" in (tmp_path / "out.yaml").read_text()
    assert (tmp_path / "pictures/a.png").read_bytes() == b"another"


@pytest.mark.parametrize("suffix", EXPORT_FORMATS)
def test_a_cancelled_export_leaves_the_old_file_and_nothing_else(folder, tmp_path, suffix):
    def cancel(share):
        raise CancelledError

    target = tmp_path / f"out{suffix}"
    target.write_text("old")
    with pytest.raises(CancelledError):
        export_deck(DECK, folder, target, cancel)
    assert (target.read_text(), set(tmp_path.iterdir())) == ("old", {folder, target})


def test_an_unknown_extension_is_refused(tmp_path):
    with pytest.raises(RefusedError, match=r"\.xlsx"):
        export_deck(DECK, None, tmp_path / "out.doc")


def test_the_kit_deals_free_colours_and_spreads_a_lone_category():
    assert {c: pile[0].category for c, pile in deal_piles(DECK).items()} == {
        "red": "B",
        "blue": "A",
    }
    lone = Deck("T", (Category("C", (Card("Q", ("a",)),) * 13),))
    assert [len(pile) for pile in deal_piles(lone).values()] == [5, 4, 4]


@pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs pdftotext")
def test_the_kit_prints_every_word_and_says_what_it_left_out(folder, tmp_path):
    words = [f"w{number}" for number in range(400)]
    more = (Card(" ".join(words), ("end",)), Card("No answer", ()), Card("שלום π", ("é",)))
    deck = Deck("Sums", (*DECK.categories, Category("C", more)))
    notes = export_deck(deck, folder, tmp_path / "kit.pdf")
    text = subprocess.check_output(
        ["pdftotext", "-enc", "UTF-8", tmp_path / "kit.pdf", "-"], encoding="utf-8"
    )
    assert {*words, "=1+1", "{nb}?", "π"} <= set(re.split(r"[\s\u202a-\u202c]+", text))
    assert "Board 4" in text
    assert notes == ("The kit leaves out 1 card that cannot be played.",)


@pytest.mark.parametrize(
    ("name", "card", "count", "cause"),
    [
        ("a.yaml", Card("Q", ("a",)), 100_001, "at most 100,000 cards"),
        ("a.zip", Card("<<a>>", ("a",), numbers=("a = 1",)), 1001, "1,000 cards with numbers"),
        ("a.zip", Card("Q" * 2000, ("a",)), 9, "too large to import again"),
        ("a.xlsx", Card("Why?", ("a" * 32_768,)), 1, r"“Why\?” is too long for Excel"),
    ],
    ids=range(4),
)
def test_a_file_that_could_not_be_opened_is_not_written(
    tmp_path, monkeypatch, name, card, count, cause
):
    monkeypatch.setattr(export, "MAX_UNPACKED_BYTES", 10_000)
    (target := tmp_path / name).write_text("old")
    with pytest.raises(RefusedError, match=cause):
        export_deck(Deck("T", (Category("C", (card,) * count),)), None, target)
    assert target.read_text() == "old"


def test_the_kit_names_a_picture_that_it_cannot_print(folder, tmp_path):
    (folder / "pictures/a.png").write_bytes(b"rot")
    (note,) = export_deck(DECK, folder, tmp_path / "kit.pdf")
    assert "“pictures/a.png” cannot be read" in note


def test_a_card_with_a_mistake_keeps_its_picture_and_a_sheet_tells_of_it(folder, tmp_path):
    deck = read_yaml("cards:\n- {question: Q, answer: a, image: pictures/a.png, lvl: 1}", "T").deck
    (note,) = export_deck(deck, folder, tmp_path / "out.csv")
    assert "1 card had a typing mistake" in note and (tmp_path / "pictures/a.png").exists()
