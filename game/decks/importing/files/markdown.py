"""Plain text and Markdown, as a paragraph for each line.

A quiz needs its lines, numbers and stars as they were typed, so markdown-it is asked only for the
code blocks, the tables and the marks within a line. Marks that plain text may use for itself
(`*`, `_`, `$`, tags, backslashes) are read only where the file is clearly Markdown.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import groupby
from urllib.parse import unquote

import markdown_it
from markdown_it.rules_inline import StateInline

from game.decks.importing.bounds import watched
from game.decks.importing.documents.model import (
    Block,
    Document,
    Mark,
    Paragraph,
    Picture,
    Table,
    Text,
)
from game.decks.importing.files.styling import colour_mark, scripted
from game.decks.importing.html_text import picture_sources
from game.decks.importing.words import Word, mentions
from game.decks.progress import Progress, unwatched

_Opened = tuple[str, int, int]  # a tag, the index of the part that stands for it, and its marks

_SIGNS = re.compile(
    r"^#{1,6} \w|^ *+```|^ *+[-*] \[[ xX]\]"
    r"|\*\*\w[^*\n]*+\*\*|(?<!\S)`[^`\n]++`(?!\w)|<details|!\[|\w[.?!]?<br>$|^\d++\\[.)] ",
    re.M,
)
_PASTED = re.compile(r"^#{2,6} \S|(?<!\S)\*\*\w[^*\n]{2,300}+\*\*(?!\w)")
_HEADING = re.compile(r"#{1,6}\s+")
_BULLET = re.compile(r"[-*]\s+")
_STARRED_LINES = re.compile(r"(?:^[ \t]*+\* .*+\n){2}([ \t]*+\* )?", re.MULTILINE)
_LINK = re.compile(r"\[[^\]]*+\]\(http.*|https?://\S+")
_RULE = re.compile(r"([-=*+~#—─])(?: ?\1){2,}+|_{3}|# ?[-=#*]{4,}+")
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)|\A---\n(?:[\w-]++:.*?\n)---\n", re.DOTALL)
_MAY_BE_MARKED = re.compile(r"[*<]|://")
_SUMMARY = re.compile(r"<summary>\s*+(.{1,500}?)\s*</summary>")
_FOLDED = re.compile(r"<details.*?(?:</details>|\Z)", re.DOTALL)
_FRAME = re.compile(r"(?:\s*+</?(?:table|tbody|tr|td)>){2,}+")  # which some put round an answer
_UNDER_HEADER = re.compile(r"-:? *+\||\| *+:?-")

# Within a line
_BOLD = re.compile(r"(?<![A-Za-z0-9*])\*\*([^\s*].{0,2000}?)\*\*(?!\*|(?<![-.:)\]]\*\*)\d)")
_ITALIC = re.compile(r"\*\w[^*]*+\*|_[^\W_][^_]*+_")
_LONGEST_LINE = 5_000  # a longer one is no card, and is left as typed
_MAY_HOLD_MARKS = re.compile(r"[\\`$\[*_<&=]")
_PADDING = "\u200b"
# What quizzes add to CommonMark. Gaps, products, powers and a tag that is asked about stay "typed".
_EXTRAS = re.compile(
    r"\\\((?P<latex>.{1,500}?)\\\)"
    r"|(?P<dollars>\$\$?)(?P<maths>[^\s$][^$]{0,500}+)(?<!\s)(?P=dollars)(?!\d)"
    r"|==(?P<shaded>[^\s=][^=]{0,500}+)(?<!\s)==(?![\w=])"
    r"|(?P<typed>_{3,}+|__\w+__(?=\()|(?<=[A-Za-z0-9)])\*\*?(?=[A-Za-z0-9(])"
    r"|(?<=\S )<(?:p|div|span|h[1-6]|a|[uo]l|li)>(?!.*</))"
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
_LAYOUT_TAG = "details|summary|p|div|span|center|h[1-6]|a|[uo]l|li|font|small|blockquote"
_ADDRESS = re.compile(r"https?:|[#./]")


def read_text(text: str, progress: Progress, *, literal: bool = False) -> Document:
    """With `literal`, nothing at all is markup."""
    text = text.replace("\xa0", " ").replace("\u200b", "")
    if literal:
        lines = enumerate(watched(text.split("\n"), progress), 1)
        return Document([Paragraph(number, Text(row)) for number, row in lines])
    is_markdown = any(sign in text for sign in "#`[*<\\") and bool(_SIGNS.search(text))
    if is_markdown:
        text = _COMMENT.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)
    runs_of_stars = _STARRED_LINES.finditer(text if "* " in text else "")
    reader = _Reader(is_markdown, any(is_markdown or run[1] for run in runs_of_stars))
    reader.has_folded_cards = _are_folded_cards(text)
    rows = text.split("\n")
    reader.read(rows, range(1, len(rows) + 1), progress)
    return Document(reader.blocks)


def with_markdown_read(document: Document) -> Document:
    """For a file into which Markdown was pasted, stars and all, as from a chat."""
    texts = [block.text.plain for block in document.blocks if isinstance(block, Paragraph)]
    if sum(bool(_PASTED.search(text)) for text in texts) < max(3, len(texts) / 15):
        return document
    reader = _Reader(is_markdown=True, has_star_bullets=True)
    for is_text, run in groupby(document.blocks, key=_is_just_text):
        if is_text:
            paragraphs = [one for one in run if isinstance(one, Paragraph)]
            lines = [(one.place, row) for one in paragraphs for row in one.text.plain.split("\n")]
            reader.read([row for _place, row in lines], [place for place, _row in lines])
        else:
            reader.blocks += run
    return Document(reader.blocks, document.notes)


def _are_folded_cards(text: str) -> bool:
    """Whether each summary is a card's front, and not a "Hint 2" or a chapter of questions."""
    fronts = [re.sub(r"\d", "", summary) for summary in _SUMMARY.findall(text)]
    if len(set(fronts)) <= max(2, 0.8 * len(fronts)):
        return False
    has_little_else = len(_FOLDED.sub("", text)) < len(text) / 4
    return has_little_else and _SUMMARY.sub("", text).count("?") < len(fronts) / 2


