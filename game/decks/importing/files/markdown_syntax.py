"""What markdown-it finds in a text: its code blocks and tables, and the marks within a line."""

import re
from dataclasses import dataclass, field
from functools import cache
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote

from game.decks.importing.documents.model import Mark, Picture, Text
from game.decks.importing.files.styling import colour_mark, scripted
from game.decks.importing.html_text import picture_sources
from game.lazy import LazyModule

if TYPE_CHECKING:
    import markdown_it
    from markdown_it.rules_inline import StateInline
else:
    markdown_it = LazyModule("markdown_it")  # most files have no Markdown in them

BOLD = re.compile(r"(?<![A-Za-z0-9*])\*\*([^\s*].{0,2000}?)\*\*(?![*\d])")

_LONGEST_LINE = 5_000  # a longer one is no card, and is left as typed
_MAY_HOLD_BLOCKS = re.compile(r"```|-:? *+\||\| *+:?-")
_MAY_HOLD_MARKS = re.compile(r"[\\`$\[*_<&=]")
_PADDING = "\u200b"
# What quizzes add to CommonMark. Gaps, products and powers are "typed": they are no emphasis.
_EXTRAS = re.compile(
    r"\\\((?P<latex>.{1,500}?)\\\)"
    r"|(?P<dollars>\$\$?)(?P<maths>[^\s$][^$]{0,500}+)(?<!\s)(?P=dollars)(?!\d)"
    r"|==(?P<shaded>[^\s=][^=]{0,500}+)(?<!\s)==(?![\w=])"
    r"|(?P<typed>_{3,}+|__\w+__(?=\()|(?<=[A-Za-z0-9)])\*\*?(?=[A-Za-z0-9(]))"
)
_TAG = re.compile(r"<(/?)(\w+)")
_COLOUR = re.compile(r"(background-)?color\W{1,3}?(#?\w+)")
_NAMED_COLOURS = {"red": Mark.RED, "green": Mark.GREEN, "black": 0, "gray": 0, "grey": 0}
_MARKS = {
    **dict.fromkeys(("b", "strong"), Mark.BOLD),
    **dict.fromkeys(("u", "ins"), Mark.UNDERLINE),
    **dict.fromkeys(("i", "em"), Mark.ITALIC),
    "mark": Mark.SHADED,
    **dict.fromkeys(("sup", "sub", "code", "kbd"), 0),
}
_LAYOUT_TAG = re.compile(
    "details|summary|p|div|span|center|h[1-6]|a|[uo]l|li|font|small|blockquote"
)
_ADDRESS = re.compile(r"https?:|[#./]")


@dataclass(slots=True)
class BlockLine:
    """A line of a code block or a table. A fence, or the rule under a header, holds nothing."""

    is_code: bool = False
    is_header: bool = False
    cells: list[str] = field(default_factory=list)


class _Opened(NamedTuple):
    tag: str
    start: int  # the index of the part that stands for the tag itself
    marks: int


@cache
def _parser() -> "markdown_it.MarkdownIt":
    parser = markdown_it.MarkdownIt("zero", {"html": True})
    parser.enable(["fence", "table", "escape", "backticks", "emphasis", "entity"])
    parser.enable(["link", "image", "html_inline"])
    parser.inline.ruler.before("escape", "extras", _extra)
    return parser


def find_blocks(rows: list[str]) -> dict[int, BlockLine]:
    """By their indexes, the rows that are in a code block or a table."""
    if not _MAY_HOLD_BLOCKS.search("\n".join(rows)):
        return {}
    # In a quiz a row of tildes is an ornament, and not a fence.
    text = "\n".join("" if row.startswith("~~~") else row for row in map(str.lstrip, rows))
    tokens: list[markdown_it.token.Token] = []
    _parser().block.parse(text, _parser(), {}, tokens)
    found: dict[int, BlockLine] = {}
    row, header = BlockLine(), -1
    for token in tokens:
        start, end = token.map or (0, 0)
        if token.type == "fence":
            found |= {index: BlockLine() for index in range(start, end)}
            for index in range(start + 1, min(end, start + 1 + len(token.content.splitlines()))):
                found[index].is_code = True
        elif token.type == "table_open":
            header, found[start + 1] = start, BlockLine()
        elif token.type == "tr_open" and "|" in rows[start] and header >= 0:
            row = found[start] = BlockLine(is_header=start == header)
        elif token.type == "tr_open":  # text that follows a table with no blank line
            header = -1
        elif token.type == "tr_close":
            row = BlockLine()
        elif token.type == "inline":
            row.cells.append(token.content)
    return found


