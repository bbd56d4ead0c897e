"""Whatever is done to a file, it gives sound cards or a clear refusal."""

import json
from random import Random

import pytest

from game.decks.checks import can_be_played
from game.decks.importing.importer import Options, Role, read_again
from game.decks.model import RefusedError
from tests.decks.importing.helpers import FIXTURES, SAMPLES, cards, unzipped, zipped

SEEDS = sorted([*SAMPLES.iterdir(), *FIXTURES.iterdir()])
NOISE = [
    *(bytes([mark]) for mark in b"\n\r\t ,;|\"'<>{}[]=~#:*\\%&-.01a\0\xff"),
    *(text.encode() for text in ("\n\n", "\n1. ", "\na) ", "\nAnswer:", "\nAnswers\n", "①", "²")),
    *(b"9" * 30, b"-1", b"1e999", b"{{c1::", b"<img src=x>", b"&#0;", b"\\ud800", b"null"),
]


def damaged(data, rng):
    for _ in range(rng.randint(1, 4)):
        at, other = rng.randrange(len(data) + 1), rng.randrange(len(data) + 1)
        new = rng.choice([b"", data[other : other + 30], *rng.sample(NOISE, 4)])
        # A binary file is read further if what follows the damage stays in its place.
        cut = len(new) if b"\0\0" in data else rng.choice([0, 0, 1, 9])
        data = data[:at] + new + data[at + cut :]
    return data


def damaged_file(path, rng):
    data = path.read_bytes()
    if not data.startswith(b"PK") or rng.random() < 0.2:
        return damaged(data, rng)
    parts = unzipped(path)
    name = rng.choice(sorted(parts))
    return zipped(parts | {name: damaged(parts[name], rng)})


CELLS = [
    *("", "", " ", "Question", "q", "Answer", "Answer 2", "Option A", "B", "Correct", "Wrong"),
    *("Topic", "Type", "Poll", "Why?", "a", "0", "1", "2", "20", "True", "*x", "x;y", "a) x", "id"),
]


def random_table(rng):
    columns = [rng.sample(CELLS, rng.randint(1, 4)) for _ in range(rng.randint(1, 8))]
    rows = [rng.choices(CELLS, k=len(columns))]
    rows += [[rng.choice(cells) for cells in columns] for _ in range(rng.randint(0, 8))]
    return "\n".join(map("\t".join, rows)).encode()


def check(read, data, rng):
    """Whether the file was read."""
    try:
        imported = read(data)
        if imported.columns:
            roles = tuple(rng.choices(list(Role), k=len(imported.columns)))
            read_again(imported, Options(roles=roles))
            read_again(imported, Options(header_row=rng.randrange(4)))
    except RefusedError as refusal:
        assert refusal.problem.message[0].isupper()
        assert " " in refusal.problem.message
        return False
    if not imported.format_name.startswith("Short Fuse"):
        told = {problem.line for problem in imported.reading.problems}
        assert all(can_be_played(card) or card.line in told for card in cards(imported))
    return True


@pytest.mark.parametrize("path", SEEDS, ids=lambda path: path.name)
def test_a_damaged_file_is_read_or_refused(read, path):
    rng = Random(path.name)
    outcomes = [check(read, damaged_file(path, rng), rng) for _ in range(30)]
    assert any(outcomes)


def test_any_table_is_read_or_refused(read):
    rng = Random(1)
    assert sum(check(read, random_table(rng), rng) for _ in range(100)) > 50


KEYS = ["question", "answer", "options", "answers", "correct", "text", "id", "questions", "a", "x"]


def random_json(rng, depth=0):
    kind = rng.random()
    if depth > 3 or (depth and kind < 0.4):
        return rng.choice(["Why?", "a", "", 0, 1, True, False, None])
    items = [random_json(rng, depth + 1) for _ in range(rng.randint(0, 4))]
    return items if kind < 0.6 else dict(zip(rng.sample(KEYS, 4), items, strict=False))


def test_any_json_is_read_or_refused(read):
    rng = Random(2)
    assert sum(check(read, json.dumps(random_json(rng)).encode(), rng) for _ in range(300)) > 20
