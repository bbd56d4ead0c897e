"""The stage's own things: footlights, the number ball, and shouted words."""

from typing import Literal

from pygame import FRect, Surface

from game.ui.effects.sprites import art_surface, draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import Point, centred, inset
from game.ui.motion import between, ease_in_out, lerp, overshoot, part
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, draw_lettering
from game.ui.theme import INK

Flash = Literal["red", "green", "gold"]
BULB_PITCH = 80
CHASE_SECONDS = 0.6
LARGE_BALL, SMALL_BALL = 264, 116
BALL_POSES = 20


def draw_footlights(ui: Frame) -> None:
    bulb = art_surface(ui, "common/bulb", FRect(0, 0, 56, 56))
    count = int(ui.rect.w // BULB_PITCH)
    first = ui.rect.centerx - BULB_PITCH * (count - 1) / 2
    left, top = ui.px(first) - bulb.width // 2, ui.px(ui.rect.bottom - 12) - bulb.height // 2
    pitch = BULB_PITCH * ui.scale

    def chase(ui: Frame, seconds: float) -> None:
        step = int(seconds / CHASE_SECONDS)
        for index in range(count):
            ui.blit(bulb, left + round(index * pitch), top, 1 if (index - step) % 4 else 0.35)

    ui.ambient(chase)


def ball_surface(ui: Frame, text: str, side: float) -> Surface:
    def draw(inner: Frame) -> None:
        draw_art(inner, "six_bombs/ball", inner.rect)
        size = side * 0.47 / inner.look.text_scale
        inner.text(text, inset(inner.rect, 2), size, INK, Face.BOLD, "centre")

    return ui.sprite(("ball", text), FRect(0, 0, side, side), draw)


def draw_called(ui: Frame, number: int, middle: Point, home: Point, share: float) -> None:
    """The ball pops up large at `middle`, and rolls to `home` as `share` nears 1."""
    if not number:
        draw_art(ui, "six_bombs/bomb-grey-lit", centred(home, SMALL_BALL * 1.2).move(0, -6))
        return
    calm, gone = ui.look.reduced_motion, ease_in_out(part(share, 0.72, 1))
    if share >= 1 or (calm and gone):
        ui.place(ball_surface(ui, str(number), SMALL_BALL), home)
        return
    if share > 0.2:
        ball_surface(ui, str(number), SMALL_BALL)  # while it rests, in a frame with time to spare
    size = 1 if calm else overshoot(part(share, 0, 0.17)) * lerp(1, SMALL_BALL / LARGE_BALL, gone)
    ball = ball_surface(ui, str(number), LARGE_BALL)
    draw_surface(ui, ball, between(middle, home, gone), round(size * BALL_POSES) / BALL_POSES)


def shout_surface(ui: Frame, words: str, width: float, flash: Flash) -> Surface:
    def draw(inner: Frame) -> None:
        draw_art(inner, f"six_bombs/flash-{flash}", inner.rect)
        room = centred(inner.rect.center, width * 0.76, width * 0.27)
        draw_lettering(inner, words, room, width * 0.2, CREAM_LETTERS, angle=5, max_lines=2)

    return ui.sprite(("shout", words, flash), FRect(0, 0, width, width * 0.47), draw)


def draw_shout(
    ui: Frame, words: str, centre: Point, width: float, flash: Flash, share: float = 0.5
) -> None:
    """It pops up, stays, and shrinks away as `share` goes from 0 to 1."""
    size = overshoot(part(share, 0, 0.16)) * (1 - part(share, 0.9, 1))
    size = 1 if ui.look.reduced_motion else round(10 * size) / 10
    draw_surface(ui, shout_surface(ui, words, width, flash), centre, size)
