"""A PDF page's letters as lines. A table's row is one, with tabs between its cells."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import groupby, pairwise
from typing import NamedTuple

from game.decks.importing.documents.model import Mark, Picture, Text
from game.decks.importing.files import styling
from game.text.direction import embedding_levels, visual_order

LABELLED = re.compile(
    r"\W?\s?\(?\w{1,3}\s?[.)、]|(?:[A-H]|\d+) ?[-–] |[^\W\d][\w ]{0,20}[:：]|[•●◦○▪■☐☑☒*→\-–]"
)
_OPTION = re.compile(r"\W?\s?\(?\w[.)]|[•●◦○▪■☐☑☒]")
_BROKEN_WORD = re.compile(r"[^\W\d_]{2}-")
_LEFTWARD = re.compile("[\u0590-\u08ff\ufb1d-\ufefc]")  # Hebrew, Arabic and the like
UNSPACED = re.compile("[\u3001-\u9fff\uff00-\uffef]")  # Chinese and Japanese
_MIRRORED = str.maketrans("()[]", ")(][")
_TALLEST_CELL, _TALLEST_RULED_CELL = 6, 20  # in font sizes
_TOUCHING = 1.5  # in points
_MOST_UNDERLINES = 300
_MOST_COMPARISONS = 2_000_000  # of rules with pieces of text, on a page


class Box(NamedTuple):
    left: float
    bottom: float
    right: float
    top: float

    @property
    def thickness(self) -> float:
        return min(self.right - self.left, self.top - self.bottom)

    def is_beside(self, height: float) -> bool:
        return self.bottom < height < self.top


class Letter(NamedTuple):
    text: str
    left: float
    right: float
    baseline: float
    size: float
    marks: int


@dataclass(slots=True)
class Drawing:
    """Places are measured from the bottom left, with the page turned so that its text is level."""

    middle: float  # of the page's width
    letters: list[Letter] = field(default_factory=list)  # in the order in which they are drawn
    shades: list[Box] = field(default_factory=list)
    rules: list[Box] = field(default_factory=list)
    pictures: list[tuple[float, Picture]] = field(default_factory=list)  # each after its top


@dataclass(slots=True)
class Line:
    """A printed line, or a piece of one with no wide gap in it, such as a table's cell."""

    text: Text
    left: float
    right: float
    top: float  # the baseline where it begins
    bottom: float  # and where it ends, if it is wrapped
    size: float
    ends_in_space: bool = False
    page: int = 0
    pictures: tuple[Picture, ...] = ()

    def extend(self, below: "Line") -> None:
        self.text, self.bottom = unwrapped(self.text, below.text), below.bottom
        self.left, self.right = min(self.left, below.left), max(self.right, below.right)


_Row = list[Line]


def lines_of(drawing: Drawing, page: int) -> list[Line]:
    uprights = [rule for rule in drawing.rules if rule.top - rule.bottom > rule.right - rule.left]
    if len(uprights) * len(drawing.letters) > 10 * _MOST_COMPARISONS:
        uprights = []
    levels = [rule for rule in drawing.rules if rule.top - rule.bottom < rule.right - rule.left]
    step = -1 if _leftward_share(drawing.letters) > 0.5 else 1  # the order of a row's cells
    pieces: list[Line] = []
    for letters in _lines(drawing.letters):
        for run in list(_runs(letters, uprights))[::step]:
            pieces.append(_piece(run, drawing.shades, levels[:_MOST_UNDERLINES]))
            pieces[-1].ends_in_space = letters[-1].text == " "
    ruled = _ruled_rows(pieces, uprights, levels)
    rows: list[_Row] = []
    for is_ruled, some in groupby(pieces, key=lambda piece: id(piece) in ruled):
        if is_ruled:
            rows += filter(None, (ruled[id(piece)][::step] for piece in some))
        else:
            rows += _unruled_rows(list(some), drawing.middle)
    lines = [row[0] for row in rows]
    for line, row in zip(lines, rows, strict=True):
        line.text, line.page = Text.joined([one.text for one in row], "\t"), page
        line.left, line.right = min(one.left for one in row), max(one.right for one in row)
    for top, picture in drawing.pictures if lines else ():
        above = [line for line in lines if line.top > top - line.size]
        min(above, key=lambda line: line.top, default=lines[0]).pictures += (picture,)
    return lines


def unwrapped(above: Text, below: Text) -> Text:
    """Two lines as one. A word that a hyphen broke is whole again."""
    if _BROKEN_WORD.fullmatch(above.plain[-3:]):
        return Text.joined([above.cut(0, -1) if below.plain[:1].islower() else above, below])
    return Text.joined([above, below], "" if UNSPACED.match(below.plain) else " ")


