"""What is particular to OpenDocument text, PowerPoint, PDF and Markdown."""

import pytest

from game.decks.importing.files import pdf as pdf_file
from game.decks.model import RefusedError
from tests.decks.importing.documents.writers import odt, odt_lines, pdf, pptx, relationships, shape
from tests.decks.importing.helpers import asked, cards, categories, png

RIGHT = [("Big?", "whale", "ant|whale"), ("Small?", "flea", "flea|bus")]


def test_opendocument_counts_its_lists(read):
    style = (
        '<list-style name="L"><list-level-style-number level="1" num-format="1" num-suffix="."/>'
        '<list-level-style-number level="2" num-format="a" num-suffix=")"/></list-style>'
    )

    def item(question, *options):
        inner = "".join(f"<list-item><p>{option}</p></list-item>" for option in options)
        outer = f"<list-item><p>{question}</p><list>{inner}</list></list-item>"
        return f'<list style-name="L" continue-numbering="true">{outer}</list>'

    body = item("Big?<annotation><p>Check</p></annotation>", "ant", "whale")
    body += item("Small?", "flea", "bus") + odt_lines("Key: 1-B, 2-A")
    assert asked(read(odt(body, style))) == RIGHT


def test_opendocument_brings_its_equations_and_pictures(read):
    body = (
        '<p>1. What is <frame><object href="./Object 1"/><image href="./Replacement"/></frame>?'
        '<frame><image href="Pictures/a.png"/></frame></p><p>Answer: 1</p>'
    )
    formula = (
        "<math><semantics><mfrac><mroot><mn>8</mn><mn>3</mn></mroot><msup><mi>x</mi><mn>2</mn>"
        "</msup></mfrac><annotation>source</annotation></semantics></math>"
    )
    imported = read(odt(body, entries={"Object 1/content.xml": formula, "Pictures/a.png": png()}))
    [card] = cards(imported)
    assert (card.question, card.rich) == (r"What is $\frac{\sqrt[3]{8}}{x^{2}}$?", True)
    assert imported.pictures[card.image] == png()


def test_shapes_are_read_by_their_places_on_the_slide(read):
    def slide(question, first, second):
        letters = shape("B", top=2, left=5) + shape("A", top=2, left=1) + shape("C", top=3)
        options = shape(second, top=2, left=6) + shape(first, top=2, left=2) + shape("no", "", 3, 1)
        return shape("7", "sldNum") + letters + options + shape(question, "title", top=9)

    imported = read(pptx(slide("Big?", "ant", "**whale**"), slide("Small?", "**flea**", "bus")))
    assert asked(imported) == [("Big?", "whale", "ant|whale|no"), ("Small?", "flea", "flea|bus|no")]


def test_a_slide_has_its_answer_in_its_notes_and_its_own_letters(read):
    options = shape("ant\nwhale", properties='<buAutoNum type="alphaUcPeriod"/>')
    picture = '<pic><blipFill><blip embed="one"/></blipFill></pic>'
    entries = {
        "ppt/slides/_rels/1.xml.rels": relationships(notesSlide="../n.xml", one="../a.png"),
        "ppt/n.xml": f"<notes>{shape('Answer: B', 'body')}</notes>",
        "ppt/a.png": png(),
    }
    slides = (shape("Sea", "title"), shape("Big?", "title") + picture + options)
    imported = read(pptx(*slides, entries=entries))
    assert (asked(imported), categories(imported)) == (RIGHT[:1], ["Sea"])
    assert (cards(imported)[0].line, list(imported.pictures.values())) == (2, [png()])


def test_a_question_is_shown_again_with_its_answer(read):
    slides = [shape("Big?", "title"), shape("Small?", "title")]
    slides += [shape("Big?", "title") + shape("whale"), shape("Small?", "title") + shape("flea")]
    imported = read(pptx(*slides))
    assert (asked(imported), imported.skipped) == (
        [("Big?", "whale", ""), ("Small?", "flea", "")],
        [],
    )


def test_a_pdf_loses_its_headers_and_its_broken_lines_are_joined(read):
    start = "Which of these animals, all of which can be seen in the zoo or in the sea near it, is"
    pages = (f"Year 5 test\n1. {start}\nbig?\na) ant", "Year 5 test\nb) whale\nAnswer: b")
    assert asked(read(pdf(*pages))) == [(f"{start} big?", "whale", "ant|whale")]


REFUSED = {"no text": pdf(""), "locked": pdf("a", password="b"), "damaged": pdf("a")[:200]}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_pdf_that_cannot_be_read_says_why(read, reason):
    with pytest.raises(RefusedError, match=reason):
        read(REFUSED[reason])


def test_a_pdf_with_too_many_pages_is_refused(read, monkeypatch):
    monkeypatch.setattr(pdf_file, "MAX_PAGES", 2)
    with pytest.raises(RefusedError, match="more than 2 pages"):
        read(pdf("a", "b", "c"))


def test_markdown_takes_a_picture_from_beside_the_file(read, tmp_path):
    (tmp_path / "a.png").write_bytes(png())
    imported = read("## Who is *this*?\n\n![me](a.png)\n\nAnswer: [me](https://example.com)")
    assert (asked(imported), imported.pictures) == ([("Who is this?", "me", "")], {"a.png": png()})


SHOWS = {
    "a running title": "Sea|Big? / Sea|whale / Sea|Small? / Sea|flea",
    "titles only": "Big?| / Whale| / Small?| / Flea|",
    "the same number": "Question 1|Big? / Question 1|whale / Question 2|Small? / Question 2|flea",
    "a number and a word": "Q1|Big? / Q1 - Answer|whale / Q2|Small? / Answer 2|flea",
    "asked again": "Question 1|Big? / Answer|Big?\nwhale / Question 2|Small? / Answer|Small?\nflea",
    "a round, then its key": "Round 1|1. Big? / Round 1|2. Small? / Round 1 answers|1. whale / "
    "Round 1 answers|2. flea",
    "a key of slides": "Question 1|Big? / Question 2|Small? / Answers| / Question 1|Big?\nwhale / "
    "Question 2|Small?\nflea",
    "no numbers": "Question|Big? / Answer|whale / Question|Small? / Answer|flea / Thank you!|",
}


@pytest.mark.parametrize("name", SHOWS)
def test_the_answer_is_on_a_later_slide(read, name):
    slides = (slide.split("|") for slide in SHOWS[name].split(" / "))
    imported = read(pptx(*(shape(title, "title") + shape(body) for title, body in slides)))
    found = [(question, answer.lower()) for question, answer, _ in asked(imported)]
    assert found == [("Big?", "whale"), ("Small?", "flea")]
    assert (imported.skipped, imported.doubts) == ([], ())
