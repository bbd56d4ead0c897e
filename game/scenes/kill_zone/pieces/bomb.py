"""The bomb with its wires, the spy's tags and their verdicts, and the blast that ends it."""

import math
from collections.abc import Sequence
from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.i18n import _
from game.rules.kill_zone.state import WIRES
from game.scenes.kill_zone.cast import draw_head
from game.scenes.kill_zone.pieces import bomb_plan as plan
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.particles import SMOKE, SPARKS, Emitter, draw_particles
from game.ui.effects.sprites import draw_art, draw_backdrop, draw_surface
from game.ui.frame import Frame
from game.ui.layout import Point, centred, cut_bottom, cut_left, cut_top, fitted, inset, row_of
from game.ui.motion import ease_in, ease_out, overshoot, part, wobble
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, Lettering, draw_lettering
from game.ui.theme import CORAL, CREAM, DEEP_GREEN, DEEP_RED, INK, OUTLINE, PAPER
from game.ui.widgets.button import badge
from game.ui.widgets.slab import slab

Halo = Literal["light", "live"]
RED_DIGITS = Lettering("#ffb3a3", "#ff5a45", outline="#6b1016", shadow=0)
GREEN_DIGITS = Lettering("#c8ffd8", "#4dff88", outline="#0d4a26", shadow=0)
DIM_DIGITS = Lettering("#c98a84", outline="#2a0d14", shadow=0)
PULLS = (0, 16, 32)  # how far the middle of a wire is dragged aside in each of its pictures
TAG_WIDTH, TAG_HEIGHT = 152, 200
STAMP_LANDS = 0.55  # the share of a verdict's time at which the stamp hits
MOST_IN_ROW = 4
ROOM_FOR_CUTTER = 200  # the narrowest card that has the cutter's face beside the call
BLAST_SECONDS = 0.5
FLOOR = "kill_zone/floor"
BACKDROPS = ((0.07, "kill_zone/flash"), (BLAST_SECONDS, "kill_zone/blast"))
# A large picture is slow to scale, so it takes a few sizes in turn: until when, and how large.
FIREBALL = ((0.57, 1.0), (0.64, 0.7), (0.71, 0.4))
WORD = ((0.05, 0.0), (0.1, 0.6), (0.17, 1.15), (0.74, 1.0), (0.8, 0.6))
EMBERS = SPARKS._replace(count=36, speed=(1300, 3400), size=(40, 80), life=(0.35, 0.6))
BILLOWS = Emitter(
    "kill_zone/smoke", count=10, life=(0.45, 0.8), size=(190, 280), speed=(120, 520),
    area=(620, 380), gravity=-420, drag=2, grow=0.12, fade=0.01,
)  # fmt: skip
DEBRIS = [
    Emitter(
        f"kill_zone/debris-{name}", count=count, life=(1.1, 1.3), size=(size, size),
        speed=(1100, 2200), spread=300, gravity=2000, drag=1.2, spin=500, fade=0.01,
    )
    for name, count, size in (
        ("plate", 2, 130), ("shard", 4, 110), ("stick", 3, 120), ("wire", 3, 120),
        ("screw", 3, 70), ("tile", 2, 110),
    )
]  # fmt: skip
EMBER_SMOKE = SMOKE._replace(count=4, life=(2.2, 3.0), speed=(40, 70), area=(90, 20), loop=True)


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


class Verdict(NamedTuple):
    wire: int
    spy: str
    lie: bool
    cutter: str
    call: str  # what the cutter made of the tip
    shown: float = 1  # from 0 to 1, as the card comes up and is stamped


def draw_tag(ui: Frame, loop: Point, worth: int = 2, angle: float = 0, size: float = 1) -> None:
    """It hangs from `loop`."""
    # Translators: on the small tag that the spy hangs on a wire. The spy may be lying.
    word = _("SAFE?")

    def draw(inner: Frame) -> None:
        draw_art(inner, "kill_zone/tag", inner.rect)
        inner.text(word, FRect(15, 70, 122, 60), 36, INK, Face.BOLD, "centre")
        inner.text(f"+{worth}", FRect(15, 116, 122, 68), 58, INK, Face.TITLE, "centre")

    tag = ui.sprite(("tag", word, worth), FRect(0, 0, TAG_WIDTH, TAG_HEIGHT), draw)
    draw_surface(ui, tag, hanging(loop, size * (TAG_HEIGHT / 2 - 10), angle), size, angle)


def draw_verdicts(ui: Frame, room: FRect, verdicts: Sequence[Verdict]) -> None:
    across = len(verdicts) if len(verdicts) <= MOST_IN_ROW else math.ceil(len(verdicts) / 2)
    lines = [verdicts[start : start + across] for start in range(0, len(verdicts), across)]
    width = min(250, room.w / across - 14)
    height = min(250, room.h / len(lines) - 18)
    for number, line in enumerate(lines):
        y = room.centery + (number - (len(lines) - 1) / 2) * (height + 18)
        cards = row_of((room.centerx, y), len(line), width, height, 14)
        for verdict, card in zip(line, cards, strict=True):
            if verdict.shown:
                _draw_verdict(ui, card, verdict)


