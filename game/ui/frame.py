"""What a scene draws into: a list of blits and a list of hotspots.

Scenes lay out in units of which the window is at least 1440 wide and 1080 high. The frame turns
them into real pixels before anything is drawn, so nothing is ever scaled up.
"""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Literal

import pygame
from pygame import FRect, Rect, Surface

from game.text.direction import is_right_to_left
from game.ui import art
from game.ui.art import ArtCache, Size
from game.ui.drawing.draw_list import DrawList
from game.ui.drawing.painter import Tiled, blit_faded
from game.ui.hotspot import Attention, Hotspot, Scroller, Touch
from game.ui.layout import Point
from game.ui.text.engine import Face, TextEngine
from game.ui.theme import SMALLEST_TEXT, Look

Align = Literal["left", "centre", "right"]
VerticalAlign = Literal["top", "middle"]
LEAN = {"left": 0.0, "centre": 0.5, "right": 1.0}  # the share of the spare width on the left
UNTOUCHED = Touch()
WORTH_SLICING = 200 * 200


def force_ltr(sentence: str) -> str:
    """Keeps a sentence of the app's left to right when it starts with, say, an Arabic name."""
    lines = sentence.split("\n")
    return "\n".join("\u200e" * is_right_to_left(line) + line for line in lines)


