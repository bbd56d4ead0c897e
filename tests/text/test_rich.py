import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.text.markup import parse
from game.text.rich import RichText
from game.text.typefaces import EM, Face, FontShelf

SHELF = FontShelf()
LATEX = [
    *[r"\frac", r"\sqrt", r"\left(", r"\right)", r"\text", r"\\", r"\hat", r"\binom", r"\hspace"],
    *"{}[]^_&x2 <é中",
]


def lines(markup, ems=100, face=Face.BODY):
    return RichText(parse(markup), face, SHELF).lines(ems * EM)


def runs(markup, ems=100, face=Face.BODY):
    return [run for line in lines(markup, ems, face) for run in line.marks()[0]]


def test_a_fraction_is_stacked_round_its_bar_and_makes_its_line_taller():
    [line], [plain] = lines(r"$\frac{1}{2}$"), lines("1/2")
    [run], [bar] = line.marks()
    above, below = run.glyphs
    assert above.y > bar.y0 > below.y
    assert line.height > 1.5 * plain.height


def test_aligned_rows_do_not_touch():
    upper, lower = runs(r"$\begin{aligned}1\\1\end{aligned}$")[0].glyphs
    assert upper.y - lower.y > 0.8 * EM


def test_a_power_is_raised_and_smaller():
    base, power = runs("$2^5$")[0].glyphs
    assert power.y > base.y and power.size < base.size


@pytest.mark.parametrize("latex", [r"0.\dot{3}", "x²+½", r"\text{50% \& up}", "3+___=5"])
def test_school_notation_is_laid_out(latex):
    [run] = runs(f"${latex}$")
    assert run.is_formula


def test_lines_break_between_formulas_and_words():
    found = lines("add $a+b$ to $c+d$", ems=5)
    assert ["".join(run.text for run in line.marks()[0]) for line in found] == [
        "add a + b",
        "to c + d",
    ]


def test_a_formula_wider_than_the_line_wraps_as_text():
    found = lines("$" + "+".join("abcdefghij") + "$", ems=5)
    assert len(found) > 1 and all(line.width <= 5 * EM for line in found)


def test_bold_stands_out_even_in_a_bold_question():
    fonts = [run.glyphs[0].typeface for run in runs("is **not**", face=Face.BOLD)]
    assert fonts == [SHELF.main(Face.BODY), SHELF.main(Face.BOLD)]


def test_an_underline_lies_under_its_words_only():
    (_, word, _), [stroke] = lines("a <u>word</u> b")[0].marks()
    assert (stroke.x0, stroke.x1) == (word.x, word.x + word.width) and stroke.y0 < 0


@pytest.mark.parametrize(
    ("markup", "shown"),
    [(r"$\oops{1}$", r"$\oops{1}$"), ("$\\text{\U0010fffd}+1$", "\U0010fffd + 1")],
)
def test_what_cannot_be_stacked_is_shown_as_text(markup, shown):
    assert "".join(run.text for run in runs(markup) if not run.is_formula) == shown


@given(st.lists(st.sampled_from(LATEX), max_size=12).map("".join))
def test_no_formula_is_wider_than_its_line(latex):
    for line in lines(f"$${latex}$$", ems=4):
        assert all(run.x + run.width <= 4 * EM + 1 for run in line.marks()[0])
