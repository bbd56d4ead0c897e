"""The quiz's table. A card covers the floor until it is marked; then a team must cut."""

from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import N_, _, listed
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import Action
from game.play.quiz.actions import CardTaken, CorrectVerdict, FinishWriting, Mark, PutAway
from game.play.quiz.question import Asked, Step
from game.rules.kill_zone.quiz import LAST_REWARD, reward
from game.rules.kill_zone.rules import uncut
from game.scenes.cards.showing import LAST_SECONDS
from game.scenes.context import Context
from game.scenes.kill_zone.cast import TEAMS
from game.scenes.kill_zone.choreography import Anim, DisplayState, Status
from game.scenes.kill_zone.narration import round_summary
from game.scenes.kill_zone.pieces.seats import Seating
from game.scenes.kill_zone.rule_pages import QUIZ_PAGES
from game.scenes.kill_zone.table import KillZoneTable
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.quiz.table import QuizTable
from game.scenes.table.props import draw_token, pop
from game.scenes.table.table import Automatic
from game.ui.effects.particles import TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.input.controls import CONFIRM_KEYS
from game.ui.input.keys import REMOTE_KEYS, digit_of
from game.ui.layout import Point, centred, cut_bottom, inset
from game.ui.motion import Timeline, ease_in, ease_out, overshoot, part, wave
from game.ui.scene import Music
from game.ui.text.emoji import draw_emoji
from game.ui.text.lettering import GOLD_LETTERS, LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CORAL, INK, MINT, OUTLINE
from game.ui.widgets.button import button

SWEEP_SECONDS = 0.9  # on each wire, while the nipper waits for the remote
AFTERMATH_SECONDS = 2.0
MOST_LISTED = 3
LEADING = LABEL_LETTERS._replace(fill=AMBER)
ROPE, ASH = "#e0c188", "#4a4252"


class CuttingTable(KillZoneTable):
    """The quiz's table without its cards, which is all that a showdown needs.

    A class cuts by one click, by a digit and Enter, or by a presenter's remote.
    """

    session: KillZoneQuiz
    rule_pages, cast, paced_keys = QUIZ_PAGES, TEAMS, REMOTE_KEYS

    def __init__(self, app: Context, session: KillZoneQuiz) -> None:
        super().__init__(app, session)
        self._hand.cuts_at_a_click = True
        self._aimed = 0  # the wire that a key has chosen, or that the sweep has reached
        self._sweeping, self._swept = False, 0.0

    def sentence(self) -> str:
        if self._persons_move:
            return _whose_cut(self.session, self._aimed, self._sweeping)
        return super().sentence()

    def update(self, seconds: float) -> bool:
        changed, before = super().update(seconds), self._aimed
        if not self._persons_move:
            self._aimed, self._swept = 0, 0
        elif self._sweeping:
            wires, self._swept = uncut(self.session.cuts), self._swept + seconds
            self._aimed = wires[int(self._swept / SWEEP_SECONDS) % len(wires)]
        return changed or self._aimed != before

    def on_key(self, event: Event) -> bool:
        """The digits, which mark teams on a card, only aim here: a late one must not cut."""
        onwards, wire = event.key == pygame.K_PAGEDOWN, digit_of(event)
        confirming = event.key in CONFIRM_KEYS and not self.stage.controls.attention.focus_visible
        if onwards and (self.timeline.busy or self.automatic()):
            self._hurry()
        elif onwards and self._round_over:
            self._go_on()
        elif self._persons_move and self._aimed and (onwards or confirming):
            self._hand.place(self._aimed, None)
        elif self._persons_move and (onwards or wire in uncut(self.session.cuts)):
            self._sweeping, self._aimed = onwards, wire
        else:
            return False
        return True

    def _aim(self, ui: Frame, seating: Seating) -> tuple[int | None, Point | None]:
        if self._aimed and self._persons_move and not self.drag.lifted:
            return self._aimed, seating.bomb.lanes[self._aimed].center
        return super()._aim(ui, seating)


