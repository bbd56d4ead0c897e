"""Bytes to text, whichever encoding they were saved in."""

import locale
from typing import NamedTuple

import chardet

from game.i18n import N_, _

_UNICODE = {"utf-8": "UTF-8", "utf-16-le": "UTF-16 LE", "utf-16-be": "UTF-16 BE"}
_CODE_PAGES = {
    "cp1252": N_("Western European (Windows)"),
    "cp1250": N_("Central European (Windows)"),
    "cp1254": N_("Turkish (Windows)"),
    "mac-roman": N_("Western European (Mac)"),
    "cp1257": N_("Baltic (Windows)"),
    "cp850": N_("Western European (DOS)"),
    "cp1251": N_("Cyrillic (Windows)"),
    "koi8-r": N_("Cyrillic (KOI8-R)"),
    "cp1253": N_("Greek (Windows)"),
    "cp1255": N_("Hebrew (Windows)"),
    "cp1256": N_("Arabic (Windows)"),
    "cp874": N_("Thai (Windows)"),
    "cp949": N_("Korean (Windows)"),
    "cp932": N_("Japanese (Shift JIS)"),
    "euc_jis_2004": N_("Japanese (EUC)"),
    "gb18030": N_("Simplified Chinese (GBK)"),
    "cp950": N_("Traditional Chinese (Big5)"),
}
ENCODINGS = (*_UNICODE, *_CODE_PAGES)  # those that the user can choose

_ISO = tuple(f"iso8859-{part}" for part in (1, 2, 5, 7, 9, 15))  # XML files declare these
_DETECTED = frozenset((*ENCODINGS, *_ISO, "ascii", "utf-8-sig", "utf-16", "utf-32"))
_LIKE_WESTERN = frozenset(("cp1250", "cp1257", "iso8859-2"))
# Where chardet's name for an encoding is not the preview's. None is its answer for "not text".
_CODECS = {
    **dict.fromkeys(("ascii", "utf-8-sig", "None"), "utf-8"),
    "iso8859-1": "cp1252",
    "big5hkscs": "cp950",
}
# chardet scores a short word list low even when it is right. Its wrong guesses score below this.
_LOW_CONFIDENCE = 0.2


class Decoded(NamedTuple):
    text: str
    codec: str
    is_guess: bool = False  # a code page that nobody chose
    is_doubtful: bool = False


def encoding_name(codec: str) -> str:
    return _(_CODE_PAGES[codec]) if codec in _CODE_PAGES else _UNICODE.get(codec, codec.upper())


def decode_text(data: bytes) -> str:
    """For a file of a few words that has no preview, such as a rank table.

    So few cannot tell è from č, so the pages that look Western count only where they are in use.
    """
    return decode(data, among=_DETECTED - (_LIKE_WESTERN - {locale.getencoding()})).text


def decode(data: bytes, codec: str | None = None, among: frozenset[str] = _DETECTED) -> Decoded:
    """The text in this encoding, or else in the likeliest one, without a byte order mark.

    It never fails: a byte that the encoding lacks becomes U+FFFD. Line ends stay as they are.
    """
    is_guess = is_doubtful = False
    if codec is None:
        found = chardet.detect(
            data, max_bytes=len(data) + 1, include_encodings=among, compat_names=False
        )
        codec = _CODECS.get(name := str(found["encoding"]), name)
        is_guess = not codec.startswith("utf")
        is_doubtful = found["confidence"] < _LOW_CONFIDENCE or not found["encoding"]
    text = data.decode(codec, "replace").removeprefix("\ufeff")
    return Decoded(text, codec, is_guess, is_doubtful)
