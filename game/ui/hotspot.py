"""A part of the screen that reacts to the pointer or the keyboard."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple, Protocol

import pygame
from pygame import FRect
from pygame.event import Event

from game.ui.layout import Point

Action = Callable[[], object]


class Scroller(Protocol):
    def scroll_by(self, distance: float) -> None: ...

    def reveal(self, rect: FRect) -> None: ...


@dataclass(slots=True)
class Hotspot:
    """Points are in the frame's units. The name must be unique in its scene and stay the same."""

    name: str
    rect: FRect
    on_click: Action | None = None  # a press and release inside; Enter or Space when focused
    on_press: Callable[[Point, int], object] | None = None  # with the count of quick clicks
    on_drag: Callable[[Point], object] | None = None
    on_release: Callable[[Point | None], object] | None = None  # None: the drag was broken off
    on_wheel: Callable[[float], object] | None = None  # distance, downwards
    on_key: Callable[[Event], bool] | None = None  # while focused; True if it used the key
    on_text: Callable[[Event], object] | None = None  # TEXTINPUT and TEXTEDITING; a text field
    on_focus: Callable[[bool], object] | None = None  # True if reached by keyboard
    on_blur: Action | None = None
    focusable: bool = True
    default: bool = False  # Enter clicks it while nothing else has the keyboard
    leads: bool = False  # a keyboard user starts here, but Enter alone never clicks it
    repeats: bool = False  # takes both halves of a double click, and a held key's repeats
    cursor: int = pygame.SYSTEM_CURSOR_HAND
    radius: float = 16  # of the focus ring
    label: str = ""  # for the narrator, which otherwise reads the texts that are drawn next
    # Filled in by the frame:
    first_text: int = 0
    visible: FRect | None = None
    scroller: Scroller | None = None


class Touch(NamedTuple):
    """How a hotspot is being handled just now."""

    hover: bool = False  # under the pointer, or reached by keyboard
    pressed: bool = False
    focused: bool = False


@dataclass
class Attention:
    """Which hotspots have the pointer and the keyboard, by name."""

    pointer: Point = (-1000.0, -1000.0)
    hover: str = ""
    pressed: str = ""
    focus: str = ""
    focus_visible: bool = False

    @property
    def pointed_at(self) -> str:
        """By the keyboard or the pointer, whichever was used last."""
        return self.focus if self.focus_visible else self.hover
