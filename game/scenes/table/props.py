"""Small things that both tables and the podium draw."""

import pygame
from pygame import FRect

from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import inset
from game.ui.motion import overshoot
from game.ui.theme import INK
from game.ui.widgets.icons import icon


def pop(ui: Frame, share: float) -> float:
    """The size of something that pops up, as `share` goes from 0 to 1."""
    return 1 if ui.look.reduced_motion else overshoot(share)


def offer_skip(ui: Frame, area: FRect, skip: Action) -> None:
    """A click anywhere in the area, or Enter, ends an animation."""
    arrow = pygame.SYSTEM_CURSOR_ARROW
    ui.spot(Hotspot("skip", area, skip, focusable=False, default=True, cursor=arrow))


def draw_token(
    ui: Frame, disc: FRect, mark: str, margin: float, fill: str, rim: str, rim_width: float = 2
) -> None:
    """An icon on a disc."""
    ui.box(disc, fill, disc.w / 2, rim, rim_width)
    icon(ui, mark, inset(disc, margin), INK)
