"""The guesses at where the questions start. Each gives an outline, for the layouts to read."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from game.decks.importing.bounds import most
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.reading.series import numbered, opens_question
from game.i18n import N_

_LONGEST_BEAT = 8
_LONGEST_PREFACE = 9  # lines


class Starts(NamedTuple):
    name: str
    places: set[int]
    counted: set[int]  # those whose numbers or letters are labels
    trust: float = 0.5  # in a question that has no label and no options, and does not ask
    is_blind: bool = False  # to the labels and the wording


def guesses(lines: Sequence[Line]) -> Iterator[Starts]:
    """The likeliest first."""
    numbers = numbered(lines)
    preface = _preface(lines, min(numbers)) if len(numbers) > 2 else set()
    for starts in _guesses(lines, numbers):
        yield starts._replace(places=starts.places - preface)


def _preface(lines: Sequence[Line], first: int) -> set[int]:
    """The few lines above question 1. They start no question, even if one of them asks."""
    above, line = lines[:first], lines[first]
    is_short = first < _LONGEST_PREFACE and sum(one.asks for one in above) < 2
    is_first = line.value == 1 and line.style != "~" and opens_question(lines, first)
    return _having(above, Label.NONE) if is_short and is_first else set()


def _guesses(lines: Sequence[Line], numbers: set[int]) -> Iterator[Starts]:
    words = {at for at in _having(lines, Label.QUESTION) if not _is_under_label(lines, at, numbers)}
    keys = _bare_entries(lines)
    labels = numbers | words | keys | _unnumbered(lines, numbers)
    yield Starts(N_("by their numbers"), labels, numbers)
    styles = Counter(line.style for line in lines if line.label is Label.NUMBER)
    for style, _count in styles.most_common(3) if len(styles) > 1 else ():
        some = numbered(lines, style)
        yield Starts(N_("by one kind of number"), some | keys, some)
    yield Starts(N_("by their options and answers"), words | keys, set())
    yield Starts(N_("by their question marks"), labels | _asking(lines, labels), numbers)
    yield Starts(N_("by their question marks"), words | keys | _asking(lines, words), set())
    letters = _having(lines, Label.LETTER)
    if most(lines[at].prompts for at in letters):
        yield Starts(N_("by their letters"), letters, letters)
    for name, own in _looks(lines):
        # Where most lines of one look ask, the others are questions too, or else titles.
        is_asked = most(lines[at].prompts for at in own)
        own -= {at for at in own if is_asked and _is_title(lines, at)}
        counted = {at for at in own if lines[at].label is Label.NUMBER and not lines[at].is_faint}
        counted = counted if len(counted) > 0.8 * len(own) else numbers & own  # in any order
        yield Starts(name, own | keys, counted, 0.6, is_blind=not is_asked)
    if len(_having(lines, Label.LETTER, Label.ANSWER, Label.DETAIL)) * 5 <= len(lines):
        yield from _beats(lines)


def _looks(lines: Sequence[Line]) -> Iterator[tuple[str, set[int]]]:
    """The headings, the lines in bold, those above an indent, and those below an empty line."""
    free = _having(lines, Label.NONE, Label.NUMBER, Label.QUESTION)
    heads = [(at, lines[at], lines[at + 1]) for at in free - {len(lines) - 1}]
    heads = [head for head in heads if not head[2].is_heading]
    name = N_("by their look")
    yield name, {at for at, line, _below in heads if line.paragraph.heading}
    yield name, {at for at, line, _below in heads if line.whole.style() and not line.bullet}
    yield name, {at for at, line, below in heads if below.depth > line.depth + 1}
    least = min((line.gap for line in lines[1:]), default=0)
    apart = {at for at in free if not at or lines[at].gap > least or lines[at - 1].is_heading}
    yield N_("by the empty lines"), {at for at in apart if not lines[at].is_heading}


def _is_title(lines: Sequence[Line], at: int) -> bool:
    return not lines[at].prompts and any(line.asks and line.gap for line in lines[at + 1 : at + 2])


def _having(lines: Sequence[Line], *labels: Label) -> set[int]:
    return {at for at, line in enumerate(lines) if line.label in labels}


def _unnumbered(lines: Sequence[Line], numbers: set[int]) -> set[int]:
    """Where the numbers skip one, a line that asks is the question that has lost its number."""
    found: set[int] = set()
    for above, at in pairwise([-1, *sorted(numbers)]):
        before = lines[above].value if above >= 0 else 0
        if lines[at].value == before + 2 or lines[at].value == 2 <= before:
            goes_on = above >= 0 and not (lines[above].asks or lines[above + 1].gap)
            free = range(above + 1 + goes_on, at)
            found.update([one for one in free if lines[one].asks and not lines[one].letter][-1:])
    return found


def _is_under_label(lines: Sequence[Line], at: int, numbers: set[int]) -> bool:
    """Whether a bare "Question 1" stands above, with at most its score between."""
    for above in range(at - 1, max(-1, at - 7), -1):
        line = lines[above]
        if above in numbers or line.prompts or line.label in (Label.LETTER, Label.ANSWER):
            return above in numbers and not line.text
    return False


def _bare_entries(lines: Sequence[Line]) -> set[int]:
    """In a key with no numbers, or with "Answer 1" and "Answer 2", each line is an entry."""
    found, in_key = set(), False
    for at, line in enumerate(lines):
        if line.letter and not in_key:
            continue
        if line.label is Label.ANSWER and line.value > 0 and (in_key or line.value == 1):
            # Where "Right answer: 2" follows them, they are a question's options.
            near = [one.value for one in lines[at : at + 9] if one.label is Label.ANSWER]
            is_listed = any(one.value == 2 for one in lines[at + 1 : at + 2])
            in_key = min(near) > 0 and (in_key or is_listed)
        elif in_key:
            is_counted = any(one.value == 1 and one.text for one in lines[at + 1 : at + 3])
            is_bare = line.label is Label.NONE or (line.is_faint and not line.text)
            in_key = is_bare and not (line.asks or is_counted)
        if in_key:
            found.add(at)
        in_key = in_key or line.label is Label.KEY
    return found


def _asking(lines: Sequence[Line], labelled: set[int]) -> set[int]:
    """Each line that asks, unless it only goes on with the question above it."""
    found = set()
    for at in _having(lines, Label.NONE, Label.NUMBER):
        line, above = lines[at], lines[at - 1]
        is_label = at - 1 in labelled or above.label is Label.ANSWER
        is_led = at and is_label and not (above.text and (above.asks or at - 1 not in labelled))
        is_open = "___" in line.whole.plain or line.whole.plain.endswith(("...", "…"))
        if (line.asks or is_open) and not (is_led or line.paragraph.aside):
            is_broken = at and not (line.gap or above.asks) and len(above.text.plain) > 50
            found.add(at - bool(is_broken and line.whole.plain[0].islower()))
    bracketed = {at for at in _having(lines, Label.NONE) if lines[at].whole.plain.endswith(")")}
    if len(bracketed & found) * 2 > len(lines):  # each line is a card, whether it asks or not
        found |= {at for at in bracketed if at and not lines[at].gap}  # a title stands apart
    titles = {at for at in _having(lines[:-1], Label.NONE) if lines[at].paragraph.heading}
    if len(titles & found) * 2 > len(titles):  # among headings that ask, the rest are questions
        found |= {at for at in titles - {0} if not (at + 1 in found or at + 1 in titles)}
    return found


def _beats(lines: Sequence[Line]) -> Iterator[Starts]:
    """A fixed rhythm: every question has the same number of lines."""
    asking = [at for at, line in enumerate(lines) if line.asks]
    for beat in range(2, min(_LONGEST_BEAT, len(lines) // 2) + 1):
        phases = Counter(at % beat for at in asking).most_common(1)
        phase, count = phases[0] if phases else (len(lines) % beat, 0)
        # On a game board the clue does not ask, and the answer does.
        for first in {phase, phase * (beat > 2)} if count >= 0.8 * len(asking) else ():
            places = set(range(first, len(lines) - 1, beat))
            trust = 0.95 if count > 1 and count >= 0.4 * len(places) else 0.3
            yield Starts(N_("by a fixed rhythm"), places, set(), trust, count < 0.8 * len(places))
