import json

import pytest

from game.cli import main

KILL_ZONE = {
    "format": 1,
    "game": "kill-zone",
    "players": ["Ana", "Ben", "Cho"],
    "first_dealer": "Ben",
    "start_level": 5,
    "moves": [{"arm": 3}, {"cut": 5}],
}
BOARD = {"numbers": list(range(1, 37)), "bombs": dict.fromkeys(range(1, 7), "red")}
SIX_BOMBS = {
    "format": 1,
    "game": "six-bombs",
    "players": ["Ana", "Ben"],
    "boards": {"Ana": BOARD, "Ben": BOARD},
    "moves": [{"call": 1}, {"answer": "wrong"}, {"call": 9}],
}


@pytest.fixture
def replay(tmp_path, capsys):
    def run(*records):
        files = [tmp_path / f"game-{number}.yaml" for number in range(1, len(records) + 1)]
        for file, record in zip(files, records, strict=True):
            file.write_bytes(record if isinstance(record, bytes) else json.dumps(record).encode())
        status = main(["replay", *map(str, files)])
        out, errors = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], errors

    return run


def with_board(**changes):
    return SIX_BOMBS | {"boards": {"Ana": BOARD, "Ben": BOARD | changes}}


@pytest.mark.parametrize("folder", ["games", "house-games", "quiz-games"])
def test_every_sample_record_gives_its_expected_summary(shared, capsys, folder):
    expected = json.loads((shared / folder / "expected.json").read_text("utf-8"))
    files = sorted((shared / folder).glob("*.yaml"))
    assert main(["replay", *map(str, files)]) == 0
    printed = map(json.loads, capsys.readouterr().out.splitlines())
    assert dict(zip((file.name for file in files), printed, strict=True)) == {
        f.name: expected[f.name] for f in files
    }


def test_each_file_gives_one_line(replay):
    status, (kill_zone, six_bombs), errors = replay(KILL_ZONE, SIX_BOMBS)
    assert (status, errors) == (0, "")
    assert kill_zone == {
        "over": False,
        "turn": "Ana",
        "levels": {"Ana": 5, "Ben": 5, "Cho": 6},
        "winners": [],
    }
    assert six_bombs == {
        "over": False,
        "turn": "Ana",
        "flipped": {"Ana": 1, "Ben": 2},
        "lines": {"Ana": 0, "Ben": 0},
        "wild_cards": {"Ana": [], "Ben": ["red"]},
        "places": {},
    }


def test_names_in_yaml_stay_as_typed(replay):
    record = "game: kill-zone\nplayers: [No, 007, 민준]\nfirst_dealer: No\nmoves:\n"
    _, (summary,), _ = replay(record.encode())
    assert (summary["turn"], list(summary["levels"])) == ("No", ["No", "007", "민준"])


def test_a_level_below_0_is_printed_as_it_is(replay):
    _, (summary,), _ = replay(KILL_ZONE | {"start_level": 0, "moves": [{"arm": 3}, {"cut": 3}]})
    assert summary == {
        "over": True,
        "turn": None,
        "levels": {"Ana": -1, "Ben": -1, "Cho": -2},
        "winners": ["Ana", "Ben"],
    }


def test_a_saved_game_replays_with_its_further_keys_and_its_early_stop(replay):
    _, (summary,), _ = replay(KILL_ZONE | {"seed": 4, "seats": [], "stopped": True})
    assert (summary["over"], summary["winners"]) == (True, ["Cho"])


def test_an_illegal_move_is_named_and_the_next_file_is_still_read(replay):
    illegal = KILL_ZONE | {"moves": [{"arm": 3}, {"cut": 5}, {"cut": 5}]}
    status, summaries, errors = replay(illegal, KILL_ZONE)
    assert (status, len(summaries)) == (1, 1)
    assert errors.endswith("game-1.yaml: move 3: wire 5 is already cut\n")


def test_a_missing_file_is_named(tmp_path, capsys):
    assert main(["replay", str(tmp_path / "gone.yaml")]) == 1
    assert "gone.yaml: No such file" in capsys.readouterr().err


OWN_TICK = {"verdict": "right", "also_right": ["Ana"]}
MALFORMED = {
    "the file must be": b"",
    "line 2": b"game: kill-zone\nplayers: a: b\n",
    " nest": b"[" * 5000,
    "nested too deeply": b"moves: " + b"[" * 30,
    "not readable text": b"game: \x01",
    "newer version": KILL_ZONE | {"format": 99},
    "game must be one of": KILL_ZONE | {"game": ["chess"]},
    "players must be a list": KILL_ZONE | {"players": "Ana"},
    "2 to 8 names, not 1": KILL_ZONE | {"players": ["Ben"]},
    "2 to 8 names, not 9": KILL_ZONE | {"players": ["Ben", *"ABCDEFGH"]},
    "2 to 4 names, not 5": SIX_BOMBS | {"players": [*"ABCDE"]},
    "same name": KILL_ZONE | {"players": ["Ben", "Ben"]},
    "first_dealer must be": KILL_ZONE | {"first_dealer": "Dev"},
    "from 0 to 22, not 23": KILL_ZONE | {"start_level": 23},
    "from 0 to 22, not -1": KILL_ZONE | {"start_level": -1},
    "top_level must be": KILL_ZONE | {"top_level": "high"},
    "moves must be a list": KILL_ZONE | {"moves": {"arm": 3}},
    "move 1: a move is one": KILL_ZONE | {"moves": [{"arm": 3, "cut": 5}]},
    "move 1: a Kill Zone move": KILL_ZONE | {"moves": [{"call": 3}]},
    "move 1: the wire must be": KILL_ZONE | {"moves": [{"arm": True}]},
    "move 3: the game is over": KILL_ZONE | {"top_level": 6, "moves": [*KILL_ZONE["moves"]] * 2},
    "boards: Ben must be": SIX_BOMBS | {"boards": {"Ana": BOARD}},
    "1 to 36 once": with_board(numbers=[1] * 36),
    "same number of bombs": with_board(bombs=dict.fromkeys(range(1, 10), "red")),
    "bombs must be from 1 to 36": with_board(bombs=dict.fromkeys(range(32, 38), "red")),
    "bombs must be one of": with_board(bombs=dict.fromkeys(range(1, 7), "pink")),
    "6 or 3": SIX_BOMBS | {"lines_to_win": 4},
    "move 1: pick must be one of": SIX_BOMBS | {"moves": [{"pick": "Dev"}]},
    "move 2: answer must be": SIX_BOMBS | {"moves": [{"call": 1}, {"answer": "yes"}]},
    "move 2: also_right must": SIX_BOMBS | {"moves": [{"call": 1}, {"answer": OWN_TICK}]},
    "move 2: the question must be": SIX_BOMBS | {"moves": [{"call": 1}, {"call": 2}]},
}


@pytest.mark.parametrize("reason", MALFORMED)
def test_a_malformed_record_gets_one_line_with_the_reason(replay, reason):
    status, summaries, errors = replay(MALFORMED[reason])
    assert (status, summaries, errors.count("\n")) == (1, [], 1)
    assert reason in errors.partition("game-1.yaml: ")[2]
