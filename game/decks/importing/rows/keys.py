"""Finding the column that points at the right choice, and the columns that it points into."""

import re
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, islice
from math import log
from statistics import fmean, median
from typing import NamedTuple

from game.decks.importing.answer_keys import by_position, by_text, positions, split_list
from game.decks.importing.options import Role
from game.decks.importing.reading.score import ANOTHER_WAY
from game.decks.importing.rows.grid import Row, column_letter, column_letters
from game.decks.importing.rows.headings import Kind, label_of, only_numbers, stem_of
from game.decks.importing.rows.layout import OPEN_KINDS, Layout
from game.decks.importing.rows.profile import ALIKE, MOST, ROWS_TRIED
from game.decks.limits import MAX_CHOICES
from game.i18n import N_, _

_MAY_BE_POINTS = N_("Column {column} was read as the right choice’s number, but may be points.")
_CLOSE = 0.25  # between the weights of two guesses
_MOST_COLUMNS = 20
_RUNS_TRIED = 12
_LETTERED = re.compile(r"\(?([A-H])(?:(\s?[.):–-])\s*|\s+)(\S.*)", re.DOTALL)
_AROUND_ANSWER = re.compile(r"""^\[?['"]|['"]\]?$|\s\([^()]*\)$""")
_ODD_SEPARATOR = re.compile(r"""['"]\s+['"]|[/#~^\\]""")


class Votes(NamedTuple):
    """Of the rows with choices, in how many a column's cell picks one, and how."""

    total: int
    picked: int
    by_text: int
    by_position: int

    @property
    def share(self) -> float:
        return self.picked / max(self.total, 1)

    @property
    def is_in_words(self) -> bool:
        return self.by_text > MOST * self.picked


def choices_in(row: Row, columns: Sequence[int]) -> list[str]:
    """With blanks for the empty cells. A single column holds a list."""
    texts = [row.text(column) for column in columns]
    return listed(texts[0]) if len(texts) == 1 else texts


def listed(cell: str) -> list[str]:
    """The choices in one cell. An unusual sign must part at least three."""
    if (choices := split_list(cell))[1:]:
        return choices
    parts = [part.strip("[]'\" ") for part in _ODD_SEPARATOR.split(cell, 50)]
    return parts if parts[2:] and all(parts) else choices


def has_choices(cell: str) -> bool:
    return len(listed(cell)) > 1


def spelt(answer: str, choices: Sequence[str]) -> list[str]:
    """The choices that an answer spells out, even as "['Paris']", "Paris (B)" or "B Paris"."""
    if found := by_text(answer, choices) or by_text(_AROUND_ANSWER.sub("", answer), choices):
        return found
    lettered = _LETTERED.fullmatch(answer)
    found = by_text(lettered[3], choices) if lettered else []
    return found if lettered and found == by_position(lettered[1], choices) else []


def bare_key(answer: str, choices: Sequence[str], letters: dict[str, str]) -> str:
    """The "B" of "B. It is the capital", or of the second choice's heading."""
    lettered = _LETTERED.fullmatch(answer)
    if lettered and lettered[2] and not positions(answer):
        return answer if by_text(answer, choices) or by_text(lettered[3], choices) else lettered[1]
    return letters.get(answer.casefold(), answer)


def letters_by_heading(layout: Layout, choices: Sequence[int]) -> dict[str, str]:
    """A key may give the heading of the right choice's column."""
    headings = (layout.heading(column).casefold() for column in choices)
    return {heading: column_letter(at) for at, heading in enumerate(headings) if heading[2:]}


def count_votes(layout: Layout, key: int, columns: Sequence[int]) -> Votes:
    columns = layout.in_order(columns)
    letters = letters_by_heading(layout, columns)
    cells = ((row.text(key), choices_in(row, columns)) for row in layout.sample)
    keyed = ((answer, texts) for answer, texts in cells if answer and sum(map(bool, texts)) > 1)
    first = int("0" not in layout.profile(key).values)
    total = picked = in_text = in_position = 0
    for answer, texts in islice(keyed, ROWS_TRIED):
        is_spelt = bool(spelt(answer, texts))
        is_placed = bool(by_position(bare_key(answer, texts, letters), texts, first))
        total, picked = total + 1, picked + (is_spelt or is_placed)
        in_text, in_position = in_text + is_spelt, in_position + is_placed
    return Votes(total, picked, in_text, in_position)


