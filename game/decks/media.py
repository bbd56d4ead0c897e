"""The pictures and sounds in a deck's folder: reading them, and writing them there.

A file that the app brings into the library is named after its content, as in
"pictures/owl-3fa94c1b20de.jpg". So it is stored once, and can be told from a user's own file.
"""

import hashlib
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path, PurePosixPath

from game.atomic import write_atomically
from game.decks.files import NOT_SAVED, read_limited, refusing, safe_name
from game.decks.model import Card, Deck, RefusedError
from game.decks.pictures import leads_outside, picture_path, shrink_picture
from game.decks.sounds import check_sound
from game.i18n import _

PICTURES, SOUNDS = "pictures", "sounds"
FOLDERS = {"image": PICTURES, "sound": SOUNDS}  # by the kinds of `Card.files`
DIGEST = re.compile(r"-([0-9a-f]{12})\.[a-z0-9]{3,4}\b")  # how such a name ends

_LONGEST_STEM = 24


def media_files(deck: Deck, folder: Path | None) -> dict[str, Path]:
    """The deck's pictures and sounds that exist, by their path inside its folder."""
    found = ((name, picture_path(folder, name)) for name in sorted(deck.media))
    return {name.replace("\\", "/"): path for name, path in found if path}


def read_media(deck: Deck, folder: Path | None) -> dict[str, bytes]:
    return {name: read_limited(path) for name, path in media_files(deck, folder).items()}


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


def add_picture(folder: Path, name: str, data: bytes) -> str:
    """Shrinks and stores a picture, and gives its path for the card. Raises RefusedError."""
    return _store_by_content(folder, PICTURES, name, *shrink_picture(data, name))


def add_sound(folder: Path, name: str, data: bytes) -> str:
    """Stores a sound, and gives its path for the card. Raises RefusedError."""
    return _store_by_content(folder, SOUNDS, name, data, check_sound(data, name))


def add_media(deck: Deck, media: Mapping[str, bytes], folder: Path) -> Deck:
    """Brings the files into a library deck's folder. The deck given back has their new names.

    A damaged one is stored as it is, and stays its card's problem. If one cannot be written,
    RefusedError is raised.
    """

    def store(kind: str, name: str, data: bytes) -> str:
        try:
            kept = shrink_picture(data, name) if kind == PICTURES else (data, check_sound(data))
        except RefusedError:
            return write_media_file(folder, name, data)
        return _store_by_content(folder, kind, name, *kept)

    return _placed(deck, media, folder, store)


def copy_media(deck: Deck, media: Mapping[str, bytes], folder: Path) -> Deck:
    """Writes the files unchanged, beside an export. The deck given back follows any new names."""
    return _placed(
        deck, media, folder, lambda _kind, name, data: write_media_file(folder, name, data)
    )


def write_media_file(folder: Path, name: str, data: bytes) -> str:
    """Writes a file at this path inside the folder, or at a numbered one if another has it."""
    _stay_inside(name, folder)
    parts = re.split(r"[/\\]+", name)
    portable = all(part == safe_name(part, "picture", longest=200) for part in parts)
    wanted = Path(*(part if portable else safe_name(part, "picture") for part in parts))
    with refusing(NOT_SAVED, name):
        for number in count(1):
            relative = wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted
            path = folder / relative
            _stay_inside(relative.parent.as_posix(), folder)
            if not path.exists() and not path.is_symlink():
                write_atomically(path, data)
                break
            if picture_path(folder, relative.as_posix()) and path.read_bytes() == data:
                break
    return relative.as_posix()


def _placed(
    deck: Deck, media: Mapping[str, bytes], folder: Path, store: Callable[[str, str, bytes], str]
) -> Deck:
    stored: dict[str, str] = {}

    def placed(as_typed: bool, kind: str, given: str) -> str:
        name = given if given in media else given.replace("\\", "/")
        if name not in media or leads_outside(name):
            return given
        if as_typed:  # a card with a mistake is saved as it was typed, so its file keeps its name
            write_media_file(folder, name, media[name])
            return given
        if name not in stored:
            stored[name] = store(FOLDERS[kind], name, media[name])
        return stored[name]

    def followed(card: Card) -> Card:
        return card.with_files(partial(placed, card.as_typed is not None))

    if not media:
        return deck
    categories = (replace(one, cards=tuple(map(followed, one.cards))) for one in deck.categories)
    return replace(deck, categories=tuple(categories))


def _store_by_content(folder: Path, kind: str, name: str, data: bytes, suffix: str) -> str:
    ending = f"-{digest(data)}{suffix}"
    with refusing(NOT_SAVED, name):
        twin = next((folder / kind).glob(f"*{ending}"), None)
    stem = PurePosixPath(DIGEST.sub(suffix, name.replace("\\", "/"))).stem
    file = twin.name if twin else safe_name(stem, kind[:-1], _LONGEST_STEM) + ending
    return write_media_file(folder, f"{kind}/{file}", data)


def _stay_inside(name: str, folder: Path) -> None:
    if leads_outside(name, folder):
        raise RefusedError(_("“{name}” would be outside the deck’s folder.").format(name=name))
