"""The props that both tables use: the curtain, the piece in the hand, and small effects."""

import math
from collections.abc import Callable

import pygame
from pygame import FRect

from game.i18n import _
from game.ui.effects.sprites import art_surface, draw_art
from game.ui.frame import Frame, force_ltr
from game.ui.hotspot import Action, Hotspot
from game.ui.input.pointer import DRAG_THRESHOLD
from game.ui.layout import Point, centred, inset
from game.ui.motion import between, ease_out, overshoot
from game.ui.stage import Stage
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import CREAM, INK
from game.ui.widgets.icons import icon

FOLD_WIDTH, VALANCE_HEIGHT = 320, 110
SPRING_SECONDS = 0.3


def pop(ui: Frame, share: float) -> float:
    """The size of something that pops up, as `share` goes from 0 to 1."""
    return 1 if ui.look.reduced_motion else overshoot(share)


def offer_skip(ui: Frame, area: FRect, skip: Action) -> None:
    """A click anywhere in the area, or Enter, ends an animation."""
    arrow = pygame.SYSTEM_CURSOR_ARROW
    ui.spot(Hotspot("skip", area, skip, focusable=False, default=True, cursor=arrow))


def draw_token(
    ui: Frame, disc: FRect, mark: str, margin: float, fill: str, rim: str, rim_width: float = 2
) -> None:
    """An icon on a disc."""
    ui.box(disc, fill, disc.w / 2, rim, rim_width)
    icon(ui, mark, inset(disc, margin), INK)


class Curtain:
    """It comes down before one player sees a secret."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.raised = False  # the others have looked away
        self.pointer_home: Point | None = None  # set while the secret is on show

    def conceal(self) -> None:
        """However the player leaves, the pointer ends in one fixed place and not on the secret."""
        if self.pointer_home:
            self._stage.move_pointer(self.pointer_home)
        self.raised, self.pointer_home = False, None

    def draw(self, ui: Frame, area: FRect, name: str, advice: str, drop: float) -> FRect:
        """Covers the area, as `drop` goes from 0 to 1. Returns a row for its buttons."""
        lifted = 0 if ui.look.reduced_motion else area.h * (1 - ease_out(drop))
        cloth = area.move(0, -lifted)
        x, y = cloth.centerx, cloth.centery + 20
        with ui.clipped(area):
            _repeat(ui, "common/curtain", cloth)
            draw_art(ui, "common/pool", centred((x, y - 60), 1100, 800))
            _repeat(ui, "common/valance", FRect(area.topleft, (area.w, VALANCE_HEIGHT)))
            draw_emoji(ui, "🙈", centred((x, y - 250), 190))
            draw_lettering(ui, _("Look away!"), centred((x, y - 80), 1300, 160), 124, GOLD_LETTERS)
            words = force_ltr(_("Only {name} may watch the screen.").format(name=name))
            ui.text(words, centred((x, y + 40), 1300, 76), 46, CREAM, Face.BOLD, "centre")
            ui.text(advice, centred((x, y + 290), 1200, 120), 30, CREAM, align="centre")
        return centred((x, y + 160), 900, 88)


def _repeat(ui: Frame, name: str, rect: FRect) -> None:
    fold = art_surface(ui, name, FRect(0, 0, FOLD_WIDTH, rect.h + 1), stretch=True)
    for left in range(ui.px(rect.x), ui.px(rect.right), fold.width):
        ui.blit(fold, left, ui.px(rect.y))


class Drag:
    """A piece in the hand. It is dragged, or picked up with one click and put down with another."""

    def __init__(self, stage: Stage) -> None:
        self._stage = stage
        self.lifted = ""  # the name of the piece in the hand
        self._pressed_at: Point = (0, 0)
        self._held_before = False
        self._springing, self._sprung_from, self._sprung = "", (0.0, 0.0), 1.0

    def lift(self, name: str) -> None:
        if name != self.lifted:
            self.lifted, self._sprung = name, 1
            self._stage.play_sound("lift")

    def use(self) -> None:
        """The piece has found its place."""
        self.lifted = ""

    def spring_back(self) -> None:
        if self.lifted:
            attention = self._stage.controls.attention
            self._springing, self._sprung_from = self.lifted, attention.pointer
            self.lifted, self._sprung = "", 1 if attention.focus_visible else 0
            self._stage.play_sound("spring")

    def update(self, seconds: float) -> bool:
        moving = self._sprung < 1
        self._sprung = min(1.0, self._sprung + seconds * self._stage.look.speed / SPRING_SECONDS)
        return moving

    def hotspot(
        self, name: str, rect: FRect, on_drop: Callable[[Point], bool], target: str, leads: bool
    ) -> Hotspot:
        """`on_drop` says whether it took the piece. The keyboard goes on to `target`."""

        def press(point: Point, _clicks: int) -> None:
            self._pressed_at, self._held_before = point, self.lifted == name
            self.lift(name)

        def release(point: Point | None) -> None:
            if point and math.dist(point, self._pressed_at) < DRAG_THRESHOLD:
                if self._held_before:
                    self.spring_back()
            elif point and self.lifted == name and on_drop(point):
                self.use()
            else:
                self.spring_back()

        def take_by_key() -> None:
            self.lift(name)
            self._stage.focus(target)

        return Hotspot(name, rect, take_by_key, press, lambda _: None, release, leads=leads)

    def offer_putting_down(self, ui: Frame) -> None:
        """Call it before the targets: a click on anything else sends the piece home."""
        if self.lifted:
            arrow = pygame.SYSTEM_CURSOR_ARROW
            ui.spot(Hotspot("put down", ui.rect, self.spring_back, focusable=False, cursor=arrow))

    def position(self, ui: Frame, home: Point, keyboard_target: Point | None) -> Point:
        """Where the lifted piece is."""
        if ui.attention.focus_visible:
            return keyboard_target or home
        ui.follows_pointer = True
        return ui.pointer

    def resting(self, name: str, home: Point) -> Point:
        """Where a piece that is not in the hand is."""
        if name == self._springing and self._sprung < 1:
            return between(self._sprung_from, home, overshoot(self._sprung))
        return home
