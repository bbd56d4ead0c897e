"""The scene manager: a stack of scenes with transitions, input and background tasks."""

from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import pygame
from pygame.event import Event

from game.ui.art import ArtCache, Size, scale_for
from game.ui.frame import Frame
from game.ui.input.controls import Controls
from game.ui.input.focus import obvious_stop
from game.ui.layer import Layer, Music, Unsaved
from game.ui.layout import Point
from game.ui.motion import PlaySound, ease_out, overshoot
from game.ui.notices import Notices
from game.ui.tasks import Result, Task
from game.ui.text.engine import TextEngine
from game.ui.theme import INK, PAPER, Look

FADE_SECONDS = 0.2
DIM = 0.74
SHEET_RISE = 30
AMBIENT_STEP = 1 / 16


class Companion(Protocol):
    """Another window that the main loop runs beside the stage's own."""

    def take(self, event: Event) -> bool: ...

    def update(self, seconds: float) -> None: ...

    def present(self) -> None: ...

    def close(self) -> None: ...


class Stage:
    def __init__(self, size: Size, play_sound: PlaySound) -> None:
        self.scenes: list[Layer] = []
        self.engine = TextEngine()
        self.notices = Notices()
        self.controls = Controls(lambda: play_sound("click"))
        self.play_sound = play_sound
        self.on_stray_drop: Callable[[Path], object] = lambda path: None
        self.tasks: list[Task] = []
        self.look = Look()
        self.size = size
        self.pixels_per_point = 1.0  # above 1 on a Retina screen
        self.companions: list[Companion] = []
        self.quit_checks: list[Callable[[], Unsaved | None]] = []  # as `Layer.save_before_quit`
        self.version = 0  # counts the calls of `redraw`
        self.wanted_pointer: Point | None = None  # where the window is to put the real pointer
        self.display = 0
        self.minimised = False
        self.waiting = False  # for the narrator or a press: nothing is to move on by itself
        self.unshown = False  # the frame has changed since the window last showed it
        self._ambient_owed = 0.0
        self._cache = ArtCache(size)
        self._frame: Frame | None = None
        self._fade = 1.0
        self._wanted_focus = ""
        self._focus_below: dict[Layer, str] = {}

    @property
    def top(self) -> Layer:
        return self.scenes[-1]

    @property
    def stale(self) -> bool:
        return self._frame is None or self.unshown

    @property
    def ambient(self) -> bool:
        """Whether the screen moves by itself while it waits."""
        still = self.minimised or self.look.reduced_motion
        return not still and self._frame is not None and bool(self._frame.ambients)

    def music(self) -> Music:
        wishes = (scene.music() for scene in reversed(self.scenes))
        return next((wish for wish in wishes if wish is not None), Music())

    def redraw(self) -> None:
        self._frame = None
        self.version += 1

    def resize(self, size: Size) -> None:
        if size != self.size:
            self.size = size
            self._forget_art()

    def set_look(self, look: Look) -> None:
        if look != self.look:
            self.look = look
            self._forget_art()

    def push(self, scene: Layer) -> None:
        self._restack([*self.scenes, scene])

    def remove(self, scene: Layer) -> None:
        if scene in self.scenes[1:]:
            self._restack([other for other in self.scenes if other is not scene])

    def show_from_root(self, *scenes: Layer) -> None:
        """Leaves only the first scene of the stack, with these above it."""
        self._restack([self.scenes[0], *scenes])

    def close_all(self) -> None:
        self._restack([])
        self._cache.baked.abandon()

    def focus(self, name: str) -> None:
        """Gives the keyboard to the hotspot of that name in the next frame."""
        self._wanted_focus = name
        self.redraw()

    def move_pointer(self, point: Point) -> None:
        """Moves the real pointer, so that it does not give away what was last clicked."""
        self.controls.attention.pointer = self.wanted_pointer = point
        self.redraw()

    def unsaved(self) -> list[Unsaved]:
        """Saves all that can be saved before quitting, and returns the rest."""
        checks = [*(scene.save_before_quit for scene in reversed(self.scenes)), *self.quit_checks]
        return [work for check in checks if (work := check())]

    def run(
        self,
        work: Callable[[], Result],
        on_done: Callable[[Result], object],
        on_error: Callable[[Exception], object] | None = None,
    ) -> Task:
        task = Task(work, on_done, on_error)
        self.tasks.append(task)
        return task

    def update(self, seconds: float) -> None:
        self.controls.slips.advance(seconds)
        for task in [task for task in self.tasks if task.finished]:
            self.tasks.remove(task)
            self.redraw()
            task.deliver()
        if self._fade < 1:
            self._fade = min(1.0, self._fade + seconds * self.look.speed / FADE_SECONDS)
            self.redraw()
        if self.notices.update(0 if self.waiting else seconds) | self.top.update(seconds):
            self.redraw()
        self._step_ambient(seconds)

    def _step_ambient(self, seconds: float) -> None:
        if self.minimised or self.look.reduced_motion:
            return
        steps, self._ambient_owed = divmod(self._ambient_owed + seconds, AMBIENT_STEP)
        self.top.ambient_seconds += steps * AMBIENT_STEP
        if steps and self._frame and self._frame.ambients:
            self._frame.step_ambient(self.top.ambient_seconds)
            self.unshown = True

    def handle(self, event: Event) -> None:
        controls = self.controls
        if event.type == pygame.MOUSEMOTION:
            self._move(self._to_units(event.pos))
            return
        if event.type == pygame.KEYUP:
            controls.key_up(event.key)
            return
        if self.waiting and event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.notices.toast = ""
        # Hotspots from before the last event could act on a state that has gone.
        self.frame()
        if event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT:
            controls.press(self._to_units(event.pos), getattr(event, "touch", False))
        elif event.type == pygame.MOUSEBUTTONUP and event.button == pygame.BUTTON_LEFT:
            controls.release(self._to_units(event.pos))
        elif event.type == pygame.MOUSEWHEEL:
            # Not precise_y: pygame drops the events that carry less than a notch. SDL adds those
            # up, and the whole notches arrive in y.
            controls.wheel(event.y)
        elif event.type == pygame.KEYDOWN:
            controls.key_down(event, self.top)
        elif event.type in (pygame.TEXTINPUT, pygame.TEXTEDITING):
            controls.type_text(event)
        elif event.type == pygame.WINDOWFOCUSLOST:
            controls.let_go()
        elif event.type == pygame.DROPFILE:
            if not self.top.on_drop(Path(event.file)):
                self.on_stray_drop(Path(event.file))
        else:
            return
        self.redraw()

    def frame(self) -> Frame:
        """The current frame, described anew if anything has changed."""
        if self._frame is None:
            ui = self._describe()
            if self._settle_attention():
                ui = self._describe()
            self._frame, self.unshown = ui, True
        return self._frame

    def _move(self, point: Point) -> None:
        controls = self.controls
        if controls.pointer.holding:
            self.frame()
        controls.pointer.move(point, controls.hotspots)
        by_keyboard, controls.attention.focus_visible = controls.attention.focus_visible, False
        follows = self._frame is not None and self._frame.follows_pointer
        if controls.update_hover() or by_keyboard or controls.pointer.holding or follows:
            self.redraw()

    def _settle_attention(self) -> bool:
        controls = self.controls
        moved = controls.update_hover()
        wanted, self._wanted_focus = self._wanted_focus, ""
        target = next((spot for spot in controls.hotspots if spot.name == wanted), None)
        if target is None and controls.attention.focus_visible and controls.focused is None:
            target = obvious_stop(controls.hotspots)
        if target:
            controls.set_focus(target, by_keyboard=True)
        return moved or target is not None

    def _describe(self) -> Frame:
        self._cache.begin_frame()
        self.engine.begin_frame()
        ui = Frame(self.size, self.look, self.engine, self._cache, self.controls.attention)
        lowest = max(index for index, scene in enumerate(self.scenes) if not scene.overlay)
        for scene in self.scenes[lowest:]:
            ui.interactive = scene is self.top
            ui.ambient_seconds = scene.ambient_seconds
            ui.ambients.clear()  # only the top scene moves
            if not scene.overlay:
                scene.draw_backdrop(ui)
            else:
                arrived = ease_out(self._fade) if ui.interactive else 1
                ui.flood("#0a0618", DIM * arrived)
            start, ui.first_text = len(ui.blits), len(ui.texts)
            scene.draw(ui)
            if scene.overlay and scene is self.top and self._fade < 1:
                rise = 0 if self.look.reduced_motion else SHEET_RISE * (1 - overshoot(self._fade))
                ui.shift(start, 0, ui.px(rise))
        self.controls.hotspots = ui.hotspots
        self.top.takes_typing |= any(spot.on_text for spot in ui.hotspots)
        ui.takes_typing = self.top.takes_typing
        self._draw_focus_ring(ui)
        if self._fade < 1 and not self.top.overlay:
            ui.flood(self.look.theme.table_edge, 1 - ease_out(self._fade))
        self.notices.draw(ui)
        return ui

    def _draw_focus_ring(self, ui: Frame) -> None:
        spot = self.controls.focused if self.controls.attention.focus_visible else None
        if spot and spot.visible and not spot.on_text:
            ui.box(spot.visible.inflate(18, 18), None, spot.radius + 9, INK, 8)
            ui.box(spot.visible.inflate(14, 14), None, spot.radius + 7, PAPER, 4)

    def _restack(self, scenes: list[Layer]) -> None:
        before, old_top = self.scenes, self.scenes[-1] if self.scenes else None
        new_top = scenes[-1] if scenes else None
        if old_top and old_top is not new_top:
            self._focus_below[old_top] = self.controls.attention.focus
            self.controls.scene_changed()
            self._wanted_focus = ""
            old_top.on_hide()
        self.scenes = scenes
        self.redraw()
        for scene in reversed(before):
            if scene not in scenes:
                self._focus_below.pop(scene, None)
                scene.on_close()
                if not scene.overlay:
                    self._cache.forget_passing()
        if new_top and new_top is not old_top and self.scenes is scenes:
            uncovered = old_top is not None and old_top.overlay and new_top in before
            self._fade = 1.0 if old_top is None or uncovered else 0.0
            self.controls.attention.focus = self._focus_below.pop(new_top, "")
            new_top.on_show()

    def _forget_art(self) -> None:
        self._cache.baked.abandon()
        self._cache = ArtCache(self.size)
        self.redraw()

    def _to_units(self, position: tuple[int, int]) -> Point:
        factor = self.pixels_per_point / scale_for(self.size)
        return position[0] * factor, position[1] * factor
