"""The operating system's window: its size, its display, the cursor and the input method."""

import pygame
from pygame import Rect
from pygame.event import Event

from game.resources import bundled
from game.ui.art import Size
from game.ui.drawing.painter import Painter
from game.ui.drawing.present import present
from game.ui.stage import Stage

SMALLEST = (800, 480)
SHARE_OF_DESKTOP = 0.86
CENTRED_ON_DISPLAY = 0x2FFF0000  # SDL's position that takes a display's number in its low bits
REPAINTS = (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED, pygame.WINDOWRESTORED)
# A file may be dropped on the app's icon, and a bare X server gives no window the keyboard.
WINDOWLESS = (pygame.DROPFILE, pygame.KEYDOWN, pygame.KEYUP, pygame.TEXTINPUT)
HIDINGS = (pygame.WINDOWMINIMIZED, pygame.WINDOWHIDDEN)
SHOWINGS = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED, pygame.WINDOWSHOWN)


class Window:
    def __init__(self, title: str, display: int, size: Size | None = None) -> None:
        pygame.display.init()
        self.display = _existing(display)
        desktop = pygame.display.get_desktop_sizes()[self.display]
        size = size or (int(desktop[0] * SHARE_OF_DESKTOP), int(desktop[1] * SHARE_OF_DESKTOP))
        place = CENTRED_ON_DISPLAY | self.display
        self._window = pygame.Window(
            title, size, (place, place), resizable=True, allow_high_dpi=True
        )
        self._window.minimum_size = SMALLEST
        self._window.set_icon(pygame.image.load(bundled("assets", "icon", "icon-64.png")))
        self._full_screen = False
        self._painter = Painter()
        self._cursor = pygame.SYSTEM_CURSOR_ARROW
        self._caret: Rect | None = None
        self._typing: bool | None = False
        self._has_keyboard = True
        pygame.key.stop_text_input()
        pygame.key.set_repeat(400, 35)

    @property
    def surface(self) -> pygame.Surface:
        return self._window.get_surface()

    @property
    def unseen(self) -> bool:
        """With no screen, SDL falls back to drawing into memory."""
        return pygame.display.get_driver() in ("dummy", "offscreen")

    def owns(self, event: Event) -> bool:
        return getattr(event, "window", None) is self._window

    def handle(self, event: Event, stage: Stage) -> None:
        """Takes what concerns the window itself, and passes the rest to its stage."""
        if event.type in HIDINGS or event.type in SHOWINGS:
            stage.minimised = event.type in HIDINGS
        if event.type in REPAINTS:
            self.fit(stage)
            self._painter.forget()
            stage.redraw()
        elif event.type == pygame.WINDOWDISPLAYCHANGED:
            stage.display = event.display_index
        elif event.type in (pygame.WINDOWFOCUSGAINED, pygame.WINDOWFOCUSLOST):
            # Text input is one switch for all windows, so the one with the keyboard sets it.
            self._has_keyboard, self._typing = event.type == pygame.WINDOWFOCUSGAINED, None
            stage.handle(event)
            stage.redraw()
        else:
            stage.handle(event)

    def is_stray(self, event: Event) -> bool:
        """For another window, which may have closed since the event was queued."""
        source = getattr(event, "window", self._window)
        return event.type not in WINDOWLESS if source is None else source is not self._window

    def keep_awake(self, wanted: bool) -> None:
        if wanted == pygame.display.get_allow_screensaver():
            pygame.display.set_allow_screensaver(not wanted)

    def place(self, stage: Stage, display: int, full_screen: bool) -> None:
        if display != self.display and _existing(display) != self.display:
            self.display = stage.display = _existing(display)
            self._set_full_screen(False)
            self._window.position = (CENTRED_ON_DISPLAY | self.display,) * 2
        self._set_full_screen(full_screen)

    def resize(self, size: Size) -> None:
        self._window.size = size

    def fit(self, stage: Stage) -> None:
        size = self.surface.size
        stage.pixels_per_point = size[0] / max(1, self._window.size[0])
        if size != stage.size:
            stage.resize(size)
            self._painter.forget()

    def show(self, stage: Stage) -> None:
        self.fit(stage)
        frame = stage.frame()
        if stage.wanted_pointer:
            factor = frame.scale / stage.pixels_per_point
            pygame.mouse.set_pos([round(side * factor) for side in stage.wanted_pointer])
            stage.wanted_pointer = None
        if patches := self._painter.paint(self.surface, frame.blits):
            present(self._window, patches)
        stage.unshown = False
        self._follow_pointer(stage)
        self._follow_typing(stage, frame.caret)

    def event(self, kind: int, **details: object) -> Event:
        """As the system would send it to this window."""
        return Event(kind, {"window": self._window, **details})

    def flip(self) -> None:
        self._window.flip()

    def close(self) -> None:
        self._window.destroy()

    def _set_full_screen(self, wanted: bool) -> None:
        if wanted != self._full_screen:
            self._full_screen = wanted
            if wanted:
                self._window.set_fullscreen(desktop=True)
            else:
                self._window.set_windowed()
            self._painter.forget()

    def _follow_pointer(self, stage: Stage) -> None:
        spot = stage.controls.under_pointer()
        cursor = spot.cursor if spot else pygame.SYSTEM_CURSOR_ARROW
        if cursor != self._cursor and not self.unseen:
            self._cursor = cursor
            pygame.mouse.set_cursor(cursor)

    def _follow_typing(self, stage: Stage, caret: Rect | None) -> None:
        # Text input is on only in a field: an input method would swallow the keys that arm a wire.
        if not self._has_keyboard:
            return
        focused = stage.controls.focused
        typing = focused is not None and focused.on_text is not None
        if typing != self._typing:
            self._typing, self._caret = typing, None
            (pygame.key.start_text_input if typing else pygame.key.stop_text_input)()
        if caret and caret != self._caret:
            self._caret = caret
            pygame.key.set_text_input_rect([round(side / stage.pixels_per_point) for side in caret])


def _existing(display: int) -> int:
    """The projector may have been unplugged."""
    return display if display < pygame.display.get_num_displays() else 0
