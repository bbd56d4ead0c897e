import io
import re
import shutil
import subprocess
from dataclasses import replace

import pytest
from PIL import Image, ImageStat
from pypdf import PdfReader

from game import i18n
from game.colours import CHOICE_MARKS
from game.decks.export.job import Job, Part, PrintOptions
from game.decks.export.paper.canvas import Canvas
from game.decks.export.paper.cards import CardSheets
from game.decks.export.paper.kit import kit_bytes, page_counts
from game.decks.export.paper.piles import deal_piles
from game.decks.model import Card, Category, Deck
from game.decks.ready.shelves import ready_deck
from game.text import typefaces
from tests.screens.pseudo import Pseudo

needs_poppler = pytest.mark.skipif(not shutil.which("pdftoppm"), reason="needs poppler")
EVERYTHING = PrintOptions(frozenset(Part), seed=1)


def deck_of(*cards):
    return Deck("Урок", (Category("Тема", cards),))


def only(*parts, **options):
    return PrintOptions(frozenset(parts), seed=1, **options)


@pytest.fixture
def printed(tmp_path):
    def print_to_file(deck, options):
        (tmp_path / "kit.pdf").write_bytes(kit_bytes(Job(deck, {}, options=options)))
        return tmp_path / "kit.pdf"

    return print_to_file


def page_texts(file):
    text = subprocess.check_output(["pdftotext", "-enc", "UTF-8", "-layout", file, "-"])
    return [" ".join(page.split()) for page in text.decode().split("\f")[:-1]]


def first_page(file):
    data = subprocess.check_output(["pdftoppm", "-r", "40", "-singlefile", file])
    return Image.open(io.BytesIO(data))


@needs_poppler
def test_every_script_can_be_copied_from_the_page(printed, monkeypatch):
    monkeypatch.setattr(typefaces, "system_cjk_fonts", lambda language, bold: [])
    texts = ["น้ำที่นี่", "简体中文", "한국어", "ما هي عاصمة مصر", "भारत की राजधानी", "owl 🦉"]
    cards = [Card(text, ("a",)) for text in texts]
    cards.append(Card(r"Is $\sqrt[3]{27}$ **odd**?", ("yes",), rich=True))
    file = printed(deck_of(*cards), only(Part.WORKSHEET))
    assert [text for text in [*texts, "Is ∛27 odd?"] if text not in page_texts(file)[0]] == []
    assert len(PdfReader(file).pages[0].images) == 1


def test_a_character_that_no_font_has_is_reported():
    job = Job(deck_of(Card("What is \U000f0000", ("a",))), {}, options=only(Part.CARDS))
    page = PdfReader(io.BytesIO(kit_bytes(job))).pages[0]
    assert "What is ?" in page.extract_text()
    assert "\U000f0000" in job.notes[0]


@needs_poppler
@pytest.mark.parametrize(("paper", "size"), [("A4", (595, 842)), ("Letter", (612, 792))])
def test_longer_translations_stay_on_the_counted_pages(printed, monkeypatch, paper, size):
    monkeypatch.setattr(i18n, "_catalogue", Pseudo())
    cards = [Card("Вопрос?", ("да",), spoken="да")] * 23 + [Card("слово " * 300, ("да",))]
    deck, options = deck_of(*cards), replace(EVERYTHING, paper=paper)
    file = printed(deck, options)
    pages = PdfReader(file).pages
    assert len(pages) == sum(page_counts(Job(deck, {}, options=options)).values())
    assert {(round(page.mediabox.width), round(page.mediabox.height)) for page in pages} == {size}
    text = " ".join(page_texts(file))
    assert text.count("слово") == 600 and not re.search("[A-Za-z]{2}|…", text)
    boxes = subprocess.check_output(["pdftotext", "-enc", "UTF-8", "-bbox", file, "-"]).decode()
    for axis, length in zip("xy", size, strict=True):
        assert max(map(float, re.findall(f'{axis}Max="(.*?)"', boxes))) < length - 28


@needs_poppler
def test_saving_ink_takes_a_fraction_of_it_and_no_colour(printed):
    deck = deck_of(*[Card(f"Question {number}?", ("a",)) for number in range(9)])
    full, saving = (
        first_page(printed(deck, only(Part.CARDS, save_ink=on))) for on in (False, True)
    )
    inks = [255 - ImageStat.Stat(page.convert("L")).mean[0] for page in (full, saving)]
    assert inks[1] < inks[0] / 3
    red, _, blue = ImageStat.Stat(saving).mean
    assert abs(red - blue) < 2


