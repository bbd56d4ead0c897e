"""What the history and the classes' reports need of each game, so that they replay none.

Every use compares the index with the folders, so it is right whoever wrote there.
"""

import contextlib
import hashlib
import re
import threading
from collections.abc import Callable, Collection, Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from game.i18n import current_language, sort_key
from game.play.quiz.question import LessonRecord
from game.play.session import AnySession
from game.play.tally import Tally, tally_wins
from game.storage.documents import read_raw
from game.storage.index import File, Index, purge
from game.storage.paths import DataFolder, game_file, listing

KINDS = "games/"
_PLACE = re.compile(r"\+([0-9]{1,12})$")  # ends the key of a lesson begun with the clock set back
Read = Callable[[Path], AnySession | None]
SAMPLE_PUPILS = 3
FIRST_SCREEN = 20  # games; more than any window shows at once


class Summary(NamedTuple):
    """What a list shows of a game. It holds no translated text."""

    key: str
    started: int
    game: str
    deck: str
    class_key: str
    names: tuple[str, ...]
    winners: tuple[int, ...]
    guided: bool
    pupils: int
    first_pupils: tuple[str, ...]  # they tell apart two classes that have no names


def summarise(session: AnySession) -> Summary:
    pupils = sorted((member for seat in session.seats for member in seat.members), key=sort_key)
    return Summary(
        session.key,
        session.started,
        session.game,
        session.deck_title,
        session.class_key,
        session.names,
        session.winners(),
        session.guided,
        len(pupils),
        tuple(pupils[:SAMPLE_PUPILS]),
    )


class Overview(NamedTuple):
    """All that the history's first screen shows. It is one row of the index."""

    latest: tuple[Summary, ...]
    total: int
    wins: tuple[Tally, ...]


class _LazyGames(Sequence[Summary]):
    """The games of an overview. The others are loaded when the first of them is wanted."""

    def __init__(self, overview: Overview, load: Callable[[], Sequence[Summary]]) -> None:
        self.overview, self._load = overview, load

    @cached_property
    def _all(self) -> Sequence[Summary]:
        return self._load() or self.overview.latest

    def __len__(self) -> int:
        return self.overview.total

    def __iter__(self) -> Iterator[Summary]:
        return iter(self._all)

    def __getitem__(self, index: Any) -> Any:
        games = self.overview.latest if index in range(FIRST_SCREEN) else self._all
        # Another running copy may have erased some since they were counted.
        return games[min(index, len(games) - 1) if index in range(len(self)) else index]


class Listed(NamedTuple):
    games: Sequence[Summary]  # the latest first
    complete: bool

    @property
    def wins(self) -> list[Tally]:
        if isinstance(self.games, _LazyGames):
            return list(self.games.overview.wins)
        return tally_wins((game.names, game.winners) for game in self.games if not game.guided)


class HistoryIndex:
    def __init__(self, folder: DataFolder, read: Read) -> None:
        self._folder, self._read = folder.history, read
        self._index = Index(folder, KINDS + "history", Summary)
        self._overview = Index(folder, KINDS + "overview", Overview)
        self._lock = threading.Lock()
        self._unreadable: set[File] = set()

    def list(self, most_read: int | None = None) -> Listed:
        """Stops at the game that would be one more than `most_read` to read from its own file."""
        with self._lock:
            files = listing(self._folder)
            stamp = hashlib.sha256(ascii(files).encode()).hexdigest(), current_language()
            if overview := self._overview.values.get(stamp):
                return Listed(_LazyGames(overview, self._list_all), complete=True)
            listed = self._list(files, most_read)
            if len(listed.games) == len(files):  # an unreadable file must be reported in each run
                latest, wins = tuple(listed.games[:FIRST_SCREEN]), tuple(listed.wins)
                self._overview.values[stamp] = Overview(latest, len(files), wins)
            self._overview.store([stamp])
            return listed

    def keep_only(self, files: set[File]) -> None:
        with self._lock:
            self._index.store(files)
            self._overview.store(())

    def _list_all(self) -> Sequence[Summary]:
        with self._lock:
            return self._list(listing(self._folder), None).games

    def _list(self, files: Sequence[tuple[int, str, int]], most_read: int | None) -> Listed:
        known = self._index.values
        new = [file for file in files if file not in known and file not in self._unreadable]
        for file in new[:most_read]:
            if session := self._read(game_file(self._folder, file[1])):
                known[file] = summarise(session)
            else:
                self._unreadable.add(file)
        self._index.store(files)
        left = [] if most_read is None else new[most_read:]
        shown = files[: files.index(left[0])] if left else files
        return Listed([known[file] for file in shown if file in known], complete=not left)


