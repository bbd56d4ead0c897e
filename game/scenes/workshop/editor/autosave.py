"""Saves the edited deck whenever the typing pauses."""

from dataclasses import replace
from typing import Literal

from game.decks.media import read_media
from game.decks.model import Deck, RefusedError
from game.i18n import _
from game.scenes.context import Context
from game.scenes.workshop.editor.edited_deck import EditedDeck
from game.storage.decks.deck_file import ChangedOutsideError, DeckFile
from game.ui.tasks import Task

PAUSE_SECONDS = 0.6
LONGEST_WAIT_SECONDS = 4.0  # for someone who never pauses, and between tries after a failure


class Autosave:
    def __init__(self, app: Context, file: DeckFile, edited: EditedDeck) -> None:
        self.file = file
        self.failure = ""  # why the last save failed
        self.clash = False  # another program changed the file under unsaved edits
        self._app, self._edited = app, edited
        self._written = self._seen = edited.deck
        self._paused = self._waited = 0.0
        self._rescued: Deck | None = None
        self._task: Task[None] | None = None

    @property
    def unsaved(self) -> bool:
        return self._edited.deck is not self._written

    @property
    def stuck(self) -> Literal["", "clash", "failure"]:
        """What keeps the edits from being saved, if anything does."""
        if not self.unsaved:
            return ""
        return "clash" if self.clash else "failure" if self.failure else ""

    def update(self, seconds: float) -> None:
        if not self.unsaved:
            return
        if self._edited.deck is not self._seen:
            self._seen, self._paused = self._edited.deck, 0.0
        self._paused += seconds
        self._waited += seconds
        paused = self._paused >= PAUSE_SECONDS and not self.failure
        if paused or self._waited >= LONGEST_WAIT_SECONDS:
            self.start()

    def start(self) -> None:
        if self.unsaved and not self.clash and (self._task is None or self._task.finished):
            deck, self._waited = self._edited.deck, 0.0
            self._task = self._app.stage.run(lambda: self._write(deck), lambda _done: None)

    def finish(self) -> bool:
        """Saves now. True if the file holds the deck."""
        if self._task:
            self._task.wait()
        if self.unsaved and not self.clash:
            self._write(self._edited.deck)
        return not self.unsaved

    def settle(self) -> None:
        """The deck is in its file by some other way, or is to be given up."""
        self._written, self.failure, self.clash = self._edited.deck, "", False

    def as_copy(self) -> Deck:
        deck = self._edited.deck
        return replace(deck, title=_("{title} (my changes)").format(title=deck.title))

    def rescue(self) -> bool:
        """What cannot go in its own file becomes a new deck. False if that fails too."""
        if self.finish() or self._rescued is self._edited.deck:
            return True
        copy = self.as_copy()
        try:
            self._app.library.add(copy, read_media(copy, self.file.folder))
        except RefusedError as error:
            self.failure = self.failure or error.problem.message
            return False
        self._rescued = self._edited.deck
        return True

    def _write(self, deck: Deck) -> None:
        try:
            self.file.save(deck)
        except ChangedOutsideError:
            self.clash = True
        except RefusedError as error:
            self.failure = error.problem.message
        else:
            self._written, self.failure = deck, ""
