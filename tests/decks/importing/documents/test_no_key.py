"""A test that has no key gives no cards, however else its lines might be read."""

import pytest

from game.decks.importing.importer import import_text
from tests.decks.importing.helpers import cards, problems


def test_code_above_lettered_options_is_not_read_as_cards():
    questions = []
    for number, name in enumerate(("apples", "pears", "plums"), 1):
        code = "\n\n".join(f"int {name}{at} = {at};\nshow({name}{at});" for at in range(8))
        questions.append(f"{number}. Say what is shown\n\n{code}\n\na) {name}\nb) none")
    imported = import_text("\n\n".join(questions), lenient=True)
    assert not cards(imported)
    assert imported.refusal or "which option is right" in problems(imported)


def test_bare_options_are_no_answer_though_some_questions_do_not_ask():
    lines = []
    for animal in ("cod", "owl", "bee", "fox"):
        lines += [f"Where does the {animal} live?", "sea", "wood", "hive", "den"]
        lines += [f"Pick the food of the {animal}.", "shrimps", "mice", "nectar", "hens"]
    lines += ["Which is the largest?", "cod", "owl", "fox"]
    assert not cards(import_text("\n".join(lines), lenient=True))


def test_a_question_that_lacks_its_mark_is_not_the_answer_to_the_one_above():
    lines = [f"How long is river {n}" + "?" * (n % 5 != 4) for n in range(16)]
    assert not cards(import_text("\n".join(lines), lenient=True))


def test_a_letter_in_the_same_instruction_under_every_question_is_no_key():
    text = "".join(f"{n}. Is {n} odd?\na) yes\nb) no\nGive a reason.\n" for n in range(1, 6))
    assert not cards(import_text(text))


def test_the_labels_of_questions_are_not_one_side_of_pairs():
    text = "\n".join(f"Frage {n % 3 + 1}: Wie lang ist Fluss {n}?" for n in range(6))
    assert not cards(import_text(text, lenient=True))


VERBS = [("go", "went", "gone"), ("see", "saw", "seen"), ("eat", "ate", "eaten")]
VERBS += [("take", "took", "taken"), ("give", "gave", "given"), ("do", "did", "done")]


def undoubted(text):
    imported = import_text(text, lenient=True)
    doubted = [card for doubt in imported.doubts for card in doubt.cards]
    return [card for card in cards(imported) if card not in doubted]


@pytest.mark.parametrize("odd", ["{} (often)", "{} - often", "{} Street", "{} (1990)"])
def test_the_same_words_after_one_option_of_each_question_are_no_sure_mark(odd):
    lines = []
    for number, forms in enumerate(VERBS):
        lines += [f"{number + 1}. Which is form {number}?"]
        lines += [odd.format(one) if at == number % 3 else one for at, one in enumerate(forms)]
    assert not undoubted("\n".join(lines))


@pytest.mark.parametrize("line", ["Past tense - {1}", "{0}. Past tense: {1}", "{0}. Past? {1}"])
@pytest.mark.parametrize("third", ["{}", "{}ed"])
def test_a_cue_above_bare_options_is_no_sure_answer(line, third):
    questions = (
        "\n".join([line.format(number, verb), *forms, third.format(verb)])
        for number, (verb, *forms) in enumerate(VERBS, 1)
    )
    assert not undoubted("\n\n".join(questions))


def test_a_full_stop_after_each_last_option_is_no_mark():
    ends = ("c) cow.", "c) cow\nd) elk.")
    text = "\n".join(f"{n}. Which {n}?\na) ant\nb) bee\n{ends[n % 2]}" for n in range(1, 7))
    assert not cards(import_text(text))
