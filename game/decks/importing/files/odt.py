"""OpenDocument text (.odt), as LibreOffice writes it."""

import re

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_paragraph_count
from game.decks.importing.documents.model import (
    LEVEL,
    LOST,
    Cell,
    Document,
    Mark,
    Paragraph,
    Picture,
    Table,
    Text,
)
from game.decks.importing.equations import from_mathml
from game.decks.importing.files import styling
from game.decks.importing.office import (
    children,
    descendants,
    elements,
    script_at,
)
from game.decks.importing.xml_stream import Node, pieces
from game.decks.progress import Progress
from game.i18n import _

Style = dict[str, str]

_STYLES = {"style", "list-style"}
_UNSEEN = {"tracked-changes", "annotation", "note", "ruby-text", "title", "desc", "number"}
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_LONGEST_CHAIN = 20


def read_odt(archive: Archive, progress: Progress) -> Document:
    xml = archive.read("content.xml")
    check_paragraph_count(xml.count(b"</text:p>"))
    reader = _Reader(archive)
    for node in elements(archive, "styles.xml", *_STYLES):
        reader.learn(node)
    blocks = reader.document.blocks
    tags = {"p", "h", "list", "table-row", "frame", "tracked-changes", *_STYLES}
    for node in pieces(xml, tags, progress, markers={"table"}):
        if node.tag in _STYLES:
            reader.learn(node)
        elif node.tag == "table":
            blocks.append(Table())
        elif node.tag == "table-row" and blocks and isinstance(table := blocks[-1], Table):
            table.rows.append([reader.cell(cell) for cell in children(node)])
        else:
            blocks += reader.paragraphs(node)
    return reader.document


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self.document = Document()
        self._archive = archive
        self._styles: dict[str, Style] = {}
        self._list_styles: dict[str, Node] = {}
        self._counts: dict[str, dict[int, int]] = {}  # by the list's style, then by depth
        self._count = 0

    def learn(self, node: Node) -> None:
        if node.tag == "list-style":
            self._list_styles[node.get("name")] = node
            return
        style = {"parent": node.get("parent-style-name")}
        for part in children(node):
            for name, value in part.attributes.items():
                if value != "transparent":
                    style[name.rpartition(":")[2]] = value
        self._styles[node.get("name")] = style

    def cell(self, cell: Node) -> Cell:
        shading = {"background-color": self._style(cell).get("background-color", "")}
        return self.paragraphs(cell, shading)

    def paragraphs(self, node: Node, outer: Style | None = None) -> list[Paragraph]:
        if node.tag == "list":
            return self._list(node, "", 0)
        if node.tag in _UNSEEN:
            return []
        if node.tag not in ("p", "h", "frame"):
            return [found for child in children(node) for found in self.paragraphs(child, outer)]
        self._count += 1
        check_paragraph_count(self._count)
        style = (outer or {}) | self._style(node)
        is_heading = node.tag == "h" or "Title" in (node.get("style-name"), style.get("parent"))
        paragraph = Paragraph(self._count, heading=is_heading)
        boxes: list[Node] = []
        paragraph.text = Text.joined(self._texts(node, style, paragraph, boxes))
        return [paragraph, *(found for box in boxes for found in self.paragraphs(box))]

    def _list(self, node: Node, outer_style: str, depth: int) -> list[Paragraph]:
        name = node.get("style-name", outer_style)
        levels = children(self._list_styles.get(name, Node("", {})))
        level = next((one for one in levels if one.get("level") == str(depth + 1)), Node("", {}))
        counts = self._counts.setdefault(name, {})
        goes_on = node.get("continue-numbering") == "true" or node.get("continue-list")
        if not depth and not goes_on:
            counts.clear()
        found: list[Paragraph] = []
        for item in children(node):
            for index, child in enumerate(children(item)):
                if child.tag == "list":
                    found += self._list(child, name, depth + 1)
                    continue
                own = self.paragraphs(child)
                if own and not index and item.tag == "list-item":
                    first = styling.whole_number(level.get("start-value"), 1)
                    following = counts.get(depth, first - 1) + 1
                    counts[depth] = styling.whole_number(item.get("start-value"), following)
                    counts.pop(depth + 1, None)
                    _label(own[0], level, counts[depth], depth)
                found += own
        return found

    def _texts(
        self, node: Node, style: Style, paragraph: Paragraph, boxes: list[Node]
    ) -> list[Text]:
        if style.get("display") == "none":
            self.document.note(_("Hidden text was left out."))
            return []
        marks = _marks(style)
        if node.tag == "frame" and (objects := descendants(node, "object", "object-ole")):
            return [self._equation(objects[0], marks)]
        texts = []
        for part in node.content:
            if isinstance(part, str):
                texts.append(Text.marked(_shown(part, style), marks))
            elif part.tag == "s":
                spaces = min(styling.whole_number(part.get("c"), 1), 200)
                texts.append(Text.marked(" " * spaces, marks))
            elif part.tag in _CHARACTERS:
                texts.append(Text(_CHARACTERS[part.tag]))
            elif part.tag == "image":
                paragraph.pictures += Picture.inside(self._archive, part.get("href"))
            elif part.tag in ("text-box", "p", "list"):
                boxes.append(part)
            elif part.tag not in _UNSEEN:
                inner = style | self._style(part) if part.tag == "span" else style
                texts += self._texts(part, inner, paragraph, boxes)
        return texts

    def _equation(self, node: Node, marks: int) -> Text:
        name = node.get("href").removeprefix("./").rstrip("/") + "/content.xml"
        found = node.all("math") or list(elements(self._archive, name, "math"))
        return Text.equation(from_mathml(found[0]), marks) if found else Text(LOST)

    def _style(self, node: Node) -> Style:
        found: Style = {}
        name = node.get("style-name")
        for _step in range(_LONGEST_CHAIN):
            if name not in self._styles:
                break
            found = self._styles[name] | found
            name = self._styles[name]["parent"]
        return found


def _label(paragraph: Paragraph, level: Node, count: int, depth: int) -> None:
    paragraph.depth = depth * LEVEL
    paragraph.bullet = level.tag != "list-level-style-number"
    style = level.get("num-format")[:1]  # a sample of the sequence, such as "a" or "а, б, …"
    if paragraph.bullet or not style:
        return
    label = styling.numeral(count, style)
    label = styling.list_label(level.get("num-prefix")[:40] + label + level.get("num-suffix")[:9])
    paragraph.text = Text.joined([Text(label), paragraph.text])


def _shown(text: str, style: Style) -> str:
    text = styling.in_font(re.sub(r"[ \t\r\n]+", " ", text), style.get("font-name", ""))
    return styling.scripts(text, script_at(style.get("text-position", "")))


def _marks(style: Style) -> int:
    return (
        Mark.BOLD * (style.get("font-weight") in ("bold", "600", "700", "800", "900"))
        | Mark.ITALIC * (style.get("font-style") == "italic")
        | Mark.UNDERLINE * (style.get("text-underline-style", "none") != "none")
        | styling.colour_mark(style.get("color", ""))
        | styling.shading_mark(style.get("background-color", ""))
    )
