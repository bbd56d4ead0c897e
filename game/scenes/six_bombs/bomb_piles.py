"""Which category each colour of bomb asks, at set-up."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from game.colours import COLOURS
from game.i18n import _, format_number
from game.play.quiz.piles import Source
from game.scenes.quiz.pile_list import PileList, draw_pile_mark
from game.scenes.workshop.widgets.rows import card_count
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, grid
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, Option

PILE_PITCH = 84


class BombPiles(PileList):
    def use_deck(self, sources: list[Source]) -> None:
        super().use_deck(sources)
        if len(sources) > len(COLOURS):
            more = _("The first six of its {count} categories are in. You can change them.")
            self._stage.notices.say(more.format(count=format_number(len(sources))))

    def _draw_categories(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        rect.h = min(rect.h, 3 * PILE_PITCH)
        for colour, cell in zip(COLOURS, grid(rect, 2, 3, 8), strict=True):
            cell = centred(cell.center, cell.w, min(cell.h, 68))
            left, cell = cut_left(cell, 52, 6)
            source = self.sources.get(colour)
            draw_pile_mark(ui, colour, centred(left.center, 62), 1 if source else 0.3)
            label = source.name if source else _("Not used")
            drop_down(ui, f"colour:{colour}", cell, label, partial(self._offer, colour))
            if colour in scarce:
                ui.box(cell, None, 16, ui.theme.danger)

    def _offer(self, colour: str, sources: Sequence[Source] = ()) -> None:
        options = []
        for source in sources or self._categories_on_offer():
            size = _("Fresh numbers") if source.has_fresh_numbers else card_count(len(source.cards))
            choose, chosen = partial(self._set, colour, source), source is self.sources.get(colour)
            detail = f"{source.deck_title} · {size}"
            options.append(Option(source.name, choose, detail=detail, chosen=chosen))
        elsewhere = partial(self._supply.choose, partial(self._offer, colour))
        options.append(Option(_("From another deck…"), elsewhere))
        if set(self.sources) != {colour}:
            unused = colour not in self.sources
            options.append(Option(_("Not used"), partial(self._set, colour, None), chosen=unused))
        self._stage.push(Menu(self._stage, _("What do these bombs ask?"), options))

    def _set(self, colour: str, source: Source | None) -> None:
        changed = {**self.sources, colour: source}
        self._use({each: found for each in COLOURS if (found := changed.get(each))})
