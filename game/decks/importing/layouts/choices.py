"""Sheets whose choices run down the rows, have flags beside them, or push the key along."""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import groupby
from operator import itemgetter

from game.decks.importing.answer_keys import by_text, positions
from game.decks.importing.bounds import most
from game.decks.importing.rows.grid import SAMPLE_ROWS, Row, Sheet, as_key, filled, named_sheet
from game.decks.importing.rows.headings import ASKING, Kind, kind_of
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import NEARLY_ALL, Profile, asks
from game.decks.importing.words import is_flag, is_tick
from game.decks.limits import MAX_CHOICES
from game.i18n import _

_NUMBER = re.compile(r"[^\W\d]{0,9} ?\d{1,4}[.)]?")
_ANSWERING = (Kind.ANSWER, Kind.CORRECT, Kind.KEY)


def from_choices_in_rows(layout: Layout) -> Sheet | None:
    """A question over several rows: each has a choice, and a tick if that one is right."""
    profile = cache(partial(Profile, layout.rows))
    columns = [at for at in layout.roles if profile(at).values]
    flags = [at for at in columns if profile(at).share(is_flag) == 1]
    texts = [at for at in columns if at not in flags and not profile(at).counts_rows]
    runs = {at: len(list(groupby(profile(at).values))) for at in texts}
    spanning = [at for at in texts if runs[at] * 1.9 <= len(profile(at).cells)]
    options = [at for at in texts if at not in spanning and profile(at).fullness > NEARLY_ALL]
    if not (flags and spanning and options):
        return None
    question = max(spanning, key=lambda at: (profile(at).asking > 0, profile(at).length))
    option = max(options, key=lambda at: profile(at).length)
    is_question = layout.kinds.get(question) is Kind.QUESTION or profile(question).asking
    if not is_question or profile(option).asking > 0.3 or layout.kinds.get(option) in ASKING:
        return None
    topics = layout.headed(Kind.CATEGORY)
    groups: list[list[Row]] = []
    for row in layout.rows:
        if not groups or row.text(question) not in ("", groups[-1][0].text(question)):
            groups.append([])
        groups[-1].append(row)
    cards = []
    for group in groups:
        group = group[: MAX_CHOICES + 1]
        key = as_key(is_tick(row.text(flags[-1])) for row in group)
        topic = group[0].text(topics[0]) if topics else ""
        cells = [topic, group[0].text(question), key, *(row.text(option) for row in group)]
        cards.append(_with_cells(group[0], cells))
    headings = ("Category", "Question", "Key", *["Choice"] * (MAX_CHOICES + 1))
    note = _("Each question’s choices were read from the rows below it")
    return named_sheet(layout.sheet, headings, cards, note, layout.titles)


def from_flagged_choices(layout: Layout) -> Sheet | None:
    """Each choice has its flag in the next column, or in a block of flags after the choices."""
    flags = [at for at in layout.roles if layout.profile(at).share(is_flag) == 1]
    if len(flags) < 2 or flags != list(range(flags[0], flags[-1] + 1, step := flags[1] - flags[0])):
        return None
    choices = [at - (1 if step == 2 else len(flags)) for at in flags]
    rows = [row for row in layout.sample if all(map(row.text, choices[:2]))]
    ticks = [sum(is_tick(row.text(at)) for at in flags) for row in rows]
    if step > 2 or choices[0] < 1 or ticks.count(1) <= len(layout.sample) / 2 or 0 in ticks[:5]:
        return None
    return _with_key(layout, flags, choices, Row.text)


def from_ticked_columns(layout: Layout) -> Sheet | None:
    """The header holds the choices, such as "True" and "False", and each row ticks one."""
    ticked = [
        at for at in layout.roles if layout.heading(at) and layout.profile(at).share(is_tick) == 1
    ]
    counts = [sum(bool(row.text(at)) for at in ticked) for row in layout.sample]
    is_choosing = 1 < len(ticked) <= MAX_CHOICES and counts.count(1) >= NEARLY_ALL * len(counts)
    if not is_choosing or any(len(layout.heading(at)) == 1 and layout.kinds[at] for at in ticked):
        return None
    return _with_key(layout, ticked, ticked, lambda _row, column: layout.heading(column))


def _with_cells(row: Row, texts: list[str]) -> Row:
    return replace(row, cells=filled(texts), length=0, marked=frozenset())


def _with_key(
    layout: Layout, flags: list[int], choices: list[int], choice_at: Callable[[Row, int], str]
) -> Sheet:
    """A sheet of the other columns, then a key, then the choices."""
    others = [at for at in layout.roles if at not in flags + choices]
    cards = []
    for row in layout.rows:
        texts = [choice_at(row, at) for at in choices]
        key = as_key(is_tick(row.text(at)) for at in flags)
        answers = [key, *texts] if any(texts[1:]) else texts[:1]  # a lone answer needs no flag
        cards.append(_with_cells(row, [*map(row.text, others), *answers]))
    headings = [*map(layout.heading, others), "Correct answer", *["Choice"] * len(choices)]
    note = _("A choice that is marked was read as the right one")
    return named_sheet(layout.sheet, headings, cards, note, layout.titles)


