"""What can only be told from a whole document: its own signs, its rhythm, its furniture."""

import pytest

from game.decks.importing.importer import import_text
from game.decks.model import RefusedError
from tests.decks.importing.documents.writers import WRITERS, pdf_of
from tests.decks.importing.helpers import asked, cards, categories, doubts, problems, unread

QUIZ = [
    ("Which swims?", "cod", "owl|cod|bee"),
    ("Which flies?", "bat", "bat|cow|pig"),
    ("Name a cold thing", "ice", "tea|sun|ice"),
    ("Which is sweet?", "jam", "salt|jam|soap"),
]
OPEN = [(question, answer, "") for question, answer, _ in QUIZ]


def written(layout, right="{}", wrong="{}", end=""):
    """Each question in the layout, with its options written as `right` and `wrong` say."""
    lines = []
    for number, (question, answer, choices) in enumerate(QUIZ, 1):
        options = choices.split("|")
        at = options.index(answer)
        shown = [
            (right if text == answer else wrong).format(text, l=letter)
            for letter, text in zip("abc", options, strict=True)
        ]
        fields = {"q": question, "r": answer, "n": number, "L": "ABC"[at], "k": at + 1, "i": at}
        lines.append(layout.format(*shown, **fields))
    return "\n".join(lines) + end


