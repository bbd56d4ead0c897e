"""Lines that look like cards and are not, and labels and quotes that could stay in a card."""

import pytest

from game.decks.importing.importer import import_text
from game.decks.model import RefusedError
from tests.decks.importing.helpers import asked, cards, categories, doubts

QUIZ = [
    ("What is the capital of France?", "Paris"),
    ("Who wrote Hamlet?", "Shakespeare"),
    ("How many legs has a spider?", "8"),
    ("Which planet is red?", "Mars"),
    ("What is H2O?", "water"),
    ("Who painted the Mona Lisa?", "Leonardo"),
]
CARDS = [(*card, "") for card in QUIZ]
WORDS = "dog,Hund\ncat,Katze\nhouse,Haus\ntree,Baum\nwater,Wasser"


def with_line_amid(line, form="{} ({})"):
    rows = [form.format(*card) for card in QUIZ]
    return import_text("\n".join([*rows[:3], line, *rows[3:]]))


def doubted(imported):
    return [card.question for doubt in imported.doubts for card in doubt.cards]


@pytest.mark.parametrize("spacing", ["{}", "\n{}", "\n{}\n"])
def test_a_numbered_round_among_bracketed_answers_is_a_category(spacing):
    imported = with_line_amid(spacing.format(title := "Round 2 (harder)"))
    assert (asked(imported), categories(imported)[1:], doubts(imported)) == (CARDS, [title], "")


@pytest.mark.parametrize("spacing", ["{}", "\n{}", "\n{}\n"])
@pytest.mark.parametrize("title", ["Science (harder)", "Round two (harder)", "Music round (easy)"])
def test_another_title_among_bracketed_answers_is_never_a_card_in_silence(title, spacing):
    imported = with_line_amid(spacing.format(title))
    assert [one for one in asked(imported) if one[0] not in doubted(imported)] == CARDS


@pytest.mark.parametrize("spacing", ["", "\n"])
@pytest.mark.parametrize(
    "clue", [("Unit of force", "newton"), ("Round table", "King Arthur"), ("Red planet", "Mars")]
)
def test_a_clue_among_bracketed_answers_stays_a_card(clue, spacing):
    assert (*clue, "") in asked(with_line_amid(spacing + "{} ({})".format(*clue)))


def test_a_clue_that_looks_like_a_title_stays_a_card():
    assert ("SI unit", "metre", "") in asked(with_line_amid("SI unit (metre)"))


def test_a_topic_that_begins_with_a_bracket_loses_its_label():
    assert categories(import_text("Topic: (a) rivers\n1. Longest?\nAnswer: Nile")) == ["(a) rivers"]


@pytest.mark.parametrize("separator", [",", "\t", " - "])
@pytest.mark.parametrize("words", [WORDS, WORDS.lower()])
def test_capitals_above_a_list_in_lower_case_may_be_its_header(words, separator):
    imported = import_text(f"Mine,Theirs\n{words}".replace(",", separator))
    assert (doubted(imported), doubts(imported)) == (["Mine"], "This card may be the header.")


@pytest.mark.parametrize(
    "text",
    [f"Monday,lundi\n{WORDS.lower()}", WORDS.title(), WORDS, f"Good day,Guten Tag\n{WORDS}"],
)
def test_a_first_word_like_the_others_is_not_doubted(text):
    assert doubts(import_text(text)) == ""


@pytest.mark.parametrize("separator", [",", ", ", ";", "\t"])
@pytest.mark.parametrize("header", ["", "'Question'|'Answer'\n", "Question|Answer\n"])
def test_cells_in_single_quotes(read, header, separator):
    rows = "'Red, white and?'|'blue'\n'Who''s there?'|'me'\n'It\\'s \"it\"?'|'so'\n'Who's 3?'|3"
    imported = read((header + rows).replace("|", separator), "quiz.csv")
    assert [one[:2] for one in asked(imported)] == [
        ("Red, white and?", "blue"),
        ("Who's there?", "me"),
        ('It\'s "it"?', "so"),
        ("Who's 3?", "3"),
    ]


def test_choices_in_single_quotes(read):
    text = "\n".join(f"'{one}', 'ant', 'ox', 'eel', {n % 3 + 1}" for n, (one, _) in enumerate(QUIZ))
    assert asked(read(text, "quiz.csv"))[1] == ("Who wrote Hamlet?", "ox", "ant|ox|eel")


