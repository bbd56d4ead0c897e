"""Tells lines of a program in a card's text, since they are set flush left with their indents."""

import re

_INDENT = re.compile(r"^[ \t\xa0]+(?=\S)", re.MULTILINE)
_CODE_LINE = re.compile(
    r"""^(?:[^\S\n]{2}|\t)              # an indent
    | [;{}][ ]*$
    | ^(?:\w+[ ])?[\w.\[\]]+[ ]*(?:[-+*/:]?=|←|<-)  # an assignment
    | ^[\w.]+\(.*\)[ ]*$                # a call
    | ^(?:SELECT|FROM|WHERE|import|\#include|>>>)[ ]
    | ^</?[a-z]+.*>[ ]*$""",
    re.VERBOSE | re.MULTILINE,
)


def has_code(text: str) -> bool:
    return "\n" in text and bool(_CODE_LINE.search(text))


def with_wide_indents(text: str) -> str:
    """A text font's space is too narrow to show an indent, and a tab has no width of its own."""
    if "\n" not in text:
        return text
    return _INDENT.sub(lambda indent: "\N{EN SPACE}" * len(indent[0].expandtabs(4)), text)
