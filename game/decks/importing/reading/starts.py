"""The guesses at where the questions start. Each gives an outline, for the layouts to read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import number_styles, numbered
from game.i18n import N_

_LONGEST_BEAT = 8


class Starts(NamedTuple):
    name: str
    places: frozenset[int]
    counted: frozenset[int] = frozenset()  # those whose numbers or letters are labels
    trust: float = 0.5  # in a question that has no label and no options, and does not ask
    is_blind: bool = False  # to the labels and the wording


def guesses(lines: Sequence[Line]) -> Iterator[Starts]:
    """The likeliest first."""
    words = {at for at, line in enumerate(lines) if line.label is Label.QUESTION}
    numbers = frozenset(numbered(lines))
    words -= {at for at in words if _is_under_label(lines, at, numbers)}
    keys = _bare_entries(lines)
    labels = numbers | words | keys | _unnumbered(lines, numbers)
    yield Starts(N_("by their numbers"), labels, numbers)
    for style in number_styles(lines):
        some = frozenset(numbered(lines, style))
        yield Starts(N_("by one kind of number"), some | keys, some)
    yield Starts(N_("by their options and answers"), frozenset(words | keys))
    yield Starts(N_("by their question marks"), labels | _asking(lines, labels), numbers)
    yield Starts(N_("by their question marks"), frozenset(words | keys | _asking(lines, words)))
    letters = frozenset(
        at for at, line in enumerate(lines) if line.letter and line.label is Label.LETTER
    )
    if sum(lines[at].prompts for at in letters) * 2 > len(letters):
        yield Starts(N_("by their letters"), letters, letters)
    free = [
        at
        for at, line in enumerate(lines)
        if line.label in (Label.NONE, Label.NUMBER, Label.QUESTION)
    ]
    for looks in (
        [at for at in free if lines[at].paragraph.heading],
        [at for at in free if lines[at].whole.style() and not lines[at].bullet],
        [
            at
            for at in free
            if lines[at + 1 : at + 2]
            and lines[at + 1].paragraph.depth > lines[at].paragraph.depth + 1
        ],
    ):
        own = frozenset(at for at in looks if at + 1 < len(lines) and not lines[at + 1].is_heading)
        yield Starts(N_("by their look"), own, numbers & own, 0.6, True)
    gaps = Counter(line.gap for line in lines[1:])
    least = min(gaps, default=0)
    apart = frozenset(
        at
        for at in free
        if (not at or lines[at].gap > least or lines[at - 1].is_heading)
        and not lines[at].is_heading
    )
    yield Starts(N_("by the empty lines"), apart | keys, numbers & apart, 0.6, True)
    yield from _beats(lines)


def _unnumbered(lines: Sequence[Line], numbers: frozenset[int]) -> set[int]:
    """Where the numbers skip one, a line that asks is the question that has lost its number."""
    found: set[int] = set()
    for above, at in pairwise([-1, *sorted(numbers)]):
        before = lines[above].value if above >= 0 else 0
        if lines[at].value == before + 2 or lines[at].value == 2 <= before:
            asking = [
                one
                for one in range(above + 1 + (above >= 0 and not lines[above].text), at)
                if lines[one].asks and lines[one].label is Label.NONE
            ]
            found.update(
                one
                for one in asking[-1:]
                if above < 0 or one > above + 1 or lines[one].gap or lines[above].asks
            )
    return found


def _is_under_label(lines: Sequence[Line], at: int, numbers: frozenset[int]) -> bool:
    """Whether a bare "Question 1" stands above, with at most its score between."""
    for above in range(at - 1, max(-1, at - 7), -1):
        if (
            above in numbers
            or lines[above].prompts
            or lines[above].label in (Label.LETTER, Label.ANSWER)
        ):
            return above in numbers and not lines[above].text
    return False


def _bare_entries(lines: Sequence[Line]) -> set[int]:
    """In a key with no numbers, each line is an entry."""
    found, in_key = set(), False
    for at, line in enumerate(lines):
        if line.label is Label.ANSWER and line.value > 0 and (in_key or line.value == 1):
            near = lines[at + 1 : at + 2] if line.value == 1 else [line]
            in_key = any(one.label is Label.ANSWER for one in near) and lines[at - 1].value != 0
            in_key = in_key and not any(
                one.label is Label.ANSWER and one.value < 0 for one in lines[at : at + 9]
            )
        elif line.label is Label.KEY:
            in_key = True
            continue
        elif (
            line.label is not Label.NONE
            or line.asks
            or any(
                o.label is Label.NUMBER and o.value == 1 and o.text for o in lines[at + 1 : at + 3]
            )
        ):
            in_key = False
        if in_key:
            found.add(at)
    return found


def _asking(lines: Sequence[Line], labelled: frozenset[int] | set[int]) -> set[int]:
    """Each line that asks, unless it only goes on with the question above it."""
    found = set()
    for at, line in enumerate(lines):
        is_free = line.label in (Label.NONE, Label.NUMBER) and not line.paragraph.aside
        if is_free and (line.asks or "___" in line.whole.plain):
            above = lines[at - 1]
            is_open = (
                at
                and not line.gap
                and not above.asks
                and len(above.text.plain) > 50
                and line.whole.plain[0].islower()
            )
            is_led = (
                at
                and (at - 1 in labelled or above.label is Label.ANSWER)
                and not (above.text and (above.asks or above.label is Label.ANSWER))
            )
            if not is_led:
                found.add(at - bool(is_open))
    titles = {
        at
        for at, line in enumerate(lines[:-1])
        if line.paragraph.heading and line.label is Label.NONE
    }
    if len(titles & found) * 2 > len(titles):  # among headings that ask, the rest are questions
        found |= {
            at for at in titles if at and not (at + 1 in found or lines[at + 1].paragraph.heading)
        }
    return found


def _beats(lines: Sequence[Line]) -> Iterator[Starts]:
    """A fixed rhythm: every question has the same number of lines."""
    if sum(line.label in (Label.LETTER, Label.ANSWER) for line in lines) * 5 > len(lines):
        return
    asking = [at for at, line in enumerate(lines) if line.asks]
    for beat in range(2, min(_LONGEST_BEAT, len(lines) // 2) + 1):
        phase, count = (
            Counter(at % beat for at in asking).most_common(1) or [(len(lines) % beat, 0)]
        )[0]
        if count >= 0.8 * len(asking):
            # On a game board the clue does not ask, and the answer does.
            for first in {phase, phase * (beat > 2)}:
                places = frozenset(range(first, len(lines) - 1, beat))
                is_kept = count > 1 and count >= 0.4 * len(places)
                yield Starts(
                    N_("by a fixed rhythm"), places, frozenset(), 0.95 if is_kept else 0.3, True
                )
