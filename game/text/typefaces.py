"""Opens fonts as they are needed, and picks the one to draw each cluster."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from enum import IntEnum
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any
from unicodedata import category, east_asian_width, normalize

import uharfbuzz as hb

from game.text.breaks import is_hangul
from game.text.clusters import clusters_of
from game.text.fonts import (
    CJK_FAMILY,
    CJK_LANGUAGES,
    EMOJI_FAMILY,
    bundled_font,
    fallback_fonts,
    system_cjk_fonts,
    system_fonts,
)

EM = 2048
"""Every font is measured in these units to the em, so one shaping serves every size."""
# The square that the emoji font draws its pictures in, in ems from the glyph's origin.
SIDE, LEFT, TOP = 1.2, 0.0225, 0.94

_MOST_CHOICES = 20_000
_LEGACY_CODECS = {"zh-cn": "gb2312", "zh-tw": "big5", "ja": "shift_jis", "ko": "euc_kr"}
_SYNTHETIC_BOLD = 0.02
_MAP_FROM_BYTES = 2_000_000
_GREEK = re.compile("[\u0370-\u03ff\u1f00-\u1fff]")
_KANA = re.compile("[\u3041-\u30fa]")


class Face(IntEnum):
    BODY = 1
    BOLD = 2
    TITLE = 3


class Typeface:
    """One font file."""

    def __init__(self, path: Path, embolden: bool = False) -> None:
        self.path = path
        self.extents = cache(self._extents)
        # Python opens any path, whatever the user's name; the system's huge fonts are mapped.
        small = path.stat().st_size < _MAP_FROM_BYTES
        blob = hb.Blob(path.read_bytes()) if small else hb.Blob.from_file_path(path)
        self.font = hb.Font(hb.Face(blob))
        self.font.scale = (EM, EM)
        self.in_colour: bool = self.font.face.has_color_paint
        light = self.font.get_style_value(hb.StyleTag.WEIGHT) < 500
        self.emboldened: bool = embolden and light and not self.in_colour
        if self.emboldened:
            self.font.synthetic_bold = (_SYNTHETIC_BOLD, _SYNTHETIC_BOLD, True)

    def covers(self, chars: str) -> bool:
        return all(self.font.get_nominal_glyph(ord(char)) for char in chars)

    def _extents(self, glyph: int) -> tuple[int, int, int, int]:
        """A glyph's left, top, right and bottom, with y upwards from the baseline."""
        left, top, width, height = self.font.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return left, top, left + width, top + height

    def height_of(self, letter: str) -> float:
        """How far a letter rises above the baseline, in ems."""
        return self.extents(self.font.get_nominal_glyph(ord(letter)))[1] / EM


