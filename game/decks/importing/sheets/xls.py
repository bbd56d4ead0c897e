"""Excel 97 to 2003 workbooks."""

import io
import re
import struct
from itertools import groupby, pairwise
from typing import Any

import xlrd

from game.decks.importing.bounds import check_card_count, rough_count, stage, watched
from game.decks.importing.files.styling import scripted
from game.decks.importing.rows.grid import Row, column_letter
from game.decks.importing.sheets import number_formats
from game.decks.importing.sheets.workbook import Workbook
from game.decks.importing.source import COMPOUND_FILE, Source
from game.decks.model import RefusedError
from game.decks.progress import CancelledError, Progress
from game.i18n import _

_REGIONAL_DATES = (14, 22)
_ROWS_OF_HEADERS = 10
_MAX_COMPLAINTS = 100_000
_STREAM = 2  # the kind of entry in the container that holds data
_TEXT_CELL = re.compile(rb"\xfd\x00\x0a\x00(..)", re.DOTALL)  # its record, up to its row
_SCRIPTS = {1: "sup", 2: "sub"}  # by a font's escapement
# A formula's record: its row, column and style, and then a result of 0.
_ZERO_FORMULA = re.compile(rb"\x06\x00..(.{6})\x00{8}", re.DOTALL)


class _Complaints(io.StringIO):
    """xlrd's log. It can go round a damaged file for ever, complaining as it goes."""

    def write(self, text: str) -> int:
        if self.tell() > _MAX_COMPLAINTS:
            raise ValueError("too many faults")
        return super().write(text)


def is_one(source: Source) -> bool:
    names = ("Workbook\0", "WORKBOOK\0", "Book\0", "BOOK\0")
    streams = (name.encode("utf-16-le") for name in names)
    return source.data.startswith(COMPOUND_FILE) and any(name in source.data for name in streams)


def read_cells(source: Source, progress: Progress) -> Workbook:
    try:
        return _workbook(source.data, progress)
    except (RefusedError, CancelledError, ImportError):
        raise
    except Exception as error:  # xlrd has no one error for a damaged file
        raise RefusedError(
            _("This workbook is damaged or locked with a password. Open it and save it as .xlsx.")
        ) from error


def _workbook(data: bytes, progress: Progress) -> Workbook:
    rows = groupby(cell[1] for cell in _TEXT_CELL.finditer(data))
    check_card_count(rough_count(rows) - _ROWS_OF_HEADERS)
    _check_chains(xlrd.compdoc.CompDoc(data, logfile=_Complaints()))
    excel = xlrd.open_workbook(
        file_contents=data,
        formatting_info=True,
        ragged_rows=True,
        on_demand=True,
        logfile=_Complaints(),
    )
    codes = number_formats.BUILT_IN | {
        key: style.format_str
        for key, style in excel.format_map.items()
        if style.format_str and key not in _REGIONAL_DATES
    }

    zero_formulas = {struct.unpack("<3H", place) for place in _ZERO_FORMULA.findall(data)}
    doubtful = []

    def shown(sheet: Any, row: int, column: int) -> str:
        cell = sheet.cell(row, column)
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if isinstance(cell.value, str):
            runs = sheet.rich_text_runlist_map.get((row, column), ())
            return _with_scripts(cell.value, [(at, excel.font_list[font]) for at, font in runs])
        if not cell.value and (row, column, cell.xf_index) in zero_formulas:
            doubtful.append(f"{column_letter(column)}{row + 1}")
        code = codes.get(excel.xf_list[cell.xf_index].format_key, "")
        return number_formats.shown(float(cell.value), code, bool(excel.datemode))

    book = Workbook()
    for index in range(excel.nsheets):
        sheet = excel.sheet_by_index(index)
        if sheet.visibility:
            book.leave_out_hidden(sheet.name)
            continue
        book.start_sheet(sheet.name)
        share = stage(progress, index / excel.nsheets, (index + 1) / excel.nsheets)
        for row in watched(range(sheet.nrows), share):
            filled = (column for column, value in enumerate(sheet.row_values(row)) if value != "")
            book.add(Row(row + 1, {column: shown(sheet, row, column) for column in filled}))
        for top, below, left, _right in sheet.merged_cells:
            book.merge_down(left, top + 1, below)
        excel.unload_sheet(index)
    if doubtful:
        message = _(
            "The formula in {cell} was read as 0. LibreOffice puts that in an .xls file in place "
            "of text: if it should be text, save the workbook as .xlsx or .ods."
        )
        book.notes.append(message.format(cell=doubtful[0]))
    if b"\x89PNG\r\n" in data or b"JFIF\0" in data:
        book.left_out.append(_("Pictures are not read from an .xls file. Save it as .xlsx."))
    return book


def _check_chains(container: Any) -> None:
    """xlrd follows a small stream's sectors for ever if they lead round in a circle."""
    steps_left = len(container.SSAT)  # no sector belongs to two streams
    for entry in container.dirlist:
        if entry.etype == _STREAM and 0 < entry.tot_size < container.min_size_std_stream:
            sector = entry.first_SID
            while sector >= 0:
                if not steps_left:
                    raise ValueError("a stream has no end")
                sector, steps_left = container.SSAT[sector], steps_left - 1
        elif entry.etype == _STREAM and not entry.tot_size and entry.name.lower().endswith("book"):
            raise ValueError("the workbook is empty")


def _with_scripts(text: str, runs: list[tuple[int, Any]]) -> str:
    """Each run is where a font starts."""
    for (start, font), (end, _font) in reversed(list(pairwise([*runs, (len(text), None)]))):
        if kind := _SCRIPTS.get(font.escapement):
            text = text[:start] + scripted(text[start:end], kind) + text[end:]
    return text
