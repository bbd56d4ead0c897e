"""What the games' set-ups remember. The title's first frame needs it, so it loads no rules."""

from dataclasses import dataclass, field
from typing import Annotated

from game.colours import COLOURS
from game.play.quiz.lesson import QUIZ_LESSON, Lesson
from game.play.seat import Seat
from game.rules.stored import Count, among

# Of the files in ranks/. Notepad adds .txt to a name unless it is told not to.
TABLE_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")
OLD_CLASS_LIST = "six_bombs_seats"  # the setting in which 1.0.0 kept its one list of pupils

Bombs = Annotated[int, among(6, 9, 12, 18)]
Lines = Annotated[int, among(6, 3)]
# By colour, a deck's key and a category. With several categories, or none for the whole deck, the
# game gives out the colours.
PileChoices = dict[Annotated[str, among(*COLOURS)], tuple[str, ...]]


# It only lends its fields to `Settings`, and making unused methods would slow the launch.
@dataclass(frozen=True, init=False, repr=False, eq=False)
class SetupSettings:
    kill_zone_seats: tuple[Seat, ...] = ()
    rank_table: str = ""
    start_level: Count = 5
    tips: bool = False

    six_bombs_seats: tuple[Seat, ...] = ()
    piles: PileChoices = field(default_factory=dict)
    recent_decks: tuple[str, ...] = ()
    seat_decks: tuple[tuple[str, ...], ...] = ()  # by seat, the keys of its own decks
    bombs: Bombs = 6
    lines: Lines = 6
    hide_by_hand: bool = False
    every_call: bool = False

    last_class: str = ""  # its key; empty if the last game had none
    teacher_view: bool = False
    lesson: Lesson = field(default_factory=Lesson)

    quiz_seats: tuple[Seat, ...] = ()
    quiz_cards: Count = 10
    quiz_lesson: Lesson = QUIZ_LESSON
