"""The win, in both games: a podium, awards and the tally over rematches."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import cached_property

import pygame
from pygame import FRect

from game.i18n import _
from game.scenes.context import Context
from game.scenes.table.ceremony import Ceremony, Outcome
from game.scenes.table.podium import Anim
from game.scenes.table.session_scene import GameAction, GameSession, SessionScene
from game.scenes.table.standings import Award, Offer, ReportPage, Standing, draw_offers
from game.ui.drawing_cache import cached_drawing
from game.ui.effects.sprites import draw_art, draw_backdrop
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layer import Speech
from game.ui.layout import cut_bottom, inset, row_of
from game.ui.motion import Timeline
from game.ui.scene import Music

__all__ = ["Award", "Offer", "Results", "Standing"]


class Results(SessionScene[GameSession, GameAction]):
    def __init__(self, app: Context, session: GameSession) -> None:
        super().__init__(app, session)
        self.timeline = Timeline[Anim](self.stage.play_sound)
        self._begun = self._rehearsed = False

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

    def report_offers(self) -> Sequence[Offer]:
        return ()

    def draw_emblem(self, ui: Frame, seat: int, rect: FRect) -> None:
        """A badge on the seat's step."""

    def rematch(self) -> None:
        self.app.router.start(self.session.rematch(self.app.new_seed()))

    @cached_property
    def _outcome(self) -> Outcome:
        return Outcome(
            self.session,
            self.cast,
            self.reason(),
            self.standings(),
            self.awards(),
            self.draw_emblem,
        )

    @cached_property
    def _ceremony(self) -> Ceremony:
        return Ceremony(self._outcome, self.timeline)

    def on_show(self) -> None:
        if not self._begun:
            self._begun = True
            self._ceremony.begin()

    def on_hide(self) -> None:
        self.timeline.skip()

    def spoken(self) -> list[Speech]:
        names = self.session.names
        places = (f"{place}. {names[seat]}, {detail}." for place, seat, detail in self.standings())
        awards = (f"{award.title}: {award.detail}." for award in self.awards())
        return [Speech(text) for text in (self.reason(), " ".join(places), " ".join(awards))]

    def overview(self) -> list[Speech]:
        return self.spoken()

    def music(self) -> Music:
        return Music() if self.timeline.busy else Music("title")

    def update(self, seconds: float) -> bool:
        moving = self.timeline.moving
        self.timeline.advance(seconds * self.stage.look.speed)
        return moving

    def draw_backdrop(self, ui: Frame) -> None:
        draw_backdrop(ui, "common/stage")
        _draw_footlights(ui)

    def draw(self, ui: Frame) -> None:
        if self.timeline.busy:
            skip, arrow = self._ceremony.skip, pygame.SYSTEM_CURSOR_ARROW
            ui.spot(Hotspot("skip", ui.rect, skip, focusable=False, default=True, cursor=arrow))
        footer, area = cut_bottom(cut_bottom(inset(ui.rect, 28, 0), 44)[1], 80, 20)
        if not self._rehearsed:
            # Its lettering, emoji and figures are made now, rather than in the middle of the show.
            self._rehearsed = True
            Ceremony(self._outcome, Timeline(self.stage.play_sound)).draw(ui.offscreen(), area)
        self._ceremony.draw(ui, area)
        report = Offer("report", _("Report"), self._open_report)
        draw_offers(ui, footer, [Offer("leave", _("Done"), self.close), report, *self.offers()])

    def _open_report(self) -> None:
        standings, draw, offers = self.standings(), self.draw_report, self.report_offers
        self.stage.push(ReportPage(self.stage, self.session, self.cast, standings, draw, offers))


@cached_drawing
def _draw_footlights(ui: Frame) -> None:
    for bulb in row_of((ui.rect.centerx, ui.rect.bottom - 14), int(ui.rect.w // 80), 64, 64, 16):
        draw_art(ui, "common/bulb", bulb)
