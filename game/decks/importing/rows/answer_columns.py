"""Which columns hold the right answers and the choices, once the question is known."""

import re
from collections.abc import Sequence

from game.decks.importing.answer_keys import positions, split_list, starred
from game.decks.importing.options import Role
from game.decks.importing.rows.grid import column_letters
from game.decks.importing.rows.headings import Kind, label_of
from game.decks.importing.rows.keys import count_votes, find_key
from game.decks.importing.rows.layout import OPEN_KINDS, Layout
from game.decks.importing.rows.profile import MOST
from game.decks.limits import MAX_CHOICES
from game.i18n import _

_LONE_LETTER = re.compile("[A-Fa-f]")


def find_answers(layout: Layout) -> None:
    """Gives roles to the answers and choices that the headings leave open."""
    named = layout.columns(Role.ANSWER, Role.KEY)
    choices = layout.columns(Role.CHOICE)
    free = [at for at in layout.headed(*OPEN_KINDS) if layout.profile(at).values]
    if layout.columns(Role.WRONG) and not named:
        # "Answer 1, Wrong answer 1, Wrong answer 2", or a heading that is not known.
        layout.assign(Role.ANSWER, choices[:1] or _likeliest_answers(layout)[:1])
    elif named and choices:
        _drop_idle_keys(layout, named, choices)
    elif named:
        if not layout.columns(Role.WRONG):
            _find_unnamed_choices(layout, named, free)
    elif not _is_word_list(layout) and (found := find_key(layout, free, free, choices)):
        key, choices = found
        layout.assign(Role.ANSWER, [key])
        layout.assign(Role.CHOICE, choices)
        _doubt_small_numbers(layout, key, choices)
    elif choices:
        _without_key(layout, choices)
    else:
        _without_choices(layout)


def _is_word_list(layout: Layout) -> bool:
    return bool(layout.headed(Kind.LANGUAGE, Kind.BACK))


def _drop_idle_keys(layout: Layout, named: list[int], choices: list[int]) -> None:
    """Where one column picks a choice, another that never does is a remark on it."""
    shares = {at: count_votes(layout.sample, at, layout.in_order(choices)) for at in named}
    if any(votes.share > MOST for votes in shares.values()):
        idle = [at for at, votes in shares.items() if votes.neither and votes.share < 1 - MOST]
        layout.assign(Role.IGNORE, idle)


def _find_unnamed_choices(layout: Layout, named: list[int], free: list[int]) -> None:
    """The answers may pick from other columns, or be lists that another column picks from."""
    cells = layout.profile(named[0])
    are_lists = cells.share(lambda text: split_list(text)[2:]) > 0.5
    if found := find_key(layout, named, free):
        layout.assign(Role.CHOICE, found[1])
    elif are_lists and (found := find_key(layout, free, free, named)):
        layout.assign(Role.CHOICE, named)
        layout.assign(Role.ANSWER, [found[0]])
    else:
        are_letters = cells.share(_LONE_LETTER.fullmatch) == 1 and cells.variety < 1
        unused = [at for at in layout.free() if layout.profile(at).is_text]
        if not are_letters:
            layout.assign(Role.ANSWER, named)
        if len(cells.values) > 3 and (are_letters or (cells.is_points and len(unused) > 1)):
            layout.open_doubt = _("The answers seem to point at choices, but none were found.")


def _doubt_small_numbers(layout: Layout, key: int, choices: list[int]) -> None:
    cells = layout.profile(key)
    if cells.is_numeric and not count_votes(layout.sample, key, choices).is_in_words:
        seen = {place for text in cells.values for place in positions(text)}
        if len(seen) < len(choices) and len(cells.values) > 2 * len(choices):
            layout.doubt = _(
                "Column {column} was read as the right choice’s number, but may be points."
            ).format(column=column_letters([key]))


def _is_marked(layout: Layout, columns: Sequence[int]) -> bool:
    """Whether a star or bold type sets off some of these cells in most rows."""
    marks = [
        starred([row.text(at) for at in columns])[1]
        or 0 < len(row.marked.intersection(columns)) < len(row.cells.keys() & columns)
        for row in layout.sample
    ]
    places = {row.marked.intersection(columns) for row in layout.sample}
    is_column_style = len(places) == 1 and any(places) and len(layout.sample) > 1
    return len(columns) > 1 and sum(map(bool, marks)) > MOST * len(marks) and not is_column_style


def _without_key(layout: Layout, choices: list[int]) -> None:
    """Under "Option", the teacher picks the right one. Under "Answer", it may be the first."""
    if layout.kinds[choices[0]] is not Kind.NUMBERED_ANSWER or _is_marked(layout, choices):
        return
    if len(choices) > 2 and layout.profile(choices[2]).fullness > MOST:
        _first_is_right(layout, choices)
    else:
        layout.assign(Role.ANSWER, choices)


def _first_is_right(layout: Layout, columns: list[int]) -> None:
    layout.assign(Role.ANSWER, columns[:1])
    layout.assign(Role.WRONG, columns[1:])
    layout.doubt = _("Nothing says which choice is right, so the first was taken.")


