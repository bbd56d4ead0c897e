"""The source beside the cards: what each piece became, or the marking of one example card."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.decks.importing.pieces import Part, Piece
from game.i18n import N_, _, format_number
from game.scenes.workshop.preview.marks import Marks
from game.scenes.workshop.preview.review import Item, Review
from game.scenes.workshop.preview.source_view import Chip, SourceView, draw_chip, draw_part
from game.scenes.workshop.widgets.rows import grown
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.input.pointer import DRAG_THRESHOLD
from game.ui.layout import Point, columns, cut_left, cut_right, cut_top, grid, inset, rows
from game.ui.text.engine import Face

_LEGEND = (Part.QUESTION, Part.OPTION, Part.NOTE, Part.HEADING, Part.ANSWER, Part.LEFT_OUT)
_STEPS = {
    Part.QUESTION: N_("Click the question of one card, or drag over its words."),
    Part.OPTION: N_("Click each of its choices, if it has any. Then go on to step 3."),
    Part.ANSWER: N_("Click its answer, wherever it stands, or the right choice."),
}


class SourcePanel:
    def __init__(self, on_pick: Callable[[Item], object]) -> None:
        self._on_pick = on_pick
        self._view = SourceView()
        self._lit: Item | None = None
        self._clicked = -1  # a place in the source
        self._chips: list[Chip] = []
        self._press: tuple[Point, int] = ((0, 0), 0)
        self._selected = (0, 0)

    def place(self, review: Review) -> int:
        """Where in the source the user is looking."""
        shown = review.pieces[self._view.in_view.start : self._view.in_view.stop + 1]
        starts = [piece.start for piece in shown] or [0]
        return self._clicked if self._clicked in starts else starts[0]

    def follow(self, review: Review, item: Item | None) -> bool:
        """Lights the item's pieces, and brings them into view. True if that changes anything."""
        if item is None or item is self._lit or id(item.origin) not in review.first_pieces:
            return False
        self._lit, self._clicked = item, -1
        self._view.reveal(review.first_pieces[id(item.origin)])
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
            draw_part(ui, swatch, part)
            ui.text(name, words, 22, max_lines=1)
        for chip in self._view.chips(ui, _well(ui, room), review, lambda piece: (piece,)):
            piece = chip.piece
            click = partial(self._pick, review, piece)
            touch = ui.spot(Hotspot(f"piece:{piece.start}", chip.rect, click, focusable=False))
            is_lit = self._lit is not None and piece.card is self._lit.origin
            draw_chip(ui, chip, touch.hover or is_lit or piece.start == self._clicked)

    def draw_marking(self, ui: Frame, rect: FRect, review: Review, marks: Marks) -> None:
        steps, room = cut_top(rect, grown(ui, 68), 6)
        for number, (part, place) in enumerate(zip(_STEPS, columns(steps, 3, 6), strict=True), 1):
            choose = partial(setattr, marks, "step", part)
            touch = ui.spot(Hotspot(f"mark:{part.name.lower()}", place, choose))
            edge = ui.theme.text if part is marks.step else ui.theme.accent if touch.hover else None
            name = f"{format_number(number)}.\xa0{_(part.value)}"
            words = draw_part(ui, inset(place, 0 if edge else 4), part, edge)
            ui.text(name, words, 26 if part is marks.step else 22, face=Face.BOLD)
        advice, room = cut_top(room, grown(ui, 66), 6)
        ui.text(_(_STEPS[marks.step]), advice, 24, ui.theme.accent, Face.BOLD)
        self._chips = []
        for chip in self._view.chips(ui, _well(ui, room), review, marks.recut):
            self._chips.append(chip)
            touch = ui.spot(self._markable(chip, marks, ui.scale))
            if chip.piece.part is Part.LABEL:
                ui.box(inset(chip.rect, 2, 0), ui.theme.panel, 8)
            draw_chip(ui, chip, touch.hover, self._selected)

    def _markable(self, chip: Chip, marks: Marks, scale: float) -> Hotspot:
        def click() -> None:
            marks.mark(marks.whole(chip.piece))

        def press(point: Point, _clicks: int) -> None:
            self._press = point, chip.offset_at(point, scale)

        def drag(point: Point) -> None:
            def distance(other: Chip) -> Point:
                x, y = point
                rect = other.rect
                return max(rect.top - y, y - rect.bottom, 0), max(rect.left - x, x - rect.right, 0)

            (x, y), anchor = self._press
            self._selected = (0, 0)
            if abs(point[0] - x) + abs(point[1] - y) > DRAG_THRESHOLD:
                nearest = min(self._chips, key=distance)
                self._selected = marks.words(anchor, nearest.offset_at(point, scale))

        def release(point: Point | None) -> None:
            selected, self._selected = self._selected, (0, 0)
            if point:
                marks.mark(selected if any(selected) else marks.whole(chip.piece))

        return Hotspot(f"piece:{chip.piece.start}", chip.rect, click, press, drag, release)

    def _pick(self, review: Review, piece: Piece) -> None:
        self._clicked, self._lit = piece.start, review.item_of(piece.card)
        if self._lit:
            self._on_pick(self._lit)

    def _next_left_out(self, review: Review) -> None:
        later = (index for index in review.left_out if review.pieces[index].start > self._clicked)
        index = next(later, review.left_out[0])
        self._pick(review, review.pieces[index])
        self._view.reveal(index)


def _well(ui: Frame, rect: FRect) -> FRect:
    ui.box(rect, ui.theme.well, 14)
    return inset(rect, 12, 10)
