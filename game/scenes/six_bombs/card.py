"""A card on the stage of 6 Bombs: it flies in face down, and its verdict hits the bomb."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _, format_number
from game.play.quiz import actions
from game.play.quiz.question import Asked, Step
from game.play.six_bombs.session import SixBombsSession
from game.scenes.cards.card_face import card_places, draw_blank_card
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState
from game.scenes.six_bombs.boards.piles import back_surface, draw_back
from game.scenes.six_bombs.boards.stage import draw_shout
from game.scenes.six_bombs.stakes import Stakes, draw_fuse, split_stage
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_left, inset
from game.ui.motion import Timeline, between, ease_in_out, ease_out, part, pulse
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import AMBER, CREAM, INK
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

TAKE_SECONDS = 0.35
LOOK_AWAY_SECONDS = 3
SUSPENSE_SECONDS, SUSPENSE_TICKS = 1.1, (0, 0.35, 0.6, 0.78, 0.92)


class StagedCard:
    def __init__(
        self,
        session: SixBombsSession,
        display: DisplayState,
        timeline: Timeline[Anim],
        card: QuestionCard,
        turn_over: Callable[[], object],
    ) -> None:
        self._session, self._timeline = session, timeline
        self._card, self._turn_over = card, turn_over
        self._stakes = Stakes(session, display, timeline)
        self._waited = 0.0  # face down, while the player looks away

    def animate(self, action: object, events: Sequence[object]) -> None:
        session = self._session
        self.restart_countdown()
        answered = isinstance(action, actions.Choose | actions.ChooseAll | actions.ShowAnswer)
        if answered and session.is_family_game and not session.by_computer(session.asked[-1]):
            wait = self._timeline.add(Anim.SUSPENSE, SUSPENSE_SECONDS)
            for number, at in enumerate(SUSPENSE_TICKS):
                wait.cue(at, sound="tick", pitch=2 * number)
        for event in events:
            match event:
                case actions.CardTaken():
                    take = self._timeline.add(Anim.TAKE, TAKE_SECONDS, sound="card")
                    if isinstance(action, actions.TakeCard):  # after a swap the boards are down
                        take.tween(Anim.LOWER, 0, TAKE_SECONDS)
                case actions.CardTurned():
                    self._timeline.add(Anim.TURN, 0.32, sound="flip")
                case actions.Judged(right):
                    self._stakes.add_verdict(right)

    def restart_countdown(self) -> None:
        self._waited = 0

    def count_down(self, seconds: float) -> bool:
        """Turns a card over once there has been time to look away. True if anything changed.

        It is no beat, since a stray click or a faster speed must not show the card early.
        """
        asked = self._session.current
        if asked is None or asked.step is not Step.LOOK_AWAY or self._timeline.busy:
            return False
        before, self._waited = self._waited, self._waited + seconds
        if self._waited >= LOOK_AWAY_SECONDS:
            self._turn_over()
        elif math.ceil(before) < math.ceil(self._waited):
            self._timeline.play_sound("tick")
        else:
            return False
        return True

    @property
    def _shown(self) -> Asked:
        """The card, with its answer and verdict held back during the suspense."""
        asked = self._session.asked[-1]
        if self._timeline.beat == Anim.SUSPENSE:
            return replace(asked, step=Step.ANSWERING, right=False)
        return asked

    def _gave_no_answer(self, asked: Asked) -> bool:
        """A computer that misses an open question says nothing, so the card shows the truth."""
        return self._session.by_computer(asked) and not (asked.right or asked.picked)

    def sentence(self) -> str:
        asked = self._session.asked[-1]
        if self._timeline.beat == Anim.SUSPENSE:
            return _("And the answer is…")
        if not asked.judged:
            return self._card.sentence()
        if self._timeline.beat != Anim.VERDICT and (words := self._card.marking_sentence()):
            return words
        if asked.right:
            words = _("Right!\nThe card goes to {team}.")
        elif self._gave_no_answer(asked):
            words = _("{team} did not know, which costs a turn.\nHere is the right answer.")
        else:
            words = _("Wrong.\nThat will cost {team} a turn.")
        return words.format(team=self._session.names[asked.seat])

    def draw(self, ui: Frame, area: FRect) -> None:
        asked, timeline = self._shown, self._timeline
        column, rest = split_stage(area)
        card, footer = card_places(rest)
        if timeline.beat in (Anim.TAKE, Anim.TURN):
            self._draw_in_the_air(ui, card)
        elif timeline.beat == Anim.SUSPENSE:
            self._card.draw_face(ui, card, None, asked)
            draw_fuse(ui, inset(footer, 40, 0), timeline.progress(Anim.SUSPENSE))
        elif asked.step is Step.LOOK_AWAY:
            self._draw_face_down(ui, card, asked)
        else:
            self._card.draw(ui, card, footer)
        away = (
            0
            if ui.look.reduced_motion
            else 1 - ease_out(part(timeline.progress(Anim.LOWER), 0.4, 1))
        )
        with ui.shifted(-420 * away, 0):
            self._stakes.draw(ui, column, asked)
        if (share := timeline.share(Anim.VERDICT)) is not None:
            # Translators: a computer player that cannot answer says this.
            wrong = _("No idea!") if self._gave_no_answer(asked) else _("Wrong!")
            words, centre = _("Right!") if asked.right else wrong, (card.centerx, card.y + 84)
            draw_shout(ui, words, centre, 500, "green" if asked.right else "red", share)
        ui.shake(timeline.elapsed(Anim.BLAST), 16, 0.3)

    def _draw_face_down(self, ui: Frame, card: FRect, asked: Asked) -> None:
        session = self._session
        draw_back(ui, card, asked.colour, session.pile_of(asked).name)
        _draw_look_away(ui, card, session.named_pupil(asked) or session.names[asked.seat])
        place = centred((card.centerx + 66, card.bottom - 120), 460, 96)
        label, left = _("Turn the card over"), math.ceil(LOOK_AWAY_SECONDS - self._waited)
        button(ui, "turn over", place, label, self._turn_over, "primary", size=36)
        dial = centred((place.x - 82, place.centery), 132)
        ui.box(dial, INK, dial.w / 2, AMBER, 6)
        draw_lettering(ui, format_number(left), inset(dial, 12), 96, GOLD_LETTERS)

    def _draw_in_the_air(self, ui: Frame, card: FRect) -> None:
        asked, beat = self._session.asked[-1], self._timeline.beat
        colour, name = asked.colour, self._session.pile_of(asked).name
        share = ease_in_out(self._timeline.share(beat) or 0)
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
