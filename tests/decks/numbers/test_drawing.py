import json
from fractions import Fraction
from pathlib import Path
from random import Random

import pytest

from game.cli import main
from game.decks.checks import can_be_played, text_problems
from game.decks.export import export_deck
from game.decks.model import Card, RefusedError
from game.decks.numbers import drawing
from game.decks.numbers.drawing import drawn
from game.decks.numbers.expressions import NumbersError, expression
from game.decks.yaml.reader import read_yaml
from game.decks.yaml.writer import write_yaml

DECK = r"""format: 3
language: de
cards:
  - question: What is $\frac{<<a>>}{2}$ of <<b>>?
    numbers: [a = 1 to 999, b = 0.1 to 9.9, a > b]
    answer: <<a / 2 * b>>
"""


def shown(text, language="en", rich=False):
    return drawn(Card(text, ("x",), rich=rich, numbers=("a = 2",)), Random(0), language).question


@pytest.mark.parametrize(
    ("text", "value"),
    [
        ("0.1 + 0.2", "3/10"),
        ("1/3 + 1/6", "1/2"),
        ("2^-2 × 3² − 1 ÷ 4", "2"),
        ("-2^2", "-4"),
        ("(-1)^201 + 1^999 + (-8)^(1/3)", "-2"),
        ("8^(2/3) + sqrt(2.25)", "11/2"),
        ("round(2.5) - round(-0.5) + round(1250, -2) + round(0.125, 2)", "1304.13"),
        ("17 mod 5 + 17 // 5 + gcd(12, 18) + lcm(4, 6) + max(1, 2, 07)", "30"),
        ("1 < 2 <= 2 and 3 = 3 and (1 ≠ 1 or 2 ≥ 1)", "1"),
    ],
)
def test_arithmetic_is_exact(text, value):
    assert expression(text).value({}) == Fraction(value)


@pytest.mark.parametrize(
    "text",
    [
        *["open('x')", "print(1)", "a.real", "[1]", "lambda: 1", "1e9", "0x10", "2a", "2 3", ""],
        *["True", "...", "a is a", "1 << 9", "max(*a)", "(" * 99, "1+" * 200],
    ],
)
def test_anything_but_arithmetic_is_refused(text):
    with pytest.raises(NumbersError, match="cannot be read as arithmetic"):
        expression(text)


@pytest.mark.parametrize(
    ("text", "language", "wanted"),
    [
        ("<<5 / a>>", "de", "2,5"),
        ("<<5 / a>>", "es-MX", "2.5"),
        ("<<-12345.5>>", "en", "−12,345.5"),
        ("<<12345.5>> <<1234>>", "pt_BR", "12.345,5 1234"),
        ("<<12345>>", "fr", "12\xa0345"),
        ("<<a / 6>>1", "en", r"$$\frac{1}{3}$$1"),
        ("<<-5 / a as mixed>>", "en", r"$-2\frac{1}{2}$"),
        ("<<a / 4 as fraction>> <<a as fraction>>", "en", r"$\frac{1}{2}$ 2"),
        ("<<a as 00>>:<<a / 3 as 0.00>>", "fr", "02:0,67"),
        ("<<-a as brackets>> <<-a as signed>> <<a as signed>>", "en", "(−2) − 2 + 2"),
        ("<<7 as ★>>", "en", "★★★★★  ★★"),
        ("$<<a>> or $<<a * a>>$", "en", "$2 or $4$"),
    ],
)
def test_numbers_are_written_as_the_language_writes_them(text, language, wanted):
    assert shown(text, language) == wanted


def test_numbers_in_a_formula_are_latex():
    assert shown("$x^<<a * 5>> < <<-a / 8>>$", "de", rich=True) == "$x^{10} < {-0{,}25}$"


@pytest.mark.parametrize(
    ("numbers", "answer", "cause"),
    [
        (["a = 9"], "<<a^a^a>>", "more than 30 digits"),
        (["a = 1 to 200"], "<<2^a>>", "more than 30 digits"),
        (["a = 10^20", "b = a * a"], "<<b>>", "more than 30 digits"),
        (["a = -500 to 500"], "<<1 / a>>", "divides by zero. That happens with a = 0"),
        (["a = 1 to 99", "b = 1 to 99"], "<<1 / (a - b)>>", "divides by zero"),
        (["a = 1 to 5", "a > 1", "a > 5"], "<<a>>", "fit “a > 5”"),
        (["a = 5 to 1"], "<<a>>", "fit “a = 5 to 1”"),
        (["a = 2"], "<<sqrt(a)>>", "no exact value"),
        (["a = -4"], "<<sqrt(a)>>", "no exact value"),
        (["a = 2.5"], "<<gcd(a, 5)>>", "no exact value"),
        (["a = 2"] * 400, "<<a>>", "at most 2,000 characters"),
        (["a = 2"], "<<b>>", "“b” is not one of the numbers"),
        (["a from 1 to 2"], "<<a>>", "must name a new number"),
        *(([f"a = 1{to}9"], "<<a>>", "as in a = 1 to 10") for to in ("-", "..", " bis ")),
        (["a = 0,5 to 2,5"], "<<a>>", "decimals with a point"),
        (["a = 2"], "<<a>", "needs both << and >>"),
        (["a = 2"], "2)>>", "needs both << and >>"),
        (["a = 2"], "<<a as roman>>", "not a way to write"),
        (["a = 2"], "<<a as %>>", "not a way to write"),
        (["a = 0 to 90"], "<<a as ★>>", "has no answer"),
        (["a = 2000"], "<<a as ★>>", "0 to 100 times"),
    ],
)
def test_a_fault_is_the_cards_problem_with_its_cause(numbers, answer, cause):
    card = Card("<<a>>", (answer,), numbers=tuple(numbers))
    assert cause in text_problems(card)[0].message and not can_be_played(card)


