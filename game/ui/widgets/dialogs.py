"""Overlays that tell or ask one thing."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial

from pygame import FRect

from game.i18n import _
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_right, cut_top, inset
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.widgets.button import Kind, button
from game.ui.widgets.choices import Value, drop_down
from game.ui.widgets.icons import icon
from game.ui.widgets.page import SHEET_MARGINS, sheet
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea
from game.ui.widgets.text_field import TextField


@dataclass(frozen=True)
class Option:
    label: str
    action: Action | None = None  # runs after the overlay has closed
    kind: Kind = "plain"
    detail: str = ""  # a second line, in a Menu
    chosen: bool = False


class Overlay(Scene):
    overlay = True

    def close_then(self, action: Action | None) -> None:
        self.close()
        if action:
            action()


class Dialog(Overlay):
    """A message with buttons, which are the hotspots `option:0`, `option:1` and so on."""

    def __init__(
        self, stage: Stage, title: str, message: str, options: Sequence[Option] = ()
    ) -> None:
        super().__init__(stage)
        self.title, self.message = title, message
        self._options = options or [Option(_("OK"), kind="primary")]
        self._scroll = ScrollArea("message")

    def draw(self, ui: Frame) -> None:
        width = 1000 if len(self._options) < 3 else 1200
        height = ui.measure(self.message, 30, width=width - 80 - BAR_ROOM)[1]
        body = sheet(ui, self.title, width, height + SHEET_MARGINS + 104, self.close)
        footer, body = cut_bottom(body, 72, 30)
        with self._scroll.showing(ui, body, height) as content:
            ui.text(self.message, content, 30, valign="top")
        count = len(self._options)
        places = columns(cut_right(footer, min(footer.w, 380 * count))[0], count, 16)
        for index, (option, place) in enumerate(zip(self._options, places, strict=True)):
            choose = partial(self.close_then, option.action)
            button(ui, f"option:{index}", place, option.label, choose, option.kind)


class Menu(Overlay):
    """A list to pick from, of any length. Its rows are the hotspots `option:0` and so on."""

    def __init__(self, stage: Stage, title: str, options: Sequence[Option]) -> None:
        super().__init__(stage)
        self._title, self._options = title, options
        self._scroll = ScrollArea("menu")

    def draw(self, ui: Frame) -> None:
        pitch = 100 if any(option.detail for option in self._options) else 76
        body = sheet(ui, self._title, 900, pitch * len(self._options) + SHEET_MARGINS, self.close)
        for index, row in self._scroll.rows(ui, body, len(self._options), pitch):
            self._draw_row(ui, index, inset(row, 0, 4))

    def _draw_row(self, ui: Frame, index: int, row: FRect) -> None:
        option = self._options[index]
        touch = ui.spot(Hotspot(f"option:{index}", row, partial(self.close_then, option.action)))
        fill = ui.theme.raised if touch.hover and not touch.pressed else ui.theme.well
        ui.box(row, fill, 16, ui.theme.accent if option.chosen or touch.hover else None)
        mark, room = cut_right(inset(row, 22, 4), 36, 8)
        if option.chosen:
            icon(ui, "tick", centred(mark.center, 32), ui.theme.accent)
        if option.detail:
            below, room = cut_bottom(room, 36)
            ui.text(option.detail, below, 24, ui.theme.muted)
        colour = ui.theme.danger if option.kind == "danger" else ui.theme.text
        ui.text(option.label, room, 30, colour, Face.BOLD, max_lines=1)


class Prompt(Overlay):
    """Asks for one line of text, which may not be blank."""

    def __init__(
        self,
        stage: Stage,
        title: str,
        text: str,
        on_accept: Callable[[str], object],
        max_length: int = 120,
    ) -> None:
        super().__init__(stage)
        self._title, self._on_accept = title, on_accept
        self._field = TextField("prompt", text, on_submit=self._accept, max_length=max_length)

    def on_show(self) -> None:
        self.stage.focus("prompt")

    def draw(self, ui: Frame) -> None:
        place, rest = cut_top(sheet(ui, self._title, 900, 322, self.close), 72, 32)
        self._field.draw(ui, place, 32)
        cancel, accept = columns(cut_right(rest, 520)[0], 2, 16)
        button(ui, "cancel", cancel, _("Cancel"), self.close)
        ready = self._accept if self._field.text.strip() else None
        button(ui, "accept", accept, _("OK"), ready, "primary")

    def _accept(self) -> None:
        if text := self._field.text.strip():
            self.close_then(partial(self._on_accept, text))


def options_for(
    labels: Mapping[Value, str], chosen: Value, on_choose: Callable[[Value], object]
) -> list[Option]:
    """For a menu that chooses one value of several."""
    return [
        Option(label, partial(on_choose, value), chosen=value == chosen)
        for value, label in labels.items()
    ]


def menu_box(
    ui: Frame, stage: Stage, name: str, rect: FRect, title: str, options: list[Option]
) -> None:
    """Shows the chosen option. A click opens the menu of them all."""
    label = next(option.label for option in options if option.chosen)
    drop_down(ui, name, rect, label, lambda: stage.push(Menu(stage, title, options)))