def _without_choices(layout: Layout) -> None:
    answers = _likeliest_answers(layout)
    if not answers:
        return
    profiles = [layout.profile(column) for column in answers]
    first = profiles[0]
    alike = [
        column
        for column, other in zip(answers, profiles, strict=True)
        if other.length < 3 * first.length + 10
        and (other.is_numeric, other.script or first.script)
        == (first.is_numeric, first.script or other.script)
    ]
    is_quiz = not _is_word_list(layout) and not layout.columns(Role.WRONG)
    is_series = not layout.header or all(label_of(layout.heading(at)) for at in alike)
    is_full = len(alike) > 2 and layout.profile(alike[2]).fullness > 0.5
    if is_quiz and _is_marked(layout, alike):
        layout.assign(Role.CHOICE, alike)
    elif is_quiz and is_series and is_full and len(alike) <= MAX_CHOICES:
        _first_is_right(layout, alike)
    else:
        layout.assign(Role.ANSWER, answers[:1])
        has_rival = len(alike) > 1 and layout.profile(alike[1]).fullness > MOST
        if not layout.kinds.get(answers[0]) and (has_rival or _is_odd_answer(layout, answers[0])):
            message = _("Column {column} was read as the answer, but nothing says that it is.")
            layout.doubt = message.format(column=column_letters(answers[:1]))


def _is_odd_answer(layout: Layout, column: int) -> bool:
    """Whether a column that was picked for want of a better may well hold something else."""
    cells = layout.profile(column)
    question = min(layout.columns(Role.QUESTION), default=0)
    is_flat = len(cells.values) > 4 and (cells.counts_rows or len(set(cells.values)) == 1)
    is_scoring = cells.is_points and (len(layout.roles) > 2 or column < question)
    is_numbering = len(cells.values) > 4 and layout.profile(question).counts_rows
    is_repeating = len(cells.values) > 9 and layout.profile(question).variety < 0.4
    may_explain = cells.length > 30 and any(question < other < column for other in layout.roles)
    is_other_table = len(layout.roles) > 5 or (
        layout.header and not layout.kinds.get(question) and not layout.profile(question).asking
    )
    is_odd = is_flat or is_scoring or may_explain or cells.is_aside
    return bool(is_odd or is_numbering or is_repeating or is_other_table)


def _likeliest_answers(layout: Layout) -> list[int]:
    """The columns that could hold answers, best first. Points and topics are a last resort."""
    if named := layout.free(Kind.BACK) or layout.free(Kind.LANGUAGE):
        return named
    question = min(layout.columns(Role.QUESTION), default=0)
    free = layout.free()
    profile = layout.profile
    after = [column for column in free if column > question]
    before = [at for at in free if at < question and not profile(at).counts_rows]

    def varies(column: int) -> bool:
        cells = profile(column)
        is_serial = cells.counts_rows and (not cells.is_numeric or cells.values[0] in ("0", "1"))
        return not (cells.sorts or cells.is_points or cells.is_aside or is_serial)

    good = list(filter(varies, after))
    good = [column for column in good if profile(column).fullness > MOST] or good
    if len(before) == 1 and varies(before[0]) and len(profile(before[0]).values) > 5:
        # An answer may come before its question, and then a long text after it is a note.
        is_note = good and profile(good[0]).length > 2 * profile(before[0]).length + 10
        if is_note or not good:
            return before
    if good and after[0] != good[0] and profile(question).asking > MOST:
        # An answer such as "noun" repeats too, but what follows it is a note and so is longer.
        is_note = profile(good[0]).length > 2 * profile(after[0]).length + 25
        if is_note and profile(after[0]).sorts and len(set(profile(after[0]).values)) > 1:
            return after[:1]
    numbers = [at for at in after if profile(at).is_numeric and not profile(at).is_points]
    last_resort = (numbers or after or before or layout.columns(Role.NOTE))[:1]
    return good or list(filter(varies, before)) or last_resort


def settle_keys(layout: Layout) -> None:
    """Decides for the whole column, as "3" in one row may be a choice or a choice's number."""
    choices = layout.in_order(layout.columns(Role.CHOICE))
    answers = layout.columns(Role.ANSWER, Role.KEY)
    if len(answers) > 1 and not choices:
        message = _("Any of the columns {columns} counts as a right answer")
        layout.notes.append(message.format(columns=column_letters(answers)))
    for column in answers if choices else ():
        votes = count_votes(layout.sample, column, choices)
        lead = votes.by_position - votes.by_text
        is_key = layout.template or lead > 0 or (not lead and layout.roles[column] is Role.KEY)
        layout.assign(Role.KEY if is_key else Role.ANSWER, [column])
        name = column_letters([column])
        if layout.template:
            continue
        # Letters that point past the choices are mistyped keys, not answers.
        is_lettered = layout.profile(column).share(lambda text: text.isalpha() and positions(text))
        is_apart = votes.neither > votes.by_position + 4 * (votes.by_text + votes.both)
        if is_apart and is_lettered < 1 and len(choices) > 1 and len(answers) == 1:
            layout.assign(Role.WRONG, choices)
            layout.assign(Role.ANSWER, [column])
            layout.doubt = _("The answers are not among the choices, so those were read as wrong.")
        elif votes.both and not lead:
            message = _("Column {column} could give the right choice itself, or its number.")
            layout.doubt = message.format(column=name)
        elif is_key:
            message = _("Column {column} was read as the right choice’s position")
            layout.notes.append(message.format(column=name))
