import contextlib
import gc
from random import Random

import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from game.decks.checks import playable_cards
from game.decks.model import Card, Category, Deck, RefusedError
from game.decks.progress import CancelledError
from game.decks.yaml import mending, nodes, reader
from game.decks.yaml.reader import decode_yaml, read_yaml
from game.decks.yaml.writer import write_yaml

SAMPLE = """\
format: 1                  # may be left out
title: Café basics
language: en
categories:
  - name: Past tense
    colour: red            # optional
    cards:
      - question: What is the past tense of "go"?
        answer: went
      - question: Name a verb that ends in -ought.
        answer: [think, buy]        # any of these is right
      - question: Which word is a noun?
        choices:
          - run
          - table
        answer: table
        note: A noun names a thing.        # shown after the answer
  - name: Sums
    cards:
      - question: |
          Add:
          - question: 2 and 2
        answer: 4
      - {question: Half of 1?, answer: 0.50}
"""


def cards(deck):
    return [card for category in deck.categories for card in category.cards]


def playable(deck):
    return [card for category in deck.categories for card in playable_cards(category)]


def around(middle):
    """A deck whose second card, from line 5, is `middle`."""
    rows = "".join(f"  {row}\n" if row[0] != "\t" else f"{row}\n" for row in middle.split("\n"))
    return (
        f"title: T\ncards:\n  - question: First é\n    answer: a\n{rows}"
        '  - question: Last "one"\n    answer: "z"\n'
    )


def test_a_hand_typed_deck_is_read_with_its_lines():
    reading = read_yaml(SAMPLE, "file")
    assert reading.problems == ()
    assert [(one.name, one.colour) for one in reading.deck.categories] == [
        ("Past tense", "red"),
        ("Sums", ""),
    ]
    assert cards(reading.deck)[1:] == [
        Card("Name a verb that ends in -ought.", ("think", "buy")),
        Card("Which word is a noun?", ("table",), ("run", "table"), "A noun names a thing."),
        Card("Add:\n- question: 2 and 2", ("4",)),
        Card("Half of 1?", ("0.50",)),
    ]
    assert [card.line for card in cards(reading.deck)] == [8, 10, 12, 20, 24]


@pytest.mark.parametrize("text", ["No", "off", "null", "~", "007", "3.10", "1:30", "2026-01-05"])
def test_every_value_is_the_text_typed(text):
    reading = read_yaml(f"cards:\n- question: {text}\n  answer: {text}", "file")
    assert reading.deck == Deck("file", (Category("file", (Card(text, (text,)),)),))


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "cp1252"])
def test_a_file_from_notepad_reads_like_a_clean_one(encoding):
    saved = SAMPLE.replace("\n", "\r\n").encode(encoding)
    assert read_yaml(decode_yaml(saved), "deck") == read_yaml(SAMPLE, "deck")


MISTAKES = [
    ("- question: Q\n  answer: a\n  answer: b", 7, "also at line 6"),
    ("- question: Q\n  answer: a\n  question: R\n  answer: b", 7, "start a new card"),
    ("- question: Q\n  anwser: a", 6, "did you mean `answer`?"),
    ("- question: Q\n  choices: [x, y]\n  answer: X", 7, "Did you mean “x”?"),
    ("- question: Say: hello\n  answer: a", 5, 'question: "Say: hello"'),
    ("- question: Finish this:\n  answer: a", 5, "colon"),
    ("- question: Q\n\tanswer: a", 6, "tab"),
    ("- question: Q\n\u00a0\u00a0answer: a\n  note: b", 6, "non-breaking"),
    ("- question: Who is #1 now?\n  answer: a", 5, '"Who is #1 now?"'),
    ("- question: What is the # sign?\n  answer: a", 5, "cut short"),
    ("- question: Q\n  answer: #ff0000", 6, '"#ff0000"'),
    ('- question: "Go" is a verb\n  answer: a', 5, "whole text"),
    ('- question: "Never closed\n  answer: a', 5, "closed"),
    ("- question: Q\n  choices: [x, y\n  answer: x", 6, "End it with ]"),
    ("- question: Q\n  choices: x, y\n  answer: x", 6, "square brackets"),
    ("- question: Q\n  choices:\n  - a: b\n  - c\n  answer: c", 7, "colon"),
    ("- question: Q\n  answer: *star", 6, "starts with *"),
    ("- question: Q\n  answer: !important", 6, "starts with !"),
    ("- question: &c means what\n  answer: a", 5, "starts with &"),
    ("- question: Q\n  answer: @home", 6, "starts with @"),
    ("- question: Q\n  answer:a", 6, "space after the colon"),
    ("- question: Q\n  answer:\xa0a", 6, "non-breaking"),
    ("-question: Q\n  answer: a", 5, "space after the dash"),
    ("- question: Q\nanswer: a", 6, "indent"),
    ("- Only a question", 5, "A card needs"),
    ("- question: Q", 5, "no answer"),
    ("- answer: a", 5, "no question"),
    ("- question: !%C0%80 Q\n  answer: a", 5, "starts with !"),
    (f"- question: {'x' * 2001}\n  answer: a", 5, "too long"),
]


