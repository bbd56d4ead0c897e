"""What the rows of the workshop's lists are made of."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, chain, cycle

from pygame import FRect

from game import colours
from game.decks.model import Card, Deck
from game.decks.rich import plain_card
from game.i18n import _, format_number, ngettext
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot, Touch
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, inset
from game.ui.text.engine import Face
from game.ui.theme import AMBER, mix
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import ScrollArea

_NEAR = 5  # rows beyond the view that are measured too, so that scrolling does not jump
_Tool = tuple[str, str, str, Action | None]  # a button's name, label, icon and action


class UnevenList:
    """Each row has its own height. Until it is near the view, that is taken from the first row."""

    def __init__(self, name: str) -> None:
        self._scroll = ScrollArea(name)
        self._heights: list[float] = []
        self._tops = [0.0]
        self._wanted: int | None = None

    def reveal(self, index: int) -> None:
        self._wanted = index

    def rows(
        self, ui: Frame, rect: FRect, count: int, measure: Callable[[int], float]
    ) -> Iterator[tuple[int, FRect]]:
        """As `ScrollArea.rows`. `measure` gives the height of the row with that index."""
        scroll = self._scroll
        if len(self._heights) != count:
            guesses = [measure(0)] * count if count else []
            self._heights = (self._heights + guesses)[:count]
            self._tops = [0.0, *accumulate(self._heights)]
        # The row at the top stays still as others are measured, or the end if it is scrolled to.
        at_end = scroll.offset > max(0, self._tops[-1] - rect.h - 1)
        still = count if at_end else self._in_view(rect, 0).start
        if self._wanted is not None and self._wanted not in self._in_view(rect, -1):
            still = min(self._wanted, count)
            scroll.offset = self._tops[still]
        self._wanted = None
        while stale := [
            at for at in self._in_view(rect, _NEAR) if measure(at) != self._heights[at]
        ]:
            for index in stale:
                self._heights[index] = measure(index)
            before, self._tops = self._tops, [0.0, *accumulate(self._heights)]
            scroll.offset += self._tops[still] - before[still]
        with scroll.showing(ui, rect, self._tops[-1]) as content:
            for index in self._in_view(rect, 1):
                y = rect.y + self._tops[index] - scroll.offset
                yield index, FRect(rect.x, y, content.w, self._heights[index])

    def _in_view(self, rect: FRect, margin: int) -> range:
        """With that many more rows at each end."""
        top = min(self._scroll.offset, self._tops[-1] - rect.h)
        first, stop = bisect_right(self._tops, top) - 1, bisect_right(self._tops, top + rect.h)
        return range(max(0, first - margin), min(stop + margin, len(self._heights)))


def excerpt(text: str, longest: int = 140) -> str:
    """The start of a text on one line: a list must not lay out what it cannot show."""
    line = " ".join(text[:longest].split())
    return line + "…" * (len(text) > longest)


def answer_excerpt(card: Card) -> str:
    between = " + " if card.choose_all else " / "
    return _("Speaking") if card.speaking else excerpt(between.join(plain_card(card).answers[:8]))


def question_excerpt(card: Card) -> str:
    return excerpt(plain_card(card).question)


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=format_number(count))


def dealt_colours(deck: Deck) -> list[str]:
    """Each category's own colour, or else a free one."""
    taken = {category.colour for category in deck.categories}
    free = chain((one for one in colours.COLOURS if one not in taken), cycle(colours.COLOURS))
    return [category.colour or next(free) for category in deck.categories]


def grown(ui: Frame, height: float) -> float:
    """A height that makes room for the user's text size."""
    return height * (1 + 0.8 * max(0.0, ui.look.text_scale - 1))


def icon_beside(
    ui: Frame, rect: FRect, sign: str, ink: str, size: float, gap: float, right: bool = False
) -> FRect:
    """Draws an icon at one end of the rectangle. Returns the room that is left."""
    place, room = (cut_right if right else cut_left)(rect, size, gap)
    icon(ui, sign, centred(place.center, size), ink)
    return room


def category_chip(ui: Frame, rect: FRect, colour: str, name: str, count: int) -> None:
    ink = colours.INK[colour]
    ui.box(rect, colours.FILL[colour], 14)
    room = icon_beside(ui, inset(rect, 14, 0), colours.SYMBOL[colour], ink, 24, 10)
    number, room = cut_right(room, ui.measure(format_number(count), 22)[0], 8)
    ui.text(format_number(count), number, 22, ink, align="right")
    ui.text(excerpt(name), room, 26, ink, Face.BOLD, max_lines=1)


def media_marks(ui: Frame, rect: FRect, card: Card) -> FRect:
    """Marks a picture and a sound at the right. Returns the room that is left."""
    if card.image or card.choice_images:
        rect = icon_beside(ui, rect, "picture", ui.theme.muted, 28, 6, right=True)
    if card.sound or card.spoken:
        rect = icon_beside(ui, rect, "speaker", ui.theme.muted, 28, 6, right=True)
    return rect


def row_button(
    ui: Frame,
    name: str,
    rect: FRect,
    action: Action | None,
    chosen: bool | None = None,
    focusable: bool = True,
) -> Touch:
    """With no `chosen` it looks chosen while it is pointed at."""
    touch, theme = ui.spot(Hotspot(name, rect, action, focusable=focusable)), ui.theme
    if chosen or (chosen is None and touch.hover):
        ui.box(rect, mix(theme.well, AMBER, 0.14), 14, theme.accent, 3)
    else:
        ui.box(rect, theme.raised if touch.hover and not touch.pressed else theme.well, 14)
    return touch


def tool_row(
    ui: Frame, rect: FRect, tools: Sequence[_Tool], size: int, gap: int, may_shorten: bool = False
) -> None:
    """Icons show where they fit. With `may_shorten`, they replace labels that do not."""
    widths = [ui.measure(tool[1], size, Face.BOLD)[0] for tool in tools]
    spare = (rect.w + gap - sum(widths)) / len(tools) - gap
    for (name, label, sign, action), width in zip(tools, widths, strict=True):
        place, rect = cut_left(rect, width + spare, gap)
        words = "" if may_shorten and spare < 22 else label
        mark = sign if spare > 68 or not words else ""
        button(ui, name, place, words, action, icon=mark, size=size)


def one_line(
    ui: Frame, text: str, rect: FRect, size: float, colour: str = "", face: Face = Face.BODY
) -> FRect:
    """Cuts the text short where `ui.text` would shrink it, so that all rows look alike."""
    px = ui.font_px(size)
    layout = ui.engine.fit(text, face, px, px, max(1, ui.px(rect.w) - 2), 2 * px, 1)
    if layout.truncated:
        text = text[: layout.lines[0].end - 1] + "…"
    return ui.text(text, rect, size, colour, face, max_lines=1)


def two_lines(
    ui: Frame, rect: FRect, first: str, second: str, colour: str = "", size: float = 24
) -> None:
    below, above = cut_bottom(rect, rect.h * 0.47)
    one_line(ui, first, above, size, face=Face.BOLD)
    one_line(ui, second, below, 22, colour or ui.theme.muted)


def caption(ui: Frame, rect: FRect, words: str) -> None:
    ui.text(words, rect, 24, ui.theme.muted, Face.BOLD)
