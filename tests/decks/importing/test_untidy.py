"""Untidy files give the cards that tidy ones would."""

import pytest

from game.decks.importing.importer import import_text
from game.decks.model import RefusedError
from tests.decks.importing.helpers import asked, cards, notes

QUIZ = [("Which swims?", "cod", "cod|owl"), ("Name a bird", "owl", "cod|owl")]


@pytest.mark.parametrize("key", ["A and C – both swim", "A, C: both swim", "A & C (both swim)"])
def test_several_letters_may_have_a_reason(key):
    (card,) = cards(import_text(f"1. Which swim?\nA. cod\nB. owl\nC. eel\nAnswer: {key}"))
    assert card.answers == ("cod", "eel")
    assert "both swim" in card.note


def test_the_header_of_a_copied_page_is_in_no_card():
    lines = []
    for n in range(1, 15):
        lines += [f"{n}. What is {n} and one?", f"A. {n}", f"B. {n + 1}", "C. none", "Answer: B"]
    tidy = asked(import_text("\n".join(lines)))
    for at in (64, 48, 32, 16):
        lines.insert(at, "Hill School arithmetic paper")
    imported = import_text("\n".join(lines))
    assert asked(imported) == tidy
    assert "left out" in notes(imported)


def test_the_first_number_may_lack_its_bracket():
    text = "1 Which swims?\na) cod\nb) owl\nAnswer: a\n2) Name a bird\na) cod\nb) owl\nAnswer: b"
    assert asked(import_text(text)) == QUIZ


def test_only_the_answer_shows_that_bare_letters_in_a_cell_are_labels():
    rows = "Which swims?;cod;A cod|B owl\nWhich key has no sharps?;C major;A major|B major|C major"
    assert asked(import_text(f"Question;Answer;Options\n{rows}")) == [
        QUIZ[0],
        ("Which key has no sharps?", "C major", "A major|B major|C major"),
    ]


FIRST = '<ask text="Which swims?"><o text="cod" correct="true"/><o text="owl"/>'
SECOND = '<ask text="Name a bird"><o text="cod"/><o text="owl" correct="true"/></ask>'
XML = {
    "unknown tags": f"<set>{FIRST}</ask>{SECOND}</set>",
    "closed too late": f"<set>{FIRST}{SECOND}</ask></set>",
    "declarations": "<!DOCTYPE set [\n<!ELEMENT set (ask+)>\n<!ATTLIST o text CDATA #REQUIRED>\n]>"
    f"\n<set>{FIRST}</ask>{SECOND}</set>",
}


@pytest.mark.parametrize("name", XML)
def test_xml_with_flagged_choices_is_read(name):
    assert asked(import_text(XML[name])) == QUIZ


@pytest.mark.parametrize(
    "declared", ['a CDATA "long"', " ".join(f"a{n} CDATA #IMPLIED" for n in range(101))], ids=len
)
def test_declarations_that_could_swell_xml_are_refused(declared):
    with pytest.raises(RefusedError, match="DOCTYPE"):
        import_text(f"<!DOCTYPE set [<!ATTLIST o {declared}>]>{XML['unknown tags']}")


def test_a_tick_or_a_cross_picks_one_of_two_options_that_are_labelled_true_and_false():
    options = "true. Vrai\nfalse. Faux"
    text = f"1. Ice is cold.\n{options}\nAnswer: ✔\n2. Cows fly.\n{options}\nAnswer: ❌"
    assert asked(import_text(text)) == [
        ("Ice is cold.", "Vrai", "Vrai|Faux"),
        ("Cows fly.", "Faux", "Vrai|Faux"),
    ]


def test_the_last_option_may_wrap_in_chinese():
    option = "先把青菜放进清水里面仔细地洗干净然后再用小刀慢慢地切成"
    (card,) = cards(import_text(f"1.怎样做菜？\nA.不洗\nB.{option}\n小块\n答案：B"))
    assert card.answers[0].replace(" ", "") == f"{option}小块"
