"""The backup's container: a zip with a manifest as its first entry, within limits."""

import re
import stat
import time
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from pathlib import Path

from game import __version__
from game.atomic import writing_atomically
from game.decks.limits import MAX_FILE_BYTES
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import _, format_number
from game.rules import fields
from game.rules.fields import DataError
from game.storage.documents import decode_document, encode_document
from game.storage.paths import BACKUP_MANIFEST as MANIFEST

FORMAT = 1
MAX_BYTES = 4_000_000_000  # unpacked; also about the largest file that a FAT stick takes
MAX_ENTRIES = 100_000
_PACKED_SUFFIXES = (".jpg", ".jpeg", ".png", ".webp", ".mp3", ".ogg")
_ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError)
_DIRECTORY_RECORD = b"PK\x01\x02"


def write_archive(
    target: Path, entries: Mapping[str, Path | bytes], times: Mapping[str, int], progress: Progress
) -> None:
    """The manifest holds `times`, since a zip keeps them only roughly. A failure leaves no file."""
    sizes = {n: len(c) if isinstance(c, bytes) else c.stat().st_size for n, c in entries.items()}
    _check_sizes(sizes)
    manifest = {"format": FORMAT, "version": __version__, "written": int(time.time())}
    done, total = 0, sum(sizes.values()) or 1
    with writing_atomically(target) as file, zipfile.ZipFile(file, "w") as archive:
        archive.writestr(
            MANIFEST, encode_document(manifest | {"times": times}), zipfile.ZIP_DEFLATED
        )
        for name, content in entries.items():
            data = content if isinstance(content, bytes) else content.read_bytes()
            packed = name.lower().endswith(_PACKED_SUFFIXES)
            archive.writestr(name, data, None if packed else zipfile.ZIP_DEFLATED)
            done += sizes[name]
            progress(max(0.01, done / total))


def read_archive(path: Path, progress: Progress) -> Iterator[tuple[str, bytes, object]]:
    """Each file's name, bytes and time. Raises RefusedError, OSError or DataError."""
    with path.open("rb") as file:
        try:
            archive = zipfile.ZipFile(file)
            _check_directory(entries := archive.infolist())
            manifest = decode_document(_read(archive, MANIFEST), FORMAT)
            times = fields.mapping(manifest.get("times", {}), "times")
            if not set(times).issubset(archive.namelist()):
                raise zipfile.BadZipFile
            for done, entry in enumerate(entries):
                progress((done + 1) / len(entries))
                # Reading each one also compares its name with the directory's.
                data = _read(archive, entry.filename)
                if not entry.is_dir():
                    yield entry.filename, data, times.get(entry.filename)
        except DataError:
            raise
        except _ZIP_ERRORS as error:
            raise RefusedError(_("This backup is damaged, or was not copied in full.")) from error


def _check_directory(entries: list[zipfile.ZipInfo]) -> None:
    sizes = {entry.filename: entry.file_size for entry in entries}
    _check_sizes(sizes)
    if MANIFEST not in sizes:
        raise RefusedError(_("This file is not a backup made by Short Fuse."))
    # A wrong length in the directory swallows the entries that follow.
    if len(sizes) < len(entries) or any(_DIRECTORY_RECORD in e.comment + e.extra for e in entries):
        raise zipfile.BadZipFile
    for entry in entries:
        name = entry.orig_filename
        steps = name.removesuffix("/").split("/")
        if (
            re.search(r"^[A-Za-z]:|[\\\x00]", name)
            or any(not step.strip(". ") for step in steps)
            or stat.S_ISLNK(entry.external_attr >> 16)
        ):
            message = _("This backup is not safe: “{name}” leads outside the data folder.")
            raise RefusedError(message.format(name=name[:200]))
        # Other methods unpack without a bound, whatever size the directory gives.
        if entry.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise zipfile.BadZipFile


def _check_sizes(sizes: dict[str, int]) -> None:
    if sum(sizes.values()) > MAX_BYTES or len(sizes) > MAX_ENTRIES:
        message = _("This is too large: a backup holds at most {size} GB, in {count} files.")
        count = format_number(MAX_ENTRIES)
        raise RefusedError(message.format(size=MAX_BYTES // 10**9, count=count))
    for name, size in sizes.items():
        if size > MAX_FILE_BYTES:
            message = _("“{name}” is too large: a file in a backup is at most {size} MB.")
            raise RefusedError(message.format(name=name[:200], size=MAX_FILE_BYTES // 10**6))


def _read(archive: zipfile.ZipFile, name: str) -> bytes:
    with archive.open(name) as file:  # no more than its stated size is ever unpacked
        return file.read(archive.getinfo(name).file_size + 1)
