"""Excel workbooks, read from their XML because a cell's number format is part of what it says."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import islice

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import rough_count, stage
from game.decks.importing.files.styling import scripted
from game.decks.importing.office import Part, elements
from game.decks.importing.rows.grid import Row, column_set
from game.decks.importing.sheets import number_formats
from game.decks.importing.sheets.workbook import Workbook
from game.decks.importing.source import Source
from game.decks.importing.xml_stream import Node, check_tag_count, pieces
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import _

_BOOK = "xl/workbook.xml"
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")
_FILLED_ROW = re.compile(rb"<(?:\w{1,9}:)?(?:v>[^<]|is>).*?(?:row>|\Z)", re.DOTALL)
_RANGE = re.compile(r"([A-Z]{1,3})(\d{1,7}):[A-Z]{1,3}(\d{1,7})")
_ACCENTS = ("4", "5", "6", "7", "8", "9")  # of a theme's colours
_GREYS = ("0", "1", "8", "9", "22", "23", "55", "63", "64", "65")  # of the indexed colours
_COLUMN = re.compile("[A-Z]{1,3}")
_UNITS_A_POINT = 12_700
_USUAL_ROW_POINTS = 15


def is_one(source: Source) -> bool:
    return source.holds(_BOOK)


def read_cells(source: Source, progress: Progress) -> Workbook:
    assert source.archive
    try:
        return _Reader(source.archive, progress).workbook()
    except (ValueError, LookupError) as error:
        raise RefusedError(_("This workbook is damaged. Open it and save it again.")) from error


class _Reader:
    def __init__(self, archive: Archive, progress: Progress) -> None:
        self._archive, self._progress = archive, progress
        self._links = links = Part(archive, _BOOK)
        # The strings are parsed only as far as the cells ask, and a long search can be stopped.
        strings = links.target("sharedStrings")
        self._unread = elements(archive, strings, "si", progress=stage(progress, 0, 0))
        self._strings: list[str] = []
        self._styles = _styles(archive, links.target("styles"))
        self._cell_pictures = _cell_pictures(archive)
        settings = elements(archive, _BOOK, "workbookPr")
        self._from_1904 = any(one.get("date1904") in ("1", "true") for one in settings)

    def workbook(self) -> Workbook:
        hidden, sheets = [], []
        for node in elements(self._archive, _BOOK, "sheet"):
            if node.get("state", "visible") == "visible":
                entry = self._links.target(node.get("id"))
                check_tag_count(xml := self._archive.read(entry))
                sheets.append((node.get("name"), entry, xml))
            else:
                hidden.append(node.get("name"))
        filled = (row for *_names, xml in sheets for row in _FILLED_ROW.finditer(xml))
        book = Workbook(rough_count(filled) - len(sheets[1:]))
        for name in hidden:
            book.leave_out_hidden(name)
        for index, (name, entry, xml) in enumerate(sheets):
            book.start_sheet(name)
            share = stage(self._progress, index / len(sheets), (index + 1) / len(sheets))
            self._read_sheet(book, entry, pieces(xml, {"row", "mergeCell"}, share))
        return book

    def _read_sheet(self, book: Workbook, entry: str, nodes: Iterator[Node]) -> None:
        archive, number = self._archive, 0
        heights: dict[int, float] = {}
        pictures: list[tuple[int, str]] = []  # each entry in the zip, after the number of its row
        for node in nodes:
            if node.tag == "row":
                number = int(node.attributes.get("r", number + 1))
                if "ht" in node.attributes:
                    heights[number] = float(node.attributes["ht"])
                book.add(self._row(node, number, pictures))
            elif merged := _RANGE.fullmatch(node.get("ref")):
                book.merge_down(_column_index(merged[1]), int(merged[2]), int(merged[3]))
        drawing = Part(archive, Part(archive, entry).target("drawing"))
        for anchor in elements(archive, drawing.name, "twoCellAnchor", "oneCellAnchor"):
            targets = (drawing.target(one.get("embed")) for one in anchor.descendants("blip"))
            pictures += [(_covered_row(anchor, heights), one) for one in targets if one]
        for number, picture in pictures:
            if picture in archive:
                book.place_picture(number, picture, archive.read_shared(picture))

    def _row(self, row: Node, number: int, pictures: list[tuple[int, str]]) -> Row:
        """Adds to `pictures` those that are placed in its cells."""
        cells, marked, errors = {}, [], []
        fault, column = "", -1
        for cell in row.all("c"):
            attributes = cell.attributes
            letters = _COLUMN.match(attributes.get("r", ""))
            column = _column_index(letters[0]) if letters else column + 1
            code, is_marked = self._styles.get(attributes.get("s") or "0", ("", False))
            if "vm" in attributes and self._cell_pictures:
                pictures.append((number, self._cell_pictures[int(attributes["vm"]) - 1]))
            elif text := self._value(cell, code):
                cells[column] = text
                marked += [column] * is_marked
                errors += [column] * (attributes.get("t") == "e")
            elif cell.find("f") and cell.get("t") != "str":
                fault = _(
                    "A formula here has no saved result. Open the workbook and save it again."
                )
        return Row(number, cells, 0, fault, column_set(marked), column_set(errors))

    def _value(self, cell: Node, code: str) -> str:
        kind = cell.attributes.get("t", "n")
        if kind == "inlineStr":
            return _text(cell.find("is"))
        if not (value := cell.find("v").text):
            return ""
        if kind == "s":
            if (missing := int(value) + 1 - len(self._strings)) > 0:
                self._strings += map(_text, islice(self._unread, missing))
            return self._strings[int(value)]
        if kind == "b":
            return "TRUE" if value in ("1", "true") else "FALSE"
        if kind == "d":
            return value.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
        if kind == "n":
            return number_formats.shown(float(value), code, self._from_1904)
        return _unescaped(value)


def _styles(archive: Archive, name: str) -> dict[str, tuple[str, bool]]:
    """Each style's number format, and whether it is bold, coloured or shaded."""
    nodes = elements(archive, name, "numFmts", "fonts", "fills", "cellXfs")
    groups = {node.tag: node.children for node in nodes}
    codes = number_formats.BUILT_IN | {
        int(own.get("numFmtId")): own.get("formatCode") for own in groups.get("numFmts", ())
    }
    fonts = {str(at) for at, font in enumerate(groups.get("fonts", ())) if _is_marking(font)}
    fills = {
        str(at)
        for at, fill in enumerate(groups.get("fills", ()))
        if fill.find("patternFill").get("patternType") == "solid"
        and _is_coloured(fill.find("patternFill", "fgColor"))
    }
    return {
        str(at): (
            codes.get(int(style.get("numFmtId", "0")), ""),
            style.get("fontId") in fonts or style.get("fillId") in fills,
        )
        for at, style in enumerate(groups.get("cellXfs", ()))
    }


