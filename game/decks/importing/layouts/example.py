"""The teacher marks one card, and the rest are read like it.

The example votes for the readings that agree with it. Its rows also become a pattern: what is
marked may be any text, and what stands round it must come again, with any number for a number and
any letter for an option's letter.
"""

import re
from bisect import bisect_right, insort
from collections.abc import Sequence
from dataclasses import replace

from game.decks.importing.documents.model import Text
from game.decks.importing.layouts.marked import apart
from game.decks.importing.options import LIKE_EXAMPLE, Example, Span
from game.decks.importing.reading.block import Block, Draft, texts
from game.decks.importing.reading.labels import LETTER, labelled_part
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.pointing import counted_from, pointed
from game.decks.importing.reading.readings import LineReading
from game.i18n import _

_TOKEN = re.compile(rf"(\d+)|(?<!\w)({LETTER})(?=[.):])|(\s+)|.", re.DOTALL)
_ROW = r"[^\n]++"
_WRAPPED = rf"(?:\n(?!\W*(?:{LETTER}|\d+)\b|\w+[:：]|[^\n]*[?？])[^\S\n]*+\S{_ROW}){{0,5}}+"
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
        line = labelled_part(self.lines(*span)[0], self.text(*span))
        if not line.text:
            line.unlabel()
        return line

    def bare(self, span: Span) -> Span:
        text = self.line(span).text
        return text.at, text.end

    def row(self, at: int) -> Span:
        end = self.source.find("\n", at)
        return self.source.rfind("\n", 0, at) + 1, len(self.source) if end < 0 else end


def with_example(
    found: Sequence[LineReading], example: Example, source: str, lines: Sequence[Line]
) -> list[LineReading]:
    """The readings and the pattern. Above any score stands the one that the example chooses.

    That is the best that reads the card as it was marked, unless the pattern finds more cards.
    """
    page = _Page(source, lines)
    name = _("Like the card that you marked")
    pattern = LineReading(LIKE_EXAMPLE, name, _read_like(page, example), [], 1.5)
    agreeing = [one for one in found if any(_agrees(page, draft, example) for draft in one.drafts)]
    best = max(agreeing, key=lambda one: one.score, default=None)
    if best and _yield(best) >= _yield(pattern):
        return [*found, pattern, replace(best, score=2, is_quiz=True)]
    return [*found, pattern]


def _yield(reading: LineReading) -> int:
    return sum(draft.is_answered for draft in reading.drafts) or len(reading.drafts)


def _agrees(page: _Page, draft: Draft, example: Example) -> bool:
    def are(parts: list[Text], span: Span) -> bool:
        """The label may have been marked too, and a sign may have been left out."""
        if not parts or parts[0].at >= span[1] or parts[-1].end <= span[0]:
            return False
        ours = _letters(page.source[parts[0].at : parts[-1].end])
        return any(ours == _letters(page.source[slice(*one)]) for one in (span, page.bare(span)))

    if not are(draft.question, example.question) or len(draft.options) != len(example.options):
        return False
    options = sorted(draft.options, key=lambda text: text.at)
    pairs = zip(options, sorted(example.options), strict=True)
    is_alike = draft.is_answered == bool(example.answer)
    if not (is_alike and all(are([one], span) for one, span in pairs)):
        return False
    if not example.answer or not options:
        return not example.answer or are(draft.answer, example.answer)
    start, end = example.answer
    keys = [*draft.answer, *(draft.options[at] for at in draft.right)]
    return any(key.at < end and start < key.end for key in keys)


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, text))


def _read_like(page: _Page, example: Example) -> list[Draft]:
    source = page.source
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
    first = page.row(min(parts.values())[0])[0]
    matches = _matches(_pattern(page, parts, right), source, first, stop)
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
    in_step = [found for found in tries if found and not source[found[-1].end() : first].strip()]
    return max(in_step or tries, key=len) + list(pattern.finditer(source, first, end))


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
    all_rows = [page.row(start) for start, _end in parts.values()]
    is_wrapped = any("\n" in source[start:end] for start, end in options)
    is_labelled = all(source[page.row(start)[0] : start].strip() for start, _end in options)
    is_list = options[1:] and all(all_rows.count(row) == 1 for row in own_rows)
    if is_list and (is_labelled or not is_wrapped):
        ordered = [part for part in ordered if part[0][0] != "o"]
        span = own_rows[0][0], page.row(options[-1][1])[1]
        insort(ordered, ("rows", span), key=lambda part: part[1])
    first = ordered[0][1][0]
    pattern = r"^[^\S\n]*+" + _like(source[page.row(first)[0] : first].lstrip())
    for (name, (start, end)), following in zip(ordered, [*ordered[1:], None], strict=True):
        stop = following[1][0] if following else page.row(end)[1]
        after, *rows = source[end:stop].split("\n")
        ends_row = bool(rows) or not following
        if name == "rows":
            wrong = next(at for at in range(len(options)) if at != right)
            sign = source[own_rows[wrong][0] : options[wrong][0]].strip()
            label = _like(sign).replace(r"\(", r"\(?")
            row = rf"[^\w\n]{{0,4}}?{label}{_ROW}" if re.search(r"\w", label) else _ROW
            count = "{1,7}+" if row != _ROW else f"{{{len(options) - 1}}}"
            row += _WRAPPED * is_wrapped
            pattern += rf"(?P<rows>{row}(?:{_BREAK}{row}){count})"
        else:
            more = source.count("\n", start, end)
            body = rf"(?:{_ROW}\n++){{0,{more + 3}}}?" if more else ""
            closing = _like(after.rstrip() if ends_row else after) + r"[^\S\n]*+$" * ends_row
            if ends_row and after.strip() and source[end - 1] == "?":
                closing = r"(?<=\?)[^\n]*+"  # what is left out after it need not come again
            pattern += rf"(?P<{name}>{body}(?>\S[^\n]{{0,2000}}?(?={closing}))){closing}"
        if rows:
            between = f"{_ROW}{_BREAK}" * sum(bool(row.strip()) for row in rows[:-1])
            pattern += _BREAK + between + _like(rows[-1].lstrip())
    return re.compile(pattern, re.MULTILINE)


def _as_options(rows: list[Line]) -> list[Line]:
    """Where the rows have labels, one that has none is more of the option above."""
    label = rows[0].label
    if label is Label.NONE or rows[0].is_faint or sum(row.label is label for row in rows) < 2:
        return [replace(row, text=row.whole) for row in rows]
    options: list[Line] = []
    for row in rows:
        if row.label is label:
            options.append(row)
        else:
            options[-1] = replace(options[-1], text=options[-1].text.through(row.whole))
    return options


def _draft(page: _Page, found: re.Match[str]) -> Draft:
    spans = {name: found.span(name) for name in found.groupdict()}
    options = [page.line(span) for name, span in spans.items() if name[0] == "o"]
    if "rows" in spans:
        options = _as_options(page.lines(*spans["rows"]))
    block = Block(page.lines(*found.span()), is_labelled=True, options=options)
    answer = [page.text(*spans["a"])] if "a" in spans else []
    return Draft(block, [page.text(*spans["q"])], texts(options), answer=answer)
