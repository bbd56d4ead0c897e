"""The lines of a card's `numbers`: ranges, lists, formulas and conditions."""

import math
import re
import unicodedata
from collections.abc import Callable, Collection, Sequence
from typing import NamedTuple

from game.decks.limits import MAX_EXPRESSION_LENGTH
from game.decks.numbers.expressions import (
    Expression,
    Number,
    NumbersError,
    Values,
    expression,
)
from game.i18n import _

Pick = Callable[[int], int]  # gives an index below a count

_NAMING = re.compile(r"([^\W\d]\w*) ?=(?!=)(.*)")
_RANGE = re.compile(r"(.+?) to (.+?)(?: step (.+))?", re.IGNORECASE)
# Such as 1-10, 1..10 and 1 bis 10.
_MISTYPED_RANGE = re.compile(r"[0-9]+(?:[-–~]| ?\.\.+ ?| (?!or |mod |to )[^\W\d]+ )[0-9]+", re.I)
_DENOMINATOR = re.compile(r"(?<![\w.])[0-9]+ ?/ ?([1-9][0-9]{0,8})(?![0-9.])")


class Line(NamedTuple):
    text: str
    name: str  # empty in a condition
    parts: tuple[Expression, ...]  # a range's ends and step, or the values to pick from
    is_range: bool = False


def read_lines(texts: Sequence[str]) -> list[Line]:
    """Raises NumbersError."""
    lines: list[Line] = []
    for text in texts:
        names = {line.name for line in lines}
        lines.append(_read_line(" ".join(text.split()), names))
        for part in lines[-1].parts:
            check_names(part, names)
    return lines


def check_names(used: Expression, names: Collection[str]) -> None:
    if unknown := sorted(used.names.difference(names)):
        message = _("“{name}” is not one of the numbers. Name it first, as in {name} = 1 to 10.")
        raise NumbersError(message.format(name=unknown[0]))


def pick_values(lines: Sequence[Line], pick: Pick) -> Values | Line:
    """A value for each name, or else the line that they fail. Raises NumbersError."""
    values: dict[str, Number] = {}
    for line in lines:
        if line.is_range:
            low, high, step = [part.value(values) for part in line.parts]
            if high < low or step <= 0:
                return line
            values[line.name] = low + step * pick((high - low) // step + 1)
        elif line.name:
            values[line.name] = line.parts[pick(len(line.parts))].value(values)
        elif not line.parts[0].value(values):
            return line
    return values


def _read_line(text: str, names: Collection[str]) -> Line:
    naming = _NAMING.fullmatch(text)
    name = unicodedata.normalize("NFKC", naming[1]) if naming else ""  # as Python does
    if not naming or name in names:
        if " to " in text or not (condition := expression(text)).is_condition:
            raise _not_a_line(text)
        return Line(text, "", (condition,))
    if not naming[2] or _MISTYPED_RANGE.fullmatch(naming[2].strip()):
        raise _not_a_line(text)
    if ends := _RANGE.fullmatch(naming[2]):
        # 0.5 to 2.5 goes in tenths, and 1/4 to 3/4 in quarters.
        places = max(map(len, re.findall(r"\.([0-9]+)", naming[2])), default=0)
        shares = math.lcm(*map(int, _DENOMINATOR.findall(naming[2][:MAX_EXPRESSION_LENGTH])))
        parts = (ends[1], ends[2], ends[3] or f"1 / lcm(10^{places}, {shares})")
        return Line(text, name, tuple(map(expression, parts)), is_range=True)
    return Line(text, name, tuple(map(expression, naming[2].split(" or "))))


def _not_a_line(text: str) -> NumbersError:
    message = _(
        "“{line}” must name a new number, as in a = 1 to 10, or be a condition, as in a > b."
    )
    return NumbersError(message.format(line=text[:60]))
