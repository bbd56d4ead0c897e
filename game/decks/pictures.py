"""A card's picture: finding it inside the deck's folder, reading it, and copying one in."""

import io
import re
import warnings
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path
from typing import TYPE_CHECKING

from game.atomic import write_atomically
from game.decks.files import read_limited, safe_name
from game.decks.limits import MAX_PICTURE_PIXELS
from game.decks.model import Card, Deck, RefusedError

if TYPE_CHECKING:
    from PIL.Image import Image

# Naming the formats keeps Pillow from those that start another program, such as EPS.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF")
PICTURE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp", ".tif", ".tiff")


def leads_outside(image: str, folder: Path | None = None) -> bool:
    """Whether a picture's path leaves the deck's folder, by its text or through a link."""
    relative = image.replace("\\", "/")
    if re.match(r"/|[A-Za-z][A-Za-z0-9+.-]*:", relative) or ".." in relative.split("/"):
        return True
    try:
        return folder is not None and not (
            (folder / relative).resolve().is_relative_to(folder.resolve())
        )
    except (OSError, ValueError, RuntimeError):  # no file can have such a name
        return False


def picture_path(folder: Path | None, image: str) -> Path | None:
    """The picture's file, or None if it is missing or outside the folder."""
    if folder is None or not image or leads_outside(image, folder):
        return None
    path = folder / image.replace("\\", "/")
    try:
        return path if path.is_file() else None
    except OSError:
        return None


def picture_files(deck: Deck, folder: Path | None) -> dict[str, Path]:
    """The deck's pictures that exist, by their path inside its folder."""
    images = {card.image for category in deck.categories for card in category.cards}
    found = ((image, picture_path(folder, image)) for image in sorted(images))
    return {image.replace("\\", "/"): path for image, path in found if path}


def read_pictures(deck: Deck, folder: Path | None) -> dict[str, bytes]:
    return {name: read_limited(path) for name, path in picture_files(deck, folder).items()}


def check_picture(path: Path) -> None:
    """Raises RefusedError if the file's header is not a usable picture's."""
    with _opened(path, path.name):
        pass


def load_picture(path: Path, max_size: tuple[int, int]) -> tuple[tuple[int, int], bytes]:
    """The size and RGBA pixels of the picture, upright and shrunk to fit. It is never enlarged."""
    picture = fitted_picture(path, path.name, max_size)
    return picture.size, picture.tobytes()


def fitted_picture(source: Path | io.BytesIO, name: str, max_size: tuple[int, int]) -> "Image":
    from PIL import ImageOps

    with _opened(source, name) as opened:
        longest = max(*max_size, 1)
        opened.draft(None, (longest, longest))  # a JPEG then decodes at a fraction of its size
        ImageOps.exif_transpose(opened, in_place=True)
        picture = opened
        if picture.mode.startswith("I"):  # 16-bit grey would clip to white
            picture = picture.convert("I").point(lambda value: value / 256)
        if picture.mode != "RGB" or picture.has_transparency_data:
            picture = picture.convert("RGBA")
        picture.thumbnail((max(max_size[0], 1), max(max_size[1], 1)))
        return picture.convert("RGBA")


def copy_picture_in(source: Path, folder: Path) -> str:
    """Copies a picture into the deck's folder, and gives the path to put on the card."""
    data = read_limited(source)
    with _opened(io.BytesIO(data), source.name) as picture:
        picture.load()
        suffix = source.suffix.lower()
        if suffix not in PICTURE_SUFFIXES:
            suffix = f".{picture.format}".lower()
    return store_picture(folder, f"pictures/{safe_name(source.stem, 'picture')}{suffix}", data)


def store_pictures(deck: Deck, pictures: Mapping[str, bytes], folder: Path) -> Deck:
    """Writes the deck's pictures into a folder. The deck given back follows any new names."""
    stored: dict[str, str] = {}

    def placed(card: Card) -> Card:
        image = card.image if card.image in pictures else card.image.replace("\\", "/")
        if image not in pictures or leads_outside(image):
            return card
        if image not in stored:
            stored[image] = store_picture(folder, image, pictures[image])
        # A card with a mistake stays as typed, rather than have it mended in silence.
        return card if card.as_typed else replace(card, image=stored[image])

    if not pictures:
        return deck
    categories = (replace(one, cards=tuple(map(placed, one.cards))) for one in deck.categories)
    return replace(deck, categories=tuple(categories))


def store_picture(folder: Path, image: str, data: bytes) -> str:
    """Writes a picture at this path, or at a numbered one if another file has it."""
    if leads_outside(image, folder):
        raise RefusedError(f"The picture “{image}” would be outside the deck’s folder.")
    *folders, name = (safe_name(part, "picture") for part in re.split(r"[/\\]+", image))
    wanted = Path(*folders, name) if not _is_portable(image) else Path(image)
    try:
        for number in count(1):
            relative = wanted.with_stem(f"{wanted.stem}-{number}") if number > 1 else wanted
            path = folder / relative
            if leads_outside(relative.parent.as_posix(), folder):
                raise RefusedError(f"The picture “{image}” would be outside the deck’s folder.")
            if not path.exists() and not path.is_symlink():
                write_atomically(path, data)
                break
            if picture_path(folder, relative.as_posix()) and path.read_bytes() == data:
                break
    except OSError as error:
        raise RefusedError(f"The picture “{image}” cannot be saved: {error.strerror}.") from error
    return relative.as_posix()


def _is_portable(image: str) -> bool:
    return all(part == safe_name(part, "picture", longest=200) for part in image.split("/"))


@contextmanager
def _opened(source: Path | io.BytesIO, name: str) -> Iterator["Image"]:
    from PIL import Image

    too_large = RefusedError(
        f"The picture “{name}” is over {MAX_PICTURE_PIXELS // 10**6} megapixels. "
        "Use a smaller copy."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            picture = Image.open(source, formats=_FORMATS)
        with picture:
            if picture.width * picture.height > MAX_PICTURE_PIXELS:
                raise too_large
            yield picture
    except RefusedError:
        raise
    except Image.DecompressionBombError:
        raise too_large from None
    except Exception as error:  # Pillow's decoders raise many kinds on a damaged file
        raise RefusedError(
            f"The picture “{name}” cannot be read. Use a PNG, JPEG, GIF, BMP, WebP or TIFF file."
        ) from error
