"""Leads from a game, new or stored, to its table or its results."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from game.i18n import _
from game.lazy import LazyModule
from game.rules.fields import Data
from game.scenes.context import AppScene, Context
from game.scenes.games import GAMES, Game, read_session
from game.system.memory import release_freed_memory

if TYPE_CHECKING:
    from game.play.session import AnySession
    from game.scenes.late import menus
else:
    menus = LazyModule("game.scenes.late.menus")

__all__ = ["GameRouter", "menus"]


class GameRouter:
    """Scenes reach it as `app.router`, so that none of them imports the registry that lists it."""

    def __init__(self, app: Context) -> None:
        self._app = app

    def title(self, game: str) -> str:
        return _(GAMES[game].title)

    def deck_games(self, deck: str) -> dict[str, Callable[[], None]]:
        return {_(g.quiz or g.title): partial(self._set_up, g, deck) for g in GAMES.values()}

    def set_up_quiz(self, deck: str | None = None) -> None:
        self._set_up(next(game for game in GAMES.values() if game.quiz), deck)

    def _set_up(self, game: Game, deck: str | None) -> None:
        self._app.stage.push(game.screens().deck_setup(self._app, deck))

    def new_narrator(self) -> "menus.narrator.Narrator":
        return menus.narrator.Narrator(self._app.stage, self._app.voice)

    def read_session(self, record: Data) -> "AnySession":
        return read_session(record)

    def start(self, session: "AnySession") -> None:
        if session.class_key:  # a rematch too, which may be of a game from weeks ago
            menus.report.prepare_for_class(self._app, session)
        self._app.saves.save(session)
        self._open(session)

    def rematch(self, session: "AnySession") -> None:
        self.start(session.rematch(self._app.new_seed()))
        self._app.saves.archive(session)  # only now, so that a series always has a parked game

    def show(self, session: "AnySession") -> None:
        scene = self._open(session)
        if session.class_key and not session.over:
            menus.report.recount_for_class(self._app, session, scene)

    def _open(self, session: "AnySession") -> AppScene:
        if session.over:
            if not session.goes_on:
                self._app.saves.archive(session)
            release_freed_memory()
        self._app.stage.show_from_root(scene := self.scene_for(session))
        return scene

    def scene_for(self, session: "AnySession") -> AppScene:
        screens = GAMES[session.game].screens()
        return (screens.results if session.over else screens.table)(self._app, session)
