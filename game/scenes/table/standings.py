"""What a game says about how it ended, and the page with its detailed report."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from pygame import FRect

from game.i18n import _
from game.play.session import AnySession
from game.scenes.table.cast import Cast
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.scene import Scene
from game.ui.stage import Stage
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.theme import AMBER
from game.ui.widgets.button import Kind, button
from game.ui.widgets.page import page, section


class Standing(NamedTuple):
    place: int
    seat: int
    detail: str


class Award(NamedTuple):
    emoji: str
    title: str
    detail: str


class Offer(NamedTuple):
    name: str
    label: str
    action: Action | None
    kind: Kind = "plain"


def draw_offers(ui: Frame, rect: FRect, offers: Sequence[Offer]) -> None:
    width = min(380, (rect.w + 16) / len(offers) - 16)
    places = row_of(rect.center, len(offers), width, rect.h, 16)
    for offer, place in zip(offers, places, strict=True):
        button(ui, offer.name, place, offer.label, offer.action, offer.kind, size=30)


class ReportPage(Scene):
    """Every seat's place, beside what the game draws."""

    def __init__(
        self,
        stage: Stage,
        session: AnySession,
        cast: Cast,
        standings: Sequence[Standing],
        draw_report: Callable[[Frame, FRect], None],
        offers: Callable[[], Sequence[Offer]],
    ) -> None:
        super().__init__(stage)
        self._session, self._cast, self._standings = session, cast, standings
        self._draw_report, self._offers = draw_report, offers

    def draw(self, ui: Frame) -> None:
        body = page(ui, _("Report"), self.close)[1]
        if offers := self._offers():
            footer, body = cut_bottom(body, 80, 20)
            draw_offers(ui, footer, offers)
        left, right = cut_left(body, max(740, body.w * 0.38), 24)
        self._draw_standings(ui, section(ui, left, _("Standings")))
        self._draw_report(ui, right)

    def _draw_standings(self, ui: Frame, rect: FRect) -> None:
        pitch = min(130, (rect.h + 8) / len(self._standings))
        characters = self._cast.of(self._session.seats)
        for place, seat, detail in self._standings:
            row, rect = cut_top(rect, pitch - 8, 8)
            ui.box(row, ui.theme.well, 18, AMBER if place == 1 else None, 3)
            number, row = cut_left(inset(row, 12, 3), 44, 8)
            side = min(96, row.h - 4)
            figure, row = cut_left(row, side, 14)
            colour = ui.theme.accent if place == 1 else ui.theme.muted
            ui.text(str(place), number, 44, colour, Face.TITLE, "centre")
            self._cast.draw(ui, characters[seat], seat, centred(figure.center, side), "idle")
            row = centred(row.center, row.w, min(row.h, 96))
            name, below = cut_top(row, row.h * 0.54)
            if seat in self._session.winners():
                crown, name = cut_right(name, 44, 8)
                draw_emoji(ui, "👑", centred(crown.center, 44))
            ui.text(self._session.names[seat], name, 36, face=Face.BOLD, max_lines=1)
            ui.text(detail, below, 26, ui.theme.muted, max_lines=1)
