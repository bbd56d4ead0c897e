"""The ready decks and the user's own.

A deck that the app makes has a folder to itself, with its media. A YAML file that is dropped
into the library's folder, or into a folder inside it, is a deck too.
"""

import contextlib
import threading
import time
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from game.atomic import write_atomically
from game.decks.edits import first_category
from game.decks.files import NOT_SAVED, read_limited, safe_name
from game.decks.media import add_media, read_media
from game.decks.model import Category, Deck, Reading, RefusedError
from game.decks.pictures import leads_outside
from game.decks.progress import Progress, unwatched
from game.decks.ready.model import READY, ReadyDeck
from game.decks.ready.shelves import ready_deck, ready_decks
from game.decks.yaml import reader, writer
from game.i18n import N_, _, current_language, sort_key
from game.play.seat import name_apart
from game.storage.decks import trash
from game.storage.decks.deck_file import DeckFile
from game.storage.decks.folders import Claim, Stamp, build_folder, deck_files, stamp_of
from game.storage.decks.sweep import sweep
from game.storage.decks.trash import DeletedDeck
from game.storage.decks.versions import SET_ASIDE, Version, keep_version
from game.storage.errors import cause_of
from game.storage.index import Index
from game.storage.paths import DataFolder

_OWN = "own/"
_LONGEST_NAME = 40  # in bytes; it is in a deck's path twice, and Windows allows 260
_NOT_RESTORED = N_("“{name}” cannot be restored: {cause}.")
_CACHED_DECKS = 8
_CACHED_CARDS = 120_000


@dataclass(frozen=True, slots=True)
class DeckEntry:
    key: str  # stays the same when the deck is edited or renamed
    title: str
    path: Path
    built_in: bool
    language: str
    keywords: str  # for the search: the names of its categories
    card_count: int = 0
    problem_count: int = 0
    readable: bool = True  # False if the whole file is refused
    ready: ReadyDeck | None = None  # a ready deck is not read, so both its counts are 0

    @property
    def folder(self) -> Path:
        return self.path.parent


class Medium(NamedTuple):
    name: str
    stamp: Stamp


class Summary(NamedTuple):
    """What the index holds of a deck file, so that listing the library parses nothing."""

    stamp: Stamp
    title: str
    card_count: int
    problem_count: int
    readable: bool
    language: str
    keywords: str
    media: tuple[Medium, ...]  # a picture or sound that comes or goes changes the problem count

    def is_current(self, path: Path) -> bool:
        return self.stamp == stamp_of(path) and all(
            stamp == stamp_of(path.parent / name) for name, stamp in self.media
        )


class _Read(NamedTuple):
    summary: Summary
    reading: Reading
    data: bytes
    language: str  # of the reading's messages


