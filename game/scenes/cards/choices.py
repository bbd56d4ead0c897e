"""A multiple-choice card's lettered choices."""

from functools import partial
from string import ascii_uppercase

from pygame import FRect

from game.colours import CHOICE_MARKS
from game.decks.choices import is_right
from game.scenes.cards.showing import Showing
from game.text.markup import unstyled
from game.text.typefaces import emoji_count
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.layout import centred, columns, cut_left, cut_top, inset
from game.ui.text.engine import Face
from game.ui.text.rich import measure_rich, rich_text
from game.ui.theme import AMBER, CREAM, DEEP_GREEN, DEEP_RED, INK, OUTLINE, SOFT_INK
from game.ui.widgets.icons import icon
from game.ui.widgets.slab import slab

RIGHT_FILL = "#c4efc8"
_GAP = 20
_LONGEST_IN_PAIRS, _LONGEST_IN_THREES = 44, 9  # characters


class Choices:
    """Laid out for one width and size of text."""

    def __init__(self, ui: Frame, showing: Showing, size: float, width: float) -> None:
        self._showing, self._size = showing, size
        texts = [showing.spans(choice) for choice in showing.choices]
        longest = max((len(unstyled(text)) for text in texts), default=0)
        in_threes = len(texts) % 3 == 0 and longest <= _LONGEST_IN_THREES
        across = 3 if in_threes else 2 if longest <= _LONGEST_IN_PAIRS else 1
        self._pictorial = bool(texts) and all(emoji_count(unstyled(text)) == 1 for text in texts)
        if self._pictorial:
            across = len(texts) if len(texts) <= 4 else 3
        self._across = across
        room = (width - _GAP * (across - 1)) / across - size * 3.1
        heights = [
            measure_rich(ui, "A" if showing.text_hidden else text, size, Face.BOLD, room)[1]
            for text in texts
        ]
        starts = range(0, len(heights), across)
        self._rows = [
            max(max(heights[at : at + across]) + size * 0.55, size * 2.2) for at in starts
        ]
        if self._pictorial:
            self._rows = [size * (5.6 if len(starts) == 1 else 3.6)] * len(starts)
        self.height = sum(self._rows) + _GAP * max(0, len(self._rows) - 1)

    def draw(self, ui: Frame, rect: FRect) -> None:
        for number, height in enumerate(self._rows):
            row, rect = cut_top(rect, height, _GAP)
            for index, place in enumerate(columns(row, self._across, _GAP), number * self._across):
                if index < len(self._showing.choices):
                    self._draw_choice(ui, place, index)

    def _draw_choice(self, ui: Frame, rect: FRect, index: int) -> None:
        showing, size, touch = self._showing, self._size, Touch()
        choice, radius = showing.choices[index], size * 0.45
        if showing.on_choose:
            choose = partial(showing.on_choose, choice)
            touch = ui.spot(Hotspot(f"choice:{index}", rect, choose, leads=True, radius=radius))
        picked = choice == showing.chosen
        fill, ink, mark = "#ffffff", INK, ""
        edge, (disc, shape) = (
            AMBER if touch.hover else None,
            CHOICE_MARKS[index % len(CHOICE_MARKS)],
        )
        if showing.revealed and is_right(showing.card, choice):
            fill, edge, disc, mark = RIGHT_FILL, DEEP_GREEN, DEEP_GREEN, "tick"
        elif showing.revealed and picked:
            fill, edge, disc, mark = "#fbd5cf", DEEP_RED, DEEP_RED, "close"
        elif showing.revealed:
            fill, ink, disc = CREAM, SOFT_INK, SOFT_INK
        elif picked:
            fill, edge = "#ffe29a", OUTLINE
        rect = rect.move(0, 3 if touch.pressed else -2 * touch.hover)
        face = slab(ui, rect, fill, radius, size * 0.16, 6)
        if edge:
            ui.box(rect, None, radius, edge, size * 0.09)
        left, room = cut_left(inset(face, size * 0.3, 0), size * 1.9, size * 0.25)
        if self._pictorial and face.w < face.h * 1.6:
            left, room = FRect(left.x - size * 0.15, face.y, left.w * 0.8, size * 1.8), face
            room, size = inset(cut_top(room, size)[1], size * 0.4, size * 0.2), size * 0.8
        icon(ui, shape, centred(left.center, left.w), disc)
        letter = centred(left.center, size * 1.4).move(0, size * 0.2 * (shape == "triangle"))
        ui.text(ascii_uppercase[index], letter, size * 0.8, "#ffffff", Face.BOLD, "centre")
        if mark:
            corner = centred((rect.right - size * 0.4, rect.y + size * 0.4), size * 1.1)
            ui.box(corner, disc, corner.w / 2, "#ffffff", size * 0.06)
            icon(ui, mark, inset(corner, size * 0.2), "#ffffff")
        if self._pictorial:
            ui.text(choice, room, min(room.w, room.h) * 0.74, align="centre")
        elif not showing.text_hidden:
            rich_text(ui, showing.spans(choice), room, size, ink, Face.BOLD)
