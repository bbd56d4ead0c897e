"""The decks that a set-up has read, and the screen that chooses another."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from pygame import FRect

from game.decks.checks import can_be_played, deck_problems
from game.decks.progress import Progress, unwatched
from game.i18n import _
from game.play.quiz.piles import Source, read_sources
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.deck_browser import DeckBrowser
from game.storage.decks.folders import Stamp, stamp_of
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.layout import columns
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog
from game.ui.widgets.page import page

OnRead = Callable[[list[Source]], object]


class _Read(NamedTuple):
    stamp: Stamp
    sources: list[Source]
    faulty_cards: int


class DeckSupply:
    def __init__(self, app: Context) -> None:
        self.app = app
        self._read: dict[str, _Read] = {}
        self.recent: Sequence[str] = ()  # the keys that the picker lists first
        self.class_name = ""

    def categories(self, key: str, progress: Progress = unwatched) -> list[Source]:
        """Those with a card to play. The first call for a deck reads it."""
        if key not in self._read:
            path = self.app.library.path(key)
            stamp, reading = stamp_of(path), self.app.library.load(key, progress)
            problems = deck_problems(reading.deck, path.parent) if reading.problems else []
            sources = read_sources(key, reading.deck, path.parent)
            faulty = len({problem.line for problem in problems})
            self._read.setdefault(key, _Read(stamp, sources, faulty))  # another thread may be first
        return self._read[key].sources

    def to_mend(self, keys: Iterable[str]) -> dict[str, int]:
        """How many cards need mending, in each of these decks that has any."""
        known = {key: read for key in keys if (read := self._read.get(key))}
        return {key: read.faulty_cards for key, read in known.items() if read.faulty_cards}

    def forget_changed(self) -> bool:
        """Whether any deck has been edited since it was read."""
        path = self.app.library.path
        changed = [k for k, read in self._read.copy().items() if read.stamp != stamp_of(path(k))]
        for key in changed:
            del self._read[key]
        return bool(changed)

    def choose(self, on_read: OnRead, title: str = "") -> None:
        self.app.stage.push(DeckPicker(self, title or _("Choose a deck"), on_read))

    def take(self, on_read: OnRead, key: str) -> None:
        stage = self.app.stage

        def check(sources: list[Source]) -> None:
            if sources:
                on_read(sources)
            else:
                advice = _("A game needs at least one card with a question and its answer.")
                stage.push(Dialog(stage, _("There is nothing to play yet"), advice))

        work_then(stage, _("Reading…"), partial(self.categories, key), check)


class DeckPicker(DeckBrowser):
    actions_height = 80

    def __init__(self, supply: DeckSupply, title: str, on_read: OnRead) -> None:
        """`on_read` gets the deck's categories once the picker has closed."""
        name = supply.class_name
        used = _("Used lately by {name}").format(name=name) if name else _("Used lately")
        super().__init__(supply.app, supply.recent, used)
        self._title, self._on_choose = title, partial(supply.take, on_read)

    def take_imported(self, entry: DeckEntry) -> None:
        self.close()
        self._on_choose(entry.key)

    def draw(self, ui: Frame) -> None:
        self.draw_body(ui, page(ui, self._title, self.close)[1])

    def draw_actions(self, ui: Frame, rect: FRect, entry: DeckEntry) -> None:
        reading = self.listing.reading(entry)
        categories = reading.deck.categories if reading else ()
        playable = not reading or any(can_be_played(c) for one in categories for c in one.cards)
        edit, use = columns(rect, 2, 14)
        self.draw_edit(ui, edit, entry)
        action = partial(self.take_imported, entry) if playable else None
        button(ui, "use", use, _("Use this deck"), action, "primary", "tick", 34)
