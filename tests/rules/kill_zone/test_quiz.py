"""The house rule "the quiz", by way of its records."""

import json

import pytest

from game.cli import main
from game.rules.fields import DataError
from game.rules.kill_zone.record import from_record, summarise, to_record


def record(*moves, teams="ABCD", **more):
    head = {"format": 3, "game": "kill-zone", "quiz": True, "players": list(teams)}
    return head | {"first_dealer": "A", "moves": [dict([move]) for move in moves]} | more


def right(teams):
    return "right", list(teams)


@pytest.mark.parametrize(("teams", "cutter"), [("ABCD", "B"), ("BC", "D"), ("BCD", "A"), ("", "B")])
def test_the_first_wrong_team_after_the_last_cutter_cuts(teams, cutter):
    summary = summarise(record(("arm", 1), right(teams)))
    assert summary["turn"] == cutter
    assert summary["levels"] == {team: 2 * (team in teams) for team in "ABCD"}


def test_the_last_card_is_worth_four_and_nobody_falls_below_the_lowest_rank():
    summary = summarise(record(("arm", 1), right("AD"), ("cut", 1), questions=1))
    assert summary["levels"] == {"A": 3, "B": 0, "C": 0, "D": 4}
    assert (summary["over"], summary["winners"]) == (True, ["D"])


def test_the_top_ends_it_with_no_cut_and_right_answers_break_a_tie():
    moves = ("arm", 1), right("A"), ("cut", 2), right("AB")
    summary = summarise(record(*moves, teams="AB", top_level=3))
    assert summary["levels"] == {"A": 3, "B": 3}
    assert (summary["turn"], summary["winners"]) == (None, ["A"])


def test_a_seventh_safe_wire_needs_a_fresh_bomb():
    seven = [move for wire in range(1, 8) for move in (right(""), ("cut", wire))]
    assert summarise(record(("arm", 8), *seven, ("arm", 1), right("")))["turn"] == "A"
    with pytest.raises(DataError, match="move 16: the bomb must be armed"):
        summarise(record(("arm", 8), *seven, right("")))


@pytest.mark.parametrize(
    ("moves", "fault"),
    [
        ([right("A")], "move 1: the bomb must be armed first"),
        ([("arm", 1), ("cut", 2)], "move 2: a card must be answered"),
        ([("arm", 1), ("arm", 2)], "move 2: the bomb is already armed"),
        ([("arm", 1), ("tip", 2)], "move 2: this game is played without tips"),
        ([("arm", 1), right("AA")], "move 2: a team is named twice"),
        ([("arm", 1), right("Z")], "move 2: right must be one of"),
        ([("arm", 1), ("right", "A")], "move 2: right must be a list"),
        ([("arm", 1), right("A"), right("B")], "move 3: a wire must be cut"),
        ([("arm", 1), right("A"), ("cut", 2), right(""), ("cut", 2)], "move 5: wire 2 is already"),
        (
            [("arm", 1), *[right(""), ("cut", 2), right(""), ("cut", 3)], right("")],
            "move 6: the game is over",
        ),
    ],
)
def test_a_move_that_breaks_the_rule_is_refused_with_its_number(moves, fault):
    with pytest.raises(DataError, match=fault):
        summarise(record(*moves, questions=2))


@pytest.mark.parametrize(
    ("more", "fault"),
    [
        ({"quiz": False}, "without cards"),
        ({"tips": True}, "no spy"),
        ({"questions": 0}, "1 or more"),
    ],
)
def test_options_that_do_not_go_with_it_are_refused(more, fault):
    with pytest.raises(DataError, match=fault):
        summarise(record(("arm", 1), right("A"), **more))


def test_a_record_is_written_as_it_was_read():
    written = record(("arm", 1), right("AC"), ("cut", 2), questions=5)
    assert to_record(*from_record(written)).items() >= written.items()


@pytest.mark.parametrize(
    ("players", "best", "worst", "most_right", "shared"),
    [("hard,easy", 0.91, 0.09, 0.96, 0.02), ("hard,easy,normal,normal", 0.61, 0.04, 0.91, 0.06)],
)
def test_the_team_that_knows_most_wins(capsys, players, best, worst, most_right, shared):
    assert main(["simulate", "kill-zone", "--quiz", "--players", players, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    found = *report["win_shares"][:2], *reversed(report["rates"].values())
    assert found == pytest.approx((best, worst, most_right, shared), abs=0.035)
    assert report["lengths"]["blasts"]["mean"] == pytest.approx(1.8, abs=0.1)


def test_simulate_refuses_tips_in_the_quiz(capsys):
    assert main(["simulate", "kill-zone", "--quiz", "--tips", "--players", "easy,easy"]) == 2
    assert "no spy" in capsys.readouterr().err
