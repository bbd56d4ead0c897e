"""What a game with cards is set up with, besides its players. Each class keeps its own."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Self

from game.play.quiz.lesson import QUIZ_LESSON, Lesson
from game.play.setups import Bombs, Lines, PileChoices
from game.rules.six_bombs.board import BOMB_COUNTS
from game.rules.six_bombs.state import LINE_TARGETS, Options
from game.rules.stored import Count

RECENT_DECKS = 4


@dataclass(frozen=True)
class Choices:
    """The fields have the names that they have in the settings."""

    piles: PileChoices = field(default_factory=dict)
    bombs: Bombs = BOMB_COUNTS[0]
    lines: Lines = LINE_TARGETS[0]
    hide_by_hand: bool = False
    every_call: bool = False
    lesson: Lesson = field(default_factory=Lesson)
    quiz_cards: Count = 10  # 0 for a race
    quiz_lesson: Lesson = QUIZ_LESSON
    recent_decks: tuple[str, ...] = ()  # their keys, from the last one played

    @property
    def options(self) -> Options:
        return Options(self.bombs, self.lines, self.every_call)

    def after_playing(self, decks: Iterable[str]) -> Self:
        recent = tuple(dict.fromkeys([*decks, *self.recent_decks]))
        return replace(self, recent_decks=recent[:RECENT_DECKS])
