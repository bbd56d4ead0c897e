"""A small model-written file for each kind of fault, with its model-labelled cards.

In expected.json a card gives its `question`, or else `question_contains` (where a list
offers spellings) and `question_never`; its `answers`, or else the spellings in `answers_any`; and
its `choices`, `category` and `picture` if it has them. A file with no cards must be refused.
"""

import json
import re
from pathlib import Path

import pytest

from game.cli import main

EXPECTED = {
    file.parent / name: entry
    for file in sorted(Path(__file__).parent.glob("cases*/expected.json"))
    for name, entry in json.loads(file.read_text("utf-8")).items()
}


def words(text):
    return " ".join(re.sub("_{3,}", "___", text).split())


def tight(text):
    return words(text).replace(" ", "")


def check(card, wanted):
    question = card["question"]
    assert words(question) == words(wanted.get("question", question))
    for part in wanted.get("question_contains", []):
        spellings = [part] if isinstance(part, str) else part
        assert any(tight(one) in tight(question) for one in spellings), question
    assert not [part for part in wanted.get("question_never", []) if tight(part) in tight(question)]
    answers, choices = (set(map(words, card[key])) for key in ("answers", "choices"))
    if "answers_any" in wanted:
        assert {*map(str.casefold, answers)} <= {*map(str.casefold, wanted["answers_any"])}
    else:
        assert answers == set(map(words, wanted["answers"]))
    if "choices" in wanted or wanted["answers"] not in (["True"], ["False"]):
        assert choices == set(map(words, wanted.get("choices", [])))
    assert card["category"] == wanted.get("category", card["category"])
    assert card["image"] or not wanted.get("picture")


@pytest.mark.parametrize("name", EXPECTED, ids=lambda path: path.name)
def test_a_case_gives_its_cards(name, capsys):
    status = main(["deck", "show", str(name), "--json"])
    printed = capsys.readouterr()
    found, wanted = json.loads(printed.out)["cards"], EXPECTED[name]["cards"]
    assert (status, len(found)) == (0 if wanted else 1, len(wanted))
    assert wanted or printed.err
    if EXPECTED[name].get("any_order"):
        found, wanted = (sorted(one, key=lambda card: card["question"]) for one in (found, wanted))
    for card, expected in zip(found, wanted, strict=True):
        check(card, expected)
        assert not card["image"] or Path(card["image"]).name not in printed.err
