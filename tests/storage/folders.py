"""Data folders and games for the tests of storage."""

import contextlib
import errno
import io
import os
import shutil
import time
from pathlib import Path

from PIL import Image

from game.decks.model import Card
from game.resources import bundled
from game.rules.match import Stop
from game.scenes.games import read_session
from game.storage.backup.archive import merge_backup
from game.storage.backup.parts import all_parts
from game.storage.classes.store import ClassStore
from game.storage.decks.library import DeckLibrary
from game.storage.errors import StorageErrors
from game.storage.paths import DataFolder
from game.storage.saves import Saves
from game.storage.settings import SettingsStore
from tests.scenes.games import kill_zone, six_bombs

FORMAT_1 = Path(__file__).parent / "format-1"
FORMAT_2 = Path(__file__).parent / "format-2"


def old_folder(root):
    """A copy of a data folder that release 1.0.0 wrote."""
    return shutil.copytree(FORMAT_1 / "data", root)


def open_saves(root, errors=None):
    return Saves(DataFolder(root), errors or StorageErrors(), read_session)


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
    """Every file but the caches."""
    files = (p for p in root.rglob("*") if p.is_file() and p.name != "lock")
    found = {path.relative_to(root).as_posix(): path for path in files}
    kept = (name for name in found if not name.startswith(("cache/", "decks/.running/")))
    return {name: found[name].read_bytes() for name in kept}


def full_disk(*arguments):
    raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


class Computer:
    def __init__(self, root):
        self.root, self.folder, self.saves = root, DataFolder(root), open_saves(root)
        self.library = DeckLibrary(bundled("config", "none"), self.folder.decks)
        self.classes = ClassStore(self.folder.classes, StorageErrors())
        self.store = SettingsStore(self.folder.settings, StorageErrors())

    def parts(self):
        return all_parts(self.folder, self.library, self.saves, self.store, self.classes)

    def add(self, backup):
        return merge_backup(backup, self.root, self.parts())

    def games(self):
        return [game.to_data() for game in (*self.saves.parked(), *self.saves.finished())]


def move_folder(folder, target):
    """Windows refuses while a background thread has a file open in it."""
    for _ in range(200):
        with contextlib.suppress(PermissionError):
            return folder.rename(target)
        time.sleep(0.05)
    return folder.rename(target)
