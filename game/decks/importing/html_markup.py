"""HTML and LaTeX as a rich card's markup: the maths, bold and underline are kept."""

import re
from collections.abc import Callable

from game.decks.importing.html_text import from_html
from game.text.markup import Span, compose, escape

# While the HTML is turned into text, these noncharacters stand where a style opens or closes.
_BOLD, _END_BOLD, _UNDERLINE, _END_UNDERLINE, _MATHS, _END_MATHS = map(chr, range(0xFDE0, 0xFDE6))
_MARK = re.compile("([\ufde0-\ufde5])")
_HINT = re.compile(r"[<$\[]|\\\(")
# Most cards that have tags are like this one, and need no parsing: "a <b>big</b> cat<br>or two".
_WORD = r"[^\W_][^\s<&$\[\\*_\ufde0-\ufdef]*+"
_STRESSED = rf"(?:{_WORD}|<b>{_WORD}(?: {_WORD})*+</b>[.,:;?!]?)"
_JUST_BOLD = re.compile(rf"{_WORD}(?:(?: |<br>){_STRESSED})*+")
_STYLE_TAG = re.compile(
    r"<(/?)(b|strong|u|span)((?:\s++[\w-]++=(?:\"[^\"]*+\"|'[^']*+'))*+)\s*+>", re.I
)
_FORMULA = re.compile(
    r"""\\\((.{1,2000}?)\\\) | \\\[(.{1,2000}?)\\\]
    | \[\$\$?\](.{1,2000}?)\[/\$\$?\] | \$\$(.{1,2000}?)\$\$
    | <(?:anki-mathjax|tex)\b[^<>]*+>(.{1,2000}?)</(?:anki-mathjax|tex)>
    | \[tex\](.{1,2000}?)\[/tex\]
    | <img\b[^<>]{0,2000}?\sdata-equation-content="([^"]*+)"[^<>]*+>
    | <img\b[^<>]{0,200}?"equation_image"[^<>]{0,200}?\stitle="([^"]*+)"[^<>]*+>
    """,
    re.VERBOSE | re.DOTALL,
)
_LATEX_TEXT = re.compile(r"\[latex\](.{1,2000}?)\[/latex\]", re.DOTALL | re.IGNORECASE)
_DOLLARS = re.compile(r"(?<![$\\])\$([^$]+)\$")
_GAP = re.compile("(_{3,}|\ufdef)")
_LONGEST = 20_000  # a longer text is no card, and is not searched for maths


def as_markup(text: str, to_text: Callable[[str], str] = from_html) -> str:
    """`to_text` takes the HTML out. It is `str` for a text that has none."""
    if not _HINT.search(text):
        return escape(to_text(text))
    if to_text is from_html and _JUST_BOLD.fullmatch(text):
        return text.replace("<b>", "**").replace("</b>", "**").replace("<br>", "\n")
    text = _MARK.sub("", text)
    shown = to_text(text)
    if len(shown) > _LONGEST:
        return escape(shown)
    marked = _FORMULA.sub(_marked_formula, _LATEX_TEXT.sub(_with_dollars_read, text))
    if shown != text and not _STYLE_TAG.search(shown):
        marked = _with_styles_marked(marked)
    if marked == text:
        return escape(shown)
    # With its style tags gone, what is left may no longer look like HTML.
    spans = _spans((from_html if shown != text and "<" not in shown else to_text)(marked))
    if all(span.bold for span in spans if span.text.strip()):
        spans = [span._replace(bold=False) for span in spans]  # a card's text is bold enough
    return "\n".join(line for line in map(str.strip, compose(spans).split("\n")) if line)


def ends_in_maths(text: str) -> bool:
    """Whether a formula has been opened in this text and not closed."""
    return text.count(r"\(") + text.count(r"\[") > text.count(r"\)") + text.count(r"\]")


def _with_dollars_read(latex: re.Match[str]) -> str:
    """Anki's [latex] holds running text, with its formulas between dollars."""
    text = latex[1].replace("$$", "$")
    return _DOLLARS.sub(r"\\(\1\\)", text) if "$" in text or "\\" not in text else rf"\({text}\)"


def _marked_formula(formula: re.Match[str]) -> str:
    """A gap in a formula cuts it in two."""
    parts = _GAP.split("".join(formula.groups("")))
    parts[0::2] = [_MATHS + part + _END_MATHS if part.strip() else part for part in parts[0::2]]
    return "".join(parts)


def _with_styles_marked(html: str) -> str:
    opened: list[tuple[str, str]] = []  # each tag's name, and the marks that close it

    def marked(tag: re.Match[str]) -> str:
        name, style = tag[2].lower(), tag[3].replace(" ", "")
        if tag[1]:
            return opened.pop()[1] + tag[0] if opened and opened[-1][0] == name else tag[0]
        is_bold = name in ("b", "strong") or bool(re.search("font-weight:(?:bold|[6-9]00)", style))
        is_underlined = name == "u" or "underline" in style
        opened.append((name, _END_BOLD * is_bold + _END_UNDERLINE * is_underlined))
        return tag[0] + _BOLD * is_bold + _UNDERLINE * is_underlined

    return _STYLE_TAG.sub(marked, html)


def _spans(text: str) -> list[Span]:
    depths = dict.fromkeys((_BOLD, _UNDERLINE, _MATHS), 0)
    spans = []
    for part in _MARK.split(text):
        if part in depths:
            depths[part] += 1
        elif _MARK.match(part):
            depths[chr(ord(part) - 1)] -= 1
        elif part:
            is_maths = depths[_MATHS] > 0
            words = " ".join(part.split()) if is_maths else part
            spans.append(Span(words, depths[_BOLD] > 0, depths[_UNDERLINE] > 0, is_maths))
    return spans