LETTERED = "{n}. {q}\na) {0}\nb) {1}\nc) {2}"
BARE = "{n}. {q}\n{0}\n{1}\n{2}"
WITH_CHOICES = {
    "a word of its own": written(LETTERED, "{} (checked)"),
    "a sign of its own": written(LETTERED, "{} +++"),
    "a sign in front": written(LETTERED, ">> {}"),
    "a cross": written(LETTERED, "{} X"),
    "an arrow": written(LETTERED, "{} <-- correct"),
    "a ringed letter": written(BARE, "({l}) {}", "{l}) {}"),
    "plus and minus in boxes": written(BARE, "[+] {l}) {}", "[-] {l}) {}"),
    "wide boxes": written(BARE, "( X ) {}", "( ) {}"),
    "a tight plus": written(BARE, "+{}", "- {}"),
    "a flag under each": written(BARE, "{}\n1", "{}\n0"),
    "in the margin": written("__{L}__ " + LETTERED),
    "after the question": written("{n}. {q} ({L})\na) {0}\nb) {1}\nc) {2}").replace("? (B)", "? B"),
    "places from one": written(LETTERED + "\nAnswer: {k}"),
    "places from zero": written(LETTERED + "\nAnswer: {i}"),
    "words and a letter": written(LETTERED + "\nDewis {L}"),
    "the word option": written(LETTERED + "\nAnswer: Option {L} - {r}"),
    "mine and the right one": written(LETTERED + "\nMy answer: A; Correct answer: {L}"),
    "given again": written(LETTERED + "\n{L}) {r}")
    .lower()
    .replace("whi", "Whi")
    .replace("nam", "Nam"),
    "a ringed letter below": written("{n}. {q}\nA) {0} B) {1} C) {2}\n({L})"),
    "no colon": written("{n}. {q}\n(a) {0} (b) {1} (c) {2} Ans. ({L})"),
    "bare letters in a line": written("{n}. {q}\nA {0} B {1} C {2}\nAnswer: {L}"),
    "narrow columns": written("{n}. {q}\na. {0} c. {2}\nb. {1}\nAnswer: {L}"),
    "a key of digits": written("{n}. {q}\n1) {0} 2) {1} 3) {2}", end="\nKey: 1-2, 2-1, 3-3, 4-2"),
    "a key in a grid": written(LETTERED, end="\n\n1\t2\t3\t4\nB\tA\tC\tB"),
    "a bare key": written(LETTERED, end="\n\nB, A, C, B"),
    "a key down the page": written(LETTERED, end="\nAnswer key: Q1: B\nQ2: A\nQ3: C\nQ4: B"),
    "a web page": written(LETTERED + "\nView Answer\nAnswer: {L}"),
    "a review page": written(
        "Question {n} of 4\nMark 1.00 out of 1.00\nFlag question\nQuestion text\n{q}"
        "\na) {0}\nb) {1}\nc) {2}\nThe correct answer is: {r}"
    ),
    "a reason in steps": written(LETTERED + "\nAnswer: {L}\nPam: look.\n1) Think.\n2) Pick."),
    "plus and colon": written(BARE, "+: {}", "-: {}"),
    "a list and a key": written("{n}. {q}\n{0} / {1} / {2} ({r})"),
    "a list and a place": written("{n}. {q}\n{0},{1},{2}\n{i}"),
    "a short word and a stop": written(LETTERED + "\nsol: {L}."),
    "a letter in a sentence": written(LETTERED + "\n{L} is correct. All know that."),
    "a letter after a sign": written(LETTERED + "\n#{L}"),
    "the word letter": written(LETTERED + "\nAnswer: the letter {L}"),
    "a letter, then its text": written(LETTERED + "\nAnswer -> {L} ; {r}"),
    "strokes": written("{n}/ {q}\na/ {0}\nb/ {1}\nc/ {2}\nAnswer: {L}"),
    "commas": written("{n}, {q}\nA, {0}\nB, {1}\nC, {2}\nAnswer: {L}"),
    "a sign before the letter": written(BARE, "@{l}) {}", "{l}) {}"),
    "a sign on the wrong ones too": written(BARE, "={}", "~{}"),
    "true and false": written(LETTERED, "{} (vrai)", "{} (faux)"),
    "flags in front": written(BARE, "1 {}", "0 {}"),
    "a record with more fields": written("{q}\n{0}\n{1}\n{2}\n{k}\nNote: Just so."),
    "a key on top": "1-B 2-A 3-C 4-B\n\n" + written(LETTERED),
    "dashes in a line": written("{n}. {q}\nA - {0} B - {1} C - {2}\nAnswer: {L}"),
    "brackets in two columns": written("{n}. {q}\n[A] {0} [B] {1}\n[C] {2}\nAnswer: {L}"),
    "Roman numerals in a line": written("{n}. {q}\ni) {0} ii) {1} iii) {2}\nAnswer: {r}"),
    "bars between": written("{n}. {q}\nA) {0} | B) {1} | C) {2}\nAnswer: {L}"),
    "no spaces at all": written("{n}. {q}\nA){0}B){1}C){2}Answer: {L}"),
    "boxes in a line": written("{n}. {q}\n{0} {1} {2}", "(x) {}", "( ) {}"),
    "a box after the letter": written(LETTERED, "(x) {}", "( ) {}"),
    "a tag before the letter": written(BARE, "<ANS> {l}) {}", "{l}) {}"),
    "a star before a number": written("{n}. {q}\n(1) {0}\n(2) {1}\n(3) {2}")
    .replace("(2) cod", "*(2) cod")
    .replace("(1) bat", "*(1) bat")
    .replace("(3) ice", "*(3) ice")
    .replace("(2) jam", "*(2) jam"),
    "lettered answers": written(
        "{q}\nAntwort A: {0}\nAntwort B: {1}\nAntwort C: {2}\nRichtig: {L}"
    ),
    "answers above the right one": written("{q}\nAnswers:\nA) {0}\nB) {1}\nC) {2}\nCorrect: {L}"),
    "an initial after options": written("Q: {q}\nA) {0}\nB) {1}\nC) {2}\nA: {L}"),
    "a number under the label": written("{n}. {q}\n1. {0}\n2. {1}\n3. {2}\nAnswer:\n{k}"),
    "a key with no stops": written(LETTERED, end="\n\nAnswers\n1 B\n2 A\n3 C\n4 B"),
    "a key with no first number": written(LETTERED, end="\n\nAnswers\nB | 2. A | 3. C | 4. B"),
    "a lost letter": written(LETTERED + "\nAnswer: {L}").replace("b) cow", "cow"),
    "a lost bracket": written(LETTERED + "\nAnswer: {L}").replace("a) bat", "a bat"),
    "a doubled option number": written("{n}. {q}\n1) {0}\n2) {1}\n3) {2}\nAnswer: {r}").replace(
        "2) cow", "1) cow"
    ),
    "a word before each letter": written(BARE, "Option {l}) {} *", "Option {l}) {}"),
    "numerals after the question": written("{n}. {q} (i) {0} (ii) {1} (iii) {2}\nAnswer: {r}"),
    "a doubled bare number": written(LETTERED.replace(".", "") + "\nAnswer: {L}").replace("4", "3"),
    "bold questions": written("**{q}**\n{0}\n{1}\n{2}", "{} *"),
}
WITHOUT_CHOICES = {
    "Roman numerals": written("{n}. {q}\nAns- {r}")
    .replace("1.", "I.")
    .replace("2.", "II.")
    .replace("3.", "III.")
    .replace("4.", "IV."),
    "dots": written("{n}. {q} ......... {r}"),
    "points in brackets": written("{n}. {q} [{k}]\n{r}").replace("thing [3]", "thing"),
    "a number with no stop": written("{n}. {q}\nAnswer: {r}").replace("3. N", "3 N"),
    "points after the answer": written("{n}. {q}\nAnswer: {r} (2 marks)\nSource:\nA book"),
    "a word before each answer": written("{n}. {q}\nsol: {r}"),
    "a question mark between": written("{q}\n?\n{r}\n"),
    "a number after a stroke": written("{n}/4 {q}\nAnswer: {r}"),
    "a word after the number": written("{n}. Soru\n{q}\nCevap: {r}"),
    "a number after the word": written("Q: {n}. {q}\nA: {r}"),
    "words before the number": written("Short Test Question-{n}: {q}\nAns-{r}"),
    "a number twice": written("{n}. {n}. {q}\n=> Answer: {r}"),
    "a number with no space": written("{n}. {q}\nAnswer: {r}").replace("3. N", "3N"),
    "initials in a line": written("{n}. Q: {q} A: {r}"),
    "a dash that is no separator": written("{n} - {q}\n{r}\n"),
    "a key of initials": written("{n}. {q}", end="\nAnswers\nA1: cod\nA2: bat\nA3: ice\nA4: jam"),
    "a colon and a dash": written("{n}. {q} Ans:- {r}"),
    "German initials": written("F: {q}\nA: {r}\n"),
    "a test bank": written("{n}. {q}\nANS: {r} PTS: 1 DIF: Easy"),
}


