"""Zip archives, read in memory and within the limits."""

import io
import re
import sys
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from functools import cached_property

from game.decks.checks import quoted
from game.decks.importing.bounds import check_unpacked_size
from game.decks.limits import MAX_CARDS
from game.decks.model import RefusedError
from game.i18n import N_, _, format_number

LOCKED = N_("This file is locked with a password. Save it again without one.")
# Only Windows has one. Elsewhere the Western European page is the likeliest.
OEM_CODE_PAGE = "oem" if sys.platform == "win32" else "cp850"

_DAMAGE = (zipfile.BadZipFile, zlib.error, EOFError, ValueError, RuntimeError, OverflowError)
_DAMAGED = N_("This file is damaged or only partly copied. Save or download it again.")
_OUTSIDE = re.compile(r"^/|^[A-Za-z]:|(^|/)\.\.(/|$)")
_FINDER_FILE = re.compile(r"(?:^|/)(?:__MACOSX/|\._|\.DS_Store$)")
_DIRECTORY_ENTRY = b"PK\x01\x02"
_ENCRYPTED = 0x1


class Archive:
    """A zip that is past a limit is refused from its directory, before anything is unpacked."""

    def __init__(self, data: bytes) -> None:
        if data.count(_DIRECTORY_ENTRY) > MAX_CARDS + 100:
            message = _("This archive holds more than {count} files.")
            raise RefusedError(message.format(count=format_number(MAX_CARDS)))
        try:
            self._zip = _open(data)
        except _DAMAGE as error:
            raise RefusedError(_(_DAMAGED)) from error
        check_unpacked_size(sum(info.file_size for info in self._zip.infolist()))
        named = ((_name(info), info) for info in self._zip.infolist())
        self.entries = {name: info for name, info in named if not _FINDER_FILE.search(name)}
        self._unpacked = 0
        self._shared: dict[str, bytes] = {}
        for name in self.entries:
            if _OUTSIDE.search(name):
                message = _("The entry {name} leads outside the archive’s folder.")
                raise RefusedError(message.format(name=quoted(name)))

    def __contains__(self, name: str) -> bool:
        return self._entry(name) is not None

    def size(self, name: str) -> int:
        """Unpacked, as the directory gives it."""
        info = self._entry(name)
        return info.file_size if info else 0

    def read(self, name: str) -> bytes:
        info = self._entry(name)
        if info is None:
            raise RefusedError(_(_DAMAGED))
        if info.flag_bits & _ENCRYPTED:
            raise RefusedError(_(LOCKED))
        # zipfile unpacks its other methods without a bound.
        if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
            raise RefusedError(_("This archive is packed in an unusual way. Make an ordinary zip."))
        self.spend(info.file_size)
        try:
            with self._zip.open(info) as entry:
                return entry.read(info.file_size + 1)
        except _DAMAGE as error:
            raise RefusedError(_(_DAMAGED)) from error

    def read_shared(self, name: str) -> bytes:
        """For a file that many cards may show. It is unpacked, and counted, only once."""
        if name not in self._shared:
            self._shared[name] = self.read(name)
        return self._shared[name]

    def spend(self, size: int) -> None:
        """Count bytes towards the unpacked limit."""
        self._unpacked += size
        check_unpacked_size(self._unpacked)

    def _entry(self, name: str) -> zipfile.ZipInfo | None:
        """As on macOS and Windows, capitals and the form of an accent do not count."""
        return self.entries.get(name) or self._by_loose_name.get(_loosely(name))

    @cached_property
    def _by_loose_name(self) -> dict[str, zipfile.ZipInfo]:
        return {_loosely(name): info for name, info in self.entries.items()}


def _open(data: bytes) -> zipfile.ZipFile:
    """Finder writes names in UTF-8 and Explorer in the OEM code page, and neither says so."""
    for encoding in ("utf-8", OEM_CODE_PAGE):
        with suppress(UnicodeDecodeError):
            return zipfile.ZipFile(io.BytesIO(data), metadata_encoding=encoding)
    return zipfile.ZipFile(io.BytesIO(data))  # from another country: only those names are lost


def _name(info: zipfile.ZipInfo) -> str:
    name = info.filename
    if name.startswith("/xl/"):  # as XlsxWriter names one part of a workbook with pictures
        name = name[1:]
    return unicodedata.normalize("NFC", name).replace("\\", "/")


def _loosely(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()
