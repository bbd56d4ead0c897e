"""What the games' set-ups keep in the data folder. Storage takes it from here, as data."""

from dataclasses import dataclass, field

from game.play.kill_zone.settings import KillZoneSettings, QuizSettings
from game.play.quiz.lesson import Lesson
from game.play.six_bombs.settings import SixBombsSettings

# Of the files in ranks/. Notepad adds .txt to a name unless it is told not to.
TABLE_ENDINGS = (".yaml", ".yml", ".yaml.txt", ".yml.txt")


@dataclass(frozen=True)
class LessonSettings:
    last_class: str = ""  # its key; empty if the last game had none
    teacher_view: bool = False
    lesson: Lesson = field(default_factory=Lesson)


@dataclass(frozen=True)
class SetupSettings(QuizSettings, LessonSettings, SixBombsSettings, KillZoneSettings):
    """The fields are stored from those of the last base to those of the first."""
