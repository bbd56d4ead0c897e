"""What tables and result screens share: the one way from a click to a changed game."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from pygame import FRect

from game.play.session import AnySession, CommonAction, Elapse
from game.scenes.context import AppScene, Context
from game.scenes.table.cast import Cast
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import row_of
from game.ui.widgets.button import Kind, button

GameSession = TypeVar("GameSession", bound=AnySession)
GameAction = TypeVar("GameAction")


class Offer(NamedTuple):
    """A button that has yet to be given its place."""

    name: str
    label: str
    action: Action | None  # with none, it is greyed out
    kind: Kind = "plain"
    icon: str = ""

    def draw(self, ui: Frame, rect: FRect, size: float, leads: bool = False) -> None:
        button(ui, self.name, rect, self.label, self.action, self.kind, self.icon, size, leads)


def draw_offers(ui: Frame, rect: FRect, offers: Sequence[Offer]) -> None:
    width = min(380, (rect.w + 16) / len(offers) - 16)
    places = row_of(rect.center, len(offers), width, rect.h, 16)
    for offer, place in zip(offers, places, strict=True):
        offer.draw(ui, place, 30)


class SessionScene(AppScene, Generic[GameSession, GameAction]):
    """A table or a result screen."""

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
        if isinstance(action, Elapse):  # a lost second is no second try, and must not cost a frame
            self.app.saves.save_in_background(self.session)
        else:
            self.app.saves.save(self.session)
        self.animate(action, events)

    def animate(self, action: GameAction | CommonAction, events: Sequence[Any]) -> None:
        """Shows what has already happened, and been saved. It must not change the session."""


AnyScene = SessionScene[Any, Any]