def _is_just_text(block: Block) -> bool:
    return isinstance(block, Paragraph) and not block.pictures and not block.bullet


@dataclass
class _Reader:
    is_markdown: bool
    has_star_bullets: bool  # or else a star marks the right option
    has_folded_cards: bool = False
    in_answer: bool = False  # one that is folded away
    blocks: list[Block] = field(default_factory=list)

    def read(self, rows: list[str], places: Sequence[int], progress: Progress = unwatched) -> None:
        taken = self._code_and_tables(rows, places)
        for index, row in enumerate(watched(rows, progress)):
            is_plain = not (self.is_markdown or self.in_answer) and row[:1].isalnum()
            if index in taken:
                self.blocks += taken[index]
            elif is_plain and not _MAY_BE_MARKED.search(row):  # most rows, and quickly
                self.blocks.append(Paragraph(places[index], Text(row)))
            else:
                self._take(places[index], row)

    def _code_and_tables(self, rows: list[str], places: Sequence[int]) -> dict[int, list[Block]]:
        """What each row of them gives, by its index. A table is given by its first row."""
        text = "\n".join(rows)
        if "```" not in text and not ("|" in text and _UNDER_HEADER.search(text)):
            return {}
        # In a quiz a row of tildes is an ornament, and not a fence.
        text = "\n".join("" if row.startswith("~~~") else row for row in map(str.lstrip, rows))
        tokens: list[markdown_it.token.Token] = []
        _parser().block.parse(text, _parser(), {}, tokens)
        found: dict[int, list[Block]] = {}
        table = None
        for token in tokens:
            start, end = token.map or (0, 0)
            if token.type == "fence":
                found |= {at: [] for at in range(start, end)}
                for at in range(start + 1, end)[: len(token.content.splitlines())]:
                    found[at] = [Paragraph(places[at], Text(rows[at].rstrip()), code=True)]
            elif token.type == "table_open":
                found[start], found[start + 1] = [table := Table()], []
            elif token.type == "tr_open" and table and "|" in rows[start]:
                found.setdefault(start, [])
                table.rows.append([])
            elif token.type in ("tr_open", "table_close"):  # text may follow with no blank line
                table = None
            elif token.type == "inline" and table:
                table.rows[-1].append([self._with_text(Paragraph(places[start]), token.content)])
        return found

    def _take(self, number: int, row: str) -> None:
        blocks, line = self.blocks, row.strip()
        if (summary := _SUMMARY.search(line)) and self._fold(number, summary):
            self._take(number, line[summary.end() :].replace("<summary>", ""))
        elif self.in_answer:
            self.in_answer = "</details>" not in line
            paragraph = self._paragraph(number, line)
            paragraph.code, paragraph.heading, paragraph.bullet = True, False, False
            blocks += [paragraph] if paragraph.text and not _FRAME.fullmatch(line) else []
        elif not line or _RULE.fullmatch(line):
            blocks.append(Paragraph(number))
        else:
            blocks.append(self._paragraph(number, row))

    def _fold(self, number: int, summary: re.Match[str]) -> bool:
        """What is folded away is an answer: to its summary, or else to the question above."""
        text = self._with_text(Paragraph(number), summary[1]).text
        words = re.findall(r"\w+", text.plain)
        asks = self.has_folded_cards or (text.plain.endswith(("?", "？")) and len(words) > 2)
        if not asks and not (words[1:] and mentions(words, Word.ANSWER)):
            return False
        if asks:
            self.blocks.append(Paragraph(number, Text.joined([Text("Question: "), text])))
        self.blocks.append(Paragraph(number, Text("Answer:")))
        self.in_answer = asks
        return True

    def _paragraph(self, number: int, row: str) -> Paragraph:
        line = row.lstrip()
        paragraph = Paragraph(number, depth=len(row) - len(line))
        if self.is_markdown:
            line = line.removeprefix("> ").rstrip().removesuffix("\\")
        if start := _HEADING.match(line):
            paragraph.heading, line = True, line[start.end() :]
        elif (start := _BULLET.match(line)) and (self.has_star_bullets or line[0] != "*"):
            paragraph.bullet, line = True, line[start.end() :]
        paragraph.aside = not paragraph.bullet and bool(_LINK.fullmatch(line))
        return self._with_text(paragraph, line)

    def _with_text(self, paragraph: Paragraph, line: str) -> Paragraph:
        is_option = paragraph.bullet and re.fullmatch(r"<\w+>", line)  # in a quiz about HTML
        is_marked = (
            self.is_markdown or ("**" in line and _BOLD.search(line)) or _ITALIC.fullmatch(line)
        )
        if is_marked and not is_option:
            paragraph.text, paragraph.pictures = read_inline(line)
        else:
            paragraph.text = Text(line)
        return paragraph


