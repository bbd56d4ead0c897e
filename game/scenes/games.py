"""The registry: one entry for each game.

The title and the commands both read it, so it imports a game's code only when that is used.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.i18n import N_
from game.lazy import LazyModule
from game.rules import fields
from game.rules.fields import Data
from game.scenes.late import services

if TYPE_CHECKING:
    from game.play.session import AnySession
    from game.rules.game_rules import GameRules
    from game.scenes.late import rules, screens
    from game.scenes.table.screens import Screens
else:
    rules = LazyModule("game.scenes.late.rules")
    screens = LazyModule("game.scenes.late.screens")


@dataclass(frozen=True)
class Game:
    key: str  # in records and on the command line
    name: str  # of its folders, its music and its hotspots on the title
    title: str
    about: str
    rules: Callable[[], "GameRules"]
    read_session: Callable[[Data], "AnySession"]
    screens: Callable[[], "Screens[Any]"]
    quiz: str = ""  # the title of its house rule with cards, if it has one
    has_career: bool = False


GAMES = {
    game.key: game
    for game in (
        Game(
            "kill-zone",
            "kill_zone",
            N_("Kill Zone"),
            N_("A spy arms one of 8 wires. Cut, bluff and climb the ranks. 2 to 8 players."),
            lambda: rules.KILL_ZONE,
            lambda data: services.read_kill_zone(data),
            lambda: screens.KILL_ZONE,
            N_("Kill Zone quiz"),
            has_career=True,
        ),
        Game(
            "six-bombs",
            "six_bombs",
            N_("6 Bombs"),
            N_("Quiz bingo over hidden bombs, with your own questions. 2 to 4 players or teams."),
            lambda: rules.SIX_BOMBS,
            lambda data: services.SixBombsSession.from_data(data),
            lambda: screens.SIX_BOMBS,
        ),
    )
}


def game_of(record: Data) -> Game:
    """Raises DataError."""
    return GAMES[fields.one_of(record.get("game"), "game", GAMES)]


def read_session(record: Data) -> "AnySession":
    """Raises DataError."""
    return game_of(record).read_session(record)
