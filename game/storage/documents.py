"""The app's own small files: JSON with a `format` number. A game record may also be YAML."""

import contextlib
import json
from pathlib import Path
from typing import TYPE_CHECKING

from game.atomic import write_atomically
from game.i18n import _
from game.lazy import LazyModule
from game.rules import fields
from game.rules.fields import Data, DataError

if TYPE_CHECKING:
    from game.storage import yaml_documents
else:
    yaml_documents = LazyModule("game.storage.yaml_documents")

MAX_BYTES = 20_000_000


def encode_document(data: Data) -> bytes:
    # A lone surrogate from the clipboard becomes the escape that JSON reads back.
    return json.dumps(data, ensure_ascii=False).encode("utf-8", "backslashreplace")


def write_document(path: Path, data: Data) -> None:
    write_atomically(path, encode_document(data))


def read_raw(path: Path) -> bytes:
    """Enough of the file for `decode_document` to read or refuse it."""
    with path.open("rb") as file:
        return file.read(MAX_BYTES + 1)


def read_document(path: Path, supported_format: int) -> Data:
    """Raises OSError, or DataError with the cause."""
    return decode_document(read_raw(path), supported_format)


def read_if_sound(path: Path, supported_format: int) -> Data:
    """For a file that can be done without. Empty if it is missing or cannot be read."""
    with contextlib.suppress(OSError, DataError):
        return read_document(path, supported_format)
    return {}


def decode_document(raw: bytes, supported_format: int) -> Data:
    if len(raw) > MAX_BYTES:
        raise DataError(_("it is larger than {size} MB").format(size=MAX_BYTES // 1_000_000))
    try:
        loaded = json.loads(raw)
    except (ValueError, RecursionError):
        loaded = yaml_documents.read_yaml(raw)
    data = fields.mapping(loaded, _("the file"))
    fields.check_format(data, supported_format)
    return data
