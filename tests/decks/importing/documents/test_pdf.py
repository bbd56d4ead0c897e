"""What a PDF's letters, rules and pictures are read as."""

import io
import zlib
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from fpdf import FPDF
from PIL import Image
from pypdf import PdfWriter
from pypdf.annotations import Highlight
from pypdf.generic import ArrayObject

from game.decks.importing.documents.model import Mark
from game.decks.importing.files.pdf import MAX_PAGE_BYTES, MAX_PAGE_LETTERS, read_pdf
from game.decks.importing.files.pdf_lines import Drawing, Letter, lines_of
from game.decks.model import RefusedError
from game.decks.progress import unwatched
from game.resources import bundled
from tests.decks.importing.documents.writers import pdf, pdf_of
from tests.decks.importing.helpers import asked, cards

ROWS = [
    ("Question", "Answer"),
    ("What is the name of the process by which a liquid slowly turns into a gas?", "Evaporation"),
    ("Which gas do we breathe?", "Oxygen"),
    ("Why does the Moon shine?", "It reflects the light that falls on it from the distant Sun"),
    (
        "Which two things does a green plant take in to make its food by day?",
        "Water from the soil and carbon dioxide from the air that is all round its leaves by day",
    ),
]


def paragraphs(data):
    return [one for one in read_pdf(data, unwatched).blocks if one.text]


def lines(data):
    return [one.text.plain for one in paragraphs(data)]


def at(left, height, text, size=11):
    return f"BT {left} {height} Td /F0 {size} Tf ({text}) Tj ET\n"


def new_file():
    file = FPDF()
    file.add_page()
    file.set_font("helvetica", size=11)
    return file


@pytest.mark.parametrize(
    ("html", "expected"),
    [
        ("What is 2<sup>5</sup>?", "What is 2⁵?"),
        ("2<sup>100</sup>", "2¹⁰⁰"),
        ("10<sup>-3</sup> m", "10⁻³ m"),
        ("H<sub>2</sub>O and SO<sub>4</sub><sup>2-</sup>", "H₂O and SO₄²⁻"),
        ("<sup>14</sup>C decays", "¹⁴C decays"),
        ("e<sup>x+1</sup> on the 4<sup>th</sup>", "e^(x+1) on the 4th"),
    ],
)
def test_raised_and_lowered_letters_keep_their_meaning(html, expected):
    file = new_file()
    file.write_html(html)
    assert lines(bytes(file.output())) == [expected]


@pytest.mark.parametrize(
    "text",
    [
        "1. מהי בירת צרפת?",
        "מה קרה בשנת 1999 (בערך)?",
        "What is שלום עולם in English?",
        "1. ما هو الحل؟",
    ],
)
def test_text_from_right_to_left_is_in_reading_order(text):
    file = new_file()
    script = "Arabic" if "؟" in text else "Hebrew"
    for name in ("NotoSans", f"NotoSans{script}"):
        file.add_font(name, fname=bundled("assets", "fonts", f"{name}-Regular.ttf"))
    file.set_font(f"NotoSans{script}", size=12)
    file.set_fallback_fonts(["NotoSans"])
    file.set_text_shaping(True)
    file.cell(0, 8, text)
    assert lines(bytes(file.output())) == [text]


def test_a_letter_is_raised_by_its_place_and_not_by_its_size():
    page = "BT 60 700 Td /F0 11 Tf (2) Tj 4 Ts (5) Tj 0 Ts ( is ) Tj /F0 7 Tf (32) Tj ET"
    assert lines(pdf_of([page])) == ["2⁵ is 32"]


@pytest.mark.parametrize("v_align", ["TOP", "MIDDLE", "BOTTOM"])
@pytest.mark.parametrize("borders", ["ALL", "INTERNAL", "HORIZONTAL_LINES", "NONE"])
@pytest.mark.parametrize("text_align", ["LEFT", "CENTER"])
def test_a_table_keeps_all_of_its_wrapped_cells(read, borders, v_align, text_align):
    file = new_file()
    layout = {"borders_layout": borders, "v_align": v_align, "text_align": text_align}
    with file.table(ROWS, width=130, line_height=5, padding=2, **layout):
        pass
    assert asked(read(bytes(file.output()))) == [(*row, "") for row in ROWS[1:]]


def test_a_table_may_be_drawn_a_line_at_a_time():
    page = at(60, 700, "Why does the Moon") + at(250, 700, "It reflects the")
    page += at(60, 687, "shine?") + at(250, 687, "Sun")
    page += at(60, 667, "Which gas?") + at(250, 667, "Oxygen")
    expected = ["Why does the Moon shine?\tIt reflects the Sun", "Which gas?\tOxygen"]
    assert lines(pdf_of([page])) == expected


def test_a_rule_parts_cells_that_nearly_touch():
    page = "58 695 20 16 re S 78 695 40 16 re S " + at(60, 700, "dog") + at(81, 700, "chien")
    assert lines(pdf_of([page])) == ["dog\tchien"]


def test_a_word_broken_by_a_hyphen_is_whole_again():
    start = "What do we call the process by which the green leaves of a plant make food from sun"
    assert lines(pdf(f"{start}-\nlight?")) == [f"{start}light?"]


@pytest.mark.parametrize(
    ("turned", "matrix"),
    [(90, "0 1 -1 0 595 0"), (180, "-1 0 0 -1 595 842"), (270, "0 -1 1 0 0 842")],
)
def test_a_page_may_be_drawn_on_its_side(turned, matrix):
    page = f"{matrix} cm " + at(60, 500, "dog") + at(200, 500, "chien") + at(60, 480, "A cat")
    writer = PdfWriter(io.BytesIO(pdf_of([page])))
    writer.pages[0].rotate(turned)
    writer.write(file := io.BytesIO())
    assert lines(file.getvalue()) == ["dog\tchien", "A cat"]