@pytest.mark.parametrize("kind", WRITERS)
def test_a_habit_is_learnt_in_every_kind_of_document(read, kind):
    found, expected = {}, {}
    for layouts, right in ((WITH_CHOICES, QUIZ), (WITHOUT_CHOICES, OPEN)):
        for name, text in layouts.items():
            imported = read(WRITERS[kind](text))
            found[name] = (asked(imported), problems(imported), doubts(imported), unread(imported))
            expected[name] = (right, "", "", "")
    assert found == expected


MARKDOWN = {
    "a colour": (written("**{n}. {q}**\n- {0}\n- {1}\n- {2}", "<font color='red'>{}</font>"), QUIZ),
    "all numbered one": (written("1. {q}\n   1. {0}\n   1. {1}\n   1. {2}", "**{}**"), QUIZ),
    "bullets in bullets": (written("- {q}\n  - {0}\n  - {1}\n  - {2}", "**{}**"), QUIZ),
    "named ticks, with reasons": (
        written("**{n}. {q}**\n{0}\n{1}\n{2}", ":white_check_mark: {}\n- Yes.", ":x: {}\n- No."),
        QUIZ,
    ),
    "ticks in a table": (
        written("{n}. {q}\n\n| | | |\n|-|-|-|\n{0}\n{1}\n{2}\n", "|*|{l}.|{}|", "| |{l}.|{}|"),
        QUIZ,
    ),
    "escaped numbers": (written("{n}\\. {q}\n\nAnswer: {r}\n"), OPEN),
    "an answer in italics": (written("{n}. {q}\n_Answer: {r}_"), OPEN),
    "a list of one": (written("{n}. {q}\n   1. {r}"), OPEN),
    "folded under a prompt": (
        written("### {n}. {q}\n<details>\n<summary>Show the answer</summary>\n\n{r}\n</details>"),
        OPEN,
    ),
}


