"""The teacher marks one card, and the rest are read like it.

The example's rows become a pattern: what is marked may be any text, and what stands round it must
come again, with any number for a number and any letter for an option's letter.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.decks.importing.documents.model import Text
from game.decks.importing.layouts.marked import apart
from game.decks.importing.options import Example, Span
from game.decks.importing.reading.block import Block
from game.decks.importing.reading.drafts import Draft, texts
from game.decks.importing.reading.labels import is_faint, read_label
from game.decks.importing.reading.letters import LETTER
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import pointed

_TOKEN = re.compile(rf"(\d+)|(?<!\w)({LETTER})(?=[.):])|(\s+)|.", re.DOTALL)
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

    def row(self, at: int) -> Span:
        end = self.source.find("\n", at)
        return self.source.rfind("\n", 0, at) + 1, len(self.source) if end < 0 else end


def read_like(example: Example, source: str, lines: Sequence[Line]) -> list[Draft]:
    page = _Page(source, lines)

    def bare(span: Span) -> Span:
        text = page.line(span).text
        return text.at, text.end

    options = sorted(map(bare, example.options))
    parts = {"q": bare(example.question)} | {f"o{at}": span for at, span in enumerate(options)}
    answer = example.answer
    right = next(
        (
            at
            for at, (start, end) in enumerate(options)
            if answer and start < answer[1] and answer[0] < end
        ),
        None,
    )
    keys: Iterator[Span] | None = None
    if answer and right is None:
        answer = bare(answer)
        later = _pattern(page, parts).search(source, max(end for _start, end in parts.values()))
        if (
            later
            and later.end() < answer[0]
            and source.count("\n", later.end(), answer[0])
            and later.start() < answer[0]
            and source.count("\n", parts["q"][1], answer[0]) > len(parts) + 3
        ):
            keys = _key_entries(page, answer)
        else:
            parts["a"] = answer
    pattern = _pattern(page, parts, right)
    first = page.row(min(parts.values())[0])[0]
    drafts = [
        _draft(page, found)
        for found in _matches(pattern, source, first, answer[0] if keys and answer else len(source))
    ]
    shown = next((one for one in drafts if one[0].question[0].end > parts["q"][0]), None)
    marks = (
        [feature for feature, at in apart(shown[1]).items() if list(at) == [right]]
        if shown and shown[1]
        else []
    )
    for draft, choices in drafts:
        if keys and (span := next(keys, None)):
            draft.answer = [page.text(*span)]
        if draft.answer and choices:
            draft.right = pointed(draft.answer[0].plain, choices).places
        elif marks and choices:
            marked = next((found for mark in marks if (found := apart(choices).get(mark))), {})
            draft.options = [marked.get(at, text) for at, text in enumerate(draft.options)]
            draft.right = list(marked)
        elif right is not None and right < len(choices):
            draft.right = [right]  # nothing sets it apart but its place
    return [draft for draft, _choices in drafts]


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
    return (
        "".join(
            r"\d++"
            if number
            else LETTER
            if letter
            else r"[^\S\n]*+"
            if space
            else re.escape(found[0])
            for found in _TOKEN.finditer(text)
            for number, letter, space in [found.groups()]
        )
        if text.strip() or not text
        else r"(?:\t| {2})[^\S\n]*+"
        if text != " "
        else " "
    )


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


def _key_entries(page: _Page, answer: Span) -> Iterator[Span]:
    """The entries of a key, from the marked one onwards."""
    for line in page.lines(answer[0], len(page.source)):
        if not line.is_heading:
            yield line.text.at, line.text.end


def _draft(page: _Page, found: re.Match[str]) -> tuple[Draft, list[Line]]:
    spans = {name: found.span(name) for name in found.groupdict()}
    options = [page.line(span) for name, span in spans.items() if name[0] == "o"]
    if "rows" in spans:
        rows = [
            page.lines(*one.span())[0]
            for one in re.compile(r"\S.*").finditer(page.source, *spans["rows"])
        ]
        options = [
            one
            if one.label in (Label.LETTER, Label.OPTION)
            or (all(row.label is one.label for row in rows) and not is_faint(one))
            else replace(one, text=one.whole)
            for one in rows
        ]
    block = Block(page.lines(*found.span()), is_labelled=True)
    answer = [page.text(*spans["a"])] if "a" in spans else []
    return Draft(block, [page.text(*spans["q"])], texts(options), answer=answer), options
