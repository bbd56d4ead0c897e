"""What a table in a document is for: a key, a way to lay out questions, or rows of cards."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from game.decks.importing.documents.model import (
    Block,
    Cell,
    Paragraph,
    Text,
    as_markup,
    paragraphs_in,
)
from game.decks.importing.reading.labels import LETTER, labelled_part
from game.decks.importing.reading.lines import Label, Line
from game.decks.importing.rows.grid import Row, check_width
from game.decks.importing.rows.profile import asks
from game.decks.importing.words import Word, is_tick, means
from game.decks.limits import MAX_CHOICES

_NUMBER = re.compile(r"(?:[^\W\d_]{1,9}\.? ?)?(\d{1,6})[.):]?")
_ENTRY = re.compile(rf"\d{{1,4}}\W{{0,3}}{LETTER}")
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
    first, *others = [_number(cell) for cell in cells if _text(cell)] or [None]
    return first is not None and others == list(range(first + 1, first + max(1, len(others)) + 1))


def _numbered_entries(rows: list[list[Cell]]) -> list[Paragraph]:
    """Numbers, each with a text beside it or under it, as numbered paragraphs."""
    body = rows if _number(rows[0][0]) is not None else rows[1:]
    if _counts_up(rows[0][1:]) and len(rows) % 2 == 0:
        strips = list(zip(rows[::2], rows[1::2], strict=True))
        if any(all(_number(cell) is None for cell in numbers) for numbers, _texts in strips):
            return []
    elif not _counts_up([row[0] for row in body]):
        return []
    elif all(len(row) == 3 and _LONE_LETTER.fullmatch(_text(row[1]).plain) for row in body):
        strips = [([row[0]], [row[1] + row[2]]) for row in body]  # a key with its reasons
    else:
        strips = [(row[::2], row[1::2]) for row in body]
        labels = [cell for row in body for cell in row[::2] if _text(cell)]
        if any(len(row) % 2 for row in body) or None in map(_number, labels):
            return []
    pairs = [pair for strip in strips for pair in zip(*strip, strict=False)]
    numbered = [(number, cell) for label, cell in pairs if (number := _number(label)) is not None]
    numbered.sort(key=lambda pair: pair[0])
    return [one for number, cell in numbered for one in _labelled(f"{number}.", cell)]


def _labelled(label: str, cell: Cell) -> list[Paragraph]:
    filled = [one for one in cell if one.text.cut() or one.pictures]
    first = [replace(one, text=Text.joined([Text(label), one.text], " ")) for one in filled[:1]]
    return first + filled[1:]


def _line(text: Text) -> Line:
    return labelled_part(Line(text, text, Paragraph(0)), text.cut())


def _caption(above: list[Paragraph]) -> str:
    """The short line, such as "Round 2", that stands over a table."""
    lines = [_line(one.text) for one in above[-2:] if one.text.cut()]
    return lines[-1].text.plain if lines and lines[-1].could_be_heading else ""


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
    rows = rows[:30]
    cells = [_text(cell) for row in rows for cell in row if _text(cell)]
    numbered = sum(_line(text).label is Label.NUMBER for text in cells)
    if all(_ENTRY.fullmatch(text.plain) for text in cells) or numbered > max(3, 0.8 * len(cells)):
        return True  # a key, or numbered questions, set in columns
    lines = [_line(text) for row in rows for one in _unfolded(row) for text in one.text.lines()]
    labels = Counter(line.label for line in lines if line.text)
    is_lettered = {0, 1} <= {line.value for line in lines if line.letter and line.text}
    is_lettered = is_lettered and labels[Label.LETTER] * 3 >= len(rows)
    has_header = len(rows) > 2 and len(rows[0]) > 2 and not any(map(_has_label, rows[0]))
    if is_lettered or labels[Label.OPTION] > 1:
        return not has_header or sum(map(_has_label, rows[1][1:])) < 2  # or else a card in each row
    return not has_header and labels[Label.ANSWER] > (0 if labels[Label.QUESTION] else 1)


def _has_label(cell: Cell) -> bool:
    line = _line(_text(cell))
    return bool(line.text) and line.label is not Label.NONE


def _unfolded(row: list[Cell]) -> list[Paragraph]:
    """A row's paragraphs. A cell that holds only a label goes before the next one's text."""
    cells = [cell for cell in row if _text(cell) or any(one.pictures for one in cell)]
    texts = [_text(cell).plain for cell in cells]
    for flag, label in ((0, 1), (2, 0)) if len(cells) == 3 else ():  # an option, and if it is right
        is_right = is_tick(texts[flag]) and texts[flag] != "1"
        if (is_right or means(texts[flag], Word.WRONG)) and (sign := _as_label(texts[label], row)):
            sign = ("[x]" if sign == "[ ]" else f"*{sign}") if is_right else sign
            return _labelled(sign, cells[label + 1])
    paragraphs: list[Paragraph] = []
    while cells:
        cell, text = cells.pop(0), texts.pop(0)
        if cells and (sign := _as_label(text, row)) and not (paragraphs and text.isdecimal()):
            paragraphs += _labelled(sign, cells.pop(0))
            del texts[0]
        else:
            paragraphs += [one for one in cell if one.text.cut() or one.pictures]
    return paragraphs


def _as_label(text: str, row: list[Cell]) -> str:
    """A cell's number, letter or word such as "Answer", as it would be typed before a text."""
    if text.rstrip(".)").isdecimal() or _LONE_LETTER.fullmatch(text):
        return text.rstrip(".)") + ")"
    word = _line(Text(label := text.rstrip(":.") + ":"))
    if len(row) > 3 or word.text or not word.style:
        return ""
    return "[ ]" if means(text, Word.OPTION) else label


def _is_in_question(following: list[Block]) -> bool:
    """Whether options or an answer follow the table, with at most the question's end between."""
    lines = [_line(one.text) for one in following if isinstance(one, Paragraph) and one.text.cut()]
    labelled = [line for line in lines[:2] if line.label is not Label.NONE and line.text]
    return any(line.label in (Label.OPTION, Label.LETTER, Label.ANSWER) for line in labelled[:1])


def _as_line(row: list[Cell]) -> Paragraph:
    cells = (Text(_text(cell).plain.replace("\n", " ")) for cell in row)
    return Paragraph(_place(row), Text.joined(cells, " | "), code=True)


def _as_row(row: list[Cell]) -> Row:
    check_width(len(row), _place(row))
    texts = {column: text for column, cell in enumerate(row) if (text := _text(cell))}
    pictures = (picture for cell in row for one in cell for picture in one.pictures)
    return Row(
        _place(row),
        {column: as_markup(text) for column, text in texts.items()},
        marked=frozenset(column for column, text in texts.items() if text.style()),
        picture=next(((one.name, one.data) for one in pictures if one.data), None),
    )
