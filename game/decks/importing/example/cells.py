"""Cuts a text into cells: its rows, cut again wherever the marked card's parts share a row."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from game.decks.importing.documents.model import Text
from game.decks.importing.options import Span
from game.decks.importing.reading.labels import LETTER, labelled_part
from game.decks.importing.reading.lines import Label, Line

_ROW = re.compile(r"\S(?:[^\n]*\S)?")
_RULE = re.compile(r"[-=*_—─]{3,}")
_TOKEN = re.compile(rf"(\d+)|(?<!\w)({LETTER})(?!\w)|([^\S\t\n]+)|[^\W\d]+|.", re.DOTALL)
_SIGNS = r"[^\w\s\"'“‘«„¿¡(\[$\U000f0000-\U000fffff]"
# What may be a label although the tokenizer knows none such, as "!12 " or "Frage nr: ".
LEAD = re.compile(
    rf"<\w+> |{_SIGNS}{{1,4}}+(?:\d++ |(?!\d))\s*|\d++{_SIGNS}(?! ?\d)\s*|{LETTER}\t\s*"
    r"|(?:[^\W\d]++ ?){1,4}+\d*[:：](?!/)\s*"
)
_SENTENCE_ENDS = "?？؟.!:。"


class Page:
    """The source's text, with the look of its characters and the lines that they are in."""

    def __init__(self, source: str, lines: Sequence[Line]) -> None:
        self.source, self._lines = source, lines
        self._starts = [line.whole.at for line in lines]
        self._marks = bytearray(len(source))
        for line in lines:
            self._marks[line.whole.at : line.whole.at + len(line.whole.marks)] = line.whole.marks

    def text(self, start: int, end: int) -> Text:
        marks = bytes(self._marks[start:end])
        return Text(self.source[start:end], marks if any(marks) else b"", start).cut()

    def lines(self, start: int, end: int) -> list[Line]:
        first = max(0, bisect_right(self._starts, start) - 1)
        first += self._lines[first].whole.end <= start and first + 1 < len(self._lines)
        return list(self._lines[first : max(first + 1, bisect_right(self._starts, end - 1))])

    def part(self, text: Text) -> Line:
        """The text as a line of its own, without a bullet, and with its label read."""
        line = self.lines(text.at, text.end)[0]
        if line.bullet and text.at < line.whole.at < text.end:
            text = text.cut(line.whole.at - text.at)
        return labelled_part(line, text)

    def line(self, span: Span) -> Line:
        """The stretch as a line, without any label that it begins with."""
        line = self.part(self.text(*span))
        if not line.text:
            line.unlabel()
        return line

    def bare(self, span: Span) -> Span:
        text = self.line(span).text
        return text.at, text.end


@dataclass(slots=True, eq=False)
class Cell:
    text: Text
    line: Line
    traits: tuple[Hashable, ...]  # as `parts.TRAITS` names them


def like(text: str) -> str:
    """A pattern for labels and signs: any number stands for a number, any letter for a letter."""
    kinds = {1: r"\d++", 2: LETTER, 3: r"[^\S\t\n]*+"}
    return _TOKEN.sub(lambda found: kinds.get(found.lastindex or 0) or re.escape(found[0]), text)


def shape(text: str) -> str:
    """The text with 0 for each number and "a" for each lone letter: "2." is shaped like "13."."""
    kinds = {1: "0", 2: "a", 3: " "}
    return _TOKEN.sub(lambda found: kinds.get(found.lastindex or 0, found[0]), text).strip()


def cut_into_cells(page: Page, marked: Sequence[Span]) -> list[Cell]:
    """A cut too many does no harm: a part may run over several cells."""
    cells: list[Cell] = []
    separators = _separators(page.source, marked)
    cuts = re.compile("|".join(f"({one})" for one in separators) or "(?!)")
    last, value = 0, -9
    is_spaced = page.source.count("\n\n") * 12 > page.source.count("\n")
    repeats = Counter(shape(row) for row in page.source.split("\n") if len(row) < 25)
    for row in _ROW.finditer(page.source):
        line = page.lines(*row.span())[0]
        if _RULE.fullmatch(row[0]):
            continue
        gap = page.source.count("\n", last, row.start()) > 1 or line.gap > 0
        gap, last = gap if cells else is_spaced, row.end()
        for text, separator in _cut_row(page, row.span(), cuts):
            part = page.part(text)
            count = "none" if part.value < 0 else "next" if part.value == value + 1 else "other"
            value = part.value if part.value >= 0 else value
            form = shape(text.plain) if len(text.plain) < 25 else ""
            form *= repeats[form] > 2 and form not in ("0", "a")
            place = separator, gap and not separator, count
            cells.append(Cell(text, line, (*place, *_looks(part, line), form)))
    return cells


def _separators(source: str, marked: Sequence[Span]) -> list[str]:
    """Patterns for what stands between two marked parts of one row, the longest first."""
    found = {}
    gaps = [(end, source[end:start]) for (_start, end), (start, _end) in pairwise(marked)]
    gaps = [(end, between) for end, between in gaps if "\n" not in between]
    signs = {between for _end, between in gaps if between.strip(" ")}
    for end, between in gaps:
        if any(between.startswith(one) or between.endswith(one) for one in signs - {between}):
            continue  # another separator with more beside it, such as the right option's mark
        if between.strip():
            spaced = between[0] == between[-1] == " "  # " - " parts, and "well-known" does not
            pattern = like(between.strip(" "))
            pattern = f" {pattern} " if spaced else r"(?<!\w)" * (between[0] == " ") + pattern
        elif "\t" in between or between[1:]:
            pattern = r"\t| {2}"
        elif not between and source[end - 1] in ".!:":
            pattern = f"(?<={re.escape(source[end - 1])})"
        elif source[end - 1] in _SENTENCE_ENDS:
            pattern = rf"(?<=[?？؟。])(?![?\"”)])|(?<=[{_SENTENCE_ENDS}]) "
        else:
            pattern = between or r"(?<=\W)(?=\w)"
        found[pattern] = len(between)
    return sorted(found, key=lambda pattern: -found[pattern])


def _cut_row(page: Page, row: Span, cuts: re.Pattern[str]) -> Iterator[tuple[Text, int]]:
    """Each cell's text, and the number of its separator, or 0 for the first."""
    start, separator = row[0], 0
    for cut in cuts.finditer(page.source, *row):
        text = page.text(start, cut.start())
        if text and cut.end() < row[1]:
            yield text, separator
            start, separator = cut.end(), cut.lastindex or 0
        elif not text and separator and cut.end() < row[1]:
            start = cut.end()
    yield page.text(start, row[1]), separator


def _looks(part: Line, line: Line) -> tuple[Hashable, ...]:
    plain, paragraph = part.whole.plain, line.paragraph
    lead = LEAD.match(plain)
    if part.label is Label.NONE:
        label = shape(lead[0]) if lead else "0" * bool(re.match(r"\d+ ", plain))
        label = "•" if line.bullet or (re.match(_SIGNS, plain) and "0" not in label) else label
    else:
        label = f"{part.label.name} {part.style}"
    ending = "?" if part.asks else ":" if part.prompts else "." * part.ends_sentence
    size = sum(len(plain) > limit for limit in (12, 30, 70))
    kind = "0" if plain.isdecimal() else "a" if len(plain) == 1 else size
    setting = paragraph.heading, paragraph.code, paragraph.depth > 0
    return label, ending, kind, setting, plain[0].islower(), part.whole.style()
