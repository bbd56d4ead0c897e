"""What moves on the title: the logo with its burning fuse, and each game's poster and cast."""

import math

from pygame import FRect

from game.i18n import _
from game.scenes.games import Game
from game.scenes.kill_zone.cast import Mood, draw_agent
from game.scenes.six_bombs.cast import CAST as MASCOTS
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.particles import SMOKE, SPARKS, Emitter, draw_particles
from game.ui.effects.sprites import draw_art, draw_backdrop, preload
from game.ui.frame import Frame
from game.ui.layout import centred, cut_top, inset
from game.ui.motion import bounce, ease_out, overshoot, part, wave
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import AMBER

FUSE_SIZE = (840, 80)
BURN_SECONDS, REST_SECONDS, REGROW_SECONDS = 14.0, 1.6, 0.6
FIGURE = 220
FLAME = Emitter("glow", (AMBER, "#ffffff"), 4, (0.2, 0.4), (50, 84), (0, 30), loop=True)
FIZZ = SPARKS._replace(count=11, size=(14, 26), speed=(120, 330), gravity=300, loop=True)
PUFF = SMOKE._replace(count=6, life=(0.7, 1.2), size=(34, 54), speed=(20, 60), over=0.3)


_cached_agent, _cached_mascot = cached_drawing(draw_agent), cached_drawing(MASCOTS.draw)


def begin_loading(ui: Frame) -> None:
    preload(ui, "title/", "common/stage")


def draw_stage(ui: Frame) -> None:
    draw_backdrop(ui, "common/stage")


def fuse_height(x: float) -> float:
    """How far down its picture the fuse lies. It leaves the bomb's cap at the left."""
    return 38 + 15 * math.sin(x / 46 + 2.2) + 22 * math.exp(-x / 26)


def draw_logo(ui: Frame, rect: FRect, arrived: float) -> None:
    """It drops in as `arrived` goes from 0 to 1."""
    letters = centred((rect.centerx, rect.bottom - 98), 1280, 200)
    letters.y -= 300 * (1 - bounce(arrived))
    ball = centred((letters.x + 376, letters.y + 82), 200, 220)
    fuse = FRect((ball.x + 138, ball.y - 24), FUSE_SIZE)
    draw_art(ui, "title/logo", letters)
    draw_art(ui, "title/ash", fuse)

    def burn(ui: Frame, seconds: float) -> None:
        # It burns down, goes out at the last moment, and grows again.
        moment = seconds % (BURN_SECONDS + REST_SECONDS + REGROW_SECONDS)
        out_for = moment - BURN_SECONDS
        left = (
            1 - moment / BURN_SECONDS
            if out_for < 0
            else max(0, out_for - REST_SECONDS) / REGROW_SECONDS
        )
        length = 16 + (fuse.w - 26) * left
        tip = fuse.x + length, fuse.y + fuse_height(length)
        # In two stretches, of which only the short one changes at each step.
        whole = length // 60 * 60
        for start, end in ((0, whole), (whole, length)):
            with ui.clipped(FRect(fuse.x + start, fuse.y, end - start + 1, fuse.h)):
                draw_art(ui, "title/fuse", fuse)
        mood = "relieved" if out_for >= 0 else "worried" if left < 0.3 else "smug"
        tremble = 2 * wave(seconds, 0.25) if mood == "worried" else 0
        draw_art(ui, f"title/bomb-{mood}", ball.move(tremble, 0))
        if out_for < 0:
            draw_particles(ui, FLAME, tip, seconds)
            draw_particles(ui, FIZZ, tip, seconds)
        else:
            draw_particles(ui, PUFF, (fuse.x + 16, fuse.y + 50), out_for)

    ui.ambient(burn)


def draw_poster(ui: Frame, rect: FRect, game: Game, arrived: float, excited: bool) -> None:
    draw_art(ui, f"title/{game.name}", rect, alpha=ease_out(part(arrived, 0, 0.3)))
    name = inset(cut_top(rect, 120)[0], 20, 4)
    draw_lettering(ui, _(game.title), name, 92, GOLD_LETTERS)
    if arrived <= 0.4:
        return
    draw_figure, risen = FIGURES[game.name], overshoot(part(arrived, 0.4, 1))

    def idle(ui: Frame, seconds: float) -> None:
        for side, x in enumerate((rect.x, rect.right - FIGURE)):
            own_time = seconds + 1.1 * side + rect.x / 500
            # It rests between breaths, since each pixel that it moves has it painted again.
            bob = 6 * wave(own_time, 0.7) if excited else -4 * max(0, wave(own_time, 3.4))
            # On whole pixels, so that its layers move together and its few poses can be cached.
            top = ui.px(rect.bottom + 6 - FIGURE * risen + bob) / ui.scale
            figure = FRect(x, top, FIGURE, FIGURE)
            draw_figure(ui, side, figure, own_time, excited)

    with ui.clipped(rect):
        ui.ambient(idle)


def _draw_agent(ui: Frame, side: int, rect: FRect, seconds: float, excited: bool) -> None:
    if side:
        _cached_agent(ui, "dot", rect, "gloat" if excited else "smug", spy=True)
    else:
        mood: Mood = "wince" if excited else "blink" if seconds % 3.4 < 0.15 else "worried"
        _cached_agent(ui, "ace", rect, mood, gaze=(1, 0.4 * (seconds % 5 < 3)))


def _draw_mascot(ui: Frame, side: int, rect: FRect, _seconds: float, excited: bool) -> None:
    disc = inset(rect, 16).move(0, -30)
    _cached_mascot(ui, MASCOTS.characters[side], side, disc, "cheer" if excited else "idle")


FIGURES = {"kill_zone": _draw_agent, "six_bombs": _draw_mascot}
