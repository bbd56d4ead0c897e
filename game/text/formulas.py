"""Checks a LaTeX formula, and writes it on one line. Drawing it is the job of `maths`."""

import re
import unicodedata
from collections.abc import Iterable
from functools import lru_cache
from html import unescape
from xml.etree.ElementTree import Element

from latex2mathml.converter import convert_to_element

from game.i18n import N_, _, format_number

LONGEST = 500
"""The most characters in one formula."""
DEEPEST = 10
"""The most levels of braces, and of fractions, roots and powers, inside one another."""
MOST_WORK = 800
"""The most symbols and parts to lay out. Each counts again for every bracket round it."""

_TOO_LONG = N_("The formula {formula} is too long. The limit is {longest} characters.")
_TOO_DEEP = N_("The formula {formula} is nested too deeply. The limit is {deepest} levels.")
_TOO_MUCH = N_("The formula {formula} has too many parts inside one another. Split it up.")
_BRACES = N_("The formula {formula} has a brace without its partner.")
_UNKNOWN = N_("The formula {formula} has an unknown command: {command}")
_INCOMPLETE = N_("The formula {formula} has a part that is missing or out of place.")

# A macro could grow without bound, whatever the length of its source.
_MACRO = re.compile(
    r"\\(?:(?:re)?new(?:command|environment)|def|let|DeclareMathOperator)(?![A-Za-z])"
)
_TYPED = re.compile(r"\\text\{[^{}]*\}|[⁰¹²³⁴-⁹]+|[¼-¾⅐-⅞]")
_ACCENTED = re.compile(r"""\\\\|\\(['`^"~]|c(?=\{))(?:\{([A-Za-z])\}|([A-Za-z]))""")
_COMBINING = dict(zip("'`^\"~c", "\u0301\u0300\u0302\u0308\u0303\u0327", strict=True))
_PARTS = {"mfrac": 2, "mroot": 2, "msup": 2, "msub": 2, "msubsup": 3, "mover": 2, "munder": 2}
_ROWS = {"mrow", "mtd", "mpadded", "mphantom"}
_NESTING = {*_PARTS, "msqrt", "munderover", "mtable"}
_SUPERSCRIPTS = str.maketrans("0123456789+−nmkx", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻ⁿᵐᵏˣ")
_ROOTS = {"2": "√", "3": "∛", "4": "∜"}
OPERATORS = frozenset("=≠≈≡<>≤≥+−±∓×÷·⋅→⇒⇔⇌∈∉⊂⊆∪∩∝")
_RAISED = {"∘": "°", "°": "°", "′": "′", "″": "″", "‴": "‴"}
_ACCENTS = dict(zip("¯―^→˙~", "\u0305\u0305\u0302\u20d7\u0307\u0303", strict=True))


class _FormulaError(Exception):
    def __init__(self, message: str, command: str = "") -> None:
        self.message, self.command = message, command


def problem(latex: str) -> str:
    """Why the formula cannot be drawn, as a translated sentence; empty if it can."""
    _line, message, command = _read(latex)
    return _(message).format(
        formula=f"${latex}$" if len(latex) <= 40 else f"${latex[:39]}…$",
        command=command,
        longest=format_number(LONGEST),
        deepest=DEEPEST,
    )


def linear(latex: str) -> str:
    """The formula as people type it: ∛27, 2^5, (x + 1)/2. A bad one stays as its source."""
    return _read(latex)[0]


@lru_cache(maxsize=4096)
def _read(latex: str) -> tuple[str, str, str]:
    try:
        return " ".join(_line(_tree(latex)).split()), "", ""
    except _FormulaError as error:
        return f"${latex}$", error.message, error.command


def _tree(latex: str) -> Element:
    if len(latex) > LONGEST:
        raise _FormulaError(_TOO_LONG)
    if macro := _MACRO.search(latex):
        raise _FormulaError(_UNKNOWN, macro[0])
    _check_braces(latex)
    if latex.count(r"\sideset") > 3:  # the converter copies what is inside each
        raise _FormulaError(_TOO_MUCH)
    try:
        tree: Element = convert_to_element(prepared(latex))
    except RecursionError:
        raise _FormulaError(_TOO_DEEP) from None
    except Exception:  # the converter's errors share no base class
        raise _FormulaError(_INCOMPLETE) from None
    _check_tree(tree, 0)
    if _work(tree, 1) > MOST_WORK:
        raise _FormulaError(_TOO_MUCH)
    return tree


def has_brackets(row: Iterable[Element]) -> bool:
    """Whether the row holds a sign that may grow to the row's height."""
    for node in row:
        if node.tag in ("mo", "mi") and node.get("stretchy") != "false":
            sign = unescape(node.text or "")
            if sign and not (sign.isalnum() or sign in OPERATORS or sign in ",.:;!%°′"):
                return True
        elif node.tag not in _ROWS and has_brackets(node):
            return True
    return False


def _work(node: Element, passes: int) -> int:
    """A row with brackets is laid out once more, to learn how tall they must be."""
    inside = passes + (node.tag in _ROWS | {"msqrt", "menclose"} and has_brackets(node))
    own = passes * max(1, len(unescape(node.text or "")))
    return own + sum(_work(child, inside) for child in node)


def prepared(latex: str) -> str:
    """As people mean it: "3,5" is one number, ___ a gap, x² a power, and % no comment."""
    latex = unicodedata.normalize("NFC", _ACCENTED.sub(_accented, latex))
    latex = re.sub(r"(?:\\?_){3,}", r"\\text{___}", latex)
    latex = _TYPED.sub(lambda found: _stacked(found[0]), latex).replace("{aligned}", "{align*}")
    latex = re.sub(r"(?<=\d),(?=\d)", "{,}", latex)
    return re.sub(r"\\.|%", lambda found: r"\%" if found[0] == "%" else found[0], latex)


def literal(text: str) -> str:
    """The words of a `\\text`, in which the converter leaves the backslashes of escapes."""
    return re.sub(r"\\([%$&#_{} ])", r"\1", unescape(text))


def _accented(found: re.Match[str]) -> str:
    """LaTeX's own way to write é, which the converter does not know."""
    return (found[2] or found[3]) + _COMBINING[found[1]] if found[1] else found[0]


def _stacked(typed: str) -> str:
    if typed.startswith("\\"):
        return typed
    above, slash, below = unicodedata.normalize("NFKC", typed).partition("⁄")
    return rf"\frac{{{above}}}{{{below}}}" if slash else f"^{{{above}}}"


def _check_braces(latex: str) -> None:
    depth = 0
    for token in re.findall(r"\\.|[{}]", latex):
        depth += (token == "{") - (token == "}")
        if depth > DEEPEST:
            raise _FormulaError(_TOO_DEEP)
        if depth < 0:
            break
    if depth:
        raise _FormulaError(_BRACES)


def _check_tree(node: Element, depth: int) -> None:
    if depth > DEEPEST:
        raise _FormulaError(_TOO_DEEP)
    if node.tag != "mtext" and (command := re.match(r"\\[A-Za-z]+", node.text or "")):
        raise _FormulaError(_UNKNOWN, command[0])
    if len(node) != _PARTS.get(node.tag, len(node)):
        raise _FormulaError(_INCOMPLETE)
    for child in node:
        _check_tree(child, depth + (node.tag in _NESTING))


def _line(node: Element) -> str:
    parts = [_line(child) for child in node]
    match node.tag, parts:
        case "mfrac", [above, below] if node.get("linethickness") == "0":
            return f"{above}, {below}"
        case "mfrac", [above, below]:
            return f"{_grouped(above, product=True)}/{_grouped(below)}"
        case "msqrt", _:
            return "√" + _grouped("".join(parts))
        case "mroot", [base, index]:
            return _ROOTS.get(index, f"{index.translate(_SUPERSCRIPTS)}√") + _grouped(base)
        case "mover", [base, accent] if accent in _ACCENTS:
            return "".join(char + _ACCENTS[accent] for char in base)
        case "munder", [base, "―" | "⏟"]:
            return base
        case "msup" | "mover", [base, power]:
            is_compound = node[0].tag == "mfrac" or (node[0].tag == "mrow" and len(node[0]) > 0)
            return (_grouped(base) if is_compound else base) + _raised(power)
        case "msub" | "munder", [base, index]:
            return f"{base}_{_grouped(index)}"
        case "msubsup" | "munderover", [base, index, power]:
            return f"{base}_{_grouped(index)}{_raised(power)} "
        case "mtable", _:
            return "; ".join(parts)
        case "mtr", _:
            return ", ".join(parts)
        case "mspace" | "mphantom", _:
            return " "
        case _, []:
            return _token(node)
    return _row(list(node), parts)


def _token(node: Element) -> str:
    text = literal(node.text or "").replace("\xa0", " ")
    # Bold and italic letters of Unicode's maths alphabets become ordinary ones.
    return "".join(unicodedata.normalize("NFKC", c) if c >= "\U0001d400" else c for c in text)


def _row(nodes: list[Element], parts: list[str]) -> str:
    line = ""
    for index, (node, part) in enumerate(zip(nodes, parts, strict=True)):
        before, after = line.rstrip()[-1:], "".join(parts[index + 1 : index + 2])[:1]
        divides = before in ("÷", "/", ":")
        if part in OPERATORS:
            is_sign = not before or before in OPERATORS or before in "([{,"
            part = part if is_sign or not after else f" {part} "
        elif node.tag == "mfrac" and (after.isalnum() or after in ("(", "√") or divides):
            part = f"({part})"
        elif node.tag == "mfrac" and before.isalnum():
            part = f" {part}"  # a mixed number
        elif node.tag in ("msup", "msqrt", "mroot") and after.isalnum() and part[-1:].isalnum():
            part += " "
        elif node.tag == "msub" and after.isalnum():
            part += " " * (after.isdigit() or not part[-1:].isdigit())
        elif node.tag in ("mi", "mo") and len(part) > 1 and part.isalpha():
            part = " " * before.isalnum() + part + " " * after.isalnum()  # sin x
        line += part
    return line


def _raised(power: str) -> str:
    return _RAISED.get(power) or f"^{_grouped(power, signed=True)}"


def _grouped(text: str, product: bool = False, signed: bool = False) -> str:
    """In brackets, unless it is one number, one letter or in brackets already."""
    text = text.strip()
    bare = text.removeprefix("−") if signed or product else text
    simple = r"[\w.,^√∛′°]*" if product else r"[√∛]?(?:[\d.,]+|[^\W\d](?:[\^_]\w)?)|."
    return text if re.fullmatch(rf"{simple}|\([^()]*\)", bare) else f"({text})"
