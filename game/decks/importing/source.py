"""What is being imported, and how sure a format is that it can read it."""

import re
from codecs import BOM_UTF8
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from enum import IntEnum
from functools import cached_property
from pathlib import Path
from typing import Any, TypeVar, cast

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_card_count, check_limit, rough_count
from game.decks.importing.decoding import decode, encoding_name
from game.decks.importing.imported import Imported
from game.decks.importing.options import Options
from game.decks.limits import MAX_CARDS
from game.decks.progress import Progress
from game.i18n import N_, _

Parsed = TypeVar("Parsed")

COMPOUND_FILE = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1"  # the container of Office 97 to 2003

_HEAD_LENGTH = 30_000
_HEAD_BYTES = 400_000
_MAX_LINES = 30 * MAX_CARDS
_BEYOND_ASCII = bytes(range(128, 256))
_TERMINAL_COLOUR = re.compile(r"(?:\x1b|\\u001b)\[[0-9;]{0,20}m")
_CONTROL = re.compile("[\x00-\x08\x0e-\x19\x1c-\x1f]")


class Fit(IntEnum):
    NO = 0
    POSSIBLE = 1
    LIKELY = 2
    SURE = 3


@dataclass
class Source:
    """A file's bytes, its text, and the options with which it is read."""

    data: bytes
    title: str
    suffix: str = ""
    folder: Path | None = None
    notes: list[str] = field(default_factory=list)
    is_pasted: bool = False
    has_doubtful_encoding: bool = False  # known once the text has been read
    chosen: Options = field(default_factory=Options)  # by the user; a reader must obey these
    used: Options = field(default_factory=Options)
    parsed: dict[str, Any] = field(default_factory=dict)  # kept for when the file is read again

    def with_options(self, chosen: Options) -> "Source":
        return replace(self, notes=[], has_doubtful_encoding=False, chosen=chosen, used=Options())

    def with_text(self, text: str) -> "Source":
        """For text that was taken out of this file, and is read as if it had been pasted."""
        return replace(self, data=text.encode("utf-8-sig", "replace"), parsed={}, is_pasted=True)

    def use(self, **options: Any) -> None:
        """Records the options that a reader went by. The preview offers to change just those."""
        self.used = replace(self.used, **options)

    @cached_property
    def archive(self) -> Archive | None:
        return Archive(self.data) if self.data.startswith((b"PK\x03\x04", b"PK\x05\x06")) else None

    def once(self, parse: Callable[[], Parsed]) -> Parsed:
        """The result of a slow parse that no option changes, kept for when the file is reread."""
        if "once" not in self.parsed:
            self.parsed["once"] = parse()
        return cast(Parsed, self.parsed["once"])

    def holds(self, name: str) -> bool:
        return self.archive is not None and name in self.archive

    def count(self, pattern: re.Pattern[str]) -> int:
        """Matches of an ASCII pattern, up to well past the limit on cards.

        They are sought in the bytes, because one emoji makes the text four times as large.
        """
        in_bytes = re.compile(pattern.pattern.encode(), pattern.flags & ~re.UNICODE)
        found = pattern.finditer(self.text) if self._is_wide else in_bytes.finditer(self.data)
        return rough_count(found)

    def check_count(self, card: re.Pattern[str]) -> None:
        """Refuses at once a file that would take long to turn out too large."""
        check_card_count(self.count(card))

    @cached_property
    def raw_text(self) -> str:
        """Empty where the data is not text."""
        if not self._is_text:
            return ""
        message = N_("This file has more than {count} lines. Split it into smaller files.")
        check_limit(max(self.data.count(b"\n"), self.data.count(b"\r")), _MAX_LINES, message)
        text, codec, is_guess, self.has_doubtful_encoding = decode(self.data, self.chosen.encoding)
        if not self.is_pasted:
            self.use(encoding=codec)
        if is_guess:
            message = _("The text was read as {encoding}. If letters look wrong, choose another.")
            self.notes.append(message.format(encoding=encoding_name(codec)))
        return _cleaned(text.rstrip("\0\x1a"))

    @cached_property
    def text(self) -> str:
        return _with_plain_line_ends(self.raw_text)

    @cached_property
    def head(self) -> str:
        """Enough whole lines to tell the format by. A large file is not decoded for this."""
        if len(self.data) <= _HEAD_BYTES or not self._is_text:
            text = self.text
        else:
            start = self.data[:_HEAD_BYTES]
            # A character cut in half would spoil the guess at the encoding.
            start = start if self._is_wide else start.rstrip(_BEYOND_ASCII) or start
            decoded = decode(start, self.chosen.encoding).text
            text = _with_plain_line_ends(_cleaned(decoded))
        text = text.lstrip("\n")
        head = text[:_HEAD_LENGTH]
        return head if head == text else head.rpartition("\n")[0] or head

    @property
    def _is_wide(self) -> bool:
        return b"\0" in self.data[:2000] or self.data[:2] in (b"\xff\xfe", b"\xfe\xff")

    @cached_property
    def _is_text(self) -> bool:
        if self.archive or self.data.startswith((COMPOUND_FILE, b"%PDF-", b"{\\rtf")):
            return False
        start = decode(self.data[:2000])[0] if self._is_wide else self.data[:2000].decode("latin-1")
        start = start.rstrip("\0")
        return len(_CONTROL.findall(start)) <= max(2, len(start) / 50) or self.data[:3] == BOM_UTF8


def _cleaned(text: str) -> str:
    """Without the fence of text copied from a chat, or the colours of text from a terminal."""
    text = text.lstrip("\ufeff")
    if "\x1b" in text or "\\u001b" in text:
        text = _TERMINAL_COLOUR.sub("", text)
    fence = re.match(r"(\s*+)```\w*+", text)
    return fence[1] + text[fence.end() :].rstrip().removesuffix("```") if fence else text


def _with_plain_line_ends(text: str) -> str:
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")


@dataclass(frozen=True, slots=True)
class Format:
    """One kind of file that can be imported.

    `fit` looks only at the file's beginning or its directory. `read` returns the cards, and
    raises only RefusedError, or the CancelledError of its progress.
    """

    name: str  # marked with N_
    sample: str  # in assets/samples/
    fit: Callable[[Source], Fit]
    read: Callable[[Source, Progress], Imported]


def best_format(source: Source, formats: Iterable[Format]) -> Format | None:
    """The first format that is sure, or else the first of those that fit best."""
    best, best_fit = None, Fit.NO
    for candidate in formats:
        fit = candidate.fit(source)
        if fit is Fit.SURE:
            return candidate
        if fit > best_fit:
            best, best_fit = candidate, fit
    return best
