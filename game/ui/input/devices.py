"""Turns changed keys, a game controller and a single switch into the standard keys."""

from collections.abc import Mapping
from contextlib import suppress

import pygame
from pygame.event import Event

UP, DOWN, LEFT, RIGHT = pygame.K_UP, pygame.K_DOWN, pygame.K_LEFT, pygame.K_RIGHT
# PlayStation and Switch pads report their cross as the buttons 11 to 14, and others as a hat.
BUTTONS = {0: pygame.K_RETURN, 1: pygame.K_ESCAPE, 2: pygame.K_TAB, 3: pygame.K_F2}
BUTTONS |= {11: UP, 12: DOWN, 13: LEFT, 14: RIGHT}
AXES = ((LEFT, RIGHT), (UP, DOWN))
PUSHED, LET_GO = 0.7, 0.3  # of a stick's travel


class Devices:
    def __init__(self) -> None:
        self._pads: dict[int, pygame.joystick.JoystickType] = {}  # they report while they are held
        self._pushed: set[tuple[int, int]] = set()
        self._held: dict[int, int] = {}  # what each key stood for when it went down
        self._scanned = 0.0

    def translate(self, event: Event, keys: Mapping[int, int], typing: bool) -> list[Event]:
        """`keys`: the standard key that each changed key stands for."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            self._scanned = 0
            if typing and event.key < pygame.K_CAPSLOCK:  # the keys that type come before it
                keys = {}
            key = self._held.setdefault(event.key, keys.get(event.key, event.key))
            if event.type == pygame.KEYUP:
                del self._held[event.key]
            if key != event.key:
                return [Event(event.type, event.dict | {"key": key, "scancode": 0})]
        elif event.type == pygame.JOYDEVICEADDED:
            with suppress(pygame.error):  # it may have gone again, or refuse to be opened
                pad = pygame.Joystick(event.device_index)
                self._pads[pad.get_instance_id()] = pad
        elif event.type == pygame.JOYDEVICEREMOVED:
            self._pads.pop(event.instance_id, None)
        elif tapped := self._pad_key(event):
            self._scanned = 0
            return _tap(tapped)
        return [event]

    def scan(self, seconds: float, every: float) -> list[Event]:
        """For a single switch, which is Enter: Tab presses itself at that interval."""
        self._scanned += seconds
        if not every or self._scanned < every:
            return []
        self._scanned = 0
        return _tap(pygame.K_TAB)

    def _pad_key(self, event: Event) -> int | None:
        if event.type == pygame.JOYBUTTONDOWN:
            return BUTTONS.get(event.button)
        if event.type == pygame.JOYHATMOTION:
            return {(0, 1): UP, (0, -1): DOWN, (-1, 0): LEFT, (1, 0): RIGHT}.get(event.value)
        if event.type == pygame.JOYAXISMOTION and event.axis < len(AXES):
            stick = event.instance_id, event.axis
            if abs(event.value) < LET_GO:
                self._pushed.discard(stick)
            elif abs(event.value) > PUSHED and stick not in self._pushed:
                self._pushed.add(stick)
                return AXES[event.axis][1 if event.value > 0 else 0]
        return None


def _tap(key: int) -> list[Event]:
    return [Event(kind, key=key, mod=0, unicode="") for kind in (pygame.KEYDOWN, pygame.KEYUP)]
