"""A box to type in, of one line or several."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

import pygame
from pygame import FRect, Rect
from pygame.event import Event

from game.i18n import _, format_number, ngettext
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.layout import Point, centred, inset
from game.ui.text.editor import Editor
from game.ui.text.engine import Face
from game.ui.text.keys import Command, command_for
from game.ui.text.viewport import Viewport
from game.ui.theme import AMBER, SMALLEST_TEXT, mix

RADIUS = 12
PADDING_X = 18
PADDING_Y = 12
CARET_WIDTH = 3
MOST_GROWN_LINES = 10


class TextField:
    """`name` is its hotspot's name. `own_undo=False` leaves Ctrl+Z and Ctrl+Y to the scene."""

    def __init__(
        self,
        name: str,
        text: str = "",
        *,
        on_change: Callable[[str], None] | None = None,
        on_submit: Callable[[], None] | None = None,
        placeholder: str = "",
        multiline: bool = False,
        max_length: int = 2000,
        own_undo: bool = True,
    ) -> None:
        self.name = name
        self.placeholder = placeholder
        self.on_change = on_change
        self.on_submit = on_submit
        self._own_undo = own_undo
        self._buffer = Editor(text, multiline=multiline, max_length=max_length)
        self._scroll = (0, 0)
        self._follow_caret = True
        self._overtaken = ""  # a pre-edit that was still open when another character came

    @property
    def text(self) -> str:
        return self._buffer.text

    @property
    def selected_text(self) -> str:
        return self._buffer.selected_text

    def set_text(self, text: str) -> None:
        """Does not call `on_change`, and keeps the caret if it can."""
        if text != self.text:
            self._buffer.set_text(text)
            self._scroll, self._follow_caret = (0, 0), True

    def place_caret(self, index: int) -> None:
        """Its line is shown at the top, since the field then scrolls back from the end."""
        self._buffer.move_to(index)
        self._scroll = (0, 10**9)

    def height_for(self, ui: Frame, width: float, size: float, least_lines: int = 1) -> float:
        """How tall a field of several lines must be to show its text, or the first few lines."""
        room = ui.size_px(FRect(0, 0, width - 2 * PADDING_X, 1))[0]
        layout = ui.engine.layout(self._buffer.shown, Face.BODY, ui.font_px(size), room)
        lines = min(max(len(layout.lines), least_lines), MOST_GROWN_LINES)
        return (lines * layout.line_height + 2 * ui.px(PADDING_Y) + 1) / ui.scale

    def draw(self, ui: Frame, rect: FRect, size: float = 30, problem: bool = False) -> None:
        view = self._viewport(ui, rect, size)
        touch = ui.spot(self._hotspot(rect, view, ui.scale))
        if touch.focused and self._follow_caret:
            view.reveal(*self._buffer.caret_place(view))
            self._follow_caret = False
        self._scroll = view.scroll
        _draw_well(ui, rect, touch, problem)
        with ui.clipped(inset(rect, PADDING_X / 2, 4)):
            if touch.focused:
                self._draw_selection(ui, view)
            self._draw_text(ui, view)
            if touch.focused:
                self._draw_caret(ui, view)
        if view.hidden_height:
            _draw_scroll_mark(ui, rect, view)
        if touch.focused and self._buffer.overflowed:
            most = self._buffer.max_length
            words = ngettext("{count} character at most", "{count} characters at most", most)
            _draw_tag(ui, rect, words.format(count=format_number(most)))
        elif problem:
            _draw_tag(ui, rect, "!")

    def _viewport(self, ui: Frame, rect: FRect, size: float) -> Viewport:
        multiline = self._buffer.multiline
        area = Rect(
            ui.px(rect.x + PADDING_X), ui.px(rect.y), *ui.size_px(inset(rect, PADDING_X, 0))
        )
        px = max(1, min(ui.font_px(size), int(area.h / 1.4)))
        layout = ui.engine.layout(self._buffer.shown, Face.BODY, px, area.w if multiline else None)
        spare = (area.h - layout.line_height) // 2
        padding = min(ui.px(PADDING_Y), spare) if multiline else spare
        return Viewport(layout, area.inflate(0, -2 * padding), self._scroll)

    def _hotspot(self, rect: FRect, view: Viewport, scale: float) -> Hotspot:
        def press(point: Point, clicks: int) -> None:
            extend = pygame.display.get_init() and pygame.key.get_mods() & pygame.KMOD_SHIFT
            with self._editing():
                self._finish_composing()
                self._buffer.press(view, point[0] * scale, point[1] * scale, clicks, bool(extend))

        def drag(point: Point) -> None:
            with self._editing():
                self._buffer.drag(view, point[0] * scale, point[1] * scale)

        def wheel(distance: float) -> None:
            view.scroll_by(0, round(distance * scale))
            self._scroll = view.scroll

        return Hotspot(
            self.name,
            rect,
            on_press=press,
            on_drag=drag,
            on_wheel=wheel if view.hidden_height else None,
            on_key=lambda event: self._on_key(event, view),
            on_text=self._on_text,
            on_focus=self._on_focus,
            on_blur=self._on_blur,
            cursor=pygame.SYSTEM_CURSOR_IBEAM,
            radius=RADIUS,
            label=_("Text box: {text}").format(text=self.text[-200:] or self.placeholder),
        )

    @contextmanager
    def _editing(self) -> Iterator[None]:
        before = self.text
        yield
        self._follow_caret = True
        if self.on_change and self.text != before:
            self.on_change(self.text)

    def _on_focus(self, by_keyboard: bool) -> None:
        self._follow_caret = by_keyboard
        if by_keyboard and not self._buffer.multiline:
            self._buffer.select_all()

    def _on_blur(self) -> None:
        with self._editing():
            self._finish_composing()
        self._scroll = (0, self._scroll[1])

    def _finish_composing(self) -> None:
        """Keeps what is half typed: in Korean that is always the last syllable."""
        if self._buffer.preedit:
            self._buffer.type(self._buffer.preedit)
            if pygame.display.get_init():
                # Otherwise the input method would type it again, wherever the caret goes next.
                pygame.key.stop_text_input()
                pygame.key.start_text_input()

    def _on_text(self, event: Event) -> None:
        buffer = self._buffer
        overtaken, self._overtaken = self._overtaken, ""
        with self._editing():
            if event.type == pygame.TEXTEDITING:
                buffer.compose(event.text, event.start)
            elif overtaken and event.text == overtaken:
                # With Fcitx, the space or sign that ends a Korean syllable arrives before it.
                buffer.move_to(buffer.caret - 1)
                buffer.type(event.text)
                buffer.move_to(buffer.caret + 1)
            elif event.text:
                if len(event.text) == 1 and event.text.isascii() and not buffer.preedit.isascii():
                    self._overtaken = buffer.preedit
                buffer.type(event.text)

    def _on_key(self, event: Event, view: Viewport) -> bool:
        command, shift = command_for(event), bool(event.mod & pygame.KMOD_SHIFT)
        multiline = self._buffer.multiline
        if self._buffer.preedit:
            # These keys are steering the input method.
            if event.key == pygame.K_ESCAPE:
                self._buffer.compose("")
            return command is not None or event.key in (pygame.K_ESCAPE, pygame.K_TAB)
        if command is Command.ENTER and self.on_submit and not (shift and multiline):
            self.on_submit()
            return True
        if (
            command is None
            or (command in (Command.UP, Command.DOWN, Command.ENTER) and not multiline)
            or (command in (Command.UNDO, Command.REDO) and not self._own_undo)
        ):
            return False
        if command is not Command.CHARACTER:
            with self._editing():
                self._buffer.run(command, view, extend=shift)
        return True

    def _draw_text(self, ui: Frame, view: Viewport) -> None:
        layout, area, colour = view.layout, view.area, ui.theme.text
        if not layout.text and self.placeholder:
            smallest = min(layout.px, ui.px(SMALLEST_TEXT))
            hint = ui.engine.fit(self.placeholder, Face.BODY, layout.px, smallest, *area.size)
            box = area.move(0, (layout.line_height - hint.line_height) // 2)
            view, colour = Viewport(hint, box, (0, 0)), mix(ui.theme.muted, ui.theme.well, 0.15)
        ui.texts.append(view.layout)
        margin = layout.px
        for number, line in view.visible_lines():
            x, y = view.origin(number)
            left, right = max(0, area.left - x) - margin, min(line.width, area.right - x) + margin
            ui.blit(line.excerpt(colour, left, right - left), x + left, y + line.top)

    def _draw_selection(self, ui: Frame, view: Viewport) -> None:
        start, end = self._buffer.selection
        if start == end:
            return
        for number, line in view.visible_lines():
            spans = line.spans(start, end)
            if start <= line.start == line.end < end:
                spans = [(0, view.layout.px // 3)]  # an empty line
            for x0, x1 in spans:
                _fill(ui, view.span_rect(number, x0, x1), mix(ui.theme.well, AMBER, 0.36))

    def _draw_caret(self, ui: Frame, view: Viewport) -> None:
        buffer, thickness = self._buffer, max(2, ui.px(CARET_WIDTH))
        for span in view.layout.spans(buffer.caret, buffer.caret + len(buffer.preedit)):
            under = view.span_rect(*span)
            _fill(ui, Rect(under.x, under.bottom - thickness, under.w, thickness), ui.theme.accent)
        x, number = self._buffer.caret_place(view)
        caret = view.span_rect(number, x, x).inflate(thickness, 0)
        if not buffer.selected_text:
            _fill(ui, caret, ui.theme.accent)
        ui.caret = caret.clamp(view.area.inflate(2 * thickness, 0))


def _fill(ui: Frame, pixels: Rect, colour: str) -> None:
    if pixels.w > 0:
        ui.box(FRect([length / ui.scale for length in pixels]), colour)


def _draw_well(ui: Frame, rect: FRect, touch: Touch, problem: bool) -> None:
    theme = ui.theme
    calm = theme.accent if touch.focused else theme.muted if touch.hover else theme.line
    ui.box(rect, theme.well, RADIUS, theme.danger if problem else calm, 4 if touch.focused else 2)


def _draw_scroll_mark(ui: Frame, rect: FRect, view: Viewport) -> None:
    track = inset(rect, 0, RADIUS)
    length = max(track.h * view.area.h / view.layout.height, min(24, track.h / 2))
    top = track.y + (track.h - length) * view.scroll[1] / view.hidden_height
    ui.box(FRect(rect.right - 12, top, 6, length), ui.theme.line, 3)


def _draw_tag(ui: Frame, rect: FRect, words: str) -> None:
    """A label on the field's top edge, so that colour is not the only sign of a problem."""
    size = SMALLEST_TEXT / max(1, ui.look.text_scale)  # any larger, it would cover a caption
    width, height = ui.measure(words, size, Face.BOLD)
    width = min(width + 20, rect.w - 2 * RADIUS)
    tag = centred((rect.right - RADIUS - width / 2, rect.y), width, height)
    ui.box(tag, ui.theme.danger, height / 2)
    ui.text(words, tag, size, ui.theme.well, Face.BOLD, "centre")
