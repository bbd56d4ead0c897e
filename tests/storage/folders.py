"""Data folders and games for the tests of storage."""

import contextlib
import errno
import io
import json
import os
import shutil
import time
from pathlib import Path

from PIL import Image

from game.decks.model import Card
from game.resources import bundled
from game.rules.match import Stop
from game.scenes.games import read_session
from game.storage.classes.store import ClassStore
from game.storage.decks.library import DeckLibrary
from game.storage.errors import StorageErrors
from game.storage.paths import DataFolder
from game.storage.saves import Saves
from game.storage.settings import SettingsStore
from game.storage.sync.backup import read_backup, write_backup
from game.storage.sync.folder import sync_now
from game.storage.sync.link import Link, write_link
from game.storage.sync.merge import Merge, refusing
from game.storage.sync.store import Store
from tests.scenes.games import kill_zone, six_bombs

FORMAT_1 = Path(__file__).parent / "format-1"
FORMAT_2 = Path(__file__).parent / "format-2"
FORMAT_3 = Path(__file__).parent / "format-3"


def old_folder(root):
    """A copy of a data folder that release 1.0.0 wrote."""
    return shutil.copytree(FORMAT_1 / "data", root)


def open_saves(root, errors=None):
    return Saves(DataFolder(root), errors or StorageErrors(), read_session)


def game_keys(saves):
    return [game.key for game in (*saves.parked(), *saves.finished())]


def saved_again(saves, key):
    """What a game's file holds after the game is loaded and saved."""
    saves.save(saves.load(key))
    return json.loads(saves.files.find(key).read_bytes())


def finish(saves, session=None):
    session = session or kill_zone()
    session.play(Stop())
    saves.save(session)
    saves.archive(session)
    return session


def game_with_picture(file, colour="red", size=(40, 30)):
    if not file.exists():
        Image.new("RGB", size, colour).save(file)
    session = six_bombs({}, {}, cards=(Card("What?", ("this",), image=file.name),))
    session.pictures = {file.name: file}
    return session


def colour_of(file):
    with Image.open(io.BytesIO(file.read_bytes())) as picture:
        return picture.convert("RGB").getpixel((0, 0))


def contents(root):
    """Every file but the caches and the history."""
    files = (p for p in root.rglob("*") if p.is_file() and p.name != "lock")
    found = {path.relative_to(root).as_posix(): path for path in files}
    kept = (name for name in found if not name.startswith(("cache/", "sync/", "decks/.running/")))
    return {name: found[name].read_bytes() for name in kept}


def full_disk(*arguments, **options):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


def add_backup(store, backup):
    with refusing(), Merge(store) as merge:
        read_backup(merge, backup)
        lines = merge.lines()
        merge.apply()
    return lines


class Computer:
    def __init__(self, root, place=""):
        if place:
            write_link(DataFolder(root), Link(place=place))
        self.root, self.folder, self.saves = root, DataFolder(root), open_saves(root)
        self.library = DeckLibrary(bundled("config", "none"), self.folder.decks)
        self.classes = ClassStore(self.folder.classes, StorageErrors())
        self.store = SettingsStore(self.folder.settings, StorageErrors())
        self.files = Store(self.folder, self.saves, self.store, self.classes)

    def sync(self, folder):
        folder.mkdir(exist_ok=True)
        return sync_now(self.files, folder)

    def back_up(self, file):
        write_backup(self.files, file)
        return file

    def add(self, backup):
        return add_backup(self.files, backup)

    def undo(self):
        with Merge(self.files) as merge:
            merge.take_back()
            merge.apply()

    def new_seed(self):
        return int.from_bytes(os.urandom(6))

    def games(self):
        return [game.to_data() for game in (*self.saves.parked(), *self.saves.finished())]


def move_folder(folder, target):
    """Windows refuses while a background thread has a file open in it."""
    for _ in range(200):
        with contextlib.suppress(PermissionError):
            return folder.rename(target)
        time.sleep(0.05)
    return folder.rename(target)
