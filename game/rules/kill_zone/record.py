"""A Kill Zone match to and from plain data."""

from functools import partial
from typing import Any

from game.i18n import _
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.kill_zone import quiz
from game.rules.kill_zone.rules import KillZoneMatch, new_match, turn, winners
from game.rules.kill_zone.state import STANDARD_START, STANDARD_TOP, Arm, Cut, Ending, Right, Tip
from game.rules.match import Stop
from game.rules.record import play_moves, read_players, read_seat

GAME = "kill-zone"
SEATS = range(2, 9)
_MOVES: dict[str, type[Arm | Tip | Cut]] = {"arm": Arm, "tip": Tip, "cut": Cut}
_KINDS = {move: kind for kind, move in _MOVES.items()}


def is_quiz(record: Data) -> bool:
    return fields.flag(record.get("quiz", False), "quiz")


def from_record(record: Data) -> tuple[tuple[str, ...], KillZoneMatch]:
    players, usual_start = read_players(record, SEATS), 0 if is_quiz(record) else STANDARD_START
    top = fields.whole(record.get("top_level", STANDARD_TOP), "top_level", 1)
    start = fields.whole(record.get("start_level", usual_start), "start_level", 0, top - 1)
    dealer = read_seat(record.get("first_dealer"), "first_dealer", players)
    tips = fields.flag(record.get("tips", False), "tips")
    if not is_quiz(record):
        match = new_match(len(players), dealer, start, top, tips)
    elif tips:
        raise DataError(_("the quiz has no spy, so it has no tips"))
    else:
        count = fields.whole(record["questions"], "questions", 1) if "questions" in record else 0
        match = quiz.new_match(len(players), dealer, count, start, top)
    play_moves(match, record, partial(_read_move, players))
    return players, match


def to_record(players: tuple[str, ...], match: KillZoneMatch) -> dict[str, Any]:
    start, options = match.states[0], match.state.options
    house_rules = {"tips": options.tips, "quiz": bool(start.score), "questions": options.questions}
    return {
        "format": 3 if start.score else 2 if start.options.tips else 1,
        "game": GAME,
        **{rule: value for rule, value in house_rules.items() if value},
        "players": list(players),
        "first_dealer": players[start.dealer],
        "start_level": start.levels[0],
        "top_level": start.options.top_level,
        "moves": [_write_move(players, m) for m in match.moves if not isinstance(m, Stop)],
        "stopped": match.state.ending is Ending.STOPPED,
    }


def summarise(record: Data) -> dict[str, Any]:
    players, match = from_record(record)
    state, seat = match.state, turn(match.state)
    return {
        "over": state.ending is not None,
        "turn": None if seat is None else players[seat],
        "levels": dict(zip(players, state.levels, strict=True)),
        **({"right": dict(zip(players, state.score.right, strict=True))} if state.score else {}),
        "winners": [players[winner] for winner in winners(state)],
    }


def _read_move(players: tuple[str, ...], kind: str, value: object) -> Arm | Tip | Cut | Right:
    if fields.one_of(kind, _("a Kill Zone move"), (*_MOVES, "right")) == "right":
        names = fields.sequence(value, kind)
        return Right(tuple(sorted(read_seat(name, kind, players) for name in names)))
    return _MOVES[kind](fields.whole(value, _("the wire")))


def _write_move(players: tuple[str, ...], move: Arm | Tip | Cut | Right) -> dict[str, Any]:
    if isinstance(move, Right):
        return {"right": [players[seat] for seat in move.seats]}
    return {_KINDS[type(move)]: move.wire}
