"""Word's styles: what a paragraph or a run inherits, and which marks that comes to."""

from collections.abc import Iterable

from game.decks.importing.documents.model import Mark
from game.decks.importing.files.styling import colour_mark, shading_mark
from game.decks.importing.office import (
    children,
)
from game.decks.importing.xml_stream import Node

Properties = dict[str, Node]

_OFF = ("0", "false", "off", "none")
_SWITCHES = {"b": Mark.BOLD, "i": Mark.ITALIC, "u": Mark.UNDERLINE}
_LONGEST_CHAIN = 20


class Styles:
    def __init__(self, nodes: Iterable[Node]) -> None:
        self._styles = {node.get("styleId"): node for node in nodes}
        self._inherited: dict[tuple[str, str], Properties] = {}

    def inherited(self, style: str, kind: str) -> Properties:
        """A style's "pPr" or "rPr", with those of the styles that it is based on."""
        if (style, kind) not in self._inherited:
            found: Properties = {}
            name = style
            for _step in range(_LONGEST_CHAIN):
                if not name or name not in self._styles:
                    break
                found = properties(self._styles[name], kind) | found
                name = self._styles[name].find("basedOn").get("val")
            self._inherited[style, kind] = found
        return self._inherited[style, kind]

    def of_run(self, run: Node, paragraph_style: str) -> Properties:
        own = properties(run, "rPr")
        style = value(own, "rStyle")
        built_in = {"b": Node("b", {})} if style == "Strong" else {}
        styled = self.inherited(paragraph_style, "rPr") | self.inherited(style, "rPr")
        return built_in | styled | own

    def is_heading(self, style: str) -> bool:
        """A built-in style keeps its English name in every language, but not its id."""
        node = self._styles.get(style)
        name = node.find("name").get("val") if node else style
        return name.lower().startswith(("heading", "title"))


def properties(node: Node, kind: str) -> Properties:
    return {child.tag: child for child in children(node.find(kind))}


def value(found: Properties, tag: str, attribute: str = "val") -> str:
    return found[tag].get(attribute) if tag in found else ""


def is_on(found: Properties, tag: str) -> bool:
    return tag in found and value(found, tag) not in _OFF


def marks_of(found: Properties) -> int:
    if not found:
        return 0
    marks: int = sum(mark for tag, mark in _SWITCHES.items() if is_on(found, tag))
    if is_on(found, "highlight") and value(found, "highlight") != "white":
        marks |= Mark.SHADED
    return marks | shading_mark(value(found, "shd", "fill")) | colour_mark(value(found, "color"))
