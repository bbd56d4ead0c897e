"""A merge: worked out in full and put into words first, then made all at once, and undone."""

import contextlib
import json
import time
import weakref
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial
from itertools import chain
from typing import Any, NamedTuple, Self

from game.atomic import partial_path
from game.decks.model import RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _
from game.rules.fields import DataError, NewerFormatError
from game.storage.classes.erasing import finish_erasures
from game.storage.decks.versions import SET_ASIDE, next_version
from game.storage.documents import encode_document, read_if_sound
from game.storage.errors import cause_of
from game.storage.games.files import AMENDMENT_NS
from game.storage.leftovers import remove, working_in
from game.storage.paths import DataFolder
from game.storage.settings import Settings, encode_settings
from game.storage.sync.history import FORMAT, MAIN, Blobs, History, Thing, blobs_of, digest, locked
from game.storage.sync.joining import Clash, Judge
from game.storage.sync.journal import ANY, Journal, digest_of, finish_journal
from game.storage.sync.kinds.kind import Change
from game.storage.sync.link import read_link
from game.storage.sync.marks import Marks, encode_marks, read_marks
from game.storage.sync.resolving import Resolver
from game.storage.sync.store import Store

UNDO = "sync/undo.json"
NOTHING_CHANGED = N_("Nothing was changed: {cause}.")


class Source(NamedTuple):
    """Another computer's work."""

    history: History
    marks: frozenset[str]
    blobs: Blobs


@contextlib.contextmanager
def refusing(message: str = NOTHING_CHANGED) -> Iterator[None]:
    """Turns what goes wrong with files into a RefusedError. `message` has a {cause}."""
    try:
        yield
    except NewerFormatError as error:
        newer = _("This is from a newer version of Short Fuse. Update this copy first.")
        raise RefusedError(newer) from error
    except (OSError, DataError, UnicodeError) as error:
        raise RefusedError(_(message).format(cause=cause_of(error))) from error


def recover(store: Store) -> None:
    """Finishes a merge or an erasure that was cut short. Raises OSError."""
    with locked(store.folder):
        if store.folder.journal.exists():
            finish_journal(store.folder)
            store.settings.reload()
            store.classes.refresh()
        finish_erasures(store)


