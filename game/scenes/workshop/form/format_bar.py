"""The buttons for maths, bold and underline, which act on the box that was last typed in."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.scenes.workshop.form.markup_field import BLANK, MarkupField
from game.scenes.workshop.widgets.rows import grown
from game.scenes.workshop.widgets.shortcuts import run_shortcut
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_right, cut_top, grid, inset
from game.ui.text.engine import Face
from game.ui.widgets.button import button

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