@pytest.mark.parametrize("name", MARKDOWN)
def test_a_habit_of_markdown(name):
    text, expected = MARKDOWN[name]
    imported = import_text(text)
    assert (asked(imported), problems(imported), doubts(imported)) == (expected, "", "")


def test_markdown_that_was_pasted_into_a_document(read):
    text = written("### {n}. {q}\n- a) {0}\n- b) {1}\n- c) {2}\n- Answer: {L}\n---")
    assert asked(read(WRITERS["docx"](text))) == QUIZ


def test_a_folded_list_answers_its_summary():
    text = "<details>\n<summary>Which two swim?</summary>\n\n- cod\n- eel\n</details>\n"
    assert asked(import_text(text)) == [("Which two swim?", "cod\neel", "")]


def test_one_question_under_many_headings_takes_each_heading():
    text = "".join(
        f"# {name}\nWho is this?\nAnswer: a {name.lower()}\n" for name in ("Ox", "Elk", "Yak")
    )
    assert asked(import_text(text))[1] == ("Elk\nWho is this?", "a elk", "")


MATCHED = [("cat", "purrs", ""), ("dog", "barks", ""), ("cow", "moos", "")]


@pytest.mark.parametrize(
    "lists",
    [
        "1. cat    a. barks\n2. dog    b. purrs\n3. cow    c. moos",
        "1. cat\na. barks\n2. dog\nb. purrs\n3. cow\nc. moos",
        "1. cat\n2. dog\n3. cow\n\na. barks\nb. purrs\nc. moos",
    ],
)
def test_a_matching_exercise_is_paired_by_its_key(lists):
    assert asked(import_text(lists + "\n\nAnswers: 1-b, 2-a, 3-c")) == MATCHED


def test_a_matching_exercise_with_no_key_is_not_paired_as_it_stands():
    imported = import_text("1. cat\ta. barks\n2. dog\tb. purrs\n3. cow\tc. moos")
    assert (cards(imported), len(imported.skipped)) == ([], 3)


def test_an_answer_shares_its_line_though_the_question_does_not_ask():
    text = "1. Big? WHALE\n2. Name a fish. COD\n3. Small? ANT\n4. It lays eggs HEN"
    assert [card.answers[0] for card in cards(import_text(text))] == ["WHALE", "COD", "ANT", "HEN"]


def test_an_empty_answer_line_does_not_take_the_next_question():
    imported = import_text("Big?\nA. ant\nB. ox\nANSWER:\n\nSmall?\nA. ant\nB. ox\nANSWER: A")
    assert (asked(imported), len(imported.skipped)) == ([("Small?", "ant", "ant|ox")], 1)


def test_chinese_options_need_no_spaces():
    imported = import_text("1、哪个会游泳( )A、鱼B、鸡C、牛\n答案：A")
    assert asked(imported) == [("哪个会游泳( )", "鱼", "鱼|鸡|牛")]


def test_a_term_in_bold_has_its_meaning_beside_it_and_an_example_below():
    text = "".join(f"{n}. **word{n}** - sense {n}\n   *In use.*\n" for n in range(1, 5))
    first = cards(import_text(text))[0]
    assert (first.question, first.answers, first.note) == ("word1", ("sense 1",), "In use.")