@pytest.mark.parametrize(("card", "line", "advice"), MISTAKES, ids=range(len(MISTAKES)))
def test_a_mistake_gets_its_line_and_fix_and_costs_one_card(card, line, advice):
    reading = read_yaml(around(card), "file")
    assert (reading.problems[0].line, advice in reading.problems[0].message) == (line, True)
    assert reading.deck.card_count == 3
    assert [card.question for card in playable(reading.deck)] == ["First é", 'Last "one"']

    again = read_yaml(write_yaml(reading.deck), "file")
    assert again.deck == reading.deck
    assert len(again.problems) == len(reading.problems)
    assert write_yaml(again.deck) == write_yaml(reading.deck)


def test_unknown_keys_are_reported_and_kept_and_the_card_plays():
    text = "author: Kim\n" + around("- question: Q  # easy\n  answer: a\n  level: 3")
    reading = read_yaml(text, "file")
    assert [problem.line for problem in reading.problems] == [1, 8]
    assert len(playable(reading.deck)) == 3
    saved = write_yaml(reading.deck)
    assert "author: Kim\n" in saved
    assert "- question: Q  # easy\n        answer: a\n        level: 3\n" in saved


@pytest.mark.parametrize(
    ("right", "wrong", "line"),
    [
        ("title: Café basics", "title: Café: basics", 2),
        ("title: Café", "title:\xa0Café", 2),
        ("name: Sums", "name: Unit 2: sums", 18),
        ("    colour: red", "\tcolour: red", 6),
        ("    colour: red", "    colour: pink", 6),
        ("    colour: red", "    color: red", 6),
        ("  - name: Sums", "    name: Sums", 18),
        ("  - name: Sums", "   - name: Sums", 18),
        ("categories:", "catagories:", 4),
        (
            "      - question: Name a verb that ends in -ought.\n        answer",
            "     - question: N\n       answer",
            10,
        ),
        ("went", "we\x0bnt", 9),
    ],
)
def test_a_mistake_outside_the_cards_costs_none(right, wrong, line):
    reading = read_yaml(SAMPLE.replace(right, wrong), "file")
    assert reading.problems[0].line == line
    assert [len(playable_cards(one)) for one in reading.deck.categories] == [3, 2]


def test_a_slip_in_a_card_with_numbers_does_not_hide_what_stops_it():
    text = "format: 3\ncards:\n- question: <<a>>\n  numbers: [a = 1 to 9]\n  level: 3"
    missing, slip = read_yaml(text, "file").problems
    assert (missing.line, "no answer" in missing.message) == (3, True)
    assert (slip.line, "not a known key" in slip.message) == (5, True)


def test_aliases_work_within_the_limits():
    text = "cards:\n- {question: A, choices: &yn [Yes, No], answer: No}\n"
    reading = read_yaml(text + "- {question: B, choices: *yn, answer: Yes}", "file")
    assert playable(reading.deck)[1] == Card("B", ("Yes",), ("Yes", "No"))


def test_a_list_of_cards_may_be_used_twice():
    text = "categories:\n- {name: A, cards: &c [{question: Q, answer: a}]}\n- {name: B, cards: *c}"
    assert [len(one.cards) for one in read_yaml(text, "file").deck.categories] == [1, 1]


LAUGHS = "".join(f"a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 9}]\n" for n in range(12))
REFUSED = {
    "newer version": "format: 4\nsomething: new",
    "empty": "# nothing\n",
    "not a deck": "game: kill-zone\nmoves: []",
    "second deck": "cards: []\n---\ncards: []",
    "20 levels": "cards: " + "[" * 100_000,
    "repeat too much": f"a0: &a0 x\n{LAUGHS}cards: *a12",
    "100 MB": f"title: &t {'x' * 100_000}\ncards: [{'*t, ' * 2000}]",
    "100,000 cards": "cards:\n" + "- question: a\n  answer: b\n" * 100_001,
}


