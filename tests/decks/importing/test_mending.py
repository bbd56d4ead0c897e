"""What the preview can do with an import: another reading, one marked card, or an edited text."""

import pytest

from game.decks.importing.importer import (
    Example,
    Options,
    Part,
    import_text,
    read_again,
    read_edited,
)
from game.decks.model import RefusedError
from tests.decks.importing.documents.writers import WRITERS
from tests.decks.importing.helpers import asked, doubts

CHOICES = [("Big", "ox", "ant|ox"), ("Wet", "sea", "sea|ash"), ("Hot", "sun", "ice|sun")]
OPEN = [(question, answer, "") for question, answer, _ in CHOICES]
EXAMPLES = {
    "signs of its own": ("Big ~ant ~ox @ox\nWet ~sea ~ash @sea\nHot ~ice ~sun @sun", -1, CHOICES),
    "the answer first": ("2\nBig\nant\nox\n1\nWet\nsea\nash\n2\nHot\nice\nsun", "2", CHOICES),
    "a mark": ("Big\nant\nox !\nWet\nsea !\nash\nHot\nice\nsun !", "ox", CHOICES),
    "letters": (
        "Big\na) ant\nb) ox\n>b\nWet\na) sea\nb) ash\n>a\nHot\na) ice\nb) sun\n>b",
        -2,
        CHOICES,
    ),
    "a key": (
        "1. Big\na) ant\nb) ox\n2. Wet\na) sea\nb) ash\n3. Hot\na) ice\nb) sun\n"
        "\nZ\n1. b\n2. a\n3. b",
        -3,
        CHOICES,
    ),
    "lines between": ("Big\nx 1\nox\nWet\ny 2\nsea\nHot\nz 3\nsun", "ox", OPEN),
    "a sheet": ("ant,ox,Big,ox\nsea,ash,Wet,sea\nice,sun,Hot,sun", -1, CHOICES),
    "a sheet of pairs": ("ox\tBig\nsea\tWet\nsun\tHot", "ox", OPEN),
}


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_rest_are_read_like_one_marked_card(name):
    text, answer, expected = EXAMPLES[name]
    imported = import_text(text, lenient=True)
    source = imported.trace.text

    def span(word, after=0):
        return (at := source.index(word, after)), at + len(word)

    answers = {
        -1: lambda: span("ox", span("ox")[1]),
        -2: lambda: span(">b"),
        -3: lambda: span("1. b"),
    }
    answer = answers[answer]() if answer in answers else span(answer)
    answer = (answer[0] + 1, answer[1]) if name == "letters" else answer
    options = (span("ant"), span("ox")) if expected is CHOICES else ()
    again = read_again(imported, Options(example=Example(span("Big"), options, answer)))
    assert (asked(again), again.skipped) == (expected, [])


def test_a_card_in_the_middle_will_do_and_with_no_answer_they_all_wait():
    imported = import_text("Notes\nBig\nant\nox\nWet\nsea\nash\nHot\nice\nsun", lenient=True)
    wet, sea, ash = (piece[:2] for piece in imported.trace.pieces[4:7])
    again = read_again(imported, Options(example=Example(wet, (sea, ash))))
    assert [one.card.question for one in again.waiting] == ["Big", "Wet", "Hot"]


def shown_its_first_card(text, *words):
    """The words are the question, the options and the answer."""
    question, *options, answer = ((at := text.rindex(one), at + len(one)) for one in words)
    example = Example(question, tuple(options), answer)
    return read_again(import_text(text, lenient=True), Options(example=example))


def test_cards_of_other_kinds_are_kept_beside_those_like_the_example():
    text = (
        "1. Huge?\na) ant\nb) ox\nAnswer: B\n"
        "2. Wet?\na) sea b) ash\nAnswer: A\n3. Hot?\na) ice\nb) sun\nKey: b"
    )
    again = shown_its_first_card(text, "Huge?", "ant", "ox", "B")
    assert [card[1] for card in asked(again)] == ["ox", "sea", "sun"]
    assert asked(read_again(again, Options(reading="example"))) == asked(again)


@pytest.mark.parametrize("answers", [("ox", "sea", "sun"), ("beast", "water", "star")])
def test_the_example_decides_between_close_readings(answers):
    text = "1. Big? ox\nbeast\n2. Wet? sea\nwater\n3. Hot? sun\nstar"
    again = shown_its_first_card(text, "Big?", answers[0])
    assert tuple(card[1] for card in asked(again)) == answers


def test_a_marked_option_may_be_wrapped():
    text = "Big\na) a small\nant\nb) an old\nox\n=b\nWet\na) sea\nb) grey\nash\n=a"
    again = shown_its_first_card(text, "Big", "a small\nant", "an old\nox", "=b")
    again = read_again(again, Options(reading="example"))
    assert asked(again)[0] == ("Big", "an old ox", "a small ant|an old ox")