def test_a_table_of_facts_in_an_article_makes_no_cards():
    prose = "The river rises in the hills and runs south, past three old towns, to the wide sea.\n"
    table = "\n| {} | {} |\n|---|---|\n| Ash | 9 km |\n| Elm | 14 km |\n"
    with pytest.raises(RefusedError, match="No questions"):
        import_text(prose * 8 + table.format("Town", "Distance"))
    assert len(cards(import_text(prose * 8 + table.format("Term", "Meaning")))) == 2


def test_code_among_the_options_does_not_begin_questions():
    imported = import_text("# Valid?\n- let f = () => 1\n- let f = () => 2\n- let f = () => 3")
    assert [len(one.card.choices) for one in imported.skipped] == [3]


def test_wrong_answers_under_the_right_one_are_options():
    imported = import_text("Q: Big?\nCorrect: whale\nWrong: ant\nWrong: flea")
    assert asked(imported) == [("Big?", "whale", "whale|ant|flea")]


def test_a_sign_in_an_options_own_text_is_no_tick():
    imported = import_text("1. Odd?\na) cos(x)\nb) sin(x)*\nc) 1")
    assert asked(imported) == [("Odd?", "sin(x)", "cos(x)|sin(x)|1")]


def test_an_answer_that_begins_with_a_number_is_no_question():
    imported = import_text("1. How fast?\n20 - 30 mph\n2. When?\n1945.\n3. Who?\nAnn")
    assert [card.answers[0] for card in cards(imported)] == ["20 - 30 mph", "1945.", "Ann"]


def test_questions_that_do_not_ask_keep_the_beat():
    text = "\n".join(f"Sum {n}{'?' * (n % 4 > 0)}\nten" for n in range(12))
    assert [card.question[:6] for card in cards(import_text(text))][8:10] == ["Sum 8", "Sum 9?"]


def test_a_round_of_a_key_may_be_followed_by_the_next():
    text = "Part A\n1. P?\n2. Q?\nPart B\n3. R?\nAnswers\nPart A\n1. p\n2. q\nPart B\n3. r"
    imported = import_text(text)
    assert (len(cards(imported)), doubts(imported)) == (3, "")
    assert categories(imported) == ["Part A", "Part B"]


DOUBTFUL = {
    "part of another": "1. Big? whale 2. Small? flea",
    "unlike the others": "1. Read this.\nAn ox.\n2. A?\na) x*\nb) y\n3. B?\na) x*\nb) y",
    "answer to a gap": "1. An **ox** eats hay.\n2. Cats lap **milk** up.\n3. It is **hot** now.",
    "may not be a question": "# Ox\nA beast.\n# Elk\nA deer.\n# Yak\nAn ox.\n# Emu\nA bird.",
    "may be more of it": "1. They ____ sad. (be)\n2. He ____ a car. (have)",
}


@pytest.mark.parametrize("reason", DOUBTFUL)
def test_a_guess_is_doubted(reason):
    assert reason in doubts(import_text(DOUBTFUL[reason]))


def test_a_program_that_asks_questions_is_refused():
    lines = ["def main():", *(f'    x{n} = input("Number {n}?")' for n in range(5)), "    return 0"]
    with pytest.raises(RefusedError, match="not a file of questions"):
        import_text("\n".join(lines))


def text_at(left, height, text):
    return f"BT {left} {height} Td /F0 11 Tf ({text}) Tj ET\n"


def test_a_highlight_in_a_pdf_marks_its_option(read):
    lines = ["1. Big?", "a. ant", "b. whale", "2. Small?", "a. flea", "b. bus"]
    shades = "".join(f"q 1 1 0 rg 58 {697 - 14 * at} 50 13 re f Q\n" for at in (2, 4))
    page = shades + "".join(text_at(60, 700 - 14 * at, line) for at, line in enumerate(lines))
    assert [card.answers for card in cards(read(pdf_of([page])))] == [("whale",), ("flea",)]


