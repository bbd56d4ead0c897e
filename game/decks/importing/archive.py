"""Zip archives, read in memory and within the limits."""

import io
import re
import sys
import unicodedata
import zipfile
import zlib
from contextlib import suppress
from functools import cache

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
        self._loose = {name.casefold(): info for name, info in self.entries.items()}
        self._unpacked = 0
        # For a file that many cards may show. It is unpacked, and counted, only once.
        self.read_shared = cache(self.read)
        for name in self.entries:
            if _OUTSIDE.search(name):
                message = _("The entry {name} leads outside the archive’s folder.")
                raise RefusedError(message.format(name=quoted(name)))

    def __contains__(self, name: str) -> bool:
        return self._entry(name) is not None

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

    def spend(self, size: int) -> None:
        """Count bytes towards the unpacked limit."""
        self._unpacked += size
        check_unpacked_size(self._unpacked)

    def _entry(self, name: str) -> zipfile.ZipInfo | None:
        """As on macOS and Windows, capitals and the form of an accent do not count."""
        name = unicodedata.normalize("NFC", name)
        return self.entries.get(name) or self._loose.get(name.casefold())


def _open(data: bytes) -> zipfile.ZipFile:
    """Finder writes names in UTF-8 and Explorer in the OEM code page, and neither says so."""
    for encoding in ("utf-8", OEM_CODE_PAGE):
        with suppress(UnicodeDecodeError):
            return zipfile.ZipFile(io.BytesIO(data), metadata_encoding=encoding)
    return zipfile.ZipFile(io.BytesIO(data))  # from another country: only those names are lost


def _name(info: zipfile.ZipInfo) -> str:
    # XlsxWriter puts a stroke before one part of a workbook with pictures.
    return re.sub("^/xl/", "xl/", unicodedata.normalize("NFC", info.filename)).replace("\\", "/")
