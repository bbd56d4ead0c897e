"""Stores games' pictures and sounds once by content, shrunk, and frees those that none uses.

pictures/HASH.jpg         a file, stored once for all games
saves/pictures/KEY.json   a game's list: its cards' names for them, and the stored files
saves/pictures/KEY/NAME   a file that waits to be stored; 1.0.0 kept them all here
"""

import contextlib
import hashlib
import re
import threading
from collections.abc import Callable, Collection, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import NamedTuple

from game.atomic import make_folder, write_atomically
from game.decks.model import RefusedError
from game.decks.pictures import shrink_picture
from game.rules.fields import Data, DataError
from game.rules.stored import read
from game.storage.documents import read_document, write_document
from game.storage.index import File, Index
from game.storage.leftovers import is_worked_in, remove, working_in
from game.storage.paths import SAVE_SUFFIX, DataFolder, names_in
from game.storage.worker import Worker

GRACE_SECONDS = 1.0  # shrinking would slow the new table's entrance
_PLAIN_NAME = re.compile(r"\w[\w.-]*")
FORMAT = 1
STORED_NAME = re.compile(r"[0-9a-f]{32}(\.[a-z0-9]{1,8})?")


class PictureList(NamedTuple):
    stored: dict[str, str]
    sources: dict[str, str]  # the decks' own files, where no link could be made to them

    def to_data(self) -> Data:
        return {"format": FORMAT, **self._asdict()}


def list_path(folder: DataFolder, key: str) -> Path:
    return folder.picture_lists / f"{key}.json"


def read_list(folder: DataFolder, key: str) -> PictureList:
    """Empty if the game has none. Raises OSError or DataError."""
    try:
        listed = read(PictureList, read_document(list_path(folder, key), FORMAT))
    except FileNotFoundError:
        return PictureList({}, {})
    named = {name: file for name, file in listed.stored.items() if STORED_NAME.fullmatch(file)}
    return listed._replace(stored=named)


def files_in(folder: Path) -> dict[str, Path]:
    try:
        return {file.name: file for file in folder.iterdir() if file.name[0] != "."}
    except OSError:
        return {}


class GamePictures(Mapping[str, Path]):
    """A game's files by name. It follows one that moves into the store while the game is open."""

    def __init__(self, folder: DataFolder, key: str, with_sources: bool = True) -> None:
        self.key = key
        self._folder, self._with_sources = folder, with_sources
        self._files: dict[str, Path] | None = None

    def __getitem__(self, name: str) -> Path:
        file = self._known()[name]
        with contextlib.suppress(OSError):
            if not file.exists():
                self._files = self._known() | self._find()
        return self._known()[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._known())

    def __len__(self) -> int:
        return len(self._known())

    def _known(self) -> dict[str, Path]:
        if not self._files:
            self._files = self._find()
        return self._files

    def _find(self) -> dict[str, Path]:
        # The waiting files come first: one is removed only after the list has its stored copy.
        files = files_in(self._folder.picture_lists / self.key)
        with contextlib.suppress(OSError, DataError):
            stored, sources = read_list(self._folder, self.key)
            if self._with_sources:
                files |= {name: Path(file) for name, file in sources.items()}
            files |= {name: self._folder.pictures / file for name, file in stored.items()}
        return files


def content_name(data: bytes) -> str:
    """A digest of the original, so that a stored picture is recognised without shrinking it."""
    # Version 1.1.0 stored a large GIF as a still, which must not be taken for it now.
    return hashlib.sha256(data + b"moving" if data[:4] == b"GIF8" else data).hexdigest()[:32]


def prepare(file: Path, data: bytes) -> tuple[str, bytes]:
    """The name and content to store. A sound, or a picture that cannot be read, stays as it is."""
    suffix = file.suffix.lower()
    with contextlib.suppress(RefusedError):
        shrunk, suffix = shrink_picture(data, file.name)
        return content_name(data) + suffix, shrunk
    name = content_name(data) + suffix
    return name if STORED_NAME.fullmatch(name) else content_name(data), data


