"""Sends each input event to the hotspot or scene that it is for."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame.event import Event

from game.ui.hotspot import Attention, Hotspot
from game.ui.input import focus
from game.ui.input.keys import REMOTE_KEYS
from game.ui.input.pointer import Pointer, hotspot_at
from game.ui.input.slips import SlipGuard
from game.ui.layer import Layer
from game.ui.layout import Point

WHEEL_STEP = 90
CONFIRM_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_SPACE)
ONCE_KEYS = (pygame.K_RETURN, pygame.K_KP_ENTER, pygame.K_ESCAPE)
STEPPING_KEYS = (*focus.ARROWS, *REMOTE_KEYS)

Repeat = Callable[[Event], object]  # returns True if the text that the key types is wanted too


class Controls:
    def __init__(self, on_click: Callable[[], object]) -> None:
        self.attention = Attention()
        self.pointer = Pointer(self.attention, self._click)
        self.hotspots: list[Hotspot] = []
        self._on_click = on_click
        self.slips = SlipGuard()
        self._held_keys: dict[int, Repeat | None] = {}
        self._muffled = False  # drop the text of the held key: it was not meant for a text box
        self._pressing = False

    @property
    def focused(self) -> Hotspot | None:
        return next((spot for spot in self.hotspots if spot.name == self.attention.focus), None)

    def under_pointer(self) -> Hotspot | None:
        return hotspot_at(self.hotspots, self.attention.pointer)

    def update_hover(self) -> bool:
        spot = self.under_pointer()
        before, self.attention.hover = self.attention.hover, spot.name if spot else ""
        return before != self.attention.hover

    def set_focus(self, spot: Hotspot | None, by_keyboard: bool) -> None:
        before = self.focused
        self.attention.focus = spot.name if spot else ""
        if spot is before:
            return
        if before and before.on_blur:
            before.on_blur()
        if spot and spot.on_focus:
            spot.on_focus(by_keyboard)
        if spot and spot.scroller and by_keyboard:
            spot.scroller.reveal(spot.rect)

    def press(self, point: Point, by_finger: bool) -> None:
        self.pointer.cancel()
        self.attention.pointer = point
        spot = self.under_pointer()
        self._pressing = self.slips.allows_press(spot, point, by_finger)
        if not self._pressing:
            return
        self.attention.focus_visible = False
        self.set_focus(spot if spot and spot.focusable else None, by_keyboard=False)
        self.pointer.press(spot, self.slips.clicks)

    def release(self, point: Point) -> None:
        self.attention.pointer = point
        if self._pressing:
            self._pressing = False
            self.slips.mark(point)
            self.pointer.release(self.hotspots)

    def wheel(self, notches: int) -> None:
        spot, distance = self.under_pointer(), -notches * WHEEL_STEP
        if spot and spot.on_wheel:
            spot.on_wheel(distance)
        elif spot and spot.scroller:
            spot.scroller.scroll_by(distance)

    def type_text(self, event: Event) -> None:
        spot = self.focused
        if spot and spot.on_text and not self._muffled:
            spot.on_text(event)

    def let_go(self) -> None:
        """The window lost the keyboard or the pointer, so no release may follow."""
        self.pointer.cancel()
        self._held_keys, self._muffled = {}, False

    def scene_changed(self) -> None:
        self.pointer.cancel()
        self.set_focus(None, by_keyboard=False)
        self.hotspots = []
        self.slips.scene_changed()
        self._held_keys = dict.fromkeys(self._held_keys)

    def key_up(self, key: int) -> None:
        self._held_keys.pop(key, None)
        self._muffled = False

    def key_down(self, event: Event, scene: Layer) -> None:
        """A key's repeats go only where its first press went, and only if that takes repeats."""
        if event.key in self._held_keys:
            repeat = self._held_keys[event.key]
            self._muffled = not (repeat and repeat(event))
            return
        steadied = self.slips.steady_hand and event.key in (*CONFIRM_KEYS, pygame.K_ESCAPE)
        if (steadied or event.key in scene.paced_keys) and not self.slips.allows_key(event.key):
            self._held_keys[event.key] = None
            return
        # A key that opens a text box must not go on to type in it.
        spot, held_keys = self.focused, self._held_keys
        self._muffled = not (spot and spot.on_text)
        held_keys[event.key] = None
        repeat = self._first_press(event, scene)
        held_keys[event.key] = repeat  # no longer in use, if the key has changed the scene

    def _first_press(self, event: Event, scene: Layer) -> Repeat | None:
        key, spot = event.key, self.focused
        typing = spot is not None and spot.on_text is not None
        if spot and spot.on_key and spot.on_key(event):
            steps = typing or spot.repeats or key in STEPPING_KEYS
            return partial(self._repeat_on, spot.name) if steps and key not in ONCE_KEYS else None
        if scene.on_key(event):
            return scene.on_key if key in scene.repeating_keys else None
        if key == pygame.K_ESCAPE:
            self.pointer.cancel()
            scene.on_back()
        elif key == pygame.K_TAB or (key in focus.ARROWS and not typing):
            self._move_focus(event)
            return self._move_focus
        elif key in CONFIRM_KEYS and not (typing and key == pygame.K_SPACE):
            if spot and spot.on_click and self.attention.focus_visible:
                self._click(spot)
                return partial(self._click_again, spot.name) if spot.repeats else None
            if default := next((spot for spot in self.hotspots if spot.default), None):
                self._click(default)
        elif key in REMOTE_KEYS:
            self._page(event)
            return self._page
        elif spot and typing:
            return partial(self._repeat_on, spot.name)
        return None

    def _repeat_on(self, name: str, event: Event) -> bool:
        spot = self.focused
        if spot and spot.name == name and spot.on_key:
            spot.on_key(event)
            return True
        return False

    def _click_again(self, name: str, _event: Event) -> None:
        if (spot := self.focused) and spot.name == name:
            self._click(spot)

    def _page(self, event: Event) -> None:
        scrollers = [s.scroller for s in (self.focused, *self.hotspots) if s and s.scroller]
        if scrollers:
            scrollers[0].scroll_by(REMOTE_KEYS[event.key] * 4 * WHEEL_STEP)

    def _move_focus(self, event: Event) -> None:
        stops = [spot for spot in self.hotspots if spot.focusable]
        current = self.focused
        if current is None or not current.focusable:
            target = focus.first_stop(stops)
        elif event.key == pygame.K_TAB:
            target = focus.next_in_order(stops, current, bool(event.mod & pygame.KMOD_SHIFT))
        else:
            target = focus.nearest_towards(stops, current, event.key)
        self.attention.focus_visible = True
        self.set_focus(target, by_keyboard=True)

    def _click(self, spot: Hotspot) -> None:
        if spot.on_click:
            self._on_click()
            spot.on_click()
