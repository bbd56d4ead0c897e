import subprocess
import sys

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.text import formulas
from game.text.markup import Span, compose, escape, formula_problems, has_markup, parse, plain_text

MARKS = ["$", "$$", "*", "**", "\\", "<u>", "</u>", "<", " ", "\n", "a", "5", "^", "{", "}", "é"]
TEXTS = st.lists(st.sampled_from(MARKS), max_size=14).map("".join)


def test_each_mark_gives_its_style():
    assert parse(r"a **b <u>$x^2$</u>** \$ $$y$$2") == (
        Span("a "),
        Span("b ", bold=True),
        Span("x^2", bold=True, underline=True, maths=True),
        Span(" $ "),
        Span("y", maths=True),
        Span("2"),
    )


@pytest.mark.parametrize(
    "text",
    [
        "Costs $5 or $7?",
        "From $5-$7",
        "5$ or 7$",
        "$ x $",
        "a^b",
        "2 ** 3 ** 4",
        "**never closed",
        "</u>backwards<u>",
        "PIN: ********",
        r"C:\new",
    ],
)
def test_ordinary_text_is_no_markup(text):
    assert not has_markup(text)
    assert plain_text(text) == text


@given(TEXTS)
def test_escaped_text_shows_exactly(text):
    assert plain_text(escape(text)) == text
    assert not has_markup(escape(text))


STYLED = st.builds(
    Span, TEXTS, st.booleans(), st.booleans(), st.just(False), st.just("")
) | st.builds(
    Span,
    st.sampled_from(["x", r"\frac{1}{2}", r"\$5"]),
    st.booleans(),
    st.booleans(),
    st.just(True),
    st.just(""),
)


@given(st.lists(STYLED, max_size=5))
def test_composed_spans_read_back(spans):
    def letters(spans):
        return [(char, *span[1:]) for span in spans for char in span.text if not char.isspace()]

    assert letters(parse(compose(spans))) == letters(spans)


@pytest.mark.parametrize(
    ("latex", "line"),
    [
        (r"\sqrt[3]{27}", "∛27"),
        ("2^5", "2^5"),
        ("2^{n+1}", "2^(n + 1)"),
        (r"\frac{1}{2}", "1/2"),
        (r"1\frac{1}{2}", "1 1/2"),
        (r"\frac{1}{2}x", "(1/2)x"),
        (r"\frac{1}{2x}", "1/(2x)"),
        (r"6\div\frac{1}{2}", "6 ÷ (1/2)"),
        (r"\frac{\frac{1}{2}}{3}", "(1/2)/3"),
        (r"\frac{(a+b)(c+d)}{2}", "((a + b)(c + d))/2"),
        (r"\sqrt{x+1}", "√(x + 1)"),
        (r"\sqrt{2}x", "√2 x"),
        (r"\sqrt[5]{32}", "⁵√32"),
        (r"x=\frac{-b\pm\sqrt{b^2-4ac}}{2a}", "x = (−b ± √(b^2 − 4ac))/(2a)"),
        (r"(x+1)^2", "(x + 1)^2"),
        (r"{x+1}^2", "(x + 1)^2"),
        (r"90^\circ", "90°"),
        (r"\sin x", "sin x"),
        (r"5\text{ cm}^2", "5 cm^2"),
        ("50% + 3,5", "50% + 3,5"),
        (r"5\text{\% or \$2}", "5% or $2"),
        ("x²+½", "x^2 + 1/2"),
        ("3+___=5", "3 + ___ = 5"),
    ],
)
def test_a_formula_reads_on_one_line(latex, line):
    assert plain_text(f"${latex}$") == line
    assert not formula_problems(f"${latex}$")


@pytest.mark.parametrize(
    ("latex", "cause"),
    [
        (r"\frak{1", "brace"),
        ("a}{b", "brace"),
        (r"\fraction{1}{2}", r"unknown command: \fraction"),
        (r"\newcommand{\a}{\a\a}\a", "unknown command"),
        (r"\frac{1}", "missing"),
        ("x^", "missing"),
        (r"\left(x", "missing"),
        ("x" * (formulas.LONGEST + 1), "500 characters"),
        ("{" * 11 + "x" + "}" * 11, "10 levels"),
        (r"\sqrt" * 11 + " x", "10 levels"),
    ],
)
def test_a_bad_formula_says_why_and_keeps_its_source(latex, cause):
    [problem] = formula_problems(f"See ${latex}$ and $x$")
    assert cause in problem
    assert plain_text(f"${latex}$") == f"${latex}$"


def test_reading_text_imports_nothing_slow():
    code = (
        "import sys; from game.text import clusters, markup, rich\n"
        "markup.plain_text('$2^5$'); clusters.boundaries('Español – 简体中文 한국어…')\n"
        "print(sorted({'ziamath', 'regex', 'pygame'} & set(sys.modules)))"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "[]\n"
