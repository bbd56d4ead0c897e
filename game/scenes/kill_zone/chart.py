"""The report's chart of every player's level over the game."""

import math
from itertools import accumulate, pairwise

from pygame import FRect

from game.i18n import _
from game.play.kill_zone.session import KillZoneSession
from game.rules.kill_zone.state import Cut
from game.scenes.kill_zone.cast import CAST, SUITS, draw_head
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_left, cut_right, inset
from game.ui.theme import DARK

TOKEN, TOKEN_PITCH = 64, 44
MARGIN = 36


def draw_chart(ui: Frame, rect: FRect, session: KillZoneSession) -> None:
    match, agents = session.match, CAST.of(session.seats)
    after = zip(match.moves, match.states[1:], strict=True)
    history = [match.states[0].levels, *(s.levels for move, s in after if isinstance(move, Cut))]
    final, players = history[-1], len(session.seats)
    low = min(map(min, history))
    high = max(low + 2, *map(max, history))
    steps = max(1, len(history) - 1)
    # The agents' colours are made for a dark ground, so the chart keeps one in both themes.
    ui.box(rect, DARK.well, 18)
    rounds, plot = cut_bottom(inset(rect, 12, 8), 36)
    labels, plot = cut_left(plot, 44, 10)
    crowd = max(map(final.count, final))
    pitch = min(TOKEN_PITCH, plot.w * 0.25 / crowd)
    ends, plot = cut_right(plot, (crowd - 1) * pitch + TOKEN, 4)

    def x_of(step: int) -> float:
        return 6 + (plot.w - 12) * step / steps

    def y_of(level: int) -> float:
        return MARGIN + (plot.h - 2 * MARGIN) * (high - level) / (high - low)

    for level in range(low, high + 1, math.ceil((high - low) / 14)):
        y = plot.y + y_of(level)
        ui.box(FRect(plot.x, y - 1, plot.w, 2), DARK.raised)
        ui.text(str(level), FRect(labels.x, y - 16, labels.w, 32), 22, DARK.muted, align="right")
    breaks = [0, *accumulate(len(past.cuts) for past in match.state.past)]
    for number, (start, end) in enumerate(pairwise(breaks), 1):
        ui.box(FRect(plot.x + x_of(end) - 1, plot.y + 8, 2, plot.h - 8), DARK.line)
        span = FRect(plot.x + x_of(start), rounds.y, x_of(end) - x_of(start), rounds.h)
        label = _("Round {number}").format(number=number)
        label = label if ui.measure(label, 22)[0] < span.w else str(number)
        ui.text(label, span.inflate(12, 0), 22, DARK.muted, align="centre")
    lines = ""
    for seat in range(players):
        apart = (seat - (players - 1) / 2) * 5  # so that equal ranks do not hide each other
        points = " ".join(
            f"{x_of(step):.1f},{y_of(levels[seat]) + apart:.1f}"
            for step, levels in enumerate(history)
        )
        lines += (
            f'<polyline points="{points}" fill="none" stroke="{SUITS[agents[seat]]}" '
            'stroke-width="5" stroke-linejoin="round" stroke-linecap="round"/>'
        )
    ui.svg(f'<svg viewBox="0 0 {plot.w:.1f} {plot.h:.1f}">{lines}</svg>', plot)
    for seat, level in enumerate(final):
        x = ends.x + TOKEN / 2 + final[:seat].count(level) * pitch
        draw_head(ui, agents[seat], (x, plot.y + y_of(level)), TOKEN)
