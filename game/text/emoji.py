"""Colour emoji as pixels, and found by name."""

import io
import re
from functools import cache, lru_cache
from typing import NamedTuple

import uharfbuzz as hb
from PIL import Image

from game.resources import bundled
from game.text.fonts import EMOJI_FAMILY, bundled_font
from game.text.search import folded
from game.text.typefaces import Typeface, glyph_pixels


class NamedEmoji(NamedTuple):
    emoji: str
    name: str


def emoji_pixels(emoji: str, side: int) -> bytearray:
    """As `glyph_pixels`. What is not an emoji gives a clear square."""
    typeface, buffer = _typeface(), hb.Buffer()
    buffer.add_str(emoji or " ")
    buffer.guess_segment_properties()
    hb.shape(typeface.font, buffer)
    glyph = buffer.glyph_infos[0].codepoint
    return glyph_pixels(typeface, glyph, side) if glyph else bytearray(4 * side * side)


def emoji_png(emoji: str, side: int = 512) -> bytes:
    return png(emoji_pixels(emoji, side), side)


def png(pixels: bytearray, side: int) -> bytes:
    file = io.BytesIO()
    Image.frombytes("RGBA", (side, side), bytes(pixels), "raw", "BGRA").save(file, "PNG")
    return file.getvalue()


@lru_cache(maxsize=32)
def search_emoji(query: str, language: str = "en", most: int = 120) -> tuple[NamedEmoji, ...]:
    """Emoji whose name or keywords, in `language` or in English, match: the best first.

    Case and accents do not count. An empty query gives the first emoji in Unicode's order.
    """
    wanted = folded(query.strip())
    starts = [re.compile(rf"(?<![a-z]){re.escape(word)}") for word in wanted.split()]
    english, own = _names("en"), _names(language)
    ranked = []
    for emoji, in_english in english.items():
        entries = (own.get(emoji, in_english), in_english)
        ranks = [
            _rank(wanted, words)
            for _name, words in entries
            if all(start.search(words) for start in starts)
        ]
        if ranks or folded(emoji) == wanted:
            ranked.append((min(ranks, default=0), NamedEmoji(emoji, entries[0][0])))
    return tuple(found for _place, found in sorted(ranked, key=lambda each: each[0])[:most])


@cache
def emoji_by_word(language: str) -> tuple[dict[str, str], dict[str, str]]:
    """The emoji that each folded word names, and the one that it describes best.

    That is the one with the word in its name, and then the one with the shortest name.
    """
    named: dict[str, str] = {}
    described: dict[str, tuple[tuple[bool, int], str]] = {}
    for emoji, (_name, words) in _names(language).items():
        name, *keywords = words.split("|")
        named.setdefault(name, emoji)
        for word in (*keywords, name.rpartition(": ")[2]):
            entry = ((word not in name, len(name)), emoji)
            described[word] = min(entry, described.get(word, entry))
    return named, {word: emoji for word, (_fit, emoji) in described.items()}


def _rank(wanted: str, words: str) -> int:
    name, *keywords = words.split("|")
    tests = (not wanted, name == wanted, wanted in name.split(), wanted in keywords, wanted in name)
    return (*tests, True).index(True)


@cache
def _names(language: str) -> dict[str, tuple[str, str]]:
    """For each emoji its name, and that name with its keywords, folded for searching."""
    files = {path.stem: path for path in bundled("assets", "emoji").glob("*.tsv")}
    file = files.get(re.split("[-_]", language)[0].lower())
    lines = file.read_text(encoding="utf-8").splitlines() if file else []
    rows = (line.split("\t") for line in lines)
    return {emoji: (words.partition("|")[0], folded(words)) for emoji, words in rows}


@cache
def _typeface() -> Typeface:
    return Typeface(bundled_font(EMOJI_FAMILY))
