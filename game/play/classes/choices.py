"""What a game with cards is set up with, besides its players. Each class keeps its own."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from game.colours import COLOURS
from game.play.quiz.lesson import QUIZ_LESSON, Lesson, read_lesson, write_lesson
from game.rules import fields
from game.rules.six_bombs.board import BOMB_COUNTS
from game.rules.six_bombs.state import LINE_TARGETS, Options

RECENT_DECKS = 4


@dataclass(frozen=True)
class Choices:
    """The fields have the names that they have in the settings."""

    # By colour, a deck's key and a category. With several categories, or none for the whole deck,
    # the game gives out the colours.
    piles: dict[str, tuple[str, ...]] = field(default_factory=dict)
    bombs: int = BOMB_COUNTS[0]
    lines: int = LINE_TARGETS[0]
    hide_by_hand: bool = False
    every_call: bool = False
    lesson: Lesson = field(default_factory=Lesson)
    quiz_cards: int = 10  # 0 for a race
    quiz_lesson: Lesson = QUIZ_LESSON
    recent_decks: tuple[str, ...] = ()  # their keys, from the last one played

    @property
    def options(self) -> Options:
        return Options(self.bombs, self.lines, self.every_call)

    def after_playing(self, decks: Iterable[str]) -> Self:
        recent = tuple(dict.fromkeys([*decks, *self.recent_decks]))
        return replace(self, recent_decks=recent[:RECENT_DECKS])


def write_choices(choices: Choices) -> dict[str, Any]:
    return vars(choices) | {
        "lesson": write_lesson(choices.lesson),
        "quiz_lesson": write_lesson(choices.quiz_lesson),
    }


def read_choices(value: object) -> Choices:
    data = fields.mapping(value, "choices")
    piles = fields.mapping(data.get("piles", {}), "piles")

    def among(key: str, allowed: tuple[int, ...]) -> int:
        return int(fields.one_of(str(data.get(key, allowed[0])), key, list(map(str, allowed))))

    return Choices(
        {fields.one_of(c, "piles", COLOURS): fields.texts(piles[c], "piles") for c in piles},
        among("bombs", BOMB_COUNTS),
        among("lines", LINE_TARGETS),
        fields.flag(data.get("hide_by_hand", False), "hide_by_hand"),
        fields.flag(data.get("every_call", False), "every_call"),
        read_lesson(data.get("lesson", {})),
        fields.whole(data.get("quiz_cards", Choices.quiz_cards), "quiz_cards", 0),
        read_lesson(data["quiz_lesson"]) if "quiz_lesson" in data else QUIZ_LESSON,
        fields.texts(data.get("recent_decks", []), "recent_decks"),
    )
