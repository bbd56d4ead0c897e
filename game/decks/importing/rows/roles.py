"""Giving each column its role: from its heading where that is plain, and else from its cells."""

import re

from game.decks.importing.answer_keys import starred
from game.decks.importing.bounds import most
from game.decks.importing.options import Role
from game.decks.importing.reading.score import ANOTHER_WAY
from game.decks.importing.rows.grid import column_letter, column_letters
from game.decks.importing.rows.headings import Kind, kind_of, label_of
from game.decks.importing.rows.keys import find_key, has_choices, settle_keys
from game.decks.importing.rows.layout import CONTENT, Layout
from game.decks.importing.rows.profile import ALIKE, MOST, PICTURE
from game.decks.limits import MAX_CHOICES
from game.i18n import _

_AS_HEADED = {
    Kind.QUESTION: Role.QUESTION,
    Kind.ANSWER: Role.ANSWER,
    Kind.CORRECT: Role.ANSWER,
    Kind.KEY: Role.KEY,
    Kind.CHOICE: Role.CHOICE,
    Kind.WRONG: Role.WRONG,
    Kind.CATEGORY: Role.CATEGORY,
    Kind.COLOUR: Role.COLOUR,
    Kind.NOTE: Role.NOTE,
    Kind.IMAGE: Role.IMAGE,
}
_LONE_LETTER = re.compile("[A-Fa-f]")


def guess_roles(layout: Layout) -> Layout:
    """Fills in the layout's roles, with a note of what was guessed and a doubt if it is unsure."""
    if layout.is_own:
        for kind, role in (_AS_HEADED | {Kind.NUMBERED_ANSWER: Role.ANSWER}).items():
            layout.assign(role, layout.headed(kind))
        return layout
    layout.kinds = {column: _borne_out(layout, column) for column in layout.kinds}
    _from_headings(layout)
    is_named = layout.choices and layout.answers
    is_word_list = len(layout.headed(Kind.LANGUAGE)) > 1 or layout.headed(Kind.BACK)
    is_open = is_word_list and not layout.choices
    if not (is_named or is_open or layout.columns(Role.WRONG)):
        find_key(layout)
    if not layout.columns(Role.QUESTION):
        layout.assign(Role.QUESTION, _likeliest_question(layout))
    _without_key(layout)
    settle_keys(layout)
    _find_extras(layout)
    if not layout.doubt and _is_odd_question(layout):
        layout.doubt = _(ANOTHER_WAY)
    _tell_guesses(layout)
    return layout


def _borne_out(layout: Layout, column: int) -> Kind | None:
    """The heading's kind, unless the cells say otherwise. "Question" may only number the rows."""
    kind, cells = layout.kinds[column], layout.profile(column)
    if kind is Kind.QUESTION and cells.counts_rows and len(layout.roles) > 2:
        return Kind.UNUSED
    if kind is Kind.IMAGE and cells.values and not re.search("[./]", "".join(cells.values)):
        return Kind.UNUSED
    if kind is Kind.NOTE and (cells.is_numeric or cells.is_aside):
        return Kind.UNUSED
    is_count = cells.is_numeric or cells.counts_rows
    if kind in (Kind.CORRECT, Kind.WRONG, Kind.KEY) and is_count and _has_open_answers(layout):
        return Kind.UNUSED  # an id, or how often the card was known
    if kind is Kind.CHOICE and layout.headed(kind) == [column] and not cells.share(has_choices):
        return None  # a lone "c" may stand for "correct"
    is_minor = kind in (Kind.UNUSED, Kind.CATEGORY, Kind.ROUND, Kind.TYPE, Kind.NOTE)
    has_question = layout.headed(Kind.QUESTION, Kind.FRONT, Kind.LANGUAGE)
    return None if is_minor and cells.asking > MOST and not has_question else kind