@pytest.mark.parametrize(
    ("colour", "mark"),
    [("1 0 0 rg", Mark.RED), ("1 0 1 0 k", Mark.GREEN), ("0 0 1 rg", Mark.COLOURED), (".2 g", 0)],
)
def test_a_colour_marks_its_words(colour, mark):
    [line] = paragraphs(pdf_of([f"{colour} {at(60, 700, 'whale')}"]))
    assert line.text.style() == mark


@pytest.mark.parametrize("kind", [b"/Highlight", b"/Underline"])
def test_a_mark_added_in_a_pdf_reader_counts(kind):
    writer = PdfWriter(io.BytesIO(pdf("ant\nwhale")))
    writer.add_annotation(0, Highlight(rect=(58, 763, 100, 776), quad_points=ArrayObject()))
    writer.write(file := io.BytesIO())
    found = paragraphs(file.getvalue().replace(b"/Highlight", kind))
    assert [one.text.style() for one in found] == [0, Mark.SHADED]


@pytest.mark.parametrize("kind", ["PNG", "JPEG"])
def test_a_picture_goes_to_the_question_above_it(read, kind):
    Image.new("RGB", (80, 60), "red").save(picture := io.BytesIO(), kind)
    file = new_file()
    file.multi_cell(0, 6, "1. Big?\nAnswer: whale\n2. Which colour?", new_x="LMARGIN")
    file.image(picture, w=40)
    file.multi_cell(0, 6, "Answer: red")
    imported = read(bytes(file.output()))
    plain, shown = cards(imported)
    found = Image.open(io.BytesIO(imported.pictures[shown.image]))
    assert (plain.image, found.size) == ("", pytest.approx((80, 60), abs=1))
    assert found.convert("RGB").getpixel((9, 9)) == pytest.approx((255, 0, 0), abs=3)


def test_encryption_with_no_password_is_no_lock(read):
    imported = read((Path(__file__).parents[1] / "fixtures" / "aes.pdf").read_bytes())
    assert [card.answers for card in cards(imported)] == [("Root",), ("Frog",), ("Gravity",)]


def test_a_page_past_a_limit_is_refused():
    packed = zlib.compress(b"q Q " * (MAX_PAGE_BYTES // 4 + 1))
    instructions = b"%PDF-1.4\n1 0 obj <</Filter /FlateDecode>> stream\n" + packed + b"endstream"
    letters = "".join(at(0, row, "x" * 100, size=1) for row in range(MAX_PAGE_LETTERS // 100 + 1))
    for data in (instructions, pdf_of([letters])):
        with pytest.raises(RefusedError, match="too large"):
            lines(data)


def test_a_place_that_is_no_number_is_damage():
    huge = "9" * 38 + ".0"
    page = at(60, 700, "ant") + f"{huge} 0 0 {huge} 0 0 cm " * 2 + at(60, 600, "whale")
    with pytest.raises(RefusedError, match="damaged"):
        lines(pdf_of([page]))


def test_files_may_be_read_on_several_threads():
    texts = [f"Page of file {number}" for number in range(40)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lines, map(pdf, texts))) == [[text] for text in texts]


FULL = "What do we call the process by which the green leaves of a plant make their food from the"


@pytest.mark.parametrize(
    ("below", "is_joined"),
    [
        ("Sun and the air?", True),
        ("light of:", True),
        ("B - Respiration", False),
        ("b) respiration", False),
        ("**Round two**", False),
    ],
)
def test_a_full_line_goes_on_unless_a_label_or_a_heading_follows(below, is_joined):
    assert len(lines(pdf(f"{FULL}\n{below}"))) == (1 if is_joined else 2)


def test_a_line_that_stops_short_of_the_margin_ends_its_paragraph():
    short = FULL.removesuffix(" from the")
    assert lines(pdf(f"{FULL}\nsun?\n{short}\nA leaf")) == [f"{FULL} sun?", short, "A leaf"]


@pytest.mark.parametrize(("end", "step"), [(" ", 14), ("", 19)])
def test_a_paragraph_that_fills_its_last_line_is_told_by_its_spacing(end, step):
    page = at(60, 700, FULL + end) + at(60, 686, "sun?")
    page += at(60, 672, FULL) + at(60, 672 - step, "Why")
    assert lines(pdf_of([page])) == [f"{FULL} sun?", FULL, "Why"]


def test_a_sign_from_another_font_may_be_drawn_last():
    page = "BT 60 700 Td /F0 11 Tf [(It costs ) -556 (5 in all)] TJ /F1 11 Tf 37 0 Td ($) Tj ET"
    assert lines(pdf_of([page])) == ["It costs $5 in all"]


def test_an_outline_makes_letters_bold():
    [line] = paragraphs(pdf_of([f"2 Tr {at(60, 700, 'whale')}"]))
    assert line.text.style() == Mark.BOLD


def test_the_gap_between_chinese_and_latin_letters_is_no_space():
    places = {"第": (60, 72), "i": (75.2, 79), "个": (82.2, 94)}
    letters = [Letter(sign, *place, 700, 12, 0) for sign, place in places.items()]
    assert [line.text.plain for line in lines_of(Drawing(300, letters), 1)] == ["第i个"]


def test_an_underline_marks_its_words_and_a_longer_rule_does_not():
    page = (
        at(60, 700, "whale") + "60 698.3 28 .5 re f " + at(60, 680, "ant") + "55 678.3 200 .5 re f"
    )
    assert [one.text.style() for one in paragraphs(pdf_of([page]))] == [Mark.UNDERLINE, 0]