def test_a_table_in_a_pdf_is_read_cell_by_cell(read):
    page = ""
    for top, word in ((700, "cod"), (660, "eel"), (620, "ray")):
        page += text_at(60, top, "A fish that") + text_at(60, top - 13, f"is called {word}")
        page += text_at(400, top, "the old") + text_at(400, top - 13, word)
    assert asked(read(pdf_of([page])))[1] == ("A fish that is called eel", "the old eel", "")


def test_gift_after_typed_questions_is_read_with_them(read):
    text = "1. Big?\na) ant\nb) ox\nAnswer: b\n\n::Q2:: Wet? {=sea ~ash}\n\nHot? {=sun}"
    expected = [("Big?", "ox", "ant|ox"), ("Wet?", "sea", "sea|ash"), ("Hot?", "sun", "")]
    assert asked(read(WRITERS["docx"](text))) == asked(import_text(text)) == expected


def test_a_heading_that_speaks_of_answers_is_no_key_if_the_numbers_go_on():
    text = "1. Big?\n2. Wet?\n\nShort answers\n3. Hot?\n\nAnswer key\n1. ox\n2. sea\n3. sun"
    assert [card[1] for card in asked(import_text(text))] == ["ox", "sea", "sun"]


def test_a_list_is_the_answer_where_other_questions_have_no_options():
    imported = import_text("1. Big?\nox\n2. Wet?\n- sea\n- rain\n3. Hot?\nsun")
    assert asked(imported)[1] == ("Wet?", "sea\nrain", "")


def test_a_chinese_option_is_joined_with_no_space_though_it_holds_latin_letters():
    option = "先用Python把青菜的名字写进表格里面然后再用小刀切成"
    (card,) = cards(import_text(f"1.怎样做菜？\nA.不洗\nB.{option}\n小块\n答案：B"))
    assert card.answers == (f"{option}小块",)


def test_a_number_in_brackets_is_no_flag():
    imported = import_text("1. Fast?\nA) O(1)\nB) O(n)\nAnswer: A")
    assert asked(imported) == [("Fast?", "O(1)", "O(1)|O(n)")]


def test_a_bullet_under_each_line_answers_it():
    assert asked(import_text(written("{q}\n\n- {r}\n"))) == OPEN


def test_a_card_twice_as_long_as_the_rest_is_doubted():
    text = "1. Big?\nox\n2. Wet?\nsea\nName a star\nsun\n3. Cold?\nice\n4. Dry?\nash"
    assert "part of another" in doubts(import_text(text))


def test_the_next_question_is_told_from_one_more_numbered_option():
    options = "\n1. ant\n2. ox *\n"
    text = options.join(["1. Big?", "2. Strong?", "3. Name a beast.", ""])
    assert [card[0] for card in asked(import_text(text))] == ["Big?", "Strong?", "Name a beast."]


@pytest.mark.parametrize("answer", ["std::list{n}", "({n}, 2)", "https://example.com/{n}"])
def test_what_all_answers_begin_with_may_be_their_own(answer):
    text = written("{n}. {q}\nAnswer: " + answer)
    assert asked(import_text(text))[0][1] == answer.format(n=1)


def test_a_long_hint_in_brackets_is_not_the_answer():
    text = written("{n}. {q} (Think of all that we saw when we went to the farm.)\n{r}")
    assert [card[1] for card in asked(import_text(text))] == ["cod", "bat", "ice", "jam"]


