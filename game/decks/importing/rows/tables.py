"""From rows to cards: the steps in order, for one table or for the sheets of a workbook."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from game.decks.checks import quoted
from game.decks.importing.bounds import check_card_count, stage, watched
from game.decks.importing.collector import Collector
from game.decks.importing.imported import Column, Imported, NotAQuizError
from game.decks.importing.layouts.table import Way, like_example, ways
from game.decks.importing.options import Role
from game.decks.importing.pieces import Trace
from game.decks.importing.reading.last_check import checked, is_timetable
from game.decks.importing.reading.score import WAITING, Rival, gist_of, score, winner
from game.decks.importing.rows.grid import SAMPLE_ROWS, Row, Sheet, column_letter
from game.decks.importing.rows.headings import Kind
from game.decks.importing.rows.layout import Layout
from game.decks.importing.rows.profile import asks
from game.decks.importing.rows.row_reader import read_rows
from game.decks.importing.rows.tracing import SheetTrace
from game.decks.importing.source import Source
from game.decks.model import RefusedError
from game.decks.progress import Progress
from game.i18n import _

_ALL_BOLD = re.compile(r"\*\*[^*]+\*\*")
_TERM = re.compile(r"[^\W\d]\S*+(?: \S++){0,2}")
_SAMPLES = 3
_MAX_SHEETS = 500
LIKELIEST = "likeliest"  # as a chosen reading, it spares the work of the runners-up
_ROWS_TRIED = 40


def read_table(rows: Sequence[Row], cards: Collector) -> Layout | None:
    """Adds the cards of a table in a document. None, with nothing added, if it holds none."""
    layout = _understood(rows)
    has_cells = len(layout.roles) > 1 and layout.rows
    if not has_cells or not _holds_cards(layout, False) or _is_marks(layout):
        return None
    if not layout.header and all(layout.profile(column).asking > 0.5 for column in layout.roles):
        return None  # a grid of questions
    category = cards.category
    read_rows(layout, cards)
    cards.category = category
    return layout


def is_plainly_cards(rows: Sequence[Row]) -> bool:
    """Whether its header or its question marks say that this table is no mere table of facts."""
    layout = _understood(rows[:SAMPLE_ROWS])
    questions = layout.columns(Role.QUESTION)
    return _is_named(layout) or any(layout.profile(at).asking > 0.5 for at in questions)


def read_sheets(
    sheets: Sequence[Sheet], cards: Collector, name: str, progress: Progress
) -> Imported:
    """The cards of all the sheets that hold any, by the source's chosen header row and roles."""
    source = cards.source
    sheets = [sheet for sheet in sheets if sheet.rows]
    if not sheets:
        raise RefusedError(_("This sheet is empty."))
    if len(sheets) > _MAX_SHEETS:
        message = _("This workbook has more than {count} sheets. Split it up.")
        raise RefusedError(message.format(count=_MAX_SHEETS))
    header_row, example = source.chosen.header_row, source.chosen.example
    others = [ways(sheet, header_row) for sheet in sheets]
    firsts = [next(some) for some in watched(others, stage(progress, 0, 0.05))]
    any_named = any(_is_named(way.layout) for way in firsts)
    main = next((at for at, way in enumerate(firsts) if _holds_cards(way.layout, any_named)), 0)
    found = [firsts[main], *(() if source.chosen.reading == LIKELIEST else others[main])]
    if example and (marked := SheetTrace(sheets).roles(example)):
        main = next(at for at, sheet in enumerate(sheets) if sheet is marked[0])
        found = [like_example(*marked)]

    def read(way: Way, progress: Progress) -> Imported:
        """The other sheets are read in the same way, where they can be."""
        chosen = [first.layout for first in firsts]
        for at, some in enumerate(() if way is found[0] else others):
            chosen[at] = next((one.layout for one in some if one.key == way.key), chosen[at])
        chosen[main] = way.layout
        return _read_layouts(chosen, SheetTrace(sheets), cards, name, progress)

    rivals = (
        rival_of(way.key, way.name, _sample(way.layout, cards.rich), way.trust, partial(read, way))
        for way in found
    )
    # A long shot is offered, but it never wins for want of a better: that would invent answers.
    rivals = (one._replace(is_quiz=one.is_quiz or not at) for at, one in enumerate(rivals))
    return winner(rivals, source.chosen.reading, progress)


