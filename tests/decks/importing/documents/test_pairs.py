import pytest

from game.decks.importing.importer import Options, import_text, read_again
from tests.decks.importing.documents.writers import WRITERS
from tests.decks.importing.helpers import asked, categories, notes, problems

PAIRS = [("el gato", "the cat"), ("007", "an agent"), ("el sol", "the sun"), ("2 < 3", "yes")]


@pytest.mark.parametrize("after", ["\n", "\r\n", ";", "\n\n", "###", ";BREAK;"])
@pytest.mark.parametrize("between", ["\t", ",", " - ", "::", "/////", ";TAB;"])
def test_any_separators_will_do(between, after):
    if after == ";" and ";" in between:
        after = "|"
    imported = import_text("".join(f"{term}{between}{meaning}{after}" for term, meaning in PAIRS))
    assert asked(imported) == [(term, meaning, "") for term, meaning in PAIRS]


LISTS = {
    "commas inside": ("big,large, huge\nwee,small\nyes, sir,oui", "large, huge", "oui"),
    "marks inside": ("a\tone; two, three\nb\tx - y: z\nc\tp; q, r", "one; two, three", "p; q, r"),
    "an alphabet": ("A\tapple\nB\tball\nC\tcat", "apple", "cat"),
    "sums": ("5 - 3 = ?\t2\n9 - 1 = ?\t8\n7 - 2 = ?\t5", "2", "5"),
    "numbered terms": ("1. uno\tone\n2. dos\ttwo\n3. tres\tthree", "one", "three"),
    "a stray quote": ('"go\tir\nsee\tver\ninch\t1"', "ir", '1"'),
    "blank lines between": ("a\tone\nmore\n\nb\ttwo\n\nc\tthree\nmost", "one\nmore", "three\nmost"),
    "bullets": (
        "sun\t- x\n- y\n- z\nsea\ttwo\nsky\t1. p\n2. q\n3. r",
        "- x\n- y\n- z",
        "1. p\n2. q\n3. r",
    ),
    "long definitions": (
        "a\tx,\ny,\nand z\nb\ttwo\nc\tp\n(q)\n(r)",
        "x,\ny,\nand z",
        "p\n(q)\n(r)",
    ),
}


@pytest.mark.parametrize("name", LISTS)
def test_text_that_is_not_quoted_stays_whole(name):
    text, first, last = LISTS[name]
    imported = import_text(text)
    answers = [answer for _, answer, _ in asked(imported)]
    assert (len(answers), answers[0], answers[-1], problems(imported)) == (3, first, last, "")


def test_a_joined_line_is_told_and_a_lone_term_is_skipped():
    imported = import_text("a\tone\n- more\nb\t\nc\tthree\nUnit 2\nd\tfour")
    assert "joined to the definition above, first in row 2" in notes(imported)
    assert [problem.line for problem in imported.reading.problems] == [3]
    assert imported.reading.deck.categories[-1].name == "Unit 2"


@pytest.mark.parametrize("between", ["\t", "\n\n"])
def test_a_term_that_holds_lettered_options(between):
    imported = import_text(
        f"Big?\nA. ant\nB. whale{between}B\nSmall?\nA. flea\nB. bus{between}A. flea\n"
    )
    assert asked(imported) == [("Big?", "whale", "ant|whale"), ("Small?", "flea", "flea|bus")]


WORD_LISTS = {
    "numbered": "1. dog - perro\n2. cat - gato\n3. bird - ave",
    "numbered with tabs": "1.\tdog = perro\n2.\tcat = gato\n3.\tbird = ave",
    "mixed dashes": "dog - perro\ncat – gato\nbird— ave",
    "Markdown": "- **dog**: perro\n- **cat**: gato\n- **bird**: ave",
    "aligned": "dog      perro\ncat      gato\nbird     ave",
    "marks on their own lines": "dog\n#END_TERM#\nperro\n#END_CARD#\ncat\n#END_TERM#\ngato\n"
    "#END_CARD#\nbird\n#END_TERM#\nave\n#END_CARD#",
}


