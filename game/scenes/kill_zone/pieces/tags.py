"""The spy's tag, and the cards that stamp each tip as the truth or a lie."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.scenes.kill_zone.cast import draw_head
from game.scenes.kill_zone.pieces import bomb_plan as plan
from game.scenes.kill_zone.pieces.bomb import hanging
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import Point, centred, cut_bottom, cut_left, cut_top, inset, row_of
from game.ui.motion import ease_in, overshoot, part
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, draw_lettering
from game.ui.theme import CREAM, DEEP_GREEN, DEEP_RED, INK, OUTLINE, PAPER
from game.ui.widgets.slab import slab

TAG_WIDTH, TAG_HEIGHT = 152, 200
STAMP_LANDS = 0.55  # the share of a verdict's time at which the stamp hits
MOST_IN_ROW = 4
ROOM_FOR_CUTTER = 200  # the narrowest card that has the cutter's face beside the call


class Verdict(NamedTuple):
    wire: int
    spy: str
    lie: bool
    cutter: str
    call: str  # what the cutter made of the tip
    shown: float = 1  # from 0 to 1, as the card comes up and is stamped


def draw_tag(ui: Frame, loop: Point, worth: int = 2, angle: float = 0, size: float = 1) -> None:
    """It hangs from `loop`."""
    # Translators: on the small tag that the spy hangs on a wire. The spy may be lying.
    word = _("SAFE?")

    def draw(inner: Frame) -> None:
        draw_art(inner, "kill_zone/tag", inner.rect)
        inner.text(word, FRect(15, 70, 122, 60), 36, INK, Face.BOLD, "centre")
        inner.text(f"+{worth}", FRect(15, 116, 122, 68), 58, INK, Face.TITLE, "centre")

    tag = ui.sprite(("tag", word, worth), FRect(0, 0, TAG_WIDTH, TAG_HEIGHT), draw)
    draw_surface(ui, tag, hanging(loop, size * (TAG_HEIGHT / 2 - 10), angle), size, angle)


def draw_verdicts(ui: Frame, room: FRect, verdicts: Sequence[Verdict]) -> None:
    across = len(verdicts) if len(verdicts) <= MOST_IN_ROW else math.ceil(len(verdicts) / 2)
    lines = [verdicts[start : start + across] for start in range(0, len(verdicts), across)]
    width = min(250, room.w / across - 14)
    height = min(250, room.h / len(lines) - 18)
    for number, line in enumerate(lines):
        y = room.centery + (number - (len(lines) - 1) / 2) * (height + 18)
        cards = row_of((room.centerx, y), len(line), width, height, 14)
        for verdict, card in zip(line, cards, strict=True):
            if verdict.shown:
                _draw_verdict(ui, card, verdict)


def _draw_verdict(ui: Frame, card: FRect, verdict: Verdict) -> None:
    def draw(inner: Frame) -> None:
        room = inset(slab(inner, inset(inner.rect, 12), CREAM, 20, 8, 8), 4, 4)
        top, foot = cut_top(room, card.h * 0.36)[0], cut_bottom(room, card.h * 0.24)[0]
        left, right = cut_left(inset(top, 8, 0), top.w / 2 - 8)
        draw_head(inner, verdict.spy, left.center, min(92, left.h * 1.25))
        disc = centred(right.center, min(68, right.h - 6))
        inner.box(disc, plan.WIRE_COLOURS[verdict.wire - 1], disc.w / 2, OUTLINE, 4)
        draw_lettering(inner, str(verdict.wire), disc, 42, CREAM_LETTERS)
        # The stamp is the spy's. The cutter has the foot, with a word of their own.
        if card.w >= ROOM_FOR_CUTTER:
            head, foot = cut_left(foot, foot.w * 0.24)
            draw_head(inner, verdict.cutter, head.center, min(head.size) * 1.2)
        inner.text(verdict.call, foot.inflate(6, 16), 28, INK, Face.BOLD, "centre")

    shown = 1 if ui.look.reduced_motion else verdict.shown
    face = ui.sprite(verdict._replace(shown=1), card.inflate(24, 24), draw)
    draw_surface(ui, face, card.center, overshoot(part(shown, 0, 0.3)))
    if shown > 0.25:
        falling = 1 - ease_in(part(shown, 0.25, STAMP_LANDS))
        place = centred((card.centerx, card.y + card.h * 0.545), card.w - 14, card.h * 0.28)
        _draw_stamp(ui, place, verdict.lie, 1 + 1.4 * falling, 1 - 0.7 * falling)


def _draw_stamp(ui: Frame, rect: FRect, lie: bool, scale: float, alpha: float) -> None:
    word, ink = (_("LIE"), DEEP_RED) if lie else (_("TRUTH"), DEEP_GREEN)

    def draw(inner: Frame) -> None:
        inner.box(inner.rect, ink, 12)
        inner.box(inset(inner.rect, 5), None, 8, PAPER, 3)
        inner.text(word, inset(inner.rect, 10, 4), 50, PAPER, Face.TITLE, "centre", max_lines=1)

    stamp = ui.sprite(("stamp", word), rect, draw)
    draw_surface(ui, stamp, rect.center, scale, 5 if lie else -3, alpha)
