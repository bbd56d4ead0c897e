"""What every kind of document is read into: paragraphs of marked text, tables and pictures."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import groupby

from game.decks.importing.archive import Archive
from game.decks.importing.collector import GAP
from game.text.markup import Span, compose, escape, plain_text

LEVEL = 4
LOST = "\ufffc"  # stands in the text for an object or a sign that could not be read

# An equation's LaTeX is shifted into a private-use plane, so that no pattern for labels or
# separators matches inside it, and it survives being cut, joined and compared as text.
_MATHS_PLANE = 0xF0000
EQUATION = re.compile("([\U000f0000-\U000fffff]+)")
_SHOWN_AS_LOST = "[?]"
_SPECIAL = re.compile(rf"[\\$*<{LOST}\U000f0000-\U000fffff]")
_JUST_A_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")


class Mark(IntEnum):
    """The bits of a character's style."""

    BOLD = 1
    UNDERLINE = 2
    ITALIC = 4
    SHADED = 8
    GREEN = 16
    RED = 32
    COLOURED = 64  # in any other colour


@dataclass(slots=True, unsafe_hash=True)  # never changed, but a frozen one is slow to make
class Text:
    plain: str = ""
    marks: bytes = b""  # a byte for each character, or none at all if nothing is marked
    at: int = field(default=0, compare=False)  # where it begins in the source's text

    @staticmethod
    def marked(plain: str, marks: int) -> "Text":
        return Text(plain, bytes([marks]) * len(plain) if marks else b"")

    @staticmethod
    def equation(latex: str, marks: int = 0) -> "Text":
        shifted = (chr(_MATHS_PLANE + min(ord(character), 0xFFFD)) for character in latex.strip())
        return Text.marked("".join(shifted), marks)

    @staticmethod
    def joined(parts: Iterable["Text"], between: str = "") -> "Text":
        parts = list(parts)
        plain = between.join([part.plain for part in parts])
        if not any(part.marks for part in parts):
            return Text(plain)
        marks = (part.marks or bytes(len(part.plain)) for part in parts)
        return Text(plain, bytes(len(between)).join(marks))

    def __bool__(self) -> bool:
        return bool(self.plain)

    def cut(self, start: int = 0, end: int | None = None) -> "Text":
        """A part of the text, without the white space round it."""
        part = self.plain[start:end]
        plain = part.strip()
        if plain is not part:
            start += len(part) - len(part.lstrip())
        return Text(plain, self.marks and self.marks[start : start + len(plain)], self.at + start)

    @property
    def end(self) -> int:
        return self.at + len(self.plain)

    def through(self, later: "Text") -> "Text":
        """This text and a later one, with line ends for whatever stands between them."""
        if not self:
            return later
        joined = Text.joined([self, later], "\n" * (later.at - self.end))
        return Text(joined.plain, joined.marks, self.at)

    def lines(self) -> list["Text"]:
        if "\n" not in self.plain:
            return [self]
        lines, start = [], 0
        for line in self.plain.split("\n"):
            lines.append(Text(line, self.marks[start : start + len(line)]))
            start += len(line) + 1
        return lines

    def style(self, share: float = 0.75) -> int:
        """The marks that cover this share of the letters and digits."""
        if not any(self.marks):
            return 0
        pairs = list(zip(self.plain, self.marks, strict=True))
        counted = [marks for sign, marks in pairs if sign.isalnum() or ord(sign) > _MATHS_PLANE]
        counted = counted or [marks for sign, marks in pairs if not sign.isspace()] or [0]
        kinds = {marks: counted.count(marks) for marks in set(counted)}
        return sum(
            mark
            for mark in Mark
            if sum(count for marks, count in kinds.items() if marks & mark) >= share * len(counted)
        )


_NO_TEXT = Text()


def latex_of(equation: str) -> str:
    """The LaTeX of a match of EQUATION."""
    return "".join(chr(ord(character) - _MATHS_PLANE) for character in equation)


@dataclass(frozen=True, slots=True)
class Picture:
    name: str
    data: bytes | None = None  # none for a link to a file beside the document

    @staticmethod
    def inside(archive: Archive, name: str) -> tuple["Picture", ...]:
        """The picture of this name, or none if the archive lacks it."""
        return (Picture(name, archive.read_shared(name)),) if name in archive else ()


@dataclass(slots=True)
class Paragraph:
    """Its text begins with its list's number or letter, as if typed. An empty one is a gap."""

    place: int  # the line, paragraph, slide or page
    text: Text = _NO_TEXT
    heading: bool = False
    bullet: bool = False
    depth: int = 0  # its indent, in spaces; a level of a list is LEVEL of them
    code: bool = False
    aside: bool = False  # a speaker's note or a bare link, which is no part of a question
    pictures: tuple[Picture, ...] = ()


Cell = list[Paragraph]


@dataclass(slots=True)
class Table:
    rows: list[list[Cell]] = field(default_factory=list)


Block = Paragraph | Table


@dataclass(slots=True)
class Document:
    blocks: list[Block] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)  # on what the file holds and this does not

    def note(self, text: str) -> None:
        if text not in self.notes:
            self.notes.append(text)


def paragraphs_in(blocks: Iterable[Block]) -> list[Paragraph]:
    """In reading order, those in tables too."""
    found: list[Paragraph] = []
    for block in blocks:
        if isinstance(block, Table):
            found += [paragraph for row in block.rows for cell in row for paragraph in cell]
        else:
            found.append(block)
    return found


def as_markup(text: Text) -> str:
    """With its equations and its emphasis. A look that a whole line has is no emphasis."""
    if not text.marks and not _SPECIAL.search(text.plain):
        return text.plain
    if not any(text.marks) and not EQUATION.search(text.plain):
        return escape(text.plain.replace(LOST, _SHOWN_AS_LOST))
    return "\n".join(compose(_spans(line)) for line in text.lines())


def readable(text: str) -> str:
    """For a message or a category's name, which hold no markup."""
    if EQUATION.search(text):
        return plain_text(as_markup(Text(text)))
    return text.replace(LOST, _SHOWN_AS_LOST)


def _spans(line: Text) -> list[Span]:
    emphasis = (Mark.BOLD | Mark.UNDERLINE) & ~line.style()
    looks = [marks & emphasis for marks in line.marks or bytes(len(line.plain))]
    spans, start = [], 0
    for look, group in groupby(looks):
        end = start + len(list(group))
        bold, underline = bool(look & Mark.BOLD), bool(look & Mark.UNDERLINE)
        stretch, start = line.plain[start:end], end
        if underline and stretch.isspace() and (len(stretch) > 2 or "\t" in stretch):
            spans.append(Span(f" {GAP} "))
            continue
        if not any(map(str.isalnum, stretch)) and not EQUATION.search(stretch):
            bold = underline = False
        for index, part in enumerate(EQUATION.split(stretch)):
            shown = latex_of(part) if index % 2 else part.replace(LOST, _SHOWN_AS_LOST)
            is_maths = index % 2 == 1 and not _JUST_A_NUMBER.fullmatch(shown)
            spans.append(Span(shown, bold, underline, is_maths))
    return spans
