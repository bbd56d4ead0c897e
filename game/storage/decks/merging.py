"""Copies a deck file from another library, with its pictures, sounds and versions."""

from collections.abc import Mapping
from functools import partial
from pathlib import Path

from game.atomic import write_atomically
from game.decks.files import read_limited, safe_name
from game.decks.media import DIGEST, PICTURES, SOUNDS, write_media_file
from game.storage.decks.folders import build_folder
from game.storage.decks.versions import copy_versions


def copy_deck(source: Path, media: Mapping[str, Path], library: Path, place: str) -> Path:
    """To the same `place` in the library if that replaces nothing, or else to a new folder."""
    target = library / place

    def fill(folder: Path) -> None:
        copy_missing_media({**_stored_media(source.parent), **media}, folder)
        copy_versions(source, folder / source.name)
        write_atomically(folder / source.name, read_limited(source))

    clash = target.exists() or any(map(partial(_differs, target.parent), media.items()))
    if target.parent.is_dir() and not clash:
        fill(target.parent)
        return target
    wanted = library / safe_name(source.stem) if target.parent == library else target.parent
    return build_folder(library, wanted, fill) / source.name


def copy_missing_media(media: Mapping[str, Path], folder: Path) -> None:
    for name, path in media.items():
        if not (folder / name).exists():
            write_media_file(folder, name, read_limited(path))


def _stored_media(folder: Path) -> dict[str, Path]:
    """All that the app stored there, for an earlier version may need it. The rest is swept."""
    paths = (path for kind in (PICTURES, SOUNDS) for path in (folder / kind).glob("*"))
    return {f"{path.parent.name}/{path.name}": path for path in paths if DIGEST.search(path.name)}


def _differs(folder: Path, file: tuple[str, Path]) -> bool:
    here = folder / file[0]
    return here.exists() and read_limited(here) != read_limited(file[1])