class LessonIndex:
    def __init__(
        self, folder: DataFolder, read: Read, unsaved: Callable[[], list[AnySession]]
    ) -> None:
        self._folder, self._read, self._unsaved = folder, read, unsaved
        self._indexes: dict[str, Index[tuple[LessonRecord, ...]]] = {}  # by the class's key
        self._lock = threading.Lock()

    def of_class(self, class_key: str) -> list[LessonRecord]:
        """Its games, parked ones too, the oldest first. Call it on a thread."""
        records = self._stored(class_key)
        for session in reversed(self._unsaved()):
            records += _record(session, class_key)
        # A game that was played on in two places counts once, where it got furthest.
        found: dict[tuple[int, int], LessonRecord] = {}
        places: dict[tuple[int, int], int] = {}
        for record in records:
            origin = record.started, record.seed
            if len(record.answers) >= len(found.get(origin, record).answers):
                found[origin] = record
            places[origin] = max(_place(record), places.get(origin, 0))
        return [found[origin] for origin in sorted(found, key=places.__getitem__)]

    def key_for(self, lesson: AnySession) -> str:
        """A new lesson's key. If the clock has been set back, it also puts the lesson last.

        Unlike a file's time, a key lasts through parking, finishing and copying the game.
        """
        last = max(map(_place, self._stored(lesson.class_key)), default=0)
        return f"{lesson.key}+{last + 1}" if lesson.started < last else lesson.key

    def keep_only(self, files: set[File]) -> None:
        with self._lock:
            for index in self._indexes.values():
                index.store(files)

    def forget_class(self, class_key: str) -> None:
        """Makes sure that no earlier state of its games is left on the disk. Raises OSError."""
        with self._lock:
            self._indexes.pop(class_key, None)
            purge(self._folder, KINDS, current_games(self._folder))

    def _stored(self, class_key: str) -> list[LessonRecord]:
        with self._lock:
            if class_key not in self._indexes:
                kind = f"{KINDS}lessons/{class_key!a}"
                self._indexes[class_key] = Index(self._folder, kind, tuple[LessonRecord, ...])
            index, files = self._indexes[class_key], []
            known = index.values
            for folder in (self._folder.history, self._folder.saves):
                for file in listing(folder):
                    if file not in known:
                        with contextlib.suppress(OSError):
                            known[file] = self._read_record(game_file(folder, file[1]), class_key)
                    files.append(file)
            index.store(files)
            return [record for file in sorted(files) for record in known.get(file, ())]

    def _read_record(self, path: Path, class_key: str) -> tuple[LessonRecord, ...]:
        if class_key.encode() not in read_raw(path):  # far quicker than replaying it
            return ()
        return _record(self._read(path), class_key)


def current_games(folder: DataFolder, but: Collection[str] = ()) -> set[File]:
    return {file for file in listing(folder.saves) + listing(folder.history) if file[1] not in but}


def _record(session: AnySession | None, class_key: str) -> tuple[LessonRecord, ...]:
    """Empty for a game that is not a lesson of this class."""
    record = session.lesson_record() if session and session.class_key == class_key else None
    return (record,) if record else ()


def _place(lesson: LessonRecord) -> int:
    """A number that puts a class's lessons in order."""
    later = _PLACE.search(lesson.key)
    return int(later[1]) if later else lesson.started
