"""The choices that few games change: their length, and how the cards are read and timed."""

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.play.classes.choices import Choices
from game.rules.six_bombs.board import BOMB_COUNTS
from game.rules.six_bombs.state import LINE_TARGETS
from game.scenes.quiz.lesson_rows import ROWS_HEIGHT, draw_lesson_rows, setter
from game.scenes.quiz.setup import QuizSetup
from game.scenes.six_bombs.narration import line_count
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


def draw_switch(ui: Frame, row: FRect, name: str, setup: QuizSetup) -> None:
    (label, field), choices = SWITCHES[name], setup.choices
    if hasattr(choices, field):
        on, set_to = getattr(choices, field), setup.choice_setter(field)
    else:
        on = getattr(choices.lesson, field)
        set_to = setter(choices.lesson, field, setup.choice_setter("lesson"))
    switch(ui, name, row, _(label), on, set_to)


class MoreOptions(Overlay):
    def __init__(self, setup: QuizSetup) -> None:
        super().__init__(setup.stage)
        self._setup = setup

    def draw(self, ui: Frame) -> None:
        setup, choices, lesson = self._setup, self._setup.choices, self._setup.choices.lesson
        body = sheet(ui, _("More options"), 1340, SHEET_MARGINS + ROWS_HEIGHT + 526, self.close)
        footer, body = cut_bottom(body, 72, 30)
        top, body = cut_top(body, 164, 28)
        bombs, lines = rows(top, 2, 28)
        room = labelled(ui, bombs, _("Bombs a board"), 0.26)
        counts = {count: str(count) for count in BOMB_COUNTS}
        segments(ui, "bombs", room, counts, choices.bombs, setup.choice_setter("bombs"))
        room = labelled(ui, lines, _("Lines to win"), 0.26)
        targets = dict(zip(LINE_TARGETS, (_("6: full game"), _("3: short game")), strict=True))
        segments(ui, "lines", room, targets, choices.lines, setup.choice_setter("lines"))
        top, body = cut_top(body, ROWS_HEIGHT, 28)
        draw_lesson_rows(ui, top, lesson, setup.choice_setter("lesson"))
        names = ["by_hand", "write_first"]
        if setup.group or lesson.write_first:  # a family's questions are always quick
            names.append("quick")
        for name, row in zip(names, rows(body, 3, 8), strict=False):
            draw_switch(ui, row, name, setup)
        place, note = cut_right(footer, 260, 20)
        languages = {source.language for source in setup.sources.values()}
        if lesson.reader == "voice" and not all(map(setup.app.voice.available, languages)):
            words = _("This computer has no voice for the deck’s language, so a person will read.")
            ui.text(words, note, 26, ui.theme.danger)
        button(ui, "done", place, _("Done"), self.close, "primary")


def summary(choices: Choices, for_class: bool) -> str:
    """Those of these options that are unusual, and not on the set-up page itself."""
    lesson, printed, bombs, lines = choices.lesson, Choices(), choices.bombs, choices.lines
    readers = {"voice": _("the voice reads"), "everyone": _("everyone reads")}
    bomb_count = ngettext("{count} bomb", "{count} bombs", bombs).format(count=bombs)
    parts = (
        (bombs != printed.bombs, bomb_count),
        (lines != printed.lines, line_count(lines)),
        (not for_class or lesson.reader == "voice", readers.get(lesson.reader, "")),
        (lesson.answer_seconds, _("{seconds} s").format(seconds=lesson.answer_seconds)),
        (choices.hide_by_hand and for_class, _("Hide your own bombs")),
        (lesson.write_first and not for_class, _("everyone writes")),
    )
    return " · ".join(words for shown, words in parts if shown and words)
