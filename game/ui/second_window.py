"""Another window beside the main one, such as a teacher's view, with a stage of its own."""

from collections.abc import Callable

import pygame
from pygame.event import Event

from game.system.displays import count_mac_displays
from game.ui.layer import Layer
from game.ui.stage import Stage
from game.ui.window import Window


class SecondWindow:
    """The main loop runs it. Closing it, or unplugging a display, closes nothing else.

    It opens on a display that the main window is not on, if there is one.
    """

    def __init__(
        self,
        main: Stage,
        title: str,
        make_scene: Callable[[Stage], Layer],
        on_closed: Callable[[], object] | None = None,
    ) -> None:
        self._main, self._on_closed = main, on_closed
        self._displays = count_displays()
        display = next((n for n in range(self._displays) if n != main.display), 0)
        self.stage = Stage((1, 1), main.play_sound)
        self.stage.set_look(main.look)
        self.window = Window(title, display)
        self.window.fit(self.stage)
        self._versions = (-1, -1)
        self.stage.push(make_scene(self.stage))
        main.companions.append(self)

    @property
    def is_open(self) -> bool:
        return self in self._main.companions

    def take(self, event: Event) -> bool:
        """Handles the event and returns True, if it is for this window."""
        self._keep_in_step()
        if not self.window.owns(event):
            return False
        if event.type == pygame.WINDOWCLOSE:
            self.close()
        else:
            self.window.handle(event, self.stage)
        return True

    def update(self, seconds: float) -> None:
        displays, self._displays = self._displays, count_displays()
        # The system would move it onto the screen that is left, which the class may be watching.
        if self._displays < displays:
            self.close()
            return
        self.stage.set_look(self._main.look)
        self.stage.update(seconds)
        self._keep_in_step()

    def _keep_in_step(self) -> None:
        """Both windows show one game, so what changes either may change the other."""
        if self._versions != (self._main.version, self.stage.version):
            self._main.redraw()
            self.stage.redraw()
            self._versions = self._main.version, self.stage.version

    def present(self) -> None:
        self._keep_in_step()
        if self.stage.stale and not self.stage.minimised:
            self.window.show(self.stage)

    def close(self) -> None:
        if self.is_open:
            self._main.companions.remove(self)
            self.stage.close_all()
            self.window.close()
            self._main.redraw()
            if self._on_closed:
                self._on_closed()


def count_displays() -> int:
    on_mac = pygame.display.get_driver() == "cocoa"
    return count_mac_displays() if on_mac else pygame.display.get_num_displays()
