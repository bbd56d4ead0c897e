"""Draws an ordinary card from a template: a card that names numbers and has <<places>>."""

from collections import defaultdict, deque
from collections.abc import Callable, Iterable, Sequence, Set
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache, partial
from itertools import islice
from random import Random
from typing import NamedTuple

from game.decks.limits import MAX_NUMBERS_LENGTH
from game.decks.model import Card, CardProblem, Deck
from game.decks.numbers import expressions
from game.decks.numbers.expressions import Line, Number, NumbersError, Pick, pick_values
from game.decks.numbers.places import filled, is_sign, places, worth
from game.decks.rich import from_markup
from game.i18n import _, current_language, format_number
from game.text.markup import plain_text

Accepts = Callable[[Card], bool]

_SHOWN_CHOICES = 4
_WORK = 30_000  # the nodes that one draw, or one card's check, may evaluate
_BRIEF_WORK = 1_000
_CHECKED_DRAWS, _MORE_TRIES = 20, 200
_TRIES_FOR_A_NEW_DRAW = 30
# The ends and the middle of a range are where a zero or a huge power is most likely.
_EDGES: tuple[Pick, ...] = (lambda _count: 0, lambda count: count - 1, lambda count: count // 2)


def drawn(card: Card, rng: Random, language: str = "", accepts: Accepts = bool) -> Card:
    """One draw of a template. Any other card, and a faulty template, comes back as it is.

    A draw that has a fault too rare for the check, or that `accepts` refuses, gives way to the one
    that was checked.
    """
    typed = card.as_typed
    is_faulty = typed and any(problem.blocks_play for problem in typed.problems)
    template = _template(card, current_language()) if card.numbers and not is_faulty else None
    if not isinstance(template, _Template):
        return card
    with suppress(NumbersError):
        if accepts(one := template.card(card, template.draw(rng), language)):
            return one
    return template.card(card, template.proof, language)


class Drawer:
    """Draws cards that ask something other than its earlier ones, and than those in `asked`."""

    def __init__(
        self, rng: Random, language: str, asked: Iterable[Card] = (), accepts: Accepts = bool
    ) -> None:
        self._drawn = partial(drawn, rng=rng, language=language, accepts=accepts)
        self._taken = set(map(_asks, asked))
        self._spent: set[Card] = set()

    def new(self, template: Card, avoid: Set[str] = frozenset()) -> Card | None:
        """None once the template has no more to give. `avoid` holds the `wording` of draws."""
        for _try in range(0 if template in self._spent else _TRIES_FOR_A_NEW_DRAW):
            card = self._drawn(template)
            if _asks(card) not in self._taken and wording(card) not in avoid:
                self._taken.add(_asks(card))
                return card
        if not avoid:
            self._spent.add(template)
        return None

    def redrawn(self, card: Card, avoid: Set[str] = frozenset()) -> Card:
        """With other numbers, if it was drawn from a template."""
        template = card.template or card
        if not template.numbers:
            return card
        return self.new(template, avoid) or self.new(template) or self._drawn(template)

    def filled(
        self, cards: Sequence[Card], count: int, avoid: Set[str] = frozenset()
    ) -> list[Card]:
        """The cards, with their templates `redrawn`, and then more draws of each in turn."""
        found = [self.redrawn(card, avoid) for card in cards]
        waiting = deque(card for card in cards if card.numbers)
        while waiting and len(found) < count:
            if card := self.new(template := waiting.popleft()):
                found.append(card)
                waiting.append(template)
        return found


def wording(card: Card) -> str:
    """What a card asks. The question is not enough, since picture cards often share one."""
    return "\n".join([card.question, card.spoken, *card.answers, *card.numbers])


def _asks(card: Card) -> tuple[str, str]:
    return wording(card), card.image


def drawn_deck(deck: Deck, seed: int, least: int = 0) -> Deck:
    """With a draw in place of each template, and more until their category has `least` cards."""
    drawer = Drawer(Random(seed), deck.language)
    categories = (
        replace(one, cards=tuple(drawer.filled(one.cards, least))) for one in deck.categories
    )
    return replace(deck, categories=tuple(categories)) if deck.template_count else deck


def second_version(cards: Sequence[Card], rng: Random, language: str) -> list[Card]:
    """The same cards with other numbers. Where those run out, a template's draws change places."""
    drawer = Drawer(rng, language, cards)
    others: dict[Card | None, deque[Card]] = defaultdict(deque)
    for card in cards:
        others[card.template].append(card)
    for queue in others.values():
        queue.rotate()
    return [
        drawer.new(card.template) or others[card.template].popleft() if card.template else card
        for card in cards
    ]


def samples(card: Card) -> list[Card] | CardProblem:
    """A template's first draw and those at the edges of its ranges, or why it has none."""
    template = _template(card, current_language())
    return template if isinstance(template, CardProblem) else template.samples


def brief_problem(card: Card) -> CardProblem | None:
    """Why a template has no draw in its first few tries."""
    template = _template(card, current_language(), _BRIEF_WORK)
    return template if isinstance(template, CardProblem) else None


@lru_cache(maxsize=2048)
def _template(card: Card, _messages_language: str, work: int = _WORK) -> "_Template | CardProblem":
    try:
        return _Template(card, work)
    except NumbersError as error:
        return CardProblem("numbers", str(error))


class _Draw(NamedTuple):
    values: dict[str, tuple[Number, ...]]  # of each text's places
    choices: tuple[str, ...]  # those to show


class _Template:
    """Making one checks it, and raises NumbersError."""

    def __init__(self, card: Card, work: int) -> None:
        texts = (*card.texts, card.spoken)
        if sum(map(len, (*card.numbers, *texts))) > MAX_NUMBERS_LENGTH:
            message = _("A card with numbers holds at most {limit} characters. Shorten it.")
            raise NumbersError(message.format(limit=format_number(MAX_NUMBERS_LENGTH)))
        self._card, self._lines = card, expressions.read_lines(card.numbers)
        self._places = {text: places(text) for text in texts}
        self._tried_texts = [
            text
            for text, found in self._places.items()
            if text in (*card.answers, *card.choices) or any(is_sign(one.style) for one in found)
        ]
        used = [place.formula for found in self._places.values() for place in found]
        for formula in used:
            expressions.check_names(formula, {line.name for line in self._lines})
        used += [part for line in self._lines for part in line.parts]
        self._tries = work // (sum(one.size for one in used) + 2 * len(texts)) + 1
        edges = (self._attempt(edge, Random(0)) for edge in _EDGES)
        at_edges = [edge for edge in edges if isinstance(edge, _Draw)]
        self.proof = self.draw(rng := Random(0))
        more = (self._attempt(rng.randrange, rng) for _try in range(min(self._tries, _MORE_TRIES)))
        list(islice((one for one in more if isinstance(one, _Draw)), _CHECKED_DRAWS))  # may raise
        self.samples = [self.card(card, draw, "en") for draw in (self.proof, *at_edges)]

    def draw(self, rng: Random) -> _Draw:
        """Raises NumbersError."""
        failures = []
        for _try in range(self._tries):
            found = self._attempt(rng.randrange, rng)
            if isinstance(found, _Draw):
                return found
            failures.append(found)
        if None in failures:
            raise NumbersError(_("Every wrong choice comes out the same as the answer."))
        furthest = next(line for line in reversed(self._lines) if line in failures)
        message = _("No numbers were found that fit “{line}”. Change it, or the ranges above it.")
        raise NumbersError(message.format(line=furthest.text[:60]))

    def card(self, card: Card, draw: _Draw, language: str) -> Card:
        def fill(text: str, is_markup: bool = card.rich) -> str:
            return filled(text, draw.values[text], is_markup, language)

        one = replace(
            card,
            question=fill(card.question),
            answers=tuple(dict.fromkeys(map(fill, card.answers))),
            choices=tuple(map(fill, draw.choices)),
            choice_images=tuple(map(card.image_of, draw.choices)) if card.choice_images else (),
            note=fill(card.note),
            spoken=plain_text(fill(card.spoken, False)),
            numbers=(),
            typed=None,
            template=card,
        )
        return from_markup(one)

    def _attempt(self, pick: Pick, rng: Random) -> _Draw | Line | None:
        """A draw, or the line that the numbers failed, or None if they left no wrong choice."""
        card, numbers = self._card, pick_values(self._lines, pick)
        if isinstance(numbers, Line):
            return numbers
        values = {
            text: tuple([place.formula.value(numbers) for place in found])
            for text, found in self._places.items()
        }
        # The other texts wait for `card`, unless a row of pictures in them may be too long.
        shown = {text: filled(text, values[text], card.rich, "en") for text in self._tried_texts}
        answers = {shown[answer] for answer in card.answers}
        right = {shown[one]: one for one in reversed(card.choices) if shown[one] in answers}
        taken, wrong = answers | {worth(answer, values[answer]) for answer in card.answers}, []
        for choice in card.choices:
            if taken.isdisjoint(keys := (shown[choice], worth(choice, values[choice]))):
                taken.update(keys)
                wrong.append(choice)
        if not wrong and set(card.choices) - set(card.answers):
            return None
        wrong = rng.sample(wrong, min(len(wrong), max(_SHOWN_CHOICES - len(right), 2)))
        return _Draw(values, tuple(sorted([*right.values(), *wrong], key=card.choices.index)))
