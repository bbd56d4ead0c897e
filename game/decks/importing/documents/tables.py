"""What a table in a document is for: a key, a way to lay out questions, or rows of cards."""

import re
from dataclasses import dataclass, replace
from itertools import pairwise

from game.decks.importing.answer_keys import is_tick
from game.decks.importing.documents.markup import as_markup
from game.decks.importing.documents.model import Block, Cell, Paragraph, Text, paragraphs_in
from game.decks.importing.reading.labels import labelled_part
from game.decks.importing.reading.letters import LETTER, places_of
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.rows.grid import MAX_COLUMNS, Row, too_wide
from game.decks.importing.rows.profile import asks
from game.decks.importing.words import Word, means
from game.decks.limits import MAX_CHOICES

_NUMBER = re.compile(r"(?:[^\W\d_]{1,9}\.? ?)?(\d{1,6})[.):]?")
_ENTRY = re.compile(rf"\d{{1,4}}\W{{0,3}}{LETTER}")
_ANSWERING = (Label.OPTION, Label.LETTER, Label.ANSWER)
_LONE_LETTER = re.compile(rf"\(?{LETTER}[.)]?")


@dataclass(frozen=True, slots=True)
class CardTable:
    """A table with a card in each row."""

    rows: list[Row]
    heading: str


def sort_tables(blocks: list[Block]) -> tuple[list[Paragraph], list[CardTable]]:
    """All that is read as paragraphs, and the tables that are read as rows."""
    paragraphs: list[Paragraph] = []
    tables = []
    heading = ""
    for index, block in enumerate(blocks):
        if isinstance(block, Paragraph):
            paragraphs.append(block)
            heading = block.text.plain if block.heading else heading
            continue
        rows = [row for row in block.rows if any(map(_text, row))]
        if not rows:
            paragraphs += paragraphs_in([block])
        elif entries := _numbered_entries(rows):
            paragraphs += entries
        elif _is_form(rows):
            paragraphs += [paragraph for row in rows for paragraph in _form_row(row)]
        elif _is_layout(rows):
            paragraphs += [paragraph for row in rows for paragraph in _unfolded(row)]
        elif _is_in_question(blocks[index + 1 : index + 4]):
            paragraphs += [_as_line(row) for row in rows]
        elif _are_options(rows, paragraphs[-2:]):
            paragraphs += [_as_option(cell) for row in rows for cell in row if _text(cell)]
        else:
            tables.append(CardTable(list(map(_as_row, rows)), _caption(paragraphs) or heading))
    return paragraphs, tables


def _text(cell: Cell) -> Text:
    return Text.joined((text for one in cell if (text := one.text.cut())), "\n")


def _place(row: list[Cell]) -> int:
    return next(paragraph.place for cell in row for paragraph in cell)


def _number(cell: Cell) -> int | None:
    found = _NUMBER.fullmatch(_text(cell).plain)
    return int(found[1]) if found else None


def _counts_up(cells: list[Cell]) -> bool:
    numbers = [_number(cell) for cell in cells if _text(cell)]
    return len(numbers) > 1 and all(
        one is not None and other == one + 1 for one, other in pairwise(numbers)
    )


def _numbered_entries(rows: list[list[Cell]]) -> list[Paragraph]:
    """Numbers, each with a text beside it or under it, as numbered paragraphs."""
    pairs: list[tuple[Cell, Cell]] = []
    if _counts_up(rows[0][1:]) and len(rows) % 2 == 0 and len(rows[0]) > 2:
        for numbers, texts in zip(rows[::2], rows[1::2], strict=True):
            if _number(numbers[1] if numbers[1:] else []) is None:
                return []
            pairs += zip(numbers, texts, strict=False)
    else:
        body = rows if _number(rows[0][0]) is not None else rows[1:]
        if not _counts_up([row[0] for row in body]):
            return []
        is_explained_key = all(
            len(row) == 3 and _LONE_LETTER.fullmatch(_text(row[1]).plain) for row in body
        )
        for row in body:
            if is_explained_key:
                pairs.append((row[0], row[1] + row[2]))
            elif len(row) % 2 or any(_text(one) and _number(one) is None for one in row[::2]):
                return []
            else:
                pairs += zip(row[::2], row[1::2], strict=True)
    numbered = [(number, cell) for label, cell in pairs if (number := _number(label)) is not None]
    return [
        paragraph
        for number, cell in sorted(numbered, key=lambda pair: pair[0])
        for paragraph in _labelled(f"{number}.", cell)
    ]


def _labelled(label: str, cell: Cell) -> list[Paragraph]:
    filled = [one for one in cell if one.text.cut() or one.pictures]
    if not filled:
        return []
    first = replace(filled[0], text=Text.joined([Text(label), filled[0].text], " "))
    return [first, *filled[1:]]


def _line(text: Text) -> Line:
    return labelled_part(Line(text, text, Paragraph(0)), text.cut())


def _caption(above: list[Paragraph]) -> str:
    """The short line, such as "Round 2", that stands over a table."""
    lines = [_line(one.text) for one in above[-2:] if one.text.cut()]
    return lines[-1].text.plain if lines and lines[-1].could_be_heading else ""