def _lines(letters: list[Letter]) -> Iterator[list[Letter]]:
    """Letters that follow each other at one height, with those that are raised or lowered."""
    start, largest = 0, None
    for index, letter in enumerate(letters):
        if letter.text.isspace():
            continue
        largest = largest or letter
        if abs(letter.baseline - largest.baseline) > 0.6 * max(largest.size, letter.size):
            yield letters[start:index]
            start, largest = index, letter
        elif letter.size > largest.size:
            largest = letter
    yield letters[start:]


def _runs(line: list[Letter], uprights: list[Box]) -> Iterator[list[Letter]]:
    """The line from left to right, cut at each wide gap and at each rule of a table."""
    drawn = [letter for letter in line if letter.text != " " or letter.right > letter.left]
    # A sign from another font may be drawn last. Of Hebrew, PDFium turns only each word round.
    if _leftward_share(line) or any(b.right < a.left - a.size for a, b in pairwise(drawn)):
        line = sorted(drawn, key=lambda letter: letter.left + letter.right)
    run: list[Letter] = []
    space = None
    for letter in line:
        if letter.text.isspace():
            space = space or letter
            continue
        if run:
            last, size = run[-1], max(run[-1].size, letter.size)
            gap = max(letter.left - last.right, last.left - letter.right)
            widest = max(size, 2.5 * (space.right - space.left)) if space else size
            between = (rule for rule in uprights if last.left < rule.left < letter.left)
            if gap > widest or (gap > 1 and any(one.is_beside(last.baseline) for one in between)):
                yield run
                run = []
            elif (space or gap > 0.25 * size) and not _is_set_off(last, space, letter):
                run.append(last._replace(text=" ", marks=last.marks & letter.marks))
        run.append(letter)
        space = None
    if run:
        yield run


def _is_set_off(before: Letter, space: Letter | None, after: Letter) -> bool:
    """Whether this is only the thin gap that is printed between Chinese and Latin letters."""
    is_typed = space and space.right > space.left
    is_thin = after.left - before.right < 0.4 * after.size
    return not is_typed and is_thin and len(UNSPACED.findall(before.text + after.text)) == 1


def _leftward_share(letters: list[Letter]) -> float:
    text = "".join([letter.text for letter in letters])
    return (count := len(_LEFTWARD.findall(text))) and count / max(1, sum(map(str.isalpha, text)))


def _in_reading_order(letters: list[Letter]) -> list[Letter]:
    """The reordering that prints a line, done again, gives the line back."""
    levels = embedding_levels([letter.text for letter in letters], _leftward_share(letters) > 0.5)
    letters = [letters[index] for index in visual_order(levels)]
    brackets = [letter.text for letter in letters if letter.text in "()[]"]
    if brackets and brackets[0] in ")]" and brackets[-1] in "([":
        return [letter._replace(text=letter.text.translate(_MIRRORED)) for letter in letters]
    return letters


def _piece(letters: list[Letter], shades: list[Box], levels: list[Box]) -> Line:
    letters = _in_reading_order(letters) if _leftward_share(letters) else letters
    main = max(letters, key=lambda letter: (letter.text.isalnum(), round(letter.size)))
    left, right = min(one.left for one in letters), max(one.right for one in letters)
    painted = [(box, Mark.SHADED) for box in shades if box.is_beside(main.baseline + main.size / 3)]
    painted += [
        (rule, Mark.UNDERLINE)
        for rule in levels
        if 0 < main.baseline - rule.top < main.size / 5
        and left - 1 < rule.left < rule.right < right + main.size / 2  # a table's rule is longer
    ]

    def look(letter: Letter) -> tuple[int, str]:
        middle, marks = (letter.left + letter.right) / 2, letter.marks
        for box, mark in painted:
            marks |= mark * (box.left < middle < box.right)
        rise = (letter.baseline - main.baseline) / main.size
        least = 0.07 if letter.size < 0.9 * main.size else 0.2
        is_script = abs(rise) >= least and (letter.text.isalnum() or letter.text in " +-−=()/.,")
        return marks, ("sup" if rise > 0 else "sub") if is_script else ""

    parts = []
    for (marks, script), some in groupby(letters, key=look):
        text = "".join(letter.text for letter in some)
        parts.append(Text.marked(styling.scripted(text, script), marks))
    return Line(Text.joined(parts), left, right, main.baseline, main.baseline, main.size)


