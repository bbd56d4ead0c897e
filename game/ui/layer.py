"""What the stage asks of everything on its stack. `Scene` adds the way back to the stage."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Sequence
from pathlib import Path
from typing import NamedTuple

import pygame
from pygame.event import Event

from game.ui.frame import Frame


class Music(NamedTuple):
    track: str = ""  # none: silence
    tension: float = 0.0  # from 0 to 1, and never from a secret


class Speech(NamedTuple):
    text: str
    language: str = ""  # empty for the app's


class Unsaved(NamedTuple):
    """Work that the disk refused, which quitting would lose."""

    message: str  # whole sentences: what would be lost, and why
    rescue_label: str = ""  # a way out to offer, such as saving a copy somewhere else
    rescue: Callable[[], object] | None = None


class Layer(ABC):
    overlay = False  # True: the scene below stays in view, dimmed and paused
    ambient_seconds = 0.0  # the clock of `Frame.ambient`, which runs while the scene is on top
    repeating_keys: Collection[int] = (pygame.K_UP, pygame.K_DOWN)  # others reach `on_key` once
    paced_keys: Collection[int] = ()  # a second press of one of these, at once, is a slip
    takes_any_key = False  # True: keys reach it as they are, even those that the user has changed
    keeps_awake = False  # True: the screen saver stays off while the scene is on the stack
    takes_typing = False  # set by the stage, once the scene has shown a text box

    @abstractmethod
    def draw(self, ui: Frame) -> None:
        """Describes the whole screen. Runs after input, and whenever `update` asks."""

    @abstractmethod
    def close(self) -> None: ...

    def draw_backdrop(self, ui: Frame) -> None:
        """Covers the whole window, before `draw`. An overlay is not asked."""
        ui.table()

    def update(self, seconds: float) -> bool:
        """Runs every tick while on top. True if the scene must be drawn again."""
        return False

    def music(self) -> Music | None:
        """Asked every tick. None leaves the choice to the scene below."""
        return None

    def spoken(self) -> Sequence[Speech] | None:
        """All that the narrator may say now, of which it says what is new. It holds no secret.

        Empty while there is nothing to add. With None, the narrator reads the screen's texts.
        """
        return None

    def overview(self) -> Sequence[Speech]:
        """What the narrator says when asked, in place of the screen's texts."""
        return ()

    def save_before_quit(self) -> Unsaved | None:
        """The close box was clicked. Saves now, and returns what could not be saved."""
        return None

    def on_key(self, event: Event) -> bool:
        """A key that the focused control did not use. True if the scene did."""
        return False

    def on_back(self) -> None:
        """Esc."""
        self.close()

    def on_drop(self, path: Path) -> bool:
        """A file was dropped on the window. True if the scene took it."""
        return False

    def on_show(self) -> None:  # noqa: B027
        """The scene is on top, for the first time or again."""

    def on_hide(self) -> None:  # noqa: B027
        """The scene was on top and no longer is."""

    def on_close(self) -> None:  # noqa: B027
        """The scene leaves the stack for good, also when the app quits."""
