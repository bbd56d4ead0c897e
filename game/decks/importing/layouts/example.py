"""The teacher marks one card, and the rest are read like it.

The example's rows become a pattern: what is marked may be any text, and what stands round it must
come again, with any number for a number and any letter for an option's letter.
"""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import replace

from game.decks.importing.documents.model import Text
from game.decks.importing.layouts.marked import apart
from game.decks.importing.options import Example, Span
from game.decks.importing.reading.block import Block
from game.decks.importing.reading.drafts import Draft, texts
from game.decks.importing.reading.labels import is_faint, read_label
from game.decks.importing.reading.letters import LETTER
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.pointing import counted_from, pointed

_TOKEN = re.compile(rf"(\d+)|(?<!\w)({LETTER})(?=[.):])|(\s+)|.", re.DOTALL)
_FILLED = re.compile(r"\S.*")
_ROW = r"[^\n]++"
_BREAK = r"[^\S\n]*+\n\s*+"


class _Page:
    def __init__(self, source: str, lines: Sequence[Line]) -> None:
        self.source, self._lines = source, lines
        self._starts = [line.whole.at for line in lines]
        self._marks = bytearray(len(source))
        for line in lines:
            self._marks[line.whole.at : line.whole.at + len(line.whole.marks)] = line.whole.marks

    def text(self, start: int, end: int) -> Text:
        return Text(self.source[start:end], bytes(self._marks[start:end]), start).cut()

    def lines(self, start: int, end: int) -> list[Line]:
        first = max(0, bisect_right(self._starts, start) - 1)
        first += self._lines[first].whole.end <= start and first + 1 < len(self._lines)
        return list(self._lines[first : max(first + 1, bisect_right(self._starts, end - 1))])

    def line(self, span: Span) -> Line:
        """The stretch as a line, without any label that it begins with."""
        line = self.lines(*span)[0].part(self.text(*span))
        if line.whole:
            read_label(line)
        if not line.text or is_faint(line):
            line.unlabel()
        return line

    def bare(self, span: Span) -> Span:
        text = self.line(span).text
        return text.at, text.end

    def row(self, at: int) -> Span:
        end = self.source.find("\n", at)
        return self.source.rfind("\n", 0, at) + 1, len(self.source) if end < 0 else end


def read_like(example: Example, source: str, lines: Sequence[Line]) -> list[Draft]:
    page = _Page(source, lines)
    options = sorted(map(page.bare, example.options))
    parts = {"q": page.bare(example.question)} | {f"o{at}": span for at, span in enumerate(options)}
    start, end = page.bare(example.answer) if example.answer else (0, 0)
    right = next((at for at, span in enumerate(options) if span[0] < end and start < span[1]), None)
    stop, key = len(source), []
    if end and right is None:
        # An answer that stands below the whole of another card is the first entry of a key.
        later = _pattern(page, parts).search(source, max(span[1] for span in parts.values()), start)
        if later and source.count("\n", parts["q"][1], start) > len(parts) + 3:
            stop, key = start, [one.text for one in page.lines(start, stop) if not one.is_heading]
        else:
            parts["a"] = start, end
    matches = _matches(
        _pattern(page, parts, right), source, page.row(min(parts.values())[0])[0], stop
    )
    drafts = [_draft(page, found) for found in matches]
    for draft, entry in zip(drafts, key, strict=False):
        draft.answer = [entry]
    _pick(drafts, next((one for one in drafts if one.question[0].end > parts["q"][0]), None), right)
    return drafts


def _pick(drafts: list[Draft], shown: Draft | None, right: int | None) -> None:
    """Finds each right option: by the answer, by what sets the example's apart, or by its place."""
    features = apart(shown.block.options) if shown and shown.options else {}
    marks = [feature for feature, places in features.items() if list(places) == [right]]
    first = counted_from([(one.answer[0].plain, one.block.options) for one in drafts if one.answer])
    for draft in (one for one in drafts if one.options):
        if draft.answer:
            draft.right = pointed(draft.answer[0].plain, draft.block.options, first).places
        elif marks:
            found = apart(draft.block.options)
            marked = next((found[mark] for mark in marks if mark in found), {})
            draft.options = [marked.get(at, text) for at, text in enumerate(draft.options)]
            draft.right = list(marked)
        elif right is not None and right < len(draft.options):
            draft.right = [right]


