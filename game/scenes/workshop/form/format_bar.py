"""The buttons for maths, bold and underline, and the text box that they act on."""

import re
from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.scenes.workshop.widgets.rows import grown
from game.text.markup import escape, parse
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.input.keys import run_shortcut
from game.ui.layout import centred, columns, cut_bottom, cut_right, cut_top, grid, inset
from game.ui.text.engine import Face
from game.ui.text.keys import Command, command_for
from game.ui.text.viewport import Viewport
from game.ui.widgets.button import button
from game.ui.widgets.text_field import TextField

BLANK = "□"  # a part of a formula that is still to be typed

_PROBE = "\ue000"
_ESCAPED = re.compile(r"\\.")
_BASE = re.compile(r"(?:[0-9]+(?:[.,][0-9]+)?|(?<![^\W\d])[^\W\d_]{1,2})$")
_B = BLANK
# Each has its LaTeX, and the strokes of its key in a square of 24.
_TEMPLATES = {
    "fraction": (rf"\frac{{{_B}}}{{{_B}}}", "M9 2h6v6h-6zM5 12h14M9 16h6v6h-6z"),
    "power": (f"{_B}^{{{_B}}}", "M4 10h10v11h-10zM17 3h5v5h-5z"),
    "index": (f"{_B}_{{{_B}}}", "M4 3h10v11h-10zM17 16h5v5h-5z"),
    "root": (rf"\sqrt{{{_B}}}", "M1 14l3-1l3 8l4-17h12M14 9h7v9h-7z"),
    "any-root": (rf"\sqrt[{_B}]{{{_B}}}", "M1 15l3-1l3 7l4-17h12M14 9h7v9h-7zM2 4h4v5h-4z"),
}
_SIGNS = "×÷−±·≠≈≤≥°π∞θ→"
_MARKS = {
    "bold": ("**", "**", "M7 4v16h7a4.2 4.2 0 0 0 0-8.4h-7h5.5a3.8 3.8 0 0 0 0-7.6z"),
    "underline": ("<u>", "</u>", "M7 3v8a5 5 0 0 0 10 0v-8M5 21h14"),
}
_KEY, _GAP, _HINT = 56, 8, 64


class MarkupField(TextField):
    """Tab goes to a formula's next blank, and after the last one out of the formula."""

    takes_paste: Callable[[], bool] | None = None  # asked first; True if it took the clipboard
    _filling = False

    def escape_text(self) -> None:
        """As `Draft.escape_texts` does, with the same words still selected."""
        text = self.text
        start, end = (len(escape(text[:index])) for index in self._buffer.selection)
        self.set_text(escape(text))
        self._buffer.select(start, end)

    def insert(self, text: str) -> None:
        with self._editing():
            self._buffer.paste(text)

    def replace_words(self, text: str) -> None:
        """A double click may have selected the space after a word too, which stays."""
        self._buffer.select(*self._trimmed_selection())
        self.insert(text)

    def gaps_before_caret(self) -> int:
        return len(re.findall("_{3,}", self.text[: self._buffer.selection[0]]))

    def toggle(self, opening: str, closing: str) -> None:
        """Puts marks round the selection, or the word at the caret, or takes them off again."""
        buffer, text = self._buffer, self.text
        start, end = self._trimmed_selection()
        start, end = self._formula_around(start)[0], self._formula_around(end)[1]
        if start == end and text[start - 1 : start].isalnum() and text[end : end + 1].isalnum():
            start, end = buffer.word_at(start)
        words = text[start:end]
        with self._editing():
            if text[:start].endswith(opening) and text[end:].startswith(closing):
                self._put(start - len(opening), end + len(closing), "", words, "")
            elif not words and text[end:].startswith(closing):  # pressed again, to type on plain
                buffer.move_to(end + len(closing))
            else:
                self._put(start, end, opening, words, closing)

    def insert_maths(self, template: str) -> None:
        """`template` is LaTeX with BLANKs. The selection fills the first."""
        text, (start, end) = self.text, self._trimmed_selection()
        if start == end and text[start - 1 : start] == "$" and self._in_formula(start - 1):
            start = end = start - 1  # it carries on the formula that has just ended
        inside, given = self._in_formula(start), text[start:end].strip("$")
        if not given and template.startswith(BLANK):  # a power goes on what stands before it
            if inside and text[start - 1] not in "${ ":
                template = template.removeprefix(BLANK)
            elif not inside and (base := _BASE.search(text[:start])):
                start, given = base.start(), base[0]
        latex = template.replace(BLANK, given, 1) if given else template
        opening, closing = ("", "") if inside else ("$", "$")
        if not inside and text[end : end + 1].isdigit():
            closing += " "  # a dollar before a digit would be a price
        before, blank, after = latex.partition(BLANK)
        with self._editing():
            self._put(start, end, opening + before, blank, after + closing)
        self._filling = True

    def _put(self, start: int, end: int, before: str, selected: str, after: str) -> None:
        self._buffer.select(start, end)
        self._buffer.paste(before + selected + after)
        self._buffer.select(start + len(before), start + len(before) + len(selected))

    def _trimmed_selection(self) -> tuple[int, int]:
        (start, end), words = self._buffer.selection, self.selected_text
        if not words.strip():
            return end, end
        return start + len(words) - len(words.lstrip()), start + len(words.rstrip())

    def _in_formula(self, index: int) -> bool:
        probed = self.text[:index] + _PROBE + self.text[index:]
        return any(span.maths and _PROBE in span.text for span in parse(probed))

    def _formula_around(self, index: int) -> tuple[int, int]:
        """The start and end of the formula, with its dollars. Outside one, both are `index`."""
        if not self._in_formula(index):
            return index, index
        text = self.text
        before, after = _ESCAPED.sub("  ", text[:index]), _ESCAPED.sub("  ", text[index:])
        start, end = before.rindex("$"), index + after.index("$") + 1
        doubled = text[start - 1 : start] == text[end : end + 1] == "$"
        return start - doubled, end + doubled

    def _on_key(self, event: Event, view: Viewport) -> bool:
        if not self._buffer.preedit:
            if event.key == pygame.K_TAB and not event.mod & pygame.KMOD_SHIFT and self._go_on():
                return True
            if command_for(event) is Command.PASTE and self.takes_paste and self.takes_paste():
                return True
        return super()._on_key(event, view)

    def _go_on(self) -> bool:
        caret = self._buffer.selection[1]
        filling, self._filling = self._filling, False
        if (end := self._formula_around(caret)[1]) == caret:
            return False
        if (blank := self.text.find(BLANK, caret, end)) >= 0:
            self._buffer.select(blank, blank + 1)
            self._filling = True
        elif filling:
            self._buffer.move_to(end)
        return blank >= 0 or filling


