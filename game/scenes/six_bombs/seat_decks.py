"""The list of players at set-up, where each can have decks in place of the table's."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _
from game.play.quiz.piles import Source
from game.rules.six_bombs.state import MOST_PLAYERS
from game.scenes.context import Context
from game.scenes.quiz.deck_picker import DeckSupply
from game.scenes.quiz.pile_list import title_of
from game.scenes.six_bombs.cast import CAST, team_name
from game.scenes.table.seat_list import SeatList
from game.ui.frame import Frame
from game.ui.layout import cut_right
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, Option


class SeatDecks(SeatList):
    second_line = 58

    def __init__(self, app: Context, supply: DeckSupply) -> None:
        settings = app.store.settings
        names = [team_name(character) for character in CAST.characters[:MOST_PLAYERS]]
        super().__init__(app.stage, settings.six_bombs_seats, names, 2, CAST)
        self._supply = supply
        self._decks = dict(enumerate(settings.seat_decks))  # their keys, by seat
        self.read()

    def read(self) -> None:
        def unplayable(keys: Sequence[str]) -> set[str]:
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
            self._stage.run(partial(unplayable, keys), begin)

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
