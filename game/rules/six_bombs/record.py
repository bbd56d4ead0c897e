"""A 6 Bombs match to and from plain data."""

from functools import partial
from typing import Any

from game.colours import COLOURS
from game.i18n import _
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.match import Stop
from game.rules.record import play_moves, read_players, read_seat
from game.rules.six_bombs.board import BOMB_COUNTS, NUMBERS, Board
from game.rules.six_bombs.rules import SixBombsMatch, new_match, turn
from game.rules.six_bombs.state import (
    FEWEST_PLAYERS,
    LINE_TARGETS,
    MOST_PLAYERS,
    Answer,
    Call,
    CatchUp,
    Options,
    Pick,
    Wild,
)

GAME = "six-bombs"
SEATS = range(FEWEST_PLAYERS, MOST_PLAYERS + 1)
Played = Call | Pick | Wild | Answer | CatchUp


def from_record(record: Data) -> tuple[tuple[str, ...], SixBombsMatch]:
    players = read_players(record, SEATS)
    listed = fields.mapping(record.get("boards"), "boards")
    boards = [_read_board(listed.get(player), f"boards: {player}") for player in players]
    counts = {len(board.bombs) for board in boards}
    if len(counts) > 1 or not counts.issubset(BOMB_COUNTS):
        raise DataError(_("every board must have the same number of bombs: 6, 9, 12 or 18"))
    lines = fields.whole(record.get("lines_to_win", LINE_TARGETS[0]), "lines_to_win")
    if lines not in LINE_TARGETS:
        raise DataError(_("lines_to_win must be 6 or 3"))
    every_call = fields.flag(record.get("every_call", False), "every_call")
    match = new_match(boards, Options(counts.pop(), lines, every_call))
    play_moves(match, record, partial(_read_move, players))
    return players, match


def to_record(players: tuple[str, ...], match: SixBombsMatch) -> dict[str, Any]:
    state, every_call = match.state, match.state.options.every_call
    ticked = any(isinstance(move, Answer) and move.also_right for move in match.moves)
    return {
        "format": 2 if every_call or ticked else 1,
        "game": GAME,
        "players": list(players),
        "boards": {
            player: {"numbers": list(board.numbers), "bombs": dict(sorted(board.bombs.items()))}
            for player, board in zip(players, state.boards, strict=True)
        },
        "lines_to_win": state.options.lines_to_win,
        **({"every_call": True} if every_call else {}),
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
    board, key = fields.mapping(value, name), f"{name}: bombs"
    numbers = tuple(fields.wholes(board.get("numbers"), f"{name}: numbers"))
    if tuple(sorted(numbers)) != NUMBERS:
        raise DataError(_("{key} must have each of the numbers 1 to 36 once").format(key=name))
    bombs = {
        fields.whole(number, key, 1, len(NUMBERS)): fields.one_of(colour, key, COLOURS)
        for number, colour in fields.mapping(board.get("bombs"), key).items()
    }
    return Board(numbers, bombs)


def _read_move(players: tuple[str, ...], kind: str, value: object) -> Played:
    match fields.one_of(kind, "moves", ("call", "pick", "wild", "answer", "catch_up")):
        case "call":
            return Call(fields.whole(value, kind))
        case "pick":
            return Pick(read_seat(value, kind, players))
        case "wild":
            return Wild(fields.one_of(value, kind, COLOURS))
        case "catch_up":
            return CatchUp(fields.whole(value, kind))
    answer = value if isinstance(value, dict) else {"verdict": value}
    others = fields.sequence(answer.get("also_right", []), "also_right")
    return Answer(
        fields.one_of(answer.get("verdict"), "answer", ("right", "wrong")) == "right",
        tuple(sorted({read_seat(other, "also_right", players) for other in others})),
    )


def _write_move(players: tuple[str, ...], move: Played) -> dict[str, Any]:
    match move:
        case Call(number):
            return {"call": number}
        case Pick(seat):
            return {"pick": players[seat]}
        case Wild(colour):
            return {"wild": colour}
        case Answer(right, also_right):
            verdict, others = "right" if right else "wrong", [players[s] for s in also_right]
            return {"answer": {"verdict": verdict, "also_right": others} if others else verdict}
        case CatchUp(number):
            return {"catch_up": number}
