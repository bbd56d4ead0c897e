"""The win, in both games: a podium, awards and the tally over rematches."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

import pygame
from pygame import FRect

from game.i18n import _
from game.scenes.context import Context
from game.scenes.table.ceremony import DRUMROLL_SECONDS, Ceremony, Outcome
from game.scenes.table.fireworks import Fireworks
from game.scenes.table.podium import Anim
from game.scenes.table.session_scene import GameAction, GameSession, SessionScene
from game.scenes.table.standings import Award, Offer, ReportPage, Standing, draw_offers
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_backdrop
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layer import Speech
from game.ui.layout import cut_bottom, cut_top, inset, row_of
from game.ui.motion import Timeline
from game.ui.scene import Music
from game.ui.text.engine import Face
from game.ui.text.lettering import draw_lettering

__all__ = ["Award", "Offer", "Results", "Standing"]


class Results(SessionScene[GameSession, GameAction]):
    def __init__(self, app: Context, session: GameSession) -> None:
        super().__init__(app, session)
        self.timeline = Timeline[Anim](self.stage.play_sound)
        self._fireworks = Fireworks(self.stage.play_sound)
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
    def _outcome(self) -> Outcome:
        return Outcome(
            self.session,
            self.cast,
            self.reason(),
            self.standings(),
            self.awards(),
            self.draw_emblem,
            self.finale(),
        )

    @cached_property
    def _ceremony(self) -> Ceremony:
        return Ceremony(self._outcome, self.timeline)

    def on_show(self) -> None:
        if not self._begun:
            self._begun = True
            if self.finale():
                self._trophy_on = True
                self._fireworks.bring_trophy()
            elif self.session.winners():
                self._ceremony.begin()

    def on_hide(self) -> None:
        self._fireworks.timeline.skip()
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
        moving = self.timeline.moving or self._fireworks.timeline.moving
        for timeline in (self.timeline, self._fireworks.timeline):
            timeline.advance(seconds * self.stage.look.speed)
        if self._trophy_on and not self._fireworks.timeline.busy:
            self._trophy_on, moving = False, True
            self._ceremony.begin()
            self._fireworks.launch(DRUMROLL_SECONDS)
        return moving

    def draw_backdrop(self, ui: Frame) -> None:
        draw_backdrop(ui, "common/stage")
        _draw_footlights(ui)

    def draw(self, ui: Frame) -> None:
        if self.timeline.busy or self._trophy_on:
            skip = self._fireworks.timeline.skip if self._trophy_on else self._ceremony.skip
            arrow = pygame.SYSTEM_CURSOR_ARROW
            ui.spot(Hotspot("skip", ui.rect, skip, focusable=False, default=True, cursor=arrow))
        footer, area = cut_bottom(cut_bottom(inset(ui.rect, 28, 0), 44)[1], 80, 20)
        if self._trophy_on:
            self._fireworks.draw_trophy(ui, area)
            return
        if self.session.winners():
            self._draw_ceremony(ui, area)
        else:
            self._draw_no_result(ui, area)
        report = Offer("report", _("Report"), self._open_report)
        draw_offers(ui, footer, [Offer("leave", _("Done"), self.close), report, *self.offers()])

    def _draw_ceremony(self, ui: Frame, area: FRect) -> None:
        if not self._rehearsed:
            # Its lettering, emoji and figures are made now, rather than in the middle of the show.
            self._rehearsed = True
            Ceremony(self._outcome, Timeline(self.stage.play_sound)).draw(ui.offscreen(), area)
        if self._outcome.finale:
            self._fireworks.draw_rockets(ui)
        self._ceremony.draw(ui, area)

    def _draw_no_result(self, ui: Frame, area: FRect) -> None:
        headline, rest = cut_top(area.move(0, 120), 130)
        draw_lettering(ui, _("Nobody won"), headline, 96)
        words = _("The game was finished before it had begun.")
        ui.text(words, cut_top(rest, 70)[0], 36, face=Face.BOLD, align="centre")
        characters = self.cast.of(self.session.seats)
        side = min(280, area.w / len(characters))
        places = row_of((area.centerx, area.centery + 120), len(characters), side, side, 0)
        for seat, place in enumerate(places):
            self.cast.draw(ui, characters[seat], seat, place, "idle")

    def _open_report(self) -> None:
        standings, draw, offers = self.standings(), self.draw_report, self.report_offers
        self.stage.push(ReportPage(self.stage, self.session, self.cast, standings, draw, offers))


@cached_drawing
def _draw_footlights(ui: Frame) -> None:
    for bulb in row_of((ui.rect.centerx, ui.rect.bottom - 14), int(ui.rect.w // 80), 64, 64, 16):
        draw_art(ui, "common/bulb", bulb)
