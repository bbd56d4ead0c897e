"""Excel 97 to 2003 workbooks."""

import io
from typing import Any

from game.decks.formats import number_formats
from game.decks.formats.bounds import stage, watched
from game.decks.formats.grid import Row, Workbook
from game.decks.formats.imported import Imported
from game.decks.formats.sheet_cards import read_workbook
from game.decks.formats.source import COMPOUND_FILE, Fit, Format, Source
from game.decks.model import RefusedError
from game.decks.progress import CancelledError, Progress

_REGIONAL_DATES = (14, 22)
_MAX_COMPLAINTS = 100_000


class _Complaints(io.StringIO):
    """xlrd's log. It can go round a damaged file for ever, complaining as it goes."""

    def write(self, text: str) -> int:
        if self.tell() > _MAX_COMPLAINTS:
            raise ValueError("too many faults")
        return super().write(text)


def _fit(source: Source) -> Fit:
    if not source.data.startswith(COMPOUND_FILE):
        return Fit.NO
    streams = (name.encode("utf-16-le") for name in ("Workbook\0", "Book\0"))
    return Fit.SURE if any(name in source.data for name in streams) else Fit.NO


def _read(source: Source, progress: Progress) -> Imported:
    try:
        book = _workbook(source.data, stage(progress, 0, 0.7))
    except (RefusedError, CancelledError):
        raise
    except Exception as error:  # xlrd has no one error for a damaged file
        raise RefusedError(
            "This workbook is damaged or locked with a password. Open it and save it as .xlsx."
        ) from error
    return read_workbook(book, source, FORMAT.name, stage(progress, 0.7, 1))


def _workbook(data: bytes, progress: Progress) -> Workbook:
    import xlrd  # type: ignore[import-untyped,unused-ignore]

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

    def shown(cell: Any) -> str:
        if cell.ctype == xlrd.XL_CELL_BOOLEAN:
            return "TRUE" if cell.value else "FALSE"
        if cell.ctype == xlrd.XL_CELL_ERROR:
            return str(xlrd.error_text_from_code[cell.value])
        if isinstance(cell.value, str):
            return cell.value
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
            book.add(Row(row + 1, {column: shown(sheet.cell(row, column)) for column in filled}))
        excel.unload_sheet(index)
    return book


FORMAT = Format("Excel 97–2003 workbook", "sheet.xls", _fit, _read)
