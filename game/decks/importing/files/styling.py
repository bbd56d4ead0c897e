"""What documents and HTML have in common: styles, symbol fonts, raised text and list labels."""

import colorsys
import re
import string
from functools import lru_cache

from game.decks.importing.documents.model import LOST, Mark, Text

Style = dict[str, str]  # settings by Word's names for them, and the "parent" that it is based on

_SWITCHES = {"b": Mark.BOLD, "i": Mark.ITALIC, "u": Mark.UNDERLINE, "highlight": Mark.SHADED}
_OFF = {"0", "false", "off", "none", "white", "normal", "100", "200", "300", "400", "500"}
_BACKGROUNDS = ("shd", "paragraphFill", "cellFill")
_LONGEST_CHAIN = 20
# Adobe's Symbol encoding, from 0x20 and from 0xA0. A "?" in the second is a piece of a bracket.
_SYMBOL_LOW = (
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ"
    "[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
)
_SYMBOL_HIGH = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…|—↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑???????????⟩∫"
_SYMBOL = dict(enumerate(_SYMBOL_LOW, 0x20)) | dict(enumerate(_SYMBOL_HIGH.replace("?", LOST), 160))
_WINGDINGS = {
    **dict.fromkeys(b"\x6f\x70\x71\x72\xa8\xa1\x6d", "☐"),
    **dict.fromkeys(b"\x6c\x6e\x9f\xa7\xd8\x76", "•"),
    **dict.fromkeys(b"\xe0\xe8\xf0", "→"),
    **dict(zip(b" \xfb\xfc\xfd\xfe\x78\xdf\x4a\x4c", " ✗✓☒☑☒←☺☹", strict=True)),
}
_FONTS = {
    "symbol": _SYMBOL,
    "wingdings": _WINGDINGS,
    "wingdings 2": {0x50: "✓", 0x52: "☑", 0xA3: "☐"},
}
_PRIVATE = re.compile("[\uf020-\uf0ff]")
_ROMAN = {"m": 1000, "cm": 900, "d": 500, "cd": 400, "c": 100, "xc": 90, "l": 50}
_ROMAN |= {"xl": 40, "x": 10, "ix": 9, "v": 5, "iv": 4, "i": 1}
_SCRIPTS = {
    "sup": str.maketrans("0123456789+-−=()n", "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ⁿ"),
    "sub": str.maketrans("0123456789+-−=()", "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎"),
}
_STAY_LEVEL = ("", "st", "nd", "rd", "th", "e", "er", "ème", "o", "a", "®")
_ALPHABETS = {"a": string.ascii_lowercase, "а": "абвгдежзиклмнопрстуфхцчшщыэюя"}


def inherited(styles: dict[str, Style], name: str) -> Style:
    """A style's settings, with those of the styles that it is based on."""
    found: Style = {}
    for _step in range(_LONGEST_CHAIN):
        if not name or name not in styles:
            break
        found, name = styles[name] | found, styles[name]["parent"]
    return found


def is_on(style: Style, setting: str) -> bool:
    return style.get(setting, "off") not in _OFF


def marks_of(style: Style) -> int:
    marks = colour_mark(style.get("color", ""))
    for setting, value in style.items():
        if setting in _BACKGROUNDS:
            marks |= shading_mark(value)
        elif setting in _SWITCHES and value not in _OFF:
            marks |= _SWITCHES[setting]
    return marks


def styled(text: str, style: Style) -> Text:
    """The text as it shows in this style."""
    shown = scripted(in_font(text, style.get("rFonts", "")), script_at(style.get("vertAlign", "")))
    return Text.marked(shown, marks_of(style))


def in_font(text: str, font: str) -> str:
    """The characters that the text shows as. Symbol fonts keep theirs at 0x20 or at 0xF020."""
    table = _FONTS.get(font.lower())
    if table is None:
        return _PRIVATE.sub(lambda sign: _SYMBOL.get(ord(sign[0]) & 0xFF, LOST), text)
    return "".join(
        table.get(ord(sign) & 0xFF, LOST) if " " <= sign <= "ÿ" or _PRIVATE.match(sign) else sign
        for sign in text
    )


def symbol(code: int, font: str) -> str:
    is_unknown = font.lower() not in _FONTS and 0xF000 <= code <= 0xF0FF
    return LOST if is_unknown or code < 0x20 else in_font(chr(code), font)


def script_at(position: str) -> str:
    """A position, in words or as a height, as "sup", "sub", or "" for text on the line."""
    if not position or position.startswith(("0", "baseline")):
        return ""
    return "sub" if position.startswith(("sub", "-")) else "sup"


def scripted(text: str, kind: str) -> str:
    """Raised ("sup") or lowered ("sub") text, so that 10² does not turn into 102.

    Text of any other kind stays as it is.
    """
    if kind not in _SCRIPTS or (bare := text.strip()) in _STAY_LEVEL:
        return text
    table, sign = _SCRIPTS[kind], "^" if kind == "sup" else "_"
    if table.keys() >= set(map(ord, bare)):
        return text.translate(table)
    return text.replace(bare, f"{sign}({bare})" if bare[1:] else sign + bare)


@lru_cache
def colour_mark(colour: str) -> int:
    """For letters in an RRGGBB or theme colour. Black, greys and dark shades mark nothing."""
    if colour.startswith("accent"):
        return Mark.COLOURED
    hue, strength, brightest = _hue(colour)
    if strength < 0.2 or brightest < 0.33:
        return 0
    if 0.2 < hue < 0.47:
        return Mark.GREEN
    return Mark.RED if not 0.06 < hue < 0.92 else Mark.COLOURED


@lru_cache
def shading_mark(colour: str) -> int:
    """For a background in this RRGGBB colour. White and the palest greys mark nothing."""
    _hue_share, strength, brightest = _hue(colour)
    return Mark.SHADED if strength > 0.06 or 0.3 < brightest < 0.9 else 0


def _hue(colour: str) -> tuple[float, float, float]:
    if not re.fullmatch("#?[0-9a-fA-F]{6}", colour):
        return 0, 0, 0
    parts = [part / 255 for part in bytes.fromhex(colour[-6:])]
    return colorsys.rgb_to_hsv(*parts)[0], max(parts) - min(parts), max(parts)


def count_item(counts: dict[int, int], depth: int, first: int) -> int:
    """The number of a list's next item at this depth. The lists below it will start again."""
    for deeper in [other for other in counts if other > depth]:
        del counts[deeper]
    counts[depth] = counts.get(depth, first - 1) + 1
    return counts[depth]


def numeral(count: int, sequence: str) -> str:
    """`sequence` is a whole alphabet, or how one begins: a, A, а, А, i, I, or else 1."""
    written, alphabet = str(count), _ALPHABETS.get(sequence.lower(), sequence)
    if sequence in ("i", "I"):
        written, count = "", count % 4000
        for sign, value in _ROMAN.items():
            times, count = divmod(count, value)
            written += sign * times
    elif alphabet[1:]:
        written = alphabet[(count - 1) % len(alphabet)]
    return written.upper() if sequence.isupper() else written


def labelled(label: str, text: Text, marks: int = 0) -> Text:
    """The text after a list's number or letter, as someone would have typed it."""
    label = label.strip()
    return Text.joined([Text.marked(label and f"{label}{'.' * label[-1].isalnum()} ", marks), text])


def whole_number(text: str, default: int = 0) -> int:
    return int(text) if re.fullmatch("-?[0-9]{1,12}", text) else default
