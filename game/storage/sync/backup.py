"""A backup is laid out as the data folder is, and is added by the same merge as the sync folder."""

import contextlib
import os
import re
from collections import Counter
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path

from game.atomic import FolderGoneError, has_vanished, make_folder, set_modified
from game.decks.media import DIGEST
from game.decks.progress import Progress, unwatched
from game.i18n import N_, format_number, ngettext
from game.rules.fields import DataError
from game.storage import settings
from game.storage.classes.store import encode_class
from game.storage.decks import trash
from game.storage.decks.folders import RUNNING, STAGING
from game.storage.decks.versions import list_versions, versions_folder
from game.storage.documents import encode_document
from game.storage.leftovers import remove, working_in
from game.storage.paths import DataFolder
from game.storage.sync.archive import read_archive, write_archive
from game.storage.sync.history import (
    MAIN,
    OLD_BACKUP,
    Blobs,
    Files,
    History,
    blobs_of,
    decode_history,
    digest,
    locked,
)
from game.storage.sync.journal import digest_of
from game.storage.sync.kinds.games import FINISHED, read_pictures
from game.storage.sync.link import read_link
from game.storage.sync.marks import Marks, encode_marks, read_marks
from game.storage.sync.merge import Merge, Source, recover, refusing
from game.storage.sync.store import Store

NOT_WRITTEN = N_("The backup was not written: {cause}.")
NOT_ADDED = N_("This backup cannot be added: {cause}.")
OF_THIS_COMPUTER = ("display", "full_screen", "teacher_view")
_NOT_IN_WINDOWS_NAMES = re.compile(r'[<>:"|?*\x00-\x1f]')

Entries = dict[str, Path | bytes]


def write_backup(
    store: Store, target: Path, progress: Progress = unwatched, only_unsaved: bool = False
) -> list[str]:
    """Returns what it holds, in words. Raises RefusedError.

    While the disk refuses to write, it is made without a history, and is merged as an old one is.
    """
    with refusing(NOT_WRITTEN), working_in(target.parent) as scratch:
        blobs = Blobs(scratch, *blobs_of(store.folder).folders)
        unsaved, history = _unsaved(store, blobs), History()
        entries: Entries = {}
        if not only_unsaved:
            store.saves.pictures.wait()
            with contextlib.suppress(OSError):
                history = History() if unsaved else _recorded(store, progress)
            entries |= _files_under(store.folder.decks)
        things = {name: history[name].current for name in history.lines}
        if not things and not only_unsaved:
            things = dict(_as_they_are(store, blobs))
        things |= unsaved
        entries["settings.json"] = settings.encode_settings(store.settings.settings)
        entries["sync/erased.json"] = encode_marks(marks=store.saves.erasures.all().lines)
        _write(store, target, entries, things, history, blobs, progress)
        return _summary(things)


def write_decks(
    store: Store, target: Path, keys: Collection[str], progress: Progress = unwatched
) -> list[str]:
    """As `write_backup`, for these decks of the library and nothing else."""
    with refusing(NOT_WRITTEN):
        lines = _recorded(store, progress).lines
        names = {f"decks/{key.partition('/')[2]}" for key in keys} & lines.keys()
        history = History({name: lines[name] for name in names})
        things = {name: history[name].current for name in names}
        _write(store, target, {}, things, history, blobs_of(store.folder), progress)
        return _summary(things)


def _recorded(store: Store, progress: Progress) -> History:
    with locked(store.folder):
        recover(store)
        blobs_of(store.folder).drop_damaged()
        return store.record(read_link(store.folder).place, progress)[0]


def _unsaved(store: Store, blobs: Blobs) -> dict[str, Files]:
    things = {}
    for group in store.classes.unsaved():
        things[f"classes/{group.key}.json"] = {MAIN: blobs.put(encode_class(group))}
    for game in store.saves.unsaved():
        own = {MAIN: blobs.put(encode_document(game.to_data()))}
        finished = {FINISHED: blobs.put(b"")} if game.over else {}
        things[f"games/{game.key}"] = read_pictures(game.pictures, blobs) | own | finished
    return things


def _as_they_are(store: Store, blobs: Blobs) -> Iterator[tuple[str, Files]]:
    for kind in store.kinds.values():
        for key in filter(kind.is_key, kind.listing(store.folder)):
            with contextlib.suppress(DataError):
                files = kind.read(store.folder, key, blobs, {})
                kind.check(blobs[files[MAIN]])
                yield f"{kind.name}/{key}", files
    if has_vanished(store.folder.root):  # there only seem to be no files
        raise FolderGoneError


