"""A card's picture, read off the main thread. An animated one moves, and a click enlarges it."""

from bisect import bisect_right
from functools import partial
from itertools import accumulate
from pathlib import Path

import pygame
from pygame import FRect, Surface
from pygame.event import Event

from game.decks.model import RefusedError
from game.decks.pictures import LONGEST_SIDE, load_frames
from game.i18n import _
from game.ui import art
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.input.keys import REMOTE_KEYS
from game.ui.layout import centred, cut_bottom, fitted, inset
from game.ui.stage import Stage
from game.ui.theme import AMBER, CREAM, OUTLINE, SOFT_INK
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.icons import icon

_Frames = list[tuple[Surface, float]]  # each with its seconds


class CardPicture:
    def __init__(self, stage: Stage, name: str = "card picture") -> None:
        self._stage, self._name = stage, name
        self._file: Path | None = None
        self._frames: _Frames | str = ""  # or why there are none

    def load(self, file: Path | None) -> None:
        def arrived(frames: _Frames | str) -> None:
            if file == self._file:
                self._frames = frames

        if file != self._file:
            self._file, self._frames = file, ""
            if file:
                self._stage.run(partial(_read, file), arrived)

    def draw(self, ui: Frame, place: FRect, is_target: bool = True) -> None:
        """Unless `is_target`, only its magnifier enlarges it, and a click goes to what is below."""
        frames = self._frames
        if isinstance(frames, str):
            ui.text(frames, place, 24, SOFT_INK, align="centre")
            return
        shown = _draw_frames(ui, frames, place)
        if ui.interactive:
            glass = centred((min(shown.right + 4, place.right - 20), shown.bottom - 20), 48)
            enlarge = partial(self._stage.push, EnlargedPicture(self._stage, frames))
            area = shown.union(glass) if is_target else glass
            touch = ui.spot(Hotspot(self._name, area, enlarge))
            ui.box(glass, AMBER if touch.hover else CREAM, 24, OUTLINE, 3)
            icon(ui, "search", inset(glass, 11), OUTLINE)


class EnlargedPicture(Overlay):
    paced_keys = REMOTE_KEYS

    def __init__(self, stage: Stage, frames: _Frames) -> None:
        super().__init__(stage)
        self._frames = frames

    def on_key(self, event: Event) -> bool:
        if used := event.key in REMOTE_KEYS:
            self.close()
        return used

    def draw(self, ui: Frame) -> None:
        ui.spot(Hotspot("outside", ui.rect, self.close, focusable=False))
        footer, room = cut_bottom(inset(ui.rect, 44, 32), 72, 30)
        # A transparent picture was made for a light page.
        ui.box(fitted(room, *self._frames[0][0].size).inflate(28, 28), CREAM, 20, OUTLINE, 4)
        _draw_frames(ui, self._frames, room)
        button(ui, "close", centred(footer.center, 300, 72), _("Close"), self.close, "primary")


def _draw_frames(ui: Frame, frames: _Frames, place: FRect) -> FRect:
    """Returns the area that the picture takes."""
    shown = fitted(place, *frames[0][0].size)
    size, ends = ui.size_px(shown), list(accumulate(seconds for _frame, seconds in frames))
    is_still = len(frames) == 1 or ui.look.reduced_motion

    def draw(ui: Frame, seconds: float) -> None:
        frame = frames[bisect_right(ends, seconds % ends[-1])][0]
        cache = ui.cache if is_still else ui.cache.passing
        sized = cache.get((frame, size), lambda: pygame.transform.smoothscale(frame, size))
        ui.place(sized, place.center)

    if is_still:
        draw(ui, 0)
    else:
        ui.ambient(draw)
    return shown


def _read(path: Path) -> _Frames | str:
    like = art.blank((1, 1))
    try:
        return [
            (pygame.image.frombytes(frame.tobytes(), frame.size, "RGBA").convert(like), seconds)
            for frame, seconds in load_frames(path, LONGEST_SIDE)
        ]
    except RefusedError as error:
        return error.problem.message
