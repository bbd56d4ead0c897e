"""The settings: sound, screen, language and files, with a second page for accessibility."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import Any

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import N_, _, current_language, pgettext
from game.languages import LANGUAGES
from game.scenes.context import AppScene, Context
from game.scenes.file_dialogs import show_folder
from game.scenes.files.backup import choose_backup, save_backup
from game.scenes.files.home_and_school import HomeAndSchool
from game.scenes.menus.credits import CreditsScene
from game.scenes.quiz.lesson_rows import timer_labels
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import columns, cut_bottom, cut_right, cut_top, inset, rows
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled, segments, slider, switch
from game.ui.widgets.dialogs import Dialog, Menu, Option, menu_box, options_for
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


def choose_language(app: Context) -> None:
    def choose(code: str) -> None:
        decks = [pile[0] for pile in app.store.settings.piles.values() if pile]
        if code != current_language() and all(deck.startswith("built-in/") for deck in decks):
            app.change_settings(piles={})  # so that the language's own starter deck comes up
        app.save_settings(language=code)

    options = options_for(LANGUAGES, current_language(), choose)
    app.stage.push(Menu(app.stage, _("Language"), options))


class _SettingsPage(AppScene):
    """Each control is named after the setting that it changes."""

    def on_close(self) -> None:
        self.app.store.save()

    def _bound(self, name: str) -> tuple[Any, Callable[[object], None]]:
        """A setting's value, and what changes it."""
        return getattr(self.app.store.settings, name), self.app.setter(name)

    def _switch(self, ui: Frame, row: FRect, name: str, label: str) -> None:
        switch(ui, name, row, label, *self._bound(name))

    def _choice(self, ui: Frame, row: FRect, name: str, label: str, of: Mapping[Any, str]) -> None:
        segments(ui, name, labelled(ui, row, label, 0.3), of, *self._bound(name))


class SettingsScene(_SettingsPage):
    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("Settings"), self.close)
        place, heading = cut_right(inset(heading, 0, 4), 260, 16)
        button(ui, "credits", place, _("Credits"), self._opener(CreditsScene), "quiet")
        place, show = cut_right(heading, 340)[0], self._opener(AccessibilityScene)
        button(ui, "accessibility", place, _("Accessibility"), show, icon="person")
        left, right = columns(body, 2, 24)
        sound, screen = cut_top(left, left.h * 0.54, 24)
        comfort, files = cut_top(right, right.h * 0.54, 24)
        self._draw_screen(ui, section(ui, screen, _("Screen")))
        self._draw_comfort(ui, section(ui, comfort, _("Text and motion")))
        self._draw_sound(ui, section(ui, sound, _("Sound")))
        self._draw_files(ui, section(ui, files, _("Your files")))

    def _draw_screen(self, ui: Frame, rect: FRect) -> None:
        full, light, display = _rows(rect, 3, 266)
        self._switch(ui, full, "full_screen", _("Full screen (F11)"))
        self._switch(ui, light, "light_theme", _("Light theme, for a washed-out projector"))
        name, sizes = _("Display {number} ({width}×{height})"), pygame.display.get_desktop_sizes()
        names = {n: name.format(number=n + 1, width=w, height=h) for n, (w, h) in enumerate(sizes)}
        chosen, choose = self._bound("display")
        options = options_for(names, chosen if chosen in names else 0, choose)
        room = labelled(ui, display, _("Show on"))
        menu_box(ui, self.stage, "display", room, _("Show the game on"), options)

    def _draw_comfort(self, ui: Frame, rect: FRect) -> None:
        tongue, size, speed, motion = _rows(rect, 4, 362)
        room, choose = labelled(ui, tongue, _("Language"), 0.3), partial(choose_language, self.app)
        drop_down(ui, "language", room, LANGUAGES[current_language()], choose)
        sizes = {1.0: pgettext("text size", "Normal"), 1.25: _("Large"), 1.5: _("Largest")}
        self._choice(ui, size, "text_scale", _("Text size"), sizes)
        self._choice(ui, speed, "speed", _("Animation"), _speeds(0.6, 2.0))
        self._switch(ui, motion, "reduced_motion", _("Reduced motion: no shake, no flash"))

    def _draw_sound(self, ui: Frame, rect: FRect) -> None:
        music, effects, mute, note = _rows(rect, 4, 362)
        slider(ui, "music_volume", labelled(ui, music, _("Music")), *self._bound("music_volume"))
        room = labelled(ui, effects, _("Effects"))
        slider(ui, "volume", room, self.app.store.settings.volume, self._set_volume)
        self._switch(ui, mute, "muted", _("Mute"))
        if not self.app.sounds.ready:
            ui.text(_("No sound device was found."), note, 26, ui.theme.muted)

    def _draw_files(self, ui: Frame, rect: FRect) -> None:
        app = self.app
        backups, rect = cut_top(rect, 72, 14)
        save, add = columns(backups, 2, 14)
        button(ui, "backup", save, _("Save a backup…"), partial(save_backup, app), icon="export")
        button(ui, "restore", add, _("Add a backup…"), partial(choose_backup, app), icon="import")
        place, show = cut_top(rect, 72)[0], self._opener(HomeAndSchool)
        button(ui, "home and school", place, _("Home and school…"), show, icon="redo")
        place, path = cut_right(cut_bottom(rect, 96)[0], add.w, 14)
        ui.text(str(app.folder.root), path, 22, ui.theme.muted)
        show = partial(show_folder, app, app.folder.root)
        button(ui, "folder", inset(place, 0, 12), _("Open the folder"), show, icon="folder")

    def _set_volume(self, volume: float) -> None:
        if volume != self.app.store.settings.volume:
            self.app.change_settings(volume=volume)
            self.stage.play_sound("snap")

    def _opener(self, scene: Callable[[Context], AppScene]) -> Action:
        return lambda: self.stage.push(scene(self.app))


