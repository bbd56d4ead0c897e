"""What holds for every document and sheet: nothing vanishes, nothing is invented, and a deck
that is written in any layout is read back."""

import csv
import io
import re
from contextlib import suppress
from pathlib import Path
from random import Random

import pytest

from game.decks.importing.importer import (
    Example,
    Options,
    Part,
    import_file,
    import_text,
    read_again,
    read_edited,
)
from game.decks.model import RefusedError
from game.decks.rich import plain_card
from tests.decks.importing.helpers import asked, cards, problems

SYLLABLES = ["ba", "ko", "mi", "tur", "zel", "ga", "pon", "vi", "lo", "shu", "ren", "dax"]
CASES = sorted(Path(__file__).parent.glob("cases*/*"))
IN_A_CARD = (Part.QUESTION, Part.OPTION, Part.RIGHT, Part.ANSWER, Part.NOTE)


def random_deck(random):
    """Each card as its question, its options and the place of the right one."""
    words = iter(
        random.sample([a + b + c for a in SYLLABLES for b in SYLLABLES for c in SYLLABLES], 200)
    )
    size = random.randint(3, 4)
    deck = [
        (
            "Which " + " ".join(next(words) for _ in range(random.randint(2, 5))) + "?",
            [next(words) + f" {next(words)}" * random.randint(0, 1) for _ in range(size)],
            random.randrange(size),
        )
        for _ in range(random.choice([6, 9, 12]))
    ]
    # Some key must be the first option and some the last, or numbers could count from either.
    return [(*card[:2], right) for card, right in zip(deck, (0, size - 1), strict=False)] + deck[2:]


def lettered(deck, random, mark="{}", below=lambda right, options: []):
    number = random.choice(["{}. ", "{}) ", "Q{}: ", "Question {}\n", ""])
    letter, letters = random.choice(["{}) ", "({}) ", "{}. "]), random.choice(["abcd", "ABCD"])
    blocks = [
        [
            number.format(n) + question,
            *(
                letter.format(letters[at]) + (mark if at == right else "{}").format(option)
                for at, option in enumerate(options)
            ),
            *below(right, options),
        ]
        for n, (question, options, right) in enumerate(deck, 1)
    ]
    return random.choice(["\n", "\n\n"]).join(map("\n".join, blocks))


def marked(deck, random):
    return lettered(deck, random, random.choice(["*{}", "{} ✓", "**{}**", "{} §§", "{} (yup)"]))


def answer_line(deck, random):
    line = random.choice(["Answer: {0}", "Ateb: {0}", "Answer: {1}", "The answer is {0}."])
    return lettered(deck, random, below=lambda at, texts: [line.format("ABCD"[at], texts[at])])


def key_at_the_end(deck, random):
    entries = [f"{n}. {'ABCD'[right]}" for n, (*_, right) in enumerate(deck, 1)]
    return f"{lettered(deck, random)}\n\nAnswers\n" + random.choice(["\n", "  "]).join(entries)


def rhythm(deck, random):
    return "\n".join(line for q, options, at in deck for line in (q, *options, options[at]))


def as_csv(rows, random):
    csv.writer(text := io.StringIO(), delimiter=random.choice(",;\t")).writerows(rows)
    return text.getvalue()


def table(deck, random):
    key = random.choice([lambda at, _: "ABCD"[at], lambda at, _: at + 1, lambda at, all: all[at]])
    header = ["Question", *"ABCD"[: len(deck[0][1])], "Answer"]
    rows = [[question, *options, key(at, options)] for question, options, at in deck]
    return as_csv([header] * random.randint(0, 1) + rows, random)


def pairs(deck, random):
    between = random.choice(["\t", " - ", " = ", "::"])
    return "\n".join(question + between + options[at] for question, options, at in deck)


def beside_or_below(deck, random):
    form = random.choice(["{}. {} {}", "{}. {} ({})", "{}. {}\n{}", "{}) {}\n\n{}\n"])
    return "\n".join(form.format(n, q, options[at]) for n, (q, options, at) in enumerate(deck, 1))


