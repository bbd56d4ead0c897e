"""Layouts that only slides and tables have."""

import pytest

from game.decks.importing.archive import Archive
from game.decks.importing.files.pptx import read_pptx
from game.decks.progress import unwatched
from tests.decks.importing.documents.test_habits import OPEN, QUIZ
from tests.decks.importing.documents.writers import docx, pptx, shape, word_lines, word_table
from tests.decks.importing.helpers import asked, categories, doubts, problems

NUMBERED = [(n, q, a, choices.split("|")) for n, (q, a, choices) in enumerate(QUIZ, 1)]


def slide(title, *bodies):
    return shape(title, "title") + "".join(
        shape(one, "body", at) for at, one in enumerate(bodies, 2)
    )


SLIDES = {
    "the title again": (lambda n, q, a, c: [slide(q), slide(q, a)], OPEN),
    "options, then the right one": (lambda n, q, a, c: [slide(q, *c), slide(q, a)], QUIZ),
    "a game board": (
        lambda n, q, a, c: [slide(f"Food {n}00", one, "Back to the board") for one in (q, a)],
        OPEN,
    ),
    "a round and a question": (lambda n, q, a, c: [slide(f"Round 1, Question {n}", q, a)], OPEN),
    "a tick in its own shape": (
        lambda n, q, a, c: [
            slide(
                q, *(f"{at}) {one}" + "\n✔" * (one == a) for at, one in zip("abc", c, strict=True))
            )
        ],
        QUIZ,
    ),
}


@pytest.mark.parametrize("name", SLIDES)
def test_a_layout_of_slides(read, name):
    slides, expected = SLIDES[name]
    imported = read(pptx(*(one for question in NUMBERED for one in slides(*question))))
    assert (asked(imported), problems(imported), doubts(imported)) == (expected, "", "")
    assert "board" not in name or categories(imported) == ["Food"]


def lettered(title, right=""):
    options = (f"**{one}**" if one[3:] == right else one for one in ("A) ant", "B) owl", "C) cod"))
    return slide(title, "\n".join(options))


def test_a_copy_of_a_slide_may_show_the_right_choice(read):
    rights = {"A bird is the:": "owl", "A fish is the:": "cod", "An insect is the:": "ant"}
    slides = (lettered(title, mark) for title, right in rights.items() for mark in ("", right))
    assert asked(read(pptx(*slides))) == [(*pair, "ant|owl|cod") for pair in rights.items()]


def test_slides_that_differ_only_in_the_right_choice_are_all_kept():
    slides = (lettered("What do you hear?", right) for right in ("owl", "ant", "cod"))
    blocks = read_pptx(Archive(pptx(*slides)), unwatched).blocks
    assert [one.text.plain[3:] for one in blocks if one.text.style()] == ["owl", "ant", "cod"]


def test_a_title_that_does_not_ask_among_those_that_do_is_doubted(read):
    imported = read(pptx(*(slide(q, a) for _, q, a, _ in NUMBERED)))
    assert (asked(imported), doubts(imported)) == (OPEN, "This may not be a question.")


TABLES = {
    "options in cells": lambda n, q, a, c: (
        word_lines(f"{n}. {q}") + word_table([f"**{one}**" if one == a else one for one in c])
    ),
    "a cross beside one": lambda n, q, a, c: (
        word_lines(f"{n}. {q}") + word_table(*([one, "X" * (one == a)] for one in c))
    ),
    "a form": lambda n, q, a, c: (
        word_table(["Question", q], *(["Option", one, "in" * (one != a) + "correct"] for one in c))
        + word_lines("")
    ),
}


@pytest.mark.parametrize("name", TABLES)
def test_a_table_for_each_question(read, name):
    imported = read(docx("".join(TABLES[name](*question) for question in NUMBERED)))
    assert (asked(imported), problems(imported), doubts(imported)) == (QUIZ, "", "")


def test_the_header_may_hold_the_choices_that_each_row_ticks(read):
    rows = [["Statement", "True", "False"], ["Ice is cold.", "X", ""], ["Fish fly.", "", "X"]]
    assert [card[1] for card in asked(read(docx(word_table(*rows))))] == ["True", "False"]


def test_a_line_over_a_table_is_its_category(read):
    table = word_table(*([str(n), q, a] for n, q, a, _ in NUMBERED))
    imported = read(docx(word_lines("Sea") + table + word_lines("Sky") + table))
    assert categories(imported) == ["Sea", "Sky"]
