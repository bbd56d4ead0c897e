"""The classes, in one file each."""

import threading
from collections.abc import Callable
from dataclasses import fields, replace
from pathlib import Path

from game.atomic import make_folder, write_atomically
from game.i18n import N_, sort_key
from game.play.classes import edits
from game.play.classes.choices import Choices
from game.play.classes.school_class import FORMAT, KEY, SchoolClass, read_class, write_class
from game.play.seat import name_apart
from game.play.setups import OLD_CLASS_LIST
from game.rules.fields import DataError
from game.storage.documents import decode_document, encode_document, read_raw
from game.storage.errors import StorageErrors
from game.storage.settings import Settings, SettingsStore

NOT_SAVED = N_("Cannot save your classes: {cause}.")

Edit = Callable[[SchoolClass], SchoolClass]


def encode_class(group: SchoolClass) -> bytes:
    return encode_document(write_class(group))


def parse_class(raw: bytes) -> SchoolClass:
    """Raises DataError."""
    return read_class(decode_document(raw, FORMAT))


class ClassStore:
    """An edit is repeated on the file as it is then, so another running copy's edits are kept.

    A disk that fails raises nothing here: it is reported, and the edit waits for `save`.
    """

    def __init__(self, folder: Path, storage_errors: StorageErrors) -> None:
        self._folder, self._storage_errors = folder, storage_errors
        self._known: dict[str, SchoolClass] = {}
        self._waiting: dict[str, list[Edit]] = {}
        self._new: set[str] = set()  # of those, the classes that have no file yet
        self._lock = threading.RLock()
        self.refresh()

    def all(self) -> list[SchoolClass]:
        return sorted(self._known.copy().values(), key=lambda one: (sort_key(one.name), one.key))

    def get(self, key: str) -> SchoolClass | None:
        return self._known.get(key)

    def titles(self) -> dict[str, str]:
        return {group.key: group.title for group in self.all()}

    def unsaved(self) -> list[SchoolClass]:
        return [group for group in self.all() if group.key in self._waiting]

    def refresh(self) -> None:
        """Takes in what another running copy has written. Nothing goes while the folder is away."""
        with self._lock:
            if not self._folder.is_dir():
                return
            known = {key: self._known[key] for key in self._waiting}
            for path in self._folder.glob("*.json"):
                if KEY.fullmatch(path.stem) and path.stem not in known:
                    try:
                        known[path.stem] = self._read(path.stem)
                    except FileNotFoundError:
                        continue
                    except (OSError, DataError) as error:
                        self._storage_errors.unreadable(path, error)
            self._known = known

    def add(self, group: SchoolClass) -> None:
        """Its name is numbered if another class has it."""
        with self._lock:
            name = name_apart(group.title, self.titles().values())
            self._known[group.key] = group if name == group.title else replace(group, name=name)
            self._waiting[group.key] = []
            self._new.add(group.key)
            self.save()

    def change(self, key: str, edit: Edit) -> bool:
        """False if the edit changes nothing."""
        with self._lock:
            before = self._known.get(key)
            if before is None or (after := edit(before)) == before:
                return False
            self._known[key] = after
            self._waiting.setdefault(key, []).append(edit)
            self.save()
            return True

    def save(self) -> None:
        try:
            self.save_or_raise()
        except OSError as error:
            self._storage_errors.not_saved(NOT_SAVED, error)

    def save_or_raise(self) -> None:
        with self._lock:
            refusals = []  # one file that is refused holds up no other
            for key in list(self._waiting):
                try:
                    self._write(key)
                    del self._waiting[key]
                    self._new.discard(key)
                except OSError as error:
                    refusals.append(error)
            if refusals:
                raise refusals[0]
            self._storage_errors.saved(NOT_SAVED)

    def delete(self, key: str) -> None:
        """Raises OSError."""
        with self._lock:
            make_folder(self._folder)
            self._path(key).unlink(missing_ok=True)
            self._known.pop(key, None)
            self._waiting.pop(key, None)
            self.save()

    def _write(self, key: str) -> None:
        make_folder(self._folder)  # on a stick that is out, the file only seems to be gone
        path = self._path(key)
        try:
            group = self._read(key)
            for edit in self._waiting[key]:
                group = edit(group)
        except FileNotFoundError:
            if key not in self._new:  # another running copy has erased it
                del self._known[key]
                return
            group = self._known[key]
        except DataError as error:
            if not self._storage_errors.unreadable(path, error):
                raise OSError(0, f"{path.name}: {error}") from error
            self._new.add(key)
            group = self._known[key]
        write_atomically(path, encode_class(group))
        self._known[key] = group

    def _read(self, key: str) -> SchoolClass:
        return replace(parse_class(read_raw(self._path(key))), key=key)

    def _path(self, key: str) -> Path:
        return self._folder / f"{key}.json"


def choices_in(settings: Settings) -> Choices:
    """The choices for a game without a class."""
    return Choices(**{field.name: getattr(settings, field.name) for field in fields(Choices)})


def adopt_old_list(classes: ClassStore, store: SettingsStore) -> None:
    """Makes a class of the one list that 1.0.0 kept in the settings, and takes it out of them."""
    seats = getattr(store.settings, OLD_CLASS_LIST)
    if group := edits.from_seats(seats, choices_in(store.settings)):
        if not classes.get(group.key):
            classes.add(group)
        if not classes.unsaved():
            store.change(**{OLD_CLASS_LIST: group.teams}, last_class=group.key)
            store.save()
