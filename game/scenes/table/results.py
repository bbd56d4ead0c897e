"""The win, in both games: a podium, awards and the tally over rematches."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property
from typing import Any

from pygame import FRect

from game.i18n import _
from game.scenes.context import Context
from game.scenes.table.awards import Award
from game.scenes.table.ceremony import DRUMROLL_SECONDS, Anim, Ceremony, Outcome, Standing
from game.scenes.table.offers import Offer, draw_offers
from game.scenes.table.props import offer_skip, pop
from game.scenes.table.session_scene import GameAction, GameSession, SessionScene
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.particles import SPARKS, TWINKLES, draw_particles
from game.ui.effects.sprites import draw_art, draw_backdrop, draw_surface
from game.ui.frame import Frame
from game.ui.layer import Speech
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.motion import Timeline, part, wobble
from game.ui.scene import Music, Scene
from game.ui.text.emoji import draw_emoji, emoji_surface
from game.ui.text.engine import Face
from game.ui.text.lettering import GOLD_LETTERS, draw_lettering
from game.ui.theme import AMBER, SEATS
from game.ui.widgets.page import page, section

TROPHY_SECONDS, ROCKETS, ROCKET_SECONDS = 2.4, 14, 0.55
BURST = SPARKS._replace(count=46, speed=(500, 900), life=(0.8, 1.4), gravity=260, size=(34, 60))
GLITTER = TWINKLES._replace(count=40, speed=(500, 1500), life=(0.9, 1.6), size=(30, 70), over=0.8)


class Results(SessionScene[GameSession, GameAction]):
    def __init__(self, app: Context, session: GameSession) -> None:
        super().__init__(app, session)
        self.timeline = Timeline[Anim](self.stage.play_sound)
        self._fireworks = Timeline[Anim](self.stage.play_sound)  # for the end of a series
        self._begun = self._rehearsed = self._trophy_on = False

    @abstractmethod
    def reason(self) -> str:
        """Why the game ended as it did."""

    @abstractmethod
    def standings(self) -> Sequence[Standing]:
        """Best first."""

    @abstractmethod
    def offers(self) -> Sequence[Offer]: ...

    @abstractmethod
    def draw_report(self, ui: Frame, rect: FRect) -> None:
        """The game's part of the report page."""

    def awards(self) -> Sequence[Award]:
        """Best first, from the game's own events."""
        return ()

    def finale(self) -> str:
        """The headline, if this game has decided a whole series of them."""
        return ""

    def report_offers(self) -> Sequence[Offer]:
        return ()

    def draw_emblem(self, ui: Frame, seat: int, rect: FRect) -> None:
        """A badge on the seat's step."""

    def rematch(self) -> None:
        self.app.router.rematch(self.session)

    @cached_property
    def outcome(self) -> Outcome:
        reason, standings, awards = self.reason(), self.standings(), self.awards()
        finale = self.finale()
        return Outcome(self.session, self.cast, reason, standings, awards, self.draw_emblem, finale)

    @cached_property
    def _ceremony(self) -> Ceremony:
        return Ceremony(self.outcome, self.timeline)

    def on_show(self) -> None:
        if not self._begun:
            self._begun = True
            if self.finale():
                self._trophy_on = True
                entrance = self._fireworks.add(Anim.TROPHY, TROPHY_SECONDS, sound="whoosh")
                entrance.cue(0.3, sound="line").cue(0.5, sound="cheer")
            elif self.session.winners():
                self._ceremony.begin()

    def on_hide(self) -> None:
        self._fireworks.skip()
        self.timeline.skip()

    def spoken(self) -> list[Speech]:
        if not self.session.winners():
            return [Speech(_("Nobody won"))]
        names = self.session.names
        places = (f"{place}. {names[seat]}, {detail}." for place, seat, detail in self.standings())
        awards = (f"{award.title}: {award.detail}." for award in self.awards())
        texts = (self.finale(), self.reason(), " ".join(places), " ".join(awards))
        return [Speech(text) for text in texts if text]

    def overview(self) -> list[Speech]:
        return self.spoken()

    def music(self) -> Music:
        return Music() if self.timeline.busy or self._trophy_on else Music("title")

    def update(self, seconds: float) -> bool:
        moving = self.timeline.moving or self._fireworks.moving
        for timeline in (self.timeline, self._fireworks):
            timeline.advance(seconds * self.stage.look.speed)
        if self._trophy_on and not self._fireworks.busy:
            self._trophy_on, moving = False, True
            self._ceremony.begin()
            for number in range(ROCKETS):
                delay = DRUMROLL_SECONDS + number * ROCKET_SECONDS
                self._fireworks.tween((Anim.ROCKET, number), BURST.seconds, delay)
        return moving

    def draw_backdrop(self, ui: Frame) -> None:
        draw_backdrop(ui, "common/stage")
        _draw_footlights(ui)

    def draw(self, ui: Frame) -> None:
        if self.timeline.busy or self._trophy_on:
            skip = self._fireworks.skip if self._trophy_on else self._ceremony.skip
            offer_skip(ui, ui.rect, skip)
        footer, area = cut_bottom(cut_bottom(inset(ui.rect, 28, 0), 44)[1], 80, 20)
        if self._trophy_on:
            _draw_trophy(ui, area, self._fireworks.progress(Anim.TROPHY))
            return
        if self.session.winners():
            self._draw_ceremony(ui, area)
        else:
            self._draw_no_result(ui, area)
        report = Offer("report", _("Report"), lambda: self.stage.push(ReportPage(self)))
        draw_offers(ui, footer, [Offer("leave", _("Done"), self.close), report, *self.offers()])

    def _draw_ceremony(self, ui: Frame, area: FRect) -> None:
        if not self._rehearsed:
            # Its lettering, emoji and figures are made now, rather than in the middle of the show.
            self._rehearsed = True
            Ceremony(self.outcome, Timeline(self.stage.play_sound)).draw(ui.offscreen(), area)
        for number in range(ROCKETS if self.outcome.finale else 0):
            # The golden ratio scatters them evenly.
            across, down = number * 0.618 % 1, number * 0.37 % 1
            place = ui.rect.w * (0.12 + 0.76 * across), ui.rect.h * (0.16 + 0.3 * down)
            burst = BURST._replace(colours=(SEATS[number % len(SEATS)], "#ffffff"))
            draw_particles(ui, burst, place, self._fireworks.elapsed((Anim.ROCKET, number)), number)
        self._ceremony.draw(ui, area)

    def _draw_no_result(self, ui: Frame, area: FRect) -> None:
        headline, rest = cut_top(area.move(0, 120), 130)
        draw_lettering(ui, _("Nobody won"), headline, 96)
        words = _("The game was finished before it had begun.")
        ui.text(words, cut_top(rest, 70)[0], 36, face=Face.BOLD, align="centre")
        count = len(self.session.seats)
        side = min(280, area.w / count)
        places = row_of((area.centerx, area.centery + 120), count, side, side, 0)
        for seat, place in enumerate(places):
            self.cast.draw_seat(ui, self.session.seats, seat, place)


