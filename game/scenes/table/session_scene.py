"""What tables and result screens share: the one way from a click to a changed game."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, TypeVar

from game.play.session import AnySession, CommonAction, Elapse
from game.scenes.context import AppScene, Context
from game.scenes.table.cast import Cast

GameSession = TypeVar("GameSession", bound=AnySession)
GameAction = TypeVar("GameAction")


class SessionScene(AppScene, Generic[GameSession, GameAction]):
    cast: ClassVar[Cast]

    def __init__(self, app: Context, session: GameSession) -> None:
        super().__init__(app)
        self.session = session

    def dispatch(self, action: GameAction | CommonAction) -> None:
        """Applies the action, saves the game, and only then shows it.

        Scenes change a session in no other way. It raises IllegalMoveError for an action that the
        screen should not have offered. A refused save raises nothing: play goes on under a warning.
        """
        events = self.session.play(action)
        # A tick of the clock must not stall a frame, and losing one gives nobody a second try.
        if isinstance(action, Elapse):
            self.app.saves.save_in_background(self.session)
        else:
            self.app.saves.save(self.session)
        self.animate(action, events)

    def animate(self, action: GameAction | CommonAction, events: Sequence[Any]) -> None:
        """Shows what has already happened, and been saved. It must not change the session."""


AnyScene = SessionScene[Any, Any]
