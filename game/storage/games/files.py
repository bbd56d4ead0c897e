"""One file for each game: in saves/ while it is parked, and in history/ once it is finished.

The files' times give the games' order. A new time is always set after the latest one in the
folder, so a clock that is put back changes no order.
"""

import glob
import time
from collections.abc import Callable
from pathlib import Path

from game.atomic import make_folder, replace_file, set_modified, write_atomically
from game.play.session import AnySession
from game.rules.fields import Data
from game.rules.record import FORMAT
from game.storage.documents import decode_document, read_raw
from game.storage.paths import DataFolder, game_file, listing

COARSEST_TIME_NS = 2 * 10**9  # FAT, as on most USB sticks, keeps even seconds
AMENDMENT_NS = 1000  # tells the index of a change, and moves no game past another


class GameFiles:
    """Every method raises OSError, and those that read DataError too."""

    def __init__(self, folder: DataFolder, read_session: Callable[[Data], AnySession]) -> None:
        self._folder, self._read_session = folder, read_session

    def parse(self, raw: bytes) -> AnySession:
        return self._read_session(decode_document(raw, FORMAT))

    def read(self, path: Path) -> AnySession:
        session = self.parse(raw := read_raw(path))
        session.key, session.saved = path.stem, raw
        return session

    def find(self, key: str) -> Path | None:
        return next((path for path in self._places(key) if path.exists()), None)

    def write(self, key: str, raw: bytes, over: bool) -> bool:
        """A game that is over keeps its place in the history. One that is reopened is parked.

        False if the change does not show in the time of a finished game's file, as on FAT.
        """
        parked, finished = self._places(key)
        if self.find(key) == finished:
            if over:
                return self.amend(finished, raw)
            make_folder(parked.parent)
            replace_file(finished, parked)
        write_atomically(parked, raw, _time_after_all(parked))
        return True

    def amend(self, path: Path, raw: bytes) -> bool:
        """Rewrites a game without moving it in the order. Returns whether its time changed."""
        before = path.stat().st_mtime_ns
        write_atomically(path, raw, before + AMENDMENT_NS)
        return path.stat().st_mtime_ns != before

    def archive(self, key: str) -> None:
        parked, finished = self._places(key)
        if not parked.exists():
            return
        make_folder(finished.parent)
        set_modified(parked, _time_after_all(finished))
        replace_file(parked, finished)

    def delete(self, key: str) -> None:
        make_folder(self._folder.root)  # on a stick that is out, the file only seems to be gone
        for path in self._places(key):
            for aside in path.parent.glob(f"{glob.escape(path.name)}.damaged-*"):
                aside.unlink()
            path.unlink(missing_ok=True)

    def _places(self, key: str) -> tuple[Path, Path]:
        return game_file(self._folder.saves, key), game_file(self._folder.history, key)


def _time_after_all(path: Path) -> int:
    others = (modified for modified, key, _ in listing(path.parent) if key != path.stem)
    return max(time.time_ns(), next(others, 0) + COARSEST_TIME_NS)
