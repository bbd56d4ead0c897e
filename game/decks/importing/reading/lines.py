"""A document as lines, each of which knows where it stands in the source's text."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto

from game.decks.importing.bounds import watched
from game.decks.importing.documents.model import Paragraph, Picture, Text
from game.decks.progress import Progress

_ASKS = re.compile(r"[?？؟](?!\w+=|[a-z])|[α-ωά-ώ][;;]$")
_ASKS_UNSPACED = re.compile(r" \w++ \w++\?(?!\w+ ?[=:])")  # and is no address or code
_INVITES = re.compile(r"(?:[:：…=]|\.\.\.)$|___|\[\.\.\.\]|\.{4}|……|（\s*+）|[(（]\s++[)）]")
_ENDS_SENTENCE = re.compile(r"[.!?。！？؟।…][\"'”’»)]*$")
_RULE = re.compile(r"[_.…\s]{8,}|[-=*—─]{3,}")
_BULLET = re.compile(r"(?:[-–+]:?\s+|[•◦▪●■‣·➢➤❖○◯◉]\s*|o\s+(?=[A-Z\d]))(?=\S)")
_WIDE = re.compile("[\u3000-\ud7af\uff00-\uff60]")  # letters that take the room of two
_MOST_PICTURES = 9


class Label(Enum):
    """What a line's first sign or word would mean, if the rest of the file bears it out."""

    NONE = auto()
    NUMBER = auto()
    LETTER = auto()
    OPTION = auto()  # a tick box, or the word
    QUESTION = auto()
    ANSWER = auto()
    WRONG = auto()
    NOTE = auto()
    DETAIL = auto()  # points, difficulty and the like, which no card holds
    HEADING = auto()
    KEY = auto()  # the heading of a list of answers


@dataclass(slots=True, eq=False)
class Line:
    whole: Text
    text: Text  # without its label
    paragraph: Paragraph
    gap: int = 0  # how many empty lines stand above it
    bullet: bool = False
    pictures: tuple[Picture, ...] = ()
    label: Label = Label.NONE
    value: int = -1  # its number, or its letter's place from 0
    letter: str = ""
    style: str = ""  # the label's form, such as "1." or "a)"
    sign: str = ""  # what stands before the label or in the box, such as a star
    asks: bool = False

    def part(self, text: Text) -> "Line":
        """A stretch of this line, as a line of its own."""
        return Line(text, text, self.paragraph, asks=asks(text.plain))

    def end_at(self, end: int) -> None:
        label_length = self.text.at - self.whole.at
        self.whole = self.whole.cut(0, end)
        self.text = self.whole.cut(label_length)
        self.asks = asks(self.whole.plain)

    def unlabel(self) -> None:
        self.label, self.text, self.value, self.letter = Label.NONE, self.whole, -1, ""

    def goes_on(self, above: "Line", *, is_wrapped: bool = False) -> bool:
        """Whether the page's edge broke it off the line above, which `is_wrapped` makes likely."""
        text, before = self.whole.plain, above.whole.plain
        is_full = is_wrapped or len(before) + len(_WIDE.findall(before)) > 40
        is_new = self.gap or self.bullet or self.asks or text[0].isupper() or "：" in text[:8]
        is_text = self.label in (Label.NONE, Label.NUMBER) and len(text) > text.isascii()
        return is_full and is_text and not (is_new or above.ends_sentence or text[0] in "+*#=>-")

    @property
    def depth(self) -> int:
        return self.paragraph.depth + 2 * self.bullet

    @property
    def is_faint(self) -> bool:
        """Whether its number could be the text's own, as in "12 Angry Men" or "Apollo 11"."""
        return self.style[:1] == "~"

    @property
    def prompts(self) -> bool:
        """Whether it asks, or breaks off or leaves a gap for an answer."""
        return self.asks or (not self.paragraph.code and bool(_INVITES.search(self.text.plain)))

    @property
    def ends_sentence(self) -> bool:
        return bool(_ENDS_SENTENCE.search(self.text.plain))

    @property
    def is_heading(self) -> bool:
        if self.label is Label.NONE:
            return self.paragraph.heading and not self.asks
        return self.label is Label.HEADING or self.label is Label.KEY

    @property
    def could_be_heading(self) -> bool:
        text = self.text.plain.rstrip(":：")
        if not 2 <= len(text) <= 70 or text.count(" ") > 7 or not any(map(str.isalpha, text)):
            return False
        is_item = self.paragraph.code or self.bullet or self.letter
        is_broken = text[0].islower() or text[-1] in ",;" or _INVITES.search(text)
        return not (is_item or is_broken or self.ends_sentence or self.asks)


def asks(text: str) -> bool:
    if "?" not in text and text.isascii():
        return False
    return text[-1] == "?" or bool(_ASKS.search(text) or _ASKS_UNSPACED.search(text))


def to_lines(paragraphs: Sequence[Paragraph], progress: Progress) -> list[Line]:
    """A picture on a line of its own goes with the line above, or the one below after a gap."""
    lines: list[Line] = []
    gap = at = 0
    waiting: tuple[Picture, ...] = ()
    for one in watched(paragraphs, progress):
        if one.pictures:
            waiting = (*waiting, *one.pictures)[:_MOST_PICTURES]
        bullet = one.bullet
        for row in one.text.lines():
            text = Text(plain := row.plain.replace("\xa0", " "), row.marks, at)
            at += len(plain) + 1
            if plain != plain.strip() and not (one.code and plain.strip()):
                plain = (text := text.cut()).plain
            if plain and (one.code or plain[0].isalnum() or not _RULE.fullmatch(plain)):
                line = Line(text, text, one, gap, bullet, waiting)
                if not one.code:
                    line.asks = asks(plain)
                    if not (bullet or plain[0].isupper()) and (found := _BULLET.match(plain)):
                        line.bullet, line.sign = True, plain[0] * (plain[0] in "+●◉■")
                        line.whole = line.text = text.cut(found.end())
                lines.append(line)
                gap, waiting, bullet = 0, (), False
            elif not one.pictures:
                gap += 1
            elif lines and (not gap or lines[-1].asks):
                lines[-1].pictures, waiting = (*lines[-1].pictures, *waiting)[:_MOST_PICTURES], ()
    if lines:
        lines[-1].pictures += waiting
    return lines