def _alike_runs(layout: Layout, columns: Sequence[int]) -> list[tuple[float, list[int]]]:
    """The runs of neighbours that could be choices, each after its weight, and the best first."""

    @cache
    def distance(one: int, other: int) -> float:
        headings = [layout.heading(one), layout.heading(other)]
        series = {stem_of(heading) if label_of(heading) else None for heading in headings}
        if series == {None}:
            return layout.profile(one).distance(layout.profile(other))
        return len(series) - 1

    # A column that only letters its neighbour, or is empty, does not break a run.
    texts = {at: set(layout.profile(at).values) for at in layout.roles}
    labels = [set(), *({letter} for letter in "ABCDEFabcdef" if layout.sample[3:])]
    filled = [at for at in texts if texts[at] not in labels][:_MOST_COLUMNS]
    found = []
    for first, last in combinations(range(len(filled)), 2):
        run = filled[first : last + 1]
        if len(run) <= MAX_CHOICES + 2 and set(run) <= set(columns):
            apart = (median(distance(at, other) for other in run if other != at) for at in run)
            faults = fmean(_is_faulty([*map(row.text, run)]) for row in layout.sample[:ROWS_TRIED])
            is_usual = sum(layout.profile(at).fullness > 0.5 for at in run) == len(run) == 4
            usualness = 0.5 * is_usual - 0.3 * (len(run) == 2)
            found.append((len(run) * ALIKE - sum(apart) - faults + usualness, run))
    return sorted((one for one in found if one[0] > -0.3), reverse=True)


def _is_faulty(choices: list[str]) -> bool:
    """Choices differ from each other, and fill their cells from the left."""
    texts = list(filter(None, choices))
    return len(set(texts)) < len(texts) or not all(choices[: len(texts)])


def find_key(layout: Layout) -> None:
    """Gives roles to the likeliest key and its choices, with a doubt if others come close."""
    if guesses := sorted(_weighed_keys(layout), reverse=True):
        (weight, _nearness, key, choices), *others = guesses
        layout.assign(Role.CHOICE, choices)
        layout.assign(Role.ANSWER, [key])
        # Little tells a key from a level or a score, so between numbers the margin is wider.
        near = {at for other, _nearness, at, _choices in guesses if weight - other < 4 * _CLOSE}
        if near != {key} and all(layout.profile(at).is_numeric for at in near):
            layout.doubt = _(_MAY_BE_POINTS).format(column=column_letter(key))
        elif others and weight - others[0][0] < _CLOSE:
            layout.doubt = _(ANOTHER_WAY)


def _weighed_keys(layout: Layout) -> Iterator[tuple[float, int, int, list[int]]]:
    """A guess weighs more if its choices are alike, its key picks them, and a question is left."""
    named, headed = layout.answers, layout.choices
    free = [at for at in layout.headed(*OPEN_KINDS) if layout.profile(at).values][:_MOST_COLUMNS]
    unasked = [at for at in free + named if layout.profile(at).asking < MOST]
    lists = [(0.0, [at]) for at in unasked if layout.profile(at).share(has_choices) > 0.35]
    groups = [(0.0, headed)] if headed else _alike_runs(layout, free)[:_RUNS_TRIED] + lists
    keys = free + [at for at in layout.headed(Kind.UNUSED) if headed and _may_be_key(layout, at)]
    questions = layout.columns(Role.QUESTION) or free
    for likeness, choices in groups:
        for key in keys if not named or named == choices else named:
            rest = [at for at in questions if at != key and at not in choices]
            if key in choices or not rest:
                continue
            votes = count_votes(layout, key, choices)
            if votes.share > MOST and _is_plausible(layout, key, choices, votes):
                weight = likeness + 10 * votes.share + _sureness(layout, key, choices, votes)
                weight += max(_as_question(layout, at, key, choices) for at in rest)
                yield weight, -abs(key - choices[-1]), key, choices


def _as_question(layout: Layout, column: int, key: int, choices: list[int]) -> float:
    """A question is long and varied. It comes first, and no other text lies before the key."""
    cells, span = layout.profile(column), [column, key, *choices]
    between = (at for at in layout.roles if min(span) < at < max(span) and at not in span)
    strays = sum(layout.profile(at).is_text for at in between)
    is_first = column < min(choices)
    return cells.asking + 3 * cells.is_text + log(cells.length + 1) / 2 + is_first - 0.7 * strays


def _may_be_key(layout: Layout, column: int) -> bool:
    """Letters under "Value" may be the key, and so may numbers under "Index"."""
    cells = layout.profile(column)
    is_index = only_numbers(layout.heading(column)) and not cells.counts_rows
    return cells.distinct > 2 and (is_index or not cells.is_numeric)


