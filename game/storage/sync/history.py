"""What is known of each thing: its versions, which name their parents, and their files' bytes.

A thing's name is its kind and its key, as in "decks/Sums/Sums.yaml". Only edits are versions. What
a thing is now follows from its latest versions alone, so the order of merges does not matter.
"""

import contextlib
import hashlib
import json
import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import NamedTuple

import filelock

from game.atomic import make_folder, write_atomically
from game.i18n import _
from game.rules.fields import DataError, NewerFormatError
from game.storage.documents import decode_document, encode_document
from game.storage.paths import DataFolder, names_in

FORMAT = 1
LOCK_SECONDS = 30
DIGEST = re.compile(r"[0-9a-f]{32}")
MAIN = ""  # the role of a thing's own file, beside its pictures and sounds
OLD_BACKUP = "old backup"  # the place of a version from a backup that has no history

Files = dict[str, str]  # each file's digest, by its role; empty for a thing that was removed


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]


class Version(NamedTuple):
    parents: list[str]
    files: Files  # an erasure rewrites these, and the version keeps its id
    time: int = 0  # of its file, which orders the list of games and decides nothing
    place: str = ""  # of the computer that made it


@dataclass
class Thing:
    versions: dict[str, Version] = field(default_factory=dict)  # by id
    current: Files = field(default_factory=dict)

    def heads(self, among: Iterable[str] | None = None) -> list[str]:
        """The versions that no other comes from."""
        ids = set(self.versions if among is None else among)
        return sorted(ids.difference(*(self.versions[one].parents for one in ids)))

    def roots(self) -> list[str]:
        return [one for one, version in self.versions.items() if not version.parents]

    def ancestors(self, ids: Iterable[str]) -> set[str]:
        """The versions that these come from, and these themselves."""
        found, waiting = set(), list(ids)
        while waiting:
            if (one := waiting.pop()) not in found:
                found.add(one)
                waiting += self.versions[one].parents
        return found

    def lineage(self, ids: Iterable[str]) -> list[str]:
        """Their ancestors, each after all that it comes from."""
        return sorted(self.ancestors(ids), key=lambda one: (len(self.ancestors([one])), one))

    def add(self, files: Files, time: int = 0, place: str = "", salt: str = "") -> None:
        """Adds a version that follows all the latest ones."""
        parents = self.heads()
        new = digest(json.dumps([parents, files, salt], sort_keys=True).encode())[:16]
        self.versions[new], self.current = Version(parents, files, time, place), files

    def rewritten(self, change: Callable[[Files], Files]) -> "Thing":
        versions = {k: v._replace(files=change(v.files)) for k, v in self.versions.items()}
        return Thing(versions, change(self.current))

    def contents(self) -> Iterator[Files]:
        yield self.current
        yield from (version.files for version in self.versions.values())


@dataclass
class History:
    """A line of text for each thing, parsed on use: few of a year's games are ever looked at."""

    lines: dict[str, str] = field(default_factory=dict)  # by the thing's name

    def copy(self) -> "History":
        return History(self.lines.copy())

    def __getitem__(self, name: str) -> Thing:
        """A copy, which is empty if the thing is unknown. Raises DataError."""
        with contextlib.suppress(ValueError, TypeError, KeyError, AttributeError):
            current, versions = json.loads(self.lines.get(name, "[{}, {}]"))
            thing = Thing({key: Version(*value) for key, value in versions.items()}, current)
            if thing.ancestors(thing.heads()) == set(versions) and all(
                MAIN in files and DIGEST.fullmatch(one)
                for files in thing.contents()
                for one in files.values()
            ):
                return thing
        raise DataError(f"{name}: {_('it is not readable text')}")

    def __setitem__(self, name: str, thing: Thing) -> None:
        self.lines[name] = json.dumps([thing.current, thing.versions], sort_keys=True)
        if not thing.versions:
            del self.lines[name]

    def digests(self) -> set[str]:
        """The digest of every file of every version."""
        return set(re.findall(r': "([0-9a-f]{32})"', "".join(self.lines.values())))

    def encode(self, marks: Iterable[str] = ()) -> bytes:
        """The same bytes for the same history, on any computer."""
        body = "".join([f"\n{name}\t{self.lines[name]}" for name in sorted(self.lines)])
        raw = body.encode("utf-8", "surrogatepass")
        header = {"format": FORMAT, "check": digest(raw), "marks": sorted(marks)}
        return encode_document(header) + raw


def decode_history(raw: bytes) -> tuple[History, list[str]]:
    """The history and its erasure marks. Raises DataError."""
    first = raw.partition(b"\n")[0]
    header, body = decode_document(first, FORMAT), raw[len(first) :]
    if header.get("check") != digest(body) or not isinstance(marks := header.get("marks"), list):
        raise DataError(_("it is not readable text"))
    rows = [row.partition("\t") for row in body.decode("utf-8", "surrogatepass").split("\n")[1:]]
    return History({name: line for name, _tab, line in rows}), list(map(str, marks))


def read_history(folder: DataFolder) -> History:
    """A damaged history is begun anew, since the files themselves hold all the work."""
    try:
        return decode_history(folder.sync_history.read_bytes())[0]
    except NewerFormatError as error:  # callers must stop, as they do when the disk refuses
        raise OSError(0, f"{folder.sync_history}: {error}") from error
    except (FileNotFoundError, DataError):
        return History()


class MissingFileError(OSError):
    """A version's file is not there, or is not whole."""

    def __init__(self, name: str) -> None:
        super().__init__(0, _("{name} is missing or incomplete").format(name=name))
        self.name = name


class Blobs:
    """Files named by their digests. New ones go to the first folder, and all are looked in."""

    def __init__(self, *folders: Path) -> None:
        self.folders = folders

    def __contains__(self, name: str) -> bool:
        return self.path(name).exists()

    def __getitem__(self, name: str) -> bytes:
        for folder in self.folders:
            with contextlib.suppress(FileNotFoundError):
                if digest(data := (folder / name).read_bytes()) == name:
                    return data
        raise MissingFileError(name)

    def path(self, name: str) -> Path:
        places = [folder / name for folder in self.folders]
        return next(filter(Path.exists, places), places[0])

    def put(self, data: bytes) -> str:
        if (name := digest(data)) not in self:
            write_atomically(self.folders[0] / name, data)
        return name

    def names(self) -> set[str]:
        return names_in(self.folders[0])

    def drop_damaged(self) -> None:
        for file in map(self.path, self.names()):
            if digest(file.read_bytes()) != file.name:
                file.unlink()

    def keep_only(self, history: History) -> None:
        for name in self.names() - history.digests():
            (self.folders[0] / name).unlink(missing_ok=True)


def blobs_of(folder: DataFolder) -> Blobs:
    return Blobs(folder.sync / "files")


def rewrite_history(
    folder: DataFolder, wanted: Callable[[str], bool], change: Callable[[str, Files], Files]
) -> None:
    """Changes every version of the wanted things, and deletes the bytes that none needs then."""
    history = read_history(folder)
    before = history.lines.copy()
    for name in filter(wanted, before):
        history[name] = history[name].rewritten(partial(change, name))
    if history.lines != before:
        write_atomically(folder.sync_history, history.encode())
    blobs_of(folder).keep_only(history)


def locked(folder: DataFolder) -> filelock.BaseFileLock:
    """Keeps other running copies from the history and the marks. Its Timeout is an OSError."""
    make_folder(folder.sync)
    return filelock.FileLock(folder.sync / "lock", timeout=LOCK_SECONDS, is_singleton=True)
