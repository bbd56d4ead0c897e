"""The answers in each game of a class, so that its report and its next game replay none of them.

It is only a cache, with a file for each class. Every use compares it with the games' folders.
"""

import contextlib
import json
import threading
import zlib
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TYPE_CHECKING

from game import __version__
from game.atomic import write_atomically
from game.lazy import LazyModule
from game.play.session import AnySession
from game.storage.documents import read_raw
from game.storage.paths import DataFolder, game_file, listing

if TYPE_CHECKING:
    from game.play.quiz import report as lessons
else:
    lessons = LazyModule("game.play.quiz.report")

FORMAT = 2

File = tuple[int, str, int]  # as `listing` gives it
Known = dict[File, "lessons.LessonRecord | None"]  # None: not a game of this class


class LessonIndex:
    def __init__(
        self,
        folder: DataFolder,
        read: Callable[[Path], AnySession | None],
        unsaved: Callable[[], list[AnySession]],
    ) -> None:
        self._folder, self._read, self._unsaved = folder, read, unsaved
        self._cache = folder.cache / "classes"
        self._lock = threading.Lock()

    def of_class(self, class_key: str) -> "list[lessons.LessonRecord]":
        """Its games, parked ones too, the oldest first. Call it on a thread."""
        with self._lock:
            path = self._cache / f"{class_key}.json"
            before = _load(path)
            known: Known = {}
            for folder in (self._folder.history, self._folder.saves):
                for file in listing(folder):
                    if file in before:
                        known[file] = before[file]
                    else:
                        with contextlib.suppress(OSError):
                            known[file] = self._read_record(game_file(folder, file[1]), class_key)
            if known.keys() != before.keys():
                _store(path, known)
        stored = (known[file] for file in sorted(known, key=lambda file: file[0]))
        refused = (_record(session, class_key) for session in reversed(self._unsaved()))
        # A game that a backup or a second window has doubled counts once, where it got furthest.
        found: dict[tuple[int, int], lessons.LessonRecord] = {}
        for record in filter(None, (*stored, *refused)):
            other = found.get(origin := (record.started, record.seed), record)
            found[origin] = max(record, other, key=lambda lesson: len(lesson.answers))
        return sorted(found.values(), key=lambda lesson: lesson.started)

    def forget(self, keys: Iterable[str]) -> None:
        """Takes the games' names off the disk at once."""
        gone = set(keys)
        with self._lock:
            for path in self._cache.glob("*.json") if gone else ():
                known = _load(path)
                kept = {file: record for file, record in known.items() if file[1] not in gone}
                if len(kept) < len(known) or not known:
                    with contextlib.suppress(OSError):
                        path.unlink()
                        _store(path, kept)

    def forget_class(self, class_key: str) -> None:
        """Raises OSError."""
        with self._lock:
            (self._cache / f"{class_key}.json").unlink(missing_ok=True)

    def _read_record(self, path: Path, class_key: str) -> "lessons.LessonRecord | None":
        if class_key.encode() not in read_raw(path):  # far quicker than replaying it
            return None
        return _record(self._read(path), class_key)


def _record(session: AnySession | None, class_key: str) -> "lessons.LessonRecord | None":
    return session.lesson_record() if session and session.class_key == class_key else None


def _heading(body: bytes) -> bytes:
    return f"{FORMAT} {__version__} {zlib.crc32(body)}".encode()


def _load(path: Path) -> Known:
    try:
        heading, _newline, body = path.read_bytes().partition(b"\n")
    except OSError:
        return {}
    if heading != _heading(body):
        return {}
    topics, answers, games = json.loads(body)
    topics = list(map(lessons.Topic._make, topics))
    people = [(*row[:-2], *map(tuple, row[-2:])) for row in answers]
    make, known = lessons.Answer._make, Known()
    for time, key, size, *rest in games:
        known[time, key, size] = None
        if rest:
            seed, started, deck, asked, given, unanswered = rest
            pairs = zip(asked, given, strict=True)
            rows = tuple([make((topics[topic], *people[who])) for topic, who in pairs])
            record = lessons.LessonRecord(key, seed, started, deck, rows, tuple(unanswered))
            known[time, key, size] = record
    return known


def _store(path: Path, known: Known) -> None:
    # What answers have in common is written once, and the file then loads much faster.
    topics: dict[object, int] = {}
    answers: dict[object, int] = {}
    games: list[tuple[object, ...]] = []
    for file, record in known.items():
        if record is None:
            games.append(file)
            continue
        asked = [topics.setdefault(answer[0], len(topics)) for answer in record.answers]
        given = [answers.setdefault(answer[1:], len(answers)) for answer in record.answers]
        games.append((*file, *record[1:4], asked, given, record.unanswered))
    body = json.dumps([[*topics], [*answers], games]).encode()
    with contextlib.suppress(OSError):
        write_atomically(path, _heading(body) + b"\n" + body)
