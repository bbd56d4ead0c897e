"""The controls for the reader, the answer timer and the lesson clock."""

from collections.abc import Callable, Iterable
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


def timer_labels(times: Iterable[int]) -> dict[int, str]:
    return {s: _("{seconds} s").format(seconds=s) if s else _("Off") for s in times}


def draw_lesson_rows(
    ui: Frame,
    rect: FRect,
    lesson: Lesson,
    on_change: Callable[[Lesson], object],
    to_all: bool = False,
) -> None:
    """`to_all`: every card is asked of everyone, so none can be kept from the one who answers."""

    def change(name: str, value: Any) -> None:
        on_change(replace(lesson, **{name: value}))

    reader, timer, clock = rows(rect, 3, 28)
    room = labelled(ui, reader, _("Who reads the card"), 0.26)
    readers = {key: _(label) for key, label in READERS.items() if key != "person" or not to_all}
    segments(ui, "reader", room, readers, lesson.reader, partial(change, "reader"))
    room = labelled(
        ui, timer, _("Thinking time") if lesson.write_first else _("Answer timer"), 0.26
    )
    timers = timer_labels(TIMERS)
    segments(ui, "timer", room, timers, lesson.answer_seconds, partial(change, "answer_seconds"))
    draw_clock(ui, labelled(ui, clock, _("Lesson clock"), 0.26), lesson, on_change)


def draw_clock(
    ui: Frame, rect: FRect, lesson: Lesson, on_change: Callable[[Lesson], object]
) -> None:
    def set_to(minutes: int) -> Callable[[], object]:
        return partial(on_change, replace(lesson, minutes=max(0, minutes)))

    minutes = lesson.minutes
    less = set_to(minutes - CLOCK_STEP) if minutes else None
    more = set_to(minutes + CLOCK_STEP) if minutes < LONGEST_LESSON else None
    label = _("Offer to finish after {minutes} min").format(minutes=minutes)
    stepper(ui, "clock", rect, label if minutes else _("Off"), less, more)