def _matches(pattern: re.Pattern[str], source: str, first: int, end: int) -> list[re.Match[str]]:
    """From the example onwards, and above it from the row that keeps in step with it."""
    rows = [0, *(found.end() for found in re.finditer("\n+", source[: min(first, 3000)]))][:12]
    tries = [list(pattern.finditer(source, row, first)) for row in rows]
    above = max(
        tries,
        key=lambda found: (bool(found) and not source[found[-1].end() : first].strip(), len(found)),
    )
    return above + list(pattern.finditer(source, first, end))


def _like(text: str) -> str:
    """A pattern for the labels and signs that stand round the marked parts."""
    if text.isspace():
        return " " if text == " " else r"(?:\t| {2})[^\S\n]*+"
    kinds = {1: r"\d++", 2: LETTER, 3: r"[^\S\n]*+"}
    return _TOKEN.sub(lambda found: kinds.get(found.lastindex or 0) or re.escape(found[0]), text)


def _pattern(page: _Page, parts: dict[str, Span], right: int | None = None) -> re.Pattern[str]:
    source, ordered = page.source, sorted(parts.items(), key=lambda part: part[1])
    options = [span for name, span in ordered if name[0] == "o"]
    own_rows = [page.row(start) for start, _end in options]
    if len(set(own_rows)) == len(options) > 1 and all(
        page.row(parts[name][0]) not in own_rows for name in parts if name[0] != "o"
    ):
        ordered = [part for part in ordered if part[0][0] != "o"]
        ordered = sorted(
            [*ordered, ("rows", (own_rows[0][0], own_rows[-1][1]))], key=lambda part: part[1]
        )
    pattern = r"^[^\S\n]*+" + _like(
        source[page.row(ordered[0][1][0])[0] : ordered[0][1][0]].lstrip()
    )
    for (name, (start, end)), following in zip(ordered, [*ordered[1:], None], strict=True):
        stop = following[1][0] if following else page.row(end)[1]
        after, *rows = source[end:stop].split("\n")
        ends_row = bool(rows) or not following
        if name == "rows":
            wrong = next(at for at in range(len(options)) if at != right)
            label = _like(source[own_rows[wrong][0] : options[wrong][0]].strip()).replace(
                r"\(", r"\(?"
            )
            row = rf"[^\w\n]{{0,4}}?{label}{_ROW}" if re.search(r"\w", label) else _ROW
            count = "{1,7}+" if row != _ROW else f"{{{len(options) - 1}}}"
            pattern += rf"(?P<rows>{row}(?:{_BREAK}{row}){count})"
        else:
            more = source.count("\n", start, end)
            body = rf"(?:{_ROW}\n++){{0,{more + 3}}}?" if more else ""
            closing = _like(after.rstrip() if ends_row else after) + r"[^\S\n]*+$" * ends_row
            pattern += rf"(?P<{name}>{body}(?>\S[^\n]{{0,2000}}?(?={closing}))){closing}"
        if rows:
            pattern += (
                _BREAK
                + f"{_ROW}{_BREAK}" * sum(bool(row.strip()) for row in rows[:-1])
                + _like(rows[-1].lstrip())
            )
    return re.compile(pattern, re.MULTILINE)


def _draft(page: _Page, found: re.Match[str]) -> Draft:
    spans = {name: found.span(name) for name in found.groupdict()}
    options = [page.line(span) for name, span in spans.items() if name[0] == "o"]
    if "rows" in spans:
        rows = [page.lines(*one.span())[0] for one in _FILLED.finditer(page.source, *spans["rows"])]
        is_series = len({(row.label, is_faint(row)) for row in rows}) == 1 and not is_faint(rows[0])
        options = [row if is_series else replace(row, text=row.whole) for row in rows]
    block = Block(page.lines(*found.span()), is_labelled=True, options=options)
    answer = [page.text(*spans["a"])] if "a" in spans else []
    return Draft(block, [page.text(*spans["q"])], texts(options), answer=answer)
