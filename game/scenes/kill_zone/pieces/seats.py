"""One player's place: the agent, plate, insignia, speech, stubs and crowns."""

from typing import Literal, NamedTuple

from pygame import FRect, Vector2

from game.rules.kill_zone.story import LIE, TRUTH
from game.scenes.kill_zone.cast import SUITS, Mood, draw_agent, draw_head
from game.scenes.kill_zone.insignia import insignia_svg
from game.scenes.table.props import draw_token
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame, force_ltr
from game.ui.layout import (
    Point,
    centred,
    cut_bottom,
    cut_left,
    cut_top,
    inset,
    row_of,
)
from game.ui.motion import wave
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, INK, MINT, OUTLINE
from game.ui.widgets.icons import icon
from game.ui.widgets.slab import slab

CLOTH, PLATE, PLATE_NOTE = "#2c3a28", "#2c3550", "#cfd8ea"
PLATE_HEIGHT, PLATE_DEPTH, LINE_HEIGHT = 90, 7, 27
BLINK_SECONDS = 0.15

Side = Literal["above", "below"]
TAIL = 28
# By the side of the seat that a bubble is on: the edge that has its tail, and the tail's angle.
TAILS = {"below": (cut_top, 0), "above": (cut_bottom, 180)}
MOST_STUBS, STUB = 7, 28
MARKS = {LIE: (CORAL, "close"), TRUTH: (MINT, "tick")}
CROWN = 42


class Place(NamedTuple):
    figure: FRect
    plate: FRect

    @property
    def head(self) -> Point:
        return self.figure.center

    @property
    def insignia(self) -> FRect:
        side = max(80, self.figure.w * 0.31)
        return centred((self.plate.x + side * 0.46, self.plate.y - side * 0.4), side)

    def moved(self, x: float, y: float) -> "Place":
        return Place(self.figure.move(x, y), self.plate.move(x, y))


class Pose(NamedTuple):
    mood: Mood = "calm"
    gaze: Point = (0, 0)
    disguised: bool = False  # in the spy's hat and mask
    eyes_covered: bool = False
    restless: bool = False


def draw_figure(ui: Frame, figure: FRect, agent: str, seat: int, pose: Pose) -> None:
    """It blinks and fidgets by the clock and its seat alone."""

    def draw(ui: Frame, seconds: float) -> None:
        since_blink = (seconds + 1 + seat * 1.3) % (3.1 + seat % 3)
        blinking = pose.mood == "calm" and since_blink < BLINK_SECONDS
        sway = round(3 + 3 * wave(seconds, 1.3)) if pose.restless else 0
        mood = "blink" if blinking or pose.eyes_covered else pose.mood
        _draw_figure(ui, figure.move(0, sway), agent, mood, pose)

    ui.ambient(draw)


@cached_drawing
def _draw_figure(ui: Frame, figure: FRect, agent: str, mood: Mood, pose: Pose) -> None:
    draw_agent(ui, agent, figure, mood, pose.gaze, pose.disguised)
    if pose.eyes_covered:
        draw_art(ui, f"kill_zone/hands-{agent}", figure)


@cached_drawing
def draw_plate(ui: Frame, plate: FRect, name: str, rank: str, active: bool, computer: bool) -> None:
    def draw_blank(inner: Frame) -> None:
        middle = centred(inner.rect.center, plate.w, plate.h)
        inner.shadow(middle, 22, 10)
        inner.box(middle.inflate(8, 8), OUTLINE, 24)
        slab(inner, middle, AMBER if active else PLATE, 20, PLATE_DEPTH, 0)

    # One picture, since a blast repaints every plate in every frame.
    ui.place(ui.sprite(("plate", active), plate.inflate(20, 30), draw_blank), plate.center)
    room = inset(cut_bottom(plate, PLATE_DEPTH)[1], 8, 1)
    rank_height = LINE_HEIGHT * lines_needed(ui, rank, room.w, Face.BODY) + 8
    top, below = cut_top(room, room.h - rank_height)
    ui.text(name, top, 38, INK if active else CREAM, Face.BOLD, "centre")
    ui.text(rank, below.move(0, -3), 25, INK if active else PLATE_NOTE, align="centre")
    if computer:
        mark = centred((plate.right - 6, plate.bottom - 10), 38)
        draw_token(ui, mark, "computer", 7, CREAM, OUTLINE, 3)


