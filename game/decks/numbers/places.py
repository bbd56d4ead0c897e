"""The <<places>> in a template's texts, and the texts with numbers in them."""

import re
from collections.abc import Iterator
from fractions import Fraction
from functools import lru_cache
from typing import NamedTuple

from game.decks.numbers.expressions import Expression, Number, NumbersError, expression
from game.decks.numbers.notation import check_style, written
from game.i18n import _
from game.text.markup import Span, Spans, compose, escape, parse

_PLACE = re.compile(r"<<(?!<)(.*?)>>")
_MARK = "\ufdd0"  # stands for a place while the markup is read; it is no character
_FRACTION = re.compile(r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}")
_VALUE = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40}|/[1-9][0-9]{0,40})?")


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
        formula, _as, style = place.partition(" as ")
        check_style(style.strip())
        found.append(Place(expression(formula), style.strip()))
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
            number = written(value, place.style, language, span.maths)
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
