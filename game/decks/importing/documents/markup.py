"""A document's text, as a card holds it."""

import re
from itertools import groupby

from game.decks.importing.collector import GAP
from game.decks.importing.documents.model import EQUATION, LOST, Mark, Text, latex_of
from game.text.markup import Span, compose, escape, plain_text

_SHOWN_AS_LOST = "[?]"
_SPECIAL = re.compile(rf"[\\$*<{LOST}\U000f0000-\U000fffff]")
_JUST_A_NUMBER = re.compile(r"-?\d+(?:[.,]\d+)?")


def as_markup(text: Text) -> str:
    """With its equations and its emphasis. A look that a whole line has is no emphasis."""
    if not text.marks and not _SPECIAL.search(text.plain):
        return text.plain
    if not any(text.marks) and not EQUATION.search(text.plain):
        return escape(text.plain.replace(LOST, _SHOWN_AS_LOST))
    return "\n".join(compose(_spans(line)) for line in text.lines())


def readable(text: str) -> str:
    """For a message or a category's name, which hold no markup."""
    if EQUATION.search(text):
        return plain_text(as_markup(Text(text)))
    return text.replace(LOST, _SHOWN_AS_LOST)


def _spans(line: Text) -> list[Span]:
    emphasis = (Mark.BOLD | Mark.UNDERLINE) & ~line.style()
    looks = [marks & emphasis for marks in line.marks or bytes(len(line.plain))]
    spans, start = [], 0
    for look, group in groupby(looks):
        end = start + len(list(group))
        bold, underline = bool(look & Mark.BOLD), bool(look & Mark.UNDERLINE)
        stretch, start = line.plain[start:end], end
        if underline and stretch.isspace() and (len(stretch) > 2 or "\t" in stretch):
            spans.append(Span(f" {GAP} "))
            continue
        if not any(map(str.isalnum, stretch)) and not EQUATION.search(stretch):
            bold = underline = False
        for index, part in enumerate(EQUATION.split(stretch)):
            shown = latex_of(part) if index % 2 else part.replace(LOST, _SHOWN_AS_LOST)
            is_maths = index % 2 == 1 and not _JUST_A_NUMBER.fullmatch(shown)
            spans.append(Span(shown, bold, underline, is_maths))
    return spans
