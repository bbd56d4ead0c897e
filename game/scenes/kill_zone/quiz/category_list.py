"""Which categories the quiz asks, at set-up. It can ask any number of them."""

from collections.abc import Collection, Sequence, Set
from dataclasses import replace
from functools import partial
from random import Random

from pygame import FRect

from game.colours import COLOURS
from game.play.quiz.piles import LARGEST_PILE, Source, card_key, deal_piles, give_colours
from game.scenes.context import Context
from game.scenes.quiz.deck_supply import DeckSupply
from game.scenes.quiz.pile_list import Dealt, PileList
from game.scenes.workshop.widgets.row_list import RowList
from game.scenes.workshop.widgets.rows import excerpt
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_left, inset
from game.ui.motion import clamp
from game.ui.theme import INK, MINT
from game.ui.widgets.icons import icon

MOST_PILES = 36  # more than a quiz has cards
MOST_CARDS = len(COLOURS) * LARGEST_PILE  # in all of a game's piles


class CategoryList(PileList):
    def __init__(self, app: Context, supply: DeckSupply) -> None:
        super().__init__(app, supply)
        self._list = RowList("categories")

    def arrange(self, sources: Sequence[Source]) -> dict[str, Source]:
        further = enumerate(sources[len(COLOURS) :], len(COLOURS) + 1)
        return give_colours(sources) | {f"category {n}": source for n, source in further}

    def deal(self, seen: Set[str], missed: Set[str], rng: Random) -> Dealt:
        """Of very many categories it takes those with missed cards, then those with new ones."""

        def urgency(source: Source) -> tuple[bool, bool]:
            keys = set(map(card_key, source.cards))
            return keys.isdisjoint(missed), keys <= seen

        if len(sources := self.categories) <= len(COLOURS):
            return super().deal(seen, missed, rng)
        sources = sorted(rng.sample(sources, len(sources)), key=urgency)[:MOST_PILES]
        piles, media = deal_piles(self.arrange(sources), seen, rng, missed)
        size = MOST_CARDS // len(piles)
        piles = {key: replace(pile, cards=pile.cards[:size]) for key, pile in piles.items()}
        cards = [card for pile in piles.values() for card in pile.cards]
        return piles, {name: media[name] for c in cards for name in (c.image, c.sound) if name}

    def _draw_categories(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        offered, asked = self._categories_on_offer(), set(map(id, self.sources.values()))
        count = (len(offered) + 1) // 2
        for line, row in self._list.rows(ui, rect, count, clamp(int(rect.h / count), 60, 76)):
            places = zip(range(2 * line, len(offered)), columns(row, 2, 8), strict=False)
            for index, cell in places:
                source = offered[index]
                touch = ui.spot(Hotspot(f"category:{index}", cell, partial(self._toggle, source)))
                ui.box(cell, ui.theme.raised if touch.hover else ui.theme.well, 14)
                mark, room = cut_left(inset(cell, 12, 1), 32, 12)
                box, on = centred(mark.center, 32), id(source) in asked
                ui.box(box, MINT if on else None, 8, None if on else ui.theme.line)
                if on:
                    icon(ui, "tick", inset(box, 4), INK)
                ui.text(excerpt(source.name), room, 26, ui.theme.text if on else ui.theme.muted)

    def _toggle(self, source: Source) -> None:
        """Leaving out the last one brings them all back."""
        offered, asked = self._categories_on_offer(), set(map(id, self.categories)) ^ {id(source)}
        chosen = [one for one in offered if id(one) in asked] or offered
        if len(chosen) == len(offered) and len(self.decks) == 1:
            self.use_deck(offered)
        else:
            self._use(self.arrange(chosen))
