"""How questions are put."""

from dataclasses import asdict, dataclass
from typing import Any

from game.rules import fields

LONGEST_TIMER = 3600
READERS = ("person", "voice", "everyone")


@dataclass(frozen=True)
class Lesson:
    reader: str = "person"
    answer_seconds: int = 0  # 0: no timer
    minutes: int = 0  # 0: no lesson clock
    write_first: bool = False  # every team writes an answer, and is marked
    quick: bool = False  # a choice needs no confirming, and a judged card leaves by itself


CLASS_LESSON = Lesson("everyone", write_first=True, quick=True)  # what a new class starts with
QUIZ_LESSON = Lesson("everyone", answer_seconds=20, write_first=True, quick=True)


def write_lesson(lesson: Lesson) -> dict[str, Any]:
    return {key: value for key, value in asdict(lesson).items() if value or key != "quick"}


def read_lesson(value: object) -> Lesson:
    data = fields.mapping(value, "lesson")
    return Lesson(
        fields.one_of(data.get("reader", "person"), "reader", READERS),
        fields.whole(data.get("answer_seconds", 0), "answer_seconds", 0, LONGEST_TIMER),
        fields.whole(data.get("minutes", 0), "minutes", 0, 1440),
        fields.flag(data.get("write_first", False), "write_first"),
        fields.flag(data.get("quick", False), "quick"),
    )
