"""A 6 Bombs match to and from plain data."""

from functools import partial
from typing import Any

from game.colours import COLOURS
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.match import Stop
from game.rules.record import FORMAT, play_moves, read_players, read_seat, was_stopped
from game.rules.six_bombs.board import BOMB_COUNTS, NUMBERS, Board
from game.rules.six_bombs.rules import SixBombsMatch, new_match, turn
from game.rules.six_bombs.state import (
    FEWEST_PLAYERS,
    LINE_TARGETS,
    MOST_PLAYERS,
    Answer,
    Call,
    CatchUp,
    Move,
    Pick,
    Wild,
)

GAME = "six-bombs"


def from_record(record: Data) -> tuple[tuple[str, ...], SixBombsMatch]:
    players = read_players(record, FEWEST_PLAYERS, MOST_PLAYERS)
    listed = fields.mapping(record.get("boards"), "boards")
    boards = [_read_board(listed.get(player), f"{player}'s board") for player in players]
    counts = {len(board.bombs) for board in boards}
    if len(counts) > 1 or not counts.issubset(BOMB_COUNTS):
        raise DataError("every board must have the same number of bombs: 6, 9, 12 or 18")
    lines = fields.whole(record.get("lines_to_win", LINE_TARGETS[0]), "lines_to_win")
    if lines not in LINE_TARGETS:
        raise DataError("lines_to_win must be 6 or 3")
    match = new_match(boards, lines)
    play_moves(match, record, partial(_read_move, players))
    if was_stopped(record) and turn(match.state) is not None:
        match.play(Stop())
    return players, match


def to_record(players: tuple[str, ...], match: SixBombsMatch) -> dict[str, Any]:
    state = match.state
    return {
        "format": FORMAT,
        "game": GAME,
        "players": list(players),
        "boards": {
            player: {"numbers": list(board.numbers), "bombs": dict(sorted(board.bombs.items()))}
            for player, board in zip(players, state.boards, strict=True)
        },
        "lines_to_win": state.lines_to_win,
        "moves": [_write_move(players, m) for m in match.moves if not isinstance(m, Stop)],
        "stopped": state.stopped,
    }


def summarise(record: Data) -> dict[str, Any]:
    players, match = from_record(record)
    seat = turn(match.state)
    hands = dict(zip(players, match.state.hands, strict=True))
    return {
        "over": seat is None,
        "turn": None if seat is None else players[seat],
        "flipped": {player: len(hand.flipped) for player, hand in hands.items()},
        "lines": {player: hand.lines for player, hand in hands.items()},
        "wild_cards": {player: list(hand.wild_cards) for player, hand in hands.items()},
        "places": {player: hand.place for player, hand in hands.items() if hand.place},
    }


def _read_board(value: object, name: str) -> Board:
    board = fields.mapping(value, name)
    listed = fields.sequence(board.get("numbers"), f"the numbers of {name}")
    numbers = tuple(fields.whole(number, f"each number of {name}") for number in listed)
    if tuple(sorted(numbers)) != NUMBERS:
        raise DataError(f"{name} must have each of the numbers 1 to 36 once")
    bombs = {
        fields.whole(number, f"a bomb's number on {name}", 1, len(NUMBERS)): fields.one_of(
            colour, f"a bomb's colour on {name}", COLOURS
        )
        for number, colour in fields.mapping(board.get("bombs"), f"the bombs of {name}").items()
    }
    return Board(numbers, bombs)


def _read_move(players: tuple[str, ...], kind: str, value: object) -> Move:
    match fields.one_of(kind, "a 6 Bombs move", ("call", "pick", "wild", "answer", "catch_up")):
        case "call":
            return Call(fields.whole(value, "the number"))
        case "pick":
            return Pick(read_seat(value, "the picked player", players))
        case "wild":
            return Wild(fields.one_of(value, "the wild card", COLOURS))
        case "answer":
            return Answer(fields.one_of(value, "the answer", ("right", "wrong")) == "right")
        case _:
            return CatchUp(fields.whole(value, "the number"))


def _write_move(
    players: tuple[str, ...], move: Call | Pick | Wild | Answer | CatchUp
) -> dict[str, int | str]:
    match move:
        case Call(number):
            return {"call": number}
        case Pick(seat):
            return {"pick": players[seat]}
        case Wild(colour):
            return {"wild": colour}
        case Answer(right):
            return {"answer": "right" if right else "wrong"}
        case CatchUp(number):
            return {"catch_up": number}
