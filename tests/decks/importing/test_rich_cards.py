"""Maths, bold, underline, sounds and pictures come in with their cards."""

import base64
import io
import json
import random

import pytest
import xlsxwriter

from game.cli import main
from game.decks.importing.html_text import as_markup
from game.decks.importing.importer import import_text
from game.decks.importing.sheets.number_formats import shown
from tests.decks.importing.helpers import asked, cards, png, problems, unread, wav, zipped

MARKUP = {
    r"Is \(\frac{1}{2} &lt; x\)?": r"Is $\frac{1}{2} < x$?",
    r"<p>\[ a<br>+ b \]</p>": "$a + b$",
    "$$2^5$$ or [$]3^2[/$] or <anki-mathjax>4</anki-mathjax>": "$2^5$ or $3^2$ or $4$",
    r"[latex]Half is $\frac12$.[/latex]": r"Half is $\frac12$.",
    "Which is <strong>not</strong> <u>red</u>?": "Which is **not** <u>red</u>?",
    '<span style="font-weight: bold">A</span> b': "**A** b",
    "<p><b>All bold</b></p>": "All bold",
    "Costs $5 or <i>$7</i>?": r"Costs \$5 or \$7?",
    "x<sup><b>2</b></sup> y": "x² y",
    "a <b>b</span> c</b> d": "a **b c** d",
    "a <b>b <span>c</b> d": "a **b c** d",
    "a </b>b <b>c": "a b **c**",
    r"\(1 + _____ = 3\)": "$1 +$_____$= 3$",
}


@pytest.mark.parametrize("html", MARKUP)
def test_html_becomes_markup(html):
    assert as_markup(html) == MARKUP[html]


def test_the_short_way_with_bold_agrees_with_the_long_way():
    chance = random.Random(1)
    parts = ["ox", " ", " ", "<b>a b</b>", "<b>é</b>", "<br>", "?", "x>", "*", "_", "&", "2"]
    for _ in range(3000):
        text = "a" + "".join(chance.choices(parts, k=5))
        assert as_markup(text) == as_markup(text + "\ufde0")  # a sign that is taken out


@pytest.mark.parametrize("text_format", ["", "[html]", "[markdown]"])
def test_a_gift_question_may_be_just_a_picture(read, tmp_path, text_format):
    (tmp_path / "a.png").write_bytes(png())
    [card] = cards(read(text_format + '<img src\\="a.png">{=owl ~cat}'))
    assert (card.question, card.image) == ("What is this?", "a.png")


def test_a_card_is_rich_only_if_it_needs_to_be():
    found = cards(import_text("Costs $5 or $7? {=a*b}\n\nHalf? {=$$\\frac{1}{2}$$ ~$$x=2$$}"))
    assert [(card.rich, card.question, card.answers) for card in found] == [
        (False, "Costs $5 or $7?", ("a*b",)),
        (True, "Half?", (r"$\frac{1}{2}$",)),
    ]


def test_a_cloze_inside_a_formula_hides_maths():
    imported = import_text("#separator:tab\n" + r"\(2^3 = {{c1::\sqrt{64} }}\)")
    assert asked(imported) == [("$2^3 =$_____", r"$\sqrt{64}$", "")]


def test_show_gives_plain_text_and_says_its_doubts(tmp_path, capsys):
    (tmp_path / "a.gift").write_text(r"\(\sqrt[3]{27}\)? {=\(2^5\)}", "utf-8")
    assert main(["deck", "show", str(tmp_path / "a.gift"), "--json"]) == 0
    [card] = json.loads(capsys.readouterr().out)["cards"]
    assert (card["question"], card["answers"]) == ("∛27?", ["2^5"])
    (tmp_path / "b.csv").write_text("Quiz\nUp?,sky,sea,mud\nHot?,sun,ice,fog\n", "utf-8")
    assert main(["deck", "show", str(tmp_path / "b.csv")]) == 0
    said = capsys.readouterr().err
    assert "b.csv:2: Doubtful (2 cards): Nothing says which" in said
    assert "b.csv:1: This gave no card: “Quiz”" in said
    assert main(["deck", "check", str(tmp_path / "b.csv")]) == 0


def test_a_sound_comes_from_anki(read, tmp_path):
    for name in ("owl.wav", "cat.wav", "Hund.wav"):
        (tmp_path / name).write_bytes(wav())
    text = "#html:true\n[sound:owl.wav]\towl\ncat\tKatze [sound:cat.wav]\ndog\tHund[sound:Hund.wav]"
    imported = read(text)
    assert [card.sound for card in cards(imported)] == ["owl.wav", "cat.wav", ""]
    assert imported.pictures.keys() == {"owl.wav", "cat.wav"}


