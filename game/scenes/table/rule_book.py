"""Illustrated rule pages."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.input.keys import REMOTE_KEYS
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, inset, row_of
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import sheet
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

RULE_SIZE, RULING_SIZE = 36, 29
TAG_WIDTH = 150
GAP = 22
Picture = Callable[[Frame, FRect], None]


class RulePage:
    """Its texts are marked with N_. `rulings` settle what the boxed game's rules leave open."""

    def __init__(self, title: str, picture: Picture, *rules: str, rulings: Sequence[str] = ()):
        self.title, self.picture, self.rules, self.rulings = title, picture, rules, rulings


class RuleBook(Overlay):
    def __init__(self, stage: Stage, game: str, pages: Sequence[RulePage]) -> None:
        super().__init__(stage)
        self._game, self._pages = game, pages
        self._number = 0
        self._scroll = ScrollArea("rules")

    def on_key(self, event: Event) -> bool:
        step = REMOTE_KEYS.get(event.key)
        if step and 0 <= self._number + step < len(self._pages):
            self._turn_to(self._number + step)
        return bool(step)

    def draw(self, ui: Frame) -> None:
        page = self._pages[self._number]
        title = _("{game}: {page}").format(game=self._game, page=_(page.title))
        body = sheet(ui, title, 1720, 940, self.close)
        footer, body = cut_bottom(body, 72, 24)
        picture, words = cut_left(body, body.w * 0.42, 40)
        ui.box(picture, ui.theme.well, 24)
        with ui.inert():
            page.picture(ui, inset(picture, 24))
        self._draw_words(ui, words, page)
        self._draw_footer(ui, footer)

    def _draw_words(self, ui: Frame, rect: FRect, page: RulePage) -> None:
        width = rect.w - BAR_ROOM
        rules = [ui.measure(_(rule), RULE_SIZE, width=width)[1] for rule in page.rules]
        rulings = [ui.measure(_(r), RULING_SIZE, width=width - TAG_WIDTH)[1] for r in page.rulings]
        total = sum(height + GAP for height in rules + rulings) - GAP
        room = centred(rect.center, rect.w, min(rect.h, total))
        with self._scroll.showing(ui, room, total) as rest:
            for rule, height in zip(page.rules, rules, strict=True):
                row, rest = cut_top(rest, height, GAP)
                ui.text(_(rule), row, RULE_SIZE, valign="top")
            for ruling, height in zip(page.rulings, rulings, strict=True):
                row, rest = cut_top(rest, height, GAP)
                tag = FRect(row.x, row.y + 2, TAG_WIDTH - 16, 34)
                ui.box(tag, None, 17, ui.theme.accent)
                # Translators: a tag on a point that the printed rules leave open.
                ui.text(_("Ruling"), tag, 22, ui.theme.accent, Face.BOLD, "centre")
                ui.text(_(ruling), cut_left(row, TAG_WIDTH)[1], RULING_SIZE, ui.theme.muted)

    def _draw_footer(self, ui: Frame, rect: FRect) -> None:
        number, count = self._number, len(self._pages)
        back = partial(self._turn_to, number - 1) if number else None
        button(ui, "previous", cut_left(rect, 240)[0], _("Previous"), back, icon="back")
        for index, place in enumerate(row_of(rect.center, count, 48, 64, 0)):
            turn = partial(self._turn_to, index)
            touch = ui.spot(Hotspot(f"page:{index}", place, turn, focusable=False))
            side = 28 if index == number or touch.hover else 18
            colour = ui.theme.accent if index == number else ui.theme.line
            ui.box(centred(place.center, side), colour, side / 2)
        last = number == count - 1
        onwards = self.close if last else partial(self._turn_to, number + 1)
        label = _("Done") if last else _("Next")
        button(ui, "next", cut_right(rect, 240)[0], label, onwards, "primary")

    def _turn_to(self, number: int) -> None:
        self._number, self._scroll.offset = number, 0