STRAYS = {
    "a heading that counts marks": "1 Mark - easy\n1. Big?\nAns: ox\n2 Marks\n2. Wet?\nAns: sea",
    "a preface with a list": "Team:\n- Ann\n- Bo\n\n1. Big?\nox\n\n2. Wet?\nsea\n\n3. Hot?\nsun",
    "a list above the first answer": "Rules:\n- Think\n- Write\n\n1. Big?\nA: ox\n2. Wet?\nA: sea",
    "a title that asks": "Ready?\nGo on!\n\n1. Big?\nox\n\n2. Wet?\nsea\n\n3. Hot?\nsun",
    "numbered instructions": "Instructions:\n1. Sit.\n2. Write.\n\n1. Big?\nox\n2. Wet?\nsea",
    "a preface with a letter": "Pick one\nA - D\n\nQ1. Big?\nAnswer: ox\nQ2. Wet?\nAnswer: sea",
}


@pytest.mark.parametrize("name", STRAYS)
def test_what_stands_before_the_numbered_questions_is_no_card(name):
    assert asked(import_text(STRAYS[name]))[:2] == [("Big?", "ox", ""), ("Wet?", "sea", "")]


def test_options_may_all_be_labelled_as_answers():
    text = written("Q: {q}\nR: {L}\nA: {0}\nA: {1}\nA: {2}")
    assert asked(import_text(text)) == QUIZ


def test_code_that_stands_apart_from_bare_options_stays_in_the_question():
    imported = import_text("Q1. What is x?\nx = 1\nx += 1\n\none\ntwo\nsix\nAnswer: two")
    assert asked(imported) == [("What is x?\nx = 1\nx += 1", "two", "one|two|six")]


def test_a_number_after_a_short_label_is_the_answer():
    assert asked(import_text("1. Half of twelve?\nAns. 6")) == [("Half of twelve?", "6", "")]


def test_a_statement_may_be_wrapped_above_bare_options():
    first = "When the ice on the pond has melted in the spring,"
    imported = import_text(f"1. {first}\nit is water.\nTrue*\nFalse\nMaybe")
    assert asked(imported) == [(f"{first}\nit is water.", "True", "True|False|Maybe")]


@pytest.mark.parametrize("answer", ["Ans. 1912", "The answer is 1912", "Ans 1912"])
def test_a_year_after_a_label_does_not_count_the_answers(answer):
    assert asked(import_text(f"1. When?\n{answer}")) == [("When?", "1912", "")]


def test_a_key_may_run_its_numbers_into_its_answers():
    imported = import_text(
        "1. Big?\n2. When?\n3. Wet?\n4. Sides?\nAnswers\n1.ox\n2.1912\n3.sea\n4.6"
    )
    assert [card[1] for card in asked(imported)] == ["ox", "1912", "sea", "6"]


def test_an_initial_after_an_arrow_is_no_option():
    assert asked(import_text("1. Who?\n-> J. Smith"))[0] == ("Who?", "J. Smith", "")


def test_a_question_mark_needs_no_space_after_it():
    text = "Which one can swim?cod\nWhich one can fly?bat\nWhich one is sweet?jam"
    assert [card[1] for card in asked(import_text(text))] == ["cod", "bat", "jam"]


@pytest.mark.parametrize("labels", [("I.", "II."), ("1.", "2."), ("A.", "B.")])
def test_headings_may_be_numbered_too(labels):
    rounds = "{} Beasts\n1. Big?\n2. Small?\n\n{} Places\n1. Wet?\n2. Dry?\n\n".format(*labels)
    key = "Answers\n{} Beasts\n1. ox\n2. ant\n{} Places\n1. sea\n2. Gobi".format(*labels)
    imported = import_text(rounds + key)
    assert [card[1] for card in asked(imported)] == ["ox", "ant", "sea", "Gobi"]
    assert categories(imported) == ["Beasts", "Places"]


def test_bare_letters_may_stand_before_numbers():
    imported = import_text("1. When?\nA 1914\nB 1918\nC 1939\nAnswer: B")
    assert asked(imported) == [("When?", "1918", "1914|1918|1939")]


def test_a_statement_above_bare_options_is_their_question():
    text = "Big?\nAnt\nOx\nElk\nAnswer: B\n\nThe sea is\nDry\nHot\nWet\nAnswer: C"
    assert asked(import_text(text))[1] == ("The sea is", "Wet", "Dry|Hot|Wet")