class KillZoneQuizTable(QuizTable[KillZoneQuiz, Action], CuttingTable):
    session: KillZoneQuiz
    onwards = N_("Next card")

    def __init__(self, app: Context, session: KillZoneQuiz) -> None:
        super().__init__(app, session)
        self._opened = bool(session.asked)

    def subtitle(self) -> str:
        session = self.session
        left = _("{minutes} min left").format(minutes=session.minutes_left)
        return f"{session.progress} · {left}" if session.lesson.minutes else session.progress

    def sentence(self) -> str:
        session, beat = self.session, self.timeline.beat
        if session.current:
            return self.card.marking_sentence() or _on_the_card(session)
        if beat == Anim.PROMOTE:
            return _promotions(session)
        if beat or session.turn is not None:
            return super().sentence()
        return _between_cards(session, self._display)

    def music(self) -> Music:
        session, asked = self.session, self.session.current
        if asked is None:
            return super().music()
        allowed = session.lesson.answer_seconds
        gone = 1 - asked.seconds_left / allowed if allowed else 0.3
        return Music("kill_zone", min(1, 0.15 + gone) if asked.step is Step.WRITING else 0)

    def automatic(self) -> Automatic | None:
        session = self.session
        if session.current:
            return self.card.automatic()
        if session.turn is not None:
            return None if self._persons_move else Automatic(0.6, self._move_for_computer)
        if session.bell_is_due or (session.over and session.can_correct and session.people):
            return None
        return Automatic(AFTERMATH_SECONDS if self._round_over else 0, self._go_on)

    def on_key(self, event: Event) -> bool:
        if not self.session.current:
            if event.key != pygame.K_PAGEUP or not self.session.can_correct:
                return super().on_key(event)
            self._reopen()
        elif self.timeline.beat == Anim.CARD:
            return False  # a press that was meant to hurry the cut must not end the thinking
        elif event.key in REMOTE_KEYS or digit_of(event):
            self.timeline.skip()
        return self.card.on_key(event)

    def animate(self, action: Any, events: Sequence[Any]) -> None:
        super().animate(action, events)
        session = self.session
        if CardTaken() in events:
            self._choreography.bring_card(session.card_number == session.options.questions)
        elif isinstance(action, FinishWriting):
            self._choreography.call_for_answers()
        elif isinstance(action, Mark):
            self.stage.play_sound("stamp_truth" if action.right else "stamp_lie")
        elif isinstance(action, PutAway):
            self._sweeping = self.card.by_remote
            self._choreography.promote(session.match.states[-2].levels, events)

    def draw_play(self, ui: Frame, area: FRect) -> None:
        session, timeline = self.session, self.timeline
        if not session.current or timeline.beat == Anim.CARD:
            super().draw_play(ui, area)
        elif session.current.judged:
            super().draw_play(ui.offscreen(), area)  # so that the promotions start smoothly
        if session.current:
            _draw_card(ui, area, session, self.card, timeline)
        else:
            _draw_leaving_card(ui, area, self.card, timeline)

    @property
    def _persons_move(self) -> bool:
        return super()._persons_move and not self.session.current

    @property
    def _round_over(self) -> bool:
        return self._display.status is Status.BLOWN or self.session.over

    def _open(self) -> None:
        if not self.session.earlier_wins:
            self._choreography.brief(slowly=False)

    def _draw_in_full_view(self, ui: Frame, seating: Seating) -> None:
        super()._draw_in_full_view(ui, seating)
        if self.timeline.beat != Anim.BOOM:
            _draw_levels(ui, seating, self._display.levels)
        if self.session.can_correct:
            _draw_marks(ui, seating, self.session.asked[-1], self.timeline)
            if not self.timeline.busy:
                button(ui, "correct", seating.aside, _("Change marks"), self._reopen, size=24)

    def _reopen(self) -> None:
        self.drag.use()
        self.card.act(CorrectVerdict())

    def _go_on(self) -> None:
        if self.session.over:
            self.show_results()
        else:
            self.take_card(self.session.next_pile())


def _on_the_card(session: KillZoneQuiz) -> str:
    asked = session.asked[-1]
    if asked.step is Step.READING:
        return _("Listen to the question.")
    if asked.step is Step.WRITING:
        return _("Think, and agree on an answer.\nKeep it to yourselves for now.")
    if asked.step is not Step.ANSWERING:
        return _promotions(session)
    who = _("These pupils speak for their teams.") * any(asked.speakers)
    return f"{_call_for_answers(session)}\n{who}".strip()


def _promotions(session: KillZoneQuiz) -> str:
    right = [session.names[seat] for seat in session.asked[-1].also_right]
    if not right:
        return _("Nobody was right.")
    if len(right) == len(session.seats):
        words = _("Everyone was right.\nUp {count} ranks!")
    elif len(right) <= MOST_LISTED:
        words = _("Right: {names}.\nUp {count} ranks!")
    else:
        words = _("{teams} teams were right.\nUp {count} ranks!")
    count = reward(session.options, session.card_number)
    return words.format(names=listed(right), teams=len(right), count=count)


def _whose_cut(session: KillZoneQuiz, aimed: int, sweeping: bool) -> str:
    speakers = () if session.showdown else session.asked[-1].speakers
    pupil = speakers[session.cutter] if speakers else ""
    who = _("{name} cuts for {team}.") if pupil else _("{team} must cut.")
    if sweeping:
        how = _("Press when the nipper is on your wire.")
    else:
        how = _("Press Enter to cut wire {wire}.") if aimed else _("Choose a wire!")
    return f"{who}\n{how}".format(name=pupil, team=session.names[session.cutter], wire=aimed)


