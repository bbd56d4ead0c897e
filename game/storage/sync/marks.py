"""The marks that erasures leave. They hold keys and digests, and never a name.

A mark is applied once to whatever was stored without knowing of it. So it holds against an old
backup, and leaves alone a new pupil who has the same name.
"""

import contextlib
import json
import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from game.atomic import write_atomically
from game.i18n import _
from game.play.seat import Seat
from game.play.session import NO_NAME, AnySession, Forget, Rename
from game.rules import fields
from game.rules.fields import Data, DataError
from game.storage.decks.folders import stamp_of
from game.storage.documents import encode_document, read_document
from game.storage.paths import DataFolder
from game.storage.sync.history import digest

FORMAT = 1
MOST_WORDS = 10  # in a name
# Scripts that are written without spaces count each character as a word.
_WORD = re.compile(r"[\u0e00-\u0eff\u2e80-\ud7ff]|[^\W_\u0e00-\u0eff\u2e80-\ud7ff]+")

Person = tuple[str, str]  # a pupil's key and name


@lru_cache(100_000)
def _hashed(salt: str, text: str) -> str:
    words = _WORD.findall(unicodedata.normalize("NFC", text).casefold())
    return digest(ascii([salt, words or text]).encode())[:16]


@dataclass(frozen=True)
class Mark:
    """The erasure of a pupil, or of a whole class."""

    group: str  # the class's key
    keys: frozenset[str] = frozenset()
    names: frozenset[str] = frozenset()  # digests
    words: frozenset[str] = frozenset()  # digests of the names' parts, as in "Ana's Aces"
    spared: frozenset[str] = frozenset()  # the keys of the other pupils
    whole: bool = False

    @property
    def line(self) -> str:
        return json.dumps(vars(self), default=sorted)

    def is_name(self, text: str) -> bool:
        return _hashed(self.group, text) in self.names

    def means(self, key: str, name: str) -> bool:
        """Whether this pupil of its class is the erased one."""
        return self.whole or key in self.keys or (key not in self.spared and self.is_name(name))

    def found_in(self, text: str, parts_too: bool = False) -> Iterator[tuple[int, int]]:
        """Where the name stands in the text."""
        wanted = self.names | self.words if parts_too else self.names
        spans = [word.span() for word in _WORD.finditer(text)] or [(0, len(text))]
        for index, (start, _end) in enumerate(spans):
            for _start, end in spans[index : index + MOST_WORDS]:
                if _hashed(self.group, text[start:end]) in wanted:
                    yield start, end

    def widened(self, people: Collection[Person]) -> "Mark":
        """The mark with any other keys and names that its pupil has among these people."""
        others = {name for key, name in people if key in self.spared}
        shared = {_hashed(self.group, word) for name in others for word in name.split()}
        mine = [(key, name) for key, name in people if self.means(key, name)]
        names = {name for _key, name in mine} - others
        parts = {part for name in names for part in (name, *name.split()) if len(part) > 1}
        parts = {part for part in parts if _hashed(self.group, part) not in shared}
        wider = replace(
            self,
            keys=self.keys | {key for key, _name in mine if key},
            names=self.names | {_hashed(self.group, name) for name in names},
            words=self.words | {_hashed(self.group, p + s) for p in parts for s in ("", "s")},
        )
        return self if wider == self else wider.widened(people)

    def beyond(self, known: "Mark") -> "Mark":
        """What it adds to a mark that has been applied already."""
        keys, names = self.keys - known.keys, self.names - known.names
        return replace(self, keys=keys, names=names, words=self.words - known.words)


def game_mark(key: str, moves: int) -> str:
    """A mark that erases every copy of the game that has no more moves than this."""
    return json.dumps({"game": _hashed("", key), "moves": moves})


def moves_of(game: Data) -> list[Any]:
    """A stored game's moves, and then the cuts of its showdown."""
    return [one for key in ("moves", "showdown") for one in fields.sequence(game.get(key, []), key)]


