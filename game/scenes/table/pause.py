"""The table's menu, where seats can also be renamed or handed to the computer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.play.seat import LONGEST_NAME
from game.play.session import AnySession, CommonAction, HandOver, Rename
from game.scenes.context import Context
from game.scenes.menus.settings import SettingsScene
from game.scenes.table.cast import Cast
from game.scenes.table.seat_list import draw_player_kind
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Option, Overlay, Prompt
from game.ui.widgets.page import SHEET_MARGINS, sheet

PITCH, WIDEST_PITCH, NOTE_HEIGHT = 86, 140, 60


class PauseRow(NamedTuple):
    name: str
    label: str
    action: Action | None  # runs after the menu has closed; with none, the row is greyed out
    icon: str = ""


class Pause(Overlay):
    def __init__(
        self,
        app: Context,
        session: AnySession,
        cast: Cast,
        table_rows: Callable[[], Sequence[PauseRow]],
        dispatch: Callable[[CommonAction], None],
        finish: Action,
    ) -> None:
        super().__init__(app.stage)
        self._app, self._session, self._cast = app, session, cast
        self._table_rows, self._dispatch, self._finish = table_rows, dispatch, finish

    def draw(self, ui: Frame) -> None:
        entries = [
            PauseRow("resume", _("Resume"), self.close, "play"),
            *(
                row._replace(action=partial(self.close_then, row.action)) if row.action else row
                for row in self._table_rows()
            ),
            PauseRow("settings", _("Settings"), self._open_settings, "sliders"),
            PauseRow("finish", _("Finish now"), self._ask_to_finish, "flag"),
            PauseRow("park", _("Park this game"), self.stage.show_from_root, "folder"),
        ]
        characters = self._cast.of(self._session.seats)
        height = max(len(characters) * PITCH, len(entries) * PITCH + NOTE_HEIGHT)
        body = sheet(ui, _("Paused"), 1400, height + SHEET_MARGINS, self.close)
        menu, seats = cut_left(body, 450, 40)
        note, menu = cut_bottom(menu, NOTE_HEIGHT, 8)
        for entry, place in zip(entries, rows(menu, len(entries), 12), strict=True):
            first = entry is entries[0]
            button(
                ui, entry.name, place, entry.label, entry.action,
                "primary" if first else "plain", entry.icon, 32 if first else 28,
            )  # fmt: skip
        advice = _("Continue it later from the title.")
        ui.text(advice, note, 24, ui.theme.muted, align="centre", valign="top")
        pitch = min(WIDEST_PITCH, (seats.h + 8) / len(characters))
        for seat, character in enumerate(characters):
            row, seats = cut_top(seats, pitch - 8, 8)
            self._draw_seat(ui, row, seat, character)

    def _draw_seat(self, ui: Frame, row: FRect, seat: int, character: str) -> None:
        name, level = self._session.seats[seat].name, self._session.seats[seat].computer
        ui.box(row, ui.theme.well, 18)
        ui.caption(row, name)
        figure, row = cut_left(inset(row, 12, 5), row.h - 10, 12)
        row = centred(row.center, row.w, 66)
        kind, row = cut_right(row, 350, 12)
        rename, row = cut_right(row, 56, 12)
        self._cast.draw(ui, character, seat, figure, "idle")
        ui.text(name, row, 30, face=Face.BOLD)
        ask = partial(self._ask_for_name, seat)
        button(ui, f"rename:{seat}", centred(rename.center, 56), "", ask, "quiet", "pencil", 24)
        draw_player_kind(ui, self.stage, seat, kind, level, partial(self._hand_over, seat))

    def _ask_for_name(self, seat: int) -> None:
        name, rename = self._session.names[seat], partial(self._rename, seat)
        self.stage.push(Prompt(self.stage, _("Rename this seat"), name, rename, LONGEST_NAME))

    def _rename(self, seat: int, name: str) -> None:
        self._dispatch(Rename(seat, name))

    def _hand_over(self, seat: int, level: str) -> None:
        self._dispatch(HandOver(seat, level))

    def _open_settings(self) -> None:
        self.stage.push(SettingsScene(self._app))

    def _ask_to_finish(self) -> None:
        message = _("The game ends where it stands, and everyone is placed as they are now.")
        message = f"{message}\n{self._session.cost_of_stopping}".rstrip()
        options = [Option(_("Not yet")), Option(_("Finish now"), self._finish, "primary")]
        self.stage.push(Dialog(self.stage, _("Finish this game?"), message, options))