@pytest.mark.parametrize("kind", WRITERS)
@pytest.mark.parametrize("name", WORD_LISTS)
def test_a_word_list_keeps_no_numbers_or_markup(read, name, kind):
    imported = read(WRITERS[kind](WORD_LISTS[name]))
    assert asked(imported) == [("dog", "perro", ""), ("cat", "gato", ""), ("bird", "ave", "")]


def test_headings_in_a_word_list_are_categories():
    imported = import_text("Pets\ndog - perro\ncat - gato\n\nFood:\negg - huevo\nham - jamón")
    assert (categories(imported), len(asked(imported))) == (["Pets", "Food"], 4)


@pytest.mark.parametrize("kind", ["text", "docx"])
def test_the_separators_can_be_changed(read, kind):
    imported = read(WRITERS[kind]("a - b = c; d = e\nf - g = h; i = j"))
    assert (imported.options.separator, imported.options.card_separator) == (" - ", "\n")
    again = read_again(imported, Options(separator="="))
    assert asked(again) == [("a - b", "c; d = e", ""), ("f - g", "h; i = j", "")]
    again = read_again(again, Options(card_separator=";"))
    assert asked(again)[0] == ("a - b", "c", "")


def test_a_card_with_options_on_one_side_is_multiple_choice():
    imported = import_text(
        "B#TERM#Big?\nA. ant\nB. whale#CARD#A#TERM#Small?\nA. flea\nB. bus#CARD#"
    )
    assert asked(imported) == [("Big?", "whale", "ant|whale"), ("Small?", "flea", "flea|bus")]


def test_a_change_of_alphabet_parts_a_term_from_its_definition():
    imported = import_text("dog собака\nbig house большой дом\n猫 cat")
    assert [answer for _, answer, _ in asked(imported)] == ["собака", "большой дом", "cat"]


@pytest.mark.parametrize(
    "text",
    [
        "ox = Ochse\nelk= Elch\nyak => Jak\nemu = Emu",
        "ox (Ochse)\nelk (Elch)\nyak (Jak)\nemu (Emu)",
    ],
)
def test_a_typed_list_may_be_uneven_or_use_brackets(text):
    assert [card[1] for card in asked(import_text(text))] == ["Ochse", "Elch", "Jak", "Emu"]


def test_more_tabs_may_line_a_definition_up():
    imported = import_text("elephant\tElefant\nox\t\tOchse\ncrocodile\tKrokodil")
    assert [card[1] for card in asked(imported)] == ["Elefant", "Ochse", "Krokodil"]


WORDS = [("ox", "Ochse"), ("elk", "Elch"), ("yak", "Jak"), ("owl", "Eule"), ("cod", "Dorsch")]


@pytest.mark.parametrize("title", ["", "Unit 3: Beasts\n", "Test - week 2\n\n", "Nouns:\n"])
@pytest.mark.parametrize(
    "line", ["{} ⇒ {}", "{} > {}", "{}: {},", "{} - {};", "{}\t= {}", "* {} / {}", "- {} ~ {}"]
)
def test_a_word_list_may_have_a_title_and_any_sign_that_stands_apart(title, line):
    text = title + "\n".join(line.format(*pair) for pair in WORDS)
    assert [card[:2] for card in asked(import_text(text))] == WORDS


def test_an_answer_may_follow_its_question_mark_with_no_space():
    text = "\n".join(f"What is the {german}?{english}" for english, german in WORDS)
    assert asked(import_text(text))[0] == ("What is the Ochse?", "ox", "")


def test_more_semicolons_after_a_question_may_part_its_options():
    lines = [f"What is the {german}?; {english}" for english, german in WORDS]
    [doubt] = import_text("\n".join([*lines, "What is the Kuh?; cow; heifer"])).doubts
    assert [card.answers for card in doubt.cards] == [("cow; heifer",)]
