"""A card's lettered choices."""

from functools import partial
from string import ascii_uppercase

from pygame import FRect

from game.colours import CHOICE_MARKS
from game.decks.choices import is_right
from game.scenes.cards.card_picture import CardPicture
from game.scenes.cards.showing import Showing
from game.text.markup import Spans, unstyled
from game.text.typefaces import emoji_count
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot, Touch
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_top, inset
from game.ui.text.engine import Face
from game.ui.text.rich import measure_rich, rich_text
from game.ui.theme import AMBER, CREAM, DEEP_GREEN, DEEP_RED, INK, OUTLINE, SOFT_INK
from game.ui.widgets.icons import icon
from game.ui.widgets.slab import slab

RIGHT_FILL = "#c4efc8"
_GAP = 20
_LONGEST_IN_PAIRS, _LONGEST_IN_THREES = 44, 9  # characters


class Choices:
    """Laid out for one width and size of text. Pictures, or single emoji, stand side by side."""

    def __init__(
        self, ui: Frame, showing: Showing, pictures: list[CardPicture], size: float, width: float
    ) -> None:
        self._showing, self._pictures, self._size = showing, pictures, size
        texts = [showing.spans(choice) for choice in showing.choices]
        emoji = {emoji_count(unstyled(text)) for text in texts} == {1}
        self._pictorial = emoji or any(showing.choice_pictures)
        if self._pictorial:
            self._across = len(texts) if len(texts) <= 4 else 3
            self._rows = [size * 7.8] if len(texts) <= 4 else [size * 4.6] * 2
        else:
            self._across, self._rows = self._fit_words(ui, texts, width)
        self.height = sum(self._rows) + _GAP * max(0, len(self._rows) - 1)

    def _fit_words(self, ui: Frame, texts: list[Spans], width: float) -> tuple[int, list[float]]:
        """How many stand in a row, and each row's height."""
        size, hidden = self._size, self._showing.text_hidden
        longest = max((len(unstyled(text)) for text in texts), default=0)
        in_threes = len(texts) % 3 == 0 and longest <= _LONGEST_IN_THREES
        across = 3 if in_threes else 2 if longest <= _LONGEST_IN_PAIRS else 1
        room = (width - _GAP * (across - 1)) / across - size * 3.1
        heights = [
            measure_rich(ui, "A" if hidden else one, size, Face.BOLD, room)[1] for one in texts
        ]
        tallest = (max(heights[at : at + across]) for at in range(0, len(heights), across))
        return across, [max(height + size * 0.55, size * 2.2) for height in tallest]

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
            words = "" if self._pictorial else unstyled(showing.spans(choice))
            ui.describe(f"{ascii_uppercase[index]}, {words}")
        picked, several = choice in showing.chosen, showing.card.choose_all
        fill, ink, mark = "#ffffff", INK, ""
        edge = AMBER if touch.hover else None
        disc, shape = CHOICE_MARKS[index % len(CHOICE_MARKS)]
        if showing.revealed and is_right(showing.card, choice):
            missed = several and showing.chosen and not picked
            fill, edge, disc, mark = RIGHT_FILL, DEEP_GREEN, DEEP_GREEN, "tick"
            if missed:
                edge, mark = DEEP_RED, "plus"
        elif showing.revealed and picked:
            fill, edge, disc, mark = "#fbd5cf", DEEP_RED, DEEP_RED, "close"
        elif showing.revealed:
            fill, ink, disc = CREAM, SOFT_INK, SOFT_INK
        elif picked:
            fill, edge, mark = "#ffe29a", OUTLINE, "tick" * several
        rect = rect.move(0, 3 if touch.pressed else -2 * touch.hover)
        face = slab(ui, rect, fill, radius, size * 0.16, 6)
        if edge:
            ui.box(rect, None, radius, edge, size * 0.09)
        left, room = cut_left(inset(face, size * 0.3, 0), size * 1.9, size * 0.25)
        if self._pictorial:
            if face.w < face.h * 1.6:  # the letter goes above the picture
                top, room = cut_top(inset(face, size * 0.2), size * 1.5)
                left = cut_left(top, top.h)[0]
            self._draw_picture(ui, inset(room, size * 0.12), index, ink)
        elif not showing.text_hidden:
            rich_text(ui, showing.spans(choice), room, size, ink, Face.BOLD)
        icon(ui, shape, centred(left.center, left.w), disc)
        letter = centred(left.center, left.w * 0.74).move(0, left.w * 0.1 * (shape == "triangle"))
        ui.text(ascii_uppercase[index], letter, left.w * 0.42, "#ffffff", Face.BOLD, "centre")
        if mark and edge:
            corner = centred((rect.right - size * 0.4, rect.y + size * 0.4), size * 1.1)
            ui.box(corner, edge, corner.w / 2, "#ffffff", size * 0.06)
            icon(ui, mark, inset(corner, size * 0.2), "#ffffff")

    def _draw_picture(self, ui: Frame, room: FRect, index: int, ink: str) -> None:
        """A picture's words would give the answer away, so they wait until it is out."""
        showing, size = self._showing, self._size
        words = showing.spans(showing.choices[index])
        if any(showing.choice_pictures[index : index + 1]):
            if showing.revealed:
                below, room = cut_bottom(room, size * 1.1)
                rich_text(ui, words, below, size * 0.7, ink, Face.BOLD, "centre")
            self._pictures[index].draw(ui, room, is_target=showing.on_choose is None)
        else:
            size = min(room.size) * 0.74 if emoji_count(unstyled(words)) else size
            rich_text(ui, words, room, size, ink, Face.BOLD, "centre")
