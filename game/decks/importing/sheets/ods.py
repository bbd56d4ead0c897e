"""OpenDocument spreadsheets, which keep each cell's text as it is shown."""

import re
from dataclasses import replace

from game.decks.importing.archive import LOCKED
from game.decks.importing.bounds import check_card_count, rough_count
from game.decks.importing.files.styling import script_at, scripted, whole_number
from game.decks.importing.office import is_open_document
from game.decks.importing.rows.grid import Row, check_width, column_set
from game.decks.importing.sheets.workbook import Workbook
from game.decks.importing.source import Source
from game.decks.importing.xml_stream import Node, pieces
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import _

_FILLED_ROW = re.compile(rb"<text:p[ >].*?(?:table-row>|\Z)", re.DOTALL)
_VALUES = ("string-value", "date-value", "boolean-value", "value")
_ERROR_TYPES = ("calcext:value-type", "office:value-type")  # LibreOffice's, and Excel's
_MOST_SPACES = 100


class _Styles:
    def __init__(self) -> None:
        self.hidden: set[str] = set()  # of sheets
        self.marking: set[str] = set()  # bold or shaded
        self.scripts: dict[str, str] = {}  # "sub" or "sup"

    def add(self, style: Node) -> None:
        name, text = style.get("name"), style.find("text-properties")
        if style.find("table-properties").get("display") == "false":
            self.hidden.add(name)
        if kind := script_at(text.get("text-position")):
            self.scripts[name] = kind
        shade = style.find("table-cell-properties").get("background-color")
        if text.get("font-weight") == "bold" or shade not in ("", "transparent", "#ffffff"):
            self.marking.add(name)


def is_one(source: Source) -> bool:
    return source.archive is not None and is_open_document(source.archive, "spreadsheet")


def read_cells(source: Source, progress: Progress) -> Workbook:
    archive, manifest = source.archive, "META-INF/manifest.xml"
    assert archive
    if manifest in archive and b"encryption-data" in archive.read(manifest):
        raise RefusedError(_(LOCKED))
    xml = archive.read("content.xml")
    filled = rough_count(_FILLED_ROW.finditer(xml))
    book = Workbook(filled - max(xml.count(b"<table:table ") - 1, 0))
    styles, has_pictures = _Styles(), b":image " in xml
    merges: list[tuple[int, int, int]] = []
    visible, number = False, 1
    for node in pieces(xml, {"table-row", "style", "shapes"}, progress, markers={"table"}):
        if node.tag == "style":
            styles.add(node)
        elif node.tag == "table":
            _merge(book, merges)
            visible, number = node.get("style-name") not in styles.hidden, 1
            (book.start_sheet if visible else book.leave_out_hidden)(node.get("name"))
        elif visible and node.tag == "shapes":  # anchored to the page, and so to no row
            if any(node.descendants("image")):
                book.leave_out_pictures()
        elif visible:
            repeats = _count(node, "number-rows-repeated")
            row = _row(node, number, styles, merges)
            if row.cells:
                check_card_count(repeats)
                for offset in range(repeats):
                    book.add(replace(row, number=number + offset) if offset else row)
            for frame in node.descendants("frame") if has_pictures else ():
                if (name := frame.find("image").get("href")) in archive:
                    book.place_picture(number, name, archive.read_shared(name))
            number += repeats
    _merge(book, merges)
    return book


def _merge(book: Workbook, merges: list[tuple[int, int, int]]) -> None:
    while merges:
        book.merge_down(*merges.pop())


def _count(node: Node, attribute: str) -> int:
    return max(whole_number(node.get(attribute)[:10]), 1)


def _row(row: Node, number: int, styles: _Styles, merges: list[tuple[int, int, int]]) -> Row:
    """Adds to `merges` the column, first row and last row of each cell that spans rows."""
    cells: dict[int, str] = {}
    marked: list[int] = []
    errors: list[int] = []
    column = 0
    for cell in row.children:
        columns = range(column, column + _count(cell, "number-columns-repeated"))
        column = columns.stop
        text = "\n".join(_text(paragraph, styles.scripts) for paragraph in cell.all("p"))
        is_error = "error" in map(cell.attributes.get, _ERROR_TYPES)
        text = text or ("#N/A" if is_error else next(filter(None, map(cell.get, _VALUES)), ""))
        if not text or cell.tag == "covered-table-cell":
            continue
        check_width(len(cells) + len(columns), number)
        cells |= dict.fromkeys(columns, text)
        marked += columns if cell.attributes.get("table:style-name") in styles.marking else ()
        errors += columns if is_error else ()
        if "table:number-rows-spanned" in cell.attributes:
            merges.append((columns[0], number, number + _count(cell, "number-rows-spanned") - 1))
    return Row(number, cells, marked=column_set(marked), errors=column_set(errors))


def _text(node: Node | str, scripts: dict[str, str]) -> str:
    if isinstance(node, str):
        return node
    if node.tag == "s":
        return " " * min(_count(node, "c"), _MOST_SPACES)
    if node.tag in ("tab", "line-break"):
        return "\t" if node.tag == "tab" else "\n"
    text = "".join(_text(part, scripts) for part in node.content)
    return scripted(text, scripts.get(node.get("style-name"), ""))
