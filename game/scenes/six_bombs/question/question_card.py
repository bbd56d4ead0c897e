"""A card on the table, from being turned over to its verdict."""

import math
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.actions import (
    CardTaken,
    CardTurned,
    Countdown,
    FinishReading,
    Judged,
    PutAway,
    ShowAnswer,
    TakeCard,
    TurnOver,
)
from game.play.quiz.question import Asked, Step
from game.play.session import CommonAction
from game.play.six_bombs.session import Action, SixBombsSession
from game.scenes.cards.card_face import CardFace, Showing, card_places, draw_blank_card
from game.scenes.cards.card_sound import CardSound
from game.scenes.context import Context
from game.scenes.six_bombs.boards.display_state import Anim, DisplayState
from game.scenes.six_bombs.boards.piles import back_surface, draw_back
from game.scenes.six_bombs.boards.stage import draw_shout, shifted
from game.scenes.six_bombs.question.controls import CardControls, draw_ticks, is_ticking
from game.scenes.six_bombs.question.reader import Reader
from game.scenes.six_bombs.question.sentences import card_sentence
from game.scenes.six_bombs.question.showing import showing_of
from game.scenes.six_bombs.question.stakes import LAST_SECONDS, Stakes, split_stage
from game.scenes.table.table import Automatic
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_bottom, cut_left, inset
from game.ui.motion import Timeline, between, ease_in_out, ease_out, part, pulse
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CREAM, INK
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

READING_SPEED = 22  # characters a second, for people who only watch
TAKE_SECONDS = 0.35


class QuestionCard:
    def __init__(
        self,
        app: Context,
        session: SixBombsSession,
        display: DisplayState,
        timeline: Timeline[Anim],
        dispatch: Callable[[Action], None],
    ) -> None:
        self._stage, self._session, self._timeline = app.stage, session, timeline
        self._dispatch = dispatch
        self.reader = Reader(app, session)
        self.controls = CardControls(app.stage, session, self.reader, dispatch)
        self._stakes = Stakes(session, display, timeline)
        self._face = CardFace(app.stage, CardSound(app))

    @property
    def _asked(self) -> Asked:
        return self._session.asked[-1]

    @property
    def playing_sound(self) -> bool:
        return self._face.playing

    def animate(self, action: Action | CommonAction, events: Sequence[object]) -> None:
        if isinstance(action, FinishReading | ShowAnswer | PutAway):
            self.silence()
        self.controls.answer_was_out |= isinstance(action, ShowAnswer)
        for event in events:
            match event:
                case CardTaken():
                    self.silence()
                    self.controls.chosen, self.controls.held = "", False
                    self.controls.answer_was_out = False
                    self._face.prepare(self._session.card_of(self._asked))
                    take = self._timeline.add(Anim.TAKE, TAKE_SECONDS, sound="card")
                    if isinstance(action, TakeCard):  # after a swap the boards are down already
                        take.tween(Anim.LOWER, 0, TAKE_SECONDS)
                case CardTurned():
                    self._timeline.add(Anim.TURN, 0.32, sound="flip")
                case Judged(right):
                    self.silence()
                    self._stakes.add_verdict(right)
                case Countdown(left) if left <= LAST_SECONDS:
                    self._stage.play_sound("tick" if left else "timeout")

    def silence(self) -> None:
        self.reader.stop()
        self._face.stop()

    def update(self, seconds: float) -> bool:
        changed = self._asked.step is not Step.LOOK_AWAY and self._face.update(seconds)
        if not self._face.playing and (action := self.reader.follow(self._asked)):
            self._dispatch(action)
            return True
        return changed

    def automatic(self) -> Automatic | None:
        session, asked, card = self._session, self._asked, self._session.card_of(self._asked)
        if asked.step is Step.ANSWERING and session.seats[asked.seat].computer:
            length = len(card.question) + sum(map(len, card.choices))
            delay = 2.5 + length / READING_SPEED
            return Automatic(delay, lambda: self._dispatch(session.computer_action()))
        if self.controls.leaves_by_itself or (asked.step is Step.JUDGED and not session.people):
            delay = 1 if self.controls.answer_was_out else 2.5 + len(card.note) / READING_SPEED
            return Automatic(delay, partial(self._dispatch, PutAway()))
        return None

    def sentence(self) -> str:
        chosen = bool(self.controls.chosen)
        return card_sentence(self._session, self._asked, self.reader.speaking, chosen)

    def draw(self, ui: Frame, area: FRect) -> None:
        asked, timeline = self._asked, self._timeline
        column, rest = split_stage(area)
        card, footer = card_places(rest)
        if timeline.beat in (Anim.TAKE, Anim.TURN):
            self._draw_in_the_air(ui, card)
        elif asked.step is Step.LOOK_AWAY:
            draw_back(ui, card, asked.colour, self._session.piles[asked.colour].name)
            _draw_look_away(ui, card, asked.member or self._session.names[asked.seat])
            place = centred((card.centerx, card.bottom - 120), 460, 96)
            turn = partial(self._dispatch, TurnOver())
            button(ui, "turn over", place, _("Turn the card over"), turn, "primary", size=36)
        else:
            if is_ticking(self._session):
                row, card = cut_bottom(card, 68, 18)
                draw_ticks(ui, row, self._session, self._dispatch)
            self._face.draw(ui, card, self._showing())
            self.controls.draw(ui, footer)
        away = (
            0
            if ui.look.reduced_motion
            else 1 - ease_out(part(timeline.progress(Anim.LOWER), 0.4, 1))
        )
        with shifted(ui, -420 * away, 0):
            self._stakes.draw(ui, column, asked)
        if (share := timeline.share(Anim.VERDICT)) is not None:
            words = _("Right!") if asked.right else _("Wrong!")
            centre = card.centerx, card.y + 84
            draw_shout(ui, words, centre, 500, "green" if asked.right else "red", share)
        ui.shake(timeline.elapsed(Anim.BLAST), 16, 0.3)

    def _showing(self) -> Showing:
        asked, controls, allowed = self._asked, self.controls, self._session.lesson.answer_seconds
        revealed = asked.step in (Step.REVEALED, Step.JUDGED)
        return replace(
            showing_of(self._session, asked),
            text_hidden=not (asked.text_shown or revealed),
            words_hidden=asked.private and asked.step in (Step.WRITING, Step.ANSWERING),
            revealed=revealed,
            chosen=asked.given or controls.chosen,
            on_choose=controls.choose if controls.choosing else None,
            timer=(asked.seconds_left, allowed) if allowed and controls.choosing else None,
            autoplay=not revealed,
        )

    def _draw_in_the_air(self, ui: Frame, card: FRect) -> None:
        colour, beat = self._asked.colour, self._timeline.beat
        name, share = self._session.piles[colour].name, ease_in_out(self._timeline.share(beat) or 0)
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