class Frame(DrawList):
    """One picture of the screen, described from back to front and painted only afterwards.

    Drawing changes nothing but the frame and its caches, so a scene may be drawn any number of
    times between two events. Surfaces are compared by identity, and must come from a cache.
    """

    def __init__(
        self, window: Size, look: Look, engine: TextEngine, cache: ArtCache, attention: Attention
    ) -> None:
        super().__init__(window, look)
        self.theme = look.theme
        self.engine = engine
        self.cache = cache
        self.attention = attention
        self.hotspots: list[Hotspot] = []
        self.captions: list[tuple[FRect, str]] = []  # what the controls in an area are about
        self.first_text = 0  # of the top scene
        self.interactive = True  # False while a scene under an overlay draws
        self.caret: Rect | None = None  # in pixels; a text field says where the input method goes
        self.follows_pointer = False  # True: draw again whenever the pointer moves
        self.takes_typing = False  # the top scene has shown a text box
        self._window = window
        self._scroller: Scroller | None = None

    @property
    def pointer(self) -> Point:
        return self.attention.pointer

    def font_px(self, size: float) -> int:
        """The pixel size of text, with the user's text size applied."""
        return max(1, round(size * self.look.text_scale * self.scale))

    def spot(self, hotspot: Hotspot) -> Touch:
        """Registers a hotspot. Later ones lie on top, and Tab goes through them in order."""
        if not self.interactive:
            return UNTOUCHED
        hotspot.visible = hotspot.rect if self._clip is None else hotspot.rect.clip(self._clip)
        hotspot.scroller, hotspot.first_text = self._scroller, len(self.texts)
        self.hotspots.append(hotspot)
        attention, name = self.attention, hotspot.name
        focused = attention.focus == name
        hover = attention.pointed_at == name
        if not (hover or focused or attention.pressed == name):
            return UNTOUCHED
        return Touch(hover, attention.pressed == name, focused)

    def describe(self, label: str) -> None:
        """Tells the narrator what the hotspot that was offered last is."""
        if self.interactive:
            self.hotspots[-1].label = label

    def caption(self, rect: FRect, words: str) -> None:
        """The narrator says this before any control in that area."""
        if self.interactive:
            self.captions.append((rect, words))

    @contextmanager
    def clipped(self, rect: FRect, scroller: Scroller | None = None) -> Iterator[None]:
        before = self._clip, self.clip, self._scroller
        self._set_clip(rect if self._clip is None else rect.clip(self._clip))
        self._scroller = scroller or self._scroller
        try:
            yield
        finally:
            self._clip, self.clip, self._scroller = before

    @contextmanager
    def inert(self) -> Iterator[None]:
        """What is drawn inside reacts to nothing."""
        before, self.interactive = self.interactive, False
        try:
            yield
        finally:
            self.interactive = before

    @contextmanager
    def shifted(self, across: float, down: float) -> Iterator[None]:
        """Moves what is drawn inside, which can still come from the cache. Hotspots stay put."""
        start, ambients = len(self.blits), list(self.ambients)
        yield
        if across or down:
            self.shift(start, self.px(across), self.px(down))
            self.ambients[:] = ambients

    def table(self) -> None:
        centre, edge = self.theme.table_centre, self.theme.table_edge
        top = self.cache.get(("table", centre), lambda: art.table_top(self._window, centre, edge))
        self.blit(top, 0, 0)

    def flood(self, colour: str, alpha: float = 1) -> None:
        """Covers the window with one colour."""
        tint = pygame.Color(colour)
        # Alpha in the pixels blends much faster than a surface's own.
        tint.a = round(255 * pygame.math.clamp(alpha, 0, 1))

        def make() -> Surface:
            tile = art.blank(art.TILE)
            tile.fill(tint)
            return tile

        if tint.a:
            self.blit(Tiled(self.cache.passing.get(("flood", *tint), make), self._window), 0, 0)

    def box(
        self,
        rect: FRect,
        fill: str | None,
        radius: float = 0,
        border: str | None = None,
        border_width: float = 2,
        alpha: float = 1,
    ) -> None:
        size = self.size_px(rect)
        corner = min(self.px(radius), min(size) // 2)
        shape = (corner, fill, border, max(1, self.px(border_width)) if border else 0)
        template = self.cache.get(("corner", shape), lambda: art.corner_template(*shape))
        self._blit_stretched(template, Rect((self.px(rect.x), self.px(rect.y)), size), alpha)

    def shadow(self, rect: FRect, radius: float, blur: float = 14) -> None:
        self.glow(rect.move(0, blur / 2), "#0a0618", radius, blur, strength=110)

    def glow(
        self,
        rect: FRect,
        colour: str,
        radius: float,
        blur: float = 14,
        alpha: float = 1,
        strength: int = 220,
    ) -> None:
        """A halo round `rect`. Its middle may be left out, so draw something opaque there."""
        spread = max(1, self.px(blur))
        width, height = self.size_px(rect)
        area = Rect(self.px(rect.x), self.px(rect.y), width, height).inflate(2 * spread, 2 * spread)
        shape = (min(self.px(radius), width // 2, height // 2), spread, colour, strength)
        template = self.cache.get(("shadow", shape), lambda: art.shadow_template(*shape))
        self._blit_stretched(template, area, alpha, hollow=True)

    def panel(self, rect: FRect, radius: float = 24, border: str | None = None) -> None:
        self.shadow(rect, radius)
        edge = border or self.theme.raised
        self.box(rect, self.theme.panel, radius, edge, 4 if border else 3)

    def svg(self, source: str, rect: FRect) -> None:
        """Draws the picture in the middle of `rect`, keeping its shape."""
        size = self.size_px(rect)
        self.place(self.cache.get((source, size), lambda: art.draw_svg(source, size)), rect.center)

    def _blit_stretched(
        self, template: Surface, area: Rect, alpha: float, hollow: bool = False
    ) -> None:
        """A large one is cut up, since copying its middle is much faster than blending it."""
        if self.clip and not area.colliderect(self.clip):
            return
        middle = max(0, area.w - template.width) * max(0, area.h - template.height)
        # An opaque surface that has once been faded takes SDL's slowest path from then on.
        if alpha < 1 or middle < WORTH_SLICING * self.scale**2:
            whole = self.cache.get((template, area.size), lambda: art.stretch(template, area.size))
            self.blit(whole, area.x, area.y, alpha)
        else:
            for part, x, y in self.cache.slices(template, area.size, hollow):
                self.blit(part, area.x + x, area.y + y)

    def offscreen(self) -> "Frame":
        """A frame like this one and with its caches, which is not shown."""
        return Frame(self._window, self.look, self.engine, self.cache, self.attention)

    def sprite(self, key: Hashable, rect: FRect, draw: Callable[["Frame"], None]) -> Surface:
        """Flattens what `draw` puts in a frame the size of `rect`, to be moved as one piece."""
        size = self.size_px(rect)

        def flatten() -> Surface:
            inner = self.offscreen()
            inner.rect = FRect((0, 0), rect.size)
            draw(inner)
            surface = art.blank(size)
            for piece, x, y, _, alpha in inner.blits:
                blit_faded(surface, piece, x, y, alpha)
            return surface

        return self.cache.get(("sprite", key, size), flatten)

    def squeezed(self, surface: Surface, centre: Point, across: float, down: float) -> None:
        """A piece part-way through a flip or a pop."""
        size = max(1, round(surface.width * across)), max(1, round(surface.height * down))
        if size != surface.size:
            surface = pygame.transform.scale(surface, size)
        self.place(surface, centre)

    def measure(
        self, text: str, size: float, face: Face = Face.BODY, width: float | None = None
    ) -> Point:
        """The room that `text` needs so as not to shrink."""
        limit = None if width is None else max(1, int(width * self.scale))
        layout = self.engine.layout(text, face, self.font_px(size), limit)
        return (layout.width + 1.5) / self.scale, (layout.height + 1.5) / self.scale

    def text(
        self,
        text: str,
        rect: FRect,
        size: float,
        colour: str | None = None,
        face: Face = Face.BODY,
        align: Align = "left",
        valign: VerticalAlign = "middle",
        max_lines: int | None = None,
        alpha: float = 1,
    ) -> FRect:
        """Wraps and shrinks to fit, then ends in an ellipsis. Returns the area that it took."""
        scale = self.scale
        wanted = self.font_px(size)
        smallest = min(wanted, max(1, round(SMALLEST_TEXT * scale)))
        width, height = max(1, int(rect.w * scale)), max(1, int(rect.h * scale))
        layout = self.engine.fit(text, face, wanted, smallest, width, height, max_lines)
        self.texts.append(layout)
        left, top = round(rect.x * scale), round(rect.y * scale)
        if valign == "middle":
            top += (height - layout.height) // 2
        if align == "left" and layout.rtl and len(layout.lines) > 1:
            align = "right"
        lean = LEAN[align]
        ink, clip, pitch = colour or self.theme.text, self.clip, layout.line_height
        for number, line in enumerate(layout.lines):
            y = top + number * pitch
            if clip is None or clip[1] - 2 * pitch < y < clip[1] + clip[3] + pitch:
                x = left + round((width - line.width) * lean)
                self.blit(line.surface(ink), x, y + line.top, alpha)
        used_x = left + (width - layout.width) * lean
        return FRect(used_x / scale, top / scale, layout.width / scale, layout.height / scale)