@cache
def _parser() -> markdown_it.MarkdownIt:
    parser = markdown_it.MarkdownIt("zero", {"html": True})
    parser.enable(["fence", "table", "escape", "backticks", "emphasis", "entity"])
    parser.enable(["link", "image", "html_inline"])
    parser.inline.ruler.before("escape", "extras", _extra)
    return parser


def read_inline(line: str) -> tuple[Text, tuple[Picture, ...]]:
    """The line's marked text, and its pictures, which are links."""
    if len(line) > _LONGEST_LINE or not _MAY_HOLD_MARKS.search(line):
        return Text(line), ()
    line = _BOLD.sub(_padded, line.removesuffix("</summary>"))
    parts: list[Text] = []
    opened: list[_Opened] = []
    sources, address = [], ""
    line = line.replace("\0", "")  # which the parser would show as U+FFFD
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
    return Text.joined(parts), tuple(map(Picture, sources))


def _padded(bold: re.Match[str]) -> str:
    """CommonMark sees no bold in "**Answer:**B" or "**Answer: **" unless a letter ends it."""
    before, after = bold.string[: bold.start()][-1:], bold.string[bold.end() :][:1]
    start, end = before.isalnum(), after.isalnum() or bold[1][-1].isspace()
    return f"**{_PADDING * start}{bold[1]}{_PADDING * end}**"


def _extra(state: StateInline, silent: bool) -> bool:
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
    if tag == "br" or (is_end and tag == "summary"):
        parts.append(Text("\n"))
    elif is_end and opened and opened[-1][0] == tag:
        _tag, start, marks = opened.pop()
        inside = Text.joined(parts[start + 1 :])
        inside = Text(scripted(inside.plain, tag)) if tag in ("sup", "sub") else inside
        parts[start:] = [_with_marks(inside, marks)]
    else:
        if not is_end and (tag in _MARKS or tag in ("font", "span")):
            opened.append((tag, len(parts), _MARKS.get(tag) or _paint(html)))
        parts.append(Text("" if re.fullmatch(_LAYOUT_TAG, tag) else html))


def _paint(html: str) -> int:
    """The mark of "color: red" or "background-color=#ff0"."""
    found = _COLOUR.search(html)
    if not found:
        return 0
    colour = found[2].lower()
    other = colour_mark(colour) if colour.startswith("#") else Mark.COLOURED
    return Mark.SHADED if found[1] else _NAMED_COLOURS.get(colour, other)


def _with_marks(text: Text, marks: int) -> Text:
    marked = bytes(one | marks for one in text.marks or bytes(len(text.plain)))
    return Text(text.plain, marked) if marks else text
