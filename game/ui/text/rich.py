"""Draws text with bold, underline and maths, as `Frame.text` draws plain text."""

from collections.abc import Callable
from functools import lru_cache, partial
from math import ceil

import pygame
from pygame import FRect, Surface

from game.text.direction import has_right_to_left
from game.text.markup import Spans, parse, unstyled
from game.text.rich import RichLine, RichText
from game.text.typefaces import EM, Face, FontShelf
from game.ui.frame import LEAN, Align, Frame
from game.ui.layout import Point
from game.ui.text.raster import Ink, Metrics, paint
from game.ui.theme import SMALLEST_TEXT

_SHRINK = 0.92


class _Layout:
    """In pixels. `whole` is false where a word was split or a formula was too wide to stack."""

    def __init__(self, text: RichText, px: int, width: float) -> None:
        units = width * EM / px
        self.px, self.lines = px, text.lines(units)
        self.heights = [round(line.height * px / EM) for line in self.lines]
        self.width = ceil(max(line.width for line in self.lines) * px / EM)
        self.height = sum(self.heights)
        self.whole = text.widest_formula <= units and not any(x.splits_word for x in self.lines)


@lru_cache(maxsize=2)  # a shelf for each window
def _layouts(shelf: FontShelf) -> Callable[[Spans, Face, int, int], _Layout]:
    """Lays spans out in a face, size and width, and remembers its answers."""
    shaped = lru_cache(maxsize=400)(partial(RichText, shelf=shelf))
    return lru_cache(maxsize=2000)(lambda spans, face, *room: _Layout(shaped(spans, face), *room))


def rich_text(
    ui: Frame,
    text: str | Spans,
    rect: FRect,
    size: float,
    colour: str | None = None,
    face: Face = Face.BODY,
    align: Align = "left",
) -> FRect:
    """Takes markup or spans. What does not fit at the smallest size is cut as plain text is."""
    spans = parse(text) if isinstance(text, str) else text
    layout = None if _is_plain(spans) else _fit(ui, spans, face, size, rect)
    if layout is None:
        return ui.text(unstyled(spans), rect, size, colour, face, align)
    ui.texts.append(ui.engine.layout(unstyled(spans), face, layout.px))  # what the frame says
    ink, lean, (width, height) = colour or ui.theme.text, LEAN[align], ui.size_px(rect)
    margin = layout.px // 3  # for the marks and hooks that stand out of a line's box
    top = y = ui.px(rect.y) + (height - layout.height) // 2
    for line, line_height in zip(layout.lines, layout.heights, strict=True):
        if ui.clip is None or ui.clip[1] - 2 * line_height < y < ui.clip[1] + ui.clip[3]:
            own_lean = lean or (line.rtl and len(layout.lines) > 1)
            x = ui.px(rect.x) + round((width - line.width * layout.px / EM) * own_lean)
            surface = ui.cache.get((line, ink), partial(_painted, line, layout.px, margin, ink))
            ui.blit(surface, x - margin, y - margin)
        y += line_height
    left = ui.px(rect.x) + (width - layout.width) * lean
    return FRect([length / ui.scale for length in (left, top, layout.width, layout.height)])


def measure_rich(
    ui: Frame, text: str | Spans, size: float, face: Face = Face.BODY, width: float | None = None
) -> Point:
    """The room that `rich_text` needs. Only a formula wider than `width` makes it shrink."""
    spans = parse(text) if isinstance(text, str) else text
    if _is_plain(spans):
        return ui.measure(unstyled(spans), size, face, width)
    layout = _fit(ui, spans, face, size, FRect(0, 0, width or 1e6, 1e6))
    assert layout is not None
    return (layout.width + 1.5) / ui.scale, (layout.height + 1.5) / ui.scale


def _fit(ui: Frame, spans: Spans, face: Face, size: float, rect: FRect) -> _Layout | None:
    width, height = max(1, int(rect.w * ui.scale)), int(rect.h * ui.scale)
    px, fallback = ui.font_px(size), None
    smallest = min(px, max(1, ui.px(SMALLEST_TEXT)))
    while True:
        layout = _layouts(ui.engine.shelf)(spans, face, px, width)
        if layout.height <= height:
            if layout.whole:
                return layout
            fallback = fallback or layout
        if px == smallest:
            return fallback
        px = max(smallest, int(px * _SHRINK))


def _painted(line: RichLine, px: int, margin: int, colour: str) -> Surface:
    scale = px / EM
    metrics = Metrics(px, round(line.height * scale), round(line.ascent * scale), scale)
    right = ceil(line.width * scale) + margin
    runs, strokes = line.marks()
    glyphs = [glyph for run in runs for glyph in run.glyphs]
    box = Ink(-margin, -margin, right, metrics.line_height + margin)
    surface = paint(glyphs, metrics, box, colour)
    for stroke in strokes:
        x0, x1 = (round(margin + x * scale) for x in (stroke.x0, stroke.x1))
        y0, y1 = (margin + metrics.baseline - y * scale for y in (stroke.y0, stroke.y1))
        thickness = max(1, round(stroke.thickness * scale))
        if y0 == y1:
            surface.fill(colour, (x0, round(y0 - thickness / 2), x1 - x0, thickness))
        else:
            pygame.draw.aaline(surface, colour, (x0, y0), (x1, y1), thickness)
    return surface


def _is_plain(spans: Spans) -> bool:
    """Whether `Frame.text` would set them in the same way."""
    return not any(any(span[1:]) or has_right_to_left(span.text) for span in spans)
