"""What the records of both games have in common."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

from game.i18n import _
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.match import IllegalMoveError, Match, Stop

FORMAT = 6  # the newest that can be read; a record is written in the oldest that can hold it


def read_players(record: Data, seats: range) -> tuple[str, ...]:
    players = fields.texts(record.get("players"), "players")
    if len(players) not in seats:
        message = _("players must list {fewest} to {most} names, not {count}")
        raise DataError(message.format(fewest=seats[0], most=seats[-1], count=len(players)))
    if len(set(players)) < len(players):
        raise DataError(_("two players have the same name"))
    return players


def read_seat(value: object, name: str, players: tuple[str, ...]) -> int:
    return players.index(fields.one_of(value, name, players))


def play_moves(
    match: Match[Any, Any, Any], record: Data, read_move: Callable[[str, object], object]
) -> None:
    for number, entry in enumerate(fields.sequence(record.get("moves") or [], "moves"), 1):
        try:
            if not isinstance(entry, dict) or len(entry) != 1:
                raise DataError(_("a move is one `kind: value` pair"))
            ((kind, value),) = entry.items()
            match.play(read_move(kind, value))
        except (DataError, IllegalMoveError) as error:
            message = _("move {number}: {reason}").format(number=number, reason=error)
            raise DataError(message) from error
    if fields.flag(record.get("stopped", False), "stopped"):
        with suppress(IllegalMoveError):  # it was over already
            match.play(Stop())
