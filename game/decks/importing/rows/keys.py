"""Finding the column that points at the right choice, and the columns that it points into."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby
from statistics import median

from game.decks.importing.answer_keys import by_position, by_text, is_list, positions, split_list
from game.decks.importing.rows.grid import Row
from game.decks.importing.rows.headings import label_of, stem_of
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import MOST, Profile
from game.decks.limits import MAX_CHOICES

_ROWS_TRIED = 60
_MOST_COLUMNS = 24
_TIME_LIMITS = {"5", "10", "15", "20", "30", "45", "60", "90", "120"}


@dataclass(frozen=True, slots=True)
class Votes:
    """In how many rows a column's cell picks one of the choices, and how."""

    by_text: int
    by_position: int
    both: int
    neither: int

    @property
    def share(self) -> float:
        total = self.by_text + self.by_position + self.both + self.neither
        return 1 - self.neither / total if total else 0

    @property
    def is_in_words(self) -> bool:
        return self.by_text + self.both > MOST * (self.by_text + self.both + self.by_position)


def choices_in(row: Row, columns: Sequence[int]) -> list[str]:
    """With blanks for the empty cells. A single column holds a list."""
    texts = [row.text(column) for column in columns]
    return split_list(texts[0]) if len(texts) == 1 else texts


def points_into(key: str, choices: Sequence[str]) -> bool:
    """Whether these are letters or numbers of choices, counted from 0 or from 1."""
    places = positions(key)
    return bool(places) and all(-1 <= place < len(choices) for place in places)


def count_votes(rows: Sequence[Row], key: int, columns: Sequence[int]) -> Votes:
    votes: Counter[tuple[bool, bool]] = Counter()
    for row in rows:
        answer, choices = row.text(key), choices_in(row, columns)
        if answer and sum(map(bool, choices)) > 1:
            votes[bool(by_text(answer, choices)), points_into(answer, choices)] += 1
    return Votes(votes[True, False], votes[False, True], votes[True, True], votes[False, False])


def find_key(
    layout: Layout, keys: Sequence[int], free: Sequence[int], named: Sequence[int] = ()
) -> tuple[int, list[int]] | None:
    """The likeliest of `keys`, and its choices: the `named` ones, or else a run of `free` ones."""
    rows = layout.sample[:_ROWS_TRIED]
    found = []
    for key in keys[:_MOST_COLUMNS]:
        others = [column for column in free[:_MOST_COLUMNS] if column != key]
        for choices in [list(named)] if named else _candidates(layout, key, others):
            votes = count_votes(rows, key, layout.in_order(choices))
            if votes.share > MOST and _is_plausible(layout, key, choices, votes, bool(named)):
                found.append((_rank(layout, key, choices, votes), key, choices))
    return max(found)[1:] if found else None


def first_number(layout: Layout, keys: Sequence[int], choices: Sequence[int]) -> tuple[int, bool]:
    """Whether the keys count from 0 or from 1, and whether they show it beyond doubt."""
    zeros = lasts = numbers = 0
    for row in layout.rows:
        for key in filter(None, map(row.text, keys)):
            if any(map(str.isdecimal, key)) and (places := positions(key, 0)):
                texts = choices_in(row, choices)
                numbers += 1
                zeros += 0 in places
                lasts += 0 < max(places) <= len(texts) and not any(texts[max(places) :])
    if zeros or lasts or not numbers:
        return int(lasts >= zeros), min(zeros, lasts) * 10 <= max(zeros, lasts)
    # Among many keys that count from 0, one would be 0.
    return (1, numbers > 30) if numbers > 8 else (layout.sheet.counts_from, False)


def _candidates(layout: Layout, key: int, free: Sequence[int]) -> Iterator[list[int]]:
    """Columns that could be the choices: a series of headings, neighbours, or one with lists."""
    for _stem, group in groupby(free, lambda column: _series(layout, column)):
        for _offset, pairs in groupby(enumerate(group), lambda pair: pair[1] - pair[0]):
            run = [column for _index, column in pairs]
            if len(run := run if _series(layout, run[0]) else _trimmed(layout, key, run)) > 1:
                yield run
    for column in free:
        if layout.profile(column).share(is_list) > 0.35:
            yield [column]


