"""The guesses of an import that the user can overrule."""

from dataclasses import dataclass, fields, replace
from enum import Enum
from typing import NamedTuple

from game.i18n import N_, _


class Role(Enum):
    """What a column means. The values are labels, to be translated when they are shown."""

    IGNORE = N_("Not used")
    QUESTION = N_("Question")
    ANSWER = N_("Right answer")  # its text; beside choices, its letter or number will do too
    KEY = N_("Right choice’s letter or number")
    CHOICE = N_("Choice")
    WRONG = N_("Wrong choice")
    CATEGORY = N_("Category")
    COLOUR = N_("Colour")
    NOTE = N_("Note")
    IMAGE = N_("Picture")


SEPARATORS = ("\t", ",", ";", "|", " - ", ":", "=")
CARD_SEPARATORS = ("\n", "\n\n", ";", "|")

_SEPARATOR_NAMES = {
    "\t": N_("Tab"),
    ",": N_("Comma"),
    ";": N_("Semicolon"),
    "|": N_("Upright bar"),
    "\n": N_("Line end"),
    "\n\n": N_("Blank line"),
}


LIKE_EXAMPLE = "example"  # the key of the reading that follows the example's own pattern

Span = tuple[int, int]  # of the source's text


class Example(NamedTuple):
    """One card as the teacher marked it. The answer may be one of the options."""

    question: Span
    options: tuple[Span, ...] = ()
    answer: Span | None = None


@dataclass(frozen=True, slots=True)
class Options:
    """How to read a file. Each field depends on those above it, and None leaves it to a guess."""

    encoding: str | None = None  # a codec's name
    card_separator: str | None = None
    separator: str | None = None  # between cells, or between a term and its definition
    reading: str | None = None  # the key of one of `Imported.readings`
    example: Example | None = None
    header_row: int | None = None  # its number, or 0 for no header
    roles: tuple[Role, ...] | None = None  # one for each of `Imported.columns`

    def overruled_by(self, changes: "Options") -> "Options":
        """With the changes made. The header and the roles are guessed again if they may move."""
        given = {
            one.name: value
            for one in fields(changes)
            if (value := getattr(changes, one.name)) not in (None, getattr(self, one.name))
        }
        kept = replace(self, roles=None) if given else self
        if given.get("reading") == LIKE_EXAMPLE:
            return replace(kept, **given)
        if given.keys() & {"card_separator", "separator", "reading", "example"}:
            kept = replace(kept, header_row=None, example=None)
        if "reading" in given:
            kept = replace(kept, separator=None, card_separator=None)
        return replace(kept, **given)


def separator_name(separator: str) -> str:
    name = _SEPARATOR_NAMES.get(separator)
    return _(name) if name else f"“{separator.strip() or separator}”"
