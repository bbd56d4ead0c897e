"""The bomb, with its display, lamps and wires."""

from typing import Literal

from pygame import FRect, Vector2

from game.i18n import _
from game.rules.kill_zone.state import WIRES
from game.scenes.kill_zone.cast import draw_head
from game.scenes.kill_zone.pieces import bomb_plan as plan
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import Point, centred, fitted, inset
from game.ui.motion import ease_out, wobble
from game.ui.text.lettering import Lettering, draw_lettering
from game.ui.theme import CORAL
from game.ui.widgets.button import badge

Halo = Literal["light", "live"]
RED_DIGITS = Lettering("#ffb3a3", "#ff5a45", outline="#6b1016", shadow=0)
GREEN_DIGITS = Lettering("#c8ffd8", "#4dff88", outline="#0d4a26", shadow=0)
DIM_DIGITS = Lettering("#c98a84", outline="#2a0d14", shadow=0)
PULLS = (0, 16, 32)  # how far the middle of a wire is dragged aside in each of its pictures


class Bomb:
    """As large as fits in `room`."""

    def __init__(self, room: FRect) -> None:
        self.rect = fitted(room, plan.WIDTH, plan.HEIGHT)
        self.unit = self.rect.w / plan.WIDTH
        self.bay = self._part(*plan.BAY)
        self.lanes = {wire: self._lane(wire) for wire in WIRES}
        self.lamps = [self._part(x - 50, y - 50, 100, 100) for x, y in plan.LAMPS]

    def draw_case(self, ui: Frame, words: str, digits: Lettering = RED_DIGITS) -> None:
        draw_art(ui, "kill_zone/bomb", self.rect)
        if words:
            _draw_display(ui, inset(self._part(*plan.DISPLAY), 8, 4), words, digits)

    def draw_lamp(self, ui: Frame, side: int, colour: Literal["red", "green"] = "red") -> None:
        draw_art(ui, f"kill_zone/lamp-{colour}", self.lamps[side])

    def draw_wire(self, ui: Frame, wire: int, taut: int = 0, halo: Halo | None = None) -> None:
        """`taut`: 1 or 2, as it gives under a nipper."""
        _draw_wire(ui, self.lanes[wire], wire, taut, halo)

    def draw_cut_wire(self, ui: Frame, wire: int, agent: str, parted: float = 1) -> None:
        """With the tile of the agent who cut it. The ends spring apart as `parted` goes to 1."""
        _draw_cut_wire(ui, self.lanes[wire], wire, agent, 1 if ui.look.reduced_motion else parted)

    def draw_jaws(self, ui: Frame, wire: int, shut: int, taut: int, tremble: float = 0) -> None:
        """`shut`: from 0, wide open, to 3."""
        x, y = self.lanes[wire].center
        centre = x + (PULLS[taut] + 84) * self.unit, y + tremble
        draw_art(ui, f"kill_zone/jaws-{shut}", centred(centre, 250 * self.unit), angle=90)

    def mark_detonator(self, ui: Frame, wire: int) -> None:
        lane = self.lanes[wire]
        badge(ui, _("Detonator"), (lane.centerx, lane.y - 4), CORAL, 28)

    def _lane(self, wire: int) -> FRect:
        left = plan.LANE_LEFT + (wire - 1) * plan.LANE_WIDTH
        return self._part(left, plan.LANE_TOP, plan.LANE_WIDTH, plan.LANE_HEIGHT)

    def _part(self, x: float, y: float, width: float, height: float) -> FRect:
        unit = self.unit
        return FRect(self.rect.x + x * unit, self.rect.y + y * unit, width * unit, height * unit)


def odds(wires: int) -> str:
    # Translators: the chance that a cut sets the bomb off, on its small display.
    return _("1 IN {wires}").format(wires=wires)


def hanging(pivot: Point, length: float, angle: float) -> Point:
    """The point `length` below `pivot`, swung anticlockwise by `angle` degrees."""
    x, y = Vector2(0, length).rotate(-round(angle))
    return pivot[0] + x, pivot[1] + y


@cached_drawing
def _draw_display(ui: Frame, rect: FRect, words: str, digits: Lettering) -> None:
    draw_lettering(ui, words, rect, rect.h * 0.72, digits)


@cached_drawing
def _draw_wire(ui: Frame, lane: FRect, wire: int, taut: int, halo: Halo | None) -> None:
    picture = centred(lane.center, lane.w * plan.WIRE_WIDTH / plan.LANE_WIDTH, lane.h)
    if halo:
        draw_art(ui, f"kill_zone/halo-{halo}", picture)
    draw_art(ui, f"kill_zone/wire-{wire}" + f"-taut-{taut}" * bool(taut), picture)
    _draw_screws(ui, lane)


@cached_drawing
def _draw_cut_wire(ui: Frame, lane: FRect, wire: int, agent: str, parted: float) -> None:
    unit, swing = lane.h / plan.LANE_HEIGHT, 3 * round(9 * wobble(parted, 2.5))
    width, height = (side * unit for side in plan.STUB)
    for screw, angle in zip(_screws(lane), (swing, 180 + swing), strict=True):
        centre = hanging(screw, height / 2 - plan.SCREW_INSET / 2 * unit, angle)
        draw_art(ui, f"kill_zone/stub-{wire}", centred(centre, width, height), angle=angle)
    _draw_screws(ui, lane)
    landing = 1 + 0.1 * round(7 * (1 - ease_out(parted)))
    draw_art(ui, "kill_zone/tile", centred(lane.center, 92 * unit), landing, 7 if wire % 2 else -7)
    draw_head(ui, agent, (lane.centerx + 20 * unit, lane.centery + 34 * unit), 70 * unit)


def _draw_screws(ui: Frame, lane: FRect) -> None:
    for screw in _screws(lane):
        draw_art(ui, "kill_zone/screw", centred(screw, 52 * lane.h / plan.LANE_HEIGHT))


def _screws(lane: FRect) -> tuple[Point, Point]:
    margin = lane.h * plan.SCREW_INSET / plan.LANE_HEIGHT
    return (lane.centerx, lane.y + margin), (lane.centerx, lane.bottom - margin)
