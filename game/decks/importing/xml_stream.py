"""XML, read piece by piece and within the limits."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass, field
from html.entities import html5
from xml.parsers import expat

from game.decks.importing.bounds import check_limit, check_nesting
from game.decks.limits import MAX_CARDS
from game.decks.model import RefusedError
from game.decks.progress import Progress, unwatched
from game.i18n import N_, _

_CHUNK = 1 << 16
_OFFICE_NESTING = 100  # an ordinary text box is already past the limit for question files
_MAX_PIECE_ELEMENTS = 200_000
_MAX_TAGS = 120 * MAX_CARDS
_MAX_DECLARED = 100  # attributes, in a DOCTYPE
_MAX_TAG_BYTES = 4_000_000
_AMPERSAND = re.compile(
    r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(?!#|(?:amp|lt|gt|quot|apos);)(\w{1,32};)?", re.S
)


@dataclass(slots=True)
class Node:
    """An element. Its tag has no prefix, and its text lies between its children."""

    tag: str
    attributes: dict[str, str]
    line: int = 0
    content: list["Node | str"] = field(default_factory=list)

    def __bool__(self) -> bool:
        return bool(self.tag)

    def get(self, name: str, default: str = "") -> str:
        """An attribute, whatever its prefix."""
        if name in self.attributes:
            return self.attributes[name]
        for key, value in self.attributes.items():
            if key.endswith(":" + name):
                return value
        return default

    def all(self, tag: str) -> list["Node"]:
        return [part for part in self.content if isinstance(part, Node) and part.tag == tag]

    def find(self, *path: str) -> "Node":
        """The first element down a path, or else NOTHING, which is false."""
        for part in self.content:
            if isinstance(part, Node) and part.tag == path[0]:
                return part.find(*path[1:]) if path[1:] else part
        return NOTHING

    def value(self, *path: str) -> str:
        """A setting, as Microsoft Office writes one."""
        return self.find(*path).get("val")

    def words(self, *path: str) -> str:
        return self.find(*path).text.strip()

    def descendants(self, *tags: str) -> Iterator["Node"]:
        """The outermost elements of these kinds inside this one, in order."""
        for child in self.children:
            yield from [child] if child.tag in tags else child.descendants(*tags)

    @property
    def children(self) -> list["Node"]:
        """Of content that is stored in two forms, for new and for old readers, only the first."""
        found = [part for part in self.content if isinstance(part, Node)]
        return found[:1] if self.tag == "AlternateContent" else found

    @property
    def text(self) -> str:
        return "".join([part if isinstance(part, str) else part.text for part in self.content])


NOTHING = Node("", {})


def check_tag_count(data: bytes | str) -> None:
    message = N_("This file has more than {count} XML tags. Copy the questions to a new file.")
    check_limit(data.count("<") if isinstance(data, str) else data.count(b"<"), _MAX_TAGS, message)


def forgiven(text: str) -> str:
    """XML as people write it, made sound: HTML's entities, a bare &, a blank first line."""

    def mended(found: re.Match[str]) -> str:
        if found[0][0] == "<":
            return found[0]
        characters = html5.get(found[1] or "")
        if characters is None:
            return "&amp;" + found[0][1:]
        return "".join(f"&#{ord(character)};" for character in characters)

    text = re.sub(r"\A(\s*+)<\?xml[^>]*>", r"\1", text)
    return text if "<!ENTITY" in text or "&" not in text else _AMPERSAND.sub(mended, text)


def pieces(
    data: bytes | str,
    tags: Collection[str],
    progress: Progress = unwatched,
    *,
    markers: Collection[str] = (),
    nesting: int = _OFFICE_NESTING,
) -> Iterator[Node]:
    """Each outermost element of `tags` whole, and each of `markers` without its content."""
    check_tag_count(data)
    parser = expat.ParserCreate()
    ready: list[Node] = []
    open_nodes: list[Node] = []
    depth = size = declared = 0

    def start(name: str, attributes: dict[str, str]) -> None:
        nonlocal depth, size
        depth += 1
        if depth > nesting:
            check_nesting(depth, nesting, parser.CurrentLineNumber)
        tag = name.rpartition(":")[2]
        if open_nodes or tag in tags:
            node = Node(tag, attributes, parser.CurrentLineNumber)
            if open_nodes:
                open_nodes[-1].content.append(node)
            size = size + 1 if open_nodes else 0
            open_nodes.append(node)
        elif tag in markers:
            ready.append(Node(tag, attributes))

    def end(name: str) -> None:
        nonlocal depth
        depth -= 1
        if open_nodes:
            node = open_nodes.pop()
            if not open_nodes:
                ready.append(node)

    def characters(text: str) -> None:
        if open_nodes:
            open_nodes[-1].content.append(text)

    def declare_entity(name: str, _parameter: bool, value: str | None, *_rest: object) -> None:
        # One that stands for a character or two, such as &nbsp;, cannot multiply anything.
        if value is None or "&" in value or len(value) > len(name) + 2:
            refuse_declaration()

    def declare_attribute(_tag: str, _name: str, _type: str, default: object, _needed: int) -> None:
        nonlocal declared
        declared += 1  # each is looked at for every element
        if default is not None or declared > _MAX_DECLARED:
            refuse_declaration()

    def refuse_declaration() -> None:
        raise RefusedError(
            _(
                "This XML declares entities or defaults of its own, which could swell it without "
                "limit. Remove its DOCTYPE, or export it again."
            ),
            parser.CurrentLineNumber,
        )

    parser.buffer_text = True
    parser.StartElementHandler = start
    parser.EndElementHandler = end
    parser.CharacterDataHandler = characters
    parser.EntityDeclHandler = declare_entity
    parser.AttlistDeclHandler = declare_attribute
    for offset in range(0, len(data) + 1, _CHUNK):
        progress(offset / (len(data) + 1))
        try:
            parser.Parse(data[offset : offset + _CHUNK], offset + _CHUNK > len(data))
        except (expat.ExpatError, LookupError, ValueError) as error:
            cause = str(error).partition(":")[0]
            message = _("The XML in this file is damaged ({cause}). Save or export it again.")
            raise RefusedError(
                message.format(cause=cause),
                parser.CurrentLineNumber if isinstance(data, str) else 0,
            ) from error
        unfinished = offset - parser.CurrentByteIndex
        if (open_nodes and size > _MAX_PIECE_ELEMENTS) or unfinished > _MAX_TAG_BYTES:
            raise RefusedError(_("One item in this file is far too large to be a question."))
        yield from ready
        ready.clear()
