"""How questions are put."""

from dataclasses import dataclass
from typing import Annotated

from game.rules.stored import Sparse, among, between

READERS = ("person", "voice", "everyone")
TimerSeconds = Annotated[int, between(0, 3600)]


@dataclass(frozen=True)
class Lesson:
    reader: Annotated[str, among(*READERS)] = "person"
    answer_seconds: TimerSeconds = 0  # 0: no timer
    minutes: Annotated[int, between(0, 1440)] = 0  # 0: no lesson clock
    write_first: bool = False  # every team writes an answer, and is marked
    quick: Sparse[bool] = False  # a choice needs no confirming, and a judged card leaves by itself


CLASS_LESSON = Lesson("everyone", write_first=True, quick=True)  # what a new class starts with
QUIZ_LESSON = Lesson("everyone", answer_seconds=20, write_first=True, quick=True)
