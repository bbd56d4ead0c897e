"""Takes pupils' names, typed, pasted or dropped, for a new class or for one that grows."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.model import RefusedError
from game.i18n import _, format_number, ngettext
from game.play.classes import edits, register
from game.play.classes.choices import Choices
from game.play.classes.school_class import FEWEST_TEAMS, MOST_TEAMS, SchoolClass, random_key
from game.play.quiz.lesson import CLASS_LESSON
from game.play.seat import LARGEST_CLASS, LONGEST_NAME
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file
from game.scenes.progress_dialog import work_then
from game.ui.clipboard import read_clipboard
from game.ui.frame import Frame
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.scene import Unsaved
from game.ui.text.engine import Face
from game.ui.text.keys import latin_key
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Option, Overlay
from game.ui.widgets.page import sheet
from game.ui.widgets.scroll import ScrollArea
from game.ui.widgets.text_field import TextField

REGISTER_SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv", ".txt")
LONGEST_LIST = 50_000
PITCH = 43


def pupil_count(count: int) -> str:
    return ngettext("{count} pupil", "{count} pupils", count).format(count=format_number(count))


class NamesSheet(Overlay):
    """With no `group` it makes a class. `on_done` gets the class's key."""

    def __init__(
        self, app: Context, group: SchoolClass | None, on_done: Callable[[str], object]
    ) -> None:
        super().__init__(app.stage)
        self._app, self._on_done, self._is_new = app, on_done, group is None
        self._group = group or SchoolClass(random_key(), "")
        self._names: list[str] = []
        self._typed_title = ""
        self._scroll = ScrollArea("found")
        self._title = TextField(
            "class name",
            on_change=self._check_title,
            on_submit=partial(self.stage.focus, "names"),
            placeholder=_("The class’s name, such as 6A"),
            max_length=LONGEST_NAME,
        )
        self._field = TextField(
            "names",
            on_change=lambda _text: self._read_field(),
            placeholder=_("One name on each line"),
            multiline=True,
            max_length=LONGEST_LIST,
        )
        self._newcomers = edits.newcomers(self._group, [])

    def on_show(self) -> None:
        self.stage.focus("class name" if self._is_new and not self._title.text else "names")

    def on_back(self) -> None:
        if not self._field.text.strip():
            self.close()
            return
        options = [
            Option(_("Throw away"), self.close, "danger"),
            Option(_("Keep it"), None, "primary"),
        ]
        self.stage.push(Dialog(self.stage, _("Throw this list away?"), self._loss(), options))

    def on_key(self, event: Event) -> bool:
        """Pasting works whichever control has the keyboard."""
        shortcut = (
            event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
        )
        if pasting := latin_key(event) == pygame.K_v and bool(shortcut):
            self._paste()
        return pasting

    def save_before_quit(self) -> Unsaved | None:
        return Unsaved(self._loss()) if self._field.text.strip() else None

    def on_drop(self, path: Path) -> bool:
        def read(_progress: object) -> list[str]:
            return register.read_register_file(path).names

        work_then(self.stage, _("Reading…"), read, partial(self.take, title=path.stem), path.name)
        return True

    def take(self, names: Sequence[str], title: str = "") -> None:
        """Adds them below what has been typed."""
        if not self._title.text:
            self._typed_title = title[:LONGEST_NAME]
            self._title.set_text(self._typed_title)
        if list(names) != self._names:
            self._names = [*self._names, *names]
        self._field.set_text("\n".join(self._names))
        self._find_newcomers()

    def draw(self, ui: Frame) -> None:
        title = _("New class") if self._is_new else _("Add pupils")
        footer, body = cut_bottom(sheet(ui, title, 1380, 980, self.on_back), 76, 24)
        left, right = cut_left(body, 560, 32)
        if self._is_new:
            row, left = cut_top(left, 72, 18)
            self._title.draw(ui, row, 30)
        row, left = cut_top(left, 68, 18)
        paste, choose = columns(row, 2, 14)
        button(ui, "paste", paste, _("Paste"), self._paste, icon="copy", size=26)
        button(ui, "file", choose, _("Open a file"), self._choose_file, icon="folder", size=26)
        self._field.draw(ui, left, 28)
        self._draw_found(ui, right)
        place, note = cut_right(footer, 360, 20)
        problem = self._problem()
        words = problem or _("Names stay on this computer.")
        ui.text(words, note, 26, ui.theme.danger if problem else ui.theme.muted)
        accept = self._accept if self._newcomers and not problem else None
        label = _("Make the class") if self._is_new else _("Add")
        button(ui, "accept", place, label, accept, "primary", size=30)

    def _draw_found(self, ui: Frame, rect: FRect) -> None:
        ui.box(rect, ui.theme.well, 20)
        room, found = inset(rect, 26, 18), self._newcomers
        if not found:
            advice = _(
                "Paste the names from your register, or drop its Excel, CSV or text file here. "
                "Headings, numbers and e-mail addresses are left out."
            )
            known = _("They are all in the class already.")
            ui.text(
                known if self._names else advice,
                inset(room, 30),
                30,
                ui.theme.muted,
                align="centre",
            )
            return
        heading, room = cut_top(room, 52, 8)
        ui.text(pupil_count(len(found)), heading, 34, ui.theme.good, Face.BOLD)
        down = (len(found) + 1) // 2
        with self._scroll.showing(ui, room, down * PITCH) as content:
            for row in self._scroll.visible_rows(down, PITCH):
                line = FRect(content.x, content.y + row * PITCH, content.w, PITCH)
                for pupil, place in zip(found[row::down], columns(line, 2, 16), strict=False):
                    ui.text(pupil.name, place, 26, max_lines=1)

    def _loss(self) -> str:
        return _("The names that you have entered are not in a class yet.")

    def _problem(self) -> str:
        count = len(self._group.enrolled) + len(self._newcomers)
        if count > LARGEST_CLASS:
            return _("A class can have up to {count} pupils.").format(count=LARGEST_CLASS)
        return _("A class needs at least two pupils.") if 0 < count < FEWEST_TEAMS else ""

    def _check_title(self, text: str) -> None:
        """A register that is pasted while the name's box has the keyboard is still a register."""
        before, self._typed_title = self._typed_title, text
        lines = read_clipboard().strip().splitlines() if len(text) > len(before) + 4 else []
        if len(lines) > 1 and lines[0].split()[0][:4] in text.removeprefix(before):
            self._title.set_text(before)
            self._typed_title = before
            self._paste()

    def _read_field(self) -> None:
        self._names = register.read_register(self._field.text).names
        self._find_newcomers()

    def _find_newcomers(self) -> None:
        self._names = self._names[: 2 * LARGEST_CLASS]  # enough to be told that they are too many
        self._newcomers = edits.newcomers(self._group, self._names)

    def _paste(self) -> None:
        try:
            names = register.read_register(read_clipboard()).names
        except RefusedError as error:
            self.stage.notices.say(error.problem.message)
            return
        if names:
            self.take(names)
        else:
            self.stage.notices.say(_("Copy the names first, from a register or a spreadsheet."))

    def _choose_file(self) -> None:
        patterns = [f"*{suffix}" for suffix in REGISTER_SUFFIXES]
        choose_file(self._app, _("Open a file"), patterns, self.on_drop)

    def _accept(self) -> None:
        app, pupils = self._app, self._newcomers
        if self._is_new:
            name, choices = " ".join(self._title.text.split()), Choices(lesson=CLASS_LESSON)
            group = edits.enrol(replace(self._group, name=name, choices=choices), pupils)
            teams = max(FEWEST_TEAMS, min(MOST_TEAMS, len(pupils) // 2))
            app.classes.add(edits.deal(group, teams, app.new_seed()))
        else:
            app.classes.change(self._group.key, partial(edits.enrol, pupils=pupils))
        self.close_then(partial(self._on_done, self._group.key))
