"""The source beside the cards: what each piece became, or the marking of one example card."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import NamedTuple

from pygame import FRect

from game.decks.importing.pieces import Part, Piece
from game.i18n import N_, _, format_number
from game.scenes.workshop.preview.marks import Marks
from game.scenes.workshop.preview.review import Item, Review
from game.scenes.workshop.widgets.rows import UnevenList, grown
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.input.pointer import DRAG_THRESHOLD
from game.ui.layout import Point, centred, columns, cut_left, cut_right, cut_top, grid, inset, rows
from game.ui.text.engine import Face, TextLayout
from game.ui.theme import AMBER, CORAL, MINT, SEATS, mix
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM

_LEGEND = (Part.QUESTION, Part.OPTION, Part.NOTE, Part.HEADING, Part.ANSWER, Part.LEFT_OUT)
_STEPS = {
    Part.QUESTION: N_("Click the question of one card, or drag over its words."),
    Part.OPTION: N_("Click each of its choices, if it has any. Then go on to step 3."),
    Part.ANSWER: N_("Click its answer, wherever it stands, or the right choice."),
}
# A label has neither a colour nor a sign.
_LOOKS = {
    Part.QUESTION: (SEATS[0], "question"),
    Part.OPTION: (SEATS[3], "circle"),
    Part.RIGHT: (MINT, "tick"),
    Part.ANSWER: (MINT, "tick"),
    Part.NOTE: (SEATS[7], "book"),
    Part.HEADING: (AMBER, "folder"),
    Part.LEFT_OUT: (CORAL, "close"),
}
_SIZE, _SIGN, _PADDING, _GAP, _CARD_GAP = 24, 28, 8, 5, 18
_LONGEST_PIECE = 2000  # characters, so that a frame is quick


class _Chip(NamedTuple):
    """A piece in its place."""

    piece: Piece
    rect: FRect
    layout: TextLayout

    @property
    def words(self) -> FRect:
        return cut_left(inset(self.rect, _PADDING, 3), _SIGN * (self.piece.part in _LOOKS))[1]

    def offset_at(self, point: Point, scale: float) -> int:
        """The place in the source that is nearest to the point."""
        layout, words = self.layout, self.words
        number = int((point[1] - words.y) * scale // layout.line_height)
        number = max(0, min(number, len(layout.lines) - 1))
        x = (point[0] - words.x) * scale - self.indent(number)
        return self.piece.start + layout.index_at(x, number)

    def indent(self, number: int) -> int:
        return (self.layout.width - self.layout.lines[number].width) * self.layout.rtl


class SourcePanel:
    def __init__(self, on_pick: Callable[[Item], object]) -> None:
        self._on_pick = on_pick
        self._list = UnevenList("source")
        self._lit: Item | None = None
        self._clicked = -1  # a place in the source
        self._chips: list[_Chip] = []  # those in view
        self._press: tuple[Point, int] = ((0, 0), 0)
        self._selected = (0, 0)

    def place(self) -> int:
        """Where in the source the user is looking."""
        starts = [chip.piece.start for chip in self._chips] or [0]
        return self._clicked if self._clicked in starts else starts[0]

    def show_fault(self, review: Review) -> None:
        if review.fault is not None and review.left_out:
            line, piece = review.left_out[0]
            self._clicked = piece.start
            self._list.reveal(max(0, line - 3))

    def follow(self, review: Review, item: Item | None) -> bool:
        """Lights the item's pieces, and brings them into view. True if that changes anything."""
        if item is None or item is self._lit or id(item.origin) not in review.first_lines:
            return False
        self._lit, self._clicked = item, -1
        self._list.reveal(review.first_lines[id(item.origin)])
        return True

    def draw(self, ui: Frame, rect: FRect, review: Review) -> None:
        legend, room = cut_top(rect, grown(ui, 80), 10)
        wide, narrow = cut_right(legend, legend.w * 0.38)
        for part, place in zip(_LEGEND, grid(narrow, 2, 2) + rows(wide, 2), strict=True):
            name = _(part.value)
            if part is Part.LEFT_OUT and review.left_out:
                name += f" ({format_number(len(review.left_out))})"
                touch = ui.spot(Hotspot("left-out", place, partial(self._next_left_out, review)))
                edge = ui.theme.accent if touch.hover else ui.theme.danger
                ui.box(place, None, 8, edge)
            swatch, words = cut_left(inset(place, 3), 38, 8)
            _draw_part(ui, swatch, part)
            ui.text(name, words, 22, max_lines=1)
        for chip in self._shown(ui, room, review, lambda piece: (piece,)):
            piece = chip.piece
            click = partial(self._pick, review, piece)
            touch = ui.spot(Hotspot(f"piece:{piece.start}", chip.rect, click, focusable=False))
            is_lit = self._lit is not None and piece.card is self._lit.origin
            _draw_chip(ui, chip, touch.hover or is_lit or piece.start == self._clicked)

    def draw_marking(self, ui: Frame, rect: FRect, review: Review, marks: Marks) -> None:
        steps, room = cut_top(rect, grown(ui, 68), 6)
        for number, (part, place) in enumerate(zip(_STEPS, columns(steps, 3, 6), strict=True), 1):
            choose = partial(setattr, marks, "step", part)
            touch = ui.spot(Hotspot(f"mark:{part.name.lower()}", place, choose))
            edge = ui.theme.text if part is marks.step else ui.theme.accent if touch.hover else None
            name = f"{format_number(number)}.\xa0{_(part.value)}"
            words = _draw_part(ui, inset(place, 0 if edge else 4), part, edge)
            ui.text(name, words, 26 if part is marks.step else 22, face=Face.BOLD)
        advice, room = cut_top(room, grown(ui, 66), 6)
        ui.text(_(_STEPS[marks.step]), advice, 24, ui.theme.accent, Face.BOLD)
        for chip in self._shown(ui, room, review, marks.recut):
            # A click beside a piece means that piece, unless a later one is drawn there.
            reach = FRect(
                chip.rect.topleft, (room.right - BAR_ROOM - 12 - chip.rect.x, chip.rect.h)
            )
            spot = self._markable(chip, marks, ui.scale)
            beside = ui.spot(
                replace(spot, name=f"beside:{chip.piece.start}", rect=reach, focusable=False)
            )
            is_pointed = ui.spot(spot).hover or beside.hover
            if chip.piece.part is Part.LABEL:
                ui.box(inset(chip.rect, 2, 0), ui.theme.panel, 8)
            _draw_chip(ui, chip, is_pointed, self._selected)

    def _markable(self, chip: _Chip, marks: Marks, scale: float) -> Hotspot:
        def click() -> None:
            marks.mark(self._selected if any(self._selected) else marks.whole(chip.piece))

        def press(point: Point, _clicks: int) -> None:
            self._press = point, chip.offset_at(point, scale)

        def drag(point: Point) -> None:
            def distance(other: _Chip) -> Point:
                x, y = point
                rect = other.rect
                return max(rect.top - y, y - rect.bottom, 0), max(rect.left - x, x - rect.right, 0)

            (x, y), anchor = self._press
            self._selected = (0, 0)
            if abs(point[0] - x) + abs(point[1] - y) > DRAG_THRESHOLD:
                nearest = min(self._chips, key=distance)
                self._selected = marks.words(anchor, nearest.offset_at(point, scale))

        def release(point: Point | None) -> None:
            if point:
                click()
            self._selected = (0, 0)

        return Hotspot(f"piece:{chip.piece.start}", chip.rect, click, press, drag, release)

    def _pick(self, review: Review, piece: Piece) -> None:
        self._clicked, self._lit = piece.start, review.items.get(id(piece.card))
        if self._lit:
            self._on_pick(self._lit)

    def _next_left_out(self, review: Review) -> None:
        later = (one for one in review.left_out if one[1].start > self._clicked)
        line, piece = next(later, review.left_out[0])
        self._list.reveal(line)
        self._pick(review, piece)

    def _shown(
        self, ui: Frame, rect: FRect, review: Review, recut: Callable[[Piece], Iterable[Piece]]
    ) -> Iterator[_Chip]:
        """The chips to draw, of each piece as `recut` gives it. Run it to its end."""
        ui.box(rect, ui.theme.well, 14)
        rect, self._chips = inset(rect, 12, 10), []

        def laid_out(index: int, y: float) -> list[_Chip]:
            line = review.lines[index]
            starts_card = any(review.first_lines.get(id(one.card)) == index for one in line)
            if starts_card and (index or not line[0].card):
                y += _CARD_GAP
            shown = chain.from_iterable(map(recut, line))
            return _flow(ui, shown, FRect(rect.x, y, rect.w - BAR_ROOM, 0))

        def measure(index: int) -> float:
            return max(chip.rect.bottom for chip in laid_out(index, 0)) + _GAP

        for index, row in self._list.rows(ui, rect, len(review.lines), measure):
            chips = laid_out(index, row.y)
            self._chips += (chip for chip in chips if chip.rect.colliderect(rect))
            yield from chips


