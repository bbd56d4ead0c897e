"""The markup of a rich card: `$maths$` in LaTeX, `**bold**` and `<u>underline</u>`.

Dollars follow Pandoc's rule: the opening one has no space after it, and the closing one has no
space before it and no digit after it. So "Costs $5 or $7?" holds no formula. `$$maths$$` is free
of that rule. A backslash makes the next `\\`, `$`, `*` or `<` literal, and a mark that is never
closed is literal too, so every text is valid markup.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from game.text import formulas

_SPECIAL = re.compile(r"[\\$*]|<(?=/?u>)")
_TOKEN = re.compile(
    r"""\\(?P<escaped>[\\$*<])
    | \$\$(?P<display>(?:\\.|[^\\$])++)\$\$
    | \$(?![\s$])(?P<inline>(?:\\.|[^\\$])++)(?<!\s)\$(?![0-9])
    | (?P<mark>\*\*(?!\*)|</?u>)""",
    re.VERBOSE | re.DOTALL,
)


class Span(NamedTuple):
    """A stretch of one style. With `maths`, the text is LaTeX without its dollars."""

    text: str
    bold: bool = False
    underline: bool = False
    maths: bool = False
    language: str = ""  # whose forms of the shared Chinese characters it has, if that is known


Spans = tuple[Span, ...]


def escape(text: str) -> str:
    """Markup that shows `text` exactly as it is."""
    return _SPECIAL.sub(r"\\\g<0>", text)


@lru_cache(maxsize=1024)
def parse(markup: str) -> Spans:
    tokens = list(_TOKEN.finditer(markup))
    paired = _paired_marks(tokens)
    spans, position, bold, underline = [], 0, False, False
    for token in tokens:
        spans.append(Span(markup[position : token.start()], bold, underline))
        position = token.end()
        if latex := (token["display"] or token["inline"] or "").strip():
            spans.append(Span(latex, bold, underline, maths=True))
        elif token.start() not in paired:
            spans.append(Span(token["escaped"] or token[0], bold, underline))
        elif token[0] == "**":
            bold = not bold
        else:
            underline = not underline
    spans.append(Span(markup[position:], bold, underline))
    return tuple(_joined(spans))


def compose(spans: Iterable[Span]) -> str:
    """The markup that shows these spans: the reverse of `parse`."""
    parts = []
    for bold, group in groupby(_joined(spans), lambda span: span.bold):
        inner = ""
        for span in reversed(list(group)):
            inner = _written(span, inner) + inner
        words = inner.strip()
        parts.append(inner.replace(words, f"**{words}**", 1) if bold and words else inner)
    return "".join(parts)


def plain_text(markup: str) -> str:
    """Readable text with no marks, and maths on one line: ∛27, 2^5, 1/2."""
    if not _TOKEN.search(markup):
        return markup
    return unstyled(parse(markup))


def unstyled(spans: Iterable[Span]) -> str:
    return "".join(formulas.linear(span.text) if span.maths else span.text for span in spans)


def has_markup(text: str) -> bool:
    """Whether typed text, read as markup, would hold a formula, bold or underline."""
    if not _TOKEN.search(text):
        return False
    return any(span.maths or span.bold or span.underline for span in parse(text))


def formula_problems(markup: str) -> list[str]:
    """For each formula that cannot be drawn, a translated message with the cause."""
    if "$" not in markup:
        return []
    problems = (formulas.problem(span.text) for span in parse(markup) if span.maths)
    return [problem for problem in problems if problem]


def _paired_marks(tokens: list[re.Match[str]]) -> set[int]:
    """Where the marks stand that open or close something."""
    paired: set[int] = set()
    opened: dict[str, int] = {}
    for token in tokens:
        mark, (start, end) = token["mark"], token.span()
        opener = "<u>" if mark == "</u>" else mark
        if mark != "<u>" and opener in opened:
            paired |= {opened.pop(opener), start}
        elif mark == "<u>" or (mark == "**" and not _stands_apart(token.string, start, end)):
            opened.setdefault(mark, start)
    return paired


def _stands_apart(text: str, start: int, end: int) -> bool:
    """As the power sign in "2 ** 3" does, and the end of a row of stars."""
    before = text[start - 1 : start]
    if before == "*" and text[max(0, start - 2) : start] != "\\*":
        return True
    return before.isspace() and text[end : end + 1].isspace()


def _joined(spans: Iterable[Span]) -> Iterator[Span]:
    for style, group in groupby((span for span in spans if span.text), lambda span: span[1:]):
        yield Span((" " if style[2] else "").join(span.text for span in group), *style)


def _written(span: Span, following: str) -> str:
    text = escape(span.text)
    if span.maths:
        latex = re.sub(r"\\\s", "~", span.text).strip()
        latex = re.sub(r"\\.|\$", lambda found: "\\" + found[0][-1], latex)
        dollars = "$$" if following[:1].isdigit() else "$"
        text = f"{dollars}{latex}{dollars}" if latex else ""
    return f"<u>{text}</u>" if span.underline else text
