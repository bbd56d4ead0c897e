"""Finding a sheet's header, by its words or by being unlike the rows below it."""

import re
from collections.abc import Callable, Sequence

from game.decks.cells import OWN_HEADER
from game.decks.importing.answer_keys import is_truth
from game.decks.importing.rows.grid import Row
from game.decks.importing.rows.headings import Kind, kind_of, label_of, likely_kind, stem_of
from game.decks.importing.rows.profile import LINK, NEARLY_ALL, NUMBER, Profile, asks, script_of
from game.i18n import N_

ASKING = {Kind.QUESTION, Kind.FRONT}
ANSWERING = {Kind.CORRECT, Kind.KEY, Kind.ANSWER, Kind.NUMBERED_ANSWER, Kind.BACK, Kind.CHOICE}

_ROWS_SEARCHED = 40
_LONGEST_HEADING = 40
_SHAPES: tuple[Callable[[str], object], ...] = (
    NUMBER.fullmatch,
    LINK.fullmatch,
    re.compile("[A-Ha-h]").fullmatch,
    is_truth,
    asks,
)


def named_header(rows: Sequence[Row]) -> int | None:
    """The index of the row whose words make it a header."""
    full_rows_above = 0
    partial = None
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        if len(row.cells) < 2:
            continue
        kinds = list(column_kinds(row).values())
        known = {kind for kind in kinds if kind}
        if known & ASKING and known & ANSWERING and not _reads_as_card(row, kinds):
            # Far down a word list, "word, meaning" is only another pair.
            if not full_rows_above or (Kind.QUESTION in known and _is_preamble(rows[:index], row)):
                return index
        elif not full_rows_above and _is_partial_header(row, kinds, rows[index + 1 : index + 4]):
            partial = index
        full_rows_above += 1
    return partial


def find_header(rows: Sequence[Row]) -> int | None:
    """The header's index among the rows."""
    if (named := named_header(rows)) is not None:
        return named
    index, evidence = unlike_row(rows)
    return index if evidence >= 2 else None


def unlike_row(rows: Sequence[Row]) -> tuple[int | None, float]:
    """The index of the first full row, and how unlike the rows below it is: 2 for a header."""
    widths = sorted(len(row.cells) for row in rows[:_ROWS_SEARCHED])
    for index, row in enumerate(rows[:_ROWS_SEARCHED]):
        if len(row.cells) > max(1, widths[len(widths) // 2] / 2):
            below = rows[index + 1 : index + _ROWS_SEARCHED]
            return index, _unlikeness(row, below)
    return None, 0


def column_kinds(
    header: Row, kind: Callable[[str], Kind | None] = kind_of
) -> dict[int, Kind | None]:
    kinds = {column: kind(text) for column, text in header.cells.items()}
    choices = [column for column, found in kinds.items() if found is Kind.CHOICE]
    for column in choices:
        if header.text(column).strip(":").lower() == "a" and not any(
            label_of(header.text(other)) == "b" for other in choices
        ):
            kinds[column] = Kind.ANSWER  # "Q, A"
    return kinds


def is_own_header(header: Row) -> bool:
    return tuple(header.cells.get(column) for column in range(len(OWN_HEADER))) == OWN_HEADER


def template_name(header: Row) -> str:
    text = " ".join("|".join(header.cells.values()).casefold().split())
    if "answer 1 - max" in text:
        return N_("Kahoot template")
    if "question #" in text and "correct answer(s)" in text:
        return N_("Blooket template")
    if all(heading in text for heading in ("question text", "question type", "time in seconds")):
        return N_("Quizizz template")
    if text.startswith("question|correct answer|incorrect answer 1"):
        return N_("Gimkit template")
    return ""


def _reads_as_card(row: Row, kinds: list[Kind | None]) -> bool:
    """A card can have "word" among its choices, and "B" for its key."""
    texts = zip(row.cells.values(), kinds, strict=True)
    is_named = Kind.QUESTION in kinds and not {Kind.ANSWER, Kind.CORRECT, Kind.KEY}.isdisjoint(
        kinds
    )
    return not is_named and any(not kind and len(text) > 12 and asks(text) for text, kind in texts)


def _is_preamble(above: Sequence[Row], header: Row) -> bool:
    if sum(any(map(asks, row.cells.values())) for row in above) * 2 > max(len(above), 5):
        return False
    return sum(len(row.cells) >= len(header.cells) for row in above) <= 5 or len(header.cells) > 2


def _could_head(row: Row) -> bool:
    texts = row.cells.values()
    return all(
        len(text) <= _LONGEST_HEADING and (kind_of(text) or "?" not in text) for text in texts
    )


def _is_partial_header(row: Row, kinds: list[Kind | None], below: Sequence[Row]) -> bool:
    """Such as "Question, Year" or "Spanish, English"."""
    if not below or not _could_head(row):
        return False
    if kinds.count(Kind.LANGUAGE) > 1 or (Kind.LANGUAGE in kinds and None not in kinds):
        return not any(Kind.LANGUAGE in column_kinds(other).values() for other in below)
    plain = [kind for kind in kinds if kind in (Kind.QUESTION, Kind.ANSWER, Kind.CORRECT, Kind.KEY)]
    words = {text.strip().casefold() for text in row.cells.values()}
    is_named = bool(words & {"question", "questions", "answer", "answers"})
    if len(kinds) == 2:
        # "pregunta, question" opens a word list, and "Opposite of wrong, right" a quiz.
        return len(plain) == 1 and (is_named or set(kinds) == {Kind.UNUSED, Kind.QUESTION})
    if is_named and Kind.UNUSED in kinds:
        return True
    return bool(plain) and (Kind.QUESTION in plain or sum(map(bool, kinds)) * 2 > len(kinds))


def _unlikeness(row: Row, below: Sequence[Row]) -> float:
    """High where short words stand over columns of numbers, letters or questions."""
    if len(below) < 2 or not _could_head(row):
        return 0
    evidence = sum(_contrast(text.strip(), Profile(below, at)) for at, text in row.cells.items())
    stems = [stem_of(text) for text in row.cells.values() if label_of(text)]
    labels = "".join(label_of(text) for text in row.cells.values())
    is_series = len(set(stems)) < len(stems) - 1 and ("123" in labels or "abc" in labels)
    evidence += is_series and all(stem.isalpha() for stem in stems)
    is_set_off = row.marked >= row.cells.keys() and not any(one.marked for one in below[:3])
    return evidence + 2 * is_set_off


def _contrast(heading: str, column: Profile) -> float:
    """How strongly this cell speaks for a header (above 0) or for a card (below 0)."""
    if len(heading) > 1 and column.values and set(column.values) <= set("Xx✓✔"):
        return 1
    if len(column.values) < 2:
        return 0.5 * bool(kind_of(heading))
    weight = 0.75 if kind_of(heading) else 0.25 if likely_kind(heading) else 0
    for shape in _SHAPES:
        if column.share(shape) >= NEARLY_ALL:
            is_total = column.share(shape) == 1 and len(column.values) > 3 and heading[:1].isupper()
            return (
                -2 if shape(heading) else weight + 1 + max(is_total, 0.5 * (len(column.values) > 7))
            )
    if heading in column.values or NUMBER.fullmatch(heading):
        return -1
    if column.counts_rows:
        return weight + 1 if not any(map(str.isdigit, heading)) else -2
    if column.script and script_of(heading) not in ("", column.script):
        return weight + 1.25
    is_short = len(heading) * 2 < min(map(len, column.values))
    return weight + 0.5 * (column.sorts or is_short)
