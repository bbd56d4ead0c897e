"""Word documents (.docx), with tracked changes accepted and hidden text left out."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_paragraph_count
from game.decks.importing.documents.model import (
    LEVEL,
    LOST,
    Cell,
    Document,
    Paragraph,
    Picture,
    Table,
    Text,
)
from game.decks.importing.equations import from_omml
from game.decks.importing.files import styling
from game.decks.importing.files.word_lists import BULLET, Lists
from game.decks.importing.files.word_styles import (
    Properties,
    Styles,
    is_on,
    marks_of,
    properties,
    value,
)
from game.decks.importing.office import (
    Part,
    children,
    descendants,
    elements,
)
from game.decks.importing.xml_stream import Node, pieces
from game.decks.progress import Progress
from game.i18n import _

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "pPr", "rPr", "rt", "sdtPr", "instrText")


def main_part(archive: Archive) -> str:
    """The name of the document's text, or "" if this is no Word document."""
    name = Part(archive).target("officeDocument", "word/document.xml")
    return "" if re.search("workbook|presentation|^xl/|^ppt/|^visio/", name) else name


def read_docx(archive: Archive, progress: Progress) -> Document:
    part = Part(archive, main_part(archive))
    xml = archive.read(part.name)
    check_paragraph_count(xml.count(b"</w:p>"))
    reader = _Reader(part)
    blocks = reader.document.blocks
    for node in pieces(xml, {"p", "tr"}, progress, markers={"tbl"}):
        if node.tag == "p":
            blocks += reader.paragraphs(node)
        elif node.tag == "tbl":
            blocks.append(Table())
        elif not node.find("trPr", "del").tag:
            if not blocks or not isinstance(table := blocks[-1], Table):
                blocks.append(table := Table())
            table.rows.append(reader.row(node))
    return reader.document


@dataclass(slots=True)
class _Content:
    """What has been found in a paragraph so far."""

    style: str
    shading: int
    texts: list[Text] = field(default_factory=list)
    pictures: list[Picture] = field(default_factory=list)
    boxes: list[Node] = field(default_factory=list)


class _Reader:
    def __init__(self, part: Part) -> None:
        def related(kind: str, *tags: str) -> Iterator[Node]:
            return elements(part.archive, part.target(kind, f"word/{kind}.xml"), *tags)

        self.document = Document()
        self._part = part
        self._styles = Styles(related("styles", "style"))
        self._lists = Lists(related("numbering", "abstractNum", "num"))
        self._count = 0

    def row(self, row: Node) -> list[Cell]:
        cells: list[Cell] = []
        for cell in descendants(row, "tc"):
            shading = styling.shading_mark(cell.find("tcPr", "shd").get("fill"))
            nodes = descendants(cell, "p")
            cells.append([found for node in nodes for found in self.paragraphs(node, shading)])
            span = styling.whole_number(cell.find("tcPr", "gridSpan").get("val"), 1)
            cells += [[] for _column in range(1, min(span, 64))]
        return cells

    def paragraphs(self, node: Node, shading: int = 0) -> list[Paragraph]:
        """The paragraph, then those of the text boxes that are anchored in it."""
        self._count += 1
        check_paragraph_count(self._count)
        own = properties(node, "pPr")
        style = value(own, "pStyle")
        layout = self._styles.inherited(style, "pPr") | own
        content = _Content(style, shading | styling.shading_mark(value(layout, "shd", "fill")))
        self._gather(node, content, {})
        text = Text.joined(content.texts)
        paragraph = Paragraph(self._count, text, pictures=tuple(content.pictures))
        paragraph.heading = self._styles.is_heading(style)
        is_gone = node.find("pPr", "rPr", "del").tag or node.find("pPr", "rPr", "vanish").tag
        if is_gone and not text.plain.strip() and not content.boxes:
            return []
        if "numPr" in layout:
            self._label(
                paragraph, layout["numPr"], style, marks_of(properties(node.find("pPr"), "rPr"))
            )
        boxed = [inner for box in content.boxes for inner in descendants(box, "p")]
        return [paragraph, *(found for inner in boxed for found in self.paragraphs(inner))]

    def _label(self, paragraph: Paragraph, place: Node, style: str, marks: int) -> None:
        inherited = self._styles.inherited(style, "pPr").get("numPr", place)
        list_id = place.find("numId").get("val") or inherited.find("numId").get("val")
        depth = styling.whole_number(place.find("ilvl").get("val"))
        label = self._lists.next_label(list_id, depth)
        paragraph.bullet, paragraph.depth = label == BULLET, depth * LEVEL
        if label and not paragraph.bullet:
            written = Text.marked(styling.list_label(label), marks & paragraph.text.style())
            paragraph.text = Text.joined([written, paragraph.text])

    def _gather(self, node: Node, content: _Content, run: Properties) -> None:
        for child in children(node):
            if child.tag in _UNSEEN:
                continue
            if child.tag == "r":
                found = self._styles.of_run(child, content.style)
                if not is_on(found, "vanish"):
                    self._gather(child, content, found)
                elif child.text.strip():
                    self.document.note(_("Hidden text was left out."))
            elif child.tag == "oMath":
                first = next(iter(descendants(child, "r")), child)
                marks = marks_of(
                    {one.tag: one for part in first.all("rPr") for one in children(part)}
                )
                content.texts.append(Text.equation(from_omml(child), marks | content.shading))
            elif child.tag == "txbxContent":
                content.boxes.append(child)
            elif child.tag in ("blip", "imagedata"):
                name = self._part.target(child.get("embed") or child.get("id"))
                content.pictures += Picture.inside(self._part.archive, name)
            elif text := _characters(child, run):
                content.texts.append(Text.marked(text, marks_of(run) | content.shading))
            else:
                self._gather(child, content, run)


def _characters(node: Node, run: Properties) -> str:
    if node.tag == "t":
        return _raised(styling.in_font(node.text, value(run, "rFonts", "ascii")), run)
    if node.tag == "sym":
        code = node.get("char")
        is_code = re.fullmatch("[0-9a-fA-F]{1,4}", code)
        return styling.symbol(int(code, 16), node.get("font")) if is_code else LOST
    if node.tag == "checkBox":
        state = {child.tag: child for child in children(node)}
        return "☒ " if is_on(state, "checked" if "checked" in state else "default") else "☐ "
    if node.tag in ("chart", "relIds") or node.find("OLEObject").tag:
        return LOST  # a chart, a diagram, or an object such as MathType's
    return _CHARACTERS.get(node.tag, "")


def _raised(text: str, run: Properties) -> str:
    position = value(run, "vertAlign")[:3]
    # LibreOffice may write a power as a few characters moved off the line.
    shift = styling.whole_number(value(run, "position"))
    if abs(shift) >= 3 and len(text) <= 3:
        position = "sub" if shift < 0 else "sup"
    return styling.scripts(text, position)