class Merge:
    """Call `take`, show `lines` and `clashes`, and then `apply`.

    Its methods raise OSError and DataError, which `refusing` puts into words.
    """

    def __init__(self, store: Store, progress: Progress = unwatched) -> None:
        self.store, self.folder, self._progress = store, store.folder, progress
        self._place = read_link(self.folder).place
        store.classes.save_or_raise()
        store.saves.pictures.wait()
        with locked(self.folder):
            recover(store)
            self.before, self._lost = store.record(self._place, progress)
            self.marks = read_marks(self.folder)
            self._seen = digest_of(self.folder.sync_history), self.marks
        self.scratch = partial_path(self.folder.sync)
        self._clean_up = weakref.finalize(self, remove, self.scratch)  # also when it is cancelled
        self.blobs = Blobs(self.scratch / "files", *blobs_of(self.folder).folders)
        self.after = self._gathered = self.before
        self.clashes: dict[Clash, str] = {}  # each with this computer's side
        self.settings: dict[str, Any] = {}  # to take from a backup
        self.extras: dict[str, str] = {}  # its bin and earlier versions: digests by path
        self._sources: Sequence[Source] = ()
        self._touched: set[str] = set()
        self._undone: dict[str, Any] = {}
        self._set_aside: set[str] = set()  # things of which one side was not kept

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_error: object) -> None:
        self._clean_up()

    def take(self, sources: Sequence[Source]) -> None:
        """Works out the merge, with both sides kept at every clash. It changes nothing."""
        self._sources = sorted(sources, key=lambda source: -len(source.marks))
        ours = Source(self.before, self.marks, self.blobs)
        self._gather_marks([ours, *self._sources])
        history = self._gathered = self.before.copy()
        if (new := Marks(self.marks - ours.marks)).lines:
            erase = self.store.eraser(new, self.blobs, self.blobs)
            for name in filter(partial(self.store.may_hold, new), self.before.lines):
                history[name] = history[name].rewritten(partial(erase, name))
                if history.lines[name] != self.before.lines[name]:
                    self._touched.add(name)
        for source in self._sources:
            self._gather(source)
        self.choose({})

    def _gather_marks(self, sides: list[Source]) -> None:
        """A side that has not heard of an erasure may know the pupil by other keys and names."""
        self.marks = self.marks.union(*(side.marks for side in sides))
        for side in sides:
            for mark in Marks(self.marks - side.marks).people:
                files = self.store.versions_with_names(side.history, side.blobs)
                people = set(chain.from_iterable(self.store.people(files, mark.group)))
                known = [one for one in Marks(self.marks).people if one.group == mark.group]
                more = mark.widened(people)
                for one in known:
                    more = more.beyond(one)
                if more.keys or more.names:
                    self.marks |= {more.line}

    def _gather(self, source: Source) -> None:
        history = self._gathered
        undone = read_if_sound(self.folder.root / UNDO, FORMAT).get("undone", {})
        blobs = Blobs(*self.blobs.folders, *source.blobs.folders)
        erase = self.store.eraser(Marks(self.marks - source.marks), blobs, self.blobs)
        names = [n for n, line in source.history.lines.items() if line != history.lines.get(n)]
        for done, name in enumerate(names):
            self._progress(done / len(names))
            self.store.split(name)
            thing, theirs = history[name], source.history[name]
            for key in set(theirs.heads()).intersection(undone.get(name, ())):
                del theirs.versions[key]  # a choice at a clash that has been undone
            for key, version in theirs.versions.items():
                if known := thing.versions.get(key):
                    thing.versions[key] = min(known, version._replace(files=known.files))
                    continue
                files = erase(name, version.files)
                for one in files.values():
                    self.blobs.put(blobs[one])
                thing.versions[key] = version._replace(files=files)
            history[name] = thing
            self._touched.add(name)

    def choose(self, choices: Mapping[Clash, str]) -> None:
        """Works it out again, with only the given side kept at each of these clashes."""
        self.after, self.clashes, self._set_aside = self._gathered.copy(), {}, set()
        waiting = sorted(self._touched, reverse=True)  # classes come first, to follow their decks
        while waiting:
            waiting += self._resolve(waiting.pop(), choices)
        for name in self._case_twins():
            waiting = self._keep_apart(name, min(self.after[name].roots()))
            while waiting:
                waiting += self._resolve(waiting.pop(), choices)
        for name in self._changed():
            if files := self.after[name].current:
                self.store.split(name)[0].check(self.blobs[files[MAIN]])

    def _case_twins(self) -> list[str]:
        """The things whose file would be the same as another's on Windows and macOS."""
        typed = (name for name in self.after.lines if not name.startswith("games/"))
        names = sorted((name for name in typed if self.after[name].current), reverse=True)
        first = {name.casefold(): name for name in names}
        return [name for name in names if first[name.casefold()] != name]

    def _resolve(self, name: str, choices: Mapping[Clash, str]) -> list[str]:
        """Works out one thing from its versions. Returns the things to work out again."""
        kind, thing = self.store.split(name)[0], self.after[name]
        if forks := [one for one in thing.versions if self._copy(name, one) in self.after.lines]:
            # Another computer has kept both. The latest fork counts, unless it is this thing's own.
            past = thing.ancestors(one for one in forks if self._copy(name, one) == name)
            if moved := [one for one in thing.lineage(forks) if one in forks and one not in past]:
                return self._move(name, moved[-1])
        judge, ours = Judge(name, choices), self.before[name]
        resolver = Resolver(kind, thing, self.blobs, judge, ours.versions)
        thing.current = resolver.resolve(thing.heads())
        if judge.clashes:
            old = Judge(name)
            for side in (ours, *(source.history[name] for source in self._sources)):
                if set(heads := side.heads()) <= set(thing.versions):
                    Resolver(kind, thing, self.blobs, old).resolve(heads)
            self.clashes |= {c: side for c, side in judge.clashes.items() if c not in old.clashes}
        if resolver.apart:
            return self._keep_apart(name, resolver.apart[0])
        if any(clash in choices for clash in judge.clashes):
            thing.add(thing.current, _time(thing), self._place)
            self._set_aside.add(name)
        self.after[name] = thing
        return []

    def _copy(self, name: str, fork: str) -> str:
        """The name of a branch that is kept beside the thing."""
        kind, key = self.store.split(name)
        return f"{kind.name}/{kind.copy_key(key, fork[:6])}"

    def _move(self, name: str, fork: str) -> list[str]:
        """Makes the branch that begins at `fork` a thing of its own, with its past."""
        thing = self.after[name]
        if self._copy(name, fork) == name:  # it has its place already, so the others must go
            fork = min(thing.versions.keys() - thing.ancestors(_branch(thing, fork)))
        other = self.after[copy := self._copy(name, fork)]
        branch = _branch(thing, fork)
        other.versions = {k: thing.versions[k] for k in thing.ancestors(branch)} | other.versions
        thing.versions = {k: version for k, version in thing.versions.items() if k not in branch}
        self.after[name], self.after[copy] = thing, other
        return [name, copy]

    def _keep_apart(self, name: str, fork: str) -> list[str]:
        """As `_move`. A class that played a deck goes on playing it in its new place."""
        old, new = _as_stored(name), _as_stored(self._copy(name, fork))
        sides = [self.before, *(source.history for source in self._sources)]
        staying = [side for side in sides if fork not in side[name].versions]
        for group in [one for one in self.after.lines if one.startswith("classes/")]:
            files = (thing := self.after[group]).current
            mains = [side[group].current.get(MAIN, "") for side in staying]
            plays = any(main in self.blobs and old in self.blobs[main] for main in mains if main)
            if files and old in (raw := self.blobs[files[MAIN]]) and not plays:
                thing.add({MAIN: self.blobs.put(raw.replace(old, new))}, place=self._place)
                self.after[group] = thing
        return self._move(name, fork)

    def _differing(self) -> list[str]:
        before, after = self.before.lines, self.after.lines
        names = [name for name, line in after.items() if line != before.get(name)]
        return sorted({*names, *self._lost, *before.keys() - after.keys()})

    def _changed(self) -> dict[str, Change]:
        changes = {}
        for name in self._differing():
            old, new = self.before[name], self.after[name]
            if old.current != new.current or (name in self._lost and new.current):
                fresh = [new.versions[one] for one in new.heads() if one not in old.versions]
                place = next((one.place for one in fresh if one.place != self._place), "")
                before = {} if name in self._lost and new.current else old.current
                key, edited = self.store.split(name)[1], bool(fresh) or not before
                changes[name] = Change(key, before, new.current, place, edited)
        return changes

    def _moved(self) -> dict[str, str]:
        """The new name of each of our things that has made way for another."""
        names = self._differing()
        homes = {head: name for name in names for head in self.before[name].heads()}
        moved = {}
        for name in names:
            for head in self.after[name].versions.keys() & homes.keys():
                if head not in self.after[homes[head]].versions:
                    moved[homes[head]] = name
        return moved

    def lines(self) -> list[str]:
        """What will change here, in a teacher's words. For an undo, what will be taken back."""
        changes, lines = self._changed(), list[str]()
        for old, new in self._moved().items():  # to the teacher, it is still the same thing
            if old in changes and new in changes:
                ours, theirs = changes[old], changes[new]
                changes[new] = theirs._replace(before=ours.before)
                changes[old] = ours._replace(before=theirs.before, edited=True)
        changes = {n: one for n, one in changes.items() if one.before != one.after}
        if self._undone:
            changes = {n: Change(c.key, c.after, c.before, "", True) for n, c in changes.items()}
        for kind in self.store.kinds.values():
            own = [one for name, one in changes.items() if name.startswith(f"{kind.name}/")]
            lines += kind.describe(own, self.blobs)
        lines += [_("Deleted decks, for the bin")] * any("/about.json" in p for p in self.extras)
        return lines + [_("Settings")] * bool(self.settings)

    def title(self, name: str) -> str:
        kind, key = self.store.split(name)
        files = self.before[name].current or self.after[name].current
        return kind.title(key, self.blobs[files[MAIN]]) if files else key

    def apply(self, before_commit: Callable[[], object] = bool) -> None:
        """All of it or nothing. If `before_commit` raises, nothing changes."""
        folder, changes = self.folder, self._changed()
        with locked(folder), working_in(folder.picture_lists), Journal(folder) as journal:
            if self._seen != (digest_of(folder.sync_history), read_marks(folder)):
                raise _changed_meanwhile()
            for name in sorted({*changes, *self._set_aside}):
                self._write(name, journal)
            for path, one in self.extras.items():
                journal.put(path, self.blobs[one])
            self._write_settings(journal)
            if self.after.lines != self.before.lines:
                journal.put("sync/history", self.after.encode(), ANY)
            if changes or self.clashes or self.settings or self._undone:
                journal.put(UNDO, encode_document(self._undone or self._undo_record()), ANY)
            if new := self.marks - self._seen[1]:
                journal.put("sync/erasing.json", encode_marks(untidied=new), ANY)
            needed = History({n: self.after.lines.get(n, "") for n in self._differing()}).digests()
            before_commit()
            for one in needed & self.blobs.names():
                journal.adopt(f"sync/files/{one}", self.blobs.folders[0] / one)
            self._commit(journal, changes)

    def _commit(self, journal: Journal, changes: Mapping[str, Change]) -> None:
        try:
            journal.commit()
            self.store.settings.reload()
            self.store.classes.refresh()
            games = (c for name, c in changes.items() if name.startswith("games/") and c.before)
            self.store.saves.changed_outside({game.key: bool(game.after) for game in games})
            finish_erasures(self.store)
        except OSError as error:
            if not journal.committed:
                raise
            message = _("It will be finished when Short Fuse next starts: {cause}.")
            raise RefusedError(message.format(cause=cause_of(error))) from error

    def _write_settings(self, journal: Journal) -> None:
        """The decks that were last chosen are followed to their new places."""
        merged = Settings(**vars(self.store.settings.settings) | self.settings)
        raw = followed = encode_settings(merged)
        for old, new in self._moved().items():
            followed = followed.replace(_as_stored(old), _as_stored(new))
        if self.settings or followed != raw:
            journal.put(self.folder.settings.name, followed, ANY)

    def _write(self, name: str, journal: Journal) -> None:
        (kind, key), root = self.store.split(name), self.folder.root
        before, thing = self.before[name].current, self.after[name]
        old, new = kind.paths(key, before), kind.paths(key, thing.current)
        file = kind.file(self.folder, key)
        own, there = file.relative_to(root).as_posix(), digest_of(file)
        if there != before.get(MAIN, "") and name not in self._lost:
            if there:
                kind.check(file.read_bytes())  # raises the true cause, if a newer version wrote it
            raise _changed_meanwhile()
        # The time of a finished game's file is its place in the history.
        modified = _time(thing) or None
        if there and own in new:
            later = file.stat().st_mtime_ns + AMENDMENT_NS
            modified = later if own.startswith("history/") else max(later, modified or 0)
        if kind.name == "decks" and thing.current:
            heads = thing.versions[thing.heads()[0]].parents if name in self._set_aside else []
            heads = heads or thing.heads()
            mains = [thing.versions[one].files.get(MAIN) for one in heads] + [before.get(MAIN)]
            kept = [one for one in dict.fromkeys(mains) if one and one != thing.current[MAIN]]
            for number, one in enumerate(kept):
                version = next_version(file, SET_ASIDE, time.time(), number)
                journal.put(version.relative_to(root).as_posix(), self.blobs[one])
        for path, one in new.items():
            found = digest_of(root / path)
            if found != one and not (found and path.startswith("pictures/")):
                replacing = old.get(path, ANY if path.startswith("saves/pictures/") else "")
                journal.put(path, self.blobs[one], replacing, modified)
        if there and own not in new:
            if kind.has_bin:
                journal.move_to_bin(own, kind.title(key, file.read_bytes()))
            else:
                journal.delete(own, there)

    def _undo_record(self) -> dict[str, Any]:
        """What `take_back` needs. It holds ids only, so an erasure has nothing to take out."""
        things = {}
        for name in self._differing():
            before, after = self.before[name], self.after[name]
            if before.heads() != after.heads():
                things[name] = {"before": before.heads(), "after": after.heads()}
        chosen = {name: self.after[name].heads() for name in self._set_aside}
        settings = {name: _fingerprint(value) for name, value in self.settings.items()}
        return {"format": FORMAT, "things": things, "chosen": chosen, "settings": settings}

    def take_back(self) -> int:
        """In place of `take`, works out the undoing of the last merge.

        Returns how many things have been edited since. Those stay as they are.
        """
        record = read_if_sound(self.folder.root / UNDO, FORMAT)
        things = record.get("things", {})
        self.after, self._lost = self.before.copy(), set()
        edited = {name for name in things if self.before[name].heads() != things[name]["after"]}
        # A branch that was kept as a thing of its own has taken its versions there.
        pool = Thing({k: v for name in things for k, v in self.before[name].versions.items()})
        for name in things.keys() - edited:
            heads, own = things[name]["before"], self.before[name]
            known = Thing(pool.versions | own.versions)
            thing = Thing({one: known.versions[one] for one in known.ancestors(heads)})
            kind = self.store.split(name)[0]
            thing.current = Resolver(kind, thing, self.blobs, Judge(name)).resolve(heads)
            self.after[name] = thing
        taken, now = record.get("settings") or {}, vars(self.store.settings.settings)
        same = (name for name in taken if taken[name] == _fingerprint(now[name]))
        self.settings = {name: getattr(Settings(), name) for name in same}
        self._undone = {"format": FORMAT, "undone": record.get("chosen", {})}
        return len(edited)


def can_undo(folder: DataFolder) -> bool:
    record = read_if_sound(folder.root / UNDO, FORMAT)
    return bool(record.get("things") or record.get("settings"))


def _as_stored(name: str) -> bytes:
    """A deck's key, as it stands in a class or the settings."""
    return json.dumps(f"own/{name.partition('/')[2]}", ensure_ascii=False).encode()


def _fingerprint(setting: object) -> str:
    return digest(ascii(setting).encode())


def _branch(thing: Thing, fork: str) -> set[str]:
    return {one for one in thing.versions if fork in thing.ancestors([one])}


def _time(thing: Thing) -> int:
    return max((thing.versions[head].time for head in thing.heads()), default=0)


def _changed_meanwhile() -> OSError:
    return OSError(0, _("your files were changed meanwhile, so try again"))
