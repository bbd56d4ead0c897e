"""From rows to cards: the steps in order, for one table or for the sheets of a workbook."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.decks.checks import quoted
from game.decks.importing.bounds import check_card_count, check_limit, stage, watched
from game.decks.importing.collector import Collector
from game.decks.importing.imported import Column, Imported, NotAQuizError
from game.decks.importing.layouts.table import Way, like_example, ways
from game.decks.importing.options import Role
from game.decks.importing.pieces import Trace
from game.decks.importing.reading.last_check import checked, is_timetable
from game.decks.importing.reading.score import WAITING, Rival, gist, score, winner
from game.decks.importing.rows.grid import SAMPLE_ROWS, Row, Sheet, column_letter
from game.decks.importing.rows.headings import Kind
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import ROWS_TRIED, asks
from game.decks.importing.rows.row_reader import read_rows
from game.decks.importing.rows.tracing import SheetTrace
from game.decks.importing.source import Source
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import N_, _

LIKELIEST = "likeliest"  # as a chosen reading, it spares the work of the runners-up

_ALL_BOLD = re.compile(r"\*\*[^*]+\*\*")
_TERM = re.compile(r"[^\W\d]\S*+(?: \S++){0,2}")
_SUM = re.compile(r"\d\s*[-+×x*/÷]")
_SAMPLES = 3
_MAX_SHEETS = 500


def read_table(rows: Sequence[Row], cards: Collector) -> Layout | None:
    """Adds the cards of a table in a document. None, with nothing added, if it holds none."""
    layout = _understood(rows)
    is_grid = all(layout.profile(at).asking > 0.5 for at in layout.roles) and not layout.header
    has_cells = len(layout.roles) > 1 and layout.rows
    if is_grid or not has_cells or not _holds_cards(layout, False) or _is_marks(layout):
        return None
    category = cards.category
    read_rows(layout, cards)
    cards.category = category
    return layout


def is_plainly_cards(rows: Sequence[Row]) -> bool:
    """Whether its header or its question marks say that this table is no mere table of facts."""
    layout = _understood(rows[:SAMPLE_ROWS])
    return _is_named(layout) or layout.profile(layout.question).asking > 0.5


def _understood(rows: Sequence[Row]) -> Layout:
    def unbolded(row: Row) -> Row:
        """A cell that is bold as a whole is a heading or a right choice, and has no markup."""
        bold = {at: text[2:-2] for at, text in row.cells.items() if _ALL_BOLD.fullmatch(text)}
        return replace(row, cells=row.cells | bold, marked=row.marked.union(bold)) if bold else row

    return next(ways(Sheet(rows=[unbolded(row) for row in rows if row.cells]), None)).layout


def read_sheets(
    sheets: Sequence[Sheet], cards: Collector, name: str, progress: Progress
) -> Imported:
    """The cards of all the sheets that hold any, by the source's chosen header row and roles."""
    chosen = cards.source.chosen
    if not (sheets := [sheet for sheet in sheets if sheet.rows]):
        raise RefusedError(_("This sheet is empty."))
    message = N_("This workbook has more than {count} sheets. Split it up.")
    check_limit(len(sheets), _MAX_SHEETS, message)
    others = [ways(sheet, chosen.header_row) for sheet in sheets]
    firsts = [next(some) for some in watched(others, stage(progress, 0, 0.05))]
    any_named = any(_is_named(way.layout) for way in firsts)
    main = next((at for at, way in enumerate(firsts) if _holds_cards(way.layout, any_named)), 0)
    found = [firsts[main], *(() if chosen.reading == LIKELIEST else others[main])]
    if chosen.example and (marked := SheetTrace(sheets).roles(chosen.example)):
        main = next(at for at, sheet in enumerate(sheets) if sheet is marked[0])
        found = [like_example(*marked)]

    def read(way: Way, progress: Progress) -> Imported:
        """The other sheets are read in the same way, where they can be."""
        layouts = [first.layout for first in firsts]
        for at, some in enumerate(() if way is found[0] else others):
            layouts[at] = next((one.layout for one in some if one.key == way.key), layouts[at])
        layouts[main] = way.layout
        return _read_layouts(layouts, SheetTrace(sheets), cards, name, progress)

    first, *rest = (
        rival_of(way.key, way.name, _sample(way.layout, cards.rich), way.trust, partial(read, way))
        for way in found
    )
    # A long shot is offered, but it never wins for want of a better: that would invent answers.
    return winner([first._replace(is_quiz=True), *rest], cards.source, progress)


def rival_of(
    key: str, name: str, sample: Imported | None, trust: float, read: Callable[[Progress], Imported]
) -> Rival:
    """A reading of rows, judged by the cards that its first rows give."""
    if sample is None:
        return Rival(key, name, 0.3 * trust, {}, False, read)
    cards, waiting = sample.reading.deck.cards, [one.card for one in sample.waiting if one.card]
    lost = len(sample.skipped) + len(sample.unread) / 2
    asking = sum(1 if card.choices or asks(card.question) else 0.6 for card in waiting)
    explained = (len(cards) + WAITING * asking) / max(1, len(cards) + lost)
    found = score(trust * explained, (bool(card.choices) for card in (*cards, *waiting)), 1)
    answers = gist((card.line, card.answers[0]) for card in cards if card.answers)
    return Rival(key, name, found, answers, found > 0.3, read)


def _sample(layout: Layout, rich: bool) -> Imported | None:
    cards, rows = Collector(Source(b"", ""), rich=rich), layout.rows[:ROWS_TRIED]
    if layout.columns(Role.QUESTION):
        rows = [replace(row, picture=None) if row.picture else row for row in rows]
    read_rows(replace(layout, rows=rows, titles=(), read=[]), cards)
    return None if cards.is_empty else cards.result("")


