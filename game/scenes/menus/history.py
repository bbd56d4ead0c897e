"""Finished games, and who won them."""

from functools import partial

from pygame import FRect

from game.i18n import _, format_number
from game.play.session import AnySession
from game.play.tally import Tally
from game.scenes.classes import erase_dialogs, report
from game.scenes.context import Context
from game.scenes.menus.game_list import GameList
from game.scenes.progress_dialog import change_then
from game.storage.games.index import Listed
from game.storage.paths import saved_games
from game.ui.frame import Frame
from game.ui.layout import cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import menu_box, options_for
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import ScrollArea

PITCH = 68
# Games that the index lacks are read a batch at a time, so that the latest show at once.
FIRST_BATCH, BATCH = 20, 100


class HistoryScene(GameList):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._tallies: list[Tally] | None = None  # until every game has been read
        self._wins_scroll = ScrollArea("wins")
        self._class_key = ""  # of the only class that is listed
        app.classes.refresh()

    def on_show(self) -> None:
        self.class_names = self.app.classes.titles()
        self._narrow(self._class_key if self._class_key in self.class_names else "")

    def read(self, batch: int = FIRST_BATCH) -> None:
        self.stage.run(partial(self.app.saves.history.list, batch), self._take)

    def show(self, session: AnySession) -> None:
        self.stage.push(self.app.router.scene_for(session))

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("HISTORY"), self.close)
        place, heading = cut_right(inset(heading, 0, 4), 340, 16)
        if self.class_names:
            names = {"": _("All games"), **self.class_names}
            options = options_for(names, self._class_key, self._narrow)
            menu_box(ui, self.stage, "class", cut_right(heading, 340)[0], _("Class"), options)
        wins, rows = cut_right(body, max(400, body.w * 0.26), 24)
        if group := self.app.classes.get(self._class_key):
            erase = partial(erase_dialogs.ask_to_erase_class, self.app, group, lambda: None)
            button(ui, "erase class", place, _("Erase the class"), erase, "quiet", "bin")
            top, wins = cut_top(wins, 84, 20)
            show = partial(report.open_class_report, self.app, group)
            button(ui, "class report", top, _("Class report"), show, "accent", "list", 30)
        else:
            clear = self._ask_to_clear if self.games else None
            button(ui, "clear", place, _("Clear history"), clear, "quiet", "bin")
        tallies, none = self._tallies, _("Games that you finish will be listed here.")
        room = section(ui, rows, _("Finished games"))
        self.draw_games(ui, room, _("Reading…") if tallies is None else none)
        room = section(ui, wins, _("Wins by player"))
        if tallies is None:
            ui.text(_("Reading…"), room, 28, ui.theme.muted, align="centre")
        else:
            self._draw_wins(ui, room, tallies)

    def _draw_wins(self, ui: Frame, rect: FRect, tallies: list[Tally]) -> None:
        for index, line in self._wins_scroll.rows(ui, rect, len(tallies), PITCH):
            name, wins, games = tallies[index]
            row = cut_top(line, PITCH - 8)[0]
            ui.box(row, ui.theme.well, 14)
            place, room = cut_right(inset(row, 18, 0), 160, 8)
            ui.text(name, room, 28, face=Face.BOLD, max_lines=1)
            # Translators: games won, of games played.
            count = _("{wins} of {games}")
            count = count.format(wins=format_number(wins), games=format_number(games))
            ui.text(count, place, 28, ui.theme.accent, Face.BOLD, "right")

    def _take(self, listed: Listed) -> None:
        if key := self._class_key:
            listed = listed._replace(games=[game for game in listed.games if game.class_key == key])
        self.games, self._tallies = listed.games, listed.wins if listed.complete else None
        if not listed.complete and self in self.stage.scenes[-1:]:
            self.read(BATCH)

    def _narrow(self, class_key: str) -> None:
        self._class_key = class_key
        self.read()

    def _ask_to_clear(self) -> None:
        message = _("Every finished game and its report will be gone for good. Parked games stay.")
        self.ask_to_erase(_("Clear the history?"), message, self._clear)

    def _clear(self) -> None:
        keys = [path.stem for path in saved_games(self.app.folder.history)]
        erase = partial(self.app.saves.erase, keys)
        change_then(self.stage, _("Clear history"), erase, lambda done: None)
