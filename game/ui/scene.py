"""One screen, or one overlay above a screen."""

from abc import ABC, abstractmethod
from pathlib import Path
from typing import TYPE_CHECKING

from pygame.event import Event

from game.ui.frame import Frame

if TYPE_CHECKING:
    from game.ui.stage import Stage


class Scene(ABC):
    overlay = False  # True: the scene below stays in view, dimmed and paused

    def __init__(self, stage: "Stage") -> None:
        self.stage = stage

    @abstractmethod
    def draw(self, ui: Frame) -> None:
        """Describes the whole screen. Runs after input, and whenever `update` asks."""

    def update(self, seconds: float) -> bool:
        """Runs every tick while on top. True if the scene must be drawn again."""
        return False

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

    def close(self) -> None:
        self.stage.remove(self)
