"""A card on the stage of 6 Bombs: it flies in face down, turns over, and gets its verdict."""

import math
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _, format_number
from game.play.quiz import actions
from game.play.quiz.question import Asked, Step
from game.play.six_bombs.session import Action, SixBombsSession
from game.scenes.cards.card_face import card_places
from game.scenes.cards.card_frame import draw_blank_card
from game.scenes.quiz.table import QuizTable
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState, Part
from game.scenes.six_bombs.boards.piles import back_surface, draw_back
from game.scenes.six_bombs.boards.stage import draw_shout
from game.scenes.six_bombs.stakes import Stakes
from game.ui.effects.particles import SPARKS, draw_particles
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_left, inset
from game.ui.motion import between, ease_in_out, ease_out, part, pulse
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, INK, OUTLINE
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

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


class StagedCard(Part):
    def __init__(self, table: QuizTable[SixBombsSession, Action], display: DisplayState) -> None:
        super().__init__(table, display)
        self._stakes = Stakes(table, display)
        self._waited = 0.0  # face down, while the player looks away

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
                    self._stakes.add_verdict(right)

    def restart_countdown(self) -> None:
        self._waited = 0

    def count_down(self, seconds: float) -> bool:
        """Turns a card over once there has been time to look away. True if anything changed.

        This is not a beat, since a stray click or a faster speed must not show the card early.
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
            self._stakes.draw(ui, column, asked)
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
