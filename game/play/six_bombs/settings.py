"""What the set-up of 6 Bombs remembers. The title's first frame needs it, so it loads no rules."""

from dataclasses import dataclass, field
from typing import Annotated, ClassVar

from game.colours import COLOURS
from game.play.seat import Seat
from game.rules.stored import among

Bombs = Annotated[int, among(6, 9, 12, 18)]
Lines = Annotated[int, among(6, 3)]
# By colour, a deck's key and a category. With several categories, or none for the whole deck, the
# game gives out the colours.
PileChoices = dict[Annotated[str, among(*COLOURS)], tuple[str, ...]]


@dataclass(frozen=True)
class SixBombsSettings:
    old_class_list: ClassVar[str] = "six_bombs_seats"  # where 1.0.0 kept its one list of pupils
    six_bombs_seats: tuple[Seat, ...] = ()
    piles: PileChoices = field(default_factory=dict)
    recent_decks: tuple[str, ...] = ()
    seat_decks: tuple[tuple[str, ...], ...] = ()  # the keys of each seat's own
    bombs: Bombs = 6
    lines: Lines = 6
    hide_by_hand: bool = False
    every_call: bool = False
