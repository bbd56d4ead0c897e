"""The part of a layout that a text field shows, and where that is on the screen, in pixels."""

from pygame import Rect

from game.ui.text.layout import Line, TextLayout


class Viewport:
    def __init__(self, layout: TextLayout, area: Rect, scroll: tuple[int, int]) -> None:
        """Sideways scrolling counts from where the text starts, which may be its right."""
        self.layout, self.area = layout, area
        self.scroll = scroll
        self.scroll_by(0, 0)

    @property
    def hidden_height(self) -> int:
        return max(0, self.layout.height - self.area.h)

    def scroll_by(self, along: int, down: int) -> None:
        self.scroll = (
            max(0, min(self.scroll[0] + along, self.layout.width - self.area.w)),
            max(0, min(self.scroll[1] + down, self.hidden_height)),
        )

    def reveal(self, x: int, number: int) -> None:
        line = self.layout.lines[number]
        left, top = self.origin(number)
        # Some of the text beyond the caret shows too, so that Backspace is never blind.
        ahead = min(2 * self.layout.px, self.area.w // 3)
        across = _beyond(left + x - ahead, left + x + ahead, self.area.left, self.area.right)
        down = _beyond(top, top + self.layout.line_height, self.area.top, self.area.bottom)
        self.scroll_by(-across if line.rtl else across, down)

    def origin(self, number: int) -> tuple[int, int]:
        """The top left of a line's box."""
        line, (along, down) = self.layout.lines[number], self.scroll
        left = self.area.right - line.width + along if line.rtl else self.area.left - along
        return left, self.area.top + number * self.layout.line_height - down

    def visible_lines(self) -> list[tuple[int, Line]]:
        pitch, down = self.layout.line_height, self.scroll[1]
        first, last = max(0, down // pitch - 1), (down + self.area.h) // pitch + 1
        return list(enumerate(self.layout.lines[first : last + 1], first))

    def line_at(self, y: float) -> int:
        number = int((y - self.area.top + self.scroll[1]) // self.layout.line_height)
        return min(max(number, 0), len(self.layout.lines) - 1)

    def index_at(self, x: float, number: int) -> int:
        return self.layout.index_at(x - self.origin(number)[0], number)

    def character_at(self, x: float, number: int) -> int:
        """Where the cluster under x starts: in its far half, the nearest caret is past it."""
        index, line = self.index_at(x, number), self.layout.lines[number]
        before = max((stop for stop in line.stops if stop < index), default=index)
        x -= self.origin(number)[0]
        inside = any(x0 <= x < x1 for x0, x1 in line.spans(before, index))
        return before if inside or index == line.end else index

    def span_rect(self, number: int, x0: int, x1: int) -> Rect:
        """Spaces that hang past the edge, and text that has scrolled away, stop at the edge."""
        left, top = self.origin(number)
        x0, x1 = (min(max(left + x, self.area.left), self.area.right) for x in (x0, x1))
        return Rect(x0, top, x1 - x0, self.layout.line_height)


def _beyond(start: int, end: int, low: int, high: int) -> int:
    """How far to scroll to bring start..end inside low..high."""
    return min(start - low, max(end - high, 0))
