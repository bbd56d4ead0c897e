"""Draws an ordinary card from a template: a card that names numbers and has <<places>>."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from random import Random

from game.decks.limits import MAX_NUMBERS_LENGTH
from game.decks.model import Card, CardProblem, Deck
from game.decks.numbers.expressions import Expression, NumbersError, Values, expression
from game.decks.numbers.notation import check_style, written
from game.decks.numbers.ranges import Line, Pick, check_names, pick_values, read_lines
from game.decks.rich import from_markup
from game.i18n import _, current_language
from game.text.markup import Span, compose, escape, parse, unstyled

_PLACE = re.compile(r"<<(?!<)(.*?)>>")
_MARK = "\ufdd0"  # stands for a place while the markup is read; it is no character
_FRACTION = re.compile(r"\\[dt]?frac\{(-?\d+)\}\{(\d+)\}")
_VALUE = re.compile(r"-?[0-9]{1,40}(\.[0-9]{1,40}|/[1-9][0-9]{0,40})?")
_SHOWN_CHOICES = 4
_WORK = 40_000  # the nodes that one draw, or one card's check, may evaluate
_CHECKED_DRAWS = 20
# The ends and the middle of a range are where a zero or a huge power is most likely.
_EDGES: tuple[Pick, ...] = (lambda _count: 0, lambda count: count - 1, lambda count: count // 2)


def drawn(card: Card, rng: Random, language: str = "") -> Card:
    """One draw of a template. Any other card, and a faulty template, comes back as it is."""
    typed = card.as_typed
    is_faulty = typed and any(problem.blocks_play for problem in typed.problems)
    template = _template(card, current_language()) if card.numbers and not is_faulty else None
    if not isinstance(template, _Template):
        return card
    values, choices = template.proof
    with suppress(NumbersError):  # one that is too rare for the check to have met
        values, choices = next(template.attempts(rng))
    return template.card(card, values, choices, language)


def draws(card: Card, count: int, rng: Random, language: str = "") -> list[Card]:
    """Up to `count` draws that ask different things."""
    found: dict[tuple[str, ...], Card] = {}
    for _try in range(10 * count):
        one = drawn(card, rng, language)
        found.setdefault((one.question, one.spoken, *one.answers), one)
        if len(found) == count:
            break
    return list(found.values())


def drawn_deck(deck: Deck, seed: int) -> Deck:
    """With one draw in place of each template."""
    rng = Random(seed)
    categories = (
        replace(one, cards=tuple(drawn(card, rng, deck.language) for card in one.cards))
        for one in deck.categories
    )
    return replace(deck, categories=tuple(categories))


def sample(card: Card) -> Card | CardProblem:
    """A template's first draw, or why it has none."""
    template = _template(card, current_language())
    if isinstance(template, CardProblem):
        return template
    return template.card(card, *template.proof, "")


@lru_cache(maxsize=2048)
def _template(card: Card, _messages_language: str) -> "_Template | CardProblem":
    try:
        return _Template(card)
    except NumbersError as error:
        return CardProblem("numbers", str(error))