def test_single_quotes_stay_where_only_some_cells_have_them():
    assert asked(import_text("'tis\tit is\n'twas\tit was\n'em\tthem"))[0][0] == "'tis"
    text = "Question,A,B,Answer\nFirst?,'a','b',A\nLast?,'a','b',B"
    assert asked(import_text(text))[0] == ("First?", "'a'", "'a'|'b'")


def test_double_quotes_still_hold_a_cell_beside_single_ones(read):
    text = "Title,Year\n'Emma',1815\n'Dracula',1897\n'Ulysses',1922\n\"Me, Myself\",2000"
    assert asked(read(text, "books.csv"))[-1][:2] == ("Me, Myself", "2000")


def test_an_address_book_is_no_deck():
    with pytest.raises(RefusedError, match="not a file of questions"):
        import_text("BEGIN:VCARD\nVERSION:3.0\nN:Lee;Ana;;;\nFN:Ana Lee\nEND:VCARD\n" * 2)


@pytest.mark.parametrize("number", ["Q-{} ", "[{}] "])
def test_a_list_of_pairs_loses_its_running_numbers(number):
    text = "\n".join(number.format(n) + "\t".join(card) for n, card in enumerate(QUIZ, 1))
    assert asked(import_text(text)) == CARDS


def test_a_number_that_stayed_in_its_question_is_doubted():
    labels = ["Q.1)", "Q.2)", "Q.3)", "Q)4)", "Q.5)", "Q.6)"]
    rows = (f"{label} {q}\nAnswer: {a}" for label, (q, a) in zip(labels, QUIZ, strict=True))
    imported = import_text("\n\n".join(rows))
    assert doubted(imported) == ["4) Which planet is red?"]


@pytest.mark.parametrize(
    "question", ["12 Angry Men is set where?", "Name 4 European rivers", "1. FC Köln spielt wo?"]
)
def test_a_question_that_begins_with_a_number_is_not_doubted(question):
    imported = with_line_amid(f"{question}\tcourt", "{}\t{}")
    assert (len(cards(imported)), doubts(imported)) == (7, "")


def test_a_question_with_no_number_above_number_11_is_a_card():
    rows = [f"{n}. {question}\n{answer}" for n, (question, answer) in enumerate(QUIZ, 10)]
    assert asked(import_text("\n\n".join(rows).removeprefix("10. "))) == CARDS


def test_a_letter_among_a_sheet_s_keys_is_no_word_for_and():
    text = "Question;A;B;C;D;Key\nBig?;ox;whale;elk;ant;b a c\nSmall?;bus;van;flea;car;c"
    assert cards(import_text(text))[0].answers == ("whale", "ox", "elk")


@pytest.mark.parametrize(
    "key",
    ["B", "Option B", "option_b", "optionB", "a2", "2.0", "②", "Ｂ", "б", "나", "the letter B"],
)
def test_a_sheet_takes_any_key_that_a_document_does(key):
    text = f"Question;A;B;C;Key\nBig?;ant;whale;flea;{key}\nSmall?;bus;van;flea;3"
    assert asked(import_text(text))[0][1] == "whale"


@pytest.mark.parametrize("word", ["Alternativa", "Antwort", "Вариант"])
def test_a_key_may_follow_its_word_with_no_space(word):
    text = f"Question;A;B;C;Key\nBig?;ant;whale;flea;{word}2\nSmall?;bus;van;flea;{word}3"
    assert [one[1] for one in asked(import_text(text))] == ["whale", "flea"]


@pytest.mark.parametrize(
    "row", ["$2;$4;$6;$3", "5%;10%;20%;2%", "Java;Go;Rust;C#", "a<b;a>b;a=b;a<c"]
)
def test_an_answer_with_a_sign_is_no_key(row):
    imported = import_text(f"Question;A;B;C;Answer\nBig?;ant;whale;flea;whale\nWhich?;{row}")
    assert (len(cards(imported)), len(imported.skipped)) == (1, 1)


def test_cyrillic_initials_are_no_labels():
    text = "Question;A;B;C;Key\nWho?;А. Пушкин;В. Гюго;С. Есенин;B\nBig?;ant;flea;whale;C"
    assert asked(import_text(text))[0][1] == "В. Гюго"


def test_an_answer_like_a_spreadsheet_cell_is_no_key():
    assert asked(import_text("Top left?\nA) B2\nB) C3\nC) A1\nAnswer: A1"))[0][1] == "A1"