def lines_needed(ui: Frame, text: str, width: float, face: Face) -> int:
    """How many lines the text takes at the smallest size to which it may shrink."""
    size = 23 / ui.look.text_scale
    return max(1, round(ui.measure(text, size, face, width)[1] / ui.measure("0", size, face)[1]))


@cached_drawing
def draw_insignia(ui: Frame, disc: FRect, agent: str, insignia: str, scale: float = 1) -> None:
    def draw(inner: Frame) -> None:
        inner.box(inner.rect, OUTLINE, disc.w / 2)
        inner.box(inset(inner.rect, 3), CLOTH, disc.w / 2, SUITS[agent], max(4, disc.w / 24))
        inner.svg(insignia_svg(insignia), inset(inner.rect, 3))

    draw_surface(ui, ui.sprite(("insignia", agent, insignia), disc, draw), disc.center, scale)


@cached_drawing
def draw_note(ui: Frame, plate: FRect, words: str, fill: str, scale: float = 1) -> None:
    """A badge on the agent's shoulder."""
    size = (40 if fill in (MINT, CORAL) else 30) / ui.look.text_scale
    width, height = ui.measure(words, size, Face.BOLD)
    rect = FRect(0, 0, max(width + 26, height + 14), height + 14)

    def draw(inner: Frame) -> None:
        inner.box(inner.rect, fill, rect.h / 2, OUTLINE, 4)
        inner.text(words, inner.rect, size, INK, Face.BOLD, "centre")

    centre = plate.right - rect.w / 2 + 4, plate.y - rect.h / 2 - 4
    draw_surface(ui, ui.sprite(("note", words, fill), rect, draw), centre, scale, -8)


def speech_rect(place: Place, side: Side) -> FRect:
    """A bubble with its tail, on that side of the seat."""
    figure, plate = place
    rect = FRect(plate.x - 8, plate.bottom + 10, plate.w + 16, 100 + TAIL)
    return rect if side == "below" else rect.move(0, figure.y + 22 - rect.bottom)


def draw_speech(
    ui: Frame, rect: FRect, side: Side | None, agent: str, words: str, shout: bool, scale: float
) -> None:
    """With no `side` it is away from the seat, and has the speaker's face in place of a tail."""

    def draw(inner: Frame) -> None:
        gap, body = TAILS[side][0](inner.rect, TAIL) if side else (inner.rect, inner.rect)
        inner.box(body, CREAM, 26, OUTLINE, 4)
        if side:
            x, y = Vector2(gap.center).move_towards(body.center, 3)
            draw_art(inner, "kill_zone/bubble-tail", centred((x, y), 44, 34), angle=TAILS[side][1])
        else:
            picture, body = cut_left(inset(body, 10, 0), 84)
            draw_head(inner, agent, picture.center, 92)
        face, size = (Face.TITLE, 58) if shout else (Face.BOLD, 33)
        inner.text(force_ltr(words), inset(body, 14, 6), size, INK, face, "centre")

    bubble = ui.sprite(("speech", words, side, agent), rect, draw)
    draw_surface(ui, bubble, rect.center, scale, 2 if side else 0)


@cached_drawing
def draw_stubs(ui: Frame, plate: FRect, stubs: str) -> None:
    """A stub for each of the seat's latest tips hangs from the plate, oldest first."""
    shown = stubs[-MOST_STUBS:]
    places = row_of((plate.centerx - 10, plate.bottom + 4), len(shown), STUB, STUB, 1)
    for stub, place in zip(shown, places, strict=True):
        fill, mark = MARKS.get(stub, (CREAM, ""))
        ui.box(place, fill, 7, OUTLINE, 3)
        if mark:
            icon(ui, mark, inset(place, 5), INK)
        else:
            ui.text("?", place.inflate(8, 12), 22 / ui.look.text_scale, INK, Face.BOLD, "centre")


@cached_drawing
def draw_crowns(ui: Frame, figure: FRect, plate: FRect, won: int, needed: int) -> None:
    """One for each win, in a column beside the head, with room for those still needed."""
    x, foot = plate.x + CROWN / 2 - 6, Place(figure, plate).insignia.y - CROWN / 2 + 2
    pitch = min(CROWN, (foot - figure.y - 8) / (needed - 1))
    for number in range(needed):
        disc, earned = centred((x, foot - number * pitch), CROWN), number < won
        ui.box(disc, AMBER if earned else "#2c3550", CROWN / 2, OUTLINE, 3)
        icon(ui, "crown", inset(disc, 9), INK if earned else "#66719a")
