"""Word documents (.docx), with tracked changes accepted and hidden text left out."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, partial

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
from game.decks.importing.equations import from_omml
from game.decks.importing.files import styling
from game.decks.importing.files.styling import Style, inherited, is_on, marks_of, whole_number
from game.decks.importing.office import Part, elements
from game.decks.importing.xml_stream import NOTHING, Node, pieces
from game.decks.progress import Progress
from game.i18n import _

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_UNSEEN = ("del", "moveFrom", "pPr", "rPr", "rt", "sdtPr", "instrText")
_VALUES = {"shd": "fill", "rFonts": "ascii"}  # the settings whose attribute is not "val"
_BULLET = "•"
_SEQUENCES = {
    **{"lowerLetter": "a", "lowerRoman": "i", "russianLower": "а"},
    **{"upperLetter": "A", "upperRoman": "I", "russianUpper": "А"},
    **dict.fromkeys(("hebrew1", "hebrew2"), "אבגדהוזח"),
    **dict.fromkeys(("aiueo", "aiueoFullWidth"), "アイウエオカキク"),
    "arabicAlpha": "أبتثجحخد",
    "arabicAbjad": "أبجدهوزح",
    "thaiLetters": "กขคงจฉชซ",
    "ganada": "가나다라마바사아",
    "chosung": "ㄱㄴㄷㄹㅁㅂㅅㅇ",
    "hindiVowels": "कखगघङचछज",
    "decimalEnclosedCircle": "①②③④⑤⑥⑦⑧⑨⑩",
}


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
        elif not node.find("trPr", "del"):
            if not blocks or not isinstance(table := blocks[-1], Table):
                blocks.append(table := Table())
            table.rows.append(list(reader.cells(node)))
    return reader.document


class _Reader:
    def __init__(self, part: Part) -> None:
        def related(kind: str, *tags: str) -> Iterator[Node]:
            return elements(part.archive, part.target(kind, f"word/{kind}.xml"), *tags)

        self.document, self._part, self._count = Document(), part, 0
        self._lists = _Lists(related("numbering", "abstractNum", "num"))
        styles = {"Strong": {"b": "1", "parent": ""}}
        for node in related("styles", "style"):
            about = {"name": node.value("name"), "parent": node.value("basedOn")}
            styles[node.get("styleId")] = _own_style(node) | about
        self._style = cache(partial(inherited, styles))

    def cells(self, row: Node) -> Iterator[list[Paragraph]]:
        for cell in row.descendants("tc"):
            fill = cell.find("tcPr", "shd").get("fill")
            yield [found for node in cell.descendants("p") for found in self.paragraphs(node, fill)]
            span = whole_number(cell.value("tcPr", "gridSpan"), 1)
            yield from ([] for _column in range(1, min(span, 64)))

    def paragraphs(self, node: Node, cell_fill: str = "") -> list[Paragraph]:
        """The paragraph, then those of the text boxes that are anchored in it."""
        self._count += 1
        check_paragraph_count(self._count)
        name = node.value("pPr", "pStyle")
        style = self._style(name) | _own_style(node) | {"cellFill": cell_fill}
        # A built-in style keeps its English name in every language, but not its id.
        is_heading = style.get("name", name).lower().startswith(("heading", "title"))
        paragraph, boxed = Paragraph(self._count, heading=is_heading), list[Node]()
        text = paragraph.text = Text.joined(self._runs(node, style, paragraph, boxed))
        ending = node.find("pPr")  # its "rPr" is for the paragraph's mark and its label
        if not text.plain.strip() and not boxed and _own_style(ending).keys() & {"del", "vanish"}:
            return []
        depth = whole_number(style.get("ilvl", ""))
        label = self._lists.next_label(style["numId"], depth) if "numId" in style else ""
        paragraph.bullet, paragraph.depth = label == _BULLET, depth * LEVEL
        if label and not paragraph.bullet:
            marks = marks_of(_own_style(ending)) & text.style()
            paragraph.text = styling.labelled(label, text, marks)
        return [paragraph, *(found for inner in boxed for found in self.paragraphs(inner))]

    def _runs(self, node: Node, style: Style, into: Paragraph, boxed: list[Node]) -> Iterator[Text]:
        """The pictures go `into` the paragraph, and the paragraphs of text boxes into `boxed`."""
        for child in node.children:
            if child.tag in _UNSEEN:
                continue
            if child.tag == "r":
                named = self._style(child.value("rPr", "rStyle"))
                if not is_on(run := style | named | _own_style(child), "vanish"):
                    yield from self._runs(child, run, into, boxed)
                elif child.text.strip():
                    self.document.note(_("Hidden text was left out."))
            elif child.tag == "t":
                yield _shown(child.text, style)
            elif child.tag == "oMath":
                first = next(child.descendants("r"), child)
                yield Text.equation(from_omml(child), marks_of(style | _own_style(first)))
            elif child.tag == "txbxContent":
                boxed += child.descendants("p")
            elif child.tag in ("blip", "imagedata"):
                name = self._part.target(child.get("embed") or child.get("id"))
                into.pictures += Picture.inside(self._part.archive, name)
            elif sign := _sign(child):
                yield Text.marked(sign, marks_of(style))
            else:
                yield from self._runs(child, style, into, boxed)


def _own_style(node: Node) -> Style:
    """Of a style, a paragraph or a run."""
    style, layout = Style(), node.find("pPr")
    for part in node.all("rPr") + layout.all("numPr"):
        style |= {one.tag: one.get(_VALUES.get(one.tag, "val")) for one in part.children}
    shading = layout.find("shd")
    return style | {"paragraphFill": shading.get("fill")} if shading else style


def _shown(text: str, style: Style) -> Text:
    # LibreOffice may write a power as a few characters moved off the line.
    if len(text) <= 3 and abs(whole_number(style.get("position", ""))) >= 3:
        style = style | {"vertAlign": style["position"]}
    return styling.styled(text, style)


def _sign(node: Node) -> str:
    """What an element shows, if it stands for a character."""
    if node.tag == "sym":
        is_code = re.fullmatch("[0-9a-fA-F]{1,4}", node.get("char"))
        return styling.symbol(int(is_code[0], 16), node.get("font")) if is_code else LOST
    if node.tag == "checkBox":
        state = {child.tag: child.get("val") for child in node.children}
        return "☒ " if is_on(state, "checked" if "checked" in state else "default") else "☐ "
    if node.tag in ("chart", "relIds") or node.find("OLEObject"):
        return LOST  # a chart, a diagram, or an object such as MathType's
    return _CHARACTERS.get(node.tag, "")


class _Lists:
    """A document stores none of its lists' numbers, only how to count and write them."""

    def __init__(self, nodes: Iterable[Node]) -> None:
        self._nodes: dict[tuple[str, str], Node] = {}  # by their kind and id
        self._counts: dict[str, dict[int, int]] = {}
        self._begun: set[tuple[str, int]] = set()
        for node in nodes:
            self._nodes[node.tag, node.get(f"{node.tag}Id")] = node
            if style := node.value("styleLink"):  # through which other definitions borrow this one
                self._nodes["link", style] = node

    def next_label(self, list_id: str, depth: int) -> str:
        """Counts one more item of a list, and gives its label: a bullet, "3.", "b)" or none."""
        instance = self._nodes.get(("num", list_id), NOTHING)
        if not (level := self._level(instance, depth)):
            return ""
        if level.value("numFmt") == "bullet":
            return "✓" if level.value("lvlText") in ("\uf0fc", "\uf0fe", "✓", "✔") else _BULLET
        counts = self._counts.setdefault(instance.value("abstractNumId"), {})
        restart = _at_depth(instance, "lvlOverride", depth).find("startOverride")
        if restart and (list_id, depth) not in self._begun:
            counts.pop(depth, None)
        self._begun.add((list_id, depth))
        first = whole_number((restart or level.find("start")).get("val"), 1)
        styling.count_item(counts, depth, first)

        def written(place: re.Match[str]) -> str:
            at = int(place[1]) - 1
            kind = self._level(instance, at).value("numFmt")
            number = styling.numeral(counts.get(at, 1), _SEQUENCES.get(kind, "1"))
            return "" if kind == "none" else number

        return re.sub(r"%(\d)", written, level.find("lvlText").get("val", f"%{depth + 1}.")[:60])

    def _level(self, instance: Node, depth: int) -> Node:
        definition = self._nodes.get(("abstractNum", instance.value("abstractNumId")), NOTHING)
        definition = self._nodes.get(("link", definition.value("numStyleLink")), definition)
        own = _at_depth(instance, "lvlOverride", depth).find("lvl")
        return own or _at_depth(definition, "lvl", depth)


def _at_depth(node: Node, tag: str, depth: int) -> Node:
    return next((child for child in node.all(tag) if child.get("ilvl") == str(depth)), NOTHING)
