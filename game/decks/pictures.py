"""A card's picture: finding it inside the deck's folder, decoding it, and shrinking it."""

import io
import math
import os
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path
from typing import NamedTuple

import pi_heif
from PIL import Image, ImageOps, ImageSequence

from game.decks.limits import MAX_PICTURE_PIXELS
from game.decks.model import RefusedError
from game.i18n import _

PICTURE_SUFFIXES = (
    *(".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp"),
    *(".tif", ".tiff", ".heic", ".heif"),
)
LONGEST_SIDE = 2048  # a card's picture is no wider than this on a 4K screen

# Naming the formats keeps Pillow from those that start another program, such as EPS.
_FORMATS = ("PNG", "JPEG", "GIF", "BMP", "WEBP", "TIFF", "HEIF")
_KEPT_AS_IS = {"PNG": ".png", "JPEG": ".jpg", "GIF": ".gif", "WEBP": ".webp"}
_LARGEST_KEPT_BYTES = 2_000_000
_MOST_FRAMES, _MOST_DECODED_PIXELS, _MOST_HELD_PIXELS = 600, 200_000_000, 16_000_000
_ORIENTATION = 0x112  # its EXIF tag
# A JPEG decodes fastest at a half, a quarter or an eighth, so it may come out this much smaller.
_SHORTFALL = 0.7

pi_heif.register_heif_opener()


class ShrunkPicture(NamedTuple):
    data: bytes
    suffix: str


def leads_outside(image: str, folder: Path | None = None) -> bool:
    """Whether a card's file leaves the deck's folder, by its path or through a link."""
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
    """The picture's or sound's file, or None if it is missing or outside the folder."""
    if folder is None or not image or leads_outside(image, folder):
        return None
    path = folder / image.replace("\\", "/")
    return path if os.path.isfile(path) else None  # noqa: PTH113  (never raises)


def check_picture(source: Path | bytes, name: str = "") -> None:
    """Raises RefusedError if the header is not a usable picture's. Bytes need a `name`."""
    with _opened(source, name):
        pass


def load_frames(path: Path, longest: int) -> Iterator[tuple[Image.Image, float]]:
    """The picture's frames in RGBA with their seconds, upright and shrunk to fit.

    A long animation is shrunk further, and a huge one is cut short, to bound memory and time.
    """
    with _opened(path, path.name) as opened:
        if not _is_animated(opened):
            yield fitted_picture(path, path.name, (longest, longest)), 1
            return
        pixels = opened.width * opened.height
        count = min(getattr(opened, "n_frames", 1), _MOST_FRAMES, _MOST_DECODED_PIXELS // pixels)
        longest = min(
            longest, int(max(opened.size) * math.sqrt(_MOST_HELD_PIXELS / pixels / count))
        )
        for frame in islice(ImageSequence.Iterator(opened), count):
            picture = _upright(frame.convert("RGBA"), (longest, longest))
            milliseconds = frame.info.get("duration", 0)
            yield picture, milliseconds / 1000 if milliseconds > 10 else 0.1  # as browsers do


def fitted_picture(source: Path | io.BytesIO, name: str, max_size: tuple[int, int]) -> Image.Image:
    with _opened(source, name) as opened:
        longest = max(*max_size, 1)
        opened.draft(None, (longest, longest))  # a JPEG then decodes at a fraction of its size
        return _upright(opened, max_size).convert("RGBA")


def shrink_picture(data: bytes, name: str) -> ShrunkPicture:
    """The picture upright and at most LONGEST_SIDE wide and high. Raises RefusedError.

    One that moves, or is small already, comes back byte for byte.
    """
    with _opened(data, name) as opened:
        longest, suffix = max(opened.size), _KEPT_AS_IS.get(opened.format or "")
        if suffix and _is_animated(opened):
            return ShrunkPicture(data, suffix)
        is_photo = opened.format in ("JPEG", "MPO", "HEIF")
        if longest > LONGEST_SIDE:
            share = _SHORTFALL * LONGEST_SIDE / longest
            opened.draft(None, (int(opened.width * share) + 1, int(opened.height * share) + 1))
        opened.load()
        fits = longest <= LONGEST_SIDE and opened.getexif().get(_ORIENTATION, 1) == 1
        # Coding a JPEG again would only blur it, and a transparent picture cannot become one.
        compact = len(data) <= _LARGEST_KEPT_BYTES or is_photo or _is_transparent(opened)
        if suffix and fits and compact:
            return ShrunkPicture(data, suffix)
        picture = _upright(opened, (LONGEST_SIDE, LONGEST_SIDE))
        transparent = _is_transparent(picture)
        if transparent or not is_photo:
            lossless = _coded(picture, "PNG", compress_level=3)
            if transparent or len(lossless) <= _LARGEST_KEPT_BYTES:
                return ShrunkPicture(lossless, ".png")
        return ShrunkPicture(_coded(picture.convert("RGB"), "JPEG", quality=85), ".jpg")


def _upright(picture: Image.Image, max_size: tuple[int, int]) -> Image.Image:
    """Turned as its EXIF says and shrunk to fit, in RGB or RGBA."""
    ImageOps.exif_transpose(picture, in_place=True)
    if picture.mode.startswith("I"):  # 16-bit grey would clip to white
        picture = picture.convert("I").point(lambda value: value / 256)
    if picture.mode != "RGB" or picture.has_transparency_data:
        picture = picture.convert("RGBA")
    picture.thumbnail((max(max_size[0], 1), max(max_size[1], 1)))
    return picture


def _is_animated(picture: Image.Image) -> bool:
    """The further frames of a photo or a scan do not count."""
    return picture.format in ("GIF", "WEBP", "PNG") and getattr(picture, "is_animated", False)


def _is_transparent(picture: Image.Image) -> bool:
    if not picture.has_transparency_data:
        return False
    return picture.convert("RGBA").getchannel("A").getextrema()[0] != 255


def _coded(picture: Image.Image, kind: str, **options: int) -> bytes:
    buffer = io.BytesIO()
    picture.save(buffer, kind, icc_profile=None, **options)
    return buffer.getvalue()


@contextmanager
def _opened(source: Path | io.BytesIO | bytes, name: str) -> Iterator[Image.Image]:
    source = io.BytesIO(source) if isinstance(source, bytes) else source
    name = name or getattr(source, "name", "")
    message = _("The picture “{name}” is over {limit} megapixels. Use a smaller copy.")
    too_large = RefusedError(message.format(name=name, limit=MAX_PICTURE_PIXELS // 10**6))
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
        message = _(
            "The picture “{name}” cannot be read. "
            "Use a PNG, JPEG, HEIC, GIF, BMP, WebP or TIFF file."
        )
        raise RefusedError(message.format(name=name)) from error