def rival_of(
    key: str, name: str, sample: Imported | None, trust: float, read: Callable[[Progress], Imported]
) -> Rival:
    """A reading of rows, judged by the cards that its first rows give."""
    if sample is None:
        return Rival(key, name, 0.3 * trust, {}, False, read)
    cards, waiting = sample.reading.deck.cards, sample.waiting
    lost = len(sample.skipped) + len(sample.unread) / 2
    asking = sum(
        1 if one.card and (one.card.choices or asks(one.card.question)) else 0.6 for one in waiting
    )
    explained = (len(cards) + WAITING * asking) / max(1, len(cards) + lost)
    forms = (bool(card.choices) for card in (*cards, *(one.card for one in waiting if one.card)))
    found = score(trust * explained, forms, 1)
    return Rival(key, name, found, gist_of(cards), found > 0.3, read)


def _sample(layout: Layout, rich: bool) -> Imported | None:
    cards = Collector(Source(b"", ""), rich=rich)
    rows = [
        replace(row, picture=None) if row.picture and layout.columns(Role.QUESTION) else row
        for row in layout.rows[:_ROWS_TRIED]
    ]
    read_rows(replace(layout, rows=rows, titles=(), read=[]), cards)
    return None if cards.is_empty else cards.result("")


def _read_layouts(
    layouts: list[Layout], traced: SheetTrace, cards: Collector, name: str, progress: Progress
) -> Imported:
    source = cards.source
    trace = Trace(traced.write, traced.uses, traced.edited)
    is_guess = not (source.chosen.reading or source.chosen.example or source.chosen.roles)
    layouts = _without_other_sheets(layouts, cards)
    if len(layouts[0].roles) < 2 and not _only_asks(layouts[0]) and not source.chosen.example:
        message = _(
            "This sheet has only one column. Put the questions in one column and their "
            "answers in the next."
        )
        raise NotAQuizError(message, trace, _texts(layouts[0]))
    nothing = _("No questions were found in this file ({format}).").format(format=_(name))
    if is_guess and all(map(_is_run_of_words, layouts)):
        raise NotAQuizError(nothing, trace, _texts(layouts[0]))
    no_quiz = _("No questions were found. This looks like a timetable, or a list of marks.")
    if is_guess and all(map(_is_marks, layouts)):
        raise NotAQuizError(no_quiz, trace)
    check_card_count(sum(len(layout.rows) for layout in layouts))
    first = layouts[0]
    if not first.sheet.header:
        source.use(header_row=first.header.number if first.header else 0)
    groups = _groups(layouts)
    if source.chosen.roles:
        _impose(groups, source.chosen.roles)
    for index, layout in enumerate(layouts):
        cards.sheet = cards.category = layout.sheet.name if layouts[1:] else ""
        start, end = (0.05 + 0.95 * done / len(layouts) for done in (index, index + 1))
        read_rows(layout, cards, stage(progress, start, end))
    if cards.is_empty:
        raise NotAQuizError(nothing, trace)
    columns = tuple(
        _column(group[0], column, len(groups) > 1) for group in groups for column in group[0].roles
    )
    imported = replace(cards.result(first.template or name), columns=columns, trace=trace)
    if is_guess and is_timetable(imported):
        raise NotAQuizError(no_quiz, trace)
    traced.layouts = layouts
    return imported if first.is_own else checked(imported)


def _understood(rows: Sequence[Row]) -> Layout:
    return next(ways(Sheet(rows=[_unbolded(row) for row in rows if row.cells]), None)).layout


def _texts(layout: Layout) -> list[str]:
    return [text for row in layout.sheet.rows for text in row.cells.values()]