def test_a_sound_comes_from_moodle():
    imported = import_text(
        '<quiz><question type="shortanswer"><questiontext format="html"><text><![CDATA[Who?<audio>'
        '<source src="@@PLUGINFILE@@/a%20b.wav"></audio>]]></text><file name="a b.wav">'
        f"{base64.b64encode(wav()).decode()}</file></questiontext>"
        '<answer fraction="100">owl</answer></question></quiz>'
    )
    assert (cards(imported)[0].sound, imported.pictures) == (
        "sounds/a b.wav",
        {"sounds/a b.wav": wav()},
    )


def test_our_zip_carries_sounds_and_names_a_bad_one(read):
    items = (f"- {{question: {name}, answer: a, sound: {name}.wav}}\n" for name in "ab")
    deck = "format: 2\ncards:\n" + "".join(items)
    imported = read(zipped({"deck.yaml": deck, "a.wav": wav(), "b.wav": b"noise"}))
    assert imported.pictures == {"a.wav": wav()}
    assert problems(imported).startswith("4: The sound “b.wav” cannot be played")


def workbook(fill):
    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as book:
        fill(book, book.add_worksheet())
    return buffer.getvalue()


def test_a_picture_on_a_sheet_goes_to_its_row(read):
    def fill(book, sheet):
        sheet.write_column(0, 1, ["floating", "in a cell", "nudged"])
        sheet.insert_image(0, 0, "a.png", {"image_data": io.BytesIO(png((9, 9)))})
        sheet.embed_image(1, 0, "b.png", {"image_data": io.BytesIO(png((8, 8)))})
        sheet.insert_image(1, 0, "c.png", {"image_data": io.BytesIO(png((15, 15))), "y_offset": 18})
        sheet.insert_image(9, 0, "d.png", {"image_data": io.BytesIO(png())})

    imported = read(workbook(fill))
    assert [(card.answers[0], imported.pictures[card.image]) for card in cards(imported)] == [
        ("floating", png((9, 9))),
        ("in a cell", png((8, 8))),
        ("nudged", png((15, 15))),
    ]
    assert "Some pictures were left out" in unread(imported)


@pytest.mark.parametrize("style", [{"bold": True}, {"bg_color": "#c6efce"}, {"font_color": "red"}])
def test_a_marked_cell_is_the_right_choice(read, style):
    def fill(book, sheet):
        sheet.write_row(0, 0, ["Up?", "sea", "", "mud"])
        sheet.write_row(1, 0, ["Hot?", "", "ice", "fog"])
        sheet.write(0, 2, "sky", book.add_format(style))
        sheet.write(1, 1, "sun", book.add_format(style))

    assert asked(read(workbook(fill))) == [
        ("Up?", "sky", "sea|sky|mud"),
        ("Hot?", "sun", "sun|ice|fog"),
    ]


def test_an_ods_has_pictures_merged_cells_and_errors(read):
    def cell(text, attributes="", inside=""):
        return f"<table:table-cell {attributes}>{inside}<text:p>{text}</text:p></table:table-cell>"

    frame = '<draw:frame><draw:image xlink:href="Pictures/a.png"/></draw:frame>'
    covered = "<table:covered-table-cell><text:p>old</text:p></table:covered-table-cell>"
    rows = [
        cell("Topic") + cell("Question") + cell("Answer"),
        cell("Sea", 'table:number-rows-spanned="3"') + cell("A?", inside=frame) + cell("a"),
        covered + cell("B?") + cell("#WERT!", 'calcext:value-type="error"'),
        covered + cell("C?") + cell("c"),
    ]
    body = "".join(f"<table:table-row>{row}</table:table-row>" for row in rows)
    files = {"content.xml": f"<table:table>{body}</table:table>", "Pictures/a.png": png()}
    imported = read(zipped(files, "sheet.ods"))
    [category] = imported.reading.deck.categories
    assert (category.name, [card.image for card in category.cards]) == (
        "Sea",
        ["pictures/a.png", ""],
    )
    assert problems(imported).startswith("3: Skipped: A formula here gives the error #WERT!")


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        ("[$-409]mmmm\\ d\\,\\ yyyy;@", "March 15, 2023"),
        ("[$-407]dddd, d. mmmm yyyy", "Mittwoch, 15. März 2023"),
        ("[$-fr-FR]d mmmm", "15 mars"),
        ("[$-FC19]d mmmm", "15 марта"),
        ("[$-419]mmmm", "март"),
        ('[$-411]m"月"d"日"(aaa)', "3月15日(水)"),
        ("[$-f800]dddd\\,\\ mmmm\\ dd\\,\\ yyyy", "15 March 2023"),
    ],
)
def test_a_date_is_in_the_language_of_its_format(code, expected):
    assert shown(45000, code) == expected