def _between_cards(session: KillZoneQuiz, display: DisplayState) -> str:
    ending = _("That ends the game.") if session.over else ""
    if display.status is Status.BLOWN:
        return f"{round_summary(display)}\n{ending}".strip()
    return ending or _("Next card")


def _draw_card(
    ui: Frame, area: FRect, session: KillZoneQuiz, card: QuestionCard, timeline: Timeline[Anim]
) -> None:
    footer, place = _places(area)
    arrived = 1 if ui.look.reduced_motion else ease_out(timeline.progress(Anim.CARD))
    last = session.card_number == session.options.questions
    corner = _("Last card: +{count} ranks").format(count=LAST_REWARD) * last
    with ui.shifted(0, area.h * (1 - arrived)):
        free = card.draw(ui, place, footer, corner)
        if session.is_timed:
            left, allowed = session.asked[-1].seconds_left, session.lesson.answer_seconds
            _draw_fuse(ui, inset(free, 40, 0), min(1, left / allowed), left <= LAST_SECONDS)
    if last:
        _draw_shout(ui, _("Last card counts double!"), place.center, timeline.share(Anim.DOUBLE))
    above_teams = place.centerx, place.centery - 60
    _draw_shout(ui, _call_for_answers(session), above_teams, timeline.share(Anim.SHOW))
    ui.shake(timeline.elapsed(Anim.SHOW), 10, 0.3)


def _draw_leaving_card(
    ui: Frame, area: FRect, card: QuestionCard, timeline: Timeline[Anim]
) -> None:
    if (share := timeline.share(Anim.LEAVE)) is not None and not ui.look.reduced_motion:
        with ui.inert(), ui.shifted(0, area.h * ease_in(share)):
            card.draw_face(ui, _places(area)[1], "")


def _draw_marks(ui: Frame, seating: Seating, asked: Asked, timeline: Timeline[Anim]) -> None:
    size = pop(ui, part(timeline.progress(Anim.PROMOTE), 0.2, 0.5))
    for seat, place in enumerate(seating.places):
        right = seat in asked.also_right
        disc = centred((place.plate.right - 30, place.figure.y + 44), 68)
        mark = ui.sprite(("mark", right), disc, partial(_draw_mark, right))
        draw_surface(ui, mark, disc.center, round(10 * size) / 10)


def _draw_levels(ui: Frame, seating: Seating, levels: Sequence[int]) -> None:
    """Large, for the back of the room, where a rank's name cannot be read."""
    for place, level in zip(seating.places, levels, strict=True):
        spot = centred((place.plate.x + 40, place.figure.y + 50), 110, 84)
        draw_lettering(ui, str(level), spot, 68, LEADING if level == max(levels) else LABEL_LETTERS)


def _places(area: FRect) -> tuple[FRect, FRect]:
    return cut_bottom(centred(area.center, min(area.w - 32, 1880), area.h - 24), 78, 14)


def _draw_mark(right: bool, ui: Frame) -> None:
    draw_token(ui, ui.rect, "tick" if right else "close", 14, MINT if right else CORAL, OUTLINE, 5)


def _draw_fuse(ui: Frame, room: FRect, left: float, urgent: bool) -> None:
    if room.w < 120:
        return
    rope = centred(room.center, room.w, 22)
    ui.box(rope, ASH, 11, OUTLINE, 3)
    rope = FRect(rope.right - max(22, rope.w * left), rope.y, max(22, rope.w * left), rope.h)
    ui.box(rope, CORAL if urgent else ROPE, 11, OUTLINE, 3)

    def spark(ui: Frame, seconds: float) -> None:
        side = 52 + 4 * round(2 * wave(seconds, 0.7))
        draw_art(ui, "kill_zone/spotlight", centred(rope.midleft, 110))
        draw_emoji(ui, "💥", centred(rope.midleft, side))

    ui.ambient(spark)


def _draw_shout(ui: Frame, words: str, centre: Point, share: float | None) -> None:
    def draw(inner: Frame) -> None:
        band = inset(inner.rect, 12, 24)
        inner.box(band, INK, 44, AMBER, 10)
        draw_lettering(inner, words, inset(band, 40, 12), 130, GOLD_LETTERS, max_lines=2)

    banner = ui.sprite(("shout", words), FRect(0, 0, 1300, 300), draw)  # made before it is needed
    if share is None:
        return
    size = overshoot(part(share, 0, 0.22)) * (1 - part(share, 0.9, 1))
    draw_surface(ui, banner, centre, 1 if ui.look.reduced_motion else round(8 * size) / 8)
    draw_particles(ui, TWINKLES._replace(count=16, area=(1200, 260)), centre, share, scale=2.5)


def _call_for_answers(session: KillZoneQuiz) -> str:
    is_spoken = session.card_of(session.asked[-1]).speaking
    return _("Time to speak!") if is_spoken else _("Show your answers!")