def _is_plausible(layout: Layout, key: int, choices: list[int], votes: Votes) -> bool:
    own, is_headed = layout.profile(key), bool(layout.choices)
    rows_with_choices = sum(sum(map(bool, choices_in(row, choices))) > 1 for row in layout.sample)
    if len(own.values) < MOST * rows_with_choices or rows_with_choices * 4 < len(layout.sample):
        return False
    if votes.is_in_words and not is_headed:
        # A word that is the same in two languages, or a column that copies another, is no key.
        is_copy = any(layout.profile(other).cells == own.cells for other in choices)
        return not is_copy or (len(choices) > 2 and not own.sorts) or len(own.values) < 4
    if layout.kinds.get(key) or own.share(lambda text: text[-1].isdecimal()) < MOST:
        return True
    # A small number is as often a level, a chapter or a score.
    is_quiz = is_headed or layout.asking > 0.3
    has_three = len(choices) > 2 and layout.profile(choices[2]).fullness > 0.5
    has_question = any(layout.profile(at).is_text for at in layout.roles if at not in choices)
    return (is_quiz or (has_three and has_question)) and not (key < choices[0] and own.counts_rows)


def _sureness(layout: Layout, key: int, choices: list[int], votes: Votes) -> float:
    """A choice's text is surer than a letter, and a letter than a number or a constant."""
    own = layout.profile(key)
    sureness = 2 * (own.distinct > 1)
    if votes.is_in_words and votes.by_text > votes.by_position:
        return sureness + 3
    reaches_all = len({at for text in own.values for at in positions(text)}) == len(choices)
    return sureness + 1.5 * (not own.is_numeric) + 0.3 * reaches_all


def settle_keys(layout: Layout) -> None:
    """Decides for the whole column, as "3" in one row may be a choice or a choice's number."""
    choices, answers = layout.choices, layout.answers
    if len(answers) > 1 and not choices:
        message = _("Any of the columns {columns} counts as a right answer")
        layout.notes.append(message.format(columns=column_letters(answers)))
    if not choices or layout.template:
        layout.assign(Role.KEY, answers if choices else ())
        return
    polls = {column: count_votes(layout, column, choices) for column in answers}

    def rank(column: int) -> tuple[bool, float, float]:
        cells = layout.profile(column)
        return cells.distinct > 1, polls[column].share * cells.fullness, -column

    best = max(answers, key=rank, default=0)
    for column, votes in polls.items():
        own, name = layout.profile(column), column_letter(column)
        lead = votes.by_position - votes.by_text
        is_key = lead > 0 or (not lead and layout.roles[column] is Role.KEY)
        layout.roles[column] = Role.KEY if is_key else Role.ANSWER
        is_apart = votes.total - votes.picked > votes.picked + 3 * votes.by_text
        # Letters that point past the choices are mistyped keys, not answers.
        is_lettered = own.share(lambda text: text.isalpha() and positions(text)) == 1
        # Beside the key, a column may hold a remark, the key again, or a pupil's own answer.
        is_twin = own.fullness > MOST and not label_of(layout.heading(column))
        if column != best and polls[best].share > MOST and (is_apart or is_twin):
            layout.roles[column] = Role.IGNORE
        elif is_apart and not is_lettered and choices[1:] and not answers[1:]:
            layout.assign(Role.WRONG, choices)
            layout.roles[column] = Role.ANSWER
            layout.doubt = _("The answers are not among the choices, so those were read as wrong.")
        elif votes.by_text + votes.by_position > votes.picked and not lead:
            message = _("Column {column} could give the right choice itself, or its number.")
            layout.doubt = message.format(column=name)
        elif is_key:
            message = _("Column {column} was read as the right choice’s position")
            layout.notes.append(message.format(column=name))
            misses_a_choice = own.distinct < len(choices) < len(own.values) / 2
            if own.is_numeric and not layout.kinds.get(column) and misses_a_choice:
                layout.doubt = _(_MAY_BE_POINTS).format(column=name)


def first_number(layout: Layout, keys: Sequence[int], choices: Sequence[int]) -> tuple[int, bool]:
    """Whether the keys count from 0 or from 1, and whether they show it beyond doubt."""
    zeros = lasts = numbers = 0
    for row in layout.rows:
        for key in map(row.text, keys):
            places = positions(key, 0) if any(map(str.isdecimal, key)) else []
            if places and any(texts := choices_in(row, choices)):
                numbers += 1
                zeros += 0 in places
                lasts += 0 < max(places) <= len(texts) and not any(texts[max(places) :])
    if zeros or lasts or not numbers:
        return int(lasts >= zeros), min(zeros, lasts) * 10 <= max(zeros, lasts)
    # Among many keys that count from 0, one would be 0.
    return (1, numbers > 30) if numbers > 8 else (layout.sheet.counts_from, False)
