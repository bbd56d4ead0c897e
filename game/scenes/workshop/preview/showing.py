"""Reads a file like the card that the teacher marked: by its columns, or else as plain text."""

from game.decks.importing.documents.model import Paragraph, Text
from game.decks.importing.files.markdown import read_text
from game.decks.importing.imported import Imported
from game.decks.importing.importer import read_again
from game.decks.importing.options import Example, Options, Span
from game.decks.importing.pieces import Part
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.pointing import pointed
from game.decks.progress import Progress, unwatched

_ROWS_TRIED = 40


def read_like(imported: Imported, example: Example, progress: Progress) -> Imported:
    """In a sheet the marked cells stand for their columns, if each is a cell of the same row."""

    def like(example: Example) -> Imported:
        return read_again(imported, Options(example=example), progress)

    trace, reread = imported.trace, imported.reread
    if not (trace and reread and isinstance(trace.edited(trace.text), list)):
        return like(example)
    text = trace.text
    starts = {span[0] for span in (example.question, *example.options, example.answer) if span}
    is_one_row = "\n" not in text[min(starts) : max(starts)]
    if not is_one_row or len({_column(text, start) for start in starts}) < len(starts):
        return reread(Options(example=example), progress, read_text(text, unwatched, literal=True))
    if example.answer and example.answer in example.options:
        # The right choice need not always be in this column: a key or a mark may tell it.
        if key := _key_cell(text, example, example.options.index(example.answer)):
            return like(example._replace(answer=key))
        unkeyed = like(example._replace(answer=None))
        if _is_right(unkeyed, example.answer) and not unkeyed.doubts:
            return unkeyed
    return like(example)


def _column(text: str, at: int) -> int:
    return text.count("\t", text.rfind("\n", 0, at) + 1, at)


def _key_cell(text: str, example: Example, right: int) -> Span | None:
    """The unmarked cell that names the right choice, if its column names one in most rows."""
    start = text.rfind("\n", 0, example.question[0]) + 1
    rows = [row.split("\t") for row in text[start:].split("\n", _ROWS_TRIED)[:_ROWS_TRIED]]
    rows += [row.split("\t") for row in text[:start].split("\n")[1:-1][-_ROWS_TRIED:]]
    choices = [_column(text, span[0]) for span in example.options]

    def named(cells: list[str], column: int, first: int) -> list[int]:
        texts = [Text(cells[at].strip()) for at in choices if at < len(cells)]
        options = [Line(one, one, Paragraph(0)) for one in texts if one]
        key = "".join(cells[column : column + 1]).strip()
        return pointed(key, options, first).places if key and options else []

    counts = {
        (column, first): sum(bool(named(cells, column, first)) for cells in rows)
        for column in range(len(rows[0]))
        for first in (1, 0)
        if column not in choices and right in named(rows[0], column, first)
    }
    if max(counts.values(), default=0) * 2 <= len(rows):
        return None
    column, _first = max(counts, key=lambda key: counts[key])
    start += sum(len(cell) + 1 for cell in rows[0][:column])
    return start, start + len(rows[0][column])


def _is_right(imported: Imported, span: Span) -> bool:
    pieces = imported.trace.pieces if imported.trace else ()
    return any(
        one.part is Part.RIGHT and one.start < span[1] and span[0] < one.end for one in pieces
    )