def glyph_pixels(typeface: Typeface, glyph: int, side: int) -> bytearray:
    """A colour glyph that fills a square: rows of BGRA, not premultiplied."""
    scale = side / SIDE / EM
    canvas = hb.RasterPaint()
    canvas.extents = hb.RasterExtents(0, 0, side, side, 4 * side)
    canvas.transform = (scale, 0, 0, -scale, -LEFT * EM * scale, TOP * EM * scale)
    canvas.paint_glyph(typeface.font, glyph)
    image = canvas.render()
    pixels = bytearray(4 * side * side if image is None else image.buffer)
    for edge in re.finditer(rb"[\x01-\xfe]", pixels[3::4]):
        at = 4 * edge.start()
        blue, green, red, alpha = pixels[at : at + 4]
        pixels[at : at + 3] = (min(255, value * 255 // alpha) for value in (blue, green, red))
    return pixels


class FontShelf:
    """`own_language` says which of CJK_LANGUAGES the user reads, if any."""

    def __init__(self, own_language: Callable[[], str] = str, family: str = "Andika") -> None:
        self.own_language = own_language
        self.main, self._load = cache(partial(_main_typeface, family)), cache(_typeface_if_readable)
        self._fallbacks, self._system = cache(fallback_fonts), cache(system_cjk_fonts)
        self.find = lru_cache(_MOST_CHOICES)(self._find)

    def face_for(self, text: str, face: Face) -> Face:
        """A title with letters that only Andika has is all in Andika, not a patchwork."""
        if face is Face.TITLE and not text.isascii():
            title = self.main(face)
            lacking = [char for char in set(text) if char.isalpha() and not title.covers(char)]
            if any(self.main(Face.BOLD).covers(char) for char in lacking):
                return Face.BOLD
        return face

    def choose(self, clusters: Sequence[str], face: Face, language: str) -> list[Typeface]:
        """A font for each cluster. What no font has is drawn as the main font's empty box."""
        shared = self._one_cjk_font(clusters, face, language) if language else None
        chosen: list[Typeface] = []
        for cluster in clusters:
            found = shared if is_cjk(cluster[0]) and not _is_emoji(cluster) else None
            found = found or self.find(cluster, face, language)
            chosen.append(found or self.find(cluster[0], face, language) or self.main(face))
        return chosen

    def missing(self, text: str) -> str:
        """The characters that no font has, each once."""
        language = cjk_language(text)
        lacking = (
            char
            for cluster in clusters_of(text)
            if not self.find(cluster, Face.BODY, language)
            for char in cluster
            if not self.find(char, Face.BODY, language)
        )
        return "".join(dict.fromkeys(lacking))

    def _find(self, cluster: str, face: Face, language: str) -> Typeface | None:
        needed = "".join(filter(_is_drawn, cluster))
        for typeface in filter(None, self._candidates(cluster, face, language)):
            if typeface.covers(needed) or typeface.covers(normalize("NFC", needed)):
                return typeface
        return None

    def _one_cjk_font(self, clusters: Sequence[str], face: Face, language: str) -> Typeface | None:
        """The first that has all of a paragraph's characters, so that it is not a patchwork."""
        needed = "".join({cluster[0] for cluster in clusters if is_cjk(cluster[0])})
        found = filter(None, self._cjk_fonts(language, face is not Face.BODY))
        return next((typeface for typeface in found if typeface.covers(needed)), None)

    def _candidates(self, cluster: str, face: Face, language: str) -> Iterator[Typeface | None]:
        bold, first = face is not Face.BODY, cluster[0]
        if _is_emoji(cluster):
            yield self._load(bundled_font(EMOJI_FAMILY), bold)
        if _GREEK.match(first):
            # Andika has only the Greek of phonetics, and a word should not mix two fonts.
            yield self._load(bundled_font("NotoSans", bold), bold)
        yield self.main(face)
        if face is Face.TITLE:
            yield self.main(Face.BOLD)
        if is_cjk(first):
            yield from self._cjk_fonts(language, bold)
        for path in self._fallbacks(bold):
            yield self._load(path, bold)
        yield from self._cjk_fonts(language, bold)
        if not is_cjk(first) and category(first)[0] != "C":
            yield from (self._load(path, bold) for path, has in _installed() if ord(first) in has)

    def _cjk_fonts(self, language: str, bold: bool) -> Iterator[Typeface | None]:
        """The system's, and then the bundled one, which has only the app's own characters."""
        for path in (*self._system(language, bold), bundled_font(CJK_FAMILY, bold)):
            yield self._load(path, bold)


@cache
def _installed() -> list[tuple[Path, Any]]:
    """The computer's fonts that have outlines, each with its characters. Seldom needed."""
    found = []
    for path in system_fonts():
        with suppress(OSError, ValueError, hb.HarfBuzzError):
            face = hb.Face(hb.Blob.from_file_path(path))
            if {"glyf", "CFF ", "CFF2"}.intersection(face.table_tags):
                found.append((path, face.unicodes))
    return found


def _main_typeface(family: str, face: Face) -> Typeface:
    family = "BlackOpsOne" if face is Face.TITLE else family
    return Typeface(bundled_font(family, bold=face is Face.BOLD))


def _typeface_if_readable(path: Path, bold: bool) -> Typeface | None:
    try:
        return Typeface(path, embolden=bold)
    except (OSError, hb.HarfBuzzError):
        return None


def stated_forms(tag: str, texts: Iterable[str]) -> str:
    """Which of CJK_LANGUAGES a deck is in, by its language tag or else by its kana; or empty."""
    language, *regions = re.split("[-_]", tag.lower())
    if language == "zh":
        return "zh-cn" if {"tw", "hk", "mo", "hant"}.isdisjoint(regions) else "zh-tw"
    return language if language in CJK_LANGUAGES else "ja" * any(map(_KANA.search, texts))


def cjk_language(text: str, own_language: Callable[[], str] = str, stated: str = "") -> str:
    """Whose forms of the shared Chinese characters to draw; empty for text without any."""
    chars = "".join(filter(is_cjk, text))
    if not chars:
        return ""
    if _KANA.search(chars):
        return "ja"
    if any(map(is_hangul, chars)):
        return "ko"
    if stated:
        return stated
    # Each country's old character set tells which characters it writes; the user's own wins a tie.
    own = own_language()
    languages = sorted(CJK_LANGUAGES, key=lambda language: language != own)
    return min(
        languages, key=lambda each: chars.encode(_LEGACY_CODECS[each], "replace").count(b"?")
    )


def _is_drawn(char: str) -> bool:
    """Joiners, direction marks and variation selectors need no glyph."""
    if category(char) == "Cf":
        return "\u0600" <= char <= "\u0605" or char == "\u06dd"  # Arabic number signs do show
    return not ("\ufe00" <= char <= "\ufe0f" or "\U000e0100" <= char <= "\U000e01ef")


def _is_emoji(cluster: str) -> bool:
    """Whether it is a picture by default, or asks to be one. Unicode makes those wide."""
    first = cluster[0]
    if first >= "\U0001f000" or "\ufe0f" in cluster or "\u20e3" in cluster:
        return first < "\U00020000"
    return "\u2300" <= first < "\u2c00" and east_asian_width(first) == "W"


def emoji_count(text: str) -> int:
    """How many emoji a text has, if it has nothing else. A card shows those as its picture."""
    if text.isascii() or len(text) > 200:
        return 0
    clusters = clusters_of("".join(text.split()))
    return len(clusters) if all(map(_is_emoji, clusters)) else 0


def is_cjk(char: str) -> bool:
    return (
        "\u2e80" <= char <= "\u9fff"
        or is_hangul(char)
        or "\uf900" <= char <= "\ufaff"
        or "\uff00" <= char <= "\uffef"
        or "\U00020000" <= char <= "\U0003ffff"
    )