def _read_layouts(
    layouts: list[Layout], traced: SheetTrace, cards: Collector, name: str, progress: Progress
) -> Imported:
    chosen = cards.source.chosen
    trace = Trace(traced.write, traced.uses, traced.edited)
    is_guess = not (chosen.reading or chosen.example or chosen.roles)
    first, *_others = layouts = _without_other_sheets(layouts, cards)
    texts = (text for row in first.sheet.rows for text in row.cells.values())
    # A column of questions or pictures is worth showing, for their answers can be typed in.
    can_wait = first.asking > 0.5 or any(row.picture for row in first.sample)
    if len(first.roles) < 2 and not can_wait and not chosen.example:
        message = _(
            "This sheet has only one column. Put the questions in one column and their "
            "answers in the next."
        )
        raise NotAQuizError(message, trace, list(texts))
    nothing = _("No questions were found in this file ({format}).").format(format=_(name))
    if is_guess and all(map(_is_run_of_words, layouts)):
        raise NotAQuizError(nothing, trace, list(texts))
    no_quiz = _("No questions were found. This looks like a timetable, or a list of marks.")
    if is_guess and all(map(_is_marks, layouts)):
        raise NotAQuizError(no_quiz, trace)
    check_card_count(sum(len(layout.rows) for layout in layouts))
    if not first.sheet.header:
        cards.source.use(header_row=first.header.number if first.header else 0)
    columns = _columns(layouts, chosen.roles or ())
    for index, layout in enumerate(layouts):
        cards.sheet = cards.category = layout.sheet.name if layouts[1:] else ""
        start, end = (0.05 + 0.95 * done / len(layouts) for done in (index, index + 1))
        read_rows(layout, cards, stage(progress, start, end))
    if cards.is_empty:
        raise NotAQuizError(nothing, trace)
    imported = replace(cards.result(first.template or name), columns=columns, trace=trace)
    if is_guess and is_timetable(imported):
        raise NotAQuizError(no_quiz, trace)
    traced.layouts = layouts
    return imported if first.is_own else checked(imported)


def _columns(layouts: list[Layout], chosen: Sequence[Role]) -> tuple[Column, ...]:
    """Gives out the chosen roles. Sheets with the same header share one set of columns."""
    groups: dict[object, list[Layout]] = {}
    for index, layout in enumerate(layouts):
        headings = tuple((at, layout.heading(at), role) for at, role in layout.roles.items())
        groups.setdefault(headings if layout.header else index, []).append(layout)
    shown = [(group, at) for group in groups.values() for at in group[0].roles]
    columns = []
    for index, ((first, *rest), at) in enumerate(shown):
        # If their number differs, they were chosen for other columns.
        if len(chosen) == len(shown) and chosen[index] is not first.roles[at]:
            for layout in (first, *rest):
                layout.roles[at], layout.notes = chosen[index], []
                layout.doubt = layout.open_doubt = ""
        samples = tuple(first.profile(at).values[:_SAMPLES])
        sheet = first.sheet.name if len(groups) > 1 else ""
        role = first.roles[at]
        columns.append(Column(column_letter(at), first.heading(at), samples, role, sheet))
    return tuple(columns)


def _is_run_of_words(layout: Layout) -> bool:
    """As "dog, cat, cow" is, on one line or wrapped: nothing in it asks or is a key."""
    rows = layout.sheet.rows[:SAMPLE_ROWS]
    texts = [text for row in rows for text in row.cells.values()]
    is_spaced = sum(text[0] == " " for text in texts) >= len(texts) - len(rows)
    is_wrapped = is_spaced and len({row.length for row in rows}) == len(rows) and not layout.header
    has_choices = layout.rows and layout.choices
    is_quiz = has_choices or Kind.QUESTION in layout.kinds.values()
    if layout.sheet.header or is_quiz or (rows[1:] and not is_wrapped):
        return False
    is_asked = " " in texts[0].strip() and texts[0][0].isupper()  # "Largest animal, whale, ant"
    are_words = all(_TERM.fullmatch(text.strip()) and not asks(text) for text in texts)
    return are_words and not is_asked and all(len(row.cells) > 2 for row in rows)


def _is_marks(layout: Layout) -> bool:
    """Names beside several columns of numbers, under a header that speaks of no question."""
    if not layout.header or _is_named(layout) or layout.choices or layout.asking > 0.1:
        return False
    columns = [layout.profile(column) for column in layout.roles]
    numbers = sum(cells.is_numeric and not cells.counts_rows for cells in columns)
    return numbers >= max(3, len(columns) / 2) and not columns[0].share(_SUM.search)


def _without_other_sheets(layouts: list[Layout], cards: Collector) -> list[Layout]:
    """A sheet of instructions or marks beside the questions makes no cards."""
    any_named = any(map(_is_named, layouts))
    kept = [layout for layout in layouts if _holds_cards(layout, any_named)] or layouts[:1]
    for layout in layouts:
        if layout not in kept:
            message = _("The sheet {name} was left out: it has no questions.")
            cards.unread(0, layout.sheet.name, message.format(name=quoted(layout.sheet.name)))
        elif any_named and not _is_named(layout) and not layout.doubt:
            layout.doubt = _("This sheet is unlike the others, and may hold no questions.")
    return kept


def _is_named(layout: Layout) -> bool:
    return any(map(layout.kinds.get, layout.columns(Role.QUESTION)))


def _holds_cards(layout: Layout, others_are_named: bool) -> bool:
    if _is_named(layout) or (others_are_named and layout.header and layout.asking <= 0.3):
        return _is_named(layout)
    full = sum(len(row.cells) > 1 for row in layout.rows)
    return full * (1.25 if others_are_named else 2) >= len(layout.rows) + len(layout.titles) / 2
