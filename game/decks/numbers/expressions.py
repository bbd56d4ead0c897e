"""Exact arithmetic on a deck's expressions, and the lines of a card's `numbers` that hold them.

A deck is a stranger's file. Python only parses an expression: a closed set of its nodes is turned
into functions of fractions, and the size of every value is bounded.
"""

import ast
import math
import operator
import re
import unicodedata
from bisect import bisect_left
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from fractions import Fraction
from functools import lru_cache
from operator import call
from typing import Any, NamedTuple

from game.decks.limits import MAX_DIGITS, MAX_EXPRESSION_LENGTH
from game.i18n import _

Number = int | Fraction  # a whole number is an int, which is many times quicker
Values = Mapping[str, Number]
Pick = Callable[[int], int]  # gives an index below a count
_Function = Callable[[Values], Number]

_SIGNS = {"×": "*", "·": "*", "÷": "/", "−": "-", "–": "-", "^": "**", "²": "**2", "³": "**3"}
_SPELLINGS = str.maketrans(_SIGNS | {"≠": "!=", "≤": "<=", "≥": ">=", "\\": "", "\xa0": " "})
_ALLOWED = re.compile(r"[\w .,()+\-*/%<>=!]+")
_NUMBER = re.compile(r"(?<![\w.])(?:[0-9]+(?:\.[0-9]+)?|\.[0-9]+)")
_TOO_LARGE = 10**MAX_DIGITS
_NAMING = re.compile(r"([^\W\d]\w*) ?=(?!=)(.*)")
_RANGE = re.compile(r"(.+?) to (.+?)(?: step (.+))?", re.IGNORECASE)
# Such as 1-10, 1..10 and 1 bis 10.
_MISTYPED_RANGE = re.compile(r"[0-9]+(?:[-–~]| ?\.\.+ ?| (?!or |mod |to )[^\W\d]+ )[0-9]+", re.I)
_DENOMINATOR = re.compile(r"(?<![\w.])[0-9]+ ?/ ?([1-9][0-9]{0,8})(?![0-9.])")


class NumbersError(Exception):
    """Its message, which is translated, gives the cause."""


class Expression(NamedTuple):
    text: str
    function: _Function
    names: frozenset[str]
    size: int  # in nodes
    is_condition: bool

    def value(self, values: Values) -> Number:
        """Raises NumbersError."""
        try:
            return self.function(values)
        except ZeroDivisionError:
            message = _("“{expression}” divides by zero.")
        except OverflowError:
            message = _("“{expression}” makes a number of more than {limit} digits.")
        except ValueError:
            message = _("“{expression}” has no exact value.")
        message = message.format(expression=self.text, limit=MAX_DIGITS)
        if used := [f"{name} = {values[name]}" for name in sorted(self.names)]:
            advice = _("That happens with {values}. Change the ranges, or add a condition.")
            message += " " + advice.format(values=", ".join(used))
        raise NumbersError(message)


@lru_cache(maxsize=2048)
def expression(text: str) -> Expression:
    """Raises NumbersError if the text is anything but arithmetic."""
    text = text.strip()
    try:
        if len(text) > MAX_EXPRESSION_LENGTH:
            raise SyntaxError
        source = re.sub(r"\bmod\b", "%", text.translate(_SPELLINGS))
        if not _ALLOWED.fullmatch(source):
            raise SyntaxError
        # Numbers go in as strings, so that 0.1 is never a float.
        source = _NUMBER.sub(r'("\g<0>")', re.sub("(?<![<>=!])=(?!=)", "==", source))
        root = ast.parse(source, mode="eval").body
        function = _compiled(root)
    except (SyntaxError, KeyError, OverflowError):
        raise _not_arithmetic(text) from None
    nodes = list(ast.walk(root))
    called = [node.func for node in nodes if isinstance(node, ast.Call)]
    names = {node.id for node in nodes if isinstance(node, ast.Name) and node not in called}
    size = len(nodes)
    if not names:
        with suppress(ArithmeticError, ValueError):  # `value` reports it, if it is ever asked for
            function, size = _constant(function({})), 2
    is_condition = isinstance(root, ast.Compare | ast.BoolOp)
    return Expression(text, function, frozenset(names), size, is_condition)


