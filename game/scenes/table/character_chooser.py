"""Where a player picks a character from the game's cast."""

from collections.abc import Callable, Sequence
from functools import partial
from math import ceil

from pygame import FRect

from game.i18n import _
from game.play.seat import Seat
from game.scenes.table.cast import Cast, Mood
from game.scenes.table.props import draw_token
from game.ui.frame import Frame, force_ltr
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, cut_bottom, fitted, grid, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import AMBER, INK
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import SHEET_MARGINS, sheet

CELL = 250


def character_button(
    ui: Frame, name: str, rect: FRect, cast: Cast, character: str, seat: int, on_click: Action
) -> None:
    touch = ui.spot(Hotspot(name, rect, on_click, label=_("Character")))
    ui.box(rect, ui.theme.raised if touch.hover else ui.theme.well, 18)
    mood: Mood = "cheer" if touch.hover else "idle"
    cast.draw(ui, character, seat, inset(rect, 3).move(0, 2 * touch.pressed), mood)
    draw_token(ui, centred((rect.right - 8, rect.bottom - 10), 28), "down", 5, AMBER, INK)


class CharacterChooser(Overlay):
    """Its cells are the hotspots `character:` and a character's key."""

    def __init__(
        self,
        stage: Stage,
        cast: Cast,
        seats: Sequence[Seat],
        seat: int,
        on_choose: Callable[[str], object],
    ) -> None:
        super().__init__(stage)
        self._cast, self._seats, self._seat, self._on_choose = cast, seats, seat, on_choose

    def draw(self, ui: Frame) -> None:
        characters = self._cast.characters
        across = 4 if len(characters) <= 12 else 6
        down = ceil(len(characters) / across)
        title = force_ltr(_("{name}, pick a character").format(name=self._seats[self._seat].name))
        body = sheet(ui, title, across * CELL + 80, down * CELL + SHEET_MARGINS, self.close)
        owners = {character: seat for seat, character in enumerate(self._cast.of(self._seats))}
        for character, cell in zip(characters, grid(body, across, down, 14), strict=False):
            self._draw_cell(ui, cell, character, owners.get(character))

    def _draw_cell(self, ui: Frame, cell: FRect, character: str, owner: int | None) -> None:
        choose = partial(self.close_then, partial(self._on_choose, character))
        own = owner == self._seat
        touch = ui.spot(Hotspot(f"character:{character}", cell, choose, leads=own, radius=22))
        ui.describe(self._cast.name(character) if self._cast.name else character)
        fill = ui.theme.raised if touch.hover and not touch.pressed else ui.theme.well
        ui.box(cell, fill, 22, ui.theme.accent if own else None, 5)
        label, picture = cut_bottom(inset(cell, 10, 8), 38)
        mood: Mood = "cheer" if touch.hover or own else "idle"
        self._cast.draw(ui, character, self._seat, fitted(picture, 1, 1), mood)
        if owner is not None:
            ui.text(self._seats[owner].name, label, 26, ui.theme.accent, Face.BOLD, "centre")
        elif self._cast.name:
            ui.text(self._cast.name(character), label, 26, ui.theme.muted, align="centre")