def _ruled_rows(pieces: list[Line], uprights: list[Box], levels: list[Box]) -> dict[int, _Row]:
    """By id, the pieces that are in a ruled table. A row's first has the row; the rest, nothing."""
    if not uprights or len(pieces) * (len(uprights) + len(levels)) > _MOST_COMPARISONS:
        return {}
    bands: dict[tuple[int, int], dict[int, list[Line]]] = {}
    for piece in pieces:
        middle, height = (piece.left + piece.right) / 2, piece.top + piece.size / 3
        sides = [rule.left for rule in uprights if rule.is_beside(height)]
        if not sides:
            continue
        # A rule that reaches no side of the cell is an underline.
        side = min(sides, key=lambda x: abs(x - middle))
        start, end = min(side, middle) + _TOUCHING, max(side, middle) - _TOUCHING
        heights = [rule.top for rule in levels if rule.left <= start and end <= rule.right]
        top = min((y for y in heights if y > height), default=None)
        bottom = max((y for y in heights if y < height), default=None)
        if top is not None and bottom is not None:
            column = round(max((x for x in sides if x < middle), default=-1e6))
            bands.setdefault((round(top), round(bottom)), {}).setdefault(column, []).append(piece)
    found: dict[int, _Row] = {}
    for (top, bottom), columns in bands.items():
        cells = [columns[left] for left in sorted(columns)]
        # Boxes that each hold a question and its options are read as any other text.
        has_options = any(_OPTION.match(one.text.plain) for cell in cells for one in cell[1:])
        first = next(iter(columns.values()))[0]
        if cells[1:] and not has_options and top - bottom < _TALLEST_RULED_CELL * first.size:
            for cell in cells:
                for below in cell[1:]:
                    cell[0].extend(below)
            found |= {id(piece): [] for cell in cells for piece in cell}
            found[id(first)] = [cell[0] for cell in cells]
    return found


def _unruled_rows(pieces: list[Line], middle: float) -> list[_Row]:
    """A table may be drawn cell by cell, or a line at a time across its cells."""
    rows: list[_Row] = []
    last = None
    for piece in pieces:
        rise = (piece.top - last.bottom) / piece.size if last else -_TALLEST_CELL
        is_next_cell = last and -0.7 < rise < _TALLEST_CELL and piece.left > last.right
        if rows and (cell := _wrapped_cell(rows[-1], piece, middle)):
            cell.extend(piece)
            last = piece
        elif is_next_cell or abs(rise) < 0.3:
            # The lines that a new cell stands beside are one cell.
            while rows[1:] and len(rows[-1]) == 1 and _stands_beside(piece, rows[-2], rows[-1][0]):
                below = rows.pop()[0]
                rows[-1][-1].extend(below)
            rows[-1].append(last := piece)
        else:
            rows.append([last := piece])
    return rows


def _stands_beside(piece: Line, row: _Row, below: Line) -> bool:
    """Whether the row's last cell, which `below` would go on, is in the same row as the piece."""
    cell = row[-1]
    if below.top < cell.top < piece.top + 0.8 * piece.size:
        return True
    # A short cell may stand level with the middle or the end of a tall one.
    fills_column = (cell.left + piece.left) / 2 < cell.right < piece.left
    is_next_line = 0 < cell.bottom - below.top < 1.6 * below.size
    return len(row) == 1 and fills_column and is_next_line and _goes_on(cell, below)


def _goes_on(cell: Line, below: Line) -> bool:
    """Whether the two read as one sentence."""
    start, rest = cell.text.plain, below.text.plain
    is_cut_short = start.count(" ") > 1 and start[-1] not in ".?!:"
    return is_cut_short and rest[0].islower() and not LABELLED.match(rest)


def _wrapped_cell(row: _Row, piece: Line, middle: float) -> Line | None:
    """The cell of the row that this piece is the next line of."""
    text = piece.text.plain
    under = [cell for cell in row if cell.left < piece.right and piece.left < cell.right]
    if len(row) < 2 or len(under) != 1 or text[1:2] in (".", ")"):
        return None
    cell, first = under[0], row[0]
    if not 0.3 < (cell.bottom - piece.top) / piece.size < 1.6:
        return None
    if cell is not first and (cell.left > middle or abs(first.bottom - piece.top) < 1):
        return cell
    starts_row = cell is first and not first.text.plain[0].isupper()
    is_list = bool(LABELLED.match(first.text.plain))
    return cell if _goes_on(cell, piece) and not starts_row and not is_list else None
