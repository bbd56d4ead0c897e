"""The characters that a game's players can be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal

from pygame import FRect

from game.play.seat import Seat
from game.ui.frame import Frame

Mood = Literal["idle", "cheer", "sad"]
VERDICT_MOODS: dict[bool | None, Mood] = {None: "idle", True: "cheer", False: "sad"}
DrawCharacter = Callable[[Frame, str, int, FRect, Mood], object]  # in a seat, in a square


@dataclass(frozen=True)
class Cast:
    """It has at least as many characters as its game has seats."""

    characters: Sequence[str]
    draw: DrawCharacter
    name: Callable[[str], str] | None = None  # what a seat with that character is called at first

    def of(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        """Each seat's own choice, or else the first free character from its place on."""
        chosen: dict[int, str] = {}
        for index, seat in enumerate(seats):
            if seat.character in self.characters and seat.character not in chosen.values():
                chosen[index] = seat.character
        for index in range(len(seats)):
            if index not in chosen:
                in_turn = (*self.characters[index:], *self.characters[:index])
                chosen[index] = next(each for each in in_turn if each not in chosen.values())
        return tuple(chosen[index] for index in range(len(seats)))

    def draw_seat(
        self, ui: Frame, seats: Sequence[Seat], seat: int, rect: FRect, mood: Mood = "idle"
    ) -> None:
        self.draw(ui, self.of(seats)[seat], seat, rect, mood)
