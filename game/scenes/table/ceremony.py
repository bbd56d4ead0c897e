"""The prize-giving: the podium, the headline, confetti, awards and the tally."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cached_property
from typing import NamedTuple

from pygame import FRect

from game.i18n import _, format_number, listed
from game.play.session import AnySession
from game.scenes.table.awards import Award
from game.scenes.table.cast import Cast, Mood
from game.scenes.table.props import pop
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.particles import CONFETTI, TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, draw_surface
from game.ui.frame import Frame, force_ltr
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.motion import Beat, Timeline, bounce, ease_in_out, ease_out, part, pulse, wave
from game.ui.text.emoji import draw_emoji, emoji_surface
from game.ui.text.engine import Face
from game.ui.text.lettering import CREAM_LETTERS, GOLD_LETTERS, draw_lettering, lettering_surface
from game.ui.theme import AMBER, CREAM, INK, SMALLEST_TEXT, lit
from game.ui.widgets.button import badge
from game.ui.widgets.slab import slab

Anim = Enum("Anim", "TROPHY DRUMROLL WIN RISE DROP CROWN HEADLINE AWARD CONFETTI ROCKET")
METALS = {1: AMBER, 2: "#c5cfe2", 3: "#dc9a68"}
HEIGHTS = {1: 0.5, 2: 0.39, 3: 0.3}  # as shares of the room
LOWEST_STEP, CAP = 204, 26
LANDING = 0.34  # how far into its drop a figure first touches its step
RISE_SECONDS, DROP_SECONDS = 0.5, 0.55
OTHERS_HEIGHT = 90
GLINTS = TWINKLES._replace(count=5, speed=(0, 20), area=(190, 130), life=(0.9, 1.5), loop=True)
DRUMROLL_SECONDS, FIRST_AWARD, AWARD_SECONDS = 2.0, 1.2, 0.45
MOST_AWARDS = 4
MOST_STEPS_WITH_CARDS = 5  # a wider tie needs the whole stage for its names
TILTS = (3, -3, -2, 2)
CANNON = CONFETTI._replace(count=45, speed=(900, 3300), spread=44, life=(2.4, 3.4))
RAIN = CONFETTI._replace(
    count=120, speed=(100, 400), direction=-90, over=2.6, life=(3.0, 3.8), gravity=700
)
TALLY_PITCH = 48


class Standing(NamedTuple):
    place: int
    seat: int
    detail: str


@dataclass(frozen=True)
class Outcome:
    session: AnySession
    cast: Cast
    reason: str
    standings: Sequence[Standing]
    awards: Sequence[Award]
    draw_emblem: Callable[[Frame, int, FRect], None]
    finale: str  # the headline of a podium for a series of games, which needs no tally

    @cached_property
    def characters(self) -> tuple[str, ...]:
        return self.cast.of(self.session.seats)

    def draw_seat(self, ui: Frame, seat: int, rect: FRect, mood: Mood = "idle") -> None:
        self.cast.draw(ui, self.characters[seat], seat, rect, mood)


class Podium:
    """Its steps rise from last to first, and the players drop onto them.

    Three stand on it, or all who share the win. The others get a plate each below.
    """

    def __init__(self, outcome: Outcome, timeline: Timeline[Anim]) -> None:
        self._outcome, self._timeline, standings = outcome, timeline, outcome.standings
        self._draw_emblem = cached_drawing(outcome.draw_emblem)
        self.draw_others = cached_drawing(self._draw_others)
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
                self._outcome.draw_seat(ui, standing.seat, figure)
        return figures

    def draw_winners(self, ui: Frame, figures: dict[int, FRect]) -> None:
        crowned = self._timeline.progress(Anim.CROWN)
        fall = 0 if ui.look.reduced_motion else 1 - bounce(part(crowned, 0.3, 1))

        def celebrate(ui: Frame, seconds: float) -> None:
            for seat, rect in figures.items():
                hop = rect.move(0, -0.05 * rect.h * max(0, wave(seconds, 1.2, seat / 3)) * crowned)
                self._outcome.draw_seat(ui, seat, hop, "cheer")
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
            self._outcome.draw_seat(ui, seat, centred(figure.center, 72), "sad")
            badge(ui, str(place), (plate.x + 18, plate.y + 6), CREAM, 22 / ui.look.text_scale)
            name, plain = self._outcome.session.names[seat], 23 / ui.look.text_scale
            if max(ui.measure(words, plain, Face.BOLD)[0] for words in (name, detail)) < room.w:
                room, below = cut_top(room, room.h * 0.54)
                ui.text(detail, below, 22, ui.theme.muted, max_lines=1)
            ui.text(name, room, 27, face=Face.BOLD)

    def draw_spotlight(self, ui: Frame, tops: dict[Standing, FRect]) -> None:
        """It searches the stage until the drumroll ends."""
        winners = [step for standing, step in tops.items() if standing.place == 1]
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
            name = self._outcome.session.names[seat] if landed else ""
            _draw_block(ui, step, place, name, detail if landed and step.w > 190 else "")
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


class Ceremony:
    """Until `begin` is called, and after its timeline ends, it draws the final picture."""

    def __init__(self, outcome: Outcome, timeline: Timeline[Anim]) -> None:
        self._outcome, self._timeline = outcome, timeline
        session = outcome.session
        self._podium = Podium(outcome, timeline)
        wins = enumerate(session.wins) if session.earlier_wins and not outcome.finale else ()
        self._tally = sorted(((seat, won) for seat, won in wins if won), key=lambda row: -row[1])
        # The tally takes the place of the last award, and a long one that of two.
        self._awards = outcome.awards[: MOST_AWARDS - bool(self._tally) - (len(self._tally) > 4)]
        if len(self._podium.steps) > MOST_STEPS_WITH_CARDS:
            self._awards, self._tally = (), []
        self._draw_tally = cached_drawing(self._paint_tally)

    def begin(self) -> None:
        add = self._timeline.add
        self._podium.raise_steps(add(Anim.DRUMROLL, DRUMROLL_SECONDS, sound="drumroll"))
        win = add(Anim.WIN, FIRST_AWARD + AWARD_SECONDS * len(self._awards), sound="win")
        win.tween(Anim.HEADLINE, 0, 0.45).tween(Anim.CONFETTI, 0, RAIN.seconds).hit_stop(0.1, 0.07)
        for number in range(len(self._awards)):
            at = FIRST_AWARD + AWARD_SECONDS * number
            win.tween((Anim.AWARD, number), at, 0.4).cue(at, sound="award", pitch=2 * number)

    def skip(self) -> None:
        """Goes to the final picture, behind which the confetti still falls."""
        timeline = self._timeline
        unheard, confetti = timeline.beat == Anim.DRUMROLL, timeline.elapsed(Anim.CONFETTI) or 0
        timeline.skip()
        timeline.tween(Anim.CONFETTI, RAIN.seconds, -confetti)
        if unheard:
            timeline.play_sound("win")

    def draw(self, ui: Frame, area: FRect) -> None:
        """The confetti falls behind all that is to be read."""
        heading, area = cut_top(area, 196)
        others, rest = cut_bottom(area, OTHERS_HEIGHT, 16)
        area = rest if self._podium.others else area
        beside = min(340, area.w * 0.2) if self._awards or self._tally else 0
        tops = self._podium.lay_out(inset(area, beside, 0))
        self._podium.draw_spotlight(ui, tops)
        self._draw_confetti(ui)
        if self._podium.others:
            self._podium.draw_others(ui, others)
        figures = self._podium.draw(ui, area, tops)
        self._draw_cards(ui, area, beside - 14)
        self._podium.draw_winners(ui, figures)
        self._draw_heading(ui, heading)

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        headline, reason = cut_top(rect.move(0, 10), 118)
        share = self._timeline.progress(Anim.HEADLINE)
        if share <= 0:
            draw_lettering(ui, _("And the winner is…"), headline, 72, CREAM_LETTERS)
            return
        session = self._outcome.session
        winners = [session.names[seat] for seat in session.winners()]
        if self._outcome.finale:
            words = self._outcome.finale
        elif len(winners) == 1:
            # Translators: the name is a player's or a team's, such as "Ana" or "Owls".
            words = _("{name} won!").format(name=winners[0])
        elif len(winners) <= 3:
            words = _("{names} shared the win!").format(names=listed(winners))
        else:
            words = _("It is a tie!")
        letters = lettering_surface(ui, force_ltr(words), headline.size, 96, GOLD_LETTERS, 2)
        ui.squeezed(letters, headline.center, pop(ui, share), pop(ui, share))
        room = centred(reason.center, min(reason.w, 1500), reason.h)
        ui.text(force_ltr(self._outcome.reason), room, 29, None, Face.BOLD, "centre", "top")

    def _draw_confetti(self, ui: Frame) -> None:
        seconds, (width, height) = self._timeline.elapsed(Anim.CONFETTI), ui.rect.size
        draw_particles(ui, CANNON._replace(direction=62), (0, height), seconds, 1)
        draw_particles(ui, CANNON._replace(direction=118), (width, height), seconds, 2)
        draw_particles(ui, RAIN._replace(area=(width, 0)), (width / 2, -30), seconds, 3)

    def _draw_cards(self, ui: Frame, area: FRect, width: float) -> None:
        """The awards hang on both sides of the podium, and the tally at the lower right."""
        sides = cut_left(area, width)[0], cut_right(area, width)[0]
        height = min(270, (area.h - 34) / 2)
        if self._tally and self._timeline.progress(Anim.HEADLINE) > 0:
            self._draw_tally(ui, cut_bottom(sides[1], 70 + TALLY_PITCH * len(self._tally))[0])
        for number, award in enumerate(self._awards):
            side, row = (0, number) if len(self._tally) > 4 else (number % 2, number // 2)
            card = FRect(sides[side].x, area.y + 6 + row * (height + 22), width, height)
            if share := self._timeline.progress((Anim.AWARD, number)):
                _draw_award(ui, card, award, pop(ui, share), TILTS[number])

    def _paint_tally(self, ui: Frame, rect: FRect) -> None:
        heading, rest = cut_top(inset(slab(ui, rect, ui.theme.panel, 20, 6), 14, 6), 48)
        ui.text(_("Wins so far"), heading, 28, ui.theme.accent, Face.BOLD, "centre")
        for seat, won in self._tally:
            row, rest = cut_top(rest, TALLY_PITCH)
            figure, row = cut_left(row, 44, 8)
            count, words = cut_right(row, 44)
            self._outcome.draw_seat(ui, seat, centred(figure.center, 44))
            ui.text(self._outcome.session.names[seat], words, 27, face=Face.BOLD, max_lines=1)
            ui.text(format_number(won), count, 34, ui.theme.accent, Face.TITLE, "right")


def _draw_award(ui: Frame, card: FRect, award: Award, size: float, tilt: float) -> None:
    def draw(inner: Frame) -> None:
        room = inset(slab(inner, inset(inner.rect, 16), CREAM, 22, 8, 8), 12, 8)
        picture, room = cut_top(room, room.h * 0.38)
        title, detail = cut_top(room, room.h * 0.42)
        draw_emoji(inner, award.emoji, centred(picture.center, picture.h - 4))
        inner.text(award.title, title, 33, INK, Face.BOLD, "centre")
        inner.text(force_ltr(award.detail), detail, 27, INK, align="centre", valign="top")

    def tilted(inner: Frame) -> None:
        upright = ui.sprite(award, card.inflate(32, 32), draw)
        draw_surface(inner, upright, inner.rect.center, 1, tilt)

    # Tilted once, so that each frame of the pop only scales it.
    ui.squeezed(ui.sprite((award, tilt), card.inflate(52, 52), tilted), card.center, size, size)
