"""The <<places>> in a template's texts, and the numbers in them as a language writes them."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.decks.limits import MAX_DIGITS, MAX_REPEATS
from game.decks.numbers.expressions import Expression, Number, NumbersError, expression, rounded
from game.i18n import _
from game.text.markup import Span, Spans, compose, escape, parse

_PLACE = re.compile(r"<<(?!<)(.*?)>>")
_MARK = "\ufdd0"  # stands for a place while the markup is read; it is no character
_FRACTION = re.compile(r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}")
_VALUE = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40}|/[1-9][0-9]{0,40})?")
_NAMED_STYLES = ("fraction", "mixed", "brackets", "signed")
_DIGITS = re.compile(r"(0{1,9})(?:[.,](0{1,9}))?")
_COMMA_LANGUAGES = re.compile(
    "(?!es.(mx|us|419|gt|hn|ni|pa|pr|sv|do)|de.ch)(af|az|be|bg|bs|ca|cs|da|de|el|es|et|eu|fi|fr|gl"
    "|hr|hu|hy|id|is|it|ka|kk|lt|lv|mk|nb|nl|nn|no|pl|pt|ro|ru|sk|sl|sq|sr|sv|tr|uk|uz|vi)(?![a-z])"
)
_THOUSANDS = {"": ",", "en": ",", "id": ".", "pt": ".", "ko": "", "zh": "", "ja": ""}
_IN_LATEX = str.maketrans({",": "{,}", "\xa0": r"\,", "−": "-"})


class Place(NamedTuple):
    formula: Expression
    style: str


@lru_cache(maxsize=1024)
def places(text: str) -> tuple[Place, ...]:
    """Raises NumbersError."""
    if re.search("<<|>>", _PLACE.sub(" ", text)):
        message = _("“{text}” needs both << and >>. If a comma cut it short, put it in quotes.")
        raise NumbersError(message.format(text=text[:60]))
    found = []
    for place in _PLACE.findall(text):
        formula, _as, style = map(str.strip, place.partition(" as "))
        if not (style in ("", *_NAMED_STYLES) or _DIGITS.fullmatch(style) or is_sign(style)):
            message = _("“{style}” is not a way to write a number. Use one of: {known}.")
            known = ", ".join([*_NAMED_STYLES, "0.00", "00", "🍎"])
            raise NumbersError(message.format(style=style[:20], known=known))
        found.append(Place(expression(formula), style))
    return tuple(found)


@lru_cache(maxsize=4096)
def filled(text: str, values: tuple[Number, ...], is_markup: bool, language: str) -> str:
    """As markup, with a value in each place. Raises NumbersError."""
    return compose(_spans(text, values, is_markup, language))


@lru_cache(maxsize=4096)
def worth(text: str, values: tuple[Number, ...]) -> str:
    """The same for 1/2, 2/4 and 0.5."""
    each = iter(values)
    bare = _PLACE.sub(lambda _place: str(next(each)), text).strip("$ ")
    if parts := _FRACTION.fullmatch(bare):
        bare = "/".join(parts.groups())
    return str(Fraction(bare)) if _VALUE.fullmatch(bare) else bare


@lru_cache(maxsize=1024)
def _marked(text: str, is_markup: bool) -> Spans:
    marked = _PLACE.sub(_MARK, text.replace(_MARK, " "))
    return parse(marked if is_markup else escape(marked))


def _spans(text: str, values: tuple[Number, ...], is_markup: bool, language: str) -> Iterator[Span]:
    numbers = zip(values, places(text), strict=True)
    for span in _marked(text, is_markup):
        before, *rest = span.text.split(_MARK)
        for after, (value, place) in zip(rest, numbers, strict=False):
            number = _written(value, place.style, language, span.maths)
            if number.maths and not span.maths:
                yield span._replace(text=before)
                yield span._replace(text=number.text, maths=True)
                before = after
            else:
                # Braces keep a power whole, and a minus close to its number.
                needs_braces = before.endswith(("^", "_")) or re.match(r"-\S", number.text)
                before += f"{{{number.text}}}" if span.maths and needs_braces else number.text
                before += after
        yield span._replace(text=before)


@lru_cache(maxsize=1024)
def _written(value: Number, style: str, language: str, in_maths: bool) -> Span:
    """A fraction is maths wherever it stands. Raises NumbersError."""
    if is_sign(style):
        return Span(_repeated(style, value))
    ends = (count for count in range(MAX_DIGITS) if 10**count % value.denominator == 0)
    width, decimals = 1, next(ends, None)  # None if the decimal never ends
    if digits := _DIGITS.fullmatch(style):
        width, decimals = len(digits[1]), len(digits[2] or "")
        value = rounded(value, decimals)
    size = max(value, -value)
    if decimals is None or (decimals and style in ("fraction", "mixed")):
        whole = int(size) if style == "mixed" else 0
        top, bottom = (size - whole).as_integer_ratio()
        text, in_maths = rf"{whole or ''}\frac{{{top}}}{{{bottom}}}", True
    else:
        text = _decimal(size, width, decimals, language.lower())
    if style == "signed":
        text = f"{'−' if value < 0 else '+'} {text}"
    elif value < 0:
        text = f"(−{text})" if style == "brackets" else f"−{text}"
    return Span(text.translate(_IN_LATEX), maths=True) if in_maths else Span(text)


def is_sign(style: str) -> bool:
    """Whether the style is a picture to repeat, such as 🍎. A unit, such as % or €, is not."""
    return 0 < len(style) <= 8 and not re.search(r"[\w\s.,%‰°$€£¥₩₹]", style)


def _repeated(sign: str, count: Number) -> str:
    """The sign that many times, in fives, which can be counted at a glance."""
    if count.denominator != 1 or not 0 <= count <= MAX_REPEATS:
        message = _("{sign} can be shown 0 to {limit} times, and not {count} times.")
        raise NumbersError(message.format(sign=sign, limit=MAX_REPEATS, count=count))
    fives, rest = divmod(int(count), 5)
    return "  ".join([sign * 5] * fives + [sign * rest]).strip()


def _decimal(value: Number, width: int, decimals: int, language: str) -> str:
    whole, rest = divmod(int(value * 10**decimals), 10**decimals)
    text = f"{whole:0{width}}"
    if whole >= 10_000:
        text = f"{whole:,}".replace(",", _THOUSANDS.get(language[:2], "\xa0"))
    point = "," if _COMMA_LANGUAGES.match(language) else "."
    return f"{text}{point}{rest:0{decimals}}" if decimals else text
