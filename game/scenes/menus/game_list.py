"""A screen that lists stored games, each of which can be opened or erased."""

from abc import abstractmethod
from collections.abc import Mapping, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _, enumerated, format_date_and_time, listed
from game.play.session import AnySession
from game.scenes.context import AppScene, Context
from game.storage.games.index import Summary
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Option
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import ScrollArea

PITCH = 136


class GameList(AppScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self.games: Sequence[Summary] = ()
        self.class_names: Mapping[str, str] = {}  # by the class's key
        self.progress: Mapping[str, str] = {}  # of games that are not over, by their key
        self._scroll = ScrollArea("games")

    @abstractmethod
    def read(self) -> None:
        """Lists the games afresh."""

    @abstractmethod
    def show(self, session: AnySession) -> None: ...

    def draw_games(self, ui: Frame, rect: FRect, if_none: str) -> None:
        if not self.games:
            ui.text(if_none, rect, 32, ui.theme.muted, align="centre")
        for index, row in self._scroll.rows(ui, rect, len(self.games), PITCH):
            self._draw_row(ui, inset(row, 0, 6).move(0, -2), index, self.games[index])

    def ask_to_erase(self, question: str, message: str, erase: Action) -> None:
        options = [Option(_("Keep it"), kind="primary"), Option(_("Erase"), erase, "danger")]
        self.stage.push(Dialog(self.stage, question, message, options))

    def _draw_row(self, ui: Frame, row: FRect, index: int, game: Summary) -> None:
        bin_place, row = cut_right(row, 68, 12)
        touch = ui.spot(Hotspot(f"game:{index}", row, partial(self._open, game)))
        fill = ui.theme.raised if touch.hover and not touch.pressed else ui.theme.well
        ui.box(row, fill, 18, ui.theme.accent if touch.hover else None)
        left, room = cut_left(inset(row, 22, 8), 250, 16)
        arrow, room = cut_right(room, 30, 4)
        title, date = cut_top(left, left.h * 0.44)
        name = self.app.router.title(game.game)
        ui.text(name, title, 32, ui.theme.accent, Face.TITLE, max_lines=1)
        ui.text(format_date_and_time(game.started), date, 23, ui.theme.muted, max_lines=1)
        heading, detail = cut_top(room, room.h * 0.44)
        ui.text(self._heading(game), heading, 30, face=Face.BOLD, max_lines=1)
        ui.text(self._detail(game), detail, 25, ui.theme.muted, max_lines=2)
        icon(ui, "next", centred(arrow.center, 36), ui.theme.muted)
        erase = partial(self._erase, game)
        button(ui, f"delete:{index}", centred(bin_place.center, 68), "", erase, "quiet", "bin")

    def _heading(self, game: Summary) -> str:
        parts = (self.class_names.get(game.class_key), game.deck)
        return " · ".join(filter(None, parts)) or enumerated(game.names)

    def _detail(self, game: Summary) -> str:
        parts = [self.progress.get(game.key, "")]
        if game.winners and game.key not in self.progress:
            winners = listed(game.names[seat] for seat in game.winners)
            parts.append(_("Won by {names}").format(names=winners))
        if game.pupils and game.class_key not in self.class_names:
            more = game.pupils - len(game.first_pupils)
            parts.append(enumerated(game.first_pupils) + (f" +{more}" if more else ""))
        elif game.deck and not game.pupils:
            parts.append(enumerated(game.names))
        return " · ".join(filter(None, parts))

    def _open(self, game: Summary) -> None:
        if session := self.app.saves.load(game.key):
            self.show(session)
        else:
            self.read()

    def _erase(self, game: Summary) -> None:
        def erase() -> None:
            self.app.saves.erase([game.key])
            self.read()

        which = (self.app.router.title(game.game), format_date_and_time(game.started))
        warning = _("The game, its report and its pictures will be gone for good.")
        message = "\n".join([self._heading(game), " · ".join(which), "", warning])
        self.ask_to_erase(_("Erase this game?"), message, erase)
