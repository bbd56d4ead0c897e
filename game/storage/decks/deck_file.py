"""A deck that is open for editing: it saves safely, and never over someone else's change."""

import re
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from pathlib import Path

import filelock

from game.atomic import make_folder, write_atomically
from game.decks.checks import deck_problems
from game.decks.files import NOT_SAVED, free_path, read_limited
from game.decks.model import Deck, Problem, Reading, RefusedError
from game.decks.progress import Progress, unwatched
from game.decks.yaml.nodes import has_comments
from game.decks.yaml.reader import decode_yaml, read_yaml
from game.decks.yaml.writer import scalar, write_yaml, yaml_bytes
from game.i18n import _
from game.storage.decks import versions
from game.storage.decks.folders import Claim, Stamp, stamp_of
from game.storage.decks.versions import EARLIER, ORIGINAL, SET_ASIDE, Version, list_versions
from game.storage.errors import cause_of

_LOCK_SECONDS = 5
_Known = tuple[bytes, Reading]


class ChangedOutsideError(Exception):
    """Another program changed the file. `reload` and `save_as_copy` are the ways out."""


class DeckFile:
    """Any method may be called from a worker thread. A failure raises RefusedError."""

    def __init__(
        self,
        path: Path,
        progress: Progress = unwatched,
        clock: Callable[[], float] = time.time,
        known: _Known | None = None,
        claim: Claim | None = None,
    ) -> None:
        """`known` is an earlier content and its reading, to save parsing the same again.

        `claim` is held until `close`: unsaved edits and undo need media that no file names.
        """
        self._claim = claim
        self.path = path
        self._clock = clock
        self._lock = threading.RLock()
        self._stamp: Stamp = ()
        self._data = b""
        self._load(progress, known)

    @property
    def folder(self) -> Path:
        return self.path.parent

    def close(self) -> None:
        if self._claim:
            self._claim.close()

    def changed_outside(self) -> bool:
        """Cheap enough to poll, and never waits for a save."""
        if not self._lock.acquire(blocking=False):
            return False
        try:
            stamp = stamp_of(self.path)
            if stamp and stamp != self._stamp:
                if read_limited(self.path) != self._data:
                    return True
                self._stamp = stamp
            return False
        except RefusedError:
            return True
        finally:
            self._lock.release()

    def save(self, deck: Deck) -> None:
        """Raises ChangedOutsideError, and writes nothing, if the file is not as last seen."""
        self._save(deck, yaml_bytes(deck))

    def retitle(self, title: str) -> None:
        """Saves a new title, changing only its line where that is enough, so comments stay."""
        deck, entry = replace(self.saved, title=title), f"title: {scalar(title)}"
        text = decode_yaml(self._data)
        text, found = re.subn(r"(?m)^title:[^\r\n]*", lambda _match: entry, text, count=1)
        data = (text if found else f"{entry}\n{text}").encode()
        retitled = None
        with suppress(RefusedError):
            # Cards with no category take the title as theirs, so only the cards are compared.
            edited = self._parse(data).deck
            cards = [[one.cards for one in each.categories] for each in (deck, edited)]
            if edited.title == title and cards[0] == cards[1]:
                retitled = edited
        self._save(retitled or deck, data if retitled else yaml_bytes(deck))
        self._load()

    def _save(self, deck: Deck, data: bytes) -> None:
        with self._writing():
            if self._unchanged_file_exists():
                if data == self._data:
                    return
                self._keep_what_is_replaced()
                self._unchanged_file_exists()  # keeping a version takes a moment
            if deck.card_count < self.saved.card_count - 1:  # a slip here would cost the most
                newest = next(iter(self.versions()), None)
                if newest is None or newest.path.read_bytes() != self._data:
                    self._keep(self._data, EARLIER)
            write_atomically(self.path.resolve(), data)  # a link stays a link
            self._remember(deck, data)

    def reload(self, unsaved: Deck | None = None) -> Reading:
        """Loads an outside change. Our unsaved deck, or else the file's, is kept as a version."""
        with self._writing():
            data, kind = (yaml_bytes(unsaved), SET_ASIDE) if unsaved else (self._data, EARLIER)
            self._keep(data, kind)
            return self._load()

    def save_as_copy(self, ours: Deck) -> Path:
        """Leaves the changed file alone, and carries on in a new one beside it."""
        with self._writing():
            data, path = yaml_bytes(ours), free_path(self.path)
            write_atomically(path, data)
            self.path = path
            self._remember(ours, data)
            return path

    def versions(self) -> list[Version]:
        """Newest first."""
        return list_versions(self.path)

    def read_version(self, version: Version) -> Reading:
        return self._parse(read_limited(version.path))

    def restore(self, version: Version) -> Reading:
        """Puts a version back byte for byte. What it replaces becomes a version itself."""
        with self._writing():
            data = read_limited(version.path)
            self._parse(data)
            if self._unchanged_file_exists():
                self._keep(self._data, SET_ASIDE)
            write_atomically(self.path, data)
            return self._load()

    def _load(self, progress: Progress = unwatched, known: _Known | None = None) -> Reading:
        stamp, data = stamp_of(self.path), read_limited(self.path)
        # As last read from the file.
        self.reading = known[1] if known and known[0] == data else self._parse(data, progress)
        self.saved = self.reading.deck  # what the file holds now
        self._stamp, self._data = stamp, data
        self._last_kept: float | None = None
        text = decode_yaml(data)
        comments, mistakes = has_comments(text), self._mistakes_outside_cards()
        would_change = bool(comments or mistakes) and text != write_yaml(self.saved)
        self.would_drop_comments = comments and would_change
        self.would_tidy = mistakes if would_change else []
        return self.reading

    def _mistakes_outside_cards(self) -> list[Problem]:
        """A faulty card is saved as it was typed, but these lines are saved as they were read."""
        if not self.reading.problems:
            return []
        on_cards = {problem.message for problem in deck_problems(self.saved, self.folder)}
        return [problem for problem in self.reading.problems if problem.message not in on_cards]

    def _parse(self, data: bytes, progress: Progress = unwatched) -> Reading:
        return read_yaml(decode_yaml(data), self.path.stem, self.folder, progress)

    def _unchanged_file_exists(self) -> bool:
        # By content: on some disks two quick saves get the same time.
        if not self.path.exists():
            return False
        if read_limited(self.path) != self._data:
            raise ChangedOutsideError(self.path.name)
        return True

    def _keep(self, data: bytes, kind: str) -> None:
        versions.keep_version(self.path, data, kind, self._clock())

    def _keep_what_is_replaced(self) -> None:
        now, first = self._clock(), self._last_kept is None
        if self._last_kept is None or abs(now - self._last_kept) >= versions.MINUTE:
            by_hand = first and self._data != write_yaml(self.saved).encode()
            versions.keep_version(self.path, self._data, ORIGINAL if by_hand else EARLIER, now)
            self._last_kept = now

    def _remember(self, deck: Deck, data: bytes) -> None:
        self.saved, self._data = deck, data
        self._stamp = ()  # the next poll compares the content
        self.would_drop_comments, self.would_tidy = False, []

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Keeps out this program's other threads, and a second running copy."""
        try:
            with self._lock:
                folder = versions.versions_folder(self.path)
                make_folder(folder)
                with filelock.FileLock(folder / "lock", timeout=_LOCK_SECONDS):
                    yield
        except filelock.Timeout:
            message = _("“{name}” is being saved by another copy of Short Fuse. Try again.")
            raise RefusedError(message.format(name=self.path.name)) from None
        except OSError as error:
            message = _(NOT_SAVED).format(name=self.path.name, cause=cause_of(error))
            raise RefusedError(message) from error
