"""The podium: its steps rise from last to first, and the players drop onto them."""

from collections.abc import Callable, Sequence
from enum import Enum

from pygame import FRect

from game.play.session import AnySession
from game.scenes.table.cast import Cast
from game.scenes.table.standings import Standing
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.particles import TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, cut_top, inset, row_of
from game.ui.motion import Beat, Timeline, bounce, ease_in_out, ease_out, part, pulse, wave
from game.ui.text.emoji import emoji_surface
from game.ui.text.engine import Face
from game.ui.text.lettering import draw_lettering
from game.ui.theme import AMBER, CREAM, INK, SMALLEST_TEXT, lit
from game.ui.widgets.button import badge
from game.ui.widgets.slab import slab

Anim = Enum("Anim", "DRUMROLL WIN RISE DROP CROWN HEADLINE AWARD CONFETTI")  # of the results
METALS = {1: AMBER, 2: "#c5cfe2", 3: "#dc9a68"}
HEIGHTS = {1: 0.5, 2: 0.39, 3: 0.3}  # as shares of the room
LOWEST_STEP, CAP = 204, 26
LANDING = 0.34  # how far into its drop a figure first touches its step
RISE_SECONDS, DROP_SECONDS = 0.5, 0.55
OTHERS_HEIGHT = 90
GLINTS = TWINKLES._replace(count=5, speed=(0, 20), area=(190, 130), life=(0.9, 1.5), loop=True)


