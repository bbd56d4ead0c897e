"""The tiles of a word-order card, laid out for one width and size of text."""

from collections.abc import Sequence
from functools import lru_cache

from pygame import FRect

from game.scenes.cards.showing import Showing
from game.text.direction import reads_right_to_left
from game.text.exercises import word_tiles
from game.text.markup import unstyled
from game.ui.frame import Frame
from game.ui.layout import inset
from game.ui.motion import arc, ease_in_out, part
from game.ui.text.engine import Face
from game.ui.text.rich import measure_rich, rich_text
from game.ui.theme import INK
from game.ui.widgets.slab import slab

_LOOSE, _PLACED = "#ffd772", "#a6e6ae"
_STAGGER = 0.45  # the share of the slide by which the last tile starts after the first
_tiles_of = lru_cache(maxsize=8)(word_tiles)


class Tiles:
    """Tiles slide from their shuffled order into the sentence. Other kinds of card have none."""

    def __init__(self, ui: Frame, showing: Showing, size: float, width: float) -> None:
        card = showing.card
        self._words, order = _tiles_of(tuple(map(showing.spans, card.answers * card.word_order)))
        self._size, self._width, self._gap = size, width, size * 0.3
        rooms = [measure_rich(ui, word, size, Face.BOLD, width - size) for word in self._words]
        self._widths = [max(room[0] + size * 0.8, size * 1.4) for room in rooms]
        self._tall = max((room[1] for room in rooms), default=0) + size * 0.5
        self._loose, self._placed = self._places(order), self._places(range(len(order)))
        places = [*self._loose.values(), *self._placed.values()]
        self.height = max((place.bottom for place in places), default=0.0)

    def draw(self, ui: Frame, rect: FRect, slid: float) -> None:
        for index, word in enumerate(self._words):
            delay = _STAGGER * index / len(self._words)
            share = ease_in_out(part(slid, delay, delay + 1 - _STAGGER))
            start, end = self._loose[index], self._placed[index]
            # Those that go right pass over those that go left.
            lift = self._tall * (0.3 if end.x > start.x else -0.12) * (start != end)
            place = FRect(arc(start.topleft, end.topleft, share, lift), start.size)
            fill = _PLACED if share >= 1 else _LOOSE
            face = slab(ui, place.move(rect.topleft), fill, self._size * 0.3, self._size * 0.14, 6)
            room = inset(face, self._size * 0.2, 0)
            rich_text(ui, word, room, self._size, INK, Face.BOLD, "centre")

    def _places(self, order: Sequence[int]) -> dict[int, FRect]:
        rows: list[dict[int, FRect]] = []
        x = self._width
        for index in order:
            if not rows or x + self._widths[index] > self._width:
                rows.append({})
                x = 0
            y = (len(rows) - 1) * (self._tall + self._gap)
            rows[-1][index] = FRect(x, y, self._widths[index], self._tall)
            x += self._widths[index] + self._gap
        rtl = reads_right_to_left(" ".join(map(unstyled, self._words)))
        for row in rows:
            spare = self._width - max(place.right for place in row.values())
            for place in row.values():
                place.x = self._width - place.right - spare / 2 if rtl else place.x + spare / 2
        return {index: place for row in rows for index, place in row.items()}
