"""The layout of the user's data folder, the only place that the app writes to unasked."""

import contextlib
import os
from pathlib import Path

SAVE_SUFFIX = ".fuse"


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


def saved_games(folder: Path) -> list[Path]:
    """The latest first."""
    found = []
    with contextlib.suppress(OSError):
        for path in folder.glob(f"*{SAVE_SUFFIX}"):
            with contextlib.suppress(OSError):
                found.append((path.stat().st_mtime_ns, path))
    return [path for _, path in sorted(found, reverse=True)]