def _write(
    store: Store,
    target: Path,
    entries: Entries,
    things: Mapping[str, Files],
    history: History,
    blobs: Blobs,
    progress: Progress,
) -> None:
    times, held = {}, set[str]()
    for name, files in things.items():
        kind, key = store.split(name)
        for path, one in kind.paths(key, files).items():
            entries[path] = blobs.path(one)
            held.add(one)
            with contextlib.suppress(OSError):
                times[path] = (store.folder.root / path).stat().st_mtime_ns
    if history.lines:
        entries["sync/history"] = history.encode()
        entries |= {f"sync/files/{one}": blobs.path(one) for one in history.digests() - held}
    write_archive(target, entries, times, progress)


def _files_under(library: Path) -> Iterator[tuple[str, Path]]:
    """The library's files, with earlier versions and the bin, but no locks or unfinished work."""
    for parent, folders, names in os.walk(library):
        folders[:] = sorted(set(folders) - {RUNNING, STAGING})
        for path in (Path(parent, name) for name in sorted(set(names) - {"lock", ".index.json"})):
            if path.suffix != ".partial" and path.is_file():
                yield path.relative_to(library.parent).as_posix().replace("\\", "_"), path


def _summary(things: Mapping[str, Files]) -> list[str]:
    counts = Counter(name.partition("/")[0] for name, files in things.items() if files)
    decks, ranks, classes, games = (counts[k] for k in ("decks", "ranks", "classes", "games"))
    lines = (
        (decks, ngettext("{count} deck", "{count} decks", decks)),
        (ranks, ngettext("{count} rank table", "{count} rank tables", ranks)),
        (classes, ngettext("{count} class", "{count} classes", classes)),
        (games, ngettext("{count} game", "{count} games", games)),
    )
    return [line.format(count=format_number(count)) for count, line in lines if count]


def read_backup(merge: Merge, path: Path, progress: Progress = unwatched) -> None:
    """Checks all of it, and gives it to the merge. Raises as the merge does, and RefusedError."""
    theirs = DataFolder(merge.scratch / "backup")
    blobs = blobs_of(theirs)
    try:
        make_folder(blobs.folders[0])
        for name, data, modified in read_archive(path, progress):
            file = theirs.root / (_NOT_IN_WINDOWS_NAMES.sub("_", name) if os.name == "nt" else name)
            make_folder(file.parent)
            file.write_bytes(data)
            (blobs.folders[0] / digest(data)).write_bytes(data)
            if isinstance(modified, int):
                set_modified(file, modified)
        if theirs.sync_history.exists():
            history = decode_history(theirs.sync_history.read_bytes())[0]
        else:
            history = merge.store.record(OLD_BACKUP, progress, theirs)[0]
        merge.take([Source(history, marks := read_marks(theirs), blobs)])
        merge.extras = {
            name: merge.blobs.put(file.read_bytes())
            for name, file in _extras(merge, theirs, history)
            if not (merge.folder.root / name).exists()
        }
        if theirs.settings.exists():
            merge.settings = _new_settings(merge, theirs, Marks(merge.marks - marks))
    finally:
        remove(theirs.root)


def _extras(merge: Merge, theirs: DataFolder, history: History) -> Iterator[tuple[str, Path]]:
    """The deleted decks that this computer has never had, and the earlier versions of new ones."""
    library = merge.folder.decks
    known = {digest_of(one.file) for one in trash.discarded(library)} | merge.before.digests()
    for deleted in trash.discarded(theirs.decks):
        if (main := digest_of(deleted.file)) not in known:
            for file in filter(Path.is_file, deleted.folder.rglob("*")):
                inside = file.relative_to(deleted.folder).as_posix()
                yield f"decks/{trash.TRASH}/{deleted.folder.name}-{main[:6]}/{inside}", file
    for name in history.lines.keys() - merge.before.lines.keys():
        if name.startswith("decks/") and merge.after[name].current:
            home, deck = versions_folder(Path(name)), theirs.root / name
            for version in list_versions(deck):
                yield (home / version.path.name).as_posix(), version.path
            for file in (*deck.parent.glob("pictures/*"), *deck.parent.glob("sounds/*")):
                if DIGEST.search(file.name):  # an earlier version may need it
                    yield file.relative_to(theirs.root).as_posix(), file


def _new_settings(merge: Merge, theirs: DataFolder, marks: Marks) -> dict[str, object]:
    """The backup's settings that still have their default here, apart from the display's."""
    stored = settings.read_settings(theirs.settings)
    seats = {name: tuple(map(marks.cleaned, getattr(stored, name))) for name in settings.SEAT_LISTS}
    ours, default = vars(merge.store.settings.settings), vars(settings.Settings())
    return {
        name: value
        for name, value in (vars(stored) | seats).items()
        if name not in OF_THIS_COMPUTER and ours[name] == default[name] != value
    }