class Marks:
    """Some marks, each a line of JSON. A line that is no mark raises DataError."""

    def __init__(self, lines: Iterable[str] = ()) -> None:
        self.lines = frozenset(lines)
        self.people: list[Mark] = []
        self._games: dict[str, int] = {}
        try:
            for data in map(json.loads, sorted(self.lines)):
                if "game" in data:
                    key = data["game"]
                    self._games[key] = max(int(data["moves"]), self._games.get(key, 0))
                else:
                    sets = {k: frozenset(v) for k, v in data.items() if isinstance(v, list)}
                    self.people.append(Mark(**data | sets))
        except (ValueError, TypeError, KeyError, AttributeError) as error:
            raise DataError(_("it is not readable text")) from error

    def erased_moves(self, key: str) -> int:
        """How far this game had got when it was erased, or -1."""
        return self._games.get(_hashed("", key), -1)

    def erases_class(self, key: str) -> bool:
        return any(mark.whole and mark.group == key for mark in self.people)

    def is_in_team(self, name: str, group: str) -> bool:
        """Whether a team of this class is named after one of its erased pupils."""
        return any(any(mark.found_in(name, True)) for mark in self.people if mark.group == group)

    def in_game(self, game: Data) -> tuple[set[str], list[int]]:
        """The erased names in a game's stored data, and the seats that are named after them."""
        group = str(game.get("class", ""))
        marks = [mark for mark in self.people if group in ("", mark.group)]
        if not marks:
            return set(), []
        keys = fields.mapping(game.get("roster", {}), "roster") if group else {}
        texts = set(_texts([value for key, value in game.items() if key != "piles"]))
        players, names, seats = fields.texts(game.get("players", []), "players"), set(), set()
        for mark in marks:
            own = {t for t in texts if (mark.means(keys[t], t) if t in keys else mark.is_name(t))}
            names |= own
            # A first name counts only in a game of the pupil's class, or one that they played.
            seats |= {n for n, p in enumerate(players) if any(mark.found_in(p, bool(group or own)))}
        return names, sorted(seats.union(n for n, name in enumerate(players) if name in names))

    def forget(self, session: AnySession) -> bool:
        """Takes the erased names out of the game. Returns whether it held any."""
        names, seats = self.in_game(before := session.to_data())
        for seat in seats:  # numbered by seat, so that the order of erasures leaves no trace
            session.play(Rename(seat, f"{NO_NAME} {seat + 1}"))
        session.play(Forget(names))
        return session.to_data() != before

    def cleaned(self, seat: Seat) -> Seat:
        """The seat without the erased names. A first name alone stays: it may be another's."""
        members = (m for m in seat.members if not any(mark.is_name(m) for mark in self.people))
        longer = len(_WORD.findall(seat.name)) > 1
        named = any(any(mark.found_in(seat.name, parts_too=longer)) for mark in self.people)
        return replace(seat, name="" if named else seat.name, members=tuple(members))

    def redacted(self, raw: bytes) -> bytes:
        """Any text, such as a log or a damaged file, with a sign in the place of each name."""
        stored = raw.decode("utf-8", "surrogateescape")
        text = plain = re.sub(r"(?:\\u[0-9a-f]{4})+", lambda m: json.loads(f'"{m[0]}"'), stored)
        done = len(text)
        spans = {span for mark in self.people for span in mark.found_in(text)}
        for start, end in sorted(spans, reverse=True):
            text, done = text[:start] + NO_NAME + text[min(end, done) :], start
        return raw if text == plain else text.encode("utf-8", "replace")


def _texts(value: object) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict):
        yield from _texts([*value, *value.values()])
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _texts(each)


class Pending(NamedTuple):
    """The marks whose work has begun, so that it is finished after a kill."""

    unerased: frozenset[str] = frozenset()  # from classes, games and their histories
    untidied: frozenset[str] = frozenset()  # from settings, logs, damaged files and the index


def encode_marks(**lists: Collection[str]) -> bytes:
    return encode_document({"format": FORMAT, **{name: sorted(lists[name]) for name in lists}})


def _read(file: Path, name: str) -> frozenset[str]:
    """Leaves out any damaged mark, which comes back from the other computers."""
    sound = set[str]()
    with contextlib.suppress(FileNotFoundError, NotADirectoryError, DataError):
        for line in fields.texts(read_document(file, FORMAT).get(name, []), name):
            with contextlib.suppress(DataError):
                sound |= Marks([line]).lines
    return frozenset(sound)


def read_pending(folder: DataFolder) -> Pending:
    return Pending(*(_read(folder.erasing, name) for name in Pending._fields))


def read_marks(folder: DataFolder) -> frozenset[str]:
    """Raises OSError."""
    return _read(folder.erasing, "untidied") | _read(folder.erasures, "marks")


@contextlib.contextmanager
def erasing(folder: DataFolder, lines: Collection[str], again: bool = False) -> Iterator[None]:
    """Notes the marks as pending for the block, and as done after it. Raises OSError."""
    if not again:
        with contextlib.suppress(OSError):  # erasing may be what makes room on a full disk
            _write_pending(folder, [each.union(lines) for each in read_pending(folder)])
    yield
    write_atomically(folder.erasures, encode_marks(marks=read_marks(folder).union(lines)))
    _write_pending(folder, [each.difference(lines) for each in read_pending(folder)])


def _write_pending(folder: DataFolder, lists: list[frozenset[str]]) -> None:
    if any(lists):
        write_atomically(folder.erasing, encode_marks(**Pending(*lists)._asdict()))
    else:
        folder.erasing.unlink(missing_ok=True)


class Watch:
    """Notices the erasures that another running copy makes. Nothing here raises."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder = folder
        self._stamp: object = None
        self._all = Marks()
        self._known = self.all().lines

    def all(self) -> Marks:
        stamp = stamp_of(self._folder.erasing), stamp_of(self._folder.erasures)
        if stamp != self._stamp:
            with contextlib.suppress(OSError):
                self._all, self._stamp = Marks(read_marks(self._folder)), stamp
        return self._all

    def news(self) -> Marks:
        return Marks(self.all().lines - self._known)

    def due(self, session: AnySession) -> Marks:
        """The marks not yet applied to an open game. A pupil with a new key is somebody else."""
        keys = frozenset(session.roster.values())
        marks = [*self.news().people, *(mark for mark in self.all().people if mark.keys & keys)]
        return Marks(replace(mark, spared=keys).line for mark in marks)

    def settle(self, lines: Iterable[str]) -> None:
        """Notes that these marks have been applied to all that this running copy holds."""
        self._known = self._known.union(lines)
