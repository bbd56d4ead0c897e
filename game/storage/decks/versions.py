"""Earlier versions of a deck file, kept in a hidden folder beside it. They thin with age."""

import contextlib
import re
import shutil
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from game.atomic import make_folder, write_atomically
from game.decks.media import digest

MINUTE, HOUR, DAY = 60, 3600, 86_400
VERSIONS = ".versions"

# Up to this age, one version is kept in each period of this length.
_THINNING = ((HOUR, MINUTE), (DAY, HOUR), (30 * DAY, DAY), (float("inf"), 30 * DAY))
_NAME = re.compile(r"(?:(?P<number>[0-9]{1,9})-)?(?P<time>[0-9]{1,15})-(?P<kind>[a-z-]+)\.yaml")

EARLIER = "earlier"
# These are never thinned.
ORIGINAL = "original"  # as it was typed by hand
SET_ASIDE = "set-aside"  # what a restore or a clash with an outside change replaced


@dataclass(frozen=True, slots=True)
class Version:
    path: Path
    time: float  # seconds since the epoch
    kind: str
    number: int  # counts up, since the clock may be set back; 0 for those of 1.0.0


def versions_folder(deck_path: Path) -> Path:
    """Named by a digest: the deck's own name, twice in a path, can pass Windows's limit."""
    name = unicodedata.normalize("NFC", deck_path.name)
    return deck_path.parent / VERSIONS / digest(name.encode(errors="replace"))[:8]


def list_versions(deck_path: Path) -> list[Version]:
    """Newest first."""
    found = []
    for folder in _folders(deck_path):
        with contextlib.suppress(OSError):
            for path in folder.iterdir():
                if name := _NAME.fullmatch(path.name):
                    time, number = int(name["time"]) / 1000, int(name["number"] or 0)
                    found.append(Version(path, time, name["kind"], number))
    return sorted(found, key=lambda version: (version.number, version.time), reverse=True)


def next_version(deck_path: Path, kind: str, now: float, skip: int = 0) -> Path:
    number = 1 + skip + max((version.number for version in list_versions(deck_path)), default=0)
    return versions_folder(deck_path) / f"{number}-{max(0, round(now * 1000))}-{kind}.yaml"


def keep_version(deck_path: Path, data: bytes, kind: str, now: float) -> None:
    write_atomically(next_version(deck_path, kind, now), data)
    _thin(deck_path, now)


def move_versions(source: Path, target: Path) -> None:
    """Moves a deck's versions by renaming them, which works on a full disk."""
    for version in list_versions(source):
        make_folder(versions_folder(target))
        version.path.replace(versions_folder(target) / version.path.name)
    for folder in _folders(source):
        shutil.rmtree(folder, ignore_errors=True)


def _folders(deck_path: Path) -> tuple[Path, Path]:
    """The folder of a deck's versions, and the one that 1.0.0 used."""
    return versions_folder(deck_path), deck_path.parent / VERSIONS / deck_path.name


def _thin(deck_path: Path, now: float) -> None:
    earlier = [version for version in list_versions(deck_path) if version.kind == EARLIER]
    filled = set()
    for version in earlier[5:]:  # the last few stay, however old or close together
        period = next(length for age, length in _THINNING if now - version.time <= age)
        slot = (period, version.time // period)
        if slot in filled:
            with contextlib.suppress(OSError):
                version.path.unlink()
        filled.add(slot)
