"""What the quiz draws over the table: the card with its fuse, and each team's mark and level."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.quiz.question import Asked
from game.rules.kill_zone.quiz import LAST_REWARD
from game.scenes.cards.card_frame import LAST_SECONDS
from game.scenes.kill_zone.display_state import Anim
from game.scenes.kill_zone.pieces.seating import Seating
from game.scenes.kill_zone.quiz.sentences import (
    call_for_answers,
)
from game.scenes.quiz.question_card import QuestionCard
from game.scenes.table.props import draw_token, pop
from game.ui.effects.particles import TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import Point, centred, cut_bottom, inset
from game.ui.motion import Timeline, ease_in, ease_out, overshoot, part, wave
from game.ui.text.emoji import draw_emoji
from game.ui.text.lettering import GOLD_LETTERS, LABEL_LETTERS, draw_lettering
from game.ui.theme import AMBER, CORAL, INK, MINT, OUTLINE

LEADING = LABEL_LETTERS._replace(fill=AMBER)
ROPE, ASH = "#e0c188", "#4a4252"


def draw_card(
    ui: Frame, area: FRect, session: KillZoneQuiz, card: QuestionCard, timeline: Timeline[Anim]
) -> None:
    footer, place = _places(area)
    arrived = 1 if ui.look.reduced_motion else ease_out(timeline.progress(Anim.CARD))
    with ui.shifted(0, area.h * (1 - arrived)):
        free = card.draw(ui, place, footer, corner := _corner(session))
        if session.is_timed:
            left, allowed = session.asked[-1].seconds_left, session.lesson.answer_seconds
            _draw_fuse(ui, inset(free, 40, 0), min(1, left / allowed), left <= LAST_SECONDS)
    if corner:
        _draw_shout(ui, _("Last card counts double!"), place.center, timeline.share(Anim.DOUBLE))
    above_teams = place.centerx, place.centery - 60
    _draw_shout(ui, call_for_answers(session), above_teams, timeline.share(Anim.SHOW))
    ui.shake(timeline.elapsed(Anim.SHOW), 10, 0.3)


def draw_leaving_card(
    ui: Frame, area: FRect, session: KillZoneQuiz, card: QuestionCard, timeline: Timeline[Anim]
) -> None:
    if (share := timeline.share(Anim.LEAVE)) is not None and not ui.look.reduced_motion:
        with ui.inert(), ui.shifted(0, area.h * ease_in(share)):
            card.draw_face(ui, card.draw_teams(ui, _places(area)[1]), _corner(session))


def draw_marks(ui: Frame, seating: Seating, asked: Asked, timeline: Timeline[Anim]) -> None:
    size = pop(ui, part(timeline.progress(Anim.PROMOTE), 0.2, 0.5))
    for seat, place in enumerate(seating.places):
        right = seat in asked.also_right
        disc = centred((place.plate.right - 30, place.figure.y + 44), 68)
        mark = ui.sprite(("mark", right), disc, partial(_draw_mark, right))
        draw_surface(ui, mark, disc.center, round(10 * size) / 10)


def draw_levels(ui: Frame, seating: Seating, levels: Sequence[int]) -> None:
    """Large, for the back of the room, where a rank's name cannot be read."""
    for place, level in zip(seating.places, levels, strict=True):
        spot = centred((place.plate.x + 40, place.figure.y + 50), 110, 84)
        draw_lettering(ui, str(level), spot, 68, LEADING if level == max(levels) else LABEL_LETTERS)


def _places(area: FRect) -> tuple[FRect, FRect]:
    return cut_bottom(centred(area.center, min(area.w - 32, 1880), area.h - 24), 78, 14)


def _corner(session: KillZoneQuiz) -> str:
    is_last = session.card_number == session.options.questions
    return _("Last card: +{count} ranks").format(count=LAST_REWARD) * is_last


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
