"""Excel workbooks, read from their XML because a cell's number format is part of what it says."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import stage
from game.decks.importing.files.styling import scripted
from game.decks.importing.office import Part, elements
from game.decks.importing.rows.grid import Row, column_set
from game.decks.importing.sheets import number_formats
from game.decks.importing.sheets.workbook import Workbook
from game.decks.importing.sheets.xlsx_pictures import cell_pictures, floating_pictures
from game.decks.importing.source import Source
from game.decks.importing.xml_stream import Node, check_tag_count, pieces
from game.decks.limits import MAX_CARDS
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


@dataclass(frozen=True, slots=True)
class _Shared:
    unread: Iterator[Node]  # the strings, parsed only as far as the cells have asked
    codes: list[str]  # the number format of each style
    marking: frozenset[int]  # the styles that are bold, coloured or shaded
    from_1904: bool
    pictures: list[str]
    strings: list[str] = field(default_factory=list)

    def string(self, index: int) -> str:
        if index >= len(self.strings):
            self.strings.extend(map(_text, islice(self.unread, index + 1 - len(self.strings))))
        return self.strings[index]


def is_one(source: Source) -> bool:
    return source.holds(_BOOK)


def read_cells(source: Source, progress: Progress) -> Workbook:
    assert source.archive
    try:
        return _workbook(source.archive, progress)
    except (ValueError, LookupError) as error:
        raise RefusedError(_("This workbook is damaged. Open it and save it again.")) from error


def _workbook(archive: Archive, progress: Progress) -> Workbook:
    links = Part(archive, _BOOK)
    hidden = []
    sheets: list[tuple[str, str, bytes]] = []
    from_1904 = False
    for node in pieces(archive.read(_BOOK), {"sheet", "workbookPr"}):
        if node.tag == "workbookPr":
            from_1904 |= node.get("date1904") in ("1", "true")
        elif node.get("state", "visible") != "visible":
            hidden.append(node.get("name"))
        else:
            entry = links.target(node.get("id"))
            sheets.append((node.get("name"), entry, archive.read(entry)))
            check_tag_count(sheets[-1][2])
    filled = (row for *_names, xml in sheets for row in _FILLED_ROW.finditer(xml))
    book = Workbook(sum(1 for _row in islice(filled, 2 * MAX_CARDS)) - len(sheets[1:]))
    for name in hidden:
        book.leave_out_hidden(name)
    # The sheets tell how far the work has come, but a long search here can be stopped too.
    strings = elements(archive, links.target("sharedStrings"), "si", progress=stage(progress, 0, 0))
    styles = _styles(archive, links.target("styles"))
    shared = _Shared(strings, *styles, from_1904, cell_pictures(archive))
    for index, (name, entry, xml) in enumerate(sheets):
        book.start_sheet(name)
        share = stage(progress, index / len(sheets), (index + 1) / len(sheets))
        _read_sheet(book, archive, entry, pieces(xml, {"row", "mergeCell"}, share), shared)
    return book


def _read_sheet(
    book: Workbook, archive: Archive, entry: str, nodes: Iterator[Node], shared: _Shared
) -> None:
    number = 0
    heights: dict[int, float] = {}
    pictures: list[tuple[int, str]] = []
    for node in nodes:
        if node.tag == "row":
            number = int(node.attributes.get("r", number + 1))
            if "ht" in node.attributes:
                heights[number] = float(node.attributes["ht"])
            row, placed = _row(node, number, shared)
            book.add(row)
            pictures += [(number, picture) for picture in placed]
        elif merged := _RANGE.fullmatch(node.get("ref")):
            book.merge_down(_column_index(merged[1]), int(merged[2]), int(merged[3]))
    for number, picture in (*pictures, *floating_pictures(archive, entry, heights)):
        if picture in archive:
            book.place_picture(number, picture, archive.read_shared(picture))


def _styles(archive: Archive, name: str) -> tuple[list[str], frozenset[int]]:
    """The number format of each style, and the styles that are bold, coloured or shaded."""
    groups = {
        node.tag: node for node in elements(archive, name, "numFmts", "fonts", "fills", "cellXfs")
    }

    def listed(group: str, tag: str) -> list[Node]:
        return groups[group].all(tag) if group in groups else []

    codes = number_formats.BUILT_IN | {
        int(own.get("numFmtId")): own.get("formatCode") for own in listed("numFmts", "numFmt")
    }
    fonts = {str(at) for at, font in enumerate(listed("fonts", "font")) if _is_marking(font)}
    fills = {
        str(at)
        for at, fill in enumerate(listed("fills", "fill"))
        if fill.find("patternFill").get("patternType") == "solid"
        and _is_coloured(fill.find("patternFill", "fgColor"))
    }
    styles = listed("cellXfs", "xf")
    marking = (
        at
        for at, one in enumerate(styles)
        if one.get("fontId") in fonts or one.get("fillId") in fills
    )
    return [codes.get(int(one.get("numFmtId", "0")), "") for one in styles], frozenset(marking)


def _is_marking(font: Node) -> bool:
    is_bold = bool(font.find("b").tag) and font.find("b").get("val") not in ("0", "false")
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
        position = run.find("rPr", "vertAlign").get("val")[:3]
        text += scripted(run.find("t").text, position)
    return _unescaped(text)


def _unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    text = _ESCAPE.sub(lambda code: chr(int(code[1], 16)), text)
    return text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")


def _column_index(letters: str) -> int:
    column = -1
    for letter in letters:
        column = (column + 1) * 26 + ord(letter) - ord("A")
    return column


def _row(row: Node, number: int, shared: _Shared) -> tuple[Row, list[str]]:
    """The row, and the pictures that are placed in its cells."""
    cells, marked, errors, pictures = {}, [], [], []
    fault = ""
    column = -1
    for cell in row.all("c"):
        attributes = cell.attributes
        letters = _COLUMN.match(attributes.get("r", ""))
        column = _column_index(letters[0]) if letters else column + 1
        if "vm" in attributes and shared.pictures:
            pictures.append(shared.pictures[int(attributes["vm"]) - 1])
        elif text := _value(cell, shared):
            cells[column] = text
            if int(attributes.get("s") or 0) in shared.marking:
                marked.append(column)
            if attributes.get("t") == "e":
                errors.append(column)
        elif cell.find("f").tag and cell.get("t") != "str":
            fault = _("A formula here has no saved result. Open the workbook and save it again.")
    return Row(number, cells, 0, fault, column_set(marked), column_set(errors)), pictures


def _value(cell: Node, shared: _Shared) -> str:
    kind = cell.attributes.get("t", "n")
    if kind == "inlineStr":
        return _text(cell.find("is"))
    value = cell.find("v").text
    if not value:
        return ""
    if kind == "s":
        return shared.string(int(value))
    if kind == "b":
        return "TRUE" if value in ("1", "true") else "FALSE"
    if kind == "d":
        return value.removesuffix("Z").removesuffix("T00:00:00").replace("T", " ")
    if kind != "n":
        return _unescaped(value)
    style = int(cell.attributes.get("s") or 0)
    code = shared.codes[style] if style < len(shared.codes) else ""
    return number_formats.shown(float(value), code, shared.from_1904)