def _draw_chip(ui: Frame, chip: _Chip, lit: bool, selected: tuple[int, int] = (0, 0)) -> None:
    theme, piece, layout, words = ui.theme, chip.piece, chip.layout, chip.words
    edge = theme.accent if lit else None
    if piece.part in _LOOKS:
        _draw_part(ui, chip.rect, piece.part, edge)
    elif lit:
        ui.box(chip.rect, None, 8, edge)
    pitch = layout.line_height / ui.scale
    for number, left, right in layout.spans(selected[0] - piece.start, selected[1] - piece.start):
        x = words.x + (left + chip.indent(number)) / ui.scale
        span = FRect(x, words.y + number * pitch, (right - left + 1) / ui.scale, pitch)
        ui.box(span, mix(theme.well, AMBER, 0.4))
    ink = theme.text if piece.part in _LOOKS else theme.muted
    ui.texts.append(layout)
    for number, line in enumerate(layout.lines):
        x, y = ui.px(words.x) + chip.indent(number), ui.px(words.y) + number * layout.line_height
        ui.blit(line.surface(ink), x, y + line.top)


def _draw_part(ui: Frame, rect: FRect, part: Part, edge: str | None = None) -> FRect:
    """A part's colour and sign. Returns the room beside the sign."""
    colour, sign = _LOOKS[part]
    ui.box(rect, mix(ui.theme.well, colour, 0.3), 8, edge, 3)
    centre = rect.x + _PADDING + 11, rect.centery
    icon(ui, sign, centred(centre, 14 if part is Part.OPTION else 22), ui.theme.text)
    return cut_left(rect, _PADDING + _SIGN)[1]


def _flow(ui: Frame, pieces: Iterable[Piece], area: FRect) -> list[_Chip]:
    """Side by side, like words. A long piece wraps beside a short one, or else starts a line."""
    chips: list[_Chip] = []
    x, y = area.topleft
    for piece in pieces:
        text = piece.text[:_LONGEST_PIECE] + "…" * (len(piece.text) > _LONGEST_PIECE)
        margins = 2 * _PADDING + _SIGN * (piece.part in _LOOKS)
        if x > area.x + area.w / 4 and x + margins + ui.measure(text, _SIZE)[0] > area.right:
            x, y = area.x, max(chip.rect.bottom for chip in chips) + _GAP
        room = ui.px(area.right - x - margins) + 1
        layout = ui.engine.layout(text, Face.BODY, ui.font_px(_SIZE), room)
        rect = FRect(x, y, layout.width / ui.scale + margins, layout.height / ui.scale + 6)
        chips.append(_Chip(piece, rect, layout))
        x = rect.right + _GAP * (piece.part in _LOOKS)
    return chips
