import json

import pytest

from game.cli import main

GAMES = ["kill-zone", "six-bombs"]


@pytest.fixture
def simulate(capsys):
    def run(game, players, games=20, seed=1):
        words = [game, "--players", players, "--games", str(games), "--seed", str(seed)]
        assert main(["simulate", *words, "--json"]) == 0
        return json.loads(capsys.readouterr().out)

    return run


@pytest.mark.parametrize("game", GAMES)
def test_shared_wins_are_split_so_that_shares_add_up_to_1(simulate, game):
    shares = simulate(game, "random,random,random", 100)["win_shares"]
    assert len(shares) == 3
    assert sum(shares) == pytest.approx(1)


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_fixes_the_games(simulate, game):
    def outcome(seed):
        report = simulate(game, "hard,normal,easy,random", 8, seed)
        return report["win_shares"], report["lengths"]

    assert outcome(1) == outcome(1) != outcome(2)


@pytest.mark.parametrize(
    ("game", "players", "games"),
    [
        ("kill-zone", "random,easy", 5000),
        ("kill-zone", "easy,normal", 1500),
        ("kill-zone", "normal,hard", 1000),
        ("six-bombs", "random,easy", 100),
        ("six-bombs", "easy,normal", 40),
        ("six-bombs", "normal,hard", 40),
    ],
)
def test_each_level_beats_the_one_below_by_more_than_the_margin(simulate, game, games, players):
    report = simulate(game, players, games)
    assert report["win_shares"][1] - report["margins"][1] > 0.5


def test_the_text_gives_lengths_and_each_seats_share(simulate, capsys):
    report = simulate("six-bombs", "normal,random")
    assert main(["simulate", "six-bombs", "--players", "Normal, random", "--games", "20"]) == 0
    lines = capsys.readouterr().out.splitlines()
    assert lines[1].startswith(f"turns a game: {report['lengths']['turns']['mean']:.1f}")
    assert lines[-2].split()[:3] == ["1", "normal", f"{report['win_shares'][0]:.1%}"]


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("kill-zone --players hard,expert", "'expert' is not a level"),
        ("kill-zone --players hard,easy --games 0", "from 1 to"),
        ("chess --players hard,easy", "invalid choice"),
    ],
)
def test_a_bad_argument_is_explained(capsys, words, reason):
    with pytest.raises(SystemExit) as stop:
        main(["simulate", *words.split()])
    assert stop.value.code == 2
    assert reason in capsys.readouterr().err


@pytest.mark.parametrize(("game", "count"), [("kill-zone", 1), ("kill-zone", 9), ("six-bombs", 5)])
def test_the_number_of_players_must_suit_the_game(capsys, game, count):
    assert main(["simulate", game, "--players", ",".join(["easy"] * count)]) == 2
    assert f"players, not {count}" in capsys.readouterr().err


@pytest.mark.parametrize(
    ("words", "reason"),
    [
        ("easy,easy --tips", "--tips: six-bombs has no such house rule"),
        ("easy,doubter", "--players: doubter does not play six-bombs"),
    ],
)
def test_what_belongs_to_the_other_game_is_refused(capsys, words, reason):
    assert main(["simulate", "six-bombs", "--players", *words.split()]) == 2
    assert reason in capsys.readouterr().err
