"""A data folder with all that is kept in it, and the kinds of things that are merged."""

import contextlib
import re
import zlib
from collections.abc import Callable, Iterable, Iterator

from game.atomic import make_folder, write_atomically
from game.decks.progress import Progress, unwatched
from game.i18n import _
from game.rules.fields import DataError, NewerFormatError
from game.storage.classes.store import ClassStore
from game.storage.index import File, Index
from game.storage.paths import DataFolder
from game.storage.saves import Saves
from game.storage.settings import SettingsStore
from game.storage.sync.history import MAIN, Blobs, Files, History, blobs_of, read_history
from game.storage.sync.journal import Journal
from game.storage.sync.kinds.classes import Classes
from game.storage.sync.kinds.decks import Decks
from game.storage.sync.kinds.games import Games
from game.storage.sync.kinds.kind import Kind, Ranks
from game.storage.sync.marks import Marks, Person


class Store:
    """Its methods raise OSError. Hold `history.locked` for those that write."""

    def __init__(
        self, folder: DataFolder, saves: Saves, settings: SettingsStore, classes: ClassStore
    ) -> None:
        self.folder, self.saves, self.settings, self.classes = folder, saves, settings, classes
        kinds: list[Kind] = [Decks(), Ranks(), Classes(), Games(saves.files)]
        self.kinds = {kind.name: kind for kind in kinds}

    def split(self, name: str) -> tuple[Kind, str]:
        """A thing's kind and key. Raises DataError for a name that no thing here can have."""
        kind, _slash, key = name.partition("/")
        if kind not in self.kinds:
            raise NewerFormatError(name)
        hidden = any(step[:1] in ("", ".") for step in key.split("/"))
        if hidden or not self.kinds[kind].is_key(key) or re.search(r"[\t\n\\]", key):
            raise DataError(_("“{name}” leads outside the data folder").format(name=name[:200]))
        return self.kinds[kind], key

    def record(
        self, place: str, progress: Progress = unwatched, unpacked: DataFolder | None = None
    ) -> tuple[History, set[str]]:
        """Compares the files with the history, and adds a version for each thing that differs.

        So an edit by hand, or by a release that kept no history, is an edit like any other. Also
        returns the things with a missing or damaged file. With `unpacked` it reads that backup
        instead, and raises DataError for a damaged file.
        """
        folder = unpacked or self.folder
        history, blobs, lost = read_history(folder), blobs_of(folder), set()
        if not blobs.names() >= history.digests():  # the files themselves hold all the work
            history = History()
        before, stamps = history.lines.copy(), dict[str, str]()
        for kind in self.kinds.values():
            stamps |= {f"{kind.name}/{key}": one for key, one in kind.listing(folder).items()}
        make_folder(folder.root)  # on a stick that is out, there only seem to be no files

        def state(name: str) -> File:
            """Changes with a thing's files, and with its history."""
            return name, stamps[name], zlib.crc32(history.lines.get(name, "").encode())

        recorded = Index(None if unpacked else folder, "recorded", bool)
        changed = [name for name in stamps if state(name) not in recorded.values]
        for done, name in enumerate(changed):
            progress(done / len(changed))
            try:
                if self._record(name, history, folder, place):
                    recorded.values[state(name)] = True
                else:
                    lost.add(name)
            except (DataError, FileNotFoundError) as error:
                if unpacked and isinstance(error, DataError):
                    raise type(error)(f"{name}: {error}") from error
                if not isinstance(error, NewerFormatError):
                    lost.add(name)
        for name in before.keys() - stamps.keys():
            if (thing := history[name]).current:
                kind, key = self.split(name)
                if kind.has_bin and (folder.root / kind.name).is_dir():
                    with Journal(folder) as journal:
                        journal.keep_in_bin(kind, key, thing.current, blobs)
                        journal.commit()
                    thing.add({}, place=place)
                    history[name] = thing
                else:
                    lost.add(name)
        if history.lines != before:
            write_atomically(folder.sync_history, history.encode())
        recorded.store(map(state, stamps))
        return history, lost

    def _record(self, name: str, history: History, folder: DataFolder, place: str) -> bool:
        """Adds a version if the thing has changed. Returns whether all its files are there."""
        try:
            (kind, key), thing, blobs = self.split(name), history[name], blobs_of(folder)
        except DataError:
            return True  # a stray file, which the app does not open either
        files = kind.read(folder, key, blobs, thing.current)
        if files != thing.current:
            kind.check(blobs[files[MAIN]])
            for raw in () if thing.versions else kind.earlier(folder, key):
                thing.add({MAIN: blobs.put(raw)}, place=place, salt=files[MAIN])
            thing.add(files, kind.file(folder, key).stat().st_mtime_ns, place)
            history[name] = thing
        # A game's pictures may still be waiting to be stored.
        paths = kind.paths(key, files) if kind.has_bin else ()
        return all((folder.root / path).exists() for path in paths)

    def erased(self, name: str, raw: bytes, marks: Marks) -> bytes | None:
        kind, key = self.split(name)
        try:
            return kind.erase(key, raw, marks)
        except DataError:
            return marks.redacted(raw)

    def eraser(self, marks: Marks, read: Blobs, write: Blobs) -> Callable[[str, Files], Files]:
        """A function that applies the marks to one version of a thing."""

        def erase(name: str, files: Files) -> Files:
            if not files or not self.may_hold(marks, name):
                return files
            raw = self.erased(name, read[files[MAIN]], marks)
            return {} if raw is None else files | {MAIN: write.put(raw)}

        return erase

    def may_hold(self, marks: Marks, name: str) -> bool:
        kind, key = self.split(name)
        return kind.holds_names and (bool(marks.people) or marks.erased_moves(key) >= 0)

    def people(self, files: Iterable[tuple[str, bytes]], group: str) -> Iterator[list[Person]]:
        """A class's pupils, as each of these things' files has them."""
        for name, raw in files:
            with contextlib.suppress(DataError):
                if group.encode() in raw and (found := self.split(name)[0].people(raw))[0] == group:
                    yield found[1]

    def versions_with_names(self, history: History, blobs: Blobs) -> Iterator[tuple[str, bytes]]:
        for name in filter(lambda name: self.split(name)[0].holds_names, history.lines):
            for main in {files[MAIN] for files in history[name].contents() if files}:
                with contextlib.suppress(OSError):
                    yield name, blobs[main]
