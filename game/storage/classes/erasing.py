"""Erasing a pupil or a class from everything in the data folder that can hold their names.

All of it raises OSError. A name also leaves the games that no class played. In another class's
games it is another child's, and stays.
"""

import os
from collections.abc import Iterator
from functools import partial
from itertools import chain

from game.atomic import make_folder, write_atomically
from game.play.classes.school_class import Pupil, SchoolClass
from game.storage.classes.store import encode_class
from game.storage.documents import encode_document
from game.storage.leftovers import sweep_partials
from game.storage.settings import SEAT_LISTS, SettingsStore
from game.storage.sync.history import blobs_of, locked, read_history, rewrite_history
from game.storage.sync.marks import Mark, Marks, Pending, Person, erasing, read_pending
from game.storage.sync.store import Store


def erase_pupil(store: Store, group: SchoolClass, pupil: Pupil) -> None:
    """Their answers stay in the figures of the questions, as nobody's."""
    with locked(store.folder):
        lists = _lists_of(store, group)
        people = set(chain.from_iterable(lists))
        owners = {key: group.find(key) for key, _name in people}
        spared = frozenset(key for key, one in owners.items() if one and one.key != pupil.key)
        keys = {pupil.key, *(key for key, own in group.aliases.items() if own == pupil.key)}
        # Somebody whom the class does not know, and who never played beside this pupil, is what
        # an earlier release left of one who was added on two computers and then renamed.
        beside = {key for one in lists if keys & dict(one).keys() for key, _name in one}
        keys |= {key for key, name in people if key and not group.find(key, name)} - beside
        _erase(store, Mark(group.key, frozenset(keys), spared=spared).widened(people))


def erase_class(store: Store, group: SchoolClass) -> None:
    with locked(store.folder):
        people = set(chain.from_iterable(_lists_of(store, group)))
        _erase(store, Mark(group.key, whole=True).widened(people))


def finish_erasures(store: Store) -> None:
    """Carries out the erasures that a kill cut short or a merge brought. Hold `locked`."""
    if (pending := read_pending(store.folder)).untidied:
        with erasing(store.folder, pending.untidied, again=True):
            _carry_out(store, pending)


def forget_players(settings: SettingsStore, marks: Marks) -> None:
    """Takes the names out of the players that each set-up remembers."""
    for setting in SEAT_LISTS:
        seats = getattr(settings.settings, setting)
        if (cleaned := tuple(map(marks.cleaned, seats))) != seats:
            settings.change(**{setting: cleaned})
    settings.save()


def _lists_of(store: Store, group: SchoolClass) -> list[list[Person]]:
    """The class's pupils, as each of its games and each earlier version has them."""
    held = [(f"classes/{group.key}.json", encode_class(group))]
    held += [(f"games/{g.key}", encode_document(g.to_data())) for g in store.saves.unsaved()]
    earlier = store.versions_with_names(read_history(store.folder), blobs_of(store.folder))
    return list(store.people(chain(held, _files(store), earlier), group.key))


def _files(store: Store) -> Iterator[tuple[str, bytes]]:
    for kind in store.kinds.values():
        for key in filter(kind.is_key, kind.listing(store.folder)) if kind.holds_names else ():
            yield f"{kind.name}/{key}", kind.file(store.folder, key).read_bytes()
    make_folder(store.folder.root)  # on a stick that is out, no file seems to hold a name


def _erase(store: Store, mark: Mark) -> None:
    lines = frozenset([mark.line])
    with erasing(store.folder, lines):
        _carry_out(store, Pending(lines, lines))


def _carry_out(store: Store, pending: Pending) -> None:
    folder, marks = store.folder, Marks(pending.untidied)
    _erase_things(store, Marks(pending.unerased))
    blobs_of(folder).keep_only(read_history(folder))
    if marks.people:
        store.settings.reload()
        forget_players(store.settings, marks)
        _clean_unreadable_files(store, marks)
        for mark in marks.people:
            store.saves.lessons.forget_class(mark.group)
        stored = folder.settings.read_bytes() if folder.settings.exists() else b""
        if store.settings.refused and marks.redacted(stored) != stored:
            raise store.settings.refused
    sweep_partials(folder)
    store.saves.erasures.settle(marks.lines)


def _erase_things(store: Store, marks: Marks) -> None:
    """The class's own file goes last, so that an erasure which fails can be asked for again."""
    if not marks.lines:
        return
    saves, rewritten, classes = store.saves, {}, {}
    saves.delete(game.key for game in saves.unsaved() if marks.erases_class(game.class_key))
    for game in saves.unsaved():
        marks.forget(game)
    store.classes.save()
    store.classes.refresh()
    gone = []
    try:
        for name, raw in _files(store):
            (kind, key), clean = store.split(name), store.erased(name, raw, marks)
            if clean == raw:
                continue
            if kind.name == "classes":
                classes[key] = clean
            elif clean is None:
                gone.append(key)
            else:
                saves.files.amend(kind.file(store.folder, key), clean)
                rewritten[key] = True
    finally:
        saves.changed_outside(rewritten)
    saves.delete(gone)
    blobs = blobs_of(store.folder)
    rewrite_history(store.folder, partial(store.may_hold, marks), store.eraser(marks, blobs, blobs))
    for key, clean in classes.items():
        if clean is not None:
            write_atomically(store.folder.classes / key, clean)
    for group in store.classes.all():
        if marks.erases_class(group.key):
            store.classes.delete(group.key)
    store.classes.save_or_raise()
    store.classes.refresh()


def _clean_unreadable_files(store: Store, marks: Marks) -> None:
    """Takes the names out of logs and damaged files. The rest stays, for somebody to mend."""
    folder = store.folder
    places = {folder.root, folder.saves, folder.history, *(folder.root / k for k in store.kinds)}
    damaged = [path for place in places for path in place.glob("*.damaged-*")]
    classes = [mark.group.encode() for mark in marks.people if mark.whole]
    for path in filter(os.path.isfile, (*damaged, *folder.logs.glob("*"))):
        raw = path.read_bytes()
        if path in damaged and any(key in raw + path.name.encode() for key in classes):
            path.unlink()
        elif (clean := marks.redacted(raw)) != raw:
            write_atomically(path, clean)
