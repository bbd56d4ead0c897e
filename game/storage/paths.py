"""The layout of the user's data folder, the only place that the app writes to unasked."""

import contextlib
import os
from pathlib import Path

SAVE_SUFFIX = ".fuse"
BACKUP_SUFFIX = ".fusebackup"
BACKUP_MANIFEST = "short-fuse-backup.json"


def default_data_folder() -> Path:
    if chosen := os.environ.get("SHORT_FUSE_DATA"):
        return Path(chosen).absolute()
    from platformdirs import user_data_path

    return user_data_path("short-fuse", appauthor=False, roaming=True)


class DataFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.settings = root / "settings.json"
        self.decks = root / "decks"
        self.ranks = root / "ranks"
        self.saves = root / "saves"
        self.history = root / "history"
        self.logs = root / "logs"
        self.exports = root / "exports"
        self.pictures = root / "pictures"
        self.picture_lists = self.saves / "pictures"
        self.cache = root / "cache"
        self.index = self.cache / "index.sqlite"
        self.classes = root / "classes"
        self.sync = root / "sync"
        self.sync_history = self.sync / "history"
        self.erasures = self.sync / "erased.json"
        self.erasing = self.sync / "erasing.json"
        self.journal = self.sync / "journal"

    @property
    def subfolders(self) -> set[str]:
        return {path.name for path in vars(self).values() if path.parent == self.root}


def names_in(folder: Path) -> set[str]:
    """Raises OSError, unless the folder is only missing."""
    try:
        return set(os.listdir(folder))  # noqa: PTH208  (thousands of names)
    except FileNotFoundError:
        return set()


def entries(folder: Path | str) -> list[os.DirEntry[str]]:
    """Without the hidden ones. Raises OSError, unless the folder is only missing."""
    with contextlib.suppress(FileNotFoundError), os.scandir(folder) as found:
        return [entry for entry in found if entry.name[0] != "."]
    return []


def listing(folder: Path) -> list[tuple[int, str, int]]:
    """The time, key and size of each game's file, the latest first. It opens none of them."""
    found = []
    with contextlib.suppress(OSError):
        for entry in entries(folder):
            if entry.name.endswith(SAVE_SUFFIX):
                try:
                    status = entry.stat()
                except OSError:
                    continue
                found.append((status.st_mtime_ns, entry.name[: -len(SAVE_SUFFIX)], status.st_size))
    return sorted(found, reverse=True)


def game_file(folder: Path, key: str) -> Path:
    return folder / (key + SAVE_SUFFIX)


def saved_games(folder: Path, most: int | None = None) -> list[Path]:
    """The latest first."""
    return [game_file(folder, key) for _, key, _ in listing(folder)[:most]]


def beginning_of(path: Path) -> bytes:
    """Enough to tell what kind of file it is. Empty if it cannot be read."""
    with contextlib.suppress(OSError), path.open("rb") as file:
        return file.read(400)
    return b""


def is_backup(path: Path) -> bool:
    """True also for a backup that has been renamed, as to get through a mail filter."""
    first_entry = beginning_of(path)[30:]  # its name follows a zip's fixed header
    return path.suffix.lower() == BACKUP_SUFFIX or first_entry.startswith(BACKUP_MANIFEST.encode())
