"""The screens that every game has."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic

from game.scenes.context import AppScene, Context
from game.scenes.table.session_scene import GameSession


@dataclass(frozen=True)
class Screens(Generic[GameSession]):
    setup: Callable[[Context], AppScene]
    start_guided_game: Callable[[Context], None]
    table: Callable[[Context, GameSession], AppScene]
    results: Callable[[Context, GameSession], AppScene]
    deck_setup: Callable[[Context, str | None], AppScene]  # with a deck, or else with the last ones
    play_alone: Callable[[Context], None] | None = None
