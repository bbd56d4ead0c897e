"""HTML as plain text, or as a card's markup, which keeps its maths, bold and underline.

What only looks like HTML is left alone: `2 < 3`, `x<y and z>3`.
"""

import html
import re
from collections.abc import Callable
from functools import reduce
from html.entities import html5
from operator import or_

from game.decks.importing.files.styling import numeral, scripted
from game.text.markup import Span, compose, escape

_BLOCKS = (
    "p div li ul ol dl dt dd tr table blockquote pre center hr h1 h2 h3 h4 h5 h6 section article "
    "header footer details summary"
)
_INLINE = (
    "a abbr audio b big br cite code del em figcaption figure font i img ins kbd mark q rb rp rt "
    "ruby s small source span strike strong sub sup tbody td tfoot th thead tt u var video wbr "
    "col colgroup caption o:p html head body meta anki-mathjax iframe label samp track"
)
TAG_NAMES = f"{_BLOCKS} {_INLINE}".split()
# Attributes need a value, or `a<b and c>d` would hold a bold tag.
_ATTRIBUTE = r"""\s++(?:[\w:-]++\s*+=\s*+(?:"[^"]*+"|'[^']*+'|[^\s"'<>]++)|controls|alt|nowrap)"""
_TAG = re.compile(rf"<(/?)({'|'.join(TAG_NAMES)})(?:{_ATTRIBUTE})*+\s*+/?>", re.IGNORECASE)
_TAG_AS_TEXT = {"br": "\n", "td": " ", "th": " ", "img": " "} | dict.fromkeys(_BLOCKS.split(), "\n")
_RARE_TAG = re.compile("<(?:!--|style|script|audio|video|iframe|pre|su[bp]|ol)", re.IGNORECASE)
_HIDDEN = re.compile(r"<!--.*?(?:-->|\Z)|<(style|script)\b[^<>]*+>.*?(?:</\1>|\Z)", re.I | re.S)
_SCRIPTED = re.compile(rf"<(su[bp])(?:{_ATTRIBUTE})*+>(.{{0,500}}?)</\1>", re.IGNORECASE)
_PREFORMATTED = re.compile(r"<pre\b.*?(?:</pre>|\Z)", re.IGNORECASE | re.DOTALL)
_MEDIA = re.compile(r"<(audio|video|iframe)\b[^<>]*+>.*?(?:</\1>|\Z)", re.IGNORECASE | re.DOTALL)
_ENTITY = re.compile(r"&(#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[A-Za-z][A-Za-z0-9]{1,31});")
_SOURCE = re.compile(r"""\ssrc\s*=\s*(?:"([^"]*)"|'([^']*)'|([^\s>]+))""", re.IGNORECASE)
_LIST_TAG = re.compile(  # with the blocks that open inside it, so that a label stays by its text
    rf"<(/?)(ol|ul|li)((?:{_ATTRIBUTE})*+)\s*+>(?:\s*+<(?:p|div)(?:{_ATTRIBUTE})*+>)*+", re.I
)
_LIST_START = re.compile(r"""\s(?:start|value)\s*=\s*["']?(-?\d{1,9})""", re.IGNORECASE)
_LIST_KIND = re.compile(r"""\stype\s*=\s*["']?([aAiI])\b|(lower|upper)-(alpha|latin|roman)""")
_BREAK_IN_TEXT = re.compile(r"[^\s(\"'`“‘]<br ?/?>", re.IGNORECASE)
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
# Most cards are like this one, and need no parsing: "a <b>big</b> cat<br>or two".
_WORD = r"[^\W_][^\s<&$\[\\*_\ufde0-\ufdef]*+"
_JUST_BOLD = re.compile(
    rf"{_WORD}(?:(?: |<br>)(?:{_WORD}|<b>{_WORD}(?: {_WORD})*+</b>[.,:;?!]?))*+"
)
_LONGEST = 20_000  # a longer text is no card, and is not searched for maths
# While the tags are taken out, a noncharacter stands where the style changes: _PLAIN with the
# new style's bits added. Another stands at each end of a formula.
_PLAIN, _BOLD, _UNDERLINE, _MATHS = 0xFDE0, 1, 2, "\ufde4"
_MARK = re.compile("[\ufde0-\ufde4]")


def _tag_as_text(tag: re.Match[str]) -> str:
    return _TAG_AS_TEXT.get(tag[2].lower(), "")


def from_html(text: str, tag_as_text: Callable[[re.Match[str]], str] = _tag_as_text) -> str:
    """For text that its format declares to be HTML."""
    if "<" not in text:
        return from_entities(text)
    if _RARE_TAG.search(text):
        text = _HIDDEN.sub("", text)
        text = _MEDIA.sub(lambda media: " " if "</" in media[0] else media[0], text)
        text = _with_list_labels(text)
        text = _PREFORMATTED.sub(lambda block: block[0].replace("\n", "<br>"), text)
        text = _SCRIPTED.sub(lambda part: scripted(_TAG.sub("", part[2]), part[1].lower()), text)
    untagged, tags = _TAG.subn(tag_as_text, text.replace("\n", " "))
    if tags:
        text = "\n".join(filter(None, [" ".join(line.split()) for line in untagged.split("\n")]))
    return from_entities(text)


