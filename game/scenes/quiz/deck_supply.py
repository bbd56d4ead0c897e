"""The decks that a set-up has read, and the way to another."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from game.decks.checks import deck_problems
from game.decks.progress import Progress, unwatched
from game.i18n import _
from game.play.quiz.piles import Source, read_sources
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.scenes.quiz.deck_picker import DeckPicker
from game.storage.decks.folders import Stamp, stamp_of
from game.ui.widgets.dialogs import Dialog

OnRead = Callable[[list[Source]], object]


class _Read(NamedTuple):
    stamp: Stamp
    sources: list[Source]
    faulty_cards: int


class DeckSupply:
    def __init__(self, app: Context) -> None:
        self._app = app
        self._read: dict[str, _Read] = {}
        self.recent: Sequence[str] = ()  # the keys that the picker lists first
        self.class_name = ""

    def categories(self, key: str, progress: Progress = unwatched) -> list[Source]:
        """Those with a card to play. The first call for a deck reads it."""
        if key not in self._read:
            path = self._app.library.path(key)
            stamp, reading = stamp_of(path), self._app.library.load(key, progress)
            problems = deck_problems(reading.deck, path.parent) if reading.problems else []
            sources = read_sources(key, reading.deck, path.parent)
            faulty = len({problem.line for problem in problems})
            self._read.setdefault(key, _Read(stamp, sources, faulty))  # another thread may be first
        return self._read[key].sources

    def to_mend(self, keys: Iterable[str]) -> dict[str, int]:
        """How many cards need mending, in each of these decks that has any."""
        return {
            k: read.faulty_cards for k in keys if (read := self._read.get(k)) and read.faulty_cards
        }

    def forget_changed(self) -> bool:
        """Whether any deck has been edited since it was read."""
        path = self._app.library.path
        changed = [k for k, read in self._read.copy().items() if read.stamp != stamp_of(path(k))]
        for key in changed:
            del self._read[key]
        return bool(changed)

    def choose(self, on_read: OnRead, title: str = "") -> None:
        title, take = title or _("Choose a deck"), partial(self.take, on_read)
        self._app.stage.push(DeckPicker(self._app, title, take, self.recent, self.class_name))

    def take(self, on_read: OnRead, key: str) -> None:
        stage = self._app.stage

        def check(sources: list[Source]) -> None:
            if sources:
                on_read(sources)
            else:
                advice = _("A game needs at least one card with a question and its answer.")
                stage.push(Dialog(stage, _("There is nothing to play yet"), advice))

        work_then(stage, _("Reading…"), partial(self.categories, key), check)
