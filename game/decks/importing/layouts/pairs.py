"""Lists of terms and definitions: word lists, and Quizlet's exports with any separators."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from game.decks.importing.bounds import check_card_count, stage, watched
from game.decks.importing.documents.model import Document, Paragraph, Text
from game.decks.importing.documents.reader import Page
from game.decks.importing.imported import Imported
from game.decks.importing.layouts.separators import Cut, best_cut, goes_on, items, split_loosely
from game.decks.importing.reading.score import winner
from game.decks.importing.rows.grid import Row
from game.decks.importing.sheets.delimited import CELL_SEPARATORS, check_rows
from game.decks.importing.sheets.splitting import split_rows
from game.decks.importing.sheets.workbook import one_sheet, read_workbook
from game.decks.importing.source import Fit, Format, Source
from game.decks.limits import MAX_TEXT_LENGTH
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _

_LINE_WITH_TAB = re.compile(r"\t[^\t\r\n][^\n]*+")
_LIST_LABEL = re.compile(
    r"^ *+(?:\(?\d{1,6}[.):](?:[ \t]++|(?=[^\W\d]))|[-*•] ++|[-•](?=[A-Z]))(?![-–=:] )", re.M
)
_MARKDOWN = re.compile(r"^#{1,6} ++|^[-=*_]{3,}+$|\*\*(?=\w)|(?<=[\w:.)?])\*\*(?!\w)", re.MULTILINE)
_OPTIONS = re.compile(r"\n\s*+[Aa][.)] ?[^\n]++\s++[Bb][.)]")
_TO_MATCH = re.compile(r"(?:\t|  )[Aa][.)] .*+\n\s*+\d[^\t\n]{1,200}?(?:\t|  )[Bb][.)] ")
_GOOD_ENOUGH = 0.55


def _without_labels(text: str, head: str) -> str:
    """Without the numbers, bullets and bold that most lines have. The lines stay in place."""
    lines = [line for line in head.split("\n") if line.strip()]
    if head.count("**") >= len(lines) or re.match(r"#{1,6} \w[^\t]*\n", head):
        text = _MARKDOWN.sub("", text)
    labelled = [line for line in lines if _LIST_LABEL.match(line)]
    # With a tab in some other line, these are the lines of that card's definition.
    has_cards_apart = any("\t" in line and not _LIST_LABEL.match(line) for line in lines[1:])
    is_list = len(labelled) > 0.6 * len(lines) and not has_cards_apart
    return _LIST_LABEL.sub("", text) if is_list else text


def _cut(source: Source) -> Cut:
    return best_cut(_without_labels(source.head, source.head), source.chosen)


def trust(source: Source) -> float:
    """How much the text looks like a list of pairs."""
    cut = _cut(source)
    if cut.score < _GOOD_ENOUGH or cut.columns != 2 or _TO_MATCH.search(source.head):
        return 0
    if cut.after == "\n" and cut.between != "\t" and len(_OPTIONS.findall(source.head)) > 1:
        return 0.5
    return 1 if cut.is_telling else 0.6 + 0.2 * min(cut.score, 1.4)


def _read(source: Source, progress: Progress) -> Imported:
    cut = _cut(source)
    source.use(separator=cut.between, card_separator=cut.after)
    if cut.after != "\n":
        check_card_count(min(source.data.count(mark.encode()) for mark in (cut.after, cut.between)))
    elif cut.between == "\t":
        source.check_count(_LINE_WITH_TAB)
    else:
        check_rows(source, cut.between)
    text = _without_labels(source.text, source.head)
    if cut.after != "\n" and _hold_options(_between_marks(source.head, cut, unwatched)):
        document = _as_questions(_rows(text, cut, source.notes, stage(progress, 0, 0.2)))
        rivals = Page(document, stage(progress, 0.2, 0.6)).rivals(source, "line", FORMAT.name)
        return winner(rivals, None, stage(progress, 0.6, 1))
    book = one_sheet(_rows(text, cut, source.notes, stage(progress, 0, 0.3)))
    return read_workbook(book, source, FORMAT.name, stage(progress, 0.3, 1))


def _hold_options(rows: Iterable[Row]) -> bool:
    """Whether these are multiple-choice questions, with the options on one side of the card."""
    found = [any(map(_OPTIONS.search, row.cells.values())) for row in rows]
    return sum(found) * 3 > len(found)


def _as_questions(rows: Iterable[Row]) -> Document:
    document = Document()
    for row in rows:
        question, *answer = sorted(row.cells.values(), key=len, reverse=True) or [""]
        document.blocks.append(Paragraph(row.number, Text(f"Question: {question}")))
        document.blocks += [Paragraph(row.number, Text(f"Answer: {text}")) for text in answer]
    return document


def _rows(text: str, cut: Cut, notes: list[str], progress: Progress) -> Iterable[Row]:
    if cut.after != "\n":
        return _between_marks(text, cut, progress)
    if cut.between == "\t":
        return _with_continuations(split_rows(text, "\t", progress), notes)
    if cut.between in CELL_SEPARATORS:
        return (_as_pair(row, cut.between) for row in split_rows(text, cut.between, progress))
    lines = enumerate(watched(text.split("\n"), progress), 1)
    return (_row(number, split_loosely(line, cut.between)) for number, line in lines)


def _row(number: int, parts: list[str]) -> Row:
    cells = {column: part.strip() for column, part in enumerate(parts) if part.strip()}
    return Row(number, cells, len(parts))


def _between_marks(text: str, cut: Cut, progress: Progress) -> Iterator[Row]:
    line, position = 1, 0
    for count, (offset, item) in enumerate(items(text, cut.between, cut.after)):
        if count % 500 == 0:
            progress(offset / (len(text) + 1))
        start = offset + len(item) - len(item.lstrip("\n"))
        line, position = line + text.count("\n", position, start), start
        yield _row(line, item.strip("\n").split(cut.between, 1))


def _with_continuations(rows: Iterable[Row], notes: list[str]) -> Iterator[Row]:
    """Quizlet writes a definition's line breaks as they are."""
    held, is_told = None, False
    for row in rows:
        text = row.cells.get(0, "")
        if text and len(row.cells) == 2 and 1 not in row.cells:  # more tabs, to line it up
            row = replace(row, cells=dict(enumerate(row.cells.values())), length=2)
        may_go_on = held and held.length == 2 and 0 < len(held.cells.get(1, "")) <= MAX_TEXT_LENGTH
        if held and may_go_on and row.length == 1 and goes_on(text):
            held = replace(held, cells=held.cells | {1: f"{held.cells[1]}\n{text}"})
            if not is_told:
                note = _(
                    "A line with no tab was joined to the definition above, first in row {row}."
                )
                notes.append(note.format(row=row.number))
                is_told = True
            continue
        if held:
            yield held
        held = row
    if held:
        yield held


def _as_pair(row: Row, between: str) -> Row:
    """Quizlet quotes nothing. A comma with a space after it is likelier to be the text's own."""
    if max(row.cells) < 2:
        return row
    parts = [row.cells.get(column, "") for column in range(max(row.cells) + 1)]
    at = next((at for at in range(1, len(parts)) if not parts[at].startswith(" ")), 1)
    pair = _row(row.number, [between.join(parts[:at]), between.join(parts[at:])])
    return replace(pair, fault=row.fault)


FORMAT = Format(N_("Quizlet export or list of pairs"), "quizlet.txt", lambda _source: Fit.NO, _read)
