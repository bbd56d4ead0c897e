"""Changes many files as one. All is written aside first, and one rename then decides.

After that rename only renames are left, and whoever finds the journal finishes them.
"""

import json
import time
from pathlib import Path
from typing import Self

from game.atomic import make_folder, partial_path, replace_file, write_atomically
from game.decks.files import free_path
from game.decks.pictures import leads_outside
from game.i18n import _
from game.rules.fields import DataError
from game.storage.decks import trash
from game.storage.decks.versions import list_versions
from game.storage.leftovers import remove
from game.storage.paths import DataFolder
from game.storage.sync.history import MAIN, Blobs, Files, digest
from game.storage.sync.kinds.kind import Kind

ANY = "any"  # as what a step expects to replace
_STEPS = "steps.json"


def digest_of(file: Path) -> str:
    try:
        return digest(file.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return ""


class Journal:
    """Paths are inside the data folder. Leaving the block without `commit` changes nothing."""

    def __init__(self, folder: DataFolder) -> None:
        self._folder, self._staged = folder, partial_path(folder.sync)
        self._steps: dict[str, tuple[str, str]] = {}  # by path, what to do and with what
        self.committed = False

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        remove(self._staged)

    def put(self, path: str, data: bytes, replacing: str = "", time: int | None = None) -> None:
        """A file there whose digest is not `replacing` is set aside, and not overwritten."""
        if leads_outside(path) or "\\" in path:
            raise DataError(_("“{name}” leads outside the data folder").format(name=path[:200]))
        write_atomically(self._staged / path, data, time)
        self._steps[path] = ("put", replacing)

    def adopt(self, path: str, file: Path) -> None:
        """As `put`, for a scratch file that is on the disk already."""
        make_folder((self._staged / path).parent)
        replace_file(file, self._staged / path)
        self._steps[path] = ("put", ANY)

    def delete(self, path: str, expected: str) -> None:
        self._steps[path] = ("delete", expected)

    def move_to_bin(self, path: str, title: str) -> None:
        self._steps[path] = ("bin", title)

    def keep_in_bin(self, kind: Kind, key: str, files: Files, blobs: Blobs) -> None:
        """Puts a thing whose file is gone in the bin, unless the app has done so already."""
        raw, library = blobs[files[MAIN]], self._folder.decks
        if kind.name != library.name:
            self.put(f"{kind.name}/{trash.TRASH}/{files[MAIN][:6]} {key}", raw, ANY)
            return
        binned = [one.file for one in trash.discarded(library) if one.place == key]
        binned += [version.path for file in binned for version in list_versions(file)]
        if files[MAIN] not in map(digest_of, binned):
            home = f"{kind.name}/{trash.TRASH}/{files[MAIN][:12]}"
            for role, one in files.items():
                self.put(f"{home}/folder/{role or Path(key).name}", blobs[one], ANY)
            self.put(f"{home}/about.json", trash.about(library, key, kind.title(key, raw)), ANY)

    def commit(self) -> None:
        if self._steps:
            write_atomically(self._staged / _STEPS, json.dumps(self._steps).encode())
            replace_file(self._staged, self._folder.journal)
            self.committed = True
            finish_journal(self._folder)


def finish_journal(folder: DataFolder) -> None:
    """Takes the steps of a committed journal. It is safe to repeat. Raises OSError."""
    if (folder.journal / _STEPS).exists():
        for path, (action, detail) in json.loads((folder.journal / _STEPS).read_bytes()).items():
            staged, target = folder.journal / path, folder.root / path
            if action == "put" and staged.exists():
                if detail != ANY and digest_of(target) not in ("", detail, digest_of(staged)):
                    _set_aside(target)
                make_folder(target.parent)
                replace_file(staged, target)
            elif action == "delete" and digest_of(target) == detail:
                target.unlink()
            elif action == "bin" and target.exists():
                _move_to_bin(folder, target, detail)
        (folder.journal / _STEPS).unlink()
    remove(folder.journal)


def _set_aside(file: Path) -> None:
    damaged = file.with_name(f"{file.name}.damaged-{time.strftime('%Y%m%d-%H%M%S')}")
    replace_file(file, free_path(damaged if file.suffix in (".json", ".fuse") else file))


def _move_to_bin(folder: DataFolder, file: Path, title: str) -> None:
    if file.is_relative_to(folder.decks):
        trash.discard(folder.decks, file, title)
    else:
        make_folder(file.parent / trash.TRASH)
        replace_file(file, free_path(file.parent / trash.TRASH / file.name))