def from_stacked_rows(layout: Layout) -> Sheet | None:
    """The cells below a question are moved up beside it."""
    sample = layout.rows[:SAMPLE_ROWS]
    side = min(layout.roles)
    starts = [row for row in sample if _is_start(row, side)]
    below = [_parts(row)[1] for row in sample if not _is_start(row, side)]
    is_asked = starts[1:] and most(_asks(row, side) for row in starts)
    are_lone = most((len(texts) == 1 and not asks(texts[0]) for texts in below), NEARLY_ALL)
    if not (is_asked and are_lone) or len(below) < len(starts):
        return None
    groups: list[list[Row]] = [[]]
    for row in layout.rows:
        if _is_start(row, side):
            groups.append([])
        groups[-1].append(row)
    # The first choice may stand beside the question, above the others.
    lower = {at for _start, *rest in groups[1:] for row in rest for at in row.cells}
    moved = [at for at in layout.headed(Kind.CHOICE) if at in lower]
    kept = [at for at in layout.roles if at not in moved and any(row.text(at) for row in starts)]
    cards = []
    for start, *rest in groups[1:]:
        parts = [(kind, " ".join(texts)) for kind, texts in map(_parts, rest)]
        answer = "\n".join(text for kind, text in parts if kind in _ANSWERING)
        choices = [*filter(None, map(start.text, moved))]
        choices += [text for kind, text in parts if kind not in _ANSWERING]
        cells = filled([*map(start.text, kept), answer, *choices[: MAX_CHOICES + 1]])
        cards.append(Row(start.number, cells, picture=start.picture))
    width = max(max(row.cells) for row in cards) - len(kept)
    has_answer = any(len(kept) in row.cells for row in cards)
    headings = [*map(layout.heading, kept), "Answer" * has_answer]
    headings += ["Choice" if width > 1 else "" if has_answer else "Answer"] * width
    note = _("Each question’s choices were read from the rows below it")
    return named_sheet(layout.sheet, headings, cards, note, [*layout.titles, *groups[0]])


def _asks(row: Row, side: int) -> bool:
    return kind_of(row.text(side)) is Kind.QUESTION or any(map(asks, row.cells.values()))


def _is_start(row: Row, side: int) -> bool:
    label = row.text(side)
    is_numbered = _NUMBER.fullmatch(label) and (label[0].isdecimal() or not kind_of(label))
    return len(row.cells) > 1 and bool(is_numbered or kind_of(label) is Kind.QUESTION)


def _parts(row: Row) -> tuple[Kind | None, list[str]]:
    """What a row's label says, and its other cells. A tick becomes a star before the text."""
    texts = [text.strip() for text in row.cells.values()]
    kind = kind_of(texts[0]) if texts[1:] else None
    texts = texts[bool(kind) :]
    if len(texts) == 2 and is_flag(texts[1]):
        return Kind.CHOICE, ["*" * is_tick(texts[1]) + texts[0]]
    return kind, texts


def with_keys_in_line(layout: Layout) -> Sheet | None:
    """Rows with fewer choices have their key further left. It is moved under the others."""
    sample = layout.sample
    first = [text.strip().isdecimal() for text in reversed(sample[0].cells.values())]
    # This many cells follow the key. A number at the end may be points, so it is tried last.
    for after, is_number in sorted(enumerate(first[:3]), key=itemgetter(1)):
        places = [at for row in sample if _is_key(row, at := max(row.cells) - after)]
        if len(places) < NEARLY_ALL * len(sample) or len(set(places)) < 2:
            continue
        for at in set(places):
            in_line = [row for row in sample if row.text(at).isdecimal() == is_number]
            if sum(_is_key(row, at) for row in in_line) >= len(places):
                return None
        last = max(max(row.cells) for row in layout.rows) - after
        rows = [_with_key_at(row, last, after) for row in layout.rows]
        return Sheet(layout.sheet.name, [*layout.titles, *filter(None, [layout.header]), *rows])
    return None


def _is_key(row: Row, column: int) -> bool:
    before = [text.strip() for at, text in row.cells.items() if at < column][1:]
    key = row.text(column)
    places = positions(key)  # counted from 0 or from 1
    is_placed = places and all(-1 <= place < len(before) for place in places)
    return bool(key and before[1:] and (is_placed or by_text(key, before)))


def _with_key_at(row: Row, column: int, after: int) -> Row:
    key = max(row.cells) - after
    if not _is_key(row, key):
        return row
    cells = {at + (column - key) * (at >= key): text for at, text in row.cells.items()}
    return replace(row, cells=cells)
