"""Finished games, and who won them."""

from functools import partial

from pygame import FRect

from game.i18n import _, format_number
from game.play.tally import Tally
from game.scenes.classes import erase_dialogs, report
from game.scenes.context import AppScene, Context
from game.scenes.menus.game_list import GameList
from game.scenes.progress_dialog import change_then
from game.storage.games.index import Listed, Summary
from game.storage.paths import saved_games
from game.ui.frame import Frame
from game.ui.layout import cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Dialog, Menu, Option
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import ScrollArea

PITCH = 68
# Games that the index lacks are read a batch at a time, so that the latest show at once.
FIRST_BATCH, BATCH = 20, 100


class HistoryScene(AppScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._listed = Listed([], complete=False)
        self._tallies: list[Tally] = []
        self._list = GameList(app, self._open, self._read)
        self._scroll = ScrollArea("wins")
        self._class_key = ""  # of the only class that is listed
        app.classes.refresh()

    def on_show(self) -> None:
        self._list.class_names = self.app.classes.titles()
        if self._class_key not in self._list.class_names:
            self._class_key = ""
        self._read()

    def draw(self, ui: Frame) -> None:
        games, complete = self._listed
        heading, body = page(ui, _("HISTORY"), self.close)
        place, heading = cut_right(inset(heading, 0, 4), 340, 16)
        if names := self._list.class_names:
            label = names.get(self._class_key, _("All games"))
            drop_down(ui, "class", cut_right(heading, 340)[0], label, self._choose_class)
        wins, rows = cut_right(body, max(400, body.w * 0.26), 24)
        if group := self.app.classes.get(self._class_key):
            erase = partial(erase_dialogs.ask_to_erase_class, self.app, group, lambda: None)
            button(ui, "erase class", place, _("Erase the class"), erase, "quiet", "bin")
            top, wins = cut_top(wins, 84, 20)
            show = partial(report.open_class_report, self.app, group)
            button(ui, "class report", top, _("Class report"), show, "accent", "list", 30)
        else:
            clear = self._ask_to_clear if games else None
            button(ui, "clear", place, _("Clear history"), clear, "quiet", "bin")
        if_none = _("Games that you finish will be listed here.") if complete else _("Reading…")
        self._list.draw(ui, section(ui, rows, _("Finished games")), games, if_none)
        room = section(ui, wins, _("Wins by player"))
        if complete:
            self._draw_wins(ui, room)
        else:
            ui.text(_("Reading…"), room, 28, ui.theme.muted, align="centre")

    def _draw_wins(self, ui: Frame, rect: FRect) -> None:
        for index, line in self._scroll.rows(ui, rect, len(self._tallies), PITCH):
            name, wins, games = self._tallies[index]
            row = cut_top(line, PITCH - 8)[0]
            ui.box(row, ui.theme.well, 14)
            place, room = cut_right(inset(row, 18, 0), 160, 8)
            ui.text(name, room, 28, face=Face.BOLD, max_lines=1)
            # Translators: games won, of games played.
            count = _("{wins} of {games}")
            count = count.format(wins=format_number(wins), games=format_number(games))
            ui.text(count, place, 28, ui.theme.accent, Face.BOLD, "right")

    def _read(self, batch: int = FIRST_BATCH) -> None:
        self.stage.run(partial(self.app.saves.history.list, batch), self._take)

    def _take(self, listed: Listed) -> None:
        if key := self._class_key:
            listed = listed._replace(games=[game for game in listed.games if game.class_key == key])
        self._listed = listed
        if listed.complete:
            self._tallies = listed.wins
        elif self in self.stage.scenes[-1:]:
            self._read(BATCH)

    def _choose_class(self) -> None:
        def choose(key: str) -> None:
            self._class_key = key
            self._read()

        names = {"": _("All games"), **self._list.class_names}
        options = [Option(names[k], partial(choose, k), chosen=k == self._class_key) for k in names]
        self.stage.push(Menu(self.stage, _("Class"), options))

    def _open(self, game: Summary) -> None:
        if session := self.app.saves.load(game.key):
            self.stage.push(self.app.router.scene_for(session))
        else:
            self._read()

    def _ask_to_clear(self) -> None:
        message = _("Every finished game and its report will be gone for good. Parked games stay.")
        options = [Option(_("Keep it"), kind="primary"), Option(_("Erase"), self._clear, "danger")]
        self.stage.push(Dialog(self.stage, _("Clear the history?"), message, options))

    def _clear(self) -> None:
        keys = [path.stem for path in saved_games(self.app.folder.history)]
        erase = partial(self.app.saves.erase, keys)
        change_then(self.stage, _("Clear history"), erase, lambda done: None)
