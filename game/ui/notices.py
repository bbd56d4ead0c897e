"""Short messages along the bottom of the window that do not stop play."""

from pygame import FRect

from game.ui.frame import Frame
from game.ui.layout import centred, inset
from game.ui.text.engine import Face
from game.ui.theme import CORAL, CREAM, INK
from game.ui.widgets.slab import slab

TOAST_SECONDS = 4.0
WARNING_HEIGHT = 34


class Notices:
    def __init__(self) -> None:
        self.warning = ""  # stays until it is cleared
        self.toast = self._last_toast = ""
        self._seconds_left = 0.0

    def say(self, message: str) -> None:
        """Any thread may call it."""
        self._seconds_left = TOAST_SECONDS + len(message) / 30
        self.toast = message

    def update(self, seconds: float) -> bool:
        """True if the toast has come or gone."""
        if self.toast:
            self._seconds_left -= seconds
            if self._seconds_left <= 0:
                self.toast = ""
        before, self._last_toast = self._last_toast, self.toast
        return self.toast != before

    def draw(self, ui: Frame) -> None:
        if self.warning:
            strip = FRect(0, ui.rect.bottom - WARNING_HEIGHT, ui.rect.w, WARNING_HEIGHT)
            ui.box(strip, CORAL)
            ui.text(self.warning, inset(strip, 16, 0), 22, INK, Face.BOLD, "centre")
        if self.toast:
            width, height = ui.measure(self.toast, 28, Face.BOLD, 1100)
            pill = centred(ui.rect.midbottom, width + 64, min(height, 200) + 28)
            pill.bottom = ui.rect.bottom - 130
            slab(ui, FRect(pill.topleft, (pill.w, pill.h + 6)), CREAM, 22, 6, 14)
            ui.text(self.toast, inset(pill, 30, 12), 28, INK, Face.BOLD, "centre")
