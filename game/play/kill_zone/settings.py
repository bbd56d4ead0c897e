"""What Kill Zone's set-ups remember."""

from dataclasses import dataclass

from game.play.quiz.lesson import QUIZ_LESSON, Lesson
from game.play.seat import Seat
from game.rules.stored import Count


@dataclass(frozen=True)
class KillZoneSettings:
    kill_zone_seats: tuple[Seat, ...] = ()
    rank_table: str = ""
    start_level: Count = 5
    tips: bool = False


@dataclass(frozen=True)
class QuizSettings:
    quiz_seats: tuple[Seat, ...] = ()
    quiz_cards: Count = 10
    quiz_lesson: Lesson = QUIZ_LESSON
