"""Plain text and Markdown, as a paragraph for each line.

A quiz needs its lines, numbers and stars as they were typed, so markdown-it is asked only for the
code blocks, the tables and the marks within a line. Marks that plain text may use for itself
(`*`, `_`, `$`, tags, backslashes) are read only where the file is clearly Markdown.
"""

import re
from collections.abc import Sequence
from itertools import groupby

from game.decks.importing.bounds import watched
from game.decks.importing.documents.model import (
    Block,
    Document,
    Paragraph,
    Table,
    Text,
    paragraphs_in,
)
from game.decks.importing.files.markdown_syntax import BOLD, find_blocks, read_inline
from game.decks.importing.words import Word, means
from game.decks.progress import Progress, unwatched

_SIGNS = re.compile(
    r"^#{1,6} \w|^ *+```|^ *+[-*] \[[ xX]\]"
    r"|\*\*\w[^*\n]*+\*\*|(?<!\S)`[^`\n]++`(?!\w)|<details|!\[|\w[.?!]?<br>$",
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


def read_text(text: str, progress: Progress, *, literal: bool = False) -> Document:
    """With `literal`, nothing at all is markup."""
    text = text.replace("\xa0", " ").replace("\u200b", "")
    if literal:
        lines = enumerate(watched(text.split("\n"), progress), 1)
        return Document([Paragraph(number, Text(row)) for number, row in lines])
    is_markdown = any(sign in text for sign in "#`[*<") and bool(_SIGNS.search(text))
    if is_markdown:
        text = _COMMENT.sub(lambda hidden: "\n" * hidden[0].count("\n"), text)

    reader = _Reader(
        is_markdown,
        any(
            is_markdown or found[1]
            for found in _STARRED_LINES.finditer(text if "* " in text else "")
        ),
    )
    rows = text.split("\n")
    reader.read(rows, range(1, len(rows) + 1), progress)
    return reader.document


def with_markdown_read(document: Document) -> Document:
    """For a file into which Markdown was pasted, stars and all, as from a chat."""
    paragraphs = [block for block in document.blocks if isinstance(block, Paragraph)]
    if sum(bool(_PASTED.search(one.text.plain)) for one in paragraphs) < max(
        3, len(paragraphs) / 15
    ):
        return document
    reader = _Reader(is_markdown=True, has_star_bullets=True)
    for is_text, blocks in groupby(document.blocks, key=_is_just_text):
        if is_text:
            lines = [(one.place, row) for one in paragraphs_in(blocks) for row in one.text.lines()]
            reader.read([row.plain for _place, row in lines], [place for place, _row in lines])
        else:
            reader.document.blocks += blocks
    return Document(reader.document.blocks, document.notes)


def _is_just_text(block: Block) -> bool:
    return isinstance(block, Paragraph) and not block.pictures and not block.bullet


class _Reader:
    def __init__(self, is_markdown: bool, has_star_bullets: bool) -> None:
        self.document = Document()
        self._is_markdown = is_markdown
        self._has_star_bullets = has_star_bullets  # or else a star marks the right option
        self._in_answer = False

    def read(self, rows: list[str], places: Sequence[int], progress: Progress = unwatched) -> None:
        blocks, roles = self.document.blocks, find_blocks(rows)
        table, is_plain = Table(), not self._is_markdown
        for index, row in enumerate(watched(rows, progress)):
            number, role = places[index], roles.get(index)
            if (
                role is None
                and is_plain
                and not self._in_answer
                and row[:1].isalnum()
                and not _MAY_BE_MARKED.search(row)
            ):
                blocks.append(Paragraph(number, Text(row)))  # most rows, and quickly
            elif role is None:
                self._take(number, row)
            elif role.is_code:
                blocks.append(Paragraph(number, Text(row.rstrip()), code=True))
            elif role.cells:
                if role.is_header:
                    blocks.append(table := Table())
                table.rows.append([[self._with_text(Paragraph(number), one)] for one in role.cells])

    def _take(self, number: int, row: str) -> None:
        blocks, line = self.document.blocks, row.strip()
        if (
            "<summary>" in line
            and (summary := _SUMMARY.search(line))
            and self._fold(number, summary)
        ):
            self._take(number, line[summary.end() :].replace("<summary>", ""))
        elif self._in_answer:
            self._in_answer = "</details>" not in line
            paragraph = self._paragraph(number, line)
            paragraph.code, paragraph.heading, paragraph.bullet = True, False, False
            blocks += [paragraph] if paragraph.text else []
        elif not line or _RULE.fullmatch(line):
            blocks.append(Paragraph(number))
        else:
            blocks.append(self._paragraph(number, row))

    def _fold(self, number: int, summary: re.Match[str]) -> bool:
        """What is folded away is an answer: to its summary, or else to the question above."""
        text = self._with_text(Paragraph(number), summary[1]).text
        words = re.findall(r"\w+", text.plain)
        asks = text.plain.endswith(("?", "？")) and len(words) > 2
        if not asks and not (words[1:] and any(means(word, Word.ANSWER) for word in words)):
            return False
        if asks:
            self.document.blocks.append(Paragraph(number, Text.joined([Text("Question: "), text])))
        self.document.blocks.append(Paragraph(number, Text("Answer:")))
        self._in_answer = asks
        return True

    def _paragraph(self, number: int, row: str) -> Paragraph:
        line = row.lstrip()
        paragraph = Paragraph(number, depth=len(row) - len(line))
        if self._is_markdown:
            line = line.removeprefix("> ").rstrip().removesuffix("\\")
        if start := _HEADING.match(line):
            paragraph.heading, line = True, line[start.end() :]
        elif (start := _BULLET.match(line)) and (self._has_star_bullets or line[0] != "*"):
            paragraph.bullet, line = True, line[start.end() :]
        paragraph.aside = not paragraph.bullet and bool(_LINK.fullmatch(line))
        return self._with_text(paragraph, line)

    def _with_text(self, paragraph: Paragraph, line: str) -> Paragraph:
        if self._is_markdown or ("**" in line and BOLD.search(line)):
            paragraph.text, paragraph.pictures = read_inline(line)
        else:
            paragraph.text = Text(line)
        return paragraph