@pytest.mark.parametrize("reason", REFUSED)
def test_a_file_past_a_limit_is_refused(reason):
    with pytest.raises(RefusedError, match=reason):
        read_yaml(REFUSED[reason], "file")
    assert gc.isenabled()


def test_reading_can_be_cancelled():
    def cancel(share):
        raise CancelledError

    with pytest.raises(CancelledError):
        read_yaml("cards:\n" + "- {question: a, answer: b}\n" * 3000, "file", None, cancel)


tricky = st.sampled_from(
    [*"\n\t #:-[]{},'\"\\|>&*!?%\r\x85\u2028", "No", "- question: ", "a", "é", "1", "\n\n"]
)
texts = st.text(max_size=12) | st.lists(tricky, max_size=6).map("".join)
lists = st.lists(texts, max_size=7).map(tuple)
any_card = st.builds(Card, texts, lists, lists, texts, texts)
any_category = st.builds(
    Category, texts, st.lists(any_card, max_size=3).map(tuple), st.sampled_from(["", "red"])
)


@given(st.builds(Deck, texts, st.lists(any_category, max_size=3).map(tuple), texts, texts))
def test_any_deck_survives_save_and_load(deck):
    text = write_yaml(deck)
    assert read_yaml(text, "file").deck == deck
    assert yaml.safe_load(text)["title"] == deck.title


NOISE = [
    *"\n\t #:-[]{},'\"\\|>&*!?%\0",
    ": ",
    "\n- ",
    "\n---\n",
    "cards:",
    "&a ",
    "*a",
    "<<: ",
    "  ",
]


def mutated(rng):
    text = SAMPLE
    for _ in range(rng.randint(1, 4)):
        at = rng.randrange(len(text))
        text = text[:at] + rng.choice(["", *NOISE]) + text[at + rng.choice([0, 0, 1, 9]) :]
    return text


def test_a_damaged_file_is_refused_or_read_and_then_keeps_its_cards_through_a_save():
    rng, read = Random(1), 0
    for _ in range(500):
        deck = None
        with contextlib.suppress(RefusedError):
            deck = read_yaml(mutated(rng), "file").deck
        if deck:
            read += 1
            assert playable(read_yaml(write_yaml(deck), "file").deck) == playable(deck)
    assert read > 400


def card_list(count):
    return "  cards:\n" + "  - {answer: a}\n" * count


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("#" * 100_001, 0, "This file is over"),
        ("title: T\n" + "\0" * 100, 2, "not a text file"),
        ("title: T\n---\n" * 30, 3, "A second deck"),
        (f"a: &a {'[' * 15}{']' * 15}\ncards: {'[' * 15}*a{']' * 15}", 2, "20 levels"),
        ("cards: [" + "a, " * 9000 + "]", 1, "more than 100 cards"),
        ("cards: [" + f"[{'a, ' * 99}], " * 99 + "]", 1, "far too long"),
        ("categories:\n" + f"- name: A\n{card_list(60)}" * 2, 65, "more than 100 cards"),
        ("title: a: b\n" + card_list(300), 300, "more than 100 cards"),
        ("cards:\n" + "- answer: a: b\n" * 12, 2, "needs quotes"),
    ],
    ids=range(9),
)
def test_each_limit_is_told_at_its_line(monkeypatch, text, line, cause):
    for module in (reader, nodes, mending):
        monkeypatch.setattr(module, "MAX_CARDS", 100)
    monkeypatch.setattr(reader, "MAX_FILE_BYTES", 100_000)
    monkeypatch.setattr(mending, "_MAX_MISTAKES", 10)
    with pytest.raises(RefusedError, match=cause) as refusal:
        read_yaml(text, "file")
    assert refusal.value.problem.line == line


@pytest.mark.parametrize(
    ("item", "advice"),
    [("{question: Q, answer: a}", "not in a category"), ("[{question: Q, answer: a}]", "needs")],
)
def test_a_card_outside_a_category_is_told_and_kept(item, advice):
    reading = read_yaml(f"categories:\n- name: A\n- {item}", "file")
    assert [(one.line, advice in one.message) for one in reading.problems] == [(3, True)]
    assert playable(read_yaml(write_yaml(reading.deck), "file").deck) == [Card("Q", ("a",))]


def test_a_card_may_take_the_keys_of_another():
    reading = read_yaml("cards:\n- &a {question: A, answer: a}\n- {question: B, <<: *a}", "file")
    assert not reading.problems and playable(reading.deck)[1] == Card("B", ("a",))
