"""The source of an import, as pieces that show what they became."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from pygame import FRect

from game.decks.importing.pieces import Part, Piece
from game.scenes.workshop.preview.review import Review
from game.ui.frame import Frame
from game.ui.layout import Point, centred, cut_left, inset
from game.ui.text.engine import Face, TextLayout
from game.ui.theme import AMBER, CORAL, MINT, SEATS, mix
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, ScrollArea

# A label has neither a colour nor a sign.
LOOKS = {
    Part.QUESTION: (SEATS[0], "question"),
    Part.OPTION: (SEATS[3], "circle"),
    Part.RIGHT: (MINT, "tick"),
    Part.ANSWER: (MINT, "tick"),
    Part.NOTE: (SEATS[7], "book"),
    Part.HEADING: (AMBER, "folder"),
    Part.LEFT_OUT: (CORAL, "close"),
}
_SIZE, _SIGN, _PADDING, _GAP, _CARD_GAP = 24, 28, 8, 5, 18
_LONGEST_PIECE, _LONGEST_ROW = 2000, 40  # in characters and in pieces, so that a frame is quick


class Chip(NamedTuple):
    """A piece in its place."""

    piece: Piece
    rect: FRect
    layout: TextLayout

    @property
    def words(self) -> FRect:
        return cut_left(inset(self.rect, _PADDING, 3), _SIGN * (self.piece.part in LOOKS))[1]

    def offset_at(self, point: Point, scale: float) -> int:
        """The place in the source that is nearest to the point."""
        layout, words = self.layout, self.words
        number = int((point[1] - words.y) * scale // layout.line_height)
        number = max(0, min(number, len(layout.lines) - 1))
        x = (point[0] - words.x) * scale - self.indent(number)
        return self.piece.start + layout.index_at(x, number)

    def indent(self, number: int) -> int:
        return (self.layout.width - self.layout.lines[number].width) * self.layout.rtl


class SourceView:
    """Only the rows in view are measured. The scroll bar goes by a guess at the others' heights."""

    def __init__(self) -> None:
        self._scroll = ScrollArea("source")
        self._wanted: int | None = None
        self.in_view = range(0)  # indexes of the pieces

    def reveal(self, index: int) -> None:
        if index not in self.in_view:
            self._wanted = index

    def chips(
        self, ui: Frame, rect: FRect, review: Review, recut: Callable[[Piece], Iterable[Piece]]
    ) -> Iterator[Chip]:
        """The chips to draw, of each piece as `recut` gives it. Run it to its end."""
        pieces, width = review.pieces, rect.w - BAR_ROOM

        def laid_out(row: range, y: float) -> tuple[list[Chip], float]:
            gap = _CARD_GAP * any(index and review.starts_a_card(index) for index in row)
            shown = (part for index in row for part in recut(pieces[index]))
            chips = _flow(ui, shown, FRect(rect.x, y + gap, width, 0))
            return chips, max(chip.rect.bottom for chip in chips) + _GAP - y

        def top(index: int) -> float:
            last = pieces[-1]
            return _guess(pieces[index]) if index < len(pieces) else _guess(last, last.end) + 40

        # The last screenful is measured, so that scrolling stops at the true end.
        row, filled, furthest = range(len(pieces), 0), 0.0, 0.0
        while row.start and filled <= rect.h:
            row = _row_of(pieces, row.start - 1)
            filled += (height := laid_out(row, 0)[1])
            hidden = max(0.0, filled - rect.h) / height
            furthest = top(row.start) + hidden * (top(row.stop) - top(row.start)) - top(0)
        if self._wanted is not None:
            wanted = min(self._wanted, len(pieces) - 1)  # the file may have been read again
            self._scroll.offset = top(_row_of(pieces, wanted).start) - top(0)
            self._wanted = None
        with self._scroll.showing(ui, rect, rect.h + furthest):
            at = self._scroll.offset + top(0)
            first = row = _row_of(pieces, max(0, bisect_right(pieces, at, key=_guess) - 1))
            hidden = (at - top(row.start)) / (top(row.stop) - top(row.start))
            y = rect.y - hidden * laid_out(row, 0)[1]
            while True:
                chips, height = laid_out(row, y)
                yield from chips
                y += height
                if y > rect.bottom + 1 or row.stop == len(pieces):
                    break
                row = _row_of(pieces, row.stop)
            self.in_view = range(first.start, row.start if y > rect.bottom + 1 else row.stop)


def draw_chip(ui: Frame, chip: Chip, lit: bool, selected: tuple[int, int] = (0, 0)) -> None:
    theme, piece, layout, words = ui.theme, chip.piece, chip.layout, chip.words
    edge = theme.accent if lit else None
    if piece.part in LOOKS:
        draw_part(ui, chip.rect, piece.part, edge)
    elif lit:
        ui.box(chip.rect, None, 8, edge)
    pitch = layout.line_height / ui.scale
    for number, left, right in layout.spans(selected[0] - piece.start, selected[1] - piece.start):
        x = words.x + (left + chip.indent(number)) / ui.scale
        span = FRect(x, words.y + number * pitch, (right - left + 1) / ui.scale, pitch)
        ui.box(span, mix(theme.well, AMBER, 0.4))
    ink = theme.text if piece.part in LOOKS else theme.muted
    ui.texts.append(layout)
    for number, line in enumerate(layout.lines):
        x, y = ui.px(words.x) + chip.indent(number), ui.px(words.y) + number * layout.line_height
        ui.blit(line.surface(ink), x, y + line.top)


def draw_part(ui: Frame, rect: FRect, part: Part, edge: str | None = None) -> FRect:
    """A part's colour and sign. Returns the room beside the sign."""
    colour, sign = LOOKS[part]
    ui.box(rect, mix(ui.theme.well, colour, 0.3), 8, edge, 3)
    centre = rect.x + _PADDING + 11, rect.centery
    icon(ui, sign, centred(centre, 14 if part is Part.OPTION else 22), ui.theme.text)
    return cut_left(rect, _PADDING + _SIGN)[1]


def _guess(piece: Piece, offset: int = 0) -> float:
    """Roughly how far down the piece lies."""
    return 30 * piece.row + 0.6 * (offset or piece.start)


def _row_of(pieces: tuple[Piece, ...], index: int) -> range:
    def row(piece: Piece) -> int:
        return piece.row

    start = index - (index - bisect_left(pieces, pieces[index].row, key=row)) % _LONGEST_ROW
    return range(start, min(start + _LONGEST_ROW, bisect_right(pieces, pieces[index].row, key=row)))


def _flow(ui: Frame, pieces: Iterable[Piece], area: FRect) -> list[Chip]:
    """Side by side, like words. A long piece wraps beside a short one, or else starts a line."""
    chips: list[Chip] = []
    x, y = area.topleft
    for piece in pieces:
        text = piece.text[:_LONGEST_PIECE] + "…" * (len(piece.text) > _LONGEST_PIECE)
        margins = 2 * _PADDING + _SIGN * (piece.part in LOOKS)
        if x > area.x + area.w / 4 and x + margins + ui.measure(text, _SIZE)[0] > area.right:
            x, y = area.x, max(chip.rect.bottom for chip in chips) + _GAP
        room = ui.px(area.right - x - margins) + 1
        layout = ui.engine.layout(text, Face.BODY, ui.font_px(_SIZE), room)
        rect = FRect(x, y, layout.width / ui.scale + margins, layout.height / ui.scale + 6)
        chips.append(Chip(piece, rect, layout))
        x = rect.right + _GAP * (piece.part in LOOKS)
    return chips