def _has_open_answers(layout: Layout) -> bool:
    """Whether this is a word list, or has one column of answers and none that could be choices."""
    if layout.headed(Kind.LANGUAGE) and layout.headed(Kind.FRONT, Kind.BACK, Kind.LANGUAGE)[1:]:
        return True
    columns = layout.headed(None, Kind.ANSWER, Kind.BACK, Kind.NUMBERED_ANSWER, Kind.CHOICE)
    cells = layout.profile(min(columns, default=0))
    is_alone = len(columns) == 1 and columns == layout.headed(Kind.ANSWER, Kind.BACK)
    return is_alone and cells.is_text and cells.share(has_choices) < 0.5


def _from_headings(layout: Layout) -> None:
    for kind, role in _AS_HEADED.items():
        columns = layout.headed(kind)
        exact = [at for at in columns if kind_of(layout.heading(at)) or not layout.heading(at)]
        labelled = [at for at in columns if label_of(layout.heading(at))]
        if role in (Role.CHOICE, Role.WRONG):
            layout.assign(role, labelled if labelled[1:] else exact or columns)
        elif role is Role.ANSWER and len(loose := set(columns) - set(exact)) > 2:
            layout.kinds |= dict.fromkeys(loose)  # "Answer one" and its like may be choices
            layout.assign(role, exact)
        else:  # "question_en" and "question_fr" are one thing twice
            layout.assign(role, exact or columns[:1])
    # Columns headed "Answer" are the choices, if they are a series or another is the key.
    answers = [at for at in layout.columns(Role.ANSWER) if layout.kinds[at] is Kind.ANSWER]
    numbered = layout.headed(Kind.NUMBERED_ANSWER)
    labels = [label_of(layout.heading(column)) for column in numbered]
    has_key = len(layout.answers) > len(answers)
    is_series = numbered[1:] and not {"0", "1", "a"}.isdisjoint(labels)
    rivals = (Role.CHOICE,) if has_key and is_series else (Role.CHOICE, Role.WRONG)
    if (has_key or is_series) and not layout.columns(*rivals):
        layout.assign(Role.CHOICE, numbered or answers)
    else:
        layout.assign(Role.ANSWER, numbered)
    if layout.answers and layout.choices[1:]:
        # Beside choices and a key, "Incorrect" is what is said to one who errs.
        messages = [at for at in layout.columns(Role.WRONG) if layout.profile(at).fullness > MOST]
        layout.assign(Role.IGNORE, messages)


def _likeliest_question(layout: Layout) -> list[int]:
    free, profile = layout.free(), layout.profile
    answers = layout.columns(Role.ANSWER, Role.KEY, Role.CHOICE)
    fronts, languages = layout.free(Kind.FRONT), layout.free(Kind.LANGUAGE)
    if not free:  # in "Topic, Answer" or "Example, Meaning" there is nothing else to ask
        return layout.columns(Role.CATEGORY, Role.NOTE, Role.COLOUR)[:1]
    if len(free) == 2 and not answers and not fronts:
        return [free[profile(free[1]).asking > MOST and profile(free[0]).asking < 0.1]]
    fullest = max(profile(column).fullness for column in free)

    def rank(column: int) -> tuple[float, ...]:
        cells = profile(column)
        # Beside a word, it is only an example sentence that asks.
        may_ask = (answers or not fronts + languages) and not cells.is_aside
        return (
            round(cells.asking, 1) if may_ask and cells.asking >= 1 / 3 else 0,
            cells.fullness > MOST * fullest and not cells.counts_rows,
            column in fronts,
            layout.kinds.get(column) is not Kind.BACK,
            column in languages and len(languages) > 1,
            cells.is_text,
            column < min(answers, default=0),
            cells.length if answers else -column,
        )

    return [max(free, key=rank)]


