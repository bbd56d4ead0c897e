"""Sound, screen and comfort."""

from functools import partial

import pygame
from pygame import FRect

from game.i18n import _, current_language, pgettext
from game.languages import LANGUAGES
from game.scenes.context import AppScene
from game.scenes.file_dialogs import show_folder
from game.scenes.files import backup
from game.scenes.files.home_and_school import HomeAndSchool
from game.scenes.menus import credits
from game.scenes.menus.accessibility import AccessibilityScene
from game.scenes.menus.language import choose_language
from game.ui.frame import Frame
from game.ui.layout import columns, cut_bottom, cut_right, cut_top, inset, rows
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled, segments, slider, switch
from game.ui.widgets.dialogs import Menu, Option
from game.ui.widgets.page import page, section


class SettingsScene(AppScene):
    def on_close(self) -> None:
        self.app.store.save()

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("Settings"), self.close)
        place = inset(cut_right(heading, 260)[0], 0, 4)
        button(ui, "credits", place, _("Credits"), self._open_credits, "quiet")
        place = FRect(place.x - 356, place.y, 340, place.h)
        show = partial(self.stage.push, AccessibilityScene(self.app))
        button(ui, "accessibility", place, _("Accessibility"), show, icon="person")
        left, right = columns(body, 2, 24)
        sound, screen = cut_top(left, left.h * 0.54, 24)
        comfort, files = cut_top(right, right.h * 0.54, 24)
        self._draw_screen(ui, section(ui, screen, _("Screen")))
        self._draw_comfort(ui, section(ui, comfort, _("Text and motion")))
        self._draw_sound(ui, section(ui, sound, _("Sound")))
        self._draw_files(ui, section(ui, files, _("Your files")))

    def _draw_screen(self, ui: Frame, rect: FRect) -> None:
        settings = self.app.store.settings
        full, light, display = _rows(rect, 3)
        self._switch(ui, full, "full_screen", _("Full screen (F11)"))
        self._switch(ui, light, "light_theme", _("Light theme, for a washed-out projector"))
        names = _displays()
        current = names[settings.display if settings.display < len(names) else 0]
        drop_down(ui, "display", labelled(ui, display, _("Show on")), current, self._choose_display)

    def _draw_comfort(self, ui: Frame, rect: FRect) -> None:
        settings = self.app.store.settings
        tongue, size, speed, motion = _rows(rect, 4)
        room, choose = labelled(ui, tongue, _("Language"), 0.3), partial(choose_language, self.app)
        drop_down(ui, "language", room, LANGUAGES[current_language()], choose)
        room = labelled(ui, size, _("Text size"), 0.3)
        sizes = {1.0: pgettext("text size", "Normal"), 1.25: _("Large"), 1.5: _("Largest")}
        segments(ui, "text_scale", room, sizes, settings.text_scale, self.app.setter("text_scale"))
        room = labelled(ui, speed, _("Animation"), 0.3)
        speeds = {0.6: _("Slow"), 1.0: pgettext("speed", "Normal"), 2.0: _("Fast")}
        segments(ui, "speed", room, speeds, settings.speed, self.app.setter("speed"))
        self._switch(ui, motion, "reduced_motion", _("Reduced motion: no shake, no flash"))

    def _draw_sound(self, ui: Frame, rect: FRect) -> None:
        settings = self.app.store.settings
        music, effects, mute, note = _rows(rect, 4)
        room = labelled(ui, music, _("Music"))
        slider(ui, "music_volume", room, settings.music_volume, self.app.setter("music_volume"))
        room = labelled(ui, effects, _("Effects"))
        slider(ui, "volume", room, settings.volume, self._set_volume)
        self._switch(ui, mute, "muted", _("Mute"))
        if not self.app.sounds.ready:
            ui.text(_("No sound device was found."), note, 26, ui.theme.muted)

    def _draw_files(self, ui: Frame, rect: FRect) -> None:
        app = self.app
        backups, rect = cut_top(rect, 72, 14)
        save, add = columns(backups, 2, 14)
        button(
            ui, "backup", save, _("Save a backup…"), lambda: backup.save_backup(app), icon="export"
        )
        button(
            ui, "restore", add, _("Add a backup…"), lambda: backup.choose_backup(app), icon="import"
        )
        footer, words = cut_bottom(rect, 96, 8)
        place = cut_top(words, 72)[0]
        button(ui, "home and school", place, _("Home and school…"), self._open_sync, icon="redo")
        place, path = cut_right(footer, add.w, 14)
        ui.text(str(app.folder.root), path, 22, ui.theme.muted)
        show = partial(show_folder, app, app.folder.root)
        button(ui, "folder", inset(place, 0, 12), _("Open the folder"), show, icon="folder")

    def _switch(self, ui: Frame, rect: FRect, name: str, label: str) -> None:
        switch(ui, name, rect, label, getattr(self.app.store.settings, name), self.app.setter(name))

    def _set_volume(self, volume: float) -> None:
        if volume != self.app.store.settings.volume:
            self.app.change_settings(volume=volume)
            self.stage.play_sound("snap")

    def _choose_display(self) -> None:
        chosen = self.app.store.settings.display
        options = [
            Option(name, partial(self.app.setter("display"), number), chosen=number == chosen)
            for number, name in enumerate(_displays())
        ]
        self.stage.push(Menu(self.stage, _("Show the game on"), options))

    def _open_sync(self) -> None:
        self.stage.push(HomeAndSchool(self.app))

    def _open_credits(self) -> None:
        self.stage.push(credits.CreditsScene(self.app))


def _rows(rect: FRect, count: int) -> list[FRect]:
    return rows(cut_top(rect, min(rect.h, count * 96 - 22))[0], count, 22)


def _displays() -> list[str]:
    sizes = pygame.display.get_desktop_sizes()
    name = _("Display {number} ({width}×{height})")
    return [name.format(number=n, width=w, height=h) for n, (w, h) in enumerate(sizes, 1)]
