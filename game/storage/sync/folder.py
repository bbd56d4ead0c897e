"""The sync folder, on a stick or a cloud drive.

Every file there is named by its digest, so none is ever rewritten, and one that has half arrived is
told from a whole one. A computer leaves its history there, and deletes those that it has merged.
"""

import contextlib
import errno
from pathlib import Path

from game.atomic import write_atomically
from game.decks.model import RefusedError
from game.i18n import _
from game.storage.classes.store import adopt_old_list
from game.storage.leftovers import PARTIAL, remove
from game.storage.sync.history import Blobs, MissingFileError, blobs_of, decode_history, digest
from game.storage.sync.link import histories_in, read_link, shared_folder, write_link
from game.storage.sync.merge import Merge, Source, refusing
from game.storage.sync.store import Store

FILES = "files"


class SyncFolder:
    """Its methods raise as those of a Merge do, and RefusedError."""

    def __init__(self, chosen: Path, merge: Merge) -> None:
        self._chosen, self._shared, self._merge = chosen, shared_folder(chosen), merge
        self._blobs = Blobs(self._shared / FILES)
        self._found: dict[str, Source] = {}

    def read(self, used_before: bool = False) -> None:
        """Gives the merge the histories that are in the folder."""
        if not (self._shared if used_before else self._chosen).is_dir():
            message = _("{folder} is not there. If it is on a USB stick, put that in.")
            raise RefusedError(message.format(folder=self._chosen))
        try:
            for name in histories_in(self._shared):
                if not name.startswith(digest(raw := (self._shared / name).read_bytes())):
                    raise MissingFileError(name)
                history, marks = decode_history(raw)
                self._found[name] = Source(history, frozenset(marks), self._blobs)
            self._merge.take(list(self._found.values()))
        except MissingFileError as error:
            blobs_of(self._merge.folder).drop_damaged()  # it may be this computer's own
            message = _(
                "Nothing was changed: {name} has not fully arrived in the folder. Try again later. "
                "If it stays so, delete that file there, and sync the other computer again."
            )
            raise RefusedError(message.format(name=error.name)) from error

    def exchange(self) -> None:
        """Ours is written first, so that a stick which fails leaves this computer as it was."""
        merge = self._merge
        raw = merge.after.encode(merge.marks)
        name = f"{digest(raw)}.history"
        merge.apply(lambda: self._send(name, raw))
        link = read_link(merge.folder)
        if link.folder and shared_folder(Path(link.folder)).resolve() == self._shared.resolve():
            with contextlib.suppress(OSError):  # the title would only say that there is news
                write_link(merge.folder, link._replace(written=name))

    def _send(self, name: str, raw: bytes) -> None:
        merge = self._merge
        if not (self._shared if self._found else self._chosen).is_dir():
            raise FileNotFoundError(errno.ENOENT, "")
        try:
            for one in merge.after.digests() - self._blobs.names():
                self._blobs.put(merge.blobs[one])
        except MissingFileError:
            blobs_of(merge.folder).drop_damaged()  # so that the next try succeeds
            raise
        if name not in self._found:
            write_atomically(self._shared / name, raw)
        # Before the histories that name them go, so that a kill here is made good the next time.
        known = {source.marks for source in self._found.values()} or {frozenset()}
        if known != {merge.marks}:
            self._blobs.keep_only(merge.after)
        for other in self._found.keys() - {name}:
            (self._shared / other).unlink(missing_ok=True)
        for leftover in self._shared.iterdir():
            if PARTIAL.fullmatch(leftover.name):
                remove(leftover)


def sync_now(store: Store, chosen: Path) -> list[str]:
    """Syncs, keeping both sides of every clash. Returns what has changed. Raises RefusedError."""
    adopt_old_list(store.classes, store.settings)  # as a setting, it would not travel
    with refusing(), Merge(store) as merge:
        folder = SyncFolder(chosen, merge)
        folder.read()
        kept = _("{thing}: {subject}. Both were kept.")
        clashes = [
            kept.format(thing=merge.title(c.thing), subject=c.subject) for c in merge.clashes
        ]
        lines = merge.lines() + clashes
        folder.exchange()
    return lines
