"""Learns from the marked card how its file tells the right option.

Each guess is a rule that picks options. Of those that pick the marked one, the rule that answers
the most cards wins.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from dataclasses import dataclass, field
from itertools import product

from game.decks.importing.bounds import most
from game.decks.importing.documents.model import Mark, Text
from game.decks.importing.example.cells import shape
from game.decks.importing.layouts.affixes import affixes_of, without
from game.decks.importing.reading.labels import without_answer_label
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.pointing import pointed

_NEAR = 12  # cards on each side that must bear a mark out: a long file may change its habits
_SPARE = 6  # cells that are looked at for a key, from each end of a card


@dataclass(eq=False)
class RawCard:
    """The texts of one card, still with their labels and marks."""

    lines: list[Line] = field(default_factory=list)
    question: list[Text] = field(default_factory=list)
    options: list[Text] = field(default_factory=list)
    answer: list[Text] = field(default_factory=list)
    under: dict[int, str] = field(default_factory=dict)  # what follows an option, by its place
    inside: list[Text] = field(default_factory=list)  # what stands between its parts
    spare: list[Text] = field(default_factory=list)  # what follows, down to the next card
    right: list[int] = field(default_factory=list)


def pick_by_mark(cards: Sequence[RawCard], own: int, right: int) -> bool:
    """Sets each card's `right`, and takes the marks off its options. False if there is no mark.

    `own` is the index of the marked card, and `right` that of its right option.
    """
    marks = [_marks(card) for card in cards]
    near = [at for at, card in enumerate(cards) if card.options and abs(at - own) <= _NEAR]

    def share(mark: Hashable) -> float:
        """Of the cards nearby, those in which the mark sets some options apart."""
        counts = ((len(marks[at].get(mark, ())), len(cards[at].options)) for at in near)
        return sum(1 if n == 1 else 0.8 for n, total in counts if 0 < n < total) / len(near)

    fitting = [
        mark
        for mark, places in marks[own].items()
        if right in places and len(places) < len(cards[own].options)
        if share(mark) >= _share_needed(mark)
    ]
    if not fitting:
        return False
    best = max(fitting, key=lambda mark: (share(mark), len(str(mark))))
    # The wrong ones may have a mark of their own, such as "false".
    wrong: Counter[Hashable] = Counter()
    for card, some in zip(cards, marks, strict=True):
        card.right = list(some.get(best, ()))
        wrong.update(mark for mark in some for at in some[mark] if at not in card.right)
    least = 0.8 * sum(len(card.options) - len(card.right) for card in cards)
    usual = [mark for mark in wrong if wrong[mark] > least and _side(mark) == _side(best)]
    for mark in [*sorted(usual, key=lambda mark: len(str(mark)))[-1:], best]:
        for card, some in zip(cards, marks, strict=True):
            for at, text in some.get(mark, {}).items():
                card.options[at] = text
    return True


def spare_keys(
    cards: Sequence[RawCard], options: Sequence[list[Line]], own: int, right: int
) -> list[tuple[Text, list[int]] | None]:
    """For each card, the unmarked cell that names its right options. Empty if there is none."""
    best: list[tuple[Text, list[int]] | None] = []
    around = [card.spare for card in cards], [card.inside for card in cards]
    for texts, at, first in product(around, range(_SPARE), (1, 0)):
        if (key := _key(texts[own][at:], options[own], first)) and right in key[1]:
            keys = [
                _key(some[at:], lines, first) for some, lines in zip(texts, options, strict=True)
            ]
            best = max(best, keys, key=lambda some: sum(map(bool, some)))
    return best if most(best) else []


def _key(texts: list[Text], options: list[Line], first: int) -> tuple[Text, list[int]] | None:
    if not (options and texts):
        return None
    text = without_answer_label(options[0], texts[0])
    for key in (text, text.cut(len(text.plain) - len(re.split(r"[\s:=>]", text.plain)[-1]))):
        if key and (places := pointed(key.plain, options, first).places):
            return key, places
    return None


def _marks(card: RawCard) -> dict[Hashable, dict[int, Text]]:
    """Each possible mark, with the places of the options that have it and their unmarked texts."""
    found: dict[Hashable, dict[int, Text]] = defaultdict(dict)
    for at, text in enumerate(card.options):
        for before, after in affixes_of(text.plain):
            if _may_be_mark(before, after):
                # By its shape, for a label such as "b)" sets one option of every card apart too.
                found[shape(before), after][at] = without((before, after), text)
        style = text.style(0.5)
        for look in Mark:
            if style & look:
                found[look][at] = text
        if at in card.under:
            found[card.under[at]][at] = text
    return found


def _may_be_mark(before: str, after: str) -> bool:
    """One word or sign, or several that a sign parts from the option's text."""
    edge, sign = before[-1:] + after[:1], before + after
    is_inside = edge.isalnum() or edge in ("([{" if before else ")]}")
    return sign.isalnum() or len(sign) == 1 or not is_inside


def _side(mark: Hashable) -> bool | None:
    """Whether it stands before the text. None for a look, or for a row under the option."""
    return bool(mark[0]) if isinstance(mark, tuple) else None


def _share_needed(mark: Hashable) -> float:
    """A plain word may begin an option of many cards by chance."""
    return 0.78 if isinstance(mark, tuple) and "".join(mark).isalpha() else 0.5
