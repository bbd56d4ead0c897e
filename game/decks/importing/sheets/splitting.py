"""Cutting text into rows and cells.

The csv module will not do: it takes only one-character separators, a stray quote swallows the rest
of the file, and its limit on a cell's length belongs to the whole process.
"""

import re
from collections.abc import Iterator

from game.decks.importing.bounds import most
from game.decks.importing.rows.grid import Row, check_width, filled
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _

_LINE_END = re.compile(r"[\r\n](?:(?<=\r)\r?\n)?")
_WINDOW = 1000
_MOST_CELLS = 20_000  # a little more than a spreadsheet has columns
_UNCLOSED = N_("A double quote opens in this row and does not close. Add the other one.")


def split_rows(
    text: str,
    separator: str,
    progress: Progress = unwatched,
    first: int = 1,
    *,
    by_line: bool = False,
) -> Iterator[Row]:
    """The filled rows, numbered as a spreadsheet would, or else by their first line."""
    between = re.escape(separator)
    quote = _quote_of(text, between)
    cell_end = rf"(?={between}|[\r\n]|\Z)"
    quoted_cell = re.compile(rf" *+{quote}((?:[^{quote}]++|{quote}{quote})*+){quote} *?{cell_end}")
    # People who type their own quotes do not double those inside a cell.
    typed_cell = re.compile(
        rf" *+{quote}((?:(?!{quote} *+{between})[^\r\n]){{0,2000}}+)"
        rf"(?:{quote} *+(?={between})|(?<={quote})(?=[\r\n]|\Z))"
    )
    plain_cell = re.compile(rf"[^\r\n]*?{cell_end}")
    position, number, next_report = 0, first, 0
    while position < len(text):
        if position >= next_report:
            progress(position / len(text))
            next_report = position + 20_000
        end, next_line = _line_end(text, position)
        line = text[position:end]
        lines, fault = 1, ""
        if quote not in line:
            cells = line.split(separator, _MOST_CELLS)
        else:
            cells = []
            while len(cells) <= _MOST_CELLS:
                cell = quoted_cell.match(text, position)
                # Tabs on several lines between two quotes are rows, and the quotes are strays.
                if cell and not (separator == "\t" and "\t" in cell[1] and "\n" in cell[1]):
                    cells.append(cell[1].replace(2 * quote, quote))
                    lines += cell[1].count("\n")
                elif (cell := typed_cell.match(text, position)) and (
                    quote == "'" or (separator != "\t" and cell[0].count('"') % 2 == 0)
                ):
                    cells.append(cell[0].strip()[1:-1].replace("\\" + quote, quote))
                else:
                    cell = plain_cell.match(text, position)
                    assert cell
                    cells.append(cell[0])
                    if cell[0].startswith('"') and line.count('"') % 2 and separator != "\t":
                        fault = _(_UNCLOSED)
                position = cell.end()
                if not text.startswith(separator, position):
                    break
                position += len(separator)
            _end, next_line = _line_end(text, position)
        if len(cells) > _MOST_CELLS:
            check_width(len(cells), number)
        if any(cells):
            yield Row(number, filled(cells), len(cells), fault)
        position = next_line
        number += lines if by_line else 1


def _quote_of(text: str, between: str) -> str:
    """The single quote, if most rows have it round every text, and no cell has double ones."""
    cell = rf" *+(?:'(?:(?!' *+(?:{between}|$)).)*+'|[\d.]*+) *+"
    row = re.compile(rf"(?=.*'){cell}(?:{between}{cell})++")
    head = text[: 10 * _WINDOW]
    is_single = most(map(row.fullmatch, filter(str.strip, head.splitlines()[1:])))
    return "'" if is_single and not re.search(f'(?m)(?:^|{between})"', head) else '"'


def filled_row(separator: str) -> re.Pattern[str]:
    """Matches each row that `split_rows` would give, to count them quickly."""
    mark = re.escape(separator if separator.isascii() else ",")
    quoted_cell = rf'(?<![^{mark}\r\n])"(?:[^"]++|"")*+"'
    return re.compile(rf'(?m)^(?![{mark}"]*+(?:[\r\n]|\Z))(?:[^"\r\n]++|{quoted_cell}|")++')


def _line_end(text: str, position: int) -> tuple[int, int]:
    for start in range(position, len(text), _WINDOW):
        window = text[start : start + _WINDOW]  # `in` passes over a long line faster than a pattern
        if ("\n" in window or "\r" in window) and (end := _LINE_END.search(text, start)):
            return end.span()
    return len(text), len(text)