@pytest.mark.parametrize(
    ("line", "values"),
    [
        ("1/4 To 3/4", {"0.25", "0.5", "0.75"}),
        ("0.1 to 0.3", {"0.1", "0.2", "0.3"}),
        ("1 to n / 2", {"1", "2"}),
        ("7 mod 4", {"3"}),
    ],
)
def test_a_range_goes_in_the_steps_that_its_ends_show(line, values):
    card = Card("<<a>>", ("x",), numbers=("n = 5", f"a = {line}"))
    assert {drawn(card, Random(seed)).question for seed in range(30)} == values


def test_a_file_of_impossible_cards_is_tried_briefly_and_keeps_its_good_ones(monkeypatch):
    tries, pick_values = [], drawing.pick_values
    monkeypatch.setattr(drawing, "pick_values", lambda *all: tries.append(1) or pick_values(*all))
    line = "- {{question: <<a>>, answer: x, numbers: [a = 1 to 9, a > {}]}}\n"
    reading = read_yaml("format: 3\ncards:\n" + "".join(map(line.format, range(208, 7, -1))), "")
    assert len(tries) < 200 * 250
    assert [one.line for one in reading.problems if "No numbers" in one.message] == [*range(3, 203)]
    assert list(filter(can_be_played, reading.deck.cards)) == reading.deck.cards[-1:]
    assert read_yaml(write_yaml(reading.deck), "").deck.cards == reading.deck.cards


def test_wrong_choices_are_never_right_or_repeated():
    choices = ("<<a / b>>", "<<a>>/<<b>>", "<<b / a>>", "<<a * b>>", "<<a + b>>", "1")
    card = Card("<<a>> <<b>>", choices[:1], choices, numbers=("a = 1 or 2 or 4", "b = 1 to 2"))
    rng = Random(1)
    for _ in range(100):
        one = drawn(card, rng)
        values, (a, b) = list(map(Fraction, one.choices)), map(int, one.question.split())
        assert 2 <= len(set(values)) == len(values) <= 4
        assert Fraction(one.answers[0]) == Fraction(a, b) and one.answers[0] in one.choices
    same = Card("q", ("<<a>>",), ("<<a>>", "<<a * 1>>"), numbers=("a = 1 to 9",))
    assert "same as the answer" in text_problems(same)[0].message


def test_format_3_is_written_only_for_numbers_and_reads_back():
    reading = read_yaml(DECK, "T")
    text = write_yaml(reading.deck)
    assert not reading.problems and text.startswith("format: 3\n")
    assert read_yaml(text, "T").deck == reading.deck
    for spelling in ("{a: 1 to 999, b: 2}", "|\n      a = 1 to 999\n      b = 2"):
        other = DECK.replace("[a = 1 to 999, b = 0.1 to 9.9, a > b]", spelling)
        assert read_yaml(other, "T").deck.cards[0].numbers == ("a = 1 to 999", "b = 2")


def test_an_older_deck_means_what_it_meant():
    reading = read_yaml("format: 2\ncards:\n- {question: <<a>>, answer: b, numbers: a = 1}", "T")
    assert reading.deck.cards == [Card("<<a>>", ("b",))] and can_be_played(reading.deck.cards[0])
    assert "format: 3" in reading.problems[0].message


def test_too_many_templates_are_refused():
    with pytest.raises(RefusedError, match="1,000 cards with numbers"):
        read_yaml("format: 3\ncards:\n" + "- {question: q, answer: a, numbers: a = 1}\n" * 1001, "")


def test_the_commands_give_the_draw_of_a_seed(tmp_path, capsys):
    def show(file, *words):
        capsys.readouterr()
        assert main(["deck", "show", str(tmp_path / file), "--json", *words]) == 0
        return json.loads(capsys.readouterr().out)["cards"]

    (source := tmp_path / "in.yaml").write_text(DECK, encoding="utf-8")
    main(["deck", "convert", str(source), str(tmp_path / "7.yaml"), "--seed", "7"])
    main(["deck", "convert", str(source), str(tmp_path / "kept.yaml")])
    assert show("in.yaml", "--seed", "7") == show("7.yaml") != show("in.yaml", "--seed", "8")
    assert show("kept.yaml", "--seed", "8") == show("in.yaml", "--seed", "8")


def test_a_spreadsheet_holds_a_draw_and_says_so(tmp_path):
    notes = export_deck(read_yaml(DECK, "T").deck, None, tmp_path / "out.csv")
    assert "one draw" in notes[0] and "<<" not in (tmp_path / "out.csv").read_text("utf-8")


def test_a_choice_keeps_its_picture():
    choices, pictures = ("<<a>>", "<<a * 1>>", "<<a + 1>>"), ("a.png", "b.png", "c.png")
    card = Card("q", choices[:1], choices, numbers=("a = 1",), choice_images=pictures)
    assert drawn(card, Random(0)).choice_images == ("a.png", "c.png")


def test_the_card_in_the_manual_passes_the_check():
    page = (Path(__file__).parents[3] / "docs" / "numbers.md").read_text("utf-8")
    reading = read_yaml(page.split("```")[1].removeprefix("yaml"), "")
    assert reading.deck.template_count == 1 and not reading.problems
