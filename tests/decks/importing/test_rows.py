"""A column is told by what is in it, and a sheet of another shape is put into rows."""

import base64
import io
import json

import pytest
from PIL import Image

from game.decks.importing.importer import Options, Role, import_text, read_again, swap_sides
from game.decks.importing.words import Word, _languages, means, truth_pair
from tests.decks.importing.helpers import asked, cards, categories, doubts, problems, unread, zipped

QUIZ = [
    ("Which one swims?", "cod", "owl|cod|bee"),
    ("Which one flies?", "bat", "bat|cow|pig"),
    ("Which is cold?", "ice", "tea|sun|ice"),
    ("Which is sweet?", "jam", "salt|jam|soap"),
]
OPEN = [(question, answer, "") for question, answer, _ in QUIZ]
WORDS = [("dog", "Hund", ""), ("cat", "Katze", ""), ("cow", "Kuh", ""), ("hen", "Huhn", "")]


def fields(quiz):
    for index, (question, answer, choices) in enumerate(quiz):
        options = choices.split("|") if choices else [answer] * 3
        at = options.index(answer)
        yield dict(zip("abc", options, strict=True)) | {
            "q": question,
            "r": answer,
            "n": index + 1,
            "L": "ABC"[at],
            "i": at,
            "k": at + 1,
            "p": 100 * (index % 2 + 1),
            "t": ("Sea", "Sky")[index // 2],
        }


def written(layout, quiz):
    header, _, row = layout.rpartition("\n")
    return "\n".join([header, *(row.format(**one) for one in fields(quiz))]).strip("\n")


WITH_CHOICES = [
    "{n},{q},{a},{b},{c},{L}",
    "Q{n},{t},{q},{a},{b},{c},{k},10",
    "{q},{p},{a},{b},{c},{r}",
    "{q},{a},{b},{c},{r},{p},{t}",
    "{q},{L},{a},{b},{c},That is how it has always been in every book on the matter {n}.",
    "{t}|{p}|{q}|{a}:::{b}:::{c}|{i}",
    "MCQ|1|{q}|{a}:::{b}:::{c}|{i}",
    "{n}. {q};A. {a};B. {b};C. {c};{L}",
    "{q};1) {a};2) {b};3) {c};{k}",
    "Cwestiwn,Un,Dau,Tri,Ateb\n{q},{a},{b},{c},{L}",
    "Spurning,Val 1,Val 2,Val 3,Rétt,Stig\n{q},{a},{b},{c},{r},{p}",
    "Question,Text,Opt1,Opt2,Opt3,Ans\n{n},{q},{a},{b},{c},opt{k}",
    "Вопрос;А;Б;В;Ответ\n{q};{a};{b};{c};{L}",
    "题号,题目,选项A,选项B,选项C,答案,分值\n{n},{q},{a},{b},{c},{L},2",
    "Question,Options,,,Answer\n{q},{a},{b},{c},{L}",
    "Question,Answer A,Answer B,Answer C,Which\n{q},{a},{b},{c},{L}",
    "Question,Choices,Answer\n{q},\"['{a}', '{b}', '{c}']\",{r}",
    "Question,Answer\n{q} a) {a} b) {b} c) {c},{L}",
    "Question Name,Question Text,Answers,Marked\nNo {n},{q},{a};{b};{c},{r}",
    "question_en,question_fr,a,b,c,answer,answer_image\n{q},Lequel {n} ?,{a},{b},{c},{L},x.png",
    "{q},{a}|{b}|{c},{i},Said so in the book.",
    "{q},A,{a},B,{b},C,{c},{L}",
    "Question,A,B,C,Answer\n{q},{a},{b},{c},{L} {r}",
    "Question,A,B,C,Answer\n{q},{a},{b},{c},{r} ({L})",
    "Question,A,B,C,Answer\n{q},{a},{b},{c},{L} - as the book says",
    "Question,A,B,C,Index\n{q},{a},{b},{c},{i}",
    "Question,A,B,C,Your answer,Correct answer\n{q},{a},{b},{c},A,{L}",
    "Question,valg1,valg2,valg3,Answer\n{q},{a},{b},{c},valg{k}",
    "Question,Choices,Answer\n{q},{a}/{b}/{c},{r}",
    "Question,answer_one,answer_two,answer_three,correct_answer\n{q},{a},{b},{c},{r}",
]
WITHOUT_CHOICES = [
    "{n},{q},{r}",
    "{q},{p},{r}",
    "{q},{t},{r},{p}",
    "{t},${p},{q},{r}",
    "Q: {q}\tA: {r}",
    "Round,Value,Clue,Response\n1,{p},{q},{r}",
    "No.,Marks,Ask the class,They say\n{n},{p},{q},{r}",
]
WORD_LISTS = [
    "{n},{q},{r}",
    "{q},{p},{r}",
    "{q},/{q}ː/,{r}",
    "{q},n.,{r}",
    "{q},{r},https://example.org/{n}",
    "Unit,Page,English,Deutsch\n1,{n},{q},{r}",
    "単語,品詞,意味\n{q},名詞,{r}",
    "en,de\n{q},{r}",
    "\x1b[32m{q}\x1b[0m\t{r}",
    "Deutsch,Word\n{r},{q}",
]


@pytest.mark.parametrize(
    ("layout", "quiz"),
    [
        *((layout, QUIZ) for layout in WITH_CHOICES),
        *((layout, OPEN) for layout in WITHOUT_CHOICES),
        *((layout, WORDS) for layout in WORD_LISTS),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_numbers_points_and_topics_are_no_part_of_a_card(layout, quiz):
    imported = import_text(written(layout, quiz))
    assert (asked(imported), problems(imported), doubts(imported)) == (quiz, "", "")


SHAPES = {
    "lists with a gap": ("dog,Hund,,cow,Kuh\ncat,Katze,,hen,Huhn", WORDS),
    "lists under one header twice": (
        "English,German,English,German\ndog,Hund,cow,Kuh\ncat,Katze,hen,Huhn",
        WORDS,
    ),
    "numbered lists": ("1,dog,Hund,3,cow,Kuh\n2,cat,Katze,4,hen,Huhn", WORDS),
    "lists of questions": (
        "Which one swims?,cod,Which is cold?,ice\nWhich one flies?,bat,Which is sweet?,jam",
        OPEN,
    ),
    "a board with answers below": (
        ",Sea,Sky\n100,Which one swims?,Which is cold?\n,cod,ice\n"
        "200,Which one flies?,Which is sweet?\n,bat,jam",
        OPEN,
    ),
    "a board with answers beside": (
        "Points,Sea,Answer,Sky,Answer\n$100,Which one swims?,cod,Which is cold?,ice\n"
        "$200,Which one flies?,bat,Which is sweet?,jam",
        OPEN,
    ),
    "a board with answers in its cells": (
        "Points\tSea\tSky\n100\tWhich one swims? Answer: cod\tWhich is cold? A: ice\n"
        "200\tWhich one flies? (Answer: bat)\tWhich is sweet? Answer: jam",
        OPEN,
    ),
    "a row for each choice": (
        "Question,Option,Correct\nWhich one swims?,owl,\n,cod,x\n,bee,\n"
        "Which one flies?,bat,x\n,cow,\n,pig,",
        QUIZ[:2],
    ),
    "initials among lettered choices": (
        "Question,Answer\nWho? a) A. A. Milne b) E. Nesbit,a",
        [("Who?", "A. A. Milne", "A. A. Milne|E. Nesbit")],
    ),
    "fewer choices and no header": (
        "Which one swims?,owl,cod,bee,B,1\nUp?,sky,sea,A,1\nWhich is cold?,tea,sun,ice,C,2",
        [QUIZ[0], ("Up?", "sky", "sky|sea"), QUIZ[2]],
    ),
}


@pytest.mark.parametrize("name", SHAPES)
def test_a_sheet_of_another_shape(name):
    text, expected = SHAPES[name]
    imported = import_text(text)
    assert (asked(imported), problems(imported), unread(imported)) == (expected, "", "")
    assert "board" not in name or categories(imported) == ["Sea", "Sky"]


def test_headings_between_the_rows_become_categories():
    imported = import_text("Pets:\ndog,Hund,m\ncat,Katze,f\n\nFarm\ncow,Kuh,f\nhen,Huhn,n")
    assert (asked(imported), categories(imported)) == (WORDS, ["Pets", "Farm"])


@pytest.mark.parametrize(
    ("layout", "reason"),
    [
        ("{q},{a},{b},{c}", "the first was taken"),
        ("Question,Answer 1,Answer 2,Answer 3\n{q},{a},{b},{c}", "the first was taken"),
        ("Question,A,B,C,Answer\n{q},{a},{b},{c},2", "from 0 or from 1"),
        ("Question,A,B,Answer\n{q},no {a},no {b},{r}", "read as wrong"),
        ("{q},{a},{b}", "nothing says that it is"),
    ],
)
def test_a_guess_that_may_be_wrong_is_doubted_until_the_roles_are_chosen(layout, reason):
    imported = import_text(written(layout, QUIZ))
    assert reason in doubts(imported)
    for one in (imported, swap_sides(imported)):
        assert list(map(id, one.doubts[0].cards)) == list(map(id, cards(one)))
    roles = (Role.QUESTION, Role.IGNORE, Role.ANSWER, *[Role.IGNORE] * (len(imported.columns) - 3))
    assert doubts(read_again(imported, Options(roles=roles))) == ""


def test_questions_with_no_key_are_skipped_with_what_was_read_of_them():
    imported = import_text(written("Topic,Question,A,B,C\n{t},{q},{a},{b},{c}", QUIZ))
    first = imported.skipped[0]
    assert (cards(imported), len(imported.skipped), first.card.answers) == ([], 4, ())
    assert (first.category, first.card.question) == ("Sea", "Which one swims?")
    assert first.card.choices == ("owl", "cod", "bee")


def test_a_file_is_read_again_with_other_options(read):
    imported = read("Fraga;Sana,x\nå;a,b\nö;o,p".encode("cp1252"))
    assert (imported.options.encoding, imported.chosen) == ("cp1252", Options())
    imported = read_again(imported, Options(separator=";"))
    imported = read_again(imported, Options(header_row=1))
    imported = read_again(imported, Options(encoding="cp1251"))
    assert asked(imported) == [("е", "a,b", ""), ("ц", "o,p", "")]
    assert imported.chosen == Options(encoding="cp1251", separator=";", header_row=1)
    assert len(cards(read_again(imported, Options(header_row=0)))) == 3


RECORDS = {
    "unknown keys": lambda one: {
        "rhif": one["n"],
        "holi": one["q"],
        "dewis": [one[at] for at in "abc"],
        "cywir": one["i"],
    },
    "counted from 1": lambda one: {
        "q": one["q"],
        "options": [one[at] for at in "abc"],
        "ans": one["k"],
    },
    "a map of flags": lambda one: {
        "question": {"text": one["q"]},
        "answers": {one[at]: one[at] == one["r"] for at in "abc"},
    },
    "flags apart": lambda one: {
        "question": one["q"],
        "answers": {f"answer_{at}": one[at] for at in "abc"} | {"answer_d": None},
        "correct_answers": {f"answer_{at}_correct": str(one[at] == one["r"]) for at in "abc"},
    },
    "ids": lambda one: {
        "text": one["q"],
        "choices": [{"id": f"x{at}", "text": one[at]} for at in "abc"],
        "correctId": "x" + one["L"].lower(),
    },
    "labels": lambda one: {
        "prompt": one["q"],
        "options": [{"label": at.upper(), "text": one[at]} for at in "abc"],
        "answer": one["L"],
    },
    "pairs with flags": lambda one: {
        "question": one["q"],
        "answers": [[one[at], one[at] == one["r"]] for at in "abc"],
    },
    "an object for each choice": lambda one: {
        "question": one["q"],
        **{f"answer_{at}": {"text": one[at], "points": 5 * (one[at] == one["r"])} for at in "abc"},
    },
    "a list of flags": lambda one: {
        "question": one["q"],
        "options": [one[at] for at in "abc"],
        "answer": [int(at == one["i"]) for at in range(3)],
    },
    "translations": lambda one: {
        "question": {"en": one["q"], "fr": "Lequel ?"},
        "options": [{"en": one[at], "fr": f"le {one[at]}"} for at in "abc"],
        "answer": one["i"],
    },
    "feedback": lambda one: {
        "question": one["q"],
        "options": {at: one[at] for at in "cab"},
        "answer": one["L"],
        "feedback": {"correct": "Well done", "incorrect": "Try again"},
    },
    "single letters": lambda one: {"q": one["q"], "a": [one[at] for at in "abc"], "c": one["i"]},
    "lists": lambda one: [one["q"], one["a"], one["b"], one["c"], one["i"]],
}


@pytest.mark.parametrize("name", RECORDS)
def test_records_in_json(name):
    imported = import_text(json.dumps(list(map(RECORDS[name], fields(QUIZ)))))
    assert (asked(imported), problems(imported), doubts(imported)) == (QUIZ, "", "")


@pytest.mark.parametrize(
    "wrap",
    [
        lambda sea, sky: {"Sea": sea, "Sky": sky},
        lambda sea, sky: {
            "categories": [{"name": "Sea", "clues": sea}, {"name": "Sky", "clues": sky}]
        },
        lambda sea, sky: [
            {"category": "Sea", "questions": sea},
            {"category": "Sky", "questions": sky},
        ],
    ],
)
def test_what_holds_the_records_names_their_category(wrap):
    records = [{"value": 100, "question": one["q"], "answer": one["r"]} for one in fields(QUIZ)]
    imported = import_text(json.dumps(wrap(records[:2], records[2:]), indent=1))
    assert (asked(imported), categories(imported)) == (OPEN, ["Sea", "Sky"])


def test_json_that_was_typed_by_hand():
    imported = import_text('// Quiz\n[{"question": "Up?", // the first\n"answer": "http://sky",},]')
    assert asked(imported) == [("Up?", "http://sky", "")]


def test_the_yaml_of_another_program(read):
    text = written("- frage: {q}#  optionen: [{a}, {b}, {c}]#  richtig: {i}", QUIZ)
    imported = read(text.replace("#", "\n"), "quiz.yml")
    assert (asked(imported), [card.line for card in cards(imported)]) == (QUIZ, [1, 4, 7, 10])


def test_the_words_of_at_least_25_languages():
    needed = {Word.QUESTION, Word.ANSWER, Word.TRUE, Word.FALSE, Word.LANGUAGE}
    assert sum(needed <= language.keys() for language in _languages()) >= 25
    assert means("ODPOWIEDZ:", Word.ANSWER)
    assert truth_pair("faux") == ("Vrai", "Faux")


FLAGGED = {
    "beside each": "{q}\t{a}\t{0}\t{b}\t{1}\t{c}\t{2}",
    "in a block": "{q},{a},{b},{c},{0},{1},{2}",
}


@pytest.mark.parametrize("name", FLAGGED)
@pytest.mark.parametrize("flags", [("0", "1"), ("incorrect", "correct")])
def test_each_choice_may_have_a_flag(name, flags):
    rows = (
        FLAGGED[name].format(*(flags[at == one["i"]] for at in range(3)), **one)
        for one in fields(QUIZ)
    )
    assert asked(import_text("\n".join(rows))) == QUIZ


def test_a_sign_of_the_writers_own_may_part_the_cells():
    assert asked(import_text(written("{q}#{a}#{b}#{c}#{L}", QUIZ))) == QUIZ


def test_every_tenth_number_is_round_and_makes_no_game_board():
    rows = "".join(f"\n{n};Sum {n}?;{n}a;{n}b;B" for n in range(1, 32))
    imported = import_text("Nr;Vraag;Optie A;Optie B;Antwoord" + rows)
    assert asked(imported)[30:] == [("Sum 31?", "31b", "31a|31b")]


def test_lists_of_questions_choices_and_answers_may_stand_apart():
    lists = {
        "question": [question for question, _, _ in QUIZ],
        "options": [choices.split("|") for _, _, choices in QUIZ],
        "answer": [one["k"] for one in fields(QUIZ)],
    }
    assert asked(import_text(json.dumps(lists))) == QUIZ


def test_a_list_of_questions_in_a_script():
    record = "  {{q: '{q}', options: ['{a}', \"{b}\", '{c}'], answer: '{r}'}}, // it's {n}"
    assert asked(import_text(f"const quiz = [\n{written(record, QUIZ)}\n];")) == QUIZ


CHOSEN = [("Big?", "ox", "ant|ox"), ("Wet?", "sea", "sea|ash")]
PETS = [("dog", "Hund", ""), ("cat", "Katze", "")]
PET_RECORDS = '[{"aa": "dog", "bb": "Hund"}, {"aa": "cat", "bb": "Katze"}]'
AWKWARD = {
    "a form above the header": (
        "Name:,Class:\nDate:,Score:\nQuestion,Answer\ndog,Hund\ncat,Katze",
        PETS,
    ),
    "a header of two rows": (
        "Question,Answer,Options,\nQuestion,Answer,A,B\nBig?,B,ant,ox\nWet?,A,sea,ash",
        CHOSEN,
    ),
    "a Markdown rule of single dashes": (
        "| Question | First | Second | Key |\n|-|-|-|-|\n"
        "| Big? | a) ant | b) ox | b |\n| Wet? | a) sea | b) ash | a |",
        CHOSEN,
    ),
    "words that languages share": (
        "English,German,Dutch,Swedish\nfinger,Finger,vinger,finger\nwinter,Winter,winter,vinter",
        [("finger", "Finger", ""), ("winter", "Winter", "")],
    ),
    "units that look like terms": ("Unit 1,\ndog,Hund\nUnit 2,\ncat,Katze", PETS),
    "records beside a file's details": (
        f'{{"name": "Pets", "by": "me", "items": {PET_RECORDS}}}',
        PETS,
    ),
    "a title that lists languages": (
        "English, French, German\n1. Big?\na) ant\nb) ox\nAnswer: b\n"
        "2. Wet?\na) sea\nb) ash\nAnswer: a",
        CHOSEN,
    ),
}


@pytest.mark.parametrize("name", AWKWARD)
def test_an_awkward_shape_gives_its_cards_and_skips_nothing(name):
    text, expected = AWKWARD[name]
    imported = import_text(text)
    assert (asked(imported), problems(imported)) == (expected, "")


@pytest.mark.parametrize("separator", ",;")
def test_comments_in_some_rows_are_no_part_of_the_answers(read, separator):
    rows = [[q, r, *["ask Tom", "too easy"][: at % 3]] for at, (q, r, _) in enumerate(OPEN * 2)]
    imported = read("\n".join(map(separator.join, rows[:6])), "quiz.csv")
    assert asked(imported) == (OPEN * 2)[:6]


def test_columns_like_the_answer_are_read_as_wrong_with_a_doubt():
    imported = import_text(written("Question,Answer,w1,w2\n{q},{r},not {a},not {b}", QUIZ))
    assert asked(imported)[0] == ("Which one swims?", "cod", "cod|not owl|not cod")
    assert "the first was taken" in doubts(imported)


def test_a_score_beside_a_word_list_is_no_answer():
    assert asked(import_text(written("English,Translation,Correct\n{q},{r},{i}", WORDS))) == WORDS


@pytest.mark.parametrize(
    "template", ["Question,Answer,Right,Wrong\n{q},{r},{i},{k}", "Key,Question,Answer\n{n},{q},{r}"]
)
def test_a_tally_or_an_id_beside_the_answer_is_no_answer(template):
    assert asked(import_text(written(template, OPEN))) == OPEN


def test_the_sides_of_a_record_in_xml_may_differ_only_in_language():
    item = '<entry><word lang="en">{q}</word><word lang="de">{r}</word></entry>'
    assert asked(import_text(f"<words>{written(item, WORDS)}</words>")) == WORDS


def test_a_round_may_repeat_the_header_under_its_own_name():
    text = (
        written("Sea,Answer\n{q},{r}", OPEN[:2]) + "\n" + written("Sky,Answer\n{q},{r}", OPEN[2:])
    )
    assert asked(import_text(text)) == OPEN


def workbook(text):
    """With | between the cells."""
    rows = (
        "".join(f'<c t="inlineStr"><is><t>{cell}</t></is></c>' for cell in line.split("|"))
        for line in text.split("\n")
    )
    sheet = "".join(f"<row>{cells}</row>" for cells in rows)
    return zipped({"xl/worksheets/sheet1.xml": f"<w>{sheet}</w>"}, "sheet.xlsx")


@pytest.mark.parametrize(
    ("card", "quiz"),
    [
        ("{n}|{q}\nA|{a}\nB|{b}\nC|{c}\nAnswer|{L}", QUIZ),
        ("Question|{q}\nOption A|{a}\nOption B|{b}\nOption C|{c}\nCorrect|{r}", QUIZ),
        ("{n}|{q}|{L}\n|{a}\n|{b}\n|{c}", QUIZ),
        ("Q|{q}\nA|{r}", OPEN),
        ("{n}|{q}\n|{r}", OPEN),
        ("{n}. {q}\na) {a}\nb) {b}\nc) {c}\nAnswer: {L}", QUIZ),
        ("{n}. {q}\na|{a}\nb|{b}\nc|{c}\nAnswer: {L}", QUIZ),
        ("|{q}\na|{a}\nb|{b}\nc|{c}\nAnswer: {L}", QUIZ),
        ("{q};{a};{b};{c};{L}", QUIZ),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_card_may_run_down_a_sheet_or_be_typed_into_one_column(read, card, quiz):
    imported = read(workbook("\n".join(card.format(**one) for one in fields(quiz))))
    assert (asked(imported), problems(imported)) == (quiz, "")


@pytest.mark.parametrize(
    "item",
    [
        "<question>{q}</question><option>{a}</option><option>{b}</option><option>{c}</option>"
        "<answer>{L}</answer>",
        "<question>{q}<option>{a}</option><option>{b}</option><option>{c}</option>"
        "<answer>{L}</answer></question>",
        '<row><field name="question">{q}</field><field name="options">{a};{b};{c}</field>'
        '<field name="answer">{r}</field></row>',
        '<q text="{q}" correct="{k}"><a id="1">{a}</a><a id="2">{b}</a><a id="3">{c}</a></q>',
        '<ask><text>{q}</text><option value="{a}"/><option value="{b}"/><option value="{c}"/>'
        '<answer value="{r}"/></ask>',
    ],
)
def test_records_in_xml(item):
    imported = import_text(f"<test>{written(item, QUIZ)}</test>")
    assert (asked(imported), problems(imported), doubts(imported)) == (QUIZ, "", "")


def test_only_the_right_choice_in_xml_may_have_an_attribute():
    item = '<question text="Big?"><answer>ant</answer><answer correct="y">ox</answer></question>'
    assert asked(import_text(f"<test>{item}</test>")) == CHOSEN[:1]


@pytest.mark.parametrize(
    "text",
    [
        '{"Pets": {"dog": "Hund", "cat": "Katze"}, "Farm": {"cow": "Kuh", "hen": "Huhn"}}',
        '{"Pets": [["dog", "Hund"], ["cat", "Katze"]], "Farm": [["cow", "Kuh"], ["hen", "Huhn"]]}',
    ],
)
def test_bare_pairs_in_json_may_be_grouped(text):
    imported = import_text(text)
    assert (asked(imported), categories(imported)) == (WORDS, ["Pets", "Farm"])


def test_a_question_may_be_the_key_of_its_record():
    records = {
        one["q"]: {"options": [one[at] for at in "abc"], "key": one["L"]} for one in fields(QUIZ)
    }
    assert asked(import_text(json.dumps(records))) == QUIZ


def test_a_list_printed_by_python():
    assert asked(import_text(str([{"question": "Up?", "answer": True}])))[0][:2] == ("Up?", "True")


def test_two_columns_that_could_each_be_the_key_are_doubted():
    rows = (f"Which {n}?,ant {n},bee {n},cow {n},{n % 3 + 1},{n // 3 + 1}" for n in range(9))
    assert "may be points" in doubts(import_text("\n".join(rows)))


def test_a_header_may_open_with_a_language():
    assert asked(import_text(written("English;Grundform;Mehrzahl\n{q};{r};{r}e", WORDS))) == WORDS


def test_keys_that_count_from_zero_reach_the_last_choice_however_long_it_is():
    rows = (
        f"Which {n}?,ant {n},bee {n},cow {n},not one of the {n} beasts,{n % 4}" for n in range(8)
    )
    assert {len(card.choices) for card in cards(import_text("\n".join(rows)))} == {4}


@pytest.mark.parametrize(
    "template",
    [
        "input,output\n{q},{r}",
        "id,source,target\n{n},{q},{r}",
        "instruction,input,output\n{q},,{r}",
        "Name,Description\n{q},{r}",
        "Side 1,Side 2\n{q},{r}",
    ],
)
@pytest.mark.parametrize("quiz", [OPEN, WORDS])
def test_a_header_may_name_only_the_two_sides(template, quiz):
    imported = import_text(written(template, quiz))
    assert (asked(imported), doubts(imported)) == (quiz, "")


def test_input_and_output_may_be_the_first_card_s_choices():
    imported = import_text("Keyboard,input,output,A\nScreen,input,output,B\nMouse,input,output,A")
    assert asked(imported)[0] == ("Keyboard", "input", "input|output")


def test_a_first_row_that_is_a_little_unlike_the_rest_is_doubted():
    [doubt] = import_text(written("beast,habit\nOld {q},A {r}", WORDS)).doubts
    assert ([card.question for card in doubt.cards], "header" in doubt.message) == (["beast"], True)


def test_an_answer_that_an_unknown_heading_rivals_is_doubted():
    imported = import_text(written("Question,Passage,Gold\n{q},Of the {r} and its ways,{r}", OPEN))
    assert "nothing says that it is" in doubts(imported)


def test_a_question_that_was_guessed_to_follow_its_answer_is_doubted():
    text = "1066,Hastings,Wars\n1815,Waterloo,Wars\n1415,Agincourt,Wars\n1346,Crécy,Wars"
    assert "another way" in doubts(import_text(text))


def test_a_note_after_an_empty_choice_is_no_choice():
    row = "Which {0}?,{1},ant {0},bee {0},{2},See page {0}"
    rows = (row.format(n, "AB"[n % 2], f"cow {n}" * (n < 2)) for n in range(6))
    assert asked(import_text("\n".join(rows)))[0] == ("Which 0?", "ant 0", "ant 0|bee 0|cow 0")


def test_a_message_for_a_wrong_answer_is_no_choice():
    records = [
        {
            "question": one["q"],
            "answers": [one[at] for at in "abc"],
            "correctAnswer": one["k"],
            "messageForIncorrectAnswer": "Try again",
        }
        for one in fields(QUIZ)
    ]
    assert asked(import_text(json.dumps(records))) == QUIZ


def test_the_comma_between_two_records_may_be_missing():
    records = "\n".join(json.dumps({"question": q, "answer": r}) for q, r, _ in OPEN)
    assert asked(import_text(f"[{records}]")) == OPEN


def test_a_record_may_hold_its_picture_as_an_address():
    Image.new("RGB", (4, 4)).save(picture := io.BytesIO(), "PNG")
    address = "data:image/png;base64," + base64.b64encode(picture.getvalue()).decode()
    imported = import_text(json.dumps([{"question": "Dark?", "answer": "very", "image": address}]))
    assert (cards(imported)[0].image.endswith("picture.png"), problems(imported)) == (True, "")


@pytest.mark.parametrize(
    "verdicts", [(" (false)", " (true)"), ("(falsch)", "(wahr)"), (" [faux]", " [vrai]")]
)
@pytest.mark.parametrize("labels", [("", "", ""), ("a) ", "b)", "c) ")])
def test_every_choice_may_end_in_its_verdict(verdicts, labels):
    rows = []
    for question, answer, choices in QUIZ:
        pairs = zip(labels, choices.split("|"), strict=True)
        rows.append([question, *(label + one + verdicts[one == answer] for label, one in pairs)])
    assert asked(import_text("\n".join(map("\t".join, rows)))) == QUIZ


def test_an_argument_in_a_program_s_code_is_no_verdict():
    rows = [f"Which call is number {n}?\ton(true)\ton(false)\toff(false)" for n in range(4)]
    imported = import_text("\n".join(rows))
    assert {card.choices for card in cards(imported)} == {("on(true)", "on(false)", "off(false)")}
    assert "Nothing says which choice is right" in doubts(imported)