def _is_form(rows: list[list[Cell]]) -> bool:
    """Whether each row begins with a label, such as "Question", "Option", "Q1" or "A"."""
    labels = [_line(Text(_text(row[0]).plain.rstrip(":.") + ":")) for row in rows[:30]]
    roles = [label.label for label in labels if not label.text]
    answers = [one for one in labels if one.label in _ANSWERING and not one.text]
    is_labelled = sum(role is not Label.NONE for role in roles) >= 0.7 * len(labels)
    is_narrow = all(len(row) in (2, 3) for row in rows)
    has_question = Label.QUESTION in roles or Label.NUMBER in roles
    return is_narrow and is_labelled and has_question and len(answers) * 4 > len(labels)


def _form_row(row: list[Cell]) -> list[Paragraph]:
    label = _text(row[0]).plain.rstrip(":.")
    is_right = any(is_tick(_text(cell).plain) for cell in row[2:])
    if means(label, Word.OPTION):
        return _labelled("[x]" if is_right else "[ ]", row[1])
    return _labelled("*" * (is_right and len(label) == 1) + label + ":", row[1])


def _are_options(rows: list[list[Cell]], above: list[Paragraph]) -> bool:
    """Whether these are a few short cells right under a question."""
    texts = [text for row in rows for cell in row if (text := _text(cell).plain)]
    lines = [_line(one.text) for one in above if one.text.cut()]
    is_asked = lines and (lines[-1].asks or (lines[-1].label is Label.NUMBER and len(texts) < 6))
    return bool(is_asked) and 1 < len(texts) <= MAX_CHOICES + 1 and not any(map(asks, texts))


def _as_option(cell: Cell) -> Paragraph:
    text = _text(cell)
    is_cross = text.plain in ("X", "x")
    return Paragraph(cell[0].place, Text("✓") if is_cross else text, bullet=True)


def _is_layout(rows: list[list[Cell]]) -> bool:
    """Whether the cells hold lines of a quiz, which say by their labels what they are."""
    if all(sum(bool(_text(cell)) for cell in row) == 1 for row in rows):
        return True
    cells = [_text(cell) for row in rows[:30] for cell in row if _text(cell)]
    if all(_ENTRY.fullmatch(text.plain) for text in cells):
        return True
    if sum(_line(text).label is Label.NUMBER for text in cells) > max(3, 0.8 * len(cells)):
        return True  # numbered questions, set in columns
    lines = [
        _line(text) for row in rows[:30] for one in _unfolded(row) for text in one.text.lines()
    ]
    places = [
        places_of(line.letter)[0] for line in lines if line.label is Label.LETTER and line.text
    ]
    answers = sum(line.label is Label.ANSWER and bool(line.text) for line in lines)
    is_form = all(len(row) == 2 for row in rows) and answers * 8 >= len(rows)
    has_header = len(rows) > 2 and len(rows[0]) > 2 and not any(map(_has_label, rows[0]))
    has_options = 0 in places and 1 in places and len(places) * 3 >= len(rows[:30])
    in_columns = has_header and sum(map(_has_label, rows[1][1:])) > 1
    return (has_options and not in_columns) or (answers > 1 and (is_form or not has_header))


def _has_label(cell: Cell) -> bool:
    line = _line(_text(cell))
    return bool(line.text) and line.label is not Label.NONE


def _unfolded(row: list[Cell]) -> list[Paragraph]:
    """A row's paragraphs. A cell that holds only a label goes before the next one's text."""
    paragraphs: list[Paragraph] = []
    cells = [cell for cell in row if _text(cell) or any(one.pictures for one in cell)]
    while cells:
        cell = cells.pop(0)
        text = _text(cell).plain
        is_label = text.rstrip(".)").isdecimal() or _LONE_LETTER.fullmatch(text)
        is_word = len(row) == 2 and not (word := _line(Text(f"{text}:"))).text and word.style
        if cells and is_label and (not paragraphs or not text.isdecimal()):
            paragraphs += _labelled(text.rstrip(".)") + ")", cells.pop(0))
        elif cells and is_word:
            paragraphs += _labelled(text.rstrip(":") + ":", cells.pop(0))
        else:
            paragraphs += [one for one in cell if one.text.cut() or one.pictures]
    return paragraphs


def _is_in_question(following: list[Block]) -> bool:
    """Whether options or an answer follow the table, with at most the question's end between."""
    lines = [_line(one.text) for one in following if isinstance(one, Paragraph) and one.text.cut()]
    for line in lines[:2]:
        if line.label is not Label.NONE:
            return line.label in (Label.OPTION, Label.LETTER) or (
                line.label is Label.ANSWER and bool(line.text)
            )
    return False


def _as_line(row: list[Cell]) -> Paragraph:
    cells = (Text(_text(cell).plain.replace("\n", " ")) for cell in row)
    return Paragraph(_place(row), Text.joined(cells, " | "), code=True)


def _as_row(row: list[Cell]) -> Row:
    if len(row) > MAX_COLUMNS:
        raise too_wide(_place(row))
    texts = {column: text for column, cell in enumerate(row) if (text := _text(cell))}
    pictures = [picture for cell in row for one in cell for picture in one.pictures if picture.data]
    return Row(
        _place(row),
        {column: as_markup(text) for column, text in texts.items()},
        marked=frozenset(column for column, text in texts.items() if text.style()),
        picture=(pictures[0].name, pictures[0].data) if pictures else None,
    )