def _not_arithmetic(text: str) -> NumbersError:
    message = _("“{expression}” cannot be read as arithmetic. Write it like 2 * (a + 0.5).")
    if re.search("[0-9],[0-9]", text) and not re.search(r"\w\(", text):
        message = _("“{expression}” has a comma. Write decimals with a point here, as in 0.5.")
    return NumbersError(message.format(expression=text[:60] + "…" * (len(text) > 60)))


def rounded(value: Number, places: Number = 0) -> Fraction:
    """As at school: a half goes away from zero."""
    scale = _power(10, places)
    return math.floor(abs(value * scale) + Fraction(1, 2)) / scale * (1 if value > 0 else -1)


def _whole(value: Number) -> int:
    if value.denominator != 1:
        raise ValueError
    return value.numerator


def _power(base: Number, exponent: Number) -> Fraction:
    # Even a power of 2 would be too large.
    if abs(exponent.numerator) > 4 * MAX_DIGITS and base not in (-1, 0, 1):
        raise OverflowError
    if exponent.denominator > 1:
        base = Fraction(*(_root(part, exponent.denominator) for part in base.as_integer_ratio()))
    return Fraction(base) ** exponent.numerator


def _root(number: int, degree: int) -> int:
    if number < 0 and degree % 2:
        return -_root(-number, degree)
    if number < 0 or degree > MAX_DIGITS:
        raise ValueError
    candidates = range(2 << number.bit_length() // degree)
    root = bisect_left(candidates, number, key=lambda root: root**degree)
    if root**degree != number:
        raise ValueError
    return root


_OPERATORS: dict[type, Callable[..., Any]] = {
    ast.Add: operator.add,
    ast.Sub: operator.sub,
    ast.Mult: operator.mul,
    ast.Div: Fraction,
    ast.FloorDiv: operator.floordiv,
    ast.Mod: operator.mod,
    ast.Pow: _power,
    ast.USub: operator.neg,
    ast.UAdd: operator.pos,
    ast.Eq: operator.eq,
    ast.NotEq: operator.ne,
    ast.Lt: operator.lt,
    ast.LtE: operator.le,
    ast.Gt: operator.gt,
    ast.GtE: operator.ge,
}
# By name and by how many values each takes.
_FUNCTIONS: dict[tuple[str, int], Callable[..., Any]] = {
    ("abs", 1): abs,
    ("floor", 1): math.floor,
    ("ceil", 1): math.ceil,
    ("round", 1): rounded,
    ("round", 2): rounded,
    ("sqrt", 1): lambda value: _power(value, Fraction(1, 2)),
    ("gcd", 2): lambda a, b: math.gcd(_whole(a), _whole(b)),
    ("lcm", 2): lambda a, b: math.lcm(_whole(a), _whole(b)),
    **{(one.__name__, count): one for one in (min, max) for count in range(2, 10)},
}


def _compiled(node: ast.expr) -> _Function:
    match node:
        case ast.Constant(str(digits)):
            return _constant(_bounded(Fraction(digits)))
        case ast.Name(name):
            return operator.itemgetter(name)
        case ast.UnaryOp(sign, operand):
            return _applied(_OPERATORS[type(sign)], operand)
        case ast.BinOp(left, sign, right):
            return _applied(_OPERATORS[type(sign)], left, right)
        case ast.Call(ast.Name(name), arguments, []):
            return _applied(_FUNCTIONS[name, len(arguments)], *arguments)
        case ast.Compare(left, signs, others):
            tests = [_OPERATORS[type(sign)] for sign in signs]
            return _applied(lambda *sides: all(map(call, tests, sides, sides[1:])), left, *others)
        case ast.BoolOp(word, operands):
            join = all if isinstance(word, ast.And) else any
            conditions = list(map(_compiled, operands))
            return lambda values: int(join(one(values) for one in conditions))
    raise SyntaxError


def _constant(number: Number) -> _Function:
    return lambda _values: number


def _applied(function: Callable[..., Any], *operands: ast.expr) -> _Function:
    arguments = list(map(_compiled, operands))
    return lambda values: _bounded(function(*[argument(values) for argument in arguments]))


def _bounded(value: Number) -> Number:
    if abs(value.numerator) >= _TOO_LARGE or value.denominator >= _TOO_LARGE:
        raise OverflowError
    return value.numerator if value.denominator == 1 else value


class Line(NamedTuple):
    """A range, a list, a formula or a condition."""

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
