"""What stands beside the card: the team, the lit bomb, and the tile that is at stake."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.question import Asked
from game.play.six_bombs.session import SixBombsSession
from game.scenes.cards.card_frame import LAST_SECONDS
from game.scenes.six_bombs.boards.bombs import draw_blast, draw_bomb, draw_burning, fuse_tip
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState, bomb_at_stake
from game.scenes.six_bombs.boards.panel import draw_shelf
from game.scenes.six_bombs.boards.tiles import Tile, draw_flip, draw_tile
from game.scenes.six_bombs.cast import draw_mascot
from game.scenes.table.cast import Mood
from game.ui.effects.particles import SMOKE, SPARKS, TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, preload
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.motion import Timeline, part, wave, wobble
from game.ui.text.engine import Face
from game.ui.text.lettering import LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, OUTLINE

VERDICT_SECONDS, BLAST_AT = 0.85, 0.24
NO_BOMB_DROP = 250  # room for the tile's upper half and the question mark over it
PUFF = SMOKE._replace(colours=("#ffffff", "#d8d4e6"), count=9, life=(0.6, 1.0), over=0.35)
FIZZ = SPARKS._replace(count=16, speed=(200, 560), loop=True)


def split_stage(area: FRect) -> tuple[FRect, FRect]:
    """The stakes' column, and the room for the card. On a narrow screen the bomb leans on it."""
    column, rest = cut_left(area, min(330, max(92, area.w - 1580)))
    return FRect(column.x + 8, column.y + 16, column.w + 8, column.h - 44), rest


def draw_fuse(ui: Frame, rect: FRect, burnt: float) -> None:
    """It burns towards the bomb, at the left, while an answer is held back."""
    cord = centred(rect.center, rect.w, 26)
    tip = cord.right - cord.w * burnt, cord.centery
    ui.box(inset(cord, 0, 8), OUTLINE, 5)
    with ui.clipped(FRect(rect.topleft, (tip[0] - rect.x, rect.h))):
        ui.box(cord, AMBER, 13, OUTLINE, 5)
    draw_art(ui, "six_bombs/burst", centred(tip, 84))
    draw_particles(ui, FIZZ, tip, burnt)


