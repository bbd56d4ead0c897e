"""A card on the stage of 6 Bombs: it flies in face down, and its verdict hits the bomb."""

import math
from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.actions import (
    CardTaken,
    CardTurned,
    Judged,
    TakeCard,
)
from game.play.quiz.question import Step
from game.play.six_bombs.session import SixBombsSession
from game.scenes.cards.card_face import card_places, draw_blank_card
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState
from game.scenes.six_bombs.boards.piles import back_surface, draw_back
from game.scenes.six_bombs.boards.stage import draw_shout
from game.scenes.six_bombs.stakes import Stakes, split_stage
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_left, inset
from game.ui.motion import Timeline, between, ease_in_out, ease_out, part, pulse
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CREAM, INK
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

TAKE_SECONDS = 0.35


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

    def animate(self, action: object, events: Sequence[object]) -> None:
        for event in events:
            match event:
                case CardTaken():
                    take = self._timeline.add(Anim.TAKE, TAKE_SECONDS, sound="card")
                    if isinstance(action, TakeCard):  # after a swap the boards are down already
                        take.tween(Anim.LOWER, 0, TAKE_SECONDS)
                case CardTurned():
                    self._timeline.add(Anim.TURN, 0.32, sound="flip")
                case Judged(right):
                    self._stakes.add_verdict(right)

    def sentence(self) -> str:
        asked = self._session.asked[-1]
        if not asked.judged:
            return self._card.sentence()
        if self._timeline.beat != Anim.VERDICT and (words := self._card.marking_sentence()):
            return words
        right, wrong = (
            _("Right!\nThe card goes to {team}."),
            _("Wrong.\nThat will cost {team} a turn."),
        )
        return (right if asked.right else wrong).format(team=self._session.names[asked.seat])

    def draw(self, ui: Frame, area: FRect) -> None:
        asked, timeline = self._session.asked[-1], self._timeline
        column, rest = split_stage(area)
        card, footer = card_places(rest)
        if timeline.beat in (Anim.TAKE, Anim.TURN):
            self._draw_in_the_air(ui, card)
        elif asked.step is Step.LOOK_AWAY:
            draw_back(ui, card, asked.colour, self._session.pile_of(asked).name)
            _draw_look_away(
                ui, card, self._session.named_pupil(asked) or self._session.names[asked.seat]
            )
            place = centred((card.centerx, card.bottom - 120), 460, 96)
            button(
                ui, "turn over", place, _("Turn the card over"), self._turn_over, "primary", size=36
            )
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
            words = _("Right!") if asked.right else _("Wrong!")
            centre = card.centerx, card.y + 84
            draw_shout(ui, words, centre, 500, "green" if asked.right else "red", share)
        ui.shake(timeline.elapsed(Anim.BLAST), 16, 0.3)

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
