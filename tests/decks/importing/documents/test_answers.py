"""A file's own way of showing the right option, which only its repeats make plain."""

import pytest

from game.decks.importing.importer import import_text
from tests.decks.importing.helpers import asked, cards, doubts, notes, problems, unread

QUIZ = [
    ("Which is big?", "whale", "ant|whale|bee"),
    ("Which is small?", "flea", "flea|bus|oak"),
    ("Which is wet?", "open sea", "sand|dust|open sea"),
    ("Which is hot?", "fire", "ice|fire|snow"),
    ("Which is tall?", "tower", "tower|pit|mat"),
]
OPEN = [(question, answer, "") for question, answer, _choices in QUIZ]


def written(card, wrong="{letter}) {text}", right=None):
    text = ""
    for number, (question, answer, choices) in enumerate(QUIZ, 1):
        options = choices.split("|")
        at = options.index(answer)
        lines = [
            ((right or wrong) if one == answer else wrong).format(letter=letter, text=one)
            for letter, one in zip("abc", options, strict=True)
        ]
        fields = {"n": number, "q": question, "a": answer, "L": "ABC"[at], "k": at + 1}
        text += card.format(options="\n".join(lines), **fields) + "\n\n"
    return text


@pytest.mark.parametrize(
    ("wrong", "right"),
    [
        ("{letter}) {text}", "{letter}) {text} <<<<<<"),
        ("{letter}) {text}", "{letter}) @@{text}@@"),
        ("{letter}) {text}", "{letter}) [correct] {text}"),
        ("{letter}) {text}", "{letter}) **{text}** ###"),
        ("{letter}) {text} ❌", "{letter}) {text}"),
        ("{text} (wrong)", "{text}"),
        ("{text};0", "{text};1"),
        ("N {text}", "Y {text}"),
        ("{text}, false", "{text}, true"),
        ("*{text}", "*+{text}"),
    ],
)
def test_the_mark_is_whatever_singles_out_one_option(wrong, right):
    imported = import_text(written("{n}. {q}\n{options}", wrong, right))
    assert (asked(imported), doubts(imported)) == (QUIZ, "")


@pytest.mark.parametrize(
    "right", ["{text}.", '"{text}"', "({text})", "{text} correct answer", "{text} (often)"]
)
def test_a_mark_that_may_be_the_option_s_own_wording_is_doubted(right):
    imported = import_text(written("{n}. {q}\n{options}", right="{letter}) " + right))
    assert (asked(imported), "may not be the right" in doubts(imported)) == (QUIZ, True)


@pytest.mark.parametrize(
    ("card", "right"),
    [
        ("{n}. {q}\n{options}", "{letter}) to {text}"),
        ("{n}. {q}\n{options}", "{letter}) True if {text}"),
        ("{n}. {q} ({k})\n{options}", None),
        ("{n}. {q} It is ___? ({a})\n{options}", None),
    ],
)
def test_wording_points_and_cues_are_no_key(card, right):
    assert not cards(import_text(written(card, right=right)))


def test_a_star_after_a_bare_sentence_is_a_mark():
    text = written("{q}\n{options}", "It is {text}.", "It is {text}.*")
    assert [card.answers[0] for card in cards(import_text(text))][:2] == [
        "It is whale.",
        "It is flea.",
    ]


def test_where_several_are_often_right_all_may_be():
    text = "".join(f"Which of {n}?\n+ant\n+bee\ncow\n\n" for n in range(4)) + "And?\n+elk\n+fox"
    assert cards(import_text(text))[-1].answers == ("elk", "fox")


@pytest.mark.parametrize("option", ["{letter}) {text}", "{text}"])
@pytest.mark.parametrize(
    "card",
    [
        "{n}. {q} - {L}\n{options}",
        "{n}. {q} [{L}]\n{options}",
        "{n}. {q} ({a})\n{options}",
        "{n}. {q} Answer: {a}\n{options}",
        "{n}. {q}\n{options}\n[{a}]",
        "{n}. {q}\n{L}\n{options}",
        "{n}. {q}\nAnswer: {a}\n{options}",
        "{n}. {q}\n{options}\nAnswer: {L} = {a}",
        "{n}. {q}\n{options}\nAnswer: {a} because it is.",
        "{n}. {q}\n{options}\nAnswer: The right answer is {a}.",
    ],
)
def test_the_key_may_stand_in_the_question_s_line_or_in_some_words(card, option):
    assert asked(import_text(written(card, option))) == QUIZ


@pytest.mark.parametrize("key", ["A en C", "A ve C", "a och c", "A和C"])
def test_two_letters_may_be_joined_in_any_language(key):
    text = f"1. Wet?\na) sea\nb) ash\nc) rain\nd) dust\ne) sand\nAnswer: {key}"
    assert cards(import_text(text))[0].answers == ("sea", "rain")


def test_a_key_of_places_holds_for_options_that_are_numbers():
    text = written("{n}. {q}\n{options}") + "6. Six?\na) 5\nb) 6\nAnswers\n"
    text += "".join(f"{n}. {place}\n" for n, place in enumerate("213212", 1))
    assert asked(import_text(text)) == [*QUIZ, ("Six?", "6", "5|6")]


@pytest.mark.parametrize(
    ("card", "option"),
    [("{n}. {q} Ans: {a}\n{options}", "- {text}"), ("{q}\n{options}\nAteb: {k}", "{text}")],
)
def test_a_worded_key_needs_no_lettered_options(card, option):
    assert asked(import_text(written(card, option))) == QUIZ


def test_a_letter_with_its_text_is_a_key_after_any_word():
    text = written("{n}. {q}\n{options}") + "6. Dry?\na) sea\nb) ash\nA nswer:b) ash"
    assert asked(import_text(text)) == [("Dry?", "ash", "sea|ash")]


