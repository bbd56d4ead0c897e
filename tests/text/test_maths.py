import sys

import pytest

from game.text import formulas, maths
from tests.text.formula_grammar import formula

QUADRATIC = r"x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}"


def nest(before, after, levels, inside="x"):
    return before * levels + inside + after * levels


def work(latex):
    """The lines of Python that a layout runs."""
    lines = 0

    def count(frame, event, argument):
        nonlocal lines
        lines += 1
        if lines > 5_000_000:
            pytest.fail(f"The layout of {latex} does not end.")
        return count

    before = sys.gettrace()
    sys.settrace(count)
    try:
        maths.lay_out.__wrapped__(latex)
    finally:
        sys.settrace(before)
    return lines


@pytest.fixture(scope="module")
def ordinary():
    maths.lay_out(QUADRATIC)
    return work(QUADRATIC)


@pytest.mark.parametrize(
    "latex",
    [
        nest(r"\left(\frac{1}{", r"}\right)", 6),
        nest(r"\begin{cases}", r"\end{cases}", 9),
        nest(r"\left({a\\", r"}\right)", 8),
        nest("{", "}", 10),
        r"\overrightarrow{\hspace{99999em}}",
        r"\overrightarrow{\hspace{inf}}",
        r"\left(\rule{1em}{99999em}\right)",
        r"\sqrt{\raise99999em{x}y}",
    ],
)
def test_deep_nests_and_huge_lengths_take_little_work(latex, ordinary):
    assert not formulas.problem(latex)
    assert work(latex) < 20 * ordinary


def test_no_random_formula_takes_much_more_work_than_a_long_sum():
    maths.lay_out(QUADRATIC)  # reads the font
    most = 2 * work("x+" * (formulas.LONGEST // 2))
    accepted = [latex for latex in map(formula, range(70)) if not formulas.problem(latex)]
    assert len(accepted) > 30
    assert [latex for latex in accepted if work(latex) > most] == []


@pytest.mark.parametrize(
    "latex", [nest(r"\left(", r"\right)", 20, "x" * 200), nest(r"\sideset ab", "", 40)]
)
def test_too_much_work_is_a_problem_before_any_layout(latex):
    assert "too many parts" in formulas.problem(latex)
    assert maths.lay_out(latex) is None


@pytest.mark.parametrize("latex", [r"a\hspace{99999em}b", r"\smash{\raise99999em{x}}"])
def test_nothing_is_drawn_far_outside_a_card(latex):
    assert maths.lay_out(latex) is None


def test_each_pair_of_brackets_grows_to_its_own_row():
    def bracket(latex, at=0):
        return maths.lay_out(latex).glyphs[at].number

    short, tall = r"\left(x\right)", r"\left(\frac{1}{2}\right)"
    assert bracket(short) != bracket(tall)
    both = rf"\left({short}\frac{{1}}{{2}}\right)"
    assert (bracket(both), bracket(both, 1)) == (bracket(tall), bracket(short))