class DeckLibrary:
    """Safe to use from several threads. A change that cannot be made raises RefusedError."""

    def __init__(self, built_in: Path, own: Path, data: DataFolder | None = None) -> None:
        """`data`: the folder whose index remembers the decks for the next run."""
        self.built_in = built_in
        self.own = own
        self._lock = threading.Lock()  # never held while a deck is parsed
        self._index = Index(data, "decks", Summary)
        self._readings: dict[str, _Read] = {}  # least recently used first
        self._swept = False

    def entries(self) -> list[DeckEntry]:
        """The decks that are files: the ready ones, then the user's, each by title."""
        self._swept = self._swept or sweep(self.own)
        keys = list(self._keys())
        entries = list(map(self.entry, keys))
        self._index.store((key, *stamp_of(self.path(key))) for key in keys)
        return sorted(entries, key=lambda one: (not one.built_in, sort_key(one.title), one.key))

    def ready(self, language: str) -> list[DeckEntry]:
        """The ready decks of one language. None of them is read."""
        return list(map(self._ready_entry, ready_decks(language)))

    def entry(self, key: str) -> DeckEntry:
        if ready := ready_deck(key):
            return self._ready_entry(ready)
        path = self.path(key)
        known = self._index.values.get((key, *stamp_of(path)))
        if not (known and known.is_current(path)):
            known = self._read(key, unwatched).summary
        facts = known.title, path, key.startswith(READY), known.language, known.keywords
        return DeckEntry(key, *facts, known.card_count, known.problem_count, known.readable)

    def load(self, key: str, progress: Progress = unwatched) -> Reading:
        """The deck as its file is now. A refused file gives an empty deck and its problem."""
        return self._read(key, progress).reading

    def open(self, key: str, progress: Progress = unwatched) -> DeckFile:
        """The deck's file, for editing. Close it afterwards."""
        path, read = self._own_path(key), self._read(key, progress)
        known = (read.data, read.reading) if read.summary.readable else None
        return DeckFile(path, progress, known=known, claim=Claim(self.own))

    def path(self, key: str) -> Path:
        """A ready deck may have no file, but its media lie beside this path too."""
        if key.startswith(READY):
            return self.built_in / key.removeprefix(READY).replace("/", "-")
        return self.own / key.removeprefix(_OWN)

    def key_of(self, path: Path) -> str:
        return _OWN + path.relative_to(self.own).as_posix()

    def snapshot(self) -> dict[str, Stamp]:
        """Differs from an earlier one if a deck came, went or changed. It opens no file."""
        return {key: stamp_of(self.path(key)) for key in self._keys()}

    def new(self, title: str) -> DeckEntry:
        return self.add(Deck(self.free_title(title), (Category(first_category()),)))

    def add(self, deck: Deck, media: Mapping[str, bytes] | None = None) -> DeckEntry:
        """Adds the deck whole or not at all. `media` is by the cards' `image` and `sound`."""
        name = safe_name(deck.title, longest=_LONGEST_NAME)

        def fill(folder: Path) -> None:
            placed = add_media(deck, media or {}, folder)
            write_atomically(folder / f"{name}.yaml", writer.yaml_bytes(placed))

        with self._changing(NOT_SAVED, name):
            folder = build_folder(self.own, self.own / name, fill)
        return self.entry(self.key_of(folder / f"{name}.yaml"))

    def duplicate(self, key: str) -> DeckEntry:
        """A copy among the user's own decks, which is also how a built-in deck is edited."""
        summary, reading = self._read(key, unwatched)[:2]
        if not summary.readable:
            raise RefusedError(reading.problems[0].message, reading.problems[0].line)
        title = self.free_title(_("{title} (copy)").format(title=summary.title))
        deck = replace(reading.deck, title=title)
        return self.add(deck, read_media(deck, self.path(key).parent))

    def rename(self, key: str, title: str) -> DeckEntry:
        """Changes the title. The file keeps its name, and a hand-typed one its comments."""
        if not title.strip():
            raise RefusedError(_("A deck needs a title."))
        with contextlib.closing(self.open(key)) as file:
            file.retitle(title.strip())
        return self.entry(key)

    def put_back(self, key: str, version: Version) -> DeckEntry:
        """For a file too broken to be opened. What it holds now becomes a version itself."""
        path = self._own_path(key)
        with self._changing(_NOT_RESTORED, path.name):
            data = read_limited(version.path)
            keep_version(path, read_limited(path), SET_ASIDE, time.time())
            write_atomically(path.resolve(), data)
        return self.entry(key)

    def delete(self, key: str) -> DeletedDeck:
        path = self._own_path(key)
        with self._changing(N_("“{name}” cannot be deleted: {cause}."), path.name):
            return trash.discard(self.own, path, self.entry(key).title)

    def deleted(self) -> list[DeletedDeck]:
        """The decks that can be restored, newest first."""
        return trash.discarded(self.own)

    def restore(self, deleted: DeletedDeck) -> DeckEntry:
        with self._changing(_NOT_RESTORED, deleted.title):
            return self.entry(self.key_of(trash.bring_back(self.own, deleted)))

    def free_title(self, wanted: str) -> str:
        return name_apart(wanted, {entry.title for entry in self.entries()}, len(wanted) + 2)

    def _own_path(self, key: str) -> Path:
        if key.startswith(READY):
            raise RefusedError(_("A built-in deck cannot be changed. Make a copy of it."))
        return self.path(key)

    @contextlib.contextmanager
    def _changing(self, failure: str, name: str) -> Iterator[None]:
        try:
            with contextlib.closing(Claim(self.own)):
                yield
        except OSError as error:
            raise RefusedError(_(failure).format(name=name, cause=cause_of(error))) from error

    def _keys(self) -> Iterator[str]:
        yield from (READY + name for name in deck_files(self.built_in, depth=0))
        yield from (_OWN + name for name in deck_files(self.own, depth=2))

    def _ready_entry(self, deck: ReadyDeck) -> DeckEntry:
        path = self.path(deck.key)
        return DeckEntry(deck.key, deck.title, path, True, deck.language, deck.keywords, ready=deck)

    def _read(self, key: str, progress: Progress) -> _Read:
        path = self.path(key)
        found = self._readings.get(key)
        if not (found and found.language == current_language() and found.summary.is_current(path)):
            found = _read_deck(path, ready_deck(key), progress)
        self._index.values[key, *found.summary.stamp] = found.summary
        with self._lock:
            self._readings.pop(key, None)
            self._readings[key] = found
            while len(self._readings) > _CACHED_DECKS or (
                sum(read.summary.card_count for read in self._readings.values()) > _CACHED_CARDS
            ):
                del self._readings[next(iter(self._readings))]
        return found


def _read_deck(path: Path, ready: ReadyDeck | None, progress: Progress) -> _Read:
    stamp = stamp_of(path)  # taken first, so that a change during the read is seen next time
    data, readable = b"", True
    try:
        if ready:
            reading = ready.read()
        else:
            text = reader.decode_yaml(data := read_limited(path))
            reading = reader.read_yaml(text, path.stem, path.parent, progress)
    except RefusedError as error:
        reading, readable = Reading(Deck(path.stem), (error.problem,)), False
        if isinstance(error.__cause__, OSError):
            stamp = (0,)  # it may only be locked for now: try again next time
    deck = reading.deck
    names = {name.replace("\\", "/") for name in deck.media if not leads_outside(name)}
    media = tuple(Medium(name, stamp_of(path.parent / name)) for name in sorted(names))
    title, counts = deck.title.strip() or path.stem, (deck.card_count, len(reading.problems))
    keywords = "\n".join(category.name for category in deck.categories)
    summary = Summary(stamp, title, *counts, readable, deck.language, keywords, media)
    return _Read(summary, reading, data, current_language())
