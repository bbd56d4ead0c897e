"""One marked card teaches the rest, in each of the ways in which files and teachers differ."""

import re
from random import Random

import pytest

from game.decks.importing.importer import Example, Part, import_text, read_again
from game.decks.importing.options import Options
from game.scenes.workshop.preview.marks import Marks
from tests.decks.importing.helpers import asked, doubts

CARDS = [
    ("Which is big?", ["ant", "ox", "flea"], 1),
    ("Which is wet?", ["sea", "ash", "sand", "dust"], 0),
    ("Which is hot?", ["ice", "snow", "sun"], 2),
    ("Which can fly?", ["pig", "owl"], 1),
    ("Which is red?", ["blood", "grass", "sky"], 0),
]
EXPECTED = [(question, options[right], "|".join(options)) for question, options, right in CARDS]


def shown(text, *parts):
    """The parts are patterns for the first card's question, options and answer."""
    imported = import_text(text, lenient=True)
    question, *options, answer = (re.search(one, imported.trace.text).span() for one in parts)
    return read_again(imported, Options(example=Example(question, tuple(options), answer)))


def written(card, wrong, right, between="\n"):
    def option(at, text, key):
        return (right if at == key else wrong).format(text=text, letter="abcd"[at])

    return "\n".join(
        card.format(
            n=number,
            question=question,
            options=between.join(option(at, text, key) for at, text in enumerate(options)),
            letter="abcd"[key],
            index=key,
        )
        for number, (question, options, key) in enumerate(CARDS, 1)
    )


LETTERED = ("{letter}) {text}",) * 2
KINDS = {
    "a tag": ("{question}\n{options}", "{letter}) {text}", "<OK> {letter}) {text}"),
    "a full stop": ("{n}.{question}\n{options}", "{letter}. {text}", "{letter}. {text}."),
    "a word on each": ("{question}\n{options}\n", '"{text}", nope', '"{text}", yep'),
    "odd labels": ("!{n}0 {question}\n{options}\n", "*{text}", "*+{text}"),
    "flags below": ("{question}\n{options}", "{text}\nno", "{text}\nyes"),
    "a key and more": ("{question}\n{options}\nPick>{letter}\nBy: Ann\n", *LETTERED),
    "a key from 0, first": ("{question}\n#{index}\n{options}", *LETTERED),
    "one row": ("{question} :: {options}", "{text}", "{text}!", " / "),
}


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("is_sloppy", [False, True])
def test_a_click_on_the_right_option_finds_what_tells_it(kind, is_sloppy):
    parts = [r"Which is big\?", "ant", "ox", "flea", "ox"]
    if is_sloppy and kind != "one row":
        parts = [f".*{part}.*" for part in parts]
    assert asked(shown(written(*KINDS[kind]), *parts)) == EXPECTED


def test_all_the_options_may_be_marked_as_one():
    text = written("ask: {question}\namong: [{options}]\nwin: {letter}", "{text}", "{text}", ", ")
    assert asked(shown(text, r"Which is big\?", r"\[.*", "(?m)b$")) == EXPECTED


def test_a_key_in_one_row_is_followed():
    text = written("{n}. {question}\n{options}\n", *LETTERED) + "\nSo it goes\n1-b 2-a 3-c 4-b 5-a"
    assert asked(shown(text, r"Which is big\?", "ant", "ox", "flea", "(?<=1-)b")) == EXPECTED


def test_a_key_that_lacks_an_entry_is_doubted():
    text = written("@ {question}\n{options}\n", *LETTERED) + "\nSo it goes\n1-b 2-a 4-b 5-a"
    imported = shown(text, r"Which is big\?", "ant", "ox", "flea", "(?<=1-)b")
    assert "one answer for each question" in doubts(imported)


def test_a_question_may_be_wrapped_where_the_marked_one_is_not():
    text = written("@ {question}\n{options}\n", "~ {text}", "~ {text} <<").replace(" hot", "\nhot")
    cards = asked(shown(text, r"Which is big\?", "ant", "ox", "flea", "ox"))
    assert cards[2] == ("Which is\nhot?", "sun", "ice|snow|sun") and len(cards) == len(CARDS)


@pytest.mark.parametrize(("right", "doubt"), [("ant", "the first was taken"), ("ox", "may not be")])
def test_a_right_option_that_only_its_place_tells_is_doubted(right, doubt):
    text = written("{n}. {question}\n{options}\n", *LETTERED)
    assert doubt in doubts(shown(text, r"Which is big\?", "ant", "ox", "flea", right))


@pytest.mark.parametrize("end", "?!")
def test_an_answer_may_follow_its_question_with_nothing_between(end):
    text = f"Capital of Peru{end}lima\nCapital of Mali{end}bamako\nCapital of Cuba{end}havana"
    assert [card[1] for card in asked(shown(text, ".*?[?!]", "lima"))] == [
        "lima",
        "bamako",
        "havana",
    ]


@pytest.mark.parametrize("keys", ["BAA", "100", ("ox", "sea", "sun")])
@pytest.mark.parametrize("header", ["", "Question,First,Second,Answer\n"])
def test_a_right_choice_in_a_sheet_finds_the_column_that_names_it(keys, header):
    rows = ("Big?,ant,ox", "Wet?,sea,ash", "Hot?,sun,ice")
    text = header + "\n".join(f"{row},{key}" for row, key in zip(rows, keys, strict=True))
    imported = shown(text, r"Big\?", "ant", "ox", "ox")
    assert [card[1] for card in asked(imported)] == ["ox", "sea", "sun"]


def test_an_unmarked_phrase_in_the_row_of_a_card_is_its_note():
    text = "Big? :: ox :: On farms\nWet? :: sea :: And salty\nHot? :: sun :: A star"
    cards = shown(text, r"Big\?", "ox").reading.deck.cards
    assert [card.note for card in cards] == ["On farms", "And salty", "A star"]


def test_the_numbers_of_the_rows_are_no_key():
    text = "1,Big?,ox,ant,flea\n2,Wet?,sea,ash,dust\n3,Hot?,sun,ice,snow"
    imported = shown(text, r"Big\?", "ox", "ant", "flea", "ox")
    assert [card[1] for card in asked(imported)] == ["ox", "sea", "sun"]


def test_a_card_may_run_down_the_rows_of_a_sheet():
    text = written("{n},{question}\n{options}", "{letter},{text}", "{letter},{text} #")
    assert asked(shown(text, r"Which is big\?", "ant", "ox", "flea", "ox")) == EXPECTED


@pytest.mark.parametrize("kind", KINDS)
def test_any_marks_give_cards_or_a_refusal(kind):
    imported, rng = import_text(written(*KINDS[kind]), lenient=True), Random(kind)
    for _ in range(15):
        marks = Marks(imported.trace.text)
        for step in (Part.QUESTION, *rng.choices([Part.OPTION, Part.ANSWER], k=rng.randrange(5))):
            start = rng.randrange(len(imported.trace.text) - 1)
            end = min(len(imported.trace.text), start + rng.choice([1, 3, 9, 40]))
            marks.step = step
            if any(span := marks.words(start, end)):
                marks.mark(span)
        if marks.example:
            again = read_again(imported, Options(example=marks.example))
            assert again.trace.pieces and (asked(again) or again.skipped or again.refusal)
