"""The list of players at set-up: each one's name and character, and who plays the seat."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import N_, _
from game.play.seat import LONGEST_NAME, Seat, name_apart
from game.rules.match import LEVELS
from game.scenes.table.cast import Cast
from game.scenes.table.character_chooser import CharacterChooser, character_button
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top
from game.ui.motion import clamp
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, Option
from game.ui.widgets.text_field import TextField

NARROWEST_PITCH, PITCH, WIDEST_PITCH = 60, 76, 120
PLAYER_KINDS = {
    "": N_("Person"),
    "easy": N_("Computer, easy"),
    "normal": N_("Computer, normal"),
    "hard": N_("Computer, hard"),
}


def draw_player_kind(
    ui: Frame, stage: Stage, seat: int, rect: FRect, level: str, on_set: Callable[[str], object]
) -> None:
    def choose() -> None:
        options = [
            Option(_(PLAYER_KINDS[each]), partial(on_set, each), chosen=each == level)
            for each in ("", *LEVELS)
        ]
        stage.push(Menu(stage, _("Who plays this seat?"), options))

    drop_down(ui, f"kind:{seat}", rect, _(PLAYER_KINDS[level]), choose)


class SeatList:
    """There are as many `stock_names` as the game has seats at most."""

    second_line = 0  # the height of what `_draw_more` adds under a person's row

    def __init__(
        self,
        stage: Stage,
        seats: Sequence[Seat],
        stock_names: Sequence[str],
        usual: int,
        cast: Cast,
    ) -> None:
        self._stage, self._stock_names, self._cast = stage, stock_names, cast
        self.most = len(stock_names)
        self._seats: list[Seat] = []
        self._fields: list[TextField] = []
        known = 2 <= len(seats) <= len(stock_names)
        seats = seats if known else [Seat("")] * usual
        named = zip(seats, self._default_names(seats), strict=True)
        self.set_seats([replace(seat, name=seat.name or default) for seat, default in named])

    @property
    def remembered(self) -> tuple[Seat, ...]:
        """For the settings. Default names are left blank, so that they follow the language."""
        named = zip(self.seats, self._default_names(self._seats), strict=True)
        return tuple(replace(seat, name="") if seat.name == name else seat for seat, name in named)

    def _default_names(self, seats: Sequence[Seat]) -> Sequence[str]:
        if name := self._cast.name:
            return [name(character) for character in self._cast.of(seats)]
        return self._stock_names[: len(seats)]

    @property
    def seats(self) -> list[Seat]:
        """With blank names filled in and equal ones told apart."""
        seats: list[Seat] = []
        for seat, stock in zip(self._seats, self._default_names(self._seats), strict=True):
            name = name_apart(" ".join(seat.name.split()) or stock, [s.name for s in seats])
            seats.append(replace(seat, name=name))
        return seats

    def set_seats(self, seats: Sequence[Seat]) -> None:
        self._seats, defaults = list(seats), self._default_names(seats)
        self._fields = [self._field(index, default) for index, default in enumerate(defaults)]

    def _field(self, index: int, default: str) -> TextField:
        following = f"name:{index + 1}" if index + 1 < len(self._seats) else "start"
        return TextField(
            f"name:{index}",
            self._seats[index].name,
            on_change=partial(self._change, index, "name"),
            on_submit=partial(self._stage.focus, following),
            placeholder=default,
            max_length=LONGEST_NAME,
        )

    def _change(self, index: int, field: str, value: Any) -> None:
        self._seats[index] = replace(self._seats[index], **{field: value})

    def set_count(self, count: int) -> None:
        self.set_seats(self._seats[:count])
        while len(self._seats) < count:
            self._add()

    @property
    def height(self) -> float:
        """The most height that the list can use."""
        return WIDEST_PITCH * min(self.most, len(self._seats) + 1) + self._more_height

    @property
    def _more_height(self) -> float:
        return self.second_line * sum(not seat.computer for seat in self._seats)

    def _draw_more(self, ui: Frame, rect: FRect, index: int) -> None:
        """For a game in which a person has more to choose."""

    def draw(self, ui: Frame, rect: FRect) -> None:
        seats, can_add = self.seats, len(self._seats) < self.most
        room = rect.h - self._more_height + 8
        pitch = clamp(room / (len(seats) + can_add), NARROWEST_PITCH, WIDEST_PITCH)
        for index, (seat, character) in enumerate(zip(seats, self._cast.of(seats), strict=True)):
            more = 0 if seat.computer else self.second_line
            row, rect = cut_top(rect, pitch + more - 8, 8)
            ui.caption(row, _("Player {number}").format(number=index + 1))
            figure, row = cut_left(row, pitch - 8, 12)
            figure = centred(figure.center, figure.w)
            row = centred(row.center, row.w, min(row.h, PITCH - 12 + more))
            if more:
                below, row = cut_bottom(row, more - 6, 6)
                self._draw_more(ui, below, index)
            remove, row = cut_right(row, 52, 10)
            kind, row = cut_right(row, clamp(row.w * 0.48, 270, 350), 10)
            choose = partial(self._choose_character, index)
            character_button(ui, f"character:{index}", figure, self._cast, character, index, choose)
            self._fields[index].draw(ui, row)
            hand_over = partial(self._change, index, "computer")
            draw_player_kind(ui, self._stage, index, kind, seat.computer, hand_over)
            action = partial(self._remove, index) if len(self._seats) > 2 else None
            button(ui, f"remove:{index}", centred(remove.center, 52), "", action, "quiet", "close")
            if action:
                ui.describe(_("Remove"))
        if can_add:
            place = FRect(rect.x + pitch + 4, rect.y + 4, 340, min(pitch, PITCH) - 12)
            button(ui, "add", place, _("Add a player"), self._add, icon="plus", size=26)

    def _choose_character(self, index: int) -> None:
        def choose(character: str) -> None:
            given_up = self._cast.of(self._seats)[index]
            self.set_seats(self._cast.swap(given_up, character, self._seats))

        self._stage.push(CharacterChooser(self._stage, self._cast, self.seats, index, choose))

    def _add(self) -> None:
        taken = {seat.name for seat in self._seats}
        free = next(name for name in self._stock_names if name not in taken)
        if name := self._cast.name:
            own = name(self._cast.of([*self._seats, Seat(free)])[-1])
            free = free if own in taken else own
        self.set_seats([*self._seats, Seat(free)])

    def _remove(self, index: int) -> None:
        # The seats below move up, and must not change their characters as they do.
        characters = zip(self._seats, self._cast.of(self._seats), strict=True)
        seats = [replace(seat, character=character) for seat, character in characters]
        self.set_seats(seats[:index] + seats[index + 1 :])
