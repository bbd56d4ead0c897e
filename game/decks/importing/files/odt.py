"""OpenDocument text (.odt), as LibreOffice writes it."""

import re
from collections.abc import Iterator

from game.decks.importing.archive import Archive
from game.decks.importing.bounds import check_paragraph_count
from game.decks.importing.documents.model import (
    LEVEL,
    LOST,
    Document,
    Paragraph,
    Picture,
    Table,
    Text,
)
from game.decks.importing.equations import from_mathml
from game.decks.importing.files import styling
from game.decks.importing.files.styling import Style, inherited, marks_of, whole_number
from game.decks.importing.office import elements
from game.decks.importing.xml_stream import NOTHING, Node, pieces
from game.decks.progress import Progress
from game.i18n import _

_STYLES = {"style", "list-style"}
_UNSEEN = {"tracked-changes", "annotation", "note", "ruby-text", "title", "desc", "number"}
_CHARACTERS = {"tab": "\t", "line-break": "\n"}
_WORD_NAMES = {"font-weight": "b", "font-style": "i", "text-underline-style": "u"}
_WORD_NAMES |= {"background-color": "shd", "font-name": "rFonts", "text-position": "vertAlign"}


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
            table.rows.append([list(reader.paragraphs(cell)) for cell in node.children])
        else:
            blocks += reader.paragraphs(node)
    return reader.document


class _Reader:
    def __init__(self, archive: Archive) -> None:
        self.document, self._archive, self._count = Document(), archive, 0
        self._styles: dict[str, Style] = {}
        self._levels: dict[tuple[str, str], Node] = {}  # by the list's style, and the level
        self._counts: dict[str, dict[int, int]] = {}

    def learn(self, node: Node) -> None:
        if node.tag == "list-style":
            self._levels |= {(node.get("name"), one.get("level")): one for one in node.children}
            return
        style = self._styles[node.get("name")] = {"parent": node.get("parent-style-name")}
        for name, value in (item for part in node.children for item in part.attributes.items()):
            if value != "transparent":
                name = name.rpartition(":")[2]
                style[_WORD_NAMES.get(name, name)] = value

    def paragraphs(self, node: Node, cell_fill: str = "") -> Iterator[Paragraph]:
        """Each is followed by those of the text boxes that are anchored in it."""
        style = inherited(self._styles, node.get("style-name"))
        if node.tag == "list":
            yield from self._list(node, "", 0)
        elif node.tag in ("p", "h", "frame"):
            self._count += 1
            check_paragraph_count(self._count)
            is_heading = node.tag == "h" or "Title" in (node.get("style-name"), style.get("parent"))
            paragraph, boxes = Paragraph(self._count, heading=is_heading), list[Node]()
            texts = self._runs(node, {"shd": cell_fill} | style, paragraph, boxes)
            paragraph.text = Text.joined(texts)
            yield from (paragraph, *(found for box in boxes for found in self.paragraphs(box)))
        elif node.tag not in _UNSEEN:
            for child in node.children:
                yield from self.paragraphs(child, cell_fill or style.get("shd", ""))

    def _list(self, node: Node, outer_style: str, depth: int) -> Iterator[Paragraph]:
        name = node.get("style-name", outer_style)
        level = self._levels.get((name, str(depth + 1)), NOTHING)
        counts = self._counts.setdefault(name, {})
        if not (depth or node.get("continue-numbering") == "true" or node.get("continue-list")):
            counts.clear()
        for item in node.children:
            for index, child in enumerate(item.children):
                if child.tag == "list":
                    yield from self._list(child, name, depth + 1)
                    continue
                own = list(self.paragraphs(child))
                if own and not index and item.tag == "list-item":
                    if restart := item.get("start-value"):
                        counts.pop(depth, None)
                    first = whole_number(restart or level.get("start-value"), 1)
                    _label(own[0], level, styling.count_item(counts, depth, first), depth)
                yield from own

    def _runs(self, node: Node, style: Style, into: Paragraph, boxes: list[Node]) -> Iterator[Text]:
        """The pictures go `into` the paragraph, and the text boxes into `boxes`."""
        if style.get("display") == "none":
            self.document.note(_("Hidden text was left out."))
            return
        if node.tag == "frame" and (found := next(node.descendants("object", "object-ole"), None)):
            name = found.get("href").removeprefix("./").rstrip("/") + "/content.xml"
            math = found.find("math") or next(elements(self._archive, name, "math"), None)
            yield Text.equation(from_mathml(math), marks_of(style)) if math else Text(LOST)
            return
        for part in node.content:
            if isinstance(part, str):
                yield styling.styled(re.sub(r"[ \t\r\n]+", " ", part), style)
            elif part.tag == "s":
                yield Text.marked(" " * min(whole_number(part.get("c"), 1), 200), marks_of(style))
            elif part.tag in _CHARACTERS:
                yield Text(_CHARACTERS[part.tag])
            elif part.tag == "image":
                into.pictures += Picture.inside(self._archive, part.get("href"))
            elif part.tag in ("text-box", "p", "list"):
                boxes.append(part)
            elif part.tag not in _UNSEEN:
                own = inherited(self._styles, part.get("style-name")) if part.tag == "span" else {}
                yield from self._runs(part, style | own, into, boxes)


def _label(paragraph: Paragraph, level: Node, count: int, depth: int) -> None:
    paragraph.bullet, paragraph.depth = level.tag != "list-level-style-number", depth * LEVEL
    # The format is a sample of the sequence, such as "a" or "а, б, …".
    if not paragraph.bullet and (first := level.get("num-format")[:1]):
        label = level.get("num-prefix")[:40] + styling.numeral(count, first)
        paragraph.text = styling.labelled(label + level.get("num-suffix")[:9], paragraph.text)