class _Template:
    """Making one checks it, and raises NumbersError."""

    def __init__(self, card: Card) -> None:
        texts = (*card.texts, card.spoken)
        if sum(map(len, (*card.numbers, *texts))) > MAX_NUMBERS_LENGTH:
            message = _("A card with numbers holds at most {limit} characters. Shorten it.")
            raise NumbersError(message.format(limit=MAX_NUMBERS_LENGTH))
        self._card, self._lines = card, read_lines(card.numbers)
        self._places: dict[str, tuple[Expression, str]] = {}
        for place in _PLACE.findall("\n".join(texts)):
            formula, _as, style = place.partition(" as ")
            self._places[place] = (expression(formula), style.strip())
            check_names(expression(formula), {line.name for line in self._lines})
            check_style(style.strip())
        used = [part for line in self._lines for part in line.parts]
        size = sum(one.size for one in used + [one for one, _style in self._places.values()])
        self._tries = _WORK // (size + 1) + 1
        for edge in _EDGES:
            self._attempt(edge, Random(0))
        attempts = self.attempts(Random(0))
        self.proof = next(attempts)
        for _checked in zip(range(_CHECKED_DRAWS), attempts, strict=False):
            pass

    def attempts(self, rng: Random) -> Iterator[tuple[Values, tuple[str, ...]]]:
        """Each gives the values of the places, and the choices to show."""
        failures: Counter[Line | None] = Counter()
        for _try in range(self._tries):
            found = self._attempt(rng.randrange, rng)
            if found is None or isinstance(found, Line):
                failures[found] += 1
            else:
                yield found
        if failures.total() < self._tries:
            return
        if None in failures:
            raise NumbersError(_("Every wrong choice comes out the same as the answer."))
        furthest = next(line for line in reversed(self._lines) if line in failures)
        message = _("No numbers were found that fit “{line}”. Change it, or the ranges above it.")
        raise NumbersError(message.format(line=furthest.text[:60]))

    def card(self, card: Card, values: Values, choices: tuple[str, ...], language: str) -> Card:
        def fill(text: str) -> str:
            return compose(self._spans(text, card.rich, values, language))

        filled = replace(
            card,
            question=fill(card.question),
            answers=tuple(dict.fromkeys(map(fill, card.answers))),
            choices=tuple(map(fill, choices)),
            note=fill(card.note),
            spoken=unstyled(self._spans(card.spoken, False, values, language)),
            numbers=(),
            typed=None,
            template=card,
        )
        return from_markup(filled)

    def _attempt(self, pick: Pick, rng: Random) -> tuple[Values, tuple[str, ...]] | Line | None:
        """None if no wrong choice is left."""
        numbers = pick_values(self._lines, pick)
        if isinstance(numbers, Line):
            return numbers
        values = {place: one.value(numbers) for place, (one, _style) in self._places.items()}
        shown = {
            place: written(values[place], style, "").text
            for place, (_one, style) in self._places.items()
        }

        def text(of: str) -> str:
            return _PLACE.sub(lambda place: shown[place[1]], of)

        def worth(of: str) -> Fraction | str:
            """The same for 1/2, 2/4 and 0.5."""
            bare = _PLACE.sub(lambda place: str(values[place[1]]), of).strip("$ ")
            bare = _FRACTION.sub(r"\1/\2", bare) if _FRACTION.fullmatch(bare) else bare
            return Fraction(bare) if _VALUE.fullmatch(bare) else bare

        card = self._card
        answers = set(map(text, card.answers))
        right = {text(one): one for one in card.choices if text(one) in answers}
        taken, wrong = {*answers, *map(worth, card.answers)}, []
        for choice in card.choices:
            if taken.isdisjoint(keys := (text(choice), worth(choice))):
                taken.update(keys)
                wrong.append(choice)
        if not wrong and set(card.choices) - set(card.answers):
            return None
        wrong = rng.sample(wrong, min(len(wrong), max(_SHOWN_CHOICES - len(right), 2)))
        kept = {*right.values(), *wrong}
        return values, tuple(dict.fromkeys(one for one in card.choices if one in kept))

    def _spans(self, text: str, rich: bool, values: Values, language: str) -> Iterator[Span]:
        places = iter(_PLACE.findall(text))
        marked = _PLACE.sub(_MARK, text.replace(_MARK, " "))
        for span in parse(marked if rich else escape(marked)):
            first, *rest = span.text.split(_MARK)
            for after, place in zip(rest, places, strict=False):
                number = written(values[place], self._places[place][1], language, span.maths)
                if number.maths and not span.maths:
                    yield span._replace(text=first)
                    yield span._replace(text=number.text, maths=True)
                    first = after
                else:
                    is_script = span.maths and first.endswith(("^", "_"))
                    first += (f"{{{number.text}}}" if is_script else number.text) + after
            yield span._replace(text=first)
