"""Equations from documents, in Office Math or in MathML, as LaTeX."""

import re
import unicodedata
from collections.abc import Iterable

from game.decks.importing.xml_stream import Node

_ESCAPES = str.maketrans(
    {
        **{sign: f"\\{sign}" for sign in "{}$%&#_"},
        "\\": r"\backslash ",
        "^": r"\wedge ",
        "~": r"\sim ",
        "−": "-",
        "\xa0": " ",
        **dict.fromkeys("\u2061\u2062\u2063\u200b", ""),  # invisible operators
    }
)
_FUNCTIONS = re.compile(r"(?:arc)?(?:sin|cos|tan)|(?:sin|cos|tan)h|cot|sec|csc|log|ln|lim|max|min")
_OFF = ("0", "off", "false")
_OPERATORS = {"∑": r"\sum", "∏": r"\prod", "∫": r"\int", "∬": r"\iint", "∮": r"\oint"}
_ACCENTS = {
    **dict.fromkeys("\u0302^ˆ", "hat"),
    **dict.fromkeys("\u0303~˜", "tilde"),
    **dict.fromkeys("\u0304\u0305¯‾", "overline"),
    **dict.fromkeys("\u0307˙", "dot"),
    **dict.fromkeys("\u0308¨", "ddot"),
    **dict.fromkeys("\u20d7\u20d1→", "vec"),
}


def from_omml(node: Node) -> str:
    """Office Math, the equations of Word and PowerPoint. Defaults are those of ISO 29500."""

    def part(tag: str) -> str:
        return from_omml(node.find(tag))

    def setting(name: str, default: str) -> str:
        found = node.find(f"{node.tag}Pr", name)
        return found.get("val") if found else default

    match node.tag:
        case "r":
            text = "".join(piece.text for piece in node.all("t"))
            is_prose = any(settings.find("nor") for settings in node.all("rPr"))
            return _words(text) if is_prose else _symbols(text)
        case "f" if setting("type", "bar") == "noBar":
            return _matrix([[part("num")], [part("den")]])
        case "f":
            return _fraction(part("num"), part("den"))
        case "rad":
            is_hidden = setting("degHide", "0") not in _OFF
            return _root(part("e"), "" if is_hidden else part("deg"))
        case "sSup" | "sSub" | "sSubSup":
            return _scripts(part("e"), part("sub"), part("sup"))
        case "sPre":
            return _scripts("", part("sub"), part("sup")) + part("e")
        case "d":
            inside = _symbols(setting("sepChr", "|")).join(map(from_omml, node.all("e")))
            return _fenced(setting("begChr", "("), inside, setting("endChr", ")"))
        case "nary":
            operator = _symbols(setting("chr", "∫"))
            return f"{_scripts(operator, part('sub'), part('sup'))} {part('e')}"
        case "func":
            return f"{part('fName')} {part('e')}"
        case "limLow":
            return _scripts(part("e"), part("lim"))
        case "limUpp":
            return _over(part("e"), part("lim"))
        case "acc":
            return _over(part("e"), setting("chr", "\u0302"))
        case "bar":
            line = "overline" if setting("pos", "bot") == "top" else "underline"
            return rf"\{line}{{{part('e')}}}"
        case "groupChr" if setting("chr", "⏟") not in "⏞⏟":
            return _over(setting("chr", ""), part("e"))  # an arrow with a label
        case "m":
            return _matrix(map(from_omml, row.all("e")) for row in node.all("mr"))
        case "eqArr":
            return _matrix([from_omml(row).replace(r"\&", "")] for row in node.all("e"))
        case "phant" if setting("show", "1") in _OFF:
            return " "
        case "del" | "moveFrom":
            return ""
    return "".join(map(from_omml, node.children))


def from_mathml(node: Node) -> str:
    """Presentation MathML, the equations of OpenDocument and QTI."""
    children = node.children
    if node.tag == "mtable":
        return _matrix(map(from_mathml, row.all("mtd")) for row in children)
    parts = [from_mathml(child) for child in children]
    first, second, third = [*parts, "", "", ""][:3]
    match node.tag:
        case "mi" | "mn" | "mo":
            return _symbols(node.text.strip())
        case "mtext" | "ms":
            return _words(node.text)
        case "mfrac":
            return _fraction(first, second)
        case "msqrt":
            return _root("".join(parts))
        case "mroot":
            return _root(first, second)
        case "msup":
            return _scripts(first, above=second)
        case "msub" | "munder" | "msubsup" | "munderover":
            return _scripts(first, second, third)
        case "mover":
            return _over(first, children[1].text.strip() if second else "")
        case "mmultiscripts":
            tags = [child.tag for child in children]
            split = tags.index("mprescripts") if "mprescripts" in tags else len(tags)
            before = _scripts("", *parts[split + 1 : split + 3]) if tags[split:] else ""
            return before + _scripts(first, *parts[1:split][:2])
        case "mfenced":
            inside = node.get("separators", ",")[:1].join(parts)
            return _fenced(node.get("open", "("), inside, node.get("close", ")"))
        case "semantics":
            return first
        case "mspace" | "mphantom":
            return " "
    return "".join(parts)


def _symbols(text: str) -> str:
    if _FUNCTIONS.fullmatch(text.strip()):
        return f"\\{text.strip()} "
    if text in _OPERATORS:
        return _OPERATORS[text] + " "
    # Mathematical italic letters are ordinary letters to LaTeX.
    plain = (unicodedata.normalize("NFKC", sign) if sign > "\uffff" else sign for sign in text)
    return "".join(plain).translate(_ESCAPES)


def _words(text: str) -> str:
    return rf"\text{{{text.translate(_ESCAPES)}}}" if text.strip() else " "


def _fraction(above: str, below: str) -> str:
    return rf"\frac{{{above}}}{{{below}}}"


def _root(base: str, degree: str = "") -> str:
    return rf"\sqrt[{degree}]{{{base}}}" if degree.strip() else rf"\sqrt{{{base}}}"


def _scripts(base: str, below: str = "", above: str = "") -> str:
    base = base.strip()
    if not base or (not base.endswith(")") and re.search(r"[-+^_/]|\\frac", base)):
        base = f"{{{base}}}"
    return base + (f"_{{{below}}}" if below else "") + (f"^{{{above}}}" if above else "")


def _over(base: str, sign: str) -> str:
    """With an accent, or anything else, above it."""
    if sign in _ACCENTS:
        return rf"\{_ACCENTS[sign]}{{{base}}}"
    return rf"\overset{{{sign}}}{{{base}}}"


def _fenced(opening: str, inside: str, closing: str) -> str:
    if r"\frac" not in inside and r"\begin" not in inside:
        return _symbols(opening) + inside + _symbols(closing)
    return rf"\left{_symbols(opening) or '.'}{inside}\right{_symbols(closing) or '.'}"


def _matrix(rows: Iterable[Iterable[str]]) -> str:
    return r"\begin{matrix}" + r" \\ ".join(" & ".join(row) for row in rows) + r"\end{matrix}"
