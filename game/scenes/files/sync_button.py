"""The title's button for the sync folder, which also says when something new is waiting."""

import threading

from pygame import FRect

from game.i18n import _
from game.scenes.context import Context
from game.scenes.router import menus
from game.storage.sync.link import has_news, read_link
from game.ui.frame import Frame
from game.ui.widgets.button import button

LOOK_SECONDS = 3.0


class SyncButton:
    """Hidden until a folder is chosen. It looks on a thread, since a network drive can stall."""

    def __init__(self, app: Context) -> None:
        self._app = app
        self._found = self._shown = (False, False)  # there is a folder, and it has news
        self._until_look = 0.0
        self._looking: threading.Thread | None = None

    def look_soon(self) -> None:
        self._until_look = 0.0

    def update(self, seconds: float) -> bool:
        self._until_look -= seconds
        if self._until_look <= 0 and not (self._looking and self._looking.is_alive()):
            self._until_look = LOOK_SECONDS
            self._looking = threading.Thread(target=self._look, daemon=True)
            self._looking.start()
            self._looking.join(0.005)  # long enough for a disk that answers
        before, self._shown = self._shown, self._found
        return before != self._shown

    def draw(self, ui: Frame, rect: FRect) -> None:
        linked, news = self._shown
        if news:
            button(ui, "sync", rect, _("New work is waiting"), self._sync, "good", size=24)
        elif linked:
            button(ui, "sync", rect, _("Sync now"), self._sync, icon="redo", size=24)

    def _look(self) -> None:
        link = read_link(self._app.folder)
        self._found = (bool(link.folder), bool(link.folder) and has_news(link))

    def _sync(self) -> None:
        menus.merging.sync(self._app)
