"""The folder that this computer syncs with. The title reads this, so it imports little."""

import re
from pathlib import Path
from typing import NamedTuple

from game.storage.documents import read_if_sound, write_document
from game.storage.paths import DataFolder, names_in

FORMAT = 1
SHARED = "Short Fuse sync"  # the app's own folder, inside the chosen one
HISTORY_NAME = re.compile(r"[0-9a-f]{32}\.history")


class Link(NamedTuple):
    folder: str = ""
    place: str = ""  # where this computer is: "home", "school" or nothing
    written: str = ""  # the name of the history that it last left in the folder


def read_link(data: DataFolder) -> Link:
    stored = read_if_sound(data.sync / "link.json", FORMAT)
    return Link(*(str(stored.get(name, "")) for name in Link._fields))


def write_link(data: DataFolder, link: Link) -> None:
    write_document(data.sync / "link.json", {"format": FORMAT, **link._asdict()})


def shared_folder(chosen: Path) -> Path:
    return chosen if chosen.name == SHARED else chosen / SHARED


def histories_in(shared: Path) -> list[str]:
    """Raises OSError."""
    return sorted(filter(HISTORY_NAME.fullmatch, names_in(shared)))


def has_news(link: Link) -> bool:
    """Whether another computer has written there since this one did. It opens no file."""
    try:
        return bool(set(histories_in(shared_folder(Path(link.folder)))) - {link.written})
    except OSError:
        return False
