"""Chooses a deck for a game, or for one of its players."""

from collections.abc import Callable, Sequence
from functools import partial

from pygame import FRect

from game.decks.checks import can_be_played
from game.i18n import _
from game.scenes.context import Context
from game.scenes.workshop.deck_browser import DeckBrowser
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.layout import columns
from game.ui.widgets.button import button
from game.ui.widgets.page import page


class DeckPicker(DeckBrowser):
    actions_height = 80

    def __init__(
        self,
        app: Context,
        title: str,
        on_choose: Callable[[str], object],
        recent: Sequence[str],
        class_name: str,
    ) -> None:
        """`on_choose` gets the deck's key once the picker has closed."""
        used = (
            _("Used lately by {name}").format(name=class_name) if class_name else _("Used lately")
        )
        super().__init__(app, recent, used)
        self._title, self._on_choose = title, on_choose

    def take_imported(self, entry: DeckEntry) -> None:
        self._use(entry)

    def draw(self, ui: Frame) -> None:
        self.draw_body(ui, page(ui, self._title, self.close)[1])

    def draw_actions(self, ui: Frame, rect: FRect, entry: DeckEntry) -> None:
        reading = self.listing.reading(entry)
        categories = reading.deck.categories if reading else ()
        playable = not reading or any(can_be_played(c) for one in categories for c in one.cards)
        edit, use = columns(rect, 2, 14)
        self.draw_edit(ui, edit, entry)
        action = partial(self._use, entry) if playable else None
        button(ui, "use", use, _("Use this deck"), action, "primary", "tick", 34)

    def _use(self, entry: DeckEntry) -> None:
        self.close()
        self._on_choose(entry.key)