def _series(layout: Layout, column: int) -> str:
    heading = layout.heading(column)
    return stem_of(heading) if label_of(heading) else ""


def _trimmed(layout: Layout, key: int, run: list[int]) -> list[int]:
    """Without the columns at either end that are unlike the rest and that the key never picks."""
    rows = layout.sample[:_ROWS_TRIED]
    picked = {at for at in run for row in rows if row.text(at) and row.text(at) == row.text(key)}
    needed = max((place + 1 for row in rows for place in positions(row.text(key))), default=0)
    if count_votes(rows, key, run).is_in_words:
        needed = 0
    for end, others in ((-1, run[:-1]), (0, run[1:])):
        if (
            len(others) > 1
            and all(
                row.text(key) in by_position(row.text(run[end]), choices_in(row, others))
                and not row.text(run[end]).isdecimal()
                for row in rows
            )
            and run[end] not in picked
        ):
            run = others  # the key is given twice, and this is its letter
    for end in (-1, 0):
        while len(run) > max(needed, 2) and run[end] not in picked:
            if len(run) <= MAX_CHOICES and not _stands_out(layout, run[end], run):
                break
            run = run[:-1] if end else run[1:]
    return run


def _stands_out(layout: Layout, column: int, run: list[int]) -> bool:
    own = layout.profile(column)
    others = [layout.profile(other) for other in run if other != column]
    if own.is_aside or own.length > 2 * median(one.length for one in others) + 12:
        return True
    if _is_constant(own) and not own.is_truth and not all(map(_is_constant, others)):
        return True
    if own.is_numeric and sum(one.is_numeric for one in others) * 2 < len(others):
        return own.fullness > 0.5
    if own.variety <= 0.5 and own.share(_TIME_LIMITS.__contains__) == 1:
        return True
    return own.fullness > 0.5 and own.variety < MOST * median(one.variety for one in others)


def _are_alike(layout: Layout, columns: list[int]) -> bool:
    """A topic beside its points is no pair of choices."""
    profiles = [layout.profile(column) for column in columns if layout.profile(column).values]
    is_mixed = len({one.is_numeric for one in profiles[:3]}) > 1
    return not is_mixed and not any(_stands_out(layout, one, columns) for one in columns[:1])


def _is_constant(cells: Profile) -> bool:
    return len(cells.values) > 4 and len(set(cells.values)) == 1


def _is_plausible(layout: Layout, key: int, choices: list[int], votes: Votes, named: bool) -> bool:
    own = layout.profile(key)
    rows_with_choices = sum(sum(map(bool, choices_in(row, choices))) > 1 for row in layout.sample)
    if len(own.values) < MOST * rows_with_choices or rows_with_choices * 3 < len(layout.sample):
        return False
    if votes.is_in_words and not named:
        # A word that is the same in two languages, or a column that copies another, is no key.
        is_copy = any(layout.profile(other).cells == own.cells for other in choices)
        return not is_copy or len(choices) > 2 or len(own.values) < 4
    if not own.is_numeric or layout.kinds.get(key):
        return True
    # A small number is as often a level, a chapter or a score.
    if key < min(choices) and own.counts_rows:
        return False
    if not named and len(choices) > 1 and not _are_alike(layout, choices):
        return False
    is_quiz = named or any(layout.profile(at).asking > 0.3 for at in layout.roles)
    return is_quiz or (
        len(choices) > 2 and all(layout.profile(at).fullness > 0.5 for at in choices[:3])
    )


def _rank(layout: Layout, key: int, choices: list[int], votes: Votes) -> tuple[float, ...]:
    """A choice's own text is surer than a letter, and a letter than a number."""
    own = layout.profile(key)
    sureness = 2 if votes.is_in_words and votes.by_text else 0 if own.is_numeric else 1
    varies = len(set(own.values)) > 1
    distance = min(abs(key - column) for column in choices)
    return (sureness, round(votes.share, 1), varies, len(choices), -distance, key > choices[0])