class AccessibilityScene(_SettingsPage):
    def draw(self, ui: Frame) -> None:
        left, right = columns(page(ui, _("Accessibility"), self.close)[1], 2, 24)
        speech, timing = rows(left, 2, 24)
        self._draw_speech(ui, section(ui, speech, _("Speech")))
        self._draw_timing(ui, section(ui, timing, _("Timing")))
        self._draw_keys(ui, section(ui, right, _("Keys")))

    def _draw_speech(self, ui: Frame, rect: FRect) -> None:
        narrator, volume, rate = _rows(rect, 3, 290, 24)
        self._switch(ui, narrator, "narrator", _("Narrator: speak the screen and each event"))
        room = labelled(ui, volume, _("Volume"), 0.3)
        slider(ui, "voice_volume", room, *self._bound("voice_volume"))
        self._choice(ui, rate, "voice_rate", _("Speed"), _speeds(0.75, 1.6))

    def _draw_timing(self, ui: Frame, rect: FRect) -> None:
        wait, slips, scan = _rows(rect, 3, 290, 24)
        label = _("Messages and computer players wait for a press")
        self._switch(ui, wait, "wait_for_press", label)
        self._switch(ui, slips, "steady_hand", _("Ignore a repeated press for a whole second"))
        room = labelled(ui, scan, _("One switch: move on every"))
        segments(ui, "scan_seconds", room, timer_labels(SCAN_SECONDS), *self._bound("scan_seconds"))

    def _draw_keys(self, ui: Frame, rect: FRect) -> None:
        keys, set_keys = self._bound("keys")
        chosen = {standard: key for key, standard in keys.items()}
        footer, rect = cut_bottom(rect, 60, 12)
        for standard, row in zip(ACTIONS, rows(rect, len(ACTIONS), 6), strict=True):
            name = pygame.key.name(chosen.get(standard, standard), use_compat=False)
            room = labelled(ui, row, _(ACTIONS[standard]), 0.6)
            button(ui, f"key:{standard}", room, name, partial(self._ask_for_key, standard), size=24)
        reset = partial(set_keys, {}) if keys else None
        button(ui, "standard keys", footer, _("Back to the standard keys"), reset, "quiet", size=24)

    def _ask_for_key(self, standard: int) -> None:
        def take(key: int) -> None:
            keys = {k: s for k, s in self.app.store.settings.keys.items() if s != standard}
            self.app.change_settings(keys=keys | {key: standard})

        self.stage.push(KeyPrompt(self.stage, _(ACTIONS[standard]), take))


class KeyPrompt(Dialog):
    takes_any_key = True

    def __init__(self, stage: Stage, action: str, on_key: Callable[[int], object]) -> None:
        message = _("Press the key that you want for this.")
        super().__init__(stage, action, message, [Option(_("Cancel"))])
        self._on_key = on_key

    def on_key(self, event: Event) -> bool:
        """The keys that cancel cannot be given away, so that nobody is locked out."""
        if event.key in (pygame.K_ESCAPE, pygame.K_RETURN, pygame.K_TAB):
            return False
        self.close_then(partial(self._on_key, event.key))
        return True


def _rows(rect: FRect, count: int, most: float, gap: float = 22) -> list[FRect]:
    """Rows at the top of `rect`, together no taller than `most`."""
    return rows(cut_top(rect, min(rect.h, most))[0], count, gap)


def _speeds(slow: float, fast: float) -> dict[float, str]:
    return {slow: _("Slow"), 1.0: pgettext("speed", "Normal"), fast: _("Fast")}
