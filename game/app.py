"""Wiring and the main loop."""

import contextlib
import time
from collections.abc import Iterable
from pathlib import Path

import pygame
from pygame.event import Event

from game.i18n import _, current_language
from game.scenes import late
from game.scenes.context import Context
from game.scenes.files.keeper import FileKeeper
from game.scenes.menus.title import ARRIVED, Title
from game.scenes.router import GameRouter, menus
from game.ui.art import Size
from game.ui.input.devices import Devices
from game.ui.stage import AMBIENT_STEP
from game.ui.text.ime import get_events
from game.ui.window import Window

FRAME_SECONDS = 1 / 60
# Once nothing has happened for a while, input is looked at less often, and the scene seldom.
DOZE_AFTER, DOZING_LOOK_SECONDS, DOZING_TICK_SECONDS = 2.0, 1 / 12, 0.3
LONGEST_STEP = 0.4  # dragging the window stops the loop on Windows
QUIT_WAIT = 3.0
SWITCHES = {pygame.K_F11: "full_screen", pygame.K_F3: "narrator"}  # the settings that they flip


class App:
    def __init__(self, data: Path, size: Size | None = None, seed: int | None = None) -> None:
        self.context = Context(data, size or (1, 1), GameRouter, seed)
        self.stage = self.context.stage
        self._keeper = FileKeeper(self.context)
        self.window = Window("Short Fuse", self.context.store.settings.display, size)
        self.stage.display = self.window.display
        self.stage.on_stray_drop = self.open_file
        self.stage.push(Title(self.context))
        self._devices = Devices()
        self._narrating = False
        self._failed_last_tick = False

    def open_file(self, path: Path) -> None:
        menus.opening.open_file(self.context, path)

    def run(self) -> None:
        self.context.sounds.start()
        importing = late.import_after(ARRIVED)  # sooner would slow the title's entrance
        stage = self.stage
        before = active = began = time.monotonic()
        try:
            while not self.context.quitting:
                now, events, version = time.monotonic(), get_events(), stage.version
                at_work = events or stage.tasks or stage.ambient or self._narrating
                dozing = not at_work and now - active > DOZE_AFTER
                if not dozing or now - before > DOZING_TICK_SECONDS:
                    self.guarded_tick(events, min(now - before, LONGEST_STEP))
                    before = now
                if now - began > ARRIVED and not pygame.joystick.get_init():
                    pygame.joystick.init()  # looking for controllers would hold up the launch
                if events or stage.version != version:
                    active = now
                resting_pace = AMBIENT_STEP if stage.ambient else DOZING_LOOK_SECONDS
                pace = resting_pace if now - active > DOZE_AFTER else FRAME_SECONDS
                time.sleep(max(0.001, pace - (time.monotonic() - now)))
        finally:
            importing.cancel()
            self.close()

    def guarded_tick(self, events: Iterable[Event], seconds: float) -> None:
        try:
            self.tick(events, seconds)
        except Exception as error:
            if self._failed_last_tick:
                raise
            self._failed_last_tick = True
            self._recover(error)
        else:
            self._failed_last_tick = False

    def tick(self, events: Iterable[Event], seconds: float) -> None:
        # The time passed before these events, so it must not eat the animation that one starts.
        self.advance(seconds)
        for event in events:
            self.handle(event)
        while any(task.finished for task in self.stage.tasks):
            self.advance(0)  # work that ended at once is taken up before its progress bar shows
        for companion in self.stage.companions:
            companion.present()
        if self.stage.stale and not self.stage.minimised:
            self.present()

    def handle(self, event: Event) -> None:
        focused, top = self.stage.controls.focused, self.stage.scenes[-1:]
        keys = {} if any(scene.takes_any_key for scene in top) else self.context.store.settings.keys
        for standard in self._devices.translate(event, keys, bool(focused and focused.on_text)):
            self._handle(standard)

    def _handle(self, event: Event) -> None:
        if self._narrating and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.context.narrator.hush()
            self.stage.controls.attention.focus_visible = event.type == pygame.KEYDOWN
        if any(companion.take(event) for companion in tuple(self.stage.companions)):
            return
        if self.window.is_stray(event):
            return
        self.context.sounds.handle(event)
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            menus.quitting.quit_or_ask(self.context)
        elif event.type == pygame.KEYDOWN and event.key in SWITCHES:
            if self.stage.controls.slips.key_rested(event.key):
                settings, name = self.context.store.settings, SWITCHES[event.key]
                self.context.save_settings(**{name: not getattr(settings, name)})
                self.stage.redraw()
        elif event.type == pygame.KEYDOWN and event.key == pygame.K_F2 and self._narrating:
            self.context.narrator.describe()
        else:
            self.window.handle(event, self.stage)

    def advance(self, seconds: float) -> None:
        self._keeper.update(seconds)
        stage, storage_errors = self.stage, self.context.storage_errors
        stage.update(seconds)
        self._assist(seconds)
        for companion in tuple(stage.companions):
            companion.update(seconds)
        self.context.sounds.set_music(*stage.music())
        self.window.keep_awake(any(scene.keeps_awake for scene in stage.scenes))
        if storage_errors.warning != stage.notices.warning:
            stage.notices.warning = storage_errors.warning
            stage.redraw()
        if storage_errors.messages:
            messages, storage_errors.messages = storage_errors.messages, []
            self._tell(_("About your files"), "\n\n".join(messages))

    def _assist(self, seconds: float) -> None:
        """Runs the narrator, and moves the focus for a single switch."""
        context, stage, settings = self.context, self.stage, self.context.store.settings
        if settings.narrator != self._narrating:
            self._narrating = stage.controls.attention.focus_visible = settings.narrator
            context.narrator.hush()
            if settings.narrator and context.voice.available(current_language()):
                context.narrator.say(_("Narrator on. Tab and the arrows move, and Enter presses."))
            elif settings.narrator:
                stage.notices.say(_("This computer has no voice for the narrator."))
            stage.redraw()
        if self._narrating:
            context.narrator.update()
        speaking = self._narrating and context.narrator.busy
        stage.waiting = speaking or settings.wait_for_press
        for event in self._devices.scan(0 if speaking else seconds, settings.scan_seconds):
            self._handle(event)

    def present(self) -> None:
        settings = self.context.store.settings
        self.window.place(self.stage, settings.display, settings.full_screen)
        self.window.show(self.stage)

    def close(self) -> None:
        self.stage.close_all()
        self._keeper.close()
        deadline = time.monotonic() + QUIT_WAIT
        for task in self.stage.tasks:
            task.wait(max(0.0, deadline - time.monotonic()))
        self.window.close()
        self.context.sounds.close()

    def _recover(self, error: Exception) -> None:
        message = menus.error_log.report_error(self.context.folder.logs, error)
        # The scenes that failed may fail again as they close.
        for companion in tuple(self.stage.companions):
            with contextlib.suppress(Exception):
                companion.close()
        with contextlib.suppress(Exception):
            self.stage.show_from_root()
        self._tell(_("Something went wrong"), message)

    def _tell(self, title: str, message: str) -> None:
        self.stage.push(menus.dialogs.Dialog(self.stage, title, message))