def _is_marking(font: Node) -> bool:
    is_bold = bool(font.find("b")) and font.value("b") not in ("0", "false")
    return is_bold or _is_coloured(font.find("color"))


def _is_coloured(colour: Node) -> bool:
    """Black, white and grey are no colours."""
    if re.fullmatch("[0-9A-Fa-f]{6,8}", rgb := colour.get("rgb")):
        channels = bytes.fromhex(rgb[-6:])
        return max(channels) - min(channels) > 16
    return colour.get("theme") in _ACCENTS or colour.get("indexed", "8") not in _GREYS


def _text(item: Node) -> str:
    text = item.find("t").text
    for run in item.all("r"):
        text += scripted(run.find("t").text, run.value("rPr", "vertAlign")[:3])
    return _unescaped(text)


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


@cache
def _column_index(letters: str) -> int:
    return 26 * (_column_index(letters[:-1]) + 1) + ord(letters[-1]) - ord("A") if letters else -1


def _cell_pictures(archive: Archive) -> list[str]:
    """The entries of the pictures that are placed in cells, by a cell's `vm` less one."""
    listing = Part(archive, "xl/richData/richValueRel.xml")
    links = enumerate(elements(archive, listing.name, "rel"))
    entries = {str(number): listing.target(one.get("id")) for number, one in links}
    values = [one.find("v").text for one in elements(archive, "xl/richData/rdrichvalue.xml", "rv")]
    used = elements(archive, "xl/metadata.xml", "rvb")
    return [entries.get(values[int(one.get("i"))], "") for one in used]


def _covered_row(anchor: Node, heights: Mapping[int, float]) -> int:
    """The row that a floating picture mostly covers."""

    def height(row: int) -> float:
        return heights.get(row, _USUAL_ROW_POINTS) * _UNITS_A_POINT

    def place(end: str) -> tuple[int, int]:
        return int(anchor.find(end, "row").text) + 1, int(anchor.find(end, "rowOff").text or 0)

    row, offset = place("from")
    last, last_offset = place("to") if anchor.find("to") else (row, offset)
    # One that only starts in the last sliver of a row belongs to the next.
    in_next = last_offset if last == row + 1 else height(row + 1)
    return row + (last > row and height(row) - offset < min(in_next, height(row) / 2))
