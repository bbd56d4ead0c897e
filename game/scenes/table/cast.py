"""The characters that a game's players can be."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from pygame import FRect

from game.play.seat import Seat
from game.ui.frame import Frame

Mood = Literal["idle", "cheer", "sad"]
VERDICT_MOODS: dict[bool | None, Mood] = {None: "idle", True: "cheer", False: "sad"}
DrawCharacter = Callable[[Frame, str, int, FRect, Mood], object]  # in a seat, in a square


@dataclass(frozen=True)
class Cast:
    """A cast has at least as many characters as its game has seats."""

    characters: tuple[str, ...]
    draw: DrawCharacter
    name: Callable[[str], str] | None = None  # what a seat with that character is called at first

    def of(self, seats: Sequence[Seat]) -> tuple[str, ...]:
        """Each seat's own choice, or else the first free character from its place on."""
        return _assign(self.characters, tuple(seat.character for seat in seats))

    def swap(self, one: str, other: str, seats: Sequence[Seat]) -> tuple[Seat, ...]:
        """Whoever has either character gets the other, and a name that went with it follows."""
        swapped = []
        for seat, old in zip(seats, self.of(seats), strict=True):
            new = {one: other, other: one}.get(old, old)
            name = self.name(new) if self.name and seat.name == self.name(old) else seat.name
            swapped.append(replace(seat, name=name, character=new))
        return tuple(swapped)

    def draw_seat(
        self, ui: Frame, seats: Sequence[Seat], seat: int, rect: FRect, mood: Mood = "idle"
    ) -> None:
        self.draw(ui, self.of(seats)[seat], seat, rect, mood)


@lru_cache(maxsize=16)  # a frame asks once for each figure
def _assign(characters: tuple[str, ...], wishes: tuple[str, ...]) -> tuple[str, ...]:
    chosen = {wishes.index(wish): wish for wish in wishes if wish in characters}
    for seat in range(len(wishes)):
        if seat not in chosen:
            in_turn = characters[seat:] + characters[:seat]
            chosen[seat] = next(each for each in in_turn if each not in chosen.values())
    return tuple(chosen[seat] for seat in range(len(wishes)))
