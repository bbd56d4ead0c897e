"""Deleted decks wait in a hidden folder of the library, from where they can be brought back."""

import contextlib
import json
import shutil
import time
from dataclasses import dataclass
from pathlib import Path

from game.atomic import make_folder, write_atomically
from game.decks.files import free_path
from game.decks.pictures import leads_outside
from game.storage.decks.folders import build_folder, is_deck_name
from game.storage.decks.versions import VERSIONS, move_versions

FORMAT = 1
TRASH = ".deleted"


@dataclass(frozen=True, slots=True)
class DeletedDeck:
    title: str
    time: float  # seconds since the epoch
    place: str  # where its file was, inside the library
    folder: Path  # where it is now
    number: int  # counts up, since the clock may be set back; 0 for those of 1.0.0

    @property
    def file(self) -> Path:
        whole = self.folder / "folder"
        return whole / Path(self.place).name if whole.exists() else self.folder / "deck.yaml"


def discard(library: Path, path: Path, title: str) -> DeletedDeck:
    """A deck that is alone in its folder takes the folder along. Shared media stay."""
    path.lstat()
    place, earlier = path.relative_to(library).as_posix(), discarded(library)
    note = about(library, place, title)
    wanted = library / TRASH / str(int(time.time()))
    folder = build_folder(library, wanted, lambda new: write_atomically(new / "about.json", note))
    decks = [one for one in path.parent.rglob("*") if is_deck_name(one.name)]
    alone = all(one == path or VERSIONS in one.parts for one in decks) and not any(
        (library / one.place).is_relative_to(path.parent) and (one.folder / "deck.yaml").exists()
        for one in earlier
    )
    if path.parent != library and alone:
        path.parent.rename(folder / "folder")
    else:
        _move_deck(path, folder / "deck.yaml")
    return DeletedDeck(title, json.loads(note)["time"], place, folder, json.loads(note)["number"])


def about(library: Path, place: str, title: str) -> bytes:
    """The note that lies beside a deck which is deleted now."""
    number = 1 + max((deleted.number for deleted in discarded(library)), default=0)
    note = {"format": FORMAT, "title": title, "time": time.time(), "place": place, "number": number}
    return json.dumps(note).encode()


def discarded(library: Path) -> list[DeletedDeck]:
    """The last to be deleted comes first."""
    found = []
    for path in (library / TRASH).glob("*/about.json"):
        with contextlib.suppress(OSError, ValueError, KeyError, TypeError, OverflowError):
            note, folder = json.loads(path.read_bytes()), path.parent
            place = str(note["place"])
            is_there = (folder / "folder").exists() or (folder / "deck.yaml").exists()
            if note["format"] == FORMAT and is_there and not leads_outside(place):
                title, number = str(note["title"]), int(note.get("number", 0))
                found.append(DeletedDeck(title, float(note["time"]), place, folder, number))
    return sorted(found, key=lambda deleted: (deleted.number, deleted.time), reverse=True)


def bring_back(library: Path, deleted: DeletedDeck) -> Path:
    """Puts the deck where it was, under a numbered name if that place has been taken."""
    path = library / deleted.place
    if (deleted.folder / "folder").exists():
        home = free_path(path.parent)
        make_folder(home.parent)
        (deleted.folder / "folder").rename(home)
        path = home / path.name
    else:
        path = free_path(path)
        _move_deck(deleted.folder / "deck.yaml", path)
    shutil.rmtree(deleted.folder, ignore_errors=True)
    return path


def _move_deck(source: Path, target: Path) -> None:
    make_folder(target.parent)
    source.rename(target)
    move_versions(source, target)
