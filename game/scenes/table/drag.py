"""Moving a piece with the pointer or the keyboard."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect

from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.input.pointer import DRAG_THRESHOLD
from game.ui.layout import Point
from game.ui.motion import between, overshoot
from game.ui.stage import Stage

SPRING_SECONDS = 0.3


class Drag:
    """A piece in the hand. It is dragged, or picked up with one click and put down with another."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.lifted = ""  # the name of the piece in the hand
        self._pressed_at: Point = (0, 0)
        self._held_before = False
        self._springing, self._sprung_from, self._sprung = "", (0.0, 0.0), 1.0

    def lift(self, name: str) -> None:
        if name != self.lifted:
            self.lifted, self._sprung = name, 1
            self._stage.play_sound("lift")

    def use(self) -> None:
        """The piece has found its place."""
        self.lifted = ""

    def spring_back(self) -> None:
        if self.lifted:
            attention = self._stage.controls.attention
            self._springing, self._sprung_from = self.lifted, attention.pointer
            self.lifted, self._sprung = "", 1 if attention.focus_visible else 0
            self._stage.play_sound("spring")

    def update(self, seconds: float) -> bool:
        moving = self._sprung < 1
        self._sprung = min(1.0, self._sprung + seconds * self._stage.look.speed / SPRING_SECONDS)
        return moving

    def hotspot(
        self, name: str, rect: FRect, on_drop: Callable[[Point], bool], target: str, leads: bool
    ) -> Hotspot:
        """`on_drop` says whether it took the piece. The keyboard goes on to `target`."""

        def press(point: Point, _clicks: int) -> None:
            self._pressed_at, self._held_before = point, self.lifted == name
            self.lift(name)

        def release(point: Point | None) -> None:
            if point and math.dist(point, self._pressed_at) < DRAG_THRESHOLD:
                if self._held_before:
                    self.spring_back()
            elif point and self.lifted == name and on_drop(point):
                self.use()
            else:
                self.spring_back()

        def take_by_key() -> None:
            self.lift(name)
            self._stage.focus(target)

        return Hotspot(name, rect, take_by_key, press, lambda _: None, release, leads=leads)

    def offer_putting_down(self, ui: Frame) -> None:
        """Call it before the targets: a click on anything else sends the piece home."""
        if self.lifted:
            arrow = pygame.SYSTEM_CURSOR_ARROW
            ui.spot(Hotspot("put down", ui.rect, self.spring_back, focusable=False, cursor=arrow))

    def position(self, ui: Frame, home: Point, keyboard_target: Point | None) -> Point:
        """Where the lifted piece is."""
        if ui.attention.focus_visible:
            return keyboard_target or home
        ui.follows_pointer = True
        return ui.pointer

    def resting(self, name: str, home: Point) -> Point:
        """Where a piece that is not in the hand is."""
        if name == self._springing and self._sprung < 1:
            return between(self._sprung_from, home, overshoot(self._sprung))
        return home