def as_html(text: str) -> str:
    """For text of unknown kind, in which a lone tag is what the question is about."""
    if "<" not in text:
        return text
    tags = {(tag[1], tag[2].lower()) for tag in _TAG.finditer(text)}
    has_pair = any(("", name) in tags for end, name in tags if end)
    if (has_pair or _BREAK_IN_TEXT.search(text) or picture_sources(text)) and from_html(text):
        return text.replace("\n", "<br>")
    return re.sub("<(?!/?tex>)", "&lt;", text)


def from_maybe_html(text: str) -> str:
    return from_html(as_html(text))


def from_entities(text: str) -> str:
    def decoded(entity: re.Match[str]) -> str:
        is_known = entity[1].startswith("#") or entity[1] + ";" in html5
        return html.unescape(entity[0]) if is_known else entity[0]

    return _ENTITY.sub(decoded, text) if "&" in text else text


def as_markup(text: str) -> str:
    """For HTML, with LaTeX in any of the brackets that Anki, Moodle and Canvas put round it."""
    if _JUST_BOLD.fullmatch(text):
        return text.replace("<b>", "**").replace("</b>", "**").replace("<br>", "\n")
    opened: dict[str, list[int]] = {"b": [0], "strong": [0], "u": [0], "span": [0]}  # their styles

    def style() -> int:
        return reduce(or_, (styles[-1] for styles in opened.values()), _PLAIN)

    def marked(tag: re.Match[str]) -> str:
        if not (styles := opened.get(tag[2].lower())) or tag[0].endswith("/>"):
            return _tag_as_text(tag)
        before = style()
        if not tag[1]:
            styles.append(styles[-1] | _style_of(tag))
        elif len(styles) > 1:
            styles.pop()
        return "" if style() == before else chr(style())

    text = _MARK.sub("", text)
    if len(text) > _LONGEST and len(shown := from_html(text)) > _LONGEST:
        return escape(shown)
    text = _FORMULA.sub(_marked_formula, _LATEX_TEXT.sub(_without_dollars, text))
    shown = from_html(text, marked)
    if not _MARK.search(shown):
        return escape(shown).strip()
    spans = [
        Span(part, bool(ord(mark) & _BOLD), bool(ord(mark) & _UNDERLINE), maths=at % 2 == 1)
        for mark, stretch in re.findall("([\ufde0-\ufde3])([^\ufde0-\ufde3]*)", chr(_PLAIN) + shown)
        for at, part in enumerate(stretch.split(_MATHS))
    ]
    if all(span.bold for span in spans if span.text.strip()):
        spans = [span._replace(bold=False) for span in spans]  # a card's text is bold enough
    return "\n".join(filter(None, map(str.strip, compose(spans).split("\n"))))


def _style_of(tag: re.Match[str]) -> int:
    name, css = tag[2].lower(), tag[0].replace(" ", "")
    is_bold = name in ("b", "strong") or bool(re.search("font-weight:(?:bold|[6-9]00)", css))
    return _BOLD * is_bold | _UNDERLINE * (name == "u" or "underline" in css)


def _without_dollars(latex: re.Match[str]) -> str:
    """Anki's [latex] holds running text, with its formulas between dollars."""
    text = latex[1].replace("$$", "$")
    return _DOLLARS.sub(r"\\(\1\\)", text) if "$" in text or "\\" not in text else rf"\({text}\)"


def _marked_formula(formula: re.Match[str]) -> str:
    """A gap in a formula cuts it in two."""
    parts = _GAP.split(html.escape(" ".join(from_html("".join(formula.groups(""))).split())))
    parts[0::2] = [_MATHS + part + _MATHS if part.strip() else part for part in parts[0::2]]
    return "".join(parts)


def picture_sources(text: str) -> list[str]:
    return _sources(text, "img") if "<img" in text.lower() else []


def sound_sources(text: str) -> list[str]:
    return _sources(text, "audio", "source") if "<audio" in text else []


def _sources(text: str, *names: str) -> list[str]:
    tags = (tag[0] for tag in _TAG.finditer(text) if tag[2].lower() in names)
    tags = (tag for tag in tags if "equation_image" not in tag)  # Canvas's picture of a formula
    sources = (_SOURCE.search(tag) for tag in tags)
    return [from_entities("".join(source.groups(""))) for source in sources if source]


def has_media(text: str) -> bool:
    return bool(_MEDIA.search(text))


def _with_list_labels(text: str) -> str:
    """Writes out the numbers or letters of ordered lists, since choices refer to them."""
    lists: list[tuple[str, int]] = []  # each open list's first label, and its next number

    def labelled(tag: re.Match[str]) -> str:
        name, start = tag[2].lower(), _LIST_START.search(tag[3])
        if name != "li" and tag[1]:
            del lists[-1:]
        elif name != "li":
            first = _first_label(tag[3]) if name == "ol" else ""
            lists.append((first, int(start[1]) if start else 1))
        elif not tag[1] and lists and (first := lists[-1][0]):
            number = int(start[1]) if start else lists[-1][1]
            lists[-1] = first, number + 1
            return f"<li>{numeral(number, first) if 0 < number <= 26 else number}. "
        return tag[0]

    return _LIST_TAG.sub(labelled, text)


def _first_label(attributes: str) -> str:
    if not (kind := _LIST_KIND.search(attributes)):
        return "1"
    letter = "i" if kind[3] == "roman" else "a"
    return kind[1] or (letter.upper() if kind[2] == "upper" else letter)
