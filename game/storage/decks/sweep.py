"""Removes what a killed import or save left in the library, and media that nothing names.

Only the app's own files go: a picture or sound counts as one if its name holds its digest.
"""

import os
import re
import shutil
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from game.decks.limits import MAX_FILE_BYTES
from game.decks.media import DIGEST, PICTURES, SOUNDS, digest
from game.storage.decks.folders import STAGING, is_deck_name, sole_use
from game.storage.decks.trash import TRASH
from game.storage.decks.versions import VERSIONS
from game.storage.leftovers import PARTIAL


def sweep(library: Path) -> bool:
    """False if it must wait: the library is being changed, or a file cannot be read."""
    try:
        partials, media, decks = _survey(library)
        if partials or _orphans(media, decks) or any((library / STAGING).glob("*")):
            with sole_use(library):
                shutil.rmtree(library / STAGING, ignore_errors=True)
                partials, media, decks = _survey(library)  # now that nothing can change
                for path in (*partials, *_orphans(media, decks)):
                    with suppress(OSError):
                        path.unlink()
    except OSError:
        return False
    return True


def _survey(library: Path) -> tuple[list[Path], list[Path], list[Path]]:
    """Half-written files, media named by digest, and decks with their versions and the deleted."""
    partials, media, decks = [], [], []
    for root, _folders, names in os.walk(library):
        folder = Path(root)
        for name in names:
            if PARTIAL.fullmatch(name):
                partials.append(folder / name)
            elif is_deck_name(name):
                decks.append(folder / name)
            elif folder.name in (PICTURES, SOUNDS) and DIGEST.search(name):
                media.append(folder / name)
    return partials, media, decks


def _orphans(media: list[Path], decks: list[Path]) -> list[Path]:
    # Where the deck file is gone, its user may have moved it away for now.
    homes = {deck.parent for deck in decks} & {path.parent.parent for path in media}
    unnamed = {home: set[Path]() for home in homes}
    for path in media:
        unnamed.get(path.parent.parent, set()).add(path)
    orphans: list[Path] = []
    for home, paths in unnamed.items():
        beside = sorted(home.iterdir(), key=lambda path: not is_deck_name(path.name))
        # A deleted deck, or one in a folder above, may name them too.
        others = (
            deck
            for deck in decks
            if deck.is_relative_to(home)
            or TRASH in deck.parts
            or home.is_relative_to(_home_of(deck))
        )
        orphans += _not_named_in(_not_named_in(paths, beside), others)
    return [path for path in orphans if digest(path.read_bytes()) == _digest_in(path)]


def _home_of(deck: Path) -> Path:
    """The folder that a deck file's paths start from, also if it is a kept version."""
    return deck.parents[2] if deck.parents[1].name == VERSIONS else deck.parent


def _not_named_in(media: set[Path], files: Iterable[Path]) -> set[Path]:
    for file in files:
        if not media:
            break
        if file.is_file() and file.stat().st_size <= MAX_FILE_BYTES:
            text = file.read_bytes().replace(b"\0", b"").decode("latin-1")  # UTF-16 too
            named = {found.lower() for found in re.findall(DIGEST.pattern, text, re.IGNORECASE)}
            media = {path for path in media if _digest_in(path) not in named}
    return media


def _digest_in(path: Path) -> str:
    return str(DIGEST.findall(path.name)[-1])
