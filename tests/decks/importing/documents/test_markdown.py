"""The marks, code blocks and tables of Markdown."""

import pytest

from game.decks.importing.documents.model import Mark, as_markup
from game.decks.importing.files.markdown import read_inline, read_text
from game.decks.importing.importer import import_text
from game.decks.progress import unwatched
from tests.decks.importing.helpers import asked


@pytest.mark.parametrize(
    "line",
    [
        "2*3*4 and 2**3**4 and 2 * 3 * 4",
        'Fill in "___" and "___", or ___ing and walk___',
        "Is snake_case_name in __init__(self)?",
        "What do <b> and <title> do in List<int>?",
        "Is <div> or <p> a block?",
        "Is a[i](x) a call?",
        "It costs $5 or $6",
        "*a) ant  b) whale",
    ],
)
def test_signs_that_are_no_marks_stay_as_typed(line):
    assert read_inline(line)[0].plain == line


@pytest.mark.parametrize(
    ("line", "markup"),
    [
        ("**Answer:**B and more", "**Answer:**B and more"),
        ("It is **_not_** big at all", "It is **not** big at all"),
        ("Which is **not *very* big** at all?", "Which is **not very big** at all?"),
        (r"Is $a_1 * b_2$ or \(x^2\) more?", "Is $a_1 * b_2$ or $x^2$ more?"),
        ("2<sup>5</sup> &amp; H<sub>2</sub>O<br>`a &lt; b`", "2⁵ & H₂O\na &lt; b"),
        ("See [the *map*](https://example.com/a_(b)) now", "See the map now"),
    ],
)
def test_marks_within_a_line(line, markup):
    assert as_markup(read_inline(line)[0]) == markup


@pytest.mark.parametrize(
    ("line", "mark"),
    [
        ("==whale==", Mark.SHADED),
        ('<span style="background-color: #ff0">whale</span>', Mark.SHADED),
        ('<span style="color: #00aa00">whale</span>', Mark.GREEN),
        ("<u>__whale__</u>", Mark.UNDERLINE | Mark.BOLD),
    ],
)
def test_a_mark_covers_its_word(line, mark):
    text, _pictures = read_inline(line)
    assert (text.plain, text.style()) == ("whale", mark)


def test_code_and_tables_end_where_the_text_goes_on():
    text = "1. Run\n     ```py\n     # a | b\n     ```\n~~~~\nQ | A\n--|--\na \\| b | c\nEnd"
    first, code, _ornament, table, last = read_text(text, unwatched).blocks
    assert (first.text.plain, last.text.plain) == ("1. Run", "End")
    assert (code.text.plain.strip(), code.code, code.place) == ("# a | b", True, 3)
    assert [[cell[0].text.plain for cell in row] for row in table.rows] == [
        ["Q", "A"],
        ["a | b", "c"],
    ]


def test_front_matter_with_a_title_is_not_taken_for_a_deck(read):
    text = "---\ntitle: Sea\n---\n\n## What is big?\n\nA whale\n\n## What is small?\n\nA flea\n"
    assert asked(read(text)) == [("What is big?", "A whale", ""), ("What is small?", "A flea", "")]


def folded(summary, inside):
    return f"<details><summary><b>{summary}</b></summary>\n{inside}\n</details>\n"


def test_terms_with_their_meanings_folded_away_are_cards(read):
    terms = {"Whale": "A large mammal", "Flea": "A small insect", "Owl": "A bird of the night"}
    framed = "<table><tr><td>\n\n{}\n\n</td></tr></table>"
    text = "".join(folded(term, framed.format(meaning)) for term, meaning in terms.items())
    assert asked(read(text)) == [(*pair, "") for pair in terms.items()]


def test_a_chapter_that_is_folded_away_is_no_card(read):
    rounds = {"Seas": "big", "Insects": "small", "Birds": "wise"}
    quiz = "\n1. What is {}?\nAnswer: this\n"
    text = "".join(folded(name, quiz.format(word)) for name, word in rounds.items())
    assert [card[0] for card in asked(read(text))] == [f"What is {it}?" for it in rounds.values()]


@pytest.mark.parametrize("labels", [("- ", "- "), ("A) ", "B) ")])
def test_a_tag_may_be_an_option(read, labels):
    text = "# HTML\n1. Which is a block?\n{}<div>\n{}<span>\nAnswer: A\n".format(*labels)
    assert asked(read(text)) == [("Which is a block?", "<div>", "<div>|<span>")]


def test_a_nul_beside_markup_is_dropped():
    imported = import_text("# Sizes\n\n**1. Big?**\0\nAnswer: whale\n\n**2. Wet?**\nAnswer: sea")
    assert asked(imported) == [("Big?", "whale", ""), ("Wet?", "sea", "")]