def test_each_piece_says_what_it_became():
    imported = import_text("# Sea\n1. Big?\na) ant\nb) ox\nAnswer: b\nNote: Very.\n\n# End\nSit.")
    found = [(piece.text, piece.part) for piece in imported.trace.pieces]
    assert [text for text, part in found if part is Part.LABEL] == [
        "1.",
        "a)",
        "b)",
        "Answer:",
        "Note:",
    ]
    assert [pair for pair in found if pair[1] is not Part.LABEL] == [
        ("Sea", Part.HEADING),
        ("Big?", Part.QUESTION),
        ("ant", Part.OPTION),
        ("ox", Part.RIGHT),
        ("b", Part.ANSWER),
        ("Very.", Part.NOTE),
        ("End", Part.HEADING),
        ("Sit.", Part.LEFT_OUT),
    ]


def test_each_runner_up_gives_the_cards_that_it_promises():
    imported = import_text("1. Big? ox\nbeast\n2. Wet? sea\nwater\n3. Hot? sun\nstar")
    others = [read_again(imported, Options(reading=one.key)) for one in imported.readings]
    assert [len(asked(one)) for one in others] == [one.cards for one in imported.readings]
    assert {"ox", "beast"} <= {asked(one)[0][1] for one in others}
    assert "another way" in doubts(imported)
    assert not any("another way" in doubts(one) for one in others)


def test_an_edit_keeps_the_bold_of_the_other_lines(read):
    imported = read(WRITERS["docx"]("1. Big?\na) ant\n**b) ox**\n2. Wet?\n**a) sae**\nb) ash"))
    again = read_edited(imported, "Sea\n" + imported.trace.text.replace("sae", "sea"))
    assert asked(again) == [("Big?", "ox", "ant|ox"), ("Wet?", "sea", "sea|ash")]
    again = read_edited(again, again.trace.text.replace("Big", "Huge"))
    assert asked(again)[0] == ("Huge?", "ox", "ant|ox")


def test_a_sheet_can_be_edited():
    imported = import_text('Question,Answer\n"Big\nand strong?",\nWet?,sea')
    again = read_edited(imported, imported.trace.text.replace("strong?", "strong?\tox"))
    assert asked(again) == [("Big\nand strong?", "ox", ""), ("Wet?", "sea", "")]


@pytest.mark.parametrize(
    "text",
    [
        "dog\ncat\nhorse\nguinea pig",
        "1. dog\n2. cat\n3. horse\n4. guinea pig",
        "dog, cat, horse, guinea pig",
        "dog;cat;horse;guinea pig",
        "dog、cat、horse、guinea pig",
    ],
)
def test_a_bare_word_list_is_refused_but_gives_its_words(text):
    with pytest.raises(RefusedError, match="No questions"):
        import_text(text)
    assert import_text(text, lenient=True).words == ("dog", "cat", "horse", "guinea pig")


@pytest.mark.parametrize(
    "text",
    ["dog, cat, cow\nbus, sun, car, hat", "dog, cat, cow,\nbus, sun, hat", "dog, word, answer"],
)
def test_a_run_of_words_may_be_wrapped_or_hold_the_words_of_a_header(text):
    imported = import_text(text, lenient=True)
    assert (imported.words, asked(imported)) == (tuple(text.replace(",", " ").split()), [])


@pytest.mark.parametrize("text", ["Largest animal,whale,ant,ox", "Big?,whale,ant,ox"])
def test_one_row_that_asks_is_a_card(text):
    assert asked(import_text(text))[0][1:] == ("whale", "whale|ant|ox")


def test_a_header_alone_is_no_dead_end():
    imported = import_text("Question,Answer,Note", lenient=True)
    assert (imported.trace.text, imported.words) == ("Question\tAnswer\tNote", ())


ODD = {
    "same answer": "Question,Answer\n" + "".join(f"Sum {n}?,yes\n" for n in range(6)),
    "one character": "Question,Answer\n?,cod\nWhich flies?,bat",
    "may be the header": "beast\tlegs\nant\t6\nox\t4\nhen\t2\nbee\t6",
}


@pytest.mark.parametrize("reason", ODD)
def test_the_last_check_doubts_what_looks_wrong(reason):
    assert reason in doubts(import_text(ODD[reason]))


@pytest.mark.parametrize(
    ("yes", "no", "shown"), [("Gwir", "Anwir", None), ("1", "0", "True|False")]
)
def test_a_column_with_two_values_is_true_or_false(yes, no, shown):
    rows = "".join(f"Fact {word} holds.;{(yes, no)[at % 2]}\n" for at, word in enumerate("uvwxyz"))
    assert {card[2] for card in asked(import_text(rows))} == {shown or f"{yes}|{no}"}


@pytest.mark.parametrize(
    "item",
    [
        "<question><text>{q}</text><option>{a}</option><option>{b}</option>"
        "<answer>{r}</answer></question>",
        '<item question="{q}"><choice right="{x}">{a}</choice>'
        '<choice right="{y}">{b}</choice></item>',
        "<frage><text>{q}</text><optionen><o>{a}</o><o>{b}</o></optionen>"
        "<richtig>{r}</richtig></frage>",
    ],
)
def test_home_made_xml_becomes_rows(item):
    items = (
        item.format(q=q, r=r, a=a, b=b, x=str(a == r).lower(), y=str(b == r).lower())
        for q, r, choices in CHOICES
        for a, b in [choices.split("|")]
    )
    assert asked(import_text(f"<quiz>{''.join(items)}</quiz>")) == CHOICES
