"""The choice of questions for 6 Bombs, at set-up: by the colour of bomb, and by player."""

from collections.abc import Collection, Sequence
from functools import partial

from pygame import FRect

from game.colours import COLOURS
from game.i18n import _, format_number
from game.play.quiz.piles import Source
from game.rules.six_bombs.state import MOST_PLAYERS
from game.scenes.context import Context
from game.scenes.quiz.deck_picker import DeckSupply
from game.scenes.quiz.pile_list import PileList, draw_pile_mark, title_of
from game.scenes.six_bombs.cast import CAST, team_name
from game.scenes.table.setup_page import SeatList
from game.scenes.workshop.widgets.rows import card_count
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, cut_right, grid
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, Option

PITCH = 84


class BombPiles(PileList):
    """Which category each colour of bomb asks."""

    def use_deck(self, sources: list[Source]) -> None:
        super().use_deck(sources)
        if len(sources) > len(COLOURS):
            more = _("The first six of its {count} categories are in. You can change them.")
            self._stage.notices.say(more.format(count=format_number(len(sources))))

    def _draw_categories(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        rect.h = min(rect.h, 3 * PITCH)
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
        options = [
            Option(
                source.name,
                partial(self._set, colour, source),
                detail=f"{source.deck_title} · {_size_of(source)}",
                chosen=source is self.sources.get(colour),
            )
            for source in sources or self._categories_on_offer()
        ]
        elsewhere = partial(self._supply.choose, partial(self._offer, colour))
        options.append(Option(_("From another deck…"), elsewhere))
        if set(self.sources) != {colour}:
            unused = colour not in self.sources
            options.append(Option(_("Not used"), partial(self._set, colour, None), chosen=unused))
        self._stage.push(Menu(self._stage, _("What do these bombs ask?"), options))

    def _set(self, colour: str, source: Source | None) -> None:
        changed = {**self.sources, colour: source}
        self._use({each: found for each in COLOURS if (found := changed.get(each))})


def _size_of(source: Source) -> str:
    return _("Fresh numbers") if source.has_fresh_numbers else card_count(len(source.cards))


class SeatDecks(SeatList):
    """Each player can have decks of their own, in place of the table's."""

    second_line = 58

    def __init__(self, app: Context, supply: DeckSupply) -> None:
        settings = app.store.settings
        names = [team_name(character) for character in CAST.characters[:MOST_PLAYERS]]
        super().__init__(app.stage, settings.six_bombs_seats, names, 2, CAST)
        self._supply = supply
        self._decks = dict(enumerate(settings.seat_decks))  # their keys, by seat
        self.read()

    def read(self) -> None:
        def categories(keys: Sequence[str]) -> set[str]:
            return {key for key in keys if not self._supply.categories(key)}

        def begin(gone: set[str]) -> None:
            self._decks = {
                seat: tuple(key for key in keys if key not in gone)
                for seat, keys in self._decks.items()
            }
            self.is_read = True
            if gone:
                self._stage.notices.say(_("A player’s own deck is gone."))

        keys = [key for keys in self._decks.values() for key in keys]
        self.is_read = not keys
        if keys:
            self._stage.run(partial(categories, keys), begin)

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        """By seat. A computer player has none."""
        decks = tuple(
            () if seat.computer else self._decks.get(index, ())
            for index, seat in enumerate(self._seats)
        )
        return decks if any(decks) else ()

    def sources(self, seat: int) -> list[Source]:
        keys = self.decks[seat] if self.decks and self.is_read else ()
        return [source for key in keys for source in self._supply.categories(key)]

    def _draw_more(self, ui: Frame, rect: FRect, index: int) -> None:
        place, offer = cut_right(rect, 62)[1], partial(self._offer, index)
        name = f"seat deck:{index}"
        if sources := self.sources(index):
            drop_down(ui, name, place, title_of(sources), offer)
        else:
            button(ui, name, place, _("A deck of their own"), offer, "quiet", "plus", 23)

    def _offer(self, index: int) -> None:
        keys = self._decks.get(index, ())
        title = _("A deck for {name}").format(name=self.seats[index].name)

        def choose(kept: tuple[str, ...]) -> None:
            self._supply.choose(lambda sources: use(*kept, sources[0].deck), title)

        def use(*keys: str) -> None:
            self._decks[index] = tuple(dict.fromkeys(keys))

        if not keys:
            choose(())
            return
        options = [
            Option(_("Choose another deck"), partial(choose, ())),
            Option(_("Add one more deck"), partial(choose, keys)),
            Option(_("The table’s deck"), use),
        ]
        self._stage.push(Menu(self._stage, title, options))

    def _remove(self, index: int) -> None:
        decks = [self._decks.get(seat, ()) for seat in range(len(self._seats)) if seat != index]
        self._decks = dict(enumerate(decks))
        super()._remove(index)
