"""The choices that few games change: their length, and how the cards are read and timed."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.play.classes.choices import Choices
from game.rules.six_bombs.board import BOMB_COUNTS
from game.rules.six_bombs.state import LINE_TARGETS
from game.scenes.context import Context
from game.scenes.quiz.lesson_rows import ROWS_HEIGHT, draw_lesson_rows
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_right, cut_top, rows
from game.ui.widgets.button import button
from game.ui.widgets.choices import labelled, segments, switch
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import SHEET_MARGINS, sheet

# By hotspot: the label, and the field of Choices or of its Lesson.
SWITCHES = {
    "by_hand": (N_("Hide your own bombs"), "hide_by_hand"),
    "every_call": (N_("House rule: every call asks"), "every_call"),
    "write_first": (N_("Every team answers every question"), "write_first"),
    "quick": (N_("Quick questions, with fewer presses"), "quick"),
}


def draw_switch(
    ui: Frame, row: FRect, name: str, choices: Choices, on_change: Callable[[Choices], object]
) -> None:
    label, field = SWITCHES[name]
    holder: Any = choices if hasattr(choices, field) else choices.lesson

    def set_to(on: bool) -> None:
        changed = replace(holder, **{field: on})
        on_change(changed if holder is choices else replace(choices, lesson=changed))

    switch(ui, name, row, _(label), getattr(holder, field), set_to)


class MoreOptions(Overlay):
    def __init__(
        self,
        app: Context,
        choices: Choices,
        languages: set[str],
        for_class: bool,
        on_change: Callable[[Choices], object],
    ) -> None:
        super().__init__(app.stage)
        self._app, self._languages, self._for_class = app, languages, for_class
        self._choices, self._on_change = choices, on_change

    def draw(self, ui: Frame) -> None:
        choices, lesson = self._choices, self._choices.lesson
        body = sheet(ui, _("More options"), 1340, SHEET_MARGINS + ROWS_HEIGHT + 526, self.close)
        footer, body = cut_bottom(body, 72, 30)
        top, body = cut_top(body, 164, 28)
        bombs, lines = rows(top, 2, 28)
        room, counts = (
            labelled(ui, bombs, _("Bombs a board"), 0.26),
            {n: str(n) for n in BOMB_COUNTS},
        )
        segments(ui, "bombs", room, counts, choices.bombs, lambda n: self._change(bombs=n))
        room = labelled(ui, lines, _("Lines to win"), 0.26)
        targets = dict(zip(LINE_TARGETS, (_("6: full game"), _("3: short game")), strict=True))
        segments(ui, "lines", room, targets, choices.lines, lambda n: self._change(lines=n))
        top, body = cut_top(body, ROWS_HEIGHT, 28)
        draw_lesson_rows(ui, top, lesson, lambda to: self._change(lesson=to))
        names = ["by_hand", "write_first"]
        if self._for_class or lesson.write_first:  # a family's questions are always quick
            names.append("quick")
        for name, row in zip(names, rows(body, 3, 8), strict=False):
            draw_switch(ui, row, name, choices, lambda to: self._change(**vars(to)))
        place, note = cut_right(footer, 260, 20)
        if lesson.reader == "voice" and not all(map(self._app.voice.available, self._languages)):
            warning = _(
                "This computer has no voice for the deck’s language, so a person will read."
            )
            ui.text(warning, note, 26, ui.theme.danger)
        button(ui, "done", place, _("Done"), self.close, "primary")

    def _change(self, **changes: Any) -> None:
        self._choices = replace(self._choices, **changes)
        self._on_change(self._choices)


def summary(choices: Choices, for_class: bool) -> str:
    """Those of these options that are unusual, and not on the set-up page itself."""
    lesson, printed, bombs, lines = choices.lesson, Choices(), choices.bombs, choices.lines
    readers = {"voice": _("the voice reads"), "everyone": _("everyone reads")}
    parts = (
        (
            bombs != printed.bombs,
            ngettext("{count} bomb", "{count} bombs", bombs).format(count=bombs),
        ),
        (
            lines != printed.lines,
            ngettext("{count} line", "{count} lines", lines).format(count=lines),
        ),
        (not for_class or lesson.reader == "voice", readers.get(lesson.reader, "")),
        (lesson.answer_seconds, _("{seconds} s").format(seconds=lesson.answer_seconds)),
        (choices.hide_by_hand and for_class, _("Hide your own bombs")),
        (lesson.write_first and not for_class, _("everyone writes")),
    )
    return " · ".join(words for shown, words in parts if shown and words)