class PictureStore:
    """Shrinking and freeing happen on its own thread. A kill at any point loses no picture."""

    def __init__(self, folder: DataFolder, unsaved_keys: Callable[[], Collection[str]]) -> None:
        self._folder, self._unsaved_keys = folder, unsaved_keys
        self._worker = Worker()
        self._closed, self._awaited = threading.Event(), threading.Event()
        self._seen = Index(folder, "pictures", str)  # stored names, by `_identity` of the original

    @contextlib.contextmanager
    def keeping(self, key: str, files: Mapping[str, Path]) -> Iterator[None]:
        """Makes the files the game's own, without reading any. Write the game inside the block.

        A hard link holds each until it has been stored, so its deck may be deleted meanwhile.
        """
        with working_in(self._folder.picture_lists):
            pictures, waiting = PictureList({}, {}), self._folder.picture_lists / key
            present, seen = files_in(self._folder.pictures), self._seen.values
            make_folder(waiting)
            for name, file in files.items():
                known = file.name if file.name in present else seen.get(_identity(name, file))
                if known in present:
                    pictures.stored[name] = known
                elif not (_PLAIN_NAME.fullmatch(name) and _link(file, waiting / name)):
                    pictures.sources[name] = str(file)
            write_document(list_path(self._folder, key), pictures.to_data())
            yield
        if len(pictures.stored) < len(files) and not pictures.sources:
            self._awaited.clear()
            self._worker.put(("grace",), partial(self._awaited.wait, GRACE_SECONDS))
        self._later(key, partial(self._settle, key))

    def release(self, key: str) -> None:
        self._worker.drop(key)
        remove(list_path(self._folder, key))
        remove(self._folder.picture_lists / key)
        self._later(("free",), self._free)

    def tidy(self) -> None:
        """Frees what a killed run left, and stores what it or 1.0.0 left waiting."""
        self._later(("tidy",), self._tidy)

    def wait(self, seconds: float | None = None) -> None:
        self._awaited.set()
        self._worker.wait(seconds)

    def close(self, seconds: float) -> None:
        """Waits that long for the work to end. The next run does what is left."""
        self.wait(seconds)
        self._closed.set()
        self._worker.wait(seconds)

    def _later(self, name: object, job: Callable[[], None]) -> None:
        def attempt() -> None:
            with contextlib.suppress(OSError, DataError):  # the files serve where they are
                if not self._closed.is_set():
                    job()

        self._worker.put(name, attempt)

    def _tidy(self) -> None:
        with contextlib.suppress(OSError, DataError):
            self._free()
        for key in self._listed_keys():
            with contextlib.suppress(OSError, DataError):
                self._settle(key)

    def _settle(self, key: str) -> None:
        waiting, listed = self._folder.picture_lists / key, list_path(self._folder, key)
        files = files_in(waiting)
        stored, sources = read_list(self._folder, key)
        files |= {name: Path(file) for name, file in sources.items()}
        if files:
            with working_in(self._folder.picture_lists):
                present = {name[:32]: name for name in files_in(self._folder.pictures)}
                for name, file in files.items():
                    if self._closed.is_set():
                        break
                    if found := self._store(name, file, present):
                        stored[name] = found
                        sources.pop(name, None)
                if not (waiting.exists() or listed.exists()):  # erased meanwhile
                    return
                # Another running copy may have stored, and removed, some of them.
                stored = read_list(self._folder, key).stored | stored
                write_document(listed, PictureList(stored, sources).to_data())
            seen = self._seen.values.copy()
            self._seen.store(file for file, name in seen.items() if name[:32] in present)
            for name, file in files_in(waiting).items():
                if name in stored:
                    file.unlink()
        with contextlib.suppress(OSError):
            waiting.rmdir()

    def _store(self, name: str, file: Path, present: dict[str, str]) -> str:
        """The stored name, or nothing if the file cannot be read."""
        identity, seen = _identity(name, file), self._seen.values
        if seen.get(identity, "")[:32] not in present:
            try:
                data = file.read_bytes()
            except OSError:
                return ""
            if (content := content_name(data)) not in present:
                stored, data = prepare(file, data)
                write_atomically(self._folder.pictures / stored, data)
                present[content] = stored
            seen[identity] = present[content]
        return present[seen[identity][:32]]

    def _listed_keys(self) -> set[str]:
        names = names_in(self._folder.picture_lists)
        return {name.removesuffix(".json") for name in names if name[0] != "."}

    def _free(self) -> None:
        """Deletes the files that no game uses. It stops if any running copy is adding some."""
        lists = self._folder.picture_lists
        unused = {name for name in files_in(self._folder.pictures) if STORED_NAME.fullmatch(name)}
        keys = self._listed_keys()
        if is_worked_in(lists):
            return
        # saves/ twice, for a game that moves meanwhile. One set aside as damaged counts too.
        folders = (self._folder.saves, self._folder.history, self._folder.saves)
        games = {name.rpartition(SAVE_SUFFIX)[0] for one in folders for name in names_in(one)}
        for key in keys - games - set(self._unsaved_keys()):
            make_folder(lists)  # raises if the games only seem to be gone
            remove(list_path(self._folder, key))
            remove(lists / key)
        if not unused:
            return
        make_folder(lists)
        before = lists.stat().st_mtime_ns
        if is_worked_in(lists):
            return
        for key in self._listed_keys():
            unused -= set(read_list(self._folder, key).stored.values())
        for name in unused:
            if lists.stat().st_mtime_ns != before or is_worked_in(lists):
                return
            remove(self._folder.pictures / name)


def _identity(name: str, file: Path) -> File:
    """A card's name for a file comes from the file's path, and a link keeps its size and time."""
    try:
        status = file.stat()
    except OSError:
        return ()
    return name, status.st_size, status.st_mtime_ns


def _link(file: Path, link: Path) -> bool:
    try:
        link.hardlink_to(file)
    except OSError as error:
        return isinstance(error, FileExistsError)
    return True