@needs_poppler
def test_the_worksheet_keeps_its_answers_for_the_key(printed):
    deck = deck_of(
        Card("Pick one.", ("right",), ("wrong", "right", "other"), note="because"),
        Card("She ___ home.", ("went",)),
        Card("Spell it.", ("owl",), spoken="a night bird"),
        Card("Order them.", ("one two three",), word_order=True),
    )
    sheet, key = page_texts(printed(deck, only(Part.WORKSHEET)))
    letter = re.search("([ABC]) right", sheet)[1]
    for secret in (f"1 {letter} right because", "She went home.", "night bird", "4 one two three"):
        assert secret in key
    assert not re.search("because|went|owl|bird|one / two / three", sheet)


@needs_poppler
def test_a_short_worksheet_draws_evenly_from_the_categories(printed):
    sizes = {"big": 40, "small": 6}
    categories = [
        Category(name, tuple(Card(f"{name}{n}?", ("a",)) for n in range(size)))
        for name, size in sizes.items()
    ]
    sheet = page_texts(printed(Deck("T", tuple(categories)), only(Part.WORKSHEET, questions=10)))[0]
    assert [len(re.findall(rf"{name}\d", sheet)) for name in sizes] == [5, 5]


@needs_poppler
def test_each_pencil_board_has_every_number_in_its_own_order(printed):
    pages = page_texts(printed(deck_of(Card("?", ("a",))), only(Part.PENCIL_BOARDS)))
    boards = {tuple(re.search(r"Board \d ([\d ]+)", page)[1].split()) for page in pages}
    assert [sorted(map(int, board)) for board in boards] == [list(range(1, 37))] * 4


@needs_poppler
def test_the_rules_name_the_pages_to_print_on_both_sides(printed):
    deck = deck_of(*[Card("?", ("a",))] * 10)
    assert "pages 3 to 6" in page_texts(printed(deck, only(Part.RULES, Part.BOMBS, Part.CARDS)))[0]


@needs_poppler
@pytest.mark.parametrize("save_ink", [False, True])
def test_the_answer_cards_have_large_letters_on_the_screens_colours(printed, save_ink):
    file = printed(deck_of(Card("?", ("a",))), only(Part.ANSWER_CARDS, save_ink=save_ink))
    assert page_texts(file)[0].startswith("A B C D")
    boxes = subprocess.check_output(["pdftotext", "-bbox", file, "-"]).decode()
    edges = re.findall(r'xMin="([\d.]+)"[^>]*xMax="([\d.]+)"[^>]*>[A-D]<', boxes)
    assert [float(right) - float(left) > 70 for left, right in edges] == [True] * 4  # 25 mm
    used = {f"#{bytes(colour).hex()}" for _, colour in first_page(file).getcolors(10**5)}
    assert [colour in used for colour, _ in CHOICE_MARKS[:4]] == [not save_ink] * 4


@pytest.mark.parametrize(
    ("question", "choices", "pages"),
    [
        ("What is this?", (), 1),
        ("What is this?", ("a", "cat", "dog"), 1),
        ("Look at the picture, and say which animal you can see in it.", (), 3),
    ],
)
def test_twenty_picture_questions_stand_side_by_side(question, choices, pages):
    deck = deck_of(*[Card(question, ("a",), choices, image="a.png")] * 20)
    assert page_counts(Job(deck, {}, options=only(Part.WORKSHEET))) == {Part.WORKSHEET: pages + 1}


@needs_poppler
@pytest.mark.parametrize("highest", [10, 99])
def test_a_worksheet_of_fresh_numbers_comes_in_two_versions_with_their_keys(printed, highest):
    deck = deck_of(Card("Twice <<a>>?", ("makes <<2 * a>>",), numbers=(f"a = 1 to {highest}",)))
    pages = page_texts(printed(deck, only(Part.WORKSHEET, questions=10)))
    a, b, key_a, key_b = ([*map(int, re.findall(r"(?:Twice|makes) (\d+)", one))] for one in pages)
    assert [page[0] for page in pages] == ["A", "B", "A", "B"]
    assert len(set(a)) == len(set(b)) == 10 and all(x != y for x, y in zip(a, b, strict=True))
    assert key_a + key_b == [2 * number for number in a + b]


def test_every_junior_card_fits_on_its_printed_card():
    deck = ready_deck("built-in/words/junior/de").read().deck
    cards = [card for pile in deal_piles(deck).values() for card in pile]
    assert not CardSheets(Canvas(Job(deck, {})), cards).long_cards
