"""Erasing a pupil or a class from everything in the data folder that can hold their names."""

import errno
import json
import os
import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from pathlib import Path

from game.atomic import make_folder, write_atomically
from game.play.classes import edits
from game.play.classes.school_class import Pupil, SchoolClass
from game.play.seat import Seat
from game.play.session import NO_NAME, AnySession, Forget
from game.storage.classes.store import ClassStore
from game.storage.documents import read_raw
from game.storage.leftovers import sweep_partials
from game.storage.paths import DataFolder, saved_games
from game.storage.saves import Saves
from game.storage.settings import SEAT_LISTS, SettingsStore


class Eraser:
    """Its methods raise OSError. The class's own file goes last, so they can be run again.

    A name also leaves the games that no class played, as those of 1.0.0. In another class's games
    it is another child's, and stays.
    """

    def __init__(
        self, folder: DataFolder, saves: Saves, store: SettingsStore, classes: ClassStore
    ) -> None:
        self._folder, self._saves, self._store, self._classes = folder, saves, store, classes

    def erase_pupil(self, group: SchoolClass, pupil: Pupil) -> None:
        """Their answers stay in the figures of the questions, as nobody's."""
        others = {other.key for other in group.pupils} - {pupil.key}
        names = {pupil.name}

        def forget(session: AnySession) -> bool:
            if session.class_key != group.key:
                return False
            then = {name for name, key in session.roster.items() if key == pupil.key}
            if session.roster.get(pupil.name) not in others:
                then.add(pupil.name)
            names.update(then)
            return _forget(session, then)

        self._require_folder()
        self._saves.rewrite(self._games_with([group.key]), forget)
        self._erase_names(names - {other.name for other in group.pupils if other.key in others})
        self._saves.lessons.forget_class(group.key)
        self._require_folder()
        self._classes.change(group.key, partial(edits.without, key=pupil.key))
        self._classes.save_or_raise()

    def erase_class(self, group: SchoolClass) -> None:
        self._require_folder()
        games = (self._saves.load(key) for key in self._games_with([group.key]))
        own = [game for game in games if game and game.class_key == group.key]
        names = {name for game in own for seat in game.seats for name in seat.members}
        self._erase_names(names | {pupil.name for pupil in group.pupils}, group.key)
        self._saves.erase(game.key for game in own)
        if set(self._saves.keys()) & {game.key for game in own}:
            raise OSError(errno.EIO, os.strerror(errno.EIO))
        self._saves.lessons.forget_class(group.key)
        self._classes.delete(group.key)

    def _require_folder(self) -> None:
        """On a stick that is out, no file seems to hold a name."""
        make_folder(self._folder.root)

    def _erase_names(self, names: set[str], class_key: str = "") -> None:
        def forget(session: AnySession) -> bool:
            return not self._classes.get(session.class_key) and _forget(session, names)

        self._saves.rewrite(self._games_with(names), forget)
        settings = self._store.settings
        for setting in SEAT_LISTS:
            seats = getattr(settings, setting)
            if (cleaned := tuple(_without(seat, names) for seat in seats)) != seats:
                self._store.change(**{setting: cleaned})
        self._store.save()
        if self._store.refused and _holds(self._folder.settings, _spellings(names)):
            raise self._store.refused
        self._clean_unreadable_files(names, class_key)
        sweep_partials(self._folder)

    def _games_with(self, texts: Iterable[str]) -> list[str]:
        """The keys of the games that may hold one of these texts. It replays none of them."""
        spellings = _spellings(texts)
        keys = [game.key for game in self._saves.unsaved()]
        stored = (*saved_games(self._folder.saves), *saved_games(self._folder.history))
        keys += [path.stem for path in stored if _holds(path, spellings)]
        return list(dict.fromkeys(keys))

    def _clean_unreadable_files(self, names: set[str], class_key: str) -> None:
        """The rest of a damaged file stays, since somebody may yet want to mend it."""
        folder = self._folder
        places = (folder.root, folder.saves, folder.history, folder.classes)
        damaged = [path for place in places for path in place.glob("*.damaged-*")]
        words = b"|".join(map(re.escape, _spellings(names))) or b"(?!)"
        name = re.compile(rb"(?<![A-Za-z])(?:" + words + rb")(?![A-Za-z])")
        for path in filter(os.path.isfile, (*damaged, *folder.logs.glob("*"))):
            raw = path.read_bytes()
            if class_key and path in damaged and class_key.encode() in raw + path.name.encode():
                path.unlink()
            elif name.search(raw):
                write_atomically(path, name.sub(NO_NAME.encode(), raw))


def _spellings(texts: Iterable[str]) -> list[bytes]:
    """As the texts can stand in a file, the longest first."""
    forms = {
        form.encode("utf-8", "backslashreplace")
        for text in texts
        for form in (text, json.dumps(text)[1:-1], json.dumps(text, ensure_ascii=False)[1:-1])
    }
    return sorted(filter(None, forms), key=len, reverse=True)


def _holds(path: Path, spellings: Iterable[bytes]) -> bool:
    try:
        raw = read_raw(path)
    except FileNotFoundError:
        return False
    return any(spelling in raw for spelling in spellings)


def _without(seat: Seat, names: Collection[str]) -> Seat:
    members = tuple(member for member in seat.members if member not in names)
    return replace(seat, name="" if seat.name in names else seat.name, members=members)


def _forget(session: AnySession, names: Collection[str]) -> bool:
    """Whether the game held any of the names."""
    before = session.to_data()
    session.play(Forget(names))
    return session.to_data() != before
