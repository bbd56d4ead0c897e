"""Takes pupils' names, typed, pasted or dropped, for a new class or for one that grows."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.importing.decoding import ENCODINGS, encoding_name
from game.decks.importing.rows.grid import column_letter
from game.decks.model import RefusedError
from game.i18n import _, format_number, ngettext
from game.play.classes import edits
from game.play.classes.choices import Choices
from game.play.classes.register import Register, read_register, read_register_file
from game.play.classes.school_class import FEWEST_TEAMS, MOST_TEAMS, SchoolClass, random_key
from game.play.quiz.lesson import CLASS_LESSON
from game.play.seat import LARGEST_CLASS, LONGEST_NAME
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file
from game.scenes.progress_dialog import work_then
from game.ui.clipboard import read_clipboard
from game.ui.frame import Frame
from game.ui.input.keys import run_shortcut
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.scene import Unsaved
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.choices import labelled
from game.ui.widgets.dialogs import Dialog, Option, Overlay, menu_box, options_for
from game.ui.widgets.page import sheet
from game.ui.widgets.scroll import ScrollArea
from game.ui.widgets.text_field import TextField

REGISTER_SUFFIXES = (".xlsx", ".xls", ".ods", ".csv", ".tsv", ".txt", ".vcf")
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
        # The register that was taken last can be read another way, until its names are edited.
        self._path: Path | None = None
        self._earlier: list[str] = []  # the names above it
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
            on_change=self._typed,
            placeholder=_("One name on each line"),
            multiline=True,
            max_length=LONGEST_LIST,
        )
        self._take_names([])

    def on_show(self) -> None:
        self.stage.focus("class name" if self._is_new and not self._title.text else "names")

    def on_back(self) -> None:
        if not (unsaved := self.save_before_quit()):
            self.close()
            return
        options = [
            Option(_("Throw away"), self.close, "danger"),
            Option(_("Keep it"), None, "primary"),
        ]
        self.stage.push(Dialog(self.stage, _("Throw this list away?"), unsaved.message, options))

    def on_key(self, event: Event) -> bool:
        """Pasting works whichever control has the keyboard."""
        return run_shortcut(event, {pygame.K_v: self._paste})

    def save_before_quit(self) -> Unsaved | None:
        loss = _("The names that you have entered are not in a class yet.")
        return Unsaved(loss) if self._field.text.strip() else None

    def on_drop(self, path: Path) -> bool:
        self._read_file(path, partial(self.take, path=path))
        return True

    def take(self, register: Register, path: Path | None = None) -> None:
        """Adds its names below what has been typed."""
        if path and not self._title.text:
            self._typed_title = path.stem[:LONGEST_NAME]
            self._title.set_text(self._typed_title)
        self._path, self._earlier = path, [] if register.names == self._names else self._names
        self._show(register)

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
        self._draw_found(ui, self._draw_reading(ui, right))
        place, note = cut_right(footer, 360, 20)
        problem = self._problem()
        warning = problem or " ".join(self._register.doubts if self._register else [])
        words = warning or _("Names stay on this computer.")
        ui.text(words, note, 26, ui.theme.danger if warning else ui.theme.muted, max_lines=2)
        accept = self._accept if self._newcomers and not problem else None
        label = _("Make the class") if self._is_new else _("Add")
        button(ui, "accept", place, label, accept, "primary", size=30)

    def _draw_reading(self, ui: Frame, rect: FRect) -> FRect:
        """The choices that there are in reading the register. Returns the room below them."""
        for name, label, options in self._readings(self._register) if self._register else ():
            row, rect = cut_top(rect, 60, 14)
            menu_box(ui, self.stage, name, labelled(ui, row, label), label, options)
        return rect

    def _readings(self, register: Register) -> Iterator[tuple[str, str, list[Option]]]:
        def label(used: tuple[int, ...]) -> str:
            if not used:
                return _("Not used")
            words = register.headings.get(used[0]) or register.examples.get(used[0], "")
            return f"{'+'.join(map(column_letter, used))}: {' '.join(words.split())[:30]}"

        def use(part: str, used: tuple[int, ...]) -> None:
            self._show(replace(register, columns=register.columns._replace(**{part: used})))

        if len(register.examples) > 1:
            for part, title, blank in (("first", _("Name"), []), ("last", _("Last name"), [()])):
                now = getattr(register.columns, part)
                offered = sorted({now, *blank, *((at,) for at in register.examples)})
                labels = {used: label(used) for used in offered}
                yield part, title, options_for(labels, now, partial(use, part))
        if register.encoding and self._path:
            names = {one: encoding_name(one) for one in (*ENCODINGS, register.encoding)}
            read = partial(self._read_file, self._path, self._show)
            yield "encoding", _("Encoding"), options_for(names, register.encoding, read)

    def _read_file(
        self, path: Path, then: Callable[[Register], object], encoding: str | None = None
    ) -> None:
        read = partial(read_register_file, path, encoding)
        work_then(self.stage, _("Reading…"), lambda _progress: read(), then, path.name)

    def _show(self, register: Register) -> None:
        names = [*self._earlier, *register.names]
        self._field.set_text("\n".join(names))
        self._take_names(names, register)

    def _draw_found(self, ui: Frame, rect: FRect) -> None:
        ui.box(rect, ui.theme.well, 20)
        room, found = inset(rect, 26, 18), self._newcomers
        if not found:
            advice = _(
                "Paste the names from your register, or drop its Excel, CSV or text file here. "
                "Headings, numbers and e-mail addresses are left out."
            )
            words = _("They are all in the class already.") if self._names else advice
            ui.text(words, inset(room, 30), 30, ui.theme.muted, align="centre")
            return
        heading, room = cut_top(room, 52, 8)
        ui.text(pupil_count(len(found)), heading, 34, ui.theme.good, Face.BOLD)
        down = (len(found) + 1) // 2
        for row, line in self._scroll.rows(ui, room, down, PITCH):
            for pupil, place in zip(found[row::down], columns(line, 2, 16), strict=False):
                ui.text(pupil.name, place, 26, max_lines=1)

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

    def _take_names(self, names: list[str], register: Register | None = None) -> None:
        self._names = names[: 2 * LARGEST_CLASS]  # enough to be told that they are too many
        self._register, self._newcomers = register, edits.newcomers(self._group, self._names)

    def _read_text(self, text: str) -> Register | None:
        try:
            return read_register(text)
        except RefusedError as error:
            self.stage.notices.say(error.problem.message)
            return None

    def _typed(self, text: str) -> None:
        register = self._read_text(text)
        self._take_names(register.names if register else [])

    def _paste(self) -> None:
        register = self._read_text(read_clipboard())
        if register and register.names:
            self.take(register)
        elif register:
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
