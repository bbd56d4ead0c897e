"""Cutting rectangles up. Every function returns new rectangles."""

from pygame import FRect

Point = tuple[float, float]


def inset(rect: FRect, x: float, y: float | None = None) -> FRect:
    return rect.inflate(-2 * x, -2 * (x if y is None else y))


def centred(centre: Point, width: float, height: float | None = None) -> FRect:
    tall = width if height is None else height
    return FRect(centre[0] - width / 2, centre[1] - tall / 2, width, tall)


def columns(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    width = (rect.w - gap * (count - 1)) / max(count, 1)
    return [FRect(rect.x + i * (width + gap), rect.y, width, rect.h) for i in range(count)]


def rows(rect: FRect, count: int, gap: float = 0) -> list[FRect]:
    height = (rect.h - gap * (count - 1)) / max(count, 1)
    return [FRect(rect.x, rect.y + i * (height + gap), rect.w, height) for i in range(count)]


def grid(rect: FRect, across: int, down: int, gap: float = 0) -> list[FRect]:
    return [cell for row in rows(rect, down, gap) for cell in columns(row, across, gap)]


def row_of(centre: Point, count: int, width: float, height: float, gap: float) -> list[FRect]:
    return columns(centred(centre, count * (width + gap) - gap, height), count, gap)


def cut_top(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    """The strip, then what is left."""
    rest = FRect(rect.x, rect.y + height + gap, rect.w, rect.h - height - gap)
    return FRect(rect.x, rect.y, rect.w, height), rest


def cut_bottom(rect: FRect, height: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x, rect.y, rect.w, rect.h - height - gap)
    return FRect(rect.x, rect.bottom - height, rect.w, height), rest


def cut_left(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x + width + gap, rect.y, rect.w - width - gap, rect.h)
    return FRect(rect.x, rect.y, width, rect.h), rest


def cut_right(rect: FRect, width: float, gap: float = 0) -> tuple[FRect, FRect]:
    rest = FRect(rect.x, rect.y, rect.w - width - gap, rect.h)
    return FRect(rect.right - width, rect.y, width, rect.h), rest


def fitted(rect: FRect, width: float, height: float) -> FRect:
    """The largest rectangle of that shape in the middle of `rect`."""
    factor = min(rect.w / width, rect.h / height)
    return centred(rect.center, width * factor, height * factor)
