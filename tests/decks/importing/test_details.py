"""Parts of a format that are easily passed over, and without which a card says something else."""

import zlib

import pytest

from game.decks.importing.documents.model import Mark
from game.decks.importing.equations import from_omml
from game.decks.importing.files import pdf
from game.decks.importing.html_text import from_html
from game.decks.importing.importer import import_text
from game.decks.importing.sheets.number_formats import shown
from game.decks.importing.xml_stream import pieces
from game.decks.model import RefusedError
from game.decks.progress import unwatched
from tests.decks.importing.documents.writers import pdf_of
from tests.decks.importing.helpers import asked
from tests.decks.importing.test_qti_and_h5p import equal, h5p, material, named, picks, rule

TASK = "<p>Use the past tense.</p>"


@pytest.mark.parametrize(
    ("library", "params", "front"),
    [
        ("Blanks", {"text": TASK, "questions": ["<p>I *went*.</p>"]}, "I _____."),
        ("DragText", {"taskDescription": TASK, "textField": "I *went*."}, "I _____."),
        ("Flashcards", {"description": TASK, "cards": [{"text": "go", "answer": "went"}]}, "go"),
        ("Dialogcards", {"description": TASK, "dialogs": [{"text": "go", "answer": "went"}]}, "go"),
        ("Crossword", {"taskDescription": TASK, "words": [{"clue": "go", "answer": "went"}]}, "go"),
        (
            "Dictation",
            {"taskDescription": TASK, "sentences": [{"description": "go", "text": "went"}]},
            "go",
        ),
    ],
)
def test_an_h5p_task_leads_its_cards(read, library, params, front):
    assert asked(read(h5p(library, params))) == [(f"Use the past tense.\n{front}", "went", "")]


def test_an_h5p_task_stays_when_a_long_passage_is_cut_to_a_sentence(read):
    params = {"text": TASK, "questions": [f"I *went*. {'It was far. ' * 30}We *ran*."]}
    assert asked(read(h5p("Blanks", params)))[1][0] == "Use the past tense.\nWe _____."


def test_the_task_that_h5p_writes_by_itself_is_left_out(read):
    params = {"text": "<p>Fill in the missing words</p>\n", "questions": ["I *went*."]}
    assert asked(read(h5p("Blanks", params)))[0][0] == "I _____."


@pytest.mark.parametrize(
    ("markup", "text"),
    [
        ("<ol><li>Iron</li>\n<li><p>Tin</p></li></ol>", "1. Iron\n2. Tin"),
        ('<ol type="I" start="4"><li>Iron</li><li>Tin</li></ol>', "IV. Iron\nV. Tin"),
        ('<ol><li value="7">Iron</li><li>Tin</li></ol>', "7. Iron\n8. Tin"),
        ('<ol style="list-style-type: lower-alpha"><li>Iron</li></ol>', "a. Iron"),
        ("<ol><li>Iron<ul><li>hard</li></ul></li><li>Tin</li></ol>", "1. Iron\nhard\n2. Tin"),
    ],
)
def test_a_list_keeps_its_numbers_in_html_and_in_both_versions_of_qti(markup, text):
    first = (
        f"<questestinterop><item><presentation>{material(markup)}{picks('R', 'x', 'y')}"
        f"</presentation><resprocessing>{rule(equal('R', 'x'))}</resprocessing></item>"
        "</questestinterop>"
    )
    second = (
        '<assessmentItem><responseDeclaration identifier="R"><correctResponse><value>x</value>'
        f"</correctResponse></responseDeclaration><itemBody>{markup}"
        f'<choiceInteraction responseIdentifier="R">{named("simpleChoice", "x", "y")}'
        "</choiceInteraction></itemBody></assessmentItem>"
    )
    assert from_html(markup) == text
    assert asked(import_text(first)) == asked(import_text(second)) == [(text, "x", "x|y")]


@pytest.mark.parametrize(
    ("setting", "latex"),
    [('<show val="0"/>', "3+ "), ('<show val="off"/>', "3+ "), ('<zeroWid val="1"/>', "3+4")],
)
def test_a_phantom_in_an_equation_shows_only_if_word_shows_it(setting, latex):
    phantom = f"<phant><phantPr>{setting}</phantPr><e><r><t>4</t></r></e></phant>"
    (equation,) = pieces(f"<oMath><r><t>3+</t></r>{phantom}</oMath>", ["oMath"])
    assert from_omml(equation) == latex


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("[$-804]aaaa;@", "星期三"),
        ("[$-zh-CN]aaa", "周三"),
        ("[$-411]aaaa", "水曜日"),
        ("[$-412]aaa", "수"),
        ('[$-804]上午/下午h"时"mm"分"', "下午4时48分"),
        ("[$-41E]d/m/bbbb", "15/3/2566"),
    ],
)
def test_an_asian_date_code(code, text):
    assert shown(45000.7, code) == text


@pytest.mark.parametrize(
    ("ink", "mark"),
    [
        ("0 1 1 0 k", Mark.RED),
        ("/DeviceCMYK cs .15 1 1 0 scn", Mark.RED),
        ("1 0 1 0 k", Mark.GREEN),
        ("0 0 0 1 k", 0),
        (".6 .4 .4 1 k", 0),
    ],
)
def test_a_printers_colour_in_a_pdf(ink, mark):
    data = pdf_of([f"{ink} BT 50 700 Td /F0 11 Tf (Tin) Tj ET"])
    (paragraph,) = pdf.read_pdf(data, unwatched).blocks
    assert set(paragraph.text.marks or [0]) == {mark}


def test_a_pdf_page_that_unpacks_too_far_is_refused_wherever_its_stream_seems_to_end():
    packer = zlib.compressobj()
    packed = packer.compress(b"") + packer.flush(zlib.Z_FULL_FLUSH)
    packed += b"\0\x09\0\xf6\xffendstream"  # a block that is stored as it is
    packed += packer.compress(b" " * (pdf.MAX_PAGE_BYTES + 1)) + packer.flush(zlib.Z_FULL_FLUSH)
    with pytest.raises(RefusedError, match="too large"):
        pdf.read_pdf(b"%PDF-1.4 1 0 obj <<>>stream\n" + packed, unwatched)
