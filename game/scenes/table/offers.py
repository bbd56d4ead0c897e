"""Buttons that one part of a screen describes and another part places."""

from collections.abc import Sequence
from typing import NamedTuple

from pygame import FRect

from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import row_of
from game.ui.widgets.button import Kind, button


class Offer(NamedTuple):
    name: str
    label: str
    action: Action | None  # with none, it is greyed out
    kind: Kind = "plain"
    icon: str = ""

    def draw(self, ui: Frame, rect: FRect, size: float, leads: bool = False) -> None:
        button(ui, self.name, rect, self.label, self.action, self.kind, self.icon, size, leads)


def draw_offers(ui: Frame, rect: FRect, offers: Sequence[Offer]) -> None:
    width = min(380, (rect.w + 16) / len(offers) - 16)
    places = row_of(rect.center, len(offers), width, rect.h, 16)
    for offer, place in zip(offers, places, strict=True):
        offer.draw(ui, place, 30)
