"""A card on the stage of 6 Bombs, and the stakes beside it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _, format_number
from game.play.quiz import actions
from game.play.quiz.question import Asked, Step
from game.scenes.cards.card_face import card_places
from game.scenes.cards.showing import LAST_SECONDS, draw_blank_card
from game.scenes.six_bombs.boards.board import Tile, draw_flip, draw_tile
from game.scenes.six_bombs.boards.panel import draw_shelf
from game.scenes.six_bombs.boards.piles import back_surface, draw_back
from game.scenes.six_bombs.boards.script import Anim, Part, bomb_at_stake
from game.scenes.six_bombs.boards.stage import (
    draw_blast,
    draw_bomb,
    draw_burning,
    draw_shout,
    fuse_tip,
)
from game.scenes.six_bombs.cast import draw_mascot
from game.scenes.table.cast import VERDICT_MOODS
from game.ui.effects.particles import SMOKE, SPARKS, TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, preload
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_bottom, cut_left, cut_top, inset
from game.ui.motion import between, ease_in_out, ease_out, part, pulse, wave, wobble
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, INK, OUTLINE
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

VERDICT_SECONDS, BLAST_AT = 0.85, 0.24
NO_BOMB_DROP = 250  # room for the tile's upper half and the question mark over it
PUFF = SMOKE._replace(colours=("#ffffff", "#d8d4e6"), count=9, life=(0.6, 1.0), over=0.35)
FIZZ = SPARKS._replace(count=16, speed=(200, 560), loop=True)
TAKE_SECONDS = 0.35
LOOK_AWAY_SECONDS = 3
SUSPENSE_SECONDS, SUSPENSE_TICKS = 1.1, (0, 0.35, 0.6, 0.78, 0.92)


def _split_stage(area: FRect) -> tuple[FRect, FRect]:
    """The stakes' column, and the room for the card. On a narrow screen the bomb leans on it."""
    column, rest = cut_left(area, min(330, max(92, area.w - 1580)))
    return FRect(column.x + 8, column.y + 16, column.w + 8, column.h - 44), rest


def _draw_fuse(ui: Frame, rect: FRect, burnt: float) -> None:
    """It burns towards the bomb, at the left, while an answer is held back."""
    cord = centred(rect.center, rect.w, 26)
    tip = cord.right - cord.w * burnt, cord.centery
    ui.box(inset(cord, 0, 8), OUTLINE, 5)
    with ui.clipped(FRect(rect.topleft, (tip[0] - rect.x, rect.h))):
        ui.box(cord, AMBER, 13, OUTLINE, 5)
    draw_art(ui, "six_bombs/burst", centred(tip, 84))
    draw_particles(ui, FIZZ, tip, burnt)


class Stakes(Part):
    """What stands beside the card: the team, the lit bomb, and the tile that is at stake."""

    def add_verdict(self, right: bool) -> None:
        beat = self.timeline.add(Anim.VERDICT, VERDICT_SECONDS, sound="right" if right else "wrong")
        has_bomb = bomb_at_stake(self.session)
        if right:
            beat.cue(0.1, sound="snuff" if has_bomb else "").tween(Anim.SNUFF, 0.1, PUFF.seconds)
        elif has_bomb:
            beat.cue(BLAST_AT, sound="pop").tween(Anim.BLAST, BLAST_AT, SMOKE.seconds)
            beat.hit_stop(BLAST_AT + 0.04, 0.05)

    def draw_stakes(self, ui: Frame, column: FRect, asked: Asked) -> None:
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
        """The verdict does to it what it will do on the board."""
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


