"""Learns from the marked card how its file tells the right option.

Each guess is a rule that picks options. Of those that pick the marked one, the rule that answers
the most cards wins.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from itertools import product

from game.decks.importing.documents.model import Mark, Text
from game.decks.importing.example.cells import shape
from game.decks.importing.reading.labels import without_answer_label
from game.decks.importing.reading.lines import Line
from game.decks.importing.reading.pointing import pointed

_TOKEN = re.compile(r"\w+|\S")
_LONGEST_MARK = 5  # tokens
_NEAR = 12  # cards on each side that must bear a mark out: a long file may change its habits
_SPARE = 6  # cells that are looked at for a key, from each end of a card


@dataclass(eq=False)
class Found:
    """The texts of one card, still with their labels and marks."""

    lines: list[Line] = field(default_factory=list)
    question: list[Text] = field(default_factory=list)
    options: list[list[Text]] = field(default_factory=list)
    answer: list[Text] = field(default_factory=list)
    under: dict[int, str] = field(default_factory=dict)  # what follows an option, by its place
    above: list[Text] = field(default_factory=list)  # what stands between it and the card before
    inside: list[Text] = field(default_factory=list)  # what stands between its parts
    spare: list[Text] = field(default_factory=list)  # what follows, down to the next card
    right: list[int] = field(default_factory=list)


def ends(text: Text) -> Iterator[tuple[tuple[str, str], Text]]:
    """Each beginning and ending that could be a mark, as (side, form), and the text without it."""
    tokens = list(_TOKEN.finditer(text.plain))
    for count in range(1, min(_LONGEST_MARK + 1, len(tokens))):
        first, last = tokens[count - 1], tokens[-count]
        for side, inmost, mark, rest in (
            ("before", first, text.plain[: first.end()], text.cut(first.end())),
            ("after", last, text.plain[last.start() :], text.cut(0, last.start())),
        ):
            is_open = inmost[0] in ("([{" if side == "before" else ")]}")
            if count == 1 or not (inmost[0].isalnum() or is_open):
                yield (side, mark if count == 1 else shape(mark)), rest


def pick_by_mark(cards: Sequence[Found], wholes: list[list[Text]], shown: int, right: int) -> bool:
    """Sets each card's `right`, and takes the marks off `wholes`. False if no mark tells."""
    marks = [_marks(card, options) for card, options in zip(cards, wholes, strict=True)]
    near = slice(max(0, shown - _NEAR), shown + _NEAR)

    def worth(mark: Hashable) -> tuple[float, int]:
        counts = [len(some.get(mark, ())) for some in marks[near]]
        apart = [
            count for count, all in zip(counts, wholes[near], strict=True) if 0 < count < len(all)
        ]
        return sum(1 if count == 1 else 0.8 for count in apart), len(str(mark))

    own = marks[shown]
    fitting = [mark for mark in own if right in own[mark] and len(own[mark]) < len(wholes[shown])]
    # A label such as "b" sets one option of every card apart too, but always the same one.
    fitting = [mark for mark in fitting if not _is_label(mark, marks)]
    cards_near = sum(map(bool, wholes[near]))
    fitting = [mark for mark in fitting if worth(mark)[0] >= _share_needed(mark) * cards_near]
    best = max(fitting, key=worth, default=None)
    if best is None:
        return False
    wrong = []
    for card, options, some in zip(cards, wholes, marks, strict=True):
        card.right = list(some.get(best, ()))
        wrong += [(options, at) for at in range(len(options)) if at not in card.right]
        for at in card.right:
            options[at] = some[best][at]
    # The wrong ones may have a mark of their own, such as "false".
    theirs = Counter(mark for options, at in wrong for mark, _rest in ends(options[at]))
    side = best[0] if isinstance(best, tuple) else None
    usual = [mark for mark, count in theirs.items() if mark[0] == side and count > 0.8 * len(wrong)]
    for mark in sorted(usual, key=lambda mark: len(mark[1]))[-1:]:
        for options, at in wrong:
            options[at] = dict(ends(options[at])).get(mark, options[at])
    return True


def spare_keys(
    cards: Sequence[Found], options: Sequence[list[Line]], shown: int, right: int
) -> list[tuple[Text, list[int]] | None]:
    """For each card, the unmarked cell that names its right options. Empty if there is none."""
    best: list[tuple[Text, list[int]] | None] = []
    around = [[card.spare for card in cards], [card.inside for card in cards]]
    around.append([card.above[::-1] for card in cards])
    for texts, at, first in product(around, range(_SPARE), (1, 0)):
        own = _key(texts[shown][at:], options[shown], first)
        if own and right in own[1]:
            keys = [
                _key(some[at:], lines, first) for some, lines in zip(texts, options, strict=True)
            ]
            best = max(best, keys, key=lambda some: sum(map(bool, some)))
    return best if sum(map(bool, best)) * 2 > len(cards) else []


def _key(texts: list[Text], options: list[Line], first: int) -> tuple[Text, list[int]] | None:
    if not (options and texts):
        return None
    text = without_answer_label(options[0], texts[0])
    for key in (text, text.cut(len(text.plain) - len(re.split(r"[\s:=>]", text.plain)[-1]))):
        if key and (places := pointed(key.plain, options, first).places):
            return key, places
    return None


def _marks(card: Found, options: list[Text]) -> dict[Hashable, dict[int, Text]]:
    """All that an option has, with the places of those that have it and their texts without it."""
    found: dict[Hashable, dict[int, Text]] = defaultdict(dict)
    for at, text in enumerate(options):
        for mark, rest in ends(text):
            found[mark][at] = rest
        style = text.style(0.5)
        for look in Mark:
            if style & look:
                found[look][at] = text
        if at in card.under:
            found["under", card.under[at]][at] = text
    return found


def _share_needed(mark: Hashable) -> float:
    """A plain word may begin an option of many cards by chance."""
    return 0.78 if isinstance(mark, tuple) and mark[1].isalpha() else 0.5


def _is_label(mark: Hashable, marks: Sequence[dict[Hashable, dict[int, Text]]]) -> bool:
    places = Counter(tuple(some[mark]) for some in marks if mark in some)
    is_short = isinstance(mark, tuple) and mark[0] == "before" and re.fullmatch(r"\w", mark[1])
    return bool(is_short) and max(places.values()) > 0.8 * places.total()