def _is_run_of_words(layout: Layout) -> bool:
    """As "dog, cat, cow" is, on one line or wrapped: nothing in it asks or is a key."""
    rows = layout.sheet.rows[:SAMPLE_ROWS]
    texts = [text for row in rows for text in row.cells.values()]
    is_spaced = sum(text[0] == " " for text in texts) >= len(texts) - len(rows)
    is_ragged = len({row.length for row in rows}) == len(rows)
    if layout.sheet.header or (rows[1:] and (layout.header or not (is_spaced and is_ragged))):
        return False
    if Kind.QUESTION in layout.kinds.values() or (layout.rows and layout.columns(Role.CHOICE)):
        return False
    is_asked = " " in texts[0].strip() and texts[0][0].isupper()  # "Largest animal, whale, ant"
    are_words = all(_TERM.fullmatch(text.strip()) and not asks(text) for text in texts)
    return are_words and not is_asked and all(len(row.cells) > 2 for row in rows)


def _is_marks(layout: Layout) -> bool:
    """Names beside several columns of numbers, under a header that speaks of no question."""
    columns = [layout.profile(column) for column in layout.roles]
    numbers = sum(cells.is_numeric and not cells.counts_rows for cells in columns)
    is_quiz = (
        _is_named(layout) or layout.columns(Role.CHOICE) or any(one.asking > 0.1 for one in columns)
    )
    return (
        bool(layout.header)
        and numbers > 2
        and numbers * 2 >= len(columns)
        and not is_quiz
        and not any(re.search(r"\d\s*[-+×x*/÷]", text) for text in columns[0].values)
    )


def _unbolded(row: Row) -> Row:
    """A cell that is bold as a whole is a heading or a right choice, and its bold is no markup."""
    bold = {at: text[2:-2] for at, text in row.cells.items() if _ALL_BOLD.fullmatch(text)}
    return replace(row, cells=row.cells | bold, marked=row.marked.union(bold)) if bold else row


def _without_other_sheets(layouts: list[Layout], cards: Collector) -> list[Layout]:
    """A sheet of instructions or marks beside the questions makes no cards."""
    any_named = any(map(_is_named, layouts))
    kept = [layout for layout in layouts if _holds_cards(layout, any_named)] or layouts[:1]
    for layout in layouts:
        if not any(layout is other for other in kept):
            message = _("The sheet {name} was left out: it has no questions.")
            cards.unread(0, layout.sheet.name, message.format(name=quoted(layout.sheet.name)))
        elif any_named and not _is_named(layout):
            layout.doubt = layout.doubt or _(
                "This sheet is unlike the others, and may hold no questions."
            )
    return kept


def _is_named(layout: Layout) -> bool:
    return any(layout.kinds.get(column) for column in layout.columns(Role.QUESTION))


def _only_asks(layout: Layout) -> bool:
    """A column of questions is worth showing, for their answers can be typed in."""
    has_pictures = any(row.picture for row in layout.sample)
    return has_pictures or any(layout.profile(column).asking > 0.5 for column in layout.roles)


def _holds_cards(layout: Layout, others_are_named: bool) -> bool:
    if _is_named(layout):
        return True
    questions = [layout.profile(column) for column in layout.columns(Role.QUESTION)]
    if others_are_named and layout.header and not any(cells.asking > 0.3 for cells in questions):
        return False
    full = sum(len(row.cells) > 1 for row in layout.rows)
    return full * (1.25 if others_are_named else 2) >= len(layout.rows) + len(layout.titles) / 2


def _groups(layouts: list[Layout]) -> list[list[Layout]]:
    """Sheets with the same header share one set of columns in the preview."""
    groups: dict[object, list[Layout]] = {}
    for index, layout in enumerate(layouts):
        headings = tuple((column, layout.heading(column)) for column in layout.roles)
        same = (headings, tuple(layout.roles.values())) if layout.header else index
        groups.setdefault(same, []).append(layout)
    return list(groups.values())


def _impose(groups: list[list[Layout]], roles: Sequence[Role]) -> None:
    if len(roles) != sum(len(group[0].roles) for group in groups):
        return  # they were chosen for other columns
    remaining = iter(roles)
    for group in groups:
        chosen = {column: next(remaining) for column in group[0].roles}
        for layout in group:
            if chosen != layout.roles:
                layout.roles, layout.notes = chosen, []
                layout.doubt = layout.open_doubt = ""


def _column(layout: Layout, column: int, name_sheet: bool) -> Column:
    return Column(
        column_letter(column),
        layout.heading(column),
        tuple(layout.profile(column).values[:_SAMPLES]),
        layout.roles[column],
        layout.sheet.name if name_sheet else "",
    )