class Podium:
    """Three stand on it, or all who share the win; the others get a plate each below."""

    def __init__(
        self,
        session: AnySession,
        cast: Cast,
        standings: Sequence[Standing],
        timeline: Timeline[Anim],
        draw_emblem: Callable[[Frame, int, FRect], None],
    ) -> None:
        self._session, self._cast, self._timeline = session, cast, timeline
        self._draw_emblem = cached_drawing(draw_emblem)
        self.draw_others = cached_drawing(self._draw_others)
        self._characters = cast.of(session.seats)
        # Seats that share a place stand or stay down together, so that none looks the better.
        placed = [each for each in standings if each.place <= 3]
        while len(placed) > 4 and placed[-1].place > 1:
            placed = [each for each in placed if each.place < placed[-1].place]
        self.steps = placed
        self.others = [each for each in standings if each not in placed]

    def raise_steps(self, drumroll: Beat[Anim]) -> None:
        """The runners-up arrive during the beat, and the winners' step tops out at its end."""
        behind = sorted({each.place for each in self.steps if each.place > 1}, reverse=True)
        for turn, place in enumerate(behind):
            at = 0.1 + 0.55 * turn
            drumroll.tween((Anim.RISE, place), at, RISE_SECONDS)
            drumroll.tween((Anim.DROP, place), at + 0.3, DROP_SECONDS)
            drumroll.cue(at + 0.5, sound="snap", pitch=3 * turn)
        start = 0.2 + 0.45 * len(behind)
        drumroll.tween((Anim.RISE, 1), start, drumroll.seconds - start - 0.1)
        drumroll.tween((Anim.DROP, 1), drumroll.seconds - 0.2, DROP_SECONDS)
        drumroll.tween(Anim.CROWN, drumroll.seconds, 0.9)

    def lay_out(self, area: FRect) -> dict[Standing, FRect]:
        """Where each step stands once it has risen."""
        count = len(self.steps)
        width = min(350, (area.w + 18) / count - 18)
        # From the middle outwards: second on the left, third on the right.
        order = [*reversed(self.steps[1::2]), *self.steps[::2]]
        columns = row_of(area.center, count, width, area.h, 18)
        tops = {}
        for standing, column in zip(order, columns, strict=True):
            height = max(area.h * HEIGHTS[standing.place], LOWEST_STEP + 30 * (3 - standing.place))
            tops[standing] = FRect(column.x, area.bottom - height, width, height)
        return tops

    def draw(self, ui: Frame, area: FRect, tops: dict[Standing, FRect]) -> dict[int, FRect]:
        """Returns where the winners are, by seat, for `draw_winners`."""
        for standing, step in tops.items():
            self._draw_step(ui, standing, step)
        figures = {}
        for standing, step in tops.items():
            side = min(step.w * (0.9 if standing.place == 1 else 0.7), (step.y - area.y) / 1.18)
            if (share := self._timeline.progress((Anim.DROP, standing.place))) <= 0:
                continue
            figure = FRect(step.centerx - side / 2, step.y - side + 2, side, side)
            if not ui.look.reduced_motion:  # from above the window, then in small hops
                figure.y -= (figure.bottom if share < LANDING else 120) * (1 - bounce(share))
            if standing.place == 1:
                figures[standing.seat] = figure
            else:
                self._cast.draw(ui, self._characters[standing.seat], standing.seat, figure, "idle")
        return figures

    def draw_winners(self, ui: Frame, figures: dict[int, FRect]) -> None:
        crowned = self._timeline.progress(Anim.CROWN)
        fall = 0 if ui.look.reduced_motion else 1 - bounce(part(crowned, 0.3, 1))

        def celebrate(ui: Frame, seconds: float) -> None:
            for seat, rect in figures.items():
                hop = rect.move(0, -0.05 * rect.h * max(0, wave(seconds, 1.2, seat / 3)) * crowned)
                self._cast.draw(ui, self._characters[seat], seat, hop, "cheer")
                if crowned > 0.3:
                    centre = hop.centerx + 0.1 * hop.w, hop.y - 200 * fall
                    draw_surface(ui, emoji_surface("👑", ui.px(hop.w * 0.4)), centre, angle=-12)
                    draw_particles(ui, GLINTS, centre, seconds, seat, rect.w / 300)

        ui.ambient(celebrate)

    def _draw_others(self, ui: Frame, rect: FRect) -> None:
        width = min(400, (rect.w + 10) / len(self.others) - 10)
        places = row_of(rect.center, len(self.others), width, rect.h, 10)
        for (place, seat, detail), plate in zip(self.others, places, strict=True):
            room = inset(slab(ui, plate, ui.theme.panel, 18, 5, 6), 8, 3)
            figure, room = cut_left(room, 72, 6)
            self._cast.draw(ui, self._characters[seat], seat, centred(figure.center, 72), "sad")
            badge(ui, str(place), (plate.x + 18, plate.y + 6), CREAM, 22 / ui.look.text_scale)
            name, plain = self._session.names[seat], 23 / ui.look.text_scale
            if max(ui.measure(words, plain, Face.BOLD)[0] for words in (name, detail)) < room.w:
                room, below = cut_top(room, room.h * 0.54)
                ui.text(detail, below, 22, ui.theme.muted, max_lines=1)
            ui.text(name, room, 27, face=Face.BOLD)

    def draw_spotlight(self, ui: Frame, tops: dict[Standing, FRect]) -> None:
        """It searches the stage until the drumroll ends."""
        winners = [step for standing, step in tops.items() if standing.place == 1]
        if not winners:
            return
        steps = winners[0].unionall(winners)
        beam = FRect(0, 0, steps.w + 330, steps.bottom)
        search = self._timeline.progress(Anim.DRUMROLL)
        swing = 0 if ui.look.reduced_motion else wave(search, 0.66) * pulse(search)
        beam.centerx = steps.centerx + 380 * swing
        draw_art(ui, "common/beam", beam, stretch=True)

    def _draw_step(self, ui: Frame, standing: Standing, step: FRect) -> None:
        place, seat, detail = standing
        share = self._timeline.progress((Anim.RISE, place))
        risen = 1 if ui.look.reduced_motion else (ease_in_out if place == 1 else ease_out)(share)
        floor, step = step.bottom, step.move(0, (step.h - CAP) * (1 - risen))
        with ui.clipped(FRect(0, 0, ui.rect.w, floor + (30 if risen == 1 else 0))):
            landed = self._timeline.progress((Anim.DROP, place)) > LANDING
            name = self._session.names[seat]
            _draw_block(ui, step, place, name * landed, detail * (landed and step.w > 190))
            if landed and step.w > 300:
                self._draw_emblem(ui, seat, centred((step.x + 50, step.y + CAP + 42), 64))


@cached_drawing
def _draw_block(ui: Frame, step: FRect, place: int, name: str, detail: str) -> None:
    cap, face = cut_top(slab(ui, inset(step, 6, 0), METALS[place], 18, 12, 14), CAP)
    slab(ui, cap.inflate(12, 0), lit(METALS[place], 0.25), 12, 7, 5)
    number, room = cut_top(inset(face, 12, 2), 70 if step.h < 270 else 112)
    if place == 1:
        draw_art(ui, "common/laurel", number)
    draw_lettering(ui, str(place), number.inflate(0, 16).move(0, 3), 96)
    needed = ui.measure(detail, SMALLEST_TEXT / ui.look.text_scale, Face.BOLD, room.w)[1]
    if needed > max(room.h - 58, room.h * 0.5) + 8:
        detail = ""  # it is in the report, and would be cut here
    first, rest = cut_top(room, min(58, room.h * 0.5) if detail else min(110, room.h))
    ui.text(name, first.inflate(0, 6), 44, INK, Face.BOLD, "centre")
    ui.text(detail, rest.inflate(0, 6), 27, INK, Face.BOLD, "centre", "top")