def board(deck, random):
    third = len(deck) // 3
    rows = [["", "Sea", "Sky", "Land"]]
    for row in range(third):
        across = deck[row::third]
        rows += [[100 * (row + 1), *(q for q, *_ in across)], ["", *(o[at] for _, o, at in across)]]
    return as_csv(rows, random)


WITH_OPTIONS = [marked, answer_line, key_at_the_end, rhythm, table]
LAYOUTS = [*WITH_OPTIONS, pairs, beside_or_below, board]


@pytest.mark.parametrize("layout", LAYOUTS)
def test_a_random_deck_is_read_back(layout):
    for seed in range(15):
        deck = random_deck(random := Random(seed))
        text = layout(deck, random)
        imported = import_text(text)
        shown = layout in WITH_OPTIONS
        expected = [(q, options[at], "|".join(options) * shown) for q, options, at in deck]
        assert (asked(imported), problems(imported)) == (expected, ""), text


def untidy_imports():
    """The cases, and random decks with lines lost, repeated, swapped and thrown in."""
    for path in CASES:
        if path.suffix not in (".py", ".zip", ".h5p") and path.stem != "expected":
            yield import_file(path, lenient=True)
    for seed in range(120):
        random = Random(seed)
        lines = random.choice(LAYOUTS)(random_deck(random), random).split("\n")
        for stray in random.sample(["Turn over now.", "Part 2", "7. ", "b) odd", *lines], 3):
            lines.insert(random.randrange(len(lines)), stray)
            lines.pop(random.randrange(len(lines)))
        try:
            yield import_text("\n".join(lines), lenient=True)
        except RefusedError:
            continue


@pytest.fixture(scope="module")
def traced():
    found = [imported for imported in untidy_imports() if imported.trace]
    assert len(found) > 150
    return found


def letters(text):
    return "".join(filter(str.isalnum, text)).casefold()


def test_nothing_vanishes(traced):
    for imported in traced:
        source, pieces = imported.trace.text, imported.trace.pieces
        assert "".join(source.split()) == "".join("".join(one.text for one in pieces).split())
        assert all(source[one.start : one.end] == one.text for one in pieces)
        is_told = imported.unread or imported.skipped or imported.notes or imported.refusal
        for piece in pieces:
            assert piece.part is not Part.LEFT_OUT or is_told, piece
            assert piece.part is not Part.LABEL or len(piece.text.split()) < 6, piece
            if piece.part in (Part.QUESTION, Part.OPTION, Part.RIGHT) and piece.card:
                words = re.findall(r"[a-z]{4,}", piece.text)
                assert all(word in "".join(piece.card.texts) + piece.card.image for word in words)
            assert piece.card or piece.part not in IN_A_CARD or imported.skipped, piece


def test_no_answer_is_invented(traced):
    for imported in traced:
        for card in cards(imported):
            shown = [one for one in imported.trace.pieces if one.card is card]
            given = [one.text for one in shown if one.part in (Part.RIGHT, Part.ANSWER)]
            assert given, card
            if not card.choices and not card.rich:
                assert letters(card.answers[0]) in letters("".join(given)), plain_card(card)


def test_any_marking_and_any_edit_is_read_or_refused(traced):
    random, answered = Random(1), 0
    for imported in traced[::3]:
        text = imported.trace.text
        starts = [random.randrange(len(text)) for _ in range(random.randint(2, 5))]
        question, *options, answer = ((at, at + random.randrange(20)) for at in starts)
        example = Example(question, tuple(options), answer)
        with suppress(RefusedError):
            read_again(imported, Options(example=example))
        with suppress(RefusedError):
            answered += bool(cards(read_edited(imported, text[: answer[0]] + text[answer[1] :])))
    assert answered > len(traced) / 5


@pytest.mark.parametrize("option", ["{}", "+{n}", "{n}°", "x * {n}", "-{n}"])
def test_a_test_with_no_key_gives_only_cards_that_wait(option):
    for seed in range(8):
        deck = random_deck(random := Random(seed))
        for n, (_question, options, at) in enumerate(deck):
            options[at] = option.format(options[at], n=n)
        imported = import_text(lettered(deck, random))
        assert cards(imported) == []
        assert [list(one.card.choices) for one in imported.waiting] == [one[1] for one in deck]