def _without_key(layout: Layout) -> None:
    """Finds the answers where no column picks a choice."""
    named, choices = layout.answers, layout.choices
    if choices and not named:
        # Under "Option", the teacher picks the right one. Under "Answer", it may be the first.
        if layout.columns(Role.WRONG):
            layout.assign(Role.ANSWER, choices[:1])
        elif layout.kinds[choices[0]] is Kind.NUMBERED_ANSWER and not _as_choices(layout, choices):
            layout.assign(Role.ANSWER, choices)
    elif not named and (answer := _likeliest_answer(layout)) is not None:
        others = [] if layout.columns(Role.WRONG) else _like_answer(layout, answer)
        if not _as_choices(layout, [answer, *others]):
            layout.assign(Role.ANSWER, [answer])
            if not layout.kinds.get(answer) and _is_odd_answer(layout, answer, others[:1]):
                message = _("Column {column} was read as the answer, but nothing says that it is.")
                layout.doubt = message.format(column=column_letter(answer))
    elif named and not layout.columns(Role.CHOICE, Role.WRONG):
        cells = layout.profile(named[0])
        are_letters = cells.share(_LONE_LETTER.fullmatch) == 1 and cells.variety < 1
        unused = [at for at in layout.free() if layout.profile(at).is_text]
        if len(cells.values) > 3 and (are_letters or (cells.is_points and unused[1:])):
            layout.open_doubt = _("The answers seem to point at choices, but none were found.")
        elif named[1:] or not _as_choices(layout, named + _like_answer(layout, named[0])):
            layout.assign(Role.ANSWER, named)


def _like_answer(layout: Layout, answer: int) -> list[int]:
    """The unnamed columns after the answer whose cells are like its own."""
    run = [answer]
    for column in layout.headed(None)[: 2 * MAX_CHOICES]:
        is_stray = layout.profile(column).fullness < 0.2 and len(run) == MAX_CHOICES
        if column > answer and not is_stray:
            # Four choices are usual, and the last is often "None of these".
            slack = 0.4 * (len(run) == 3)
            nearest = min(layout.profile(column).distance(layout.profile(at)) for at in run)
            if nearest > ALIKE + slack:
                break
            run.append(column)
    return run[1:]


def _as_choices(layout: Layout, columns: list[int]) -> bool:
    """Takes these columns for choices, if the right ones are marked or may be the first."""
    styled = [row.marked.intersection(columns) for row in layout.sample]
    is_column_style = len(styled) > 1 and len(set(styled)) == 1
    marked = (
        starred([row.text(at) for at in columns])[1]
        or (not is_column_style and 0 < len(marks) < len(row.cells.keys() & columns))
        for row, marks in zip(layout.sample, styled, strict=True)
    )
    is_series = not layout.header or all(label_of(layout.heading(at)) for at in columns[1:])
    has_three = 2 < len(columns) <= MAX_CHOICES and layout.profile(columns[2]).fullness > 0.5
    if columns[1:] and most(marked, MOST):
        layout.assign(Role.CHOICE, columns)
    elif is_series and has_three:
        layout.assign(Role.ANSWER, columns[:1])
        layout.assign(Role.WRONG, columns[1:])
        layout.doubt = _("Nothing says which choice is right, so the first was taken.")
    else:
        return False
    return True


def _likeliest_answer(layout: Layout) -> int | None:
    """Most often the next column whose cells differ. Points and topics are a last resort."""
    question = layout.question
    free, profile = layout.free(), layout.profile

    def varies(column: int) -> bool:
        cells = profile(column)
        starts_low = column < question or not cells.is_numeric or cells.values[0] in ("0", "1")
        is_serial = cells.counts_rows and starts_low
        return not (cells.sorts or cells.is_points or cells.is_aside or is_serial)

    def rank(column: int) -> tuple[float, ...]:
        cells, kind = profile(column), layout.kinds.get(column)
        is_named = (kind is Kind.BACK, kind is Kind.LANGUAGE)
        is_number = cells.is_numeric and not cells.is_points and not varies(column)
        is_full = cells.fullness > MOST
        return (*is_named, is_full, varies(column), column > question, is_number, -column)

    best = max(free, key=rank, default=None)
    if best is None or layout.kinds.get(best) or profile(question).asking <= MOST:
        return min(layout.columns(Role.NOTE), default=None) if best is None else best
    # A long text is a note on a short answer beside the question, even one that repeats.
    for column, margin in ((question + 1, 25), (question - 1, 10)):
        cells = profile(column)
        is_short = column in free and profile(best).length > 2 * cells.length + margin
        repeats = cells.sorts and cells.distinct > 1
        if is_short and (repeats if column > question else varies(column) and cells.values[5:]):
            return column
    return best


