"""The games that a saved file can hold."""

from collections.abc import Callable

from game.play.kill_zone import KillZoneSitting
from game.play.sitting import Sitting
from game.play.six_bombs import SixBombsSitting
from game.rules import fields
from game.rules.fields import Data
from game.rules.kill_zone import record as kill_zone
from game.rules.six_bombs import record as six_bombs

READERS: dict[str, Callable[[Data], Sitting]] = {
    kill_zone.GAME: KillZoneSitting.from_data,
    six_bombs.GAME: SixBombsSitting.from_data,
}


def read_sitting(data: Data) -> Sitting:
    return READERS[fields.one_of(data.get("game"), "game", READERS)](data)