def _draw_verdict(ui: Frame, card: FRect, verdict: Verdict) -> None:
    def draw(inner: Frame) -> None:
        room = inset(slab(inner, inset(inner.rect, 12), CREAM, 20, 8, 8), 4, 4)
        top, foot = cut_top(room, card.h * 0.36)[0], cut_bottom(room, card.h * 0.24)[0]
        left, right = cut_left(inset(top, 8, 0), top.w / 2 - 8)
        draw_head(inner, verdict.spy, left.center, min(92, left.h * 1.25))
        disc = centred(right.center, min(68, right.h - 6))
        inner.box(disc, plan.WIRE_COLOURS[verdict.wire - 1], disc.w / 2, OUTLINE, 4)
        draw_lettering(inner, str(verdict.wire), disc, 42, CREAM_LETTERS)
        # The stamp is the spy's. The cutter has the foot, with a word of their own.
        if card.w >= ROOM_FOR_CUTTER:
            head, foot = cut_left(foot, foot.w * 0.24)
            draw_head(inner, verdict.cutter, head.center, min(head.size) * 1.2)
        inner.text(verdict.call, foot.inflate(6, 16), 28, INK, Face.BOLD, "centre")

    shown = 1 if ui.look.reduced_motion else verdict.shown
    face = ui.sprite(verdict._replace(shown=1), card.inflate(24, 24), draw)
    draw_surface(ui, face, card.center, overshoot(part(shown, 0, 0.3)))
    if shown > 0.25:
        falling = 1 - ease_in(part(shown, 0.25, STAMP_LANDS))
        place = centred((card.centerx, card.y + card.h * 0.545), card.w - 14, card.h * 0.28)
        _draw_stamp(ui, place, verdict.lie, 1 + 1.4 * falling, 1 - 0.7 * falling)


def _draw_stamp(ui: Frame, rect: FRect, lie: bool, scale: float, alpha: float) -> None:
    word, ink = (_("LIE"), DEEP_RED) if lie else (_("TRUTH"), DEEP_GREEN)

    def draw(inner: Frame) -> None:
        inner.box(inner.rect, ink, 12)
        inner.box(inset(inner.rect, 5), None, 8, PAPER, 3)
        inner.text(word, inset(inner.rect, 10, 4), 50, PAPER, Face.TITLE, "centre", max_lines=1)

    stamp = ui.sprite(("stamp", word), rect, draw)
    draw_surface(ui, stamp, rect.center, scale, 5 if lie else -3, alpha)


def backdrop(seconds: float | None) -> str:
    """The floor, or the picture that fills the screen so many seconds into a blast."""
    blazing = (name for until, name in BACKDROPS if seconds is not None and seconds < until)
    return next(blazing, FLOOR)


def draw_wreck(ui: Frame, bomb: FRect, seconds: float | None, smoking: bool) -> None:
    """With the fireball dying down into smoke, `seconds` into the blast."""
    draw_art(ui, "kill_zone/wreck", bomb)
    if seconds is None:
        if smoking:
            ui.ambient(lambda ui, now: draw_particles(ui, EMBER_SMOKE, bomb.center, now))
        return
    size = _size_at(ui, FIREBALL, seconds)
    if size < 1:  # until then it hides the smoke
        draw_particles(ui, BILLOWS, bomb.center, seconds - BLAST_SECONDS, scale=bomb.w / 1040)
    if size:
        draw_art(ui, "kill_zone/fireball", centred(bomb.center, bomb.w * 0.84), size)


def rehearse_blast(ui: Frame, bomb: FRect, share: float) -> None:
    """Makes the blast's pictures unseen, a few at a time. Call it before every cut alike."""
    unseen, seconds = ui.offscreen(), share * WORD[-1][0]
    if (name := backdrop(seconds)) != FLOOR:
        draw_backdrop(unseen, name)
    else:
        draw_wreck(unseen, bomb, seconds, smoking=False)
    draw_fallout(unseen, bomb.center, seconds)


def draw_fallout(ui: Frame, centre: Point, seconds: float) -> None:
    """What flies over the seats."""
    draw_particles(ui, EMBERS, centre, seconds)
    for number, debris in enumerate(DEBRIS):
        draw_particles(ui, debris, centre, seconds, number)
    if size := _size_at(ui, WORD, seconds):
        # On the fireball that fills the screen, wherever the bomb stood.
        room = centred((ui.rect.centerx - 50, ui.rect.centery + 10), 860, 280)
        draw_lettering(ui, _("BOOM!"), room, 220, CREAM_LETTERS, scale=size, angle=7)


def _size_at(ui: Frame, sizes: tuple[tuple[float, float], ...], seconds: float) -> float:
    if ui.look.reduced_motion:
        return float(seconds < WORD[-1][0])
    return next((size for until, size in sizes if seconds < until), 0)
