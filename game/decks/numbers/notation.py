"""Writes an exact number as a language writes it, in text or in LaTeX."""

import re
from functools import lru_cache

from game.decks.limits import MAX_DIGITS, MAX_REPEATS
from game.decks.numbers.expressions import Number, NumbersError, rounded
from game.i18n import _
from game.text.markup import Span

_NAMED_STYLES = ("fraction", "mixed", "brackets", "signed")
_DIGITS = re.compile(r"(0{1,9})(?:[.,](0{1,9}))?")
_COMMA_LANGUAGES = re.compile(
    "(?!es.(mx|us|419|gt|hn|ni|pa|pr|sv|do)|de.ch)(af|az|be|bg|bs|ca|cs|da|de|el|es|et|eu|fi|fr|gl"
    "|hr|hu|hy|id|is|it|ka|kk|lt|lv|mk|nb|nl|nn|no|pl|pt|ro|ru|sk|sl|sq|sr|sv|tr|uk|uz|vi)(?![a-z])"
)
_THOUSANDS = {"": ",", "en": ",", "id": ".", "pt": ".", "ko": "", "zh": "", "ja": ""}
_IN_LATEX = str.maketrans({",": "{,}", "\xa0": r"\,", "−": "-"})


def check_style(style: str) -> None:
    """The style is what follows "as". Raises NumbersError."""
    if style and style not in _NAMED_STYLES and not _DIGITS.fullmatch(style) and not is_sign(style):
        message = _("“{style}” is not a way to write a number. Use one of: {known}.")
        known = ", ".join([*_NAMED_STYLES, "0.00", "00", "🍎"])
        raise NumbersError(message.format(style=style[:20], known=known))


@lru_cache(maxsize=1024)
def written(value: Number, style: str, language: str, in_maths: bool = False) -> Span:
    """A fraction is maths wherever it stands. Raises NumbersError."""
    if is_sign(style):
        return Span(_repeated(style, value))
    width, places = 1, _decimal_places(value)
    if digits := _DIGITS.fullmatch(style):
        width, places = len(digits[1]), len(digits[2] or "")
        value = rounded(value, places)
    size = max(value, -value)
    if places is None or (places and style in ("fraction", "mixed")):
        whole = int(size) if style == "mixed" else 0
        top, bottom = (size - whole).as_integer_ratio()
        text, in_maths = rf"{whole or ''}\frac{{{top}}}{{{bottom}}}", True
    else:
        text = _decimal(size, width, places, language.lower())
    if style == "signed":
        text = f"{'−' if value < 0 else '+'} {text}"
    elif value < 0:
        text = f"(−{text})" if style == "brackets" else f"−{text}"
    return Span(text.translate(_IN_LATEX), maths=True) if in_maths else Span(text)


def is_sign(style: str) -> bool:
    """Whoever writes "as %" or "as €" wants a unit, and not a row of them."""
    return 0 < len(style) <= 8 and not re.search(r"[\w\s.,%‰°$€£¥₩₹]", style)


def _repeated(sign: str, count: Number) -> str:
    """In fives, which can be counted at a glance."""
    if count.denominator != 1 or not 0 <= count <= MAX_REPEATS:
        message = _("{sign} can be shown 0 to {limit} times, and not {count} times.")
        raise NumbersError(message.format(sign=sign, limit=MAX_REPEATS, count=count))
    fives, rest = divmod(int(count), 5)
    return "  ".join([sign * 5] * fives + [sign * rest]).strip()


def _decimal_places(value: Number) -> int | None:
    """None if the decimal never ends."""
    return next((n for n in range(MAX_DIGITS) if 10**n % value.denominator == 0), None)


def _decimal(value: Number, width: int, places: int, language: str) -> str:
    whole, rest = divmod(int(value * 10**places), 10**places)
    text = f"{whole:0{width}}"
    if whole >= 10_000:
        text = f"{whole:,}".replace(",", _THOUSANDS.get(language[:2], "\xa0"))
    point = "," if _COMMA_LANGUAGES.match(language) else "."
    return f"{text}{point}{rest:0{places}}" if places else text