@pytest.mark.parametrize(
    "question",
    [
        "If A-1, B-2 and C-3, what is CAB?",
        "A vitamin B lack causes what?",
        "Is it true that A: ice is cold. R: it melts.",
        "1. Weltkrieg: wann begann er?",
    ],
)
def test_what_only_looks_like_labels_stays_in_its_question(question):
    text = f"Q: Big?\nAnswer: ox\nQ: {question}\nAnswer: so\nQ: Wet?\nAnswer: sea"
    assert asked(import_text(text))[1] == (question, "so", "")


def test_one_question_with_other_answers_marked_is_not_a_repeat():
    options = ("**ox**\n- ant\n- elk", "ox\n- **ant**\n- elk", "ox\n- ant\n- **elk**")
    text = "".join(f"## Which is shown?\n- {some}\n\n" for some in options)
    assert [card[1] for card in asked(import_text(text))] == ["ox", "ant", "elk"]


def test_json_that_word_has_curled_the_quotes_of(read):
    text = "[{“question”: “Who said “moo”, then?”, “answer”: “cow”},\n"
    text += "{“question”: “Wet?”, “answer”: “sea”}]"
    expected = [("Who said “moo”, then?", "cow", ""), ("Wet?", "sea", "")]
    assert asked(read(WRITERS["docx"](text))) == expected


def test_shuffled_questions_lose_their_numbers():
    text = "7. Name a fish\n    1. cod\n2. Name a bird\n    1. owl\n12. Name a tree\n    1. ash"
    assert asked(import_text(text))[::2] == [("Name a fish", "cod", ""), ("Name a tree", "ash", "")]


def test_numbered_answers_between_the_questions_are_no_headings():
    imported = import_text(written("Q{n}. {q}\nAteb {n}: {r}"))
    assert (len(cards(imported)), len(categories(imported))) == (4, 1)


def test_a_label_may_have_a_stray_space():
    assert asked(import_text("1. Big?\nA nswer: ox")) == [("Big?", "ox", "")]
    text = written(LETTERED + "\nAnswer: {L}").replace("Answer: A", "A nswer: A")
    assert asked(import_text(text)) == QUIZ


@pytest.mark.parametrize("answer", ["Whale", "Ox"])
def test_a_label_may_lose_its_colon_once(answer):
    text = f"Q: Big?\nAnswer {answer}\nQ: Wet?\nAnswer: Sea\nQ Hot?\nAnswer: Sun"
    expected = [("Big?", answer, ""), ("Wet?", "Sea", ""), ("Hot?", "Sun", "")]
    assert asked(import_text(text + "\n\nAnswer Sheet Two")) == expected


@pytest.mark.parametrize("code", ['var key = "a";', "let answer = 4", "answer = 4;"])
def test_an_assignment_in_code_is_no_answer_line(code):
    text = f"1. What does this do?\n{code}\nAnswer: It assigns\n2. Wet?\nanswer = sea"
    expected = [(f"What does this do?\n{code}", "It assigns", ""), ("Wet?", "sea", "")]
    assert asked(import_text(text)) == expected


@pytest.mark.parametrize("label", ["Problem {}.", "{}\ufe0f\u20e3"])
def test_two_questions_are_enough_for_a_known_label(label):
    text = f"{label.format(1)} Big?\nAnswer: ox\n{label.format(2)} Wet?\nAnswer: sea"
    assert asked(import_text(text)) == [("Big?", "ox", ""), ("Wet?", "sea", "")]


def test_a_letter_in_a_list_of_one_is_an_answer_and_no_key():
    text = "1. Name a fish\n    1. cod\n2. Name a bird\n    1. owl\n3. Name a vowel\n    1. E"
    assert asked(import_text(text))[2:] == [("Name a vowel", "E", "")]