class Stakes:
    def __init__(
        self, session: SixBombsSession, display: DisplayState, timeline: Timeline[Anim]
    ) -> None:
        self._session, self._display, self._timeline = session, display, timeline

    def add_verdict(self, right: bool) -> None:
        beat = self._timeline.add(
            Anim.VERDICT, VERDICT_SECONDS, sound="right" if right else "wrong"
        )
        has_bomb = bomb_at_stake(self._session)
        if right:
            beat.cue(0.1, sound="snuff" if has_bomb else "").tween(Anim.SNUFF, 0.1, PUFF.seconds)
        elif has_bomb:
            beat.cue(BLAST_AT, sound="pop").tween(Anim.BLAST, BLAST_AT, SMOKE.seconds)
            beat.hit_stop(BLAST_AT + 0.04, 0.05)

    def draw(self, ui: Frame, column: FRect, asked: Asked) -> None:
        wide, verdict = column.w > 200, self._timeline.progress(Anim.VERDICT)
        team, rest = cut_top(column, min(column.w, 200))
        self._draw_team(ui, centred(team.center, team.h), asked, verdict)
        if wide:
            name, rest = cut_top(rest, 84)
            draw_lettering(
                ui, self._session.names[asked.seat], name, 44, LABEL_LETTERS, max_lines=2
            )
            shelf, rest = cut_bottom(rest, 76)
            kept, hand = self._display.shelves[asked.seat], self._display.hands[asked.seat]
            draw_shelf(ui, centred(shelf.center, min(shelf.w, 270), 70), kept, hand.right_answers)
        side = min(max(190, column.w + 40), 330)
        spot = centred((max(column.centerx, side * 0.41), rest.y + rest.h * 0.36), side)
        if bomb := bomb_at_stake(self._session):
            tile = centred((column.centerx, spot.bottom + 62), min(column.w - 8, 112))
            self._draw_tile(ui, tile, asked, verdict)
            self._draw_bomb(ui, spot, bomb, asked, verdict)
        else:
            middle = max(spot.centery, rest.y + NO_BOMB_DROP)
            self._draw_no_bomb(ui, centred((column.centerx, middle), column.w), asked, verdict)

    def _draw_tile(self, ui: Frame, cell: FRect, asked: Asked, verdict: float) -> None:
        """The verdict does to it what it will do on the board."""
        display, share = self._display, part(verdict, 0.3, 0.8) * asked.judged
        number = Tile("open", display.called)
        if asked.right:
            draw_flip(
                ui, cell, number, Tile("flipped", 0, asked.seat, display.mascots[asked.seat]), share
            )
        else:
            shiver = 0 if ui.look.reduced_motion else 14 * wobble(share, 3)
            draw_tile(ui, cell.move(shiver, 0), Tile("missed", display.called) if share else number)

    def _draw_team(self, ui: Frame, rect: FRect, asked: Asked, verdict: float) -> None:
        mood: Mood = "idle" if not asked.judged else "cheer" if asked.right else "sad"
        if mood == "cheer" and not ui.look.reduced_motion:
            rect = rect.move(0, -0.2 * rect.h * abs(wobble(verdict, 1.5)))
        draw_mascot(ui, self._display.mascots[asked.seat], asked.seat, rect, mood)

    def _draw_bomb(self, ui: Frame, rect: FRect, colour: str, asked: Asked, verdict: float) -> None:
        timeline, lively, zoom = self._timeline, not ui.look.reduced_motion, rect.w / 300
        if not asked.judged:
            preload(ui, f"six_bombs/bomb-{colour}")
            timed = self._session.lesson.answer_seconds and asked.seconds_left <= LAST_SECONDS
            if (tense := timeline.elapsed(Anim.SUSPENSE)) is None:
                ui.ambient(partial(_burn, colour, rect, bool(timed)))
            else:
                _burn(colour, rect, True, ui, tense * lively)
        elif asked.right:
            sigh = round(12 * wobble(verdict, 2)) / 100 * lively
            draw_bomb(ui, colour, rect, "out", (1 + sigh, 1 - sigh))
            draw_particles(ui, PUFF, fuse_tip(rect), timeline.elapsed(Anim.SNUFF), scale=zoom)
            draw_particles(ui, TWINKLES, rect.center, timeline.elapsed(Anim.SNUFF), scale=2 * zoom)
        elif (swell := verdict * VERDICT_SECONDS / BLAST_AT) < 1:
            draw_burning(ui, colour, rect, swell, "scared", 1 + round(6 * swell) / 20 * lively)
        else:
            draw_bomb(ui, colour, rect, "burst")
            seconds = timeline.elapsed(Anim.BLAST)
            draw_particles(ui, SMOKE, rect.center, seconds, scale=1.5 * zoom)
            if seconds is not None:
                draw_blast(ui, rect, seconds)

    def _draw_no_bomb(self, ui: Frame, room: FRect, asked: Asked, verdict: float) -> None:
        """Every call asks: the caller plays for the number alone."""
        cell = centred(room.center, min(room.w - 8, 200))
        ui.glow(cell, "#8fe3ff", cell.w * 0.18, 28)
        self._draw_tile(ui, cell, asked, verdict)
        if not asked.judged:
            mark = centred((cell.centerx, cell.y - cell.h * 0.42), cell.w * 0.56)
            ui.ambient(lambda ui, t: draw_tile(ui, mark.move(0, 5 * wave(t, 1.6)), Tile("asked")))
        label = FRect(room.x, cell.bottom + 14, room.w, 130)
        ui.text(_("No bomb"), label, 34, None, Face.BOLD, "centre", "top")


def _burn(colour: str, rect: FRect, scared: bool, ui: Frame, seconds: float) -> None:
    shiver = (5 * wave(seconds, 0.2), 0) if scared else (0, 0)
    draw_burning(ui, colour, rect.move(shiver), seconds, "scared" if scared else "lit")