def _is_odd_answer(layout: Layout, column: int, alike: list[int]) -> bool:
    """Whether a column that was picked for want of a better may well hold something else."""
    texts = [at for at in layout.free() if layout.header and layout.profile(at).is_text]
    has_rival = any(layout.profile(at).fullness > MOST for at in alike + texts)
    question = layout.question
    cells, asked = layout.profile(column), layout.profile(question)
    is_flat = len(cells.values) > 4 and (cells.counts_rows or asked.counts_rows)
    is_repeating = len(cells.values) > 9 and asked.variety < 0.4
    is_scoring = cells.is_points and (len(layout.roles) > 2 or column < question)
    may_explain = cells.length > 30 and any(question < other < column for other in layout.roles)
    is_named = layout.kinds.get(question) or label_of(layout.heading(question))
    is_unknown = bool(layout.header) and not is_named and not asked.asking
    is_odd = is_flat or is_repeating or is_scoring or may_explain or cells.is_aside
    return is_odd or has_rival or is_unknown or len(layout.roles) > 5


def _is_odd_question(layout: Layout) -> bool:
    """No heading or question mark bears it out, and it follows its answer or keeps repeating."""
    cells, first = layout.profile(layout.question), min(layout.columns(*CONTENT), default=0)
    is_guess = not layout.kinds.get(layout.question) and cells.asking < 1 / 3
    return is_guess and ((first < layout.question and not layout.header) or cells.sorts)


def _find_extras(layout: Layout) -> None:
    """A picture, a category and a note that no heading names."""
    profile, questions = layout.profile, layout.columns(Role.QUESTION)
    if not layout.columns(Role.IMAGE):
        files = [at for at in layout.headed(None) if profile(at).share(PICTURE.fullmatch) > MOST]
        layout.assign(Role.IMAGE, files[:1])
    unnamed = [] if layout.header else layout.free(None)
    if not layout.columns(Role.CATEGORY):
        sparse = [at for at in unnamed if at > layout.question and profile(at).fullness < MOST]
        rounds = [at for at in layout.headed(Kind.ROUND) if not profile(at).is_numeric]
        topics = [
            at
            for at in unnamed
            if (profile(at).sorts and profile(at).length > 2 and at not in sparse)
            or (at < layout.question and profile(at).is_text and len(layout.sample) < 8)
        ]
        layout.assign(Role.CATEGORY, (rounds or topics)[:1])
    last = max(layout.columns(Role.QUESTION, Role.ANSWER, Role.KEY), default=0)
    layout.assign(Role.NOTE, [at for at in unnamed if at > last and profile(at).is_text][:1])
    # Pictures with only a name beside each are the questions, and the names their answers.
    is_pictured = most((row.picture for row in layout.sample), MOST)
    is_alone = questions and not (layout.answers or layout.choices)
    if is_alone and (is_pictured or layout.columns(Role.IMAGE)):
        layout.assign(Role.ANSWER, [at for at in questions if profile(at).asking < MOST])


def _tell_guesses(layout: Layout) -> None:
    main = layout.columns(*CONTENT)
    if all(map(layout.kinds.get, main)) or layout.sheet.header:
        return
    message = _(
        "There is no header. The question was read from column {question}, and the answer "
        "from {answer}"
    )
    if layout.header:
        message = _(
            "The header is in row {row}. The question was read from column {question}, and the "
            "answer from {answer}"
        )
    note = message.format(
        row=layout.header and layout.header.number,
        question=column_letters(layout.columns(Role.QUESTION)) or "–",
        answer=column_letters(layout.answers) or "–",
    )
    layout.notes.insert(0, note)
