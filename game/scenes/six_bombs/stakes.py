"""What stands beside the card: the team, the lit bomb, and the tile that is at stake."""

from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.question import Asked
from game.scenes.cards.card_frame import LAST_SECONDS
from game.scenes.six_bombs.boards.board import Tile, draw_flip, draw_tile
from game.scenes.six_bombs.boards.bombs import draw_blast, draw_bomb, draw_burning, fuse_tip
from game.scenes.six_bombs.boards.display_state import Anim, Part, bomb_at_stake
from game.scenes.six_bombs.boards.panel import draw_shelf
from game.scenes.six_bombs.cast import draw_mascot
from game.scenes.table.cast import VERDICT_MOODS
from game.ui.effects.particles import SMOKE, TWINKLES, draw_particles
from game.ui.effects.sprites import preload
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_top
from game.ui.motion import part, wave, wobble
from game.ui.text.engine import Face
from game.ui.text.lettering import LABEL_LETTERS, draw_lettering

VERDICT_SECONDS, BLAST_AT = 0.85, 0.24
NO_BOMB_DROP = 250  # room for the tile's upper half and the question mark over it
PUFF = SMOKE._replace(colours=("#ffffff", "#d8d4e6"), count=9, life=(0.6, 1.0), over=0.35)


class Stakes(Part):
    def add_verdict(self, right: bool) -> None:
        beat = self.timeline.add(Anim.VERDICT, VERDICT_SECONDS, sound="right" if right else "wrong")
        has_bomb = bomb_at_stake(self.session)
        if right:
            beat.cue(0.1, sound="snuff" if has_bomb else "").tween(Anim.SNUFF, 0.1, PUFF.seconds)
        elif has_bomb:
            beat.cue(BLAST_AT, sound="pop").tween(Anim.BLAST, BLAST_AT, SMOKE.seconds)
            beat.hit_stop(BLAST_AT + 0.04, 0.05)

    def draw(self, ui: Frame, column: FRect, asked: Asked) -> None:
        wide, verdict = column.w > 200, self.timeline.progress(Anim.VERDICT)
        team, rest = cut_top(column, min(column.w, 200))
        self._draw_team(ui, centred(team.center, team.h), asked, verdict)
        if wide:
            name, rest = cut_top(rest, 84)
            draw_lettering(ui, self.session.names[asked.seat], name, 44, LABEL_LETTERS, max_lines=2)
            shelf, rest = cut_bottom(rest, 76)
            kept, hand = self.display.shelves[asked.seat], self.display.hands[asked.seat]
            draw_shelf(ui, centred(shelf.center, min(shelf.w, 270), 70), kept, hand.right_answers)
        side = min(max(190, column.w + 40), 330)
        spot = centred((max(column.centerx, side * 0.41), rest.y + rest.h * 0.36), side)
        if bomb := bomb_at_stake(self.session):
            tile = centred((column.centerx, spot.bottom + 62), min(column.w - 8, 112))
            self._draw_tile(ui, tile, asked, verdict)
            self._draw_bomb(ui, spot, bomb, asked, verdict)
        else:
            middle = max(spot.centery, rest.y + NO_BOMB_DROP)
            self._draw_no_bomb(ui, centred((column.centerx, middle), column.w), asked, verdict)

    def _draw_tile(self, ui: Frame, cell: FRect, asked: Asked, verdict: float) -> None:
        """The verdict flips or burns this tile, as it will the one on the board."""
        display, share = self.display, part(verdict, 0.3, 0.8) * asked.judged
        number = Tile("open", display.called)
        if asked.right:
            flipped = Tile("flipped", 0, asked.seat, display.mascots[asked.seat])
            draw_flip(ui, cell, number, flipped, share)
        else:
            shiver = 0 if ui.look.reduced_motion else 14 * wobble(share, 3)
            draw_tile(ui, cell.move(shiver, 0), Tile("missed", display.called) if share else number)

    def _draw_team(self, ui: Frame, rect: FRect, asked: Asked, verdict: float) -> None:
        mood = VERDICT_MOODS[asked.right if asked.judged else None]
        if mood == "cheer" and not ui.look.reduced_motion:
            rect = rect.move(0, -0.2 * rect.h * abs(wobble(verdict, 1.5)))
        draw_mascot(ui, self.display.mascots[asked.seat], asked.seat, rect, mood)

    def _draw_bomb(self, ui: Frame, rect: FRect, colour: str, asked: Asked, verdict: float) -> None:
        timeline, lively, zoom = self.timeline, not ui.look.reduced_motion, rect.w / 300
        if not asked.judged:
            preload(ui, f"six_bombs/bomb-{colour}")
            timed = self.session.lesson.answer_seconds and asked.seconds_left <= LAST_SECONDS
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
