"""Games that were left unfinished."""

from game.i18n import _
from game.play.session import AnySession
from game.scenes.context import Context
from game.scenes.menus.game_list import GameList
from game.storage.games.index import summarise
from game.ui.frame import Frame
from game.ui.widgets.page import page, section


def continue_latest(app: Context) -> None:
    if parked := app.saves.parked(1):
        app.router.show(parked[0])
    else:
        app.stage.push(ParkedScene(app))


class ParkedScene(GameList):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.class_names = app.classes.titles()
        self.read()

    def draw(self, ui: Frame) -> None:
        body = page(ui, _("PARKED GAMES"), self.close)[1]
        self.draw_games(ui, section(ui, body, _("Choose one to continue")), _("No game is parked."))

    def read(self) -> None:
        sessions = self.app.saves.parked()
        self.games = [summarise(session) for session in sessions]
        self.progress = {session.key: session.progress for session in sessions}

    def show(self, session: AnySession) -> None:
        self.app.router.show(session)
