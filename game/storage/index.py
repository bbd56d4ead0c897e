"""Values derived from files, each remembered under its file's stamp, in one SQLite database.

It is only a cache. A row that is missing, damaged or from another version is derived again, and a
database that fails is done without. It is open only while it is read or written.
"""

import contextlib
import json
import sqlite3
import threading
import zlib
from collections.abc import Container, Iterable, Iterator, Sequence
from itertools import chain, islice, repeat
from pathlib import Path
from typing import Any, Generic, TypeVar, get_args, get_origin, get_type_hints

from game import __version__
from game.atomic import make_folder
from game.storage.leftovers import remove
from game.storage.paths import DataFolder

FORMAT = 3  # raise it when a kind of value changes its fields or its meaning
BUSY_SECONDS = 0.25  # how long to wait for another running copy

# With no journal file, an erased name has one place fewer to stay. A write that is cut short
# then damages the database, which the checksums find.
_SET_UP = """
    PRAGMA journal_mode = MEMORY;
    PRAGMA temp_store = MEMORY;
    PRAGMA synchronous = OFF;
    PRAGMA secure_delete = ON;
    PRAGMA cell_size_check = ON;
    CREATE TABLE IF NOT EXISTS derived (kind, file, value, checksum, PRIMARY KEY (kind, file));
"""
# In a damaged database, any column can hold any type.
_FAILURES = (OSError, sqlite3.Error, TypeError, ValueError, MemoryError)

File = tuple[int | str, ...]  # a file's name and its stamp, such as its time and size
Value = TypeVar("Value")


class Index(Generic[Value]):
    """One kind of value. Read and add to `values`, then call `store`. Nothing here raises.

    `shape` is the values' type: what JSON holds, a NamedTuple or a `tuple[X, ...]`, nested at will.
    With no folder, the values are kept in memory only.
    """

    def __init__(self, folder: DataFolder | None, kind: str, shape: type[Value]) -> None:
        self._folder, self._kind, self._shape = folder, kind.encode(), shape
        self._lock = threading.RLock()
        self._values: dict[File, Value] | None = None
        self._stored: dict[File, Value] = {}

    @property
    def values(self) -> dict[File, Value]:
        with self._lock:
            if self._values is None:
                self._values = self._load()
                self._stored = self._values.copy()
            return self._values

    def store(self, current: Iterable[File]) -> None:
        """Writes the values that are new, and drops those of any file that is not current."""
        with self._lock:
            values, stored = self.values.copy(), self._stored
            for file in values.keys() - current:
                del values[file], self.values[file]
            self._stored = values
            if self._folder is None or values == stored:
                return
            old_rows = [(self._kind, _encode(file)) for file in stored.keys() - values.keys()]
            rows = [
                (self._kind, _encode(file), _encode(value))
                for file, value in values.items()
                if value != stored.get(file)
            ]
            with contextlib.suppress(*_FAILURES):
                make_folder(self._folder.cache)
                with _opened(self._folder) as database:
                    database.executemany("DELETE FROM derived WHERE kind=? AND file=?", old_rows)
                    database.executemany(
                        "REPLACE INTO derived VALUES (?, ?, ?, ?)",
                        [(*row, _checksum(*row)) for row in rows],
                    )

    def _load(self) -> dict[File, Value]:
        if self._folder:
            with contextlib.suppress(*_FAILURES), _opened(self._folder) as database:
                query = "SELECT file, value, checksum FROM derived WHERE kind=?"
                rows = database.execute(query, [self._kind])
                sound = [row for row in rows if _checksum(self._kind, row[0], row[1]) == row[2]]
                files, values = (_decode(row[column] for row in sound) for column in (0, 1))
                return dict(zip(map(tuple, files), _rebuild(self._shape, values), strict=True))
        return {}


def purge(folder: DataFolder, kinds: str, current: Container[File]) -> None:
    """Leaves no byte of a value whose kind starts with `kinds` and whose file is not current.

    Raises OSError if the database can be neither cleaned nor deleted.
    """

    def stays(kind: bytes, file: bytes, value: bytes, checksum: int) -> bool:
        return _checksum(kind, file, value) == checksum and (
            not kind.startswith(kinds.encode()) or tuple(json.loads(file)) in current
        )

    try:
        with _opened(folder) as database:
            rows = database.execute("SELECT rowid, * FROM derived").fetchall()
            gone = [row[:1] for row in rows if not stays(*row[1:])]
            database.execute("PRAGMA synchronous = FULL")
            database.executemany("DELETE FROM derived WHERE rowid=?", gone)
            database.commit()
            database.execute("VACUUM")  # damage can cut a page off, with its rows still in it
    except _FAILURES:
        if folder.index.exists():
            folder.index.unlink()


@contextlib.contextmanager
def _opened(folder: DataFolder) -> Iterator[sqlite3.Connection]:
    """Commits at the end. A database that fails is deleted, unless it is only busy."""
    for path in _old_indexes(folder):
        remove(path)
    try:
        with contextlib.closing(sqlite3.connect(folder.index, BUSY_SECONDS)) as database, database:
            database.executescript(_SET_UP)
            yield database
    except _FAILURES as error:
        if getattr(error, "sqlite_errorcode", None) != sqlite3.SQLITE_BUSY:
            remove(folder.index)
        raise


def _old_indexes(folder: DataFolder) -> list[Path]:
    """The index files of earlier releases, which hold the names of pupils and decks."""
    names = ("history.json", "classes", "pictures.json", "stamps")
    return [*(folder.cache / name for name in names), folder.decks / ".index.json"]


_RELEASE = zlib.crc32(f"{FORMAT} {__version__}".encode())


def _checksum(kind: bytes, file: bytes, value: bytes) -> int:
    return zlib.crc32(kind + file + value, _RELEASE)


def _encode(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _decode(texts: Iterable[bytes]) -> Any:
    return json.loads(b"[%b]" % b",".join(texts))  # one call is far quicker than one a row


def _rebuild(shape: Any, values: Sequence[Any]) -> Iterable[Any]:
    """Turns JSON's lists back into tuples of this type. A column at a time is the quick way."""
    if not values:
        return ()
    if hasattr(shape, "_fields"):
        columns = zip(get_type_hints(shape).values(), zip(*values, strict=True), strict=True)
        rows = zip(*(_rebuild(*column) for column in columns), strict=True)
        return map(tuple.__new__, repeat(shape), rows)  # as `_make`, at a third of its cost
    if get_origin(shape) is tuple:
        flat = list(chain.from_iterable(values))
        if (items := _rebuild(get_args(shape)[0], flat)) is flat:
            return map(tuple, values)
        rest = iter(items)
        return [tuple(islice(rest, len(value))) for value in values]
    return values
