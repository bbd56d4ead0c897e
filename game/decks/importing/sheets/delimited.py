"""CSV and its kin, with a header or with more than two columns. Plain pairs are a document."""

import re
from collections import Counter
from dataclasses import replace
from itertools import islice

from game.decks.cells import unguard_cell
from game.decks.importing.bounds import most, stage
from game.decks.importing.imported import Imported
from game.decks.importing.options import separator_name
from game.decks.importing.rows.grid import Row, Sheet
from game.decks.importing.rows.headings import named_header
from game.decks.importing.rows.layout import is_own_header
from game.decks.importing.sheets.splitting import filled_row, split_rows
from game.decks.importing.sheets.workbook import check_row_count, one_sheet, read_workbook
from game.decks.importing.source import Fit, Format, Source
from game.decks.limits import MAX_CARDS
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

CELL_SEPARATORS = ("\t", ";", ",", "|")

_DECLARED = re.compile(r'"?sep=([^\r\n"])"?[;,\t]*(?:\r\n|\n|\r)', re.IGNORECASE)
# With the fewest cells that each must give. Some are often a part of the text.
_ODD_SEPARATORS = dict.fromkeys(("::", "##", "@@", "#", "~"), 3) | dict.fromkeys("^@*\\:", 4)
_SAMPLE_ROWS = 200
_MARKDOWN_RULE = re.compile(r"^(?: *+\| *+:?-|[ |]*+:?--)-*+:? *+\|[ |:-]*+$", re.MULTILINE)


def sample_rows(head: str, separator: str) -> list[Row]:
    try:
        return list(islice(split_rows(head, separator), _SAMPLE_ROWS))
    except RefusedError:
        return []


def check_rows(source: Source, separator: str, above: int = 0) -> None:
    """Refuses too many rows before they are decoded. `above` lines are known not to be cards."""
    if source.data.count(b"\n") < MAX_CARDS:
        return
    beginning = Sheet(rows=sample_rows(source.head, separator)[above:])
    check_row_count(source.count(filled_row(separator)) - above, [beginning])


def evenness(rows: list[Row], separator: str) -> tuple[float, int]:
    """How much like a table these rows are, up to about 1, and their usual number of cells."""
    lengths = Counter(row.length for row in rows if len(row.cells) > 1)
    if not lengths:
        return 0, 0
    usual = min(lengths, key=lambda length: (-lengths[length], length))
    # One title above the rows is no sign against them.
    total = len(rows) - (len(rows) > 2 and len(rows[0].cells) == 1)
    score = (lengths.total() + lengths[usual]) / 2 / total
    later = [text for row in rows for column, text in row.cells.items() if column]
    in_prose = most(text.startswith(" ") for text in later)
    weights = {"\t": 1.4, ";": 0.92 if in_prose else 1, ",": 0.8 if in_prose else 0.95}
    return score * weights.get(separator, 0.97), usual


def _choose(source: Source) -> tuple[Fit, str]:
    if declared := _DECLARED.match(source.head):
        return Fit.SURE, declared[1]
    samples = {separator: sample_rows(source.head, separator) for separator in CELL_SEPARATORS}
    headers = {
        separator: len(rows[index].cells)
        for separator, rows in samples.items()
        if (index := named_header(rows)) is not None and not _is_prose(rows[index:])
    }
    if headers:
        return Fit.SURE, max(headers, key=lambda separator: headers[separator])
    if odd := _odd_separator(source.head):
        return Fit.LIKELY, odd
    scores = {separator: evenness(rows, separator) for separator, rows in samples.items()}
    best = max(scores, key=lambda separator: scores[separator][0])
    # Of two that cut as evenly, the one that comes later in a line parts the choices in one cell.
    least = scores[best][0] - 0.03
    close = [one for one, (score, usual) in scores.items() if score > least and usual > 2]
    best = min(close, key=lambda one: len(samples[one][-1].text(0)), default=best)
    return _fit_of(samples[best], *scores[best], source.suffix in (".csv", ".tsv")), best


def _fit_of(rows: list[Row], score: float, usual: int, is_named: bool) -> Fit:
    """For rows with no header. Two plain columns are left to be read as pairs."""
    even = sum(row.length == usual for row in rows)
    are_pairs = usual < 3 and all(row.text(0) and "\n" not in row.text(0) for row in rows)
    if is_named and score > 0.4 and even == len(rows) > 3 and not are_pairs:
        return Fit.SURE  # only a program gives every row all its cells
    # Some rows may go on with comments. After a comma inside a text there would be a space.
    extras = [text[0].isalpha() for row in rows for at, text in row.cells.items() if at > 1]
    if is_named and score > 0.6 and sum(extras) > max(1, 0.7 * len(extras)):
        return Fit.LIKELY
    if score <= 0.6 or usual < 3:
        return Fit.NO
    is_even = even > 2 and even >= (0.7 if usual > 3 else 1) * len(rows)
    return Fit.LIKELY if score > 0.93 and (is_even or is_named) else Fit.POSSIBLE


def _is_prose(rows: list[Row]) -> bool:
    """A sentence that lists languages is no header: the lines below it have other lengths."""
    is_spaced = all(text.startswith(" ") for at, text in rows[0].cells.items() if at)
    return is_spaced and sum(row.length == rows[0].length for row in rows) * 4 < len(rows)


def _odd_separator(head: str) -> str:
    """A sign that cuts nearly every line into the same number of cells."""
    lines = [line for line in head.split("\n", _SAMPLE_ROWS)[:_SAMPLE_ROWS] if line.strip()]
    for mark, fewest in _ODD_SEPARATORS.items() if len(lines) > 3 else ():
        counts = Counter(line.strip(mark + " ").count(mark) for line in lines)
        usual, uses = counts.most_common(1)[0]
        is_doubled = mark + mark[0] in head or "\t" in head or '":' in head
        if fewest <= usual + 1 <= 12 and uses >= 0.9 * len(lines) and not is_doubled:
            return mark
    return ""


def trust(source: Source) -> float:
    """How much the text looks like a table, for when it competes with other readings."""
    return 0 if _MARKDOWN_RULE.search(source.head) else (0, 0.66, 1, 1)[_choose(source)[0]]


def _fit(source: Source) -> Fit:
    """Only a header, a declared separator or a program's even rows make it sure."""
    is_sure = not _MARKDOWN_RULE.search(source.head) and _choose(source)[0] is Fit.SURE
    return Fit.SURE if is_sure else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    separator = source.chosen.separator or _choose(source)[1]
    source.use(separator=separator)
    check_rows(source, separator, bool(_DECLARED.match(source.head)))
    text, first_line = source.raw_text, 1
    if declared := _DECLARED.match(text):
        text, first_line = text[declared.end() :], 2
    message = _("Between the cells: {separator}.")
    source.notes.append(message.format(separator=separator_name(separator)))
    book, own = one_sheet(()), False
    for row in split_rows(text, separator, stage(progress, 0, 0.3), first_line):
        own = own or (row.number < 50 and is_own_header(row))
        if own:
            row = replace(row, cells={at: unguard_cell(cell) for at, cell in row.cells.items()})
        book.add(row)
    return read_workbook(book, source, FORMAT.name, stage(progress, 0.3, 1))


FORMAT = Format(N_("CSV or TSV"), "sheet.csv", _fit, _read)