def read_inline(line: str) -> tuple[Text, tuple[Picture, ...]]:
    """The line's marked text, and its pictures, which are links."""
    if len(line) > _LONGEST_LINE or not _MAY_HOLD_MARKS.search(line):
        return Text(line), ()
    line = BOLD.sub(_padded, line.removesuffix("</summary>"))
    parts: list[Text] = []
    opened: list[_Opened] = []
    sources: list[str] = []
    address = ""
    for token in _parser().parseInline(line)[0].children or ():
        content = token.content.replace(_PADDING, "")
        if token.type == "image":
            sources.append(unquote(str(token.attrs["src"])))
        elif token.type == "html_inline" and (found := picture_sources(content)):
            sources += found
        elif token.type == "html_inline":
            _take_tag(content, parts, opened)
        elif token.type == "link_open":  # but "a[i](x)" is no link
            address = unquote(str(token.attrs["href"]))
            parts.append(Text("" if _ADDRESS.match(address) else "["))
        elif token.type == "link_close":
            parts.append(Text("" if _ADDRESS.match(address) else f"]({address})"))
        elif token.nesting:
            _take_tag(f"<{'/' * (token.nesting < 0)}{token.tag}>", parts, opened)
        elif token.type in ("latex", "maths"):
            parts.append(Text.equation(content))
        elif token.type == "shaded":
            parts.append(_with_marks(read_inline(content)[0], Mark.SHADED))
        else:
            parts.append(Text(content))
    return Text.joined(parts), tuple(Picture(source, b"") for source in sources)


def _padded(bold: re.Match[str]) -> str:
    """CommonMark sees no bold in "**Answer:**B" or "**Answer: **" unless a letter ends it."""
    before, after = bold.string[: bold.start()][-1:], bold.string[bold.end() :][:1]
    start, end = before.isalnum(), after.isalnum() or bold[1][-1].isspace()
    return f"**{_PADDING * start}{bold[1]}{_PADDING * end}**"


def _extra(state: "StateInline", silent: bool) -> bool:
    found = _EXTRAS.match(state.src, state.pos, state.posMax)
    if not found or not found.lastgroup:
        return False
    if not silent:
        state.push(found.lastgroup, "", 0).content = found[found.lastgroup]
    state.pos = found.end()
    return True


def _take_tag(html: str, parts: list[Text], opened: list[_Opened]) -> None:
    """A tag that is unknown, or a mark that is never closed, is what the question is about."""
    found = _TAG.match(html)
    is_end, tag = (bool(found[1]), found[2]) if found else (False, "")
    is_layout = bool(_LAYOUT_TAG.fullmatch(tag))
    if tag == "br" or (is_end and tag == "summary"):
        parts.append(Text("\n"))
    elif is_end and opened and opened[-1].tag == tag:
        _tag, start, marks = opened.pop()
        inside = Text.joined(parts[start + 1 :])
        inside = Text(scripted(inside.plain, tag)) if tag in ("sup", "sub") else inside
        parts[start:] = [_with_marks(inside, marks)]
    else:
        if not is_end and (tag in _MARKS or tag in ("font", "span")):
            opened.append(_Opened(tag, len(parts), _MARKS.get(tag) or _paint(html)))
        parts.append(Text("" if is_layout else html))


def _paint(html: str) -> int:
    """The mark of "color: red" or "background-color=#ff0"."""
    found = _COLOUR.search(html)
    if not found:
        return 0
    colour = found[2].lower()
    other = colour_mark(colour) if colour.startswith("#") else Mark.COLOURED
    return Mark.SHADED if found[1] else _NAMED_COLOURS.get(colour, other)


def _with_marks(text: Text, marks: int) -> Text:
    if not text.marks:
        return Text.marked(text.plain, marks)
    return Text(text.plain, bytes(one | marks for one in text.marks))
