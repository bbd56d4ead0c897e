"""A table's pause menu, and the log that opens from it."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.seat import LONGEST_NAME
from game.play.session import HandOver, Rename
from game.scenes.menus.settings import SettingsScene
from game.scenes.table.offers import Offer
from game.scenes.table.seat_list import draw_player_kind
from game.scenes.table.session_scene import AnyScene
from game.ui.frame import Frame, force_ltr
from game.ui.hotspot import Action
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Option, Overlay, Prompt
from game.ui.widgets.page import SHEET_MARGINS, sheet
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

PITCH, WIDEST_PITCH, NOTE_HEIGHT = 86, 140, 60
LOG_SIZE = 28


class Pause(Overlay):
    """Beside its entries, seats can be renamed or handed to the computer."""

    def __init__(self, table: AnyScene, own: Callable[[], list[Offer]], finish: Action) -> None:
        """`own` gives the table's entries, each of which closes the menu."""
        super().__init__(table.stage)
        self._table, self._own, self._finish = table, own, finish

    def _entries(self) -> list[Offer]:
        settings, push = partial(SettingsScene, self._table.app), self.stage.push
        closing = [Offer("resume", _("Resume"), None, "primary", "play"), *self._own()]
        return [
            *(entry._replace(action=partial(self.close_then, entry.action)) for entry in closing),
            Offer("settings", _("Settings"), lambda: push(settings()), icon="sliders"),
            Offer("finish", _("Finish now"), self._ask_to_finish, icon="flag"),
            Offer("park", _("Park this game"), self.stage.show_from_root, icon="folder"),
        ]

    def draw(self, ui: Frame) -> None:
        count, entries = len(self._table.session.seats), self._entries()
        height = max(count * PITCH, len(entries) * PITCH + NOTE_HEIGHT)
        body = sheet(ui, _("Paused"), 1400, height + SHEET_MARGINS, self.close)
        menu, seats = cut_left(body, 450, 40)
        note, menu = cut_bottom(menu, NOTE_HEIGHT, 8)
        for entry, place in zip(entries, rows(menu, len(entries), 12), strict=True):
            entry.draw(ui, place, 32 if entry.kind == "primary" else 28)
        advice = _("Continue it later from the title.")
        ui.text(advice, note, 24, ui.theme.muted, align="centre", valign="top")
        pitch = min(WIDEST_PITCH, (seats.h + 8) / count)
        for seat in range(count):
            row, seats = cut_top(seats, pitch - 8, 8)
            self._draw_seat(ui, row, seat)

    def _draw_seat(self, ui: Frame, row: FRect, seat: int) -> None:
        table, seats = self._table, self._table.session.seats
        name, level = seats[seat].name, seats[seat].computer
        ui.box(row, ui.theme.well, 18)
        ui.caption(row, name)
        figure, row = cut_left(inset(row, 12, 5), row.h - 10, 12)
        row = centred(row.center, row.w, 66)
        kind, row = cut_right(row, 350, 12)
        rename, row = cut_right(row, 56, 12)
        table.cast.draw_seat(ui, seats, seat, figure)
        ui.text(name, row, 30, face=Face.BOLD)
        ask = partial(self._ask_for_name, seat)
        button(ui, f"rename:{seat}", centred(rename.center, 56), "", ask, "quiet", "pencil", 24)
        draw_player_kind(ui, self.stage, seat, kind, level, partial(self._hand_over, seat))

    def _ask_for_name(self, seat: int) -> None:
        def rename(name: str) -> None:
            self._table.dispatch(Rename(seat, name))

        name = self._table.session.names[seat]
        self.stage.push(Prompt(self.stage, _("Rename this seat"), name, rename, LONGEST_NAME))

    def _hand_over(self, seat: int, level: str) -> None:
        self._table.dispatch(HandOver(seat, level))

    def _ask_to_finish(self) -> None:
        message = _("The game ends where it stands, and everyone is placed as they are now.")
        message = f"{message}\n{self._table.session.cost_of_stopping}".rstrip()
        options = [Option(_("Not yet")), Option(_("Finish now"), self._finish, "primary")]
        self.stage.push(Dialog(self.stage, _("Finish this game?"), message, options))


class LogPanel(Overlay):
    """The game so far, in plain sentences."""

    def __init__(self, stage: Stage, lines: Sequence[str]) -> None:
        super().__init__(stage)
        self._lines = list(map(force_ltr, lines)) or [_("Nothing has happened yet.")]
        self._scroll = ScrollArea("log")
        self._scroll.offset = float("inf")  # the latest is at the end

    def draw(self, ui: Frame) -> None:
        body = sheet(ui, _("The game so far"), 1200, 960, self.close)
        width = body.w - BAR_ROOM - 32
        heights = [ui.measure(line, LOG_SIZE, width=width)[1] + 18 for line in self._lines]
        with self._scroll.showing(ui, body, sum(heights)) as content:
            for number, (line, height) in enumerate(zip(self._lines, heights, strict=True)):
                row, content = cut_top(content, height)
                if row.colliderect(body):
                    if number % 2 == 0:
                        ui.box(row, ui.theme.well, 12)
                    ui.text(line, inset(row, 16, 0), LOG_SIZE)
