"""The sync folder, and decks for a colleague."""

from functools import partial
from pathlib import Path

from pygame import FRect

from game.i18n import _
from game.scenes.context import AppScene, Context
from game.scenes.file_dialogs import ask_then
from game.scenes.files import backup, merging
from game.storage.decks.library import DeckEntry
from game.storage.errors import cause_of
from game.storage.sync.link import read_link, write_link
from game.storage.sync.merge import NOTHING_CHANGED, can_undo
from game.system.dialogs import ask_folder
from game.ui.frame import Frame
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.button import Kind, button
from game.ui.widgets.choices import labelled, segments, switch
from game.ui.widgets.dialogs import Dialog, Prompt
from game.ui.widgets.icons import icon
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import ScrollArea

PITCH = 72


class HomeAndSchool(AppScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._decks: list[DeckEntry] = []
        self._given: set[str] = set()
        self._scroll = ScrollArea("decks")

    def on_show(self) -> None:
        self._link, self._can_undo = read_link(self.app.folder), can_undo(self.app.folder)
        self.stage.run(self.app.library.entries, self._take_decks)

    def on_drop(self, path: Path) -> bool:
        if path.is_dir():
            self._use(path)
        return path.is_dir()

    def draw(self, ui: Frame) -> None:
        body = page(ui, _("Home and school"), self.close)[1]
        left, right = cut_left(body, body.w * 0.58, 24)
        self._draw_sync(ui, section(ui, left, _("One set of work on every computer")))
        self._draw_decks(ui, section(ui, right, _("Decks for a colleague")))

    def _draw_sync(self, ui: Frame, rect: FRect) -> None:
        link = self._link
        about = _(
            "Choose the same folder on each computer, on a USB stick or a cloud drive. One click "
            "then brings in what is there and writes yours. You see every change first."
        )
        words, rest = cut_top(rect, 170, 16)
        ui.text(about, words, 28, ui.theme.muted, valign="top")
        row, rest = cut_top(rest, 84, 24)
        choose, path = cut_right(row, 330, 14)
        ui.box(path, ui.theme.well, 16)
        mark, path = cut_left(inset(path, 20, 4), 40, 14)
        icon(ui, "folder", inset(mark, 0, 18), ui.theme.muted)
        ui.text(link.folder or _("No folder yet"), path, 26, max_lines=2)
        kind: Kind = "plain" if link.folder else "primary"
        button(ui, "choose", inset(choose, 0, 4), _("Choose a folder…"), self._choose, kind)
        row, rest = cut_top(rest, 72, 24)
        places = {"home": _("At home"), "school": _("At school"), "": _("Elsewhere")}
        room = labelled(ui, row, _("This computer is"), 0.3)
        segments(ui, "place", room, places, link.place, lambda place: self._save(place=place))
        row, rest = cut_top(rest, 110, 16)
        sync = partial(merging.sync, self.app) if link.folder else None
        button(ui, "sync", row, _("Sync now"), sync, "primary", "redo", 38)
        row, note = cut_bottom(rest, 72, 16)
        if link.folder:
            hint = _("The title screen has this button too, and says when new work is waiting.")
            ui.text(hint, note, 26, ui.theme.muted, valign="top")
        undo, stop = columns(row, 2, 14)
        take_back = partial(merging.undo, self.app) if self._can_undo else None
        button(ui, "undo", undo, _("Undo the last merge"), take_back, icon="undo")
        forget = partial(self._save, folder="") if link.folder else None
        button(ui, "stop", stop, _("Stop using the folder"), forget, "quiet")

    def _draw_decks(self, ui: Frame, rect: FRect) -> None:
        words, rest = cut_top(rect, 120, 8)
        about = _("One file with the decks that you choose, and no pupil, class or game in it.")
        ui.text(about, words, 28, ui.theme.muted, valign="top")
        place, rest = cut_bottom(rest, 72, 16)
        if not self._decks:
            ui.text(_("You have no decks of your own yet."), rest, 28, align="centre")
        for index, row in self._scroll.rows(ui, rest, len(self._decks), PITCH):
            deck = self._decks[index]
            tick = partial(self._tick, deck.key)
            switch(ui, f"deck:{index}", inset(row, 0, 6), deck.title, deck.key in self._given, tick)
        keys = [deck.key for deck in self._decks if deck.key in self._given]
        save = partial(backup.save_decks, self.app, keys) if keys else None
        button(ui, "give", place, _("Save these decks…"), save, icon="export")

    def _take_decks(self, entries: list[DeckEntry]) -> None:
        self._decks = [entry for entry in entries if not entry.built_in]

    def _tick(self, key: str, _on: bool) -> None:
        self._given ^= {key}

    def _choose(self) -> None:
        typed = Prompt(self.stage, _("Type the folder’s path"), self._link.folder, self._use, 400)
        ask = partial(ask_folder, _("Choose a folder…"))
        ask_then(self.app, ask, self._use, partial(self.stage.push, typed))

    def _use(self, folder: Path | str) -> None:
        self._save(folder=str(Path(folder).absolute()), written="")

    def _save(self, **changes: str) -> None:
        try:
            write_link(self.app.folder, link := self._link._replace(**changes))
        except OSError as error:
            message = _(NOTHING_CHANGED).format(cause=cause_of(error))
            self.stage.push(Dialog(self.stage, _("That did not work"), message))
        else:
            self._link = link