class StagedCard(Stakes):
    """It flies in face down, and its verdict hits the bomb."""

    _waited = 0.0  # face down, while the player looks away

    def _turn_over(self) -> None:
        self.table.dispatch(actions.TurnOver())

    def animate(self, action: object, events: Sequence[object]) -> None:
        session = self.session
        self.restart_countdown()
        answered = isinstance(action, actions.Choose | actions.ChooseAll | actions.ShowAnswer)
        if answered and session.is_family_game and not session.by_computer(session.asked[-1]):
            wait = self.timeline.add(Anim.SUSPENSE, SUSPENSE_SECONDS)
            for number, at in enumerate(SUSPENSE_TICKS):
                wait.cue(at, sound="tick", pitch=2 * number)
        for event in events:
            match event:
                case actions.CardTaken():
                    take = self.timeline.add(Anim.TAKE, TAKE_SECONDS, sound="card")
                    if isinstance(action, actions.TakeCard):  # after a swap the boards are down
                        take.tween(Anim.LOWER, 0, TAKE_SECONDS)
                case actions.CardTurned():
                    self.timeline.add(Anim.TURN, 0.32, sound="flip")
                case actions.Judged(right):
                    self.add_verdict(right)

    def restart_countdown(self) -> None:
        self._waited = 0

    def count_down(self, seconds: float) -> bool:
        """Turns a card over once there has been time to look away. True if anything changed.

        It is no beat, since a stray click or a faster speed must not show the card early.
        """
        asked = self.session.current
        if asked is None or asked.step is not Step.LOOK_AWAY or self.timeline.busy:
            return False
        before, self._waited = self._waited, self._waited + seconds
        if self._waited >= LOOK_AWAY_SECONDS:
            self._turn_over()
        elif math.ceil(before) < math.ceil(self._waited):
            self.timeline.play_sound("tick")
        else:
            return False
        return True

    @property
    def _shown(self) -> Asked:
        """The card, with its answer and verdict held back during the suspense."""
        asked = self.session.asked[-1]
        if self.timeline.beat == Anim.SUSPENSE:
            return replace(asked, step=Step.ANSWERING, right=False)
        return asked

    def _gave_no_answer(self, asked: Asked) -> bool:
        """A computer that misses an open question says nothing, so the card shows the truth."""
        return self.session.by_computer(asked) and not (asked.right or asked.picked)

    def sentence(self) -> str:
        asked = self.session.asked[-1]
        if self.timeline.beat == Anim.SUSPENSE:
            return _("And the answer is…")
        if not asked.judged:
            return self.table.card.sentence()
        if self.timeline.beat != Anim.VERDICT and (words := self.table.card.marking_sentence()):
            return words
        if asked.right:
            words = _("Right!\nThe card goes to {team}.")
        elif self._gave_no_answer(asked):
            words = _("{team} did not know, which costs a turn.\nHere is the right answer.")
        else:
            words = _("Wrong.\nThat will cost {team} a turn.")
        return words.format(team=self.session.names[asked.seat])

    def draw(self, ui: Frame, area: FRect) -> None:
        asked, timeline = self._shown, self.timeline
        column, rest = _split_stage(area)
        card, footer = card_places(rest)
        if timeline.beat in (Anim.TAKE, Anim.TURN):
            self._draw_in_the_air(ui, card)
        elif timeline.beat == Anim.SUSPENSE:
            self.table.card.draw_face(ui, card, None, asked)
            _draw_fuse(ui, inset(footer, 40, 0), timeline.progress(Anim.SUSPENSE))
        elif asked.step is Step.LOOK_AWAY:
            self._draw_face_down(ui, card, asked)
        else:
            self.table.card.draw(ui, card, footer)
        away = 1 - ease_out(part(timeline.progress(Anim.LOWER), 0.4, 1))
        with ui.shifted(0 if ui.look.reduced_motion else -420 * away, 0):
            self.draw_stakes(ui, column, asked)
        if (share := timeline.share(Anim.VERDICT)) is not None:
            # Translators: a computer player that cannot answer says this.
            wrong = _("No idea!") if self._gave_no_answer(asked) else _("Wrong!")
            words, centre = _("Right!") if asked.right else wrong, (card.centerx, card.y + 84)
            draw_shout(ui, words, centre, 500, "green" if asked.right else "red", share)
        ui.shake(timeline.elapsed(Anim.BLAST), 16, 0.3)

    def _draw_face_down(self, ui: Frame, card: FRect, asked: Asked) -> None:
        session = self.session
        draw_back(ui, card, asked.colour, session.pile_of(asked).name)
        _draw_look_away(ui, card, session.named_pupil(asked) or session.names[asked.seat])
        place = centred((card.centerx + 66, card.bottom - 120), 460, 96)
        label, left = _("Turn the card over"), math.ceil(LOOK_AWAY_SECONDS - self._waited)
        button(ui, "turn over", place, label, self._turn_over, "primary", size=36)
        dial = centred((place.x - 82, place.centery), 132)
        ui.box(dial, INK, dial.w / 2, AMBER, 6)
        draw_lettering(ui, format_number(left), inset(dial, 12), 96, GOLD_LETTERS)

    def _draw_in_the_air(self, ui: Frame, card: FRect) -> None:
        asked, beat = self.session.asked[-1], self.timeline.beat
        colour, name = asked.colour, self.session.pile_of(asked).name
        share = ease_in_out(self.timeline.share(beat) or 0)
        if beat == Anim.TAKE or share < 0.5:
            side = back_surface(ui, card, colour, name)
        else:
            side = ui.sprite(("blank card", colour), card, partial(_draw_blank, colour))
        if ui.look.reduced_motion:
            ui.place(side, card.center)
        elif beat == Anim.TAKE:
            size = 0.16 + 0.84 * share
            start = ui.rect.centerx, ui.rect.bottom - 100
            ui.squeezed(side, between(start, card.center, share), size, size)
        else:
            ui.squeezed(side, card.center, abs(math.cos(math.pi * share)), 1 + 0.06 * pulse(share))


def _draw_blank(colour: str, ui: Frame) -> None:
    draw_blank_card(ui, ui.rect, colour)


def _draw_look_away(ui: Frame, card: FRect, name: str) -> None:
    words = force_ltr(_("{name}, look away!").format(name=name))
    width = min(card.w - 160, ui.measure(words, 52, Face.BOLD)[0] + 170)
    plate = centred((card.centerx, card.y + 125), width, 104)
    ui.shadow(plate, 52)
    ui.box(plate, INK, 52)
    mark, room = cut_left(inset(plate, 36, 6), 72, 20)
    icon(ui, "eye-shut", centred(mark.center, 72), AMBER)
    ui.text(words, room, 52, CREAM, Face.BOLD, "centre")
