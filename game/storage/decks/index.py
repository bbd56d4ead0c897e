"""What the index holds of each deck file, so that listing the library parses nothing."""

from pathlib import Path
from typing import NamedTuple

Stamp = tuple[int, ...]


def stamp_of(path: Path) -> Stamp:
    """Changes whenever the file does. Empty if there is no such file."""
    try:
        status = path.stat()
    except (OSError, ValueError):
        return ()
    return status.st_mtime_ns, status.st_size, status.st_ino


class Medium(NamedTuple):
    name: str
    stamp: Stamp


class Summary(NamedTuple):
    stamp: Stamp
    title: str
    card_count: int
    problem_count: int
    readable: bool
    language: str
    media: tuple[Medium, ...]  # a picture or sound that comes or goes changes the problem count

    def is_current(self, path: Path) -> bool:
        return self.stamp == stamp_of(path) and all(
            stamp == stamp_of(path.parent / name) for name, stamp in self.media
        )
