"""The controls for the reader, the answer timer and the lesson clock."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import N_, _
from game.play.quiz.lesson import Lesson
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_right, rows
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.choices import labelled, segments, stepper
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import SHEET_MARGINS, sheet

READERS = {
    "person": N_("Another player"),
    "voice": N_("The computer’s voice"),
    "everyone": N_("Everyone"),
}
TIMERS = (0, 10, 20, 30, 60, 120)
CLOCK_STEP, LONGEST_LESSON = 5, 120
ROWS_HEIGHT = 3 * 68 + 2 * 28
OnChange = Callable[[Lesson], object]


def timer_labels(times: Iterable[int]) -> dict[int, str]:
    return {s: _("{seconds} s").format(seconds=s) if s else _("Off") for s in times}


def setter(value: Any, field: str, on_change: Callable[[Any], object]) -> Callable[[Any], object]:
    """For a control that sets one field: `on_change` gets a copy of `value` with it changed."""
    return lambda chosen: on_change(replace(value, **{field: chosen}))


def draw_lesson_rows(
    ui: Frame, rect: FRect, lesson: Lesson, on_change: OnChange, to_all: bool = False
) -> None:
    """`to_all`: every card is asked of everyone, so none can be kept from the one who answers."""
    reader, timer, clock = rows(rect, 3, 28)
    room = labelled(ui, reader, _("Who reads the card"), 0.26)
    readers = {key: _(label) for key, label in READERS.items() if key != "person" or not to_all}
    segments(ui, "reader", room, readers, lesson.reader, setter(lesson, "reader", on_change))
    label = _("Thinking time") if lesson.write_first else _("Answer timer")
    draw_timer(ui, labelled(ui, timer, label, 0.26), TIMERS, lesson, on_change)
    draw_clock(ui, labelled(ui, clock, _("Lesson clock"), 0.26), lesson, on_change)


def draw_timer(
    ui: Frame, rect: FRect, times: Iterable[int], lesson: Lesson, on_change: OnChange
) -> None:
    choose = setter(lesson, "answer_seconds", on_change)
    segments(ui, "timer", rect, timer_labels(times), lesson.answer_seconds, choose)


def draw_clock(ui: Frame, rect: FRect, lesson: Lesson, on_change: OnChange) -> None:
    minutes, set_to = lesson.minutes, setter(lesson, "minutes", on_change)
    less = partial(set_to, max(0, minutes - CLOCK_STEP)) if minutes else None
    more = partial(set_to, minutes + CLOCK_STEP) if minutes < LONGEST_LESSON else None
    label = _("Offer to finish after {minutes} min").format(minutes=minutes)
    stepper(ui, "clock", rect, label if minutes else _("Off"), less, more)


class LessonSheet(Overlay):
    def __init__(self, stage: Stage, lesson: Lesson, on_change: OnChange, to_all: bool) -> None:
        super().__init__(stage)
        self._lesson, self._on_change, self._to_all = lesson, on_change, to_all

    def _change(self, lesson: Lesson) -> None:
        self._lesson = lesson
        self._on_change(lesson)

    def draw(self, ui: Frame) -> None:
        height = SHEET_MARGINS + ROWS_HEIGHT + 102
        body = sheet(ui, _("Reader and clocks"), 1340, height, self.close)
        footer, body = cut_bottom(body, 72, 30)
        draw_lesson_rows(ui, body, self._lesson, self._change, self._to_all)
        button(ui, "done", cut_right(footer, 260)[0], _("Done"), self.close, "primary")
