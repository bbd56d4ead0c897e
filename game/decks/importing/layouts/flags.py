"""Sheets in which each choice has a flag that says whether it is right."""

from collections.abc import Callable
from dataclasses import replace
from functools import cache, partial
from itertools import groupby

from game.decks.importing.rows.grid import Row, Sheet, as_key, filled, named_sheet
from game.decks.importing.rows.header import ASKING
from game.decks.importing.rows.headings import Kind
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import NEARLY_ALL, Profile
from game.decks.importing.words import is_flag, is_tick
from game.decks.limits import MAX_CHOICES
from game.i18n import _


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