class ReportPage(Scene):
    """Every seat's place, beside what the game draws."""

    def __init__(self, results: Results[Any, Any]) -> None:
        super().__init__(results.stage)
        self._results, self._standings = results, results.standings()

    def draw(self, ui: Frame) -> None:
        body = page(ui, _("Report"), self.close)[1]
        if offers := self._results.report_offers():
            footer, body = cut_bottom(body, 80, 20)
            draw_offers(ui, footer, offers)
        left, right = cut_left(body, max(740, body.w * 0.38), 24)
        self._draw_standings(ui, section(ui, left, _("Standings")))
        self._results.draw_report(ui, right)

    def _draw_standings(self, ui: Frame, rect: FRect) -> None:
        session, pitch = self._results.session, min(130, (rect.h + 8) / len(self._standings))
        for place, seat, detail in self._standings:
            row, rect = cut_top(rect, pitch - 8, 8)
            ui.box(row, ui.theme.well, 18, AMBER if place == 1 else None, 3)
            number, row = cut_left(inset(row, 12, 3), 44, 8)
            side = min(96, row.h - 4)
            figure, row = cut_left(row, side, 14)
            colour = ui.theme.accent if place == 1 else ui.theme.muted
            ui.text(str(place), number, 44, colour, Face.TITLE, "centre")
            self._results.cast.draw_seat(ui, session.seats, seat, centred(figure.center, side))
            row = centred(row.center, row.w, min(row.h, 96))
            name, below = cut_top(row, row.h * 0.54)
            if seat in session.winners():
                crown, name = cut_right(name, 44, 8)
                draw_emoji(ui, "👑", centred(crown.center, 44))
            ui.text(session.names[seat], name, 36, face=Face.BOLD, max_lines=1)
            ui.text(detail, below, 26, ui.theme.muted, max_lines=1)


def _draw_trophy(ui: Frame, rect: FRect, share: float) -> None:
    """Shown before the podium, at the end of a whole series of games."""
    size = round(pop(ui, part(share, 0, 0.2)) * 20) / 20
    centre = rect.centerx, rect.centery + 60
    draw_particles(ui, GLITTER, centre, share * TROPHY_SECONDS - 0.3)
    angle = 0 if ui.look.reduced_motion else 2 * round(5 * wobble(part(share, 0.15, 1), 3))
    draw_surface(ui, emoji_surface("🏆", ui.px(480)), centre, size, angle)
    heading = centred((rect.centerx, rect.y + 170), rect.w - 80, 190)
    draw_lettering(ui, _("We have a champion!"), heading, 120, GOLD_LETTERS, scale=size)


@cached_drawing
def _draw_footlights(ui: Frame) -> None:
    for bulb in row_of((ui.rect.centerx, ui.rect.bottom - 14), int(ui.rect.w // 80), 64, 64, 16):
        draw_art(ui, "common/bulb", bulb)