def test_the_options_may_be_listed_in_brackets():
    text = "Which is big?\n(ant, whale, bee)\nAnswer: whale"
    assert asked(import_text(text)) == QUIZ[:1]


def test_the_wrong_answers_may_be_listed_in_one_line():
    text = "Big?\nAnswer: whale\nWrong: ant, bee, fly"
    assert asked(import_text(text)) == [("Big?", "whale", "whale|ant|bee|fly")]


def test_bare_options_that_lack_their_key_are_no_answer():
    imported = import_text(
        written("{q}\n{options}\n{L}", "{text}") + "Which is dry?\nsea\nash\nfog"
    )
    assert (asked(imported), "which option is right" in problems(imported)) == (QUIZ, True)


def test_a_question_with_too_many_options_keeps_the_right_one():
    options = "\n".join(f"{letter}) {letter * 3}" for letter in "abcdefgh")
    imported = import_text(f"1. Last?\n{options}\nAnswer: h")
    assert asked(imported) == [("Last?", "hhh", "aaa|bbb|ccc|ddd|eee|hhh")]
    assert ("some were left out" in notes(imported), unread(imported)) == (True, "")


def test_lines_above_the_usual_number_of_bare_options_are_more_of_the_question():
    code = "\n".join(f"x = {n}" for n in range(5))
    text = written("{n}. {q}\n{options}\nAnswer: {a}", "{text}")
    imported = import_text(f"{text}6. What is x?\n{code}\none\ntwo\nfour\nAnswer: four")
    assert asked(imported)[-1] == (f"What is x?\n{code}", "four", "one|two|four")


@pytest.mark.parametrize(
    "card",
    [
        "{q}\n{a}\nEND",
        "Q {q}\nA {a}",
        "{q}\n[{a}]",
        "{n}. {q} // {a}",
        "{n}. {q} ~ {a}",
        "Q{n}: {q} ({a})",
    ],
)
def test_what_stands_round_every_answer_is_no_part_of_it(card):
    assert asked(import_text(written(card))) == OPEN


def test_a_minus_sign_is_a_part_of_the_answer_beside_a_question():
    text = "1. What is two less five? -3\n2. What is five less two? 3\n3. And less one? 4"
    assert cards(import_text(text))[0].answers == ("-3",)


@pytest.mark.parametrize("line", ["{v} - {s}", "({v}) {s}", "{s} {v}", "{s} ___{v}___"])
@pytest.mark.parametrize("words", [("True", "False"), ("T", "F")])
def test_true_or_false_may_stand_at_either_end_of_a_statement(line, words):
    claims = ["Ice is cold", "Fire is wet", "Gold is a metal", "Cod can fly"]
    lines = (f"{n + 1}. " + line.format(s=s, v=words[n % 2]) for n, s in enumerate(claims))
    expected = [(s, ("True", "False")[n % 2], "True|False") for n, s in enumerate(claims)]
    assert asked(import_text("\n".join(lines))) == expected


@pytest.mark.parametrize(
    "line", ["The {0} says ___{1}___ all day.", "The {0} says _____ all day. {1}"]
)
def test_a_gap_s_answer_may_stand_in_it_or_after_its_sentence(line):
    pairs = [("cow", "moo"), ("owl", "hoot"), ("cat", "miaow")]
    text = "\n".join(f"{n}. {line.format(*pair)}" for n, pair in enumerate(pairs, 1))
    assert asked(import_text(text)) == [(f"The {a} says _____ all day.", b, "") for a, b in pairs]


@pytest.mark.parametrize("numerals", [("i", "ii", "iii"), ("I", "II", "III")])
@pytest.mark.parametrize("key", ["{0}) {1}", "({0}) {1}", "{0}. {1}", "{0} - see the book"])
def test_an_answer_may_begin_with_its_option_s_roman_numeral(numerals, key):
    text = ""
    for number, (question, answer, choices) in enumerate(QUIZ, 1):
        numeral = dict(zip(choices.split("|"), numerals, strict=True))
        options = "\n".join(f"{numeral[option]}) {option}" for option in numeral)
        said = key.format(numeral[answer], answer)
        text += f"{number}. {question}\n{options}\nAnswer: {said}\n\n"
    assert asked(import_text(text)) == QUIZ


@pytest.mark.parametrize("gap", ["\t\t", "    "])
def test_a_letter_set_apart_after_the_last_option_is_the_key(gap):
    text = written("{n}. {q}\n{options}" + gap + "{L}")
    assert asked(import_text(text)) == QUIZ
    assert asked(import_text(text.replace("\nb)", " b)").replace("\nc)", " c)"))) == QUIZ


def test_among_questions_with_their_answers_in_brackets_an_order_is_a_card_too():
    expected = [*OPEN[:3], ("Name a red fruit.", "cherry", ""), *OPEN[3:], ("Who fell", "Tom", "")]
    text = "\n".join(f"{question} ({answer})" for question, answer, _choices in expected)
    assert asked(import_text(f"NATURE\n\n{text}")) == expected


def test_an_answer_may_name_several_roman_numerals():
    text = "1. Wet?\ni) ash\nii) sea\niii) rain\nAnswer: ii/iii - see the book"
    assert asked(import_text(text)) == [("Wet?", "sea|rain", "ash|sea|rain")]


def test_a_doubled_space_in_the_last_option_sets_no_key_apart():
    text = "\n\n".join(
        f"{number}. {question}\na) ant\nb) bee\nc) cow\nd) Both A and  {letter}"
        for number, question, letter in ((1, "Small?", "B"), (2, "Walks?", "C"))
    )
    assert not any(card.answers for card in cards(import_text(text, lenient=True)))
