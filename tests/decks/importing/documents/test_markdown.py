"""The marks, code blocks and tables of Markdown."""

import pytest

from game.decks.importing.documents.markup import as_markup
from game.decks.importing.documents.model import Mark
from game.decks.importing.files.markdown import read_inline, read_text
from game.decks.progress import unwatched
from tests.decks.importing.helpers import asked


@pytest.mark.parametrize(
    "line",
    [
        "2*3*4 and 2**3**4 and 2 * 3 * 4",
        'Fill in "___" and "___", or ___ing and walk___',
        "Is snake_case_name in __init__(self)?",
        "What do <b> and <title> do in List<int>?",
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
