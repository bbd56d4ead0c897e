"""What a merge needs to know of a kind of thing. By default it is one file in the kind's folder."""

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from game.i18n import N_, _
from game.play.setups import TABLE_ENDINGS
from game.storage.paths import DataFolder, entries
from game.storage.sync.history import MAIN, Blobs, Files
from game.storage.sync.joining import CannotJoinError, Judge, join, join_lines
from game.storage.sync.marks import Marks, Person

# Translators: {change} is such as "Fractions: 3 cards changed".
PLACES = {"home": N_("{change} at home"), "school": N_("{change} at school")}
_TAG = re.compile(r" \([0-9a-f]{6}\)$")


class Change(NamedTuple):
    key: str
    before: Files
    after: Files
    place: str  # where it was made
    edited: bool  # False if only an erasure has changed it


class Kind(ABC):
    """Reading raises OSError, and DataError for a file that cannot be used."""

    name: str  # of its folder
    suffixes: tuple[str, ...] = (".json",)
    has_bin = False  # without one, a file that is missing counts as lost, and a merge puts it back
    holds_names = True

    def listing(self, folder: DataFolder) -> dict[str, str]:
        """By key, a stamp that changes whenever the thing does. It opens no file."""
        files = entries(folder.root / self.name)
        return {one.name: stamp(one) for one in files if one.name.lower().endswith(self.suffixes)}

    def is_key(self, key: str) -> bool:
        return "/" not in key and key.lower().endswith(self.suffixes)

    def paths(self, key: str, files: Files) -> dict[str, str]:
        """The digest of each of its files, by its path in the data folder."""
        return {f"{self.name}/{key}": files[MAIN]} if files else {}

    def file(self, folder: DataFolder, key: str) -> Path:
        return folder.root / self.name / key

    def read(self, folder: DataFolder, key: str, blobs: Blobs, known: Files) -> Files:
        """Stores the thing as it is on the disk. `known`: as it was last recorded."""
        return {MAIN: blobs.put(self.file(folder, key).read_bytes())}

    def earlier(self, folder: DataFolder, key: str) -> Iterable[bytes]:
        """What its file has held before, the oldest first."""
        return ()

    def check(self, raw: bytes) -> None:  # noqa: B027
        """By default any file will do: one with a mistake is still somebody's work."""

    def join(self, base: Files, a: Files, b: Files, blobs: Blobs, judge: Judge) -> Files:
        """Raises CannotJoinError. `base` is empty if the two have no known past in common."""
        was, first, second = (blobs[files[MAIN]] if files else b"" for files in (base, a, b))
        joined = first if first == second else self.join_file(was, first, second, judge)
        self.check(joined)
        rest: Files = join(base, a | {MAIN: ""}, b | {MAIN: ""}, self.settle_file)
        return rest | {MAIN: blobs.put(joined)}

    @abstractmethod
    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes: ...

    def settle_file(self, path: object, a: str, b: str) -> str:
        """Chooses between two pictures or sounds, where both sides have replaced one."""
        raise CannotJoinError

    def copy_key(self, key: str, tag: str) -> str:
        """The key of the second side, when both are kept. A copy of a copy gets one tag only."""
        stem, dot, ending = key.partition(".")
        return f"{_TAG.sub('', stem)} ({tag}){dot}{ending}"

    def erase(self, key: str, raw: bytes, marks: Marks) -> bytes | None:
        """The file without what the marks erase, or None if that is all of it."""
        return raw

    def people(self, raw: bytes) -> tuple[str, list[Person]]:
        """The key of the class that the file tells of, and its pupils there."""
        return "", []

    @abstractmethod
    def title(self, key: str, raw: bytes) -> str: ...

    def differences(self, before: bytes, after: bytes) -> list[str]:
        """A few words for each, such as "3 cards changed"."""
        return []

    def outline(self, raw: bytes, other: bytes) -> str:
        """One side of a clash between two whole things: the lines that the other lacks."""
        if raw == other:  # so they differ in another file
            return _("a picture or sound replaced")
        lines, others = (text.decode(errors="replace").splitlines() for text in (raw, other))
        return "\n".join([line.strip()[:200] for line in lines if line not in others][:6])

    def describe(self, changes: Sequence[Change], blobs: Blobs) -> Iterator[str]:
        for key, before, after, place, _edited in changes:
            old, new = (blobs[files[MAIN]] if files else b"" for files in (before, after))
            if not after:
                words = _("moved to the bin") if self.has_bin else _("erased for good")
            elif not before:
                words = _("added")
            else:
                found = self.differences(old, new)
                if any(before.get(role, d) != d for role, d in after.items() if role != MAIN):
                    found.append(_("a picture or sound replaced"))
                words = ", ".join(found) or _("changed")
            yield at(place, f"{self.title(key, old or new)}: {words}")


class Ranks(Kind):
    """Rank tables are only ever typed by hand, and so are joined line by line."""

    name = "ranks"
    suffixes = TABLE_ENDINGS
    has_bin = True
    holds_names = False

    def join_file(self, base: bytes, a: bytes, b: bytes, judge: Judge) -> bytes:
        return join_lines(base, a, b)

    def title(self, key: str, raw: bytes) -> str:
        return " ".join([_("Rank table"), key.partition(".")[0]])


def at(place: str, change: str) -> str:
    return _(PLACES[place]).format(change=change) if place in PLACES else change


def stamp(entry: os.DirEntry[str]) -> str:
    try:
        status = entry.stat()
    except FileNotFoundError:
        return ""
    return f"{status.st_mtime_ns + status.st_ctime_ns + status.st_ino} {status.st_size}"
