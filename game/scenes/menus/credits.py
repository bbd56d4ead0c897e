"""The works by others that the app is made with, and their licences."""

import re
from functools import partial

from pygame import FRect

from game import __version__
from game.i18n import _
from game.scenes.context import AppScene, Context
from game.system.licences import Notice, app_notices
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import cut_left, cut_top, inset
from game.ui.text.engine import Face
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

PITCH, TEXT_SIZE, GAP = 88, 24, 18


def paragraphs(text: str) -> list[str]:
    """A licence's lines joined up, without the rules that are drawn in dashes or stars."""
    blocks = re.split(r"\n(?:[\s.]|[-=*#_~]{3,})*\n", f"\n{text}\n")
    return [" ".join(block.split()) for block in blocks if block.strip()]


class CreditsScene(AppScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._notices = app_notices()
        self._list, self._page = ScrollArea("works"), ScrollArea("licence")
        self._heights: dict[tuple[str, float, int], float] = {}
        self._choose(self._notices[0])

    def draw(self, ui: Frame) -> None:
        beside, body = page(ui, _("Credits"), self.close)
        ui.text(f"Short Fuse {__version__}", beside, 26, ui.theme.muted, align="right")
        thanks, body = cut_top(body, 52, 14)
        ui.text(_("Short Fuse is made with these works. Thank you to their authors."), thanks, 28)
        works, licence = cut_left(body, 500, 24)
        ui.panel(works)
        for index, row in self._list.rows(ui, inset(works, 16), len(self._notices), PITCH):
            self._draw_work(ui, cut_top(row, PITCH - 4)[0], index)
        self._draw_licence(ui, section(ui, licence, self._chosen.name))

    def _draw_work(self, ui: Frame, row: FRect, index: int) -> None:
        notice = self._notices[index]
        touch = ui.spot(Hotspot(f"work:{index}", row, partial(self._choose, notice)))
        chosen = notice is self._chosen
        if chosen or touch.hover:
            ui.box(row, ui.theme.raised, 16, ui.theme.accent if chosen else None)
        name, licence = cut_top(inset(row, 18, 4), 42)
        ui.text(notice.name, name, 28, face=Face.BOLD, max_lines=1)
        ui.text(notice.licence, licence, 22, ui.theme.muted, max_lines=1)

    def _draw_licence(self, ui: Frame, rect: FRect) -> None:
        """Only what shows is measured, since some licences run to twenty pages."""
        width, size = rect.w - BAR_ROOM, ui.font_px(TEXT_SIZE)
        em, top = size / ui.scale, 0.0
        shown: list[tuple[str, float, float]] = []
        for text in self._paragraphs:
            key = (text, width, size)
            height = self._heights.get(key, (len(text) * 0.5 * em // width + 1) * 1.3 * em)
            if -height - rect.h < top - self._page.offset < 2 * rect.h:
                if key not in self._heights:
                    height = self._heights[key] = ui.measure(text, TEXT_SIZE, width=width)[1]
                shown.append((text, top, height))
            top += height + GAP
        with self._page.showing(ui, rect, top) as content:
            for text, y, height in shown:
                place = FRect(content.x, content.y + y, width, height)
                if place.colliderect(rect):
                    ui.text(text, place, TEXT_SIZE, valign="top")

    def _choose(self, notice: Notice) -> None:
        self._chosen, self._paragraphs = notice, paragraphs(notice.text)
        self._page.offset = 0
