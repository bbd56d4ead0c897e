"""The narrator, the voice, a single switch, and keys that can be changed."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import N_, _, pgettext
from game.scenes.context import AppScene
from game.scenes.quiz.lesson_rows import timer_labels
from game.ui.frame import Frame
from game.ui.layout import columns, cut_bottom, cut_top, rows
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.choices import labelled, segments, slider, switch
from game.ui.widgets.dialogs import Dialog, Option
from game.ui.widgets.page import page, section

ACTIONS = {
    pygame.K_RETURN: N_("Press the control"),
    pygame.K_ESCAPE: N_("Go back, or open the menu"),
    pygame.K_TAB: N_("Go to the next control"),
    pygame.K_UP: N_("Go up"),
    pygame.K_DOWN: N_("Go down"),
    pygame.K_LEFT: N_("Go left"),
    pygame.K_RIGHT: N_("Go right"),
    pygame.K_PAGEDOWN: N_("A remote’s “next”"),
    pygame.K_PAGEUP: N_("A remote’s “back”"),
    pygame.K_F2: N_("Describe the screen"),
    pygame.K_F3: N_("Narrator on or off"),
    pygame.K_F11: N_("Full screen"),
}
SCAN_SECONDS = (0, 1, 2, 4)


class AccessibilityScene(AppScene):
    def on_close(self) -> None:
        self.app.store.save()

    def draw(self, ui: Frame) -> None:
        left, right = columns(page(ui, _("Accessibility"), self.close)[1], 2, 24)
        speech, timing = rows(left, 2, 24)
        self._draw_speech(ui, section(ui, speech, _("Speech")))
        self._draw_timing(ui, section(ui, timing, _("Timing")))
        self._draw_keys(ui, section(ui, right, _("Keys")))

    def _draw_speech(self, ui: Frame, rect: FRect) -> None:
        settings, (narrator, volume, rate) = self.app.store.settings, _rows(rect)
        label = _("Narrator: speak the screen and each event")
        switch(ui, "narrator", narrator, label, settings.narrator, self.app.setter("narrator"))
        room = labelled(ui, volume, _("Volume"), 0.3)
        slider(ui, "voice_volume", room, settings.voice_volume, self.app.setter("voice_volume"))
        rates = {0.75: _("Slow"), 1.0: pgettext("speed", "Normal"), 1.6: _("Fast")}
        room = labelled(ui, rate, _("Speed"), 0.3)
        segments(ui, "voice_rate", room, rates, settings.voice_rate, self.app.setter("voice_rate"))

    def _draw_timing(self, ui: Frame, rect: FRect) -> None:
        settings, (wait, slips, scan) = self.app.store.settings, _rows(rect)
        label = _("Messages and computer players wait for a press")
        switch(ui, "wait", wait, label, settings.wait_for_press, self.app.setter("wait_for_press"))
        label = _("Ignore a repeated press for a whole second")
        switch(ui, "slips", slips, label, settings.steady_hand, self.app.setter("steady_hand"))
        room = labelled(ui, scan, _("One switch: move on every"), 0.36)
        times = timer_labels(SCAN_SECONDS)
        segments(ui, "scan", room, times, settings.scan_seconds, self.app.setter("scan_seconds"))

    def _draw_keys(self, ui: Frame, rect: FRect) -> None:
        keys = self.app.store.settings.keys
        chosen = {standard: key for key, standard in keys.items()}
        footer, rect = cut_bottom(rect, 60, 12)
        for (standard, action), row in zip(
            ACTIONS.items(), rows(rect, len(ACTIONS), 6), strict=True
        ):
            name = pygame.key.name(chosen.get(standard, standard), use_compat=False)
            ask = partial(self._ask_for_key, standard)
            button(ui, f"key:{standard}", labelled(ui, row, _(action), 0.6), name, ask, size=24)
        reset = partial(self.app.setter("keys"), {}) if keys else None
        button(ui, "standard keys", footer, _("Back to the standard keys"), reset, "quiet", size=24)

    def _ask_for_key(self, standard: int) -> None:
        def take(key: int) -> None:
            keys = {k: s for k, s in self.app.store.settings.keys.items() if s != standard}
            self.app.change_settings(keys=keys | {key: standard})

        self.stage.push(KeyPrompt(self.stage, _(ACTIONS[standard]), take))


class KeyPrompt(Dialog):
    takes_any_key = True

    def __init__(self, stage: Stage, action: str, on_key: Callable[[int], object]) -> None:
        super().__init__(
            stage, action, _("Press the key that you want for this."), [Option(_("Cancel"))]
        )
        self._on_key = on_key

    def on_key(self, event: Event) -> bool:
        """The keys that cancel cannot be given away, so that nobody is locked out."""
        if event.key in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_TAB):
            return False
        self.close_then(partial(self._on_key, event.key))
        return True


def _rows(rect: FRect) -> list[FRect]:
    return rows(cut_top(rect, min(rect.h, 290))[0], 3, 24)
