"""The controls for the reader, the answer timer and the lesson clock."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import N_, _
from game.play.quiz.lesson import Lesson
from game.ui.frame import Frame
from game.ui.layout import rows
from game.ui.widgets.choices import labelled, segments, stepper

READERS = {
    "person": N_("Another player"),
    "voice": N_("The computer’s voice"),
    "everyone": N_("Everyone"),
}
TIMERS = (0, 10, 20, 30, 60, 120)
CLOCK_STEP, LONGEST_LESSON = 5, 120
ROWS_HEIGHT = 3 * 68 + 2 * 28


def draw_lesson_rows(
    ui: Frame, rect: FRect, lesson: Lesson, on_change: Callable[[Lesson], object]
) -> None:
    def change(name: str, value: Any) -> None:
        on_change(replace(lesson, **{name: value}))

    reader, timer, clock = rows(rect, 3, 28)
    room = labelled(ui, reader, _("Who reads the card"), 0.26)
    readers = {key: _(label) for key, label in READERS.items()}
    segments(ui, "reader", room, readers, lesson.reader, partial(change, "reader"))
    room = labelled(ui, timer, _("Answer timer"), 0.26)
    timers = {s: _("{seconds} s").format(seconds=s) if s else _("Off") for s in TIMERS}
    segments(ui, "timer", room, timers, lesson.answer_seconds, partial(change, "answer_seconds"))
    minutes, set_minutes = lesson.minutes, partial(change, "minutes")
    less = partial(set_minutes, max(0, minutes - CLOCK_STEP)) if minutes else None
    more = partial(set_minutes, minutes + CLOCK_STEP) if minutes < LONGEST_LESSON else None
    label = _("Offer to finish after {minutes} min").format(minutes=minutes)
    room = labelled(ui, clock, _("Lesson clock"), 0.26)
    stepper(ui, "clock", room, label if minutes else _("Off"), less, more)