class FormatBar:
    def __init__(self, target: Callable[[bool], MarkupField]) -> None:
        """`target` gives the box to type in. It is told whether marks are about to go there."""
        self._target = target
        self.is_open = False

    def on_key(self, event: Event) -> bool:
        actions: dict[int, Action] = {
            pygame.K_b: partial(self._mark, "bold"),
            pygame.K_u: partial(self._mark, "underline"),
            pygame.K_e: partial(self._maths, BLANK),
        }
        return run_shortcut(event, actions)

    def height(self, ui: Frame) -> float:
        return _KEY + (3 * (_KEY + _GAP) + grown(ui, _HINT) + _GAP) * self.is_open

    def draw(self, ui: Frame, rect: FRect) -> None:
        row, keys = cut_bottom(rect, _KEY, _GAP)
        marks, maths = cut_right(row, 2 * 72 + _GAP, _GAP)
        sign = "down" if self.is_open else "up"
        button(ui, "maths", maths, _("Maths"), self._toggle, "quiet", sign, 24)
        for (name, mark), place in zip(_MARKS.items(), columns(marks, 2, _GAP), strict=True):
            _draw_strokes(ui, _key(ui, name, place, partial(self._mark, name)), mark[2], 2.6)
        if self.is_open:
            self._draw_keys(ui, keys)

    def _draw_keys(self, ui: Frame, rect: FRect) -> None:
        hint, rest = cut_top(rect, grown(ui, _HINT), _GAP)
        words = _("Type it between $ signs. Tab goes to the next {blank}.")
        ui.text(words.format(blank=BLANK), hint, 22, ui.theme.muted)
        shapes, signs = cut_top(rest, _KEY, _GAP)
        places = columns(shapes, len(_TEMPLATES), _GAP)
        for (name, (latex, strokes)), place in zip(_TEMPLATES.items(), places, strict=True):
            face = _key(ui, f"maths:{name}", place, partial(self._maths, latex))
            _draw_strokes(ui, face, strokes, 1.6)
        for sign, place in zip(_SIGNS, grid(signs, len(_SIGNS) // 2, 2, _GAP), strict=True):
            face = _key(ui, f"maths:{sign}", place, partial(self._sign, sign))
            ui.text(sign, face.inflate(0, 12), 38, face=Face.BOLD, align="centre")

    def _toggle(self) -> None:
        self.is_open = not self.is_open
        self._target(False)  # gives the keyboard back

    def _mark(self, name: str) -> None:
        self._target(True).toggle(*_MARKS[name][:2])

    def _maths(self, latex: str) -> None:
        self._target(True).insert_maths(latex)

    def _sign(self, sign: str) -> None:
        self._target(False).insert(sign)


def _key(ui: Frame, name: str, rect: FRect, action: Action) -> FRect:
    touch, theme = ui.spot(Hotspot(name, rect, action)), ui.theme
    face = inset(rect, 2 if touch.pressed else 0)
    fill = theme.raised if touch.hover and not touch.pressed else theme.well
    ui.box(face, fill, 14, theme.accent if touch.hover else theme.line)
    return face


def _draw_strokes(ui: Frame, rect: FRect, strokes: str, width: float) -> None:
    ui.svg(
        f'<svg viewBox="0 0 24 24"><path d="{strokes}" fill="none" stroke="{ui.theme.text}" '
        f'stroke-width="{width}" stroke-linecap="round" stroke-linejoin="round"/></svg>',
        centred(rect.center, 36),
    )
