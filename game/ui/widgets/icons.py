"""Small line icons and the symbols that stand beside colours."""

from functools import cache

from pygame import FRect

from game.i18n import N_, _
from game.ui.frame import Frame

STROKES = {
    "back": "M15 5L8 12L15 19",
    "next": "M9 5L16 12L9 19",
    "up": "M5 15L12 8L19 15",
    "down": "M5 9L12 16L19 9",
    "close": "M6 6L18 18M18 6L6 18",
    "tick": "M4.5 12.5L10 18L19.5 7",
    "question": "M7 7C7 1.5 17 1.5 17 7C17 11 12 10.5 12 14.5M12 20V21.5",
    "plus": "M12 5V19M5 12H19",
    "minus": "M5 12H19",
    "more": "M5 12H5.1M12 12H12.1M19 12H19.1",
    "menu": "M4 6H20M4 12H20M4 18H20",
    "list": "M9 6H20M9 12H20M9 18H20M4 6H4.1M4 12H4.1M4 18H4.1",
    "book": "M12 6C9 4 6 4 3 5V19C6 18 9 18 12 20C15 18 18 18 21 19V5C18 4 15 4 12 6V20",
    "flag": "M5 21V4H19L16 8.5L19 13H5",
    "globe": "M12 3A9 9 0 1 0 12 21A9 9 0 1 0 12 3C7 8 7 16 12 21C17 16 17 8 12 3M3 12H21",
    "muted": "M3 9H7L12 5V19L7 15H3ZM16 9.5L21 14.5M21 9.5L16 14.5",
    "sliders": "M4 6H20M4 12H20M4 18H20M9 3.5V8.5M15 9.5V14.5M8 15.5V20.5",
    "search": "M10 4A6 6 0 1 0 10 16A6 6 0 1 0 10 4M14.5 14.5L20 20",
    "undo": "M9 4L4 9L9 14M4 9H14A5.5 5.5 0 0 1 14 20H9",
    "redo": "M15 4L20 9L15 14M20 9H10A5.5 5.5 0 0 0 10 20H15",
    "bin": "M4 7H20M9 7V4H15V7M6.5 7L7.5 20H16.5L17.5 7",
    "copy": "M9 9H20V20H9ZM5 15H4V4H15V5",
    "pencil": "M4 20L5 15L16 4L20 8L9 19Z",
    "folder": "M3 6H10L12 9H21V19H3Z",
    "picture": "M3 5H21V19H3ZM4 17L10 11L15 16L17 14L21 18M16 9H16.1",
    "import": "M12 3V14M7 10L12 15L17 10M4 17V20H20V17",
    "export": "M12 15V4M7 8L12 3L17 8M4 17V20H20V17",
    "play": "M7 4L19 12L7 20Z",
    "warning": "M12 3L22 20H2ZM12 10V13.5M12 17H12.1",
    "clock": "M12 3A9 9 0 1 0 12 21A9 9 0 1 0 12 3M12 7V12L15.5 14",
    "person": "M12 4A4 4 0 1 0 12 12A4 4 0 1 0 12 4M4.5 21C5 14 19 14 19.5 21",
    "computer": "M5 8H19V19H5ZM12 8V4M9.5 13H9.6M14.5 13H14.6M2 12V15M22 12V15",
    "speaker": "M3 9H7L12 5V19L7 15H3ZM16 9C17.5 11 17.5 13 16 15M19 6C22 10 22 14 19 18",
    "eye": "M2 12C7 4 17 4 22 12C17 20 7 20 2 12ZM12 11A1 1 0 1 0 12 13A1 1 0 1 0 12 11",
    "eye-shut": "M2 9C7 17 17 17 22 9M5 13L3 16M9.5 15L8.5 18.5M14.5 15L15.5 18.5M19 13L21 16",
}
SHAPES = {
    "circle": "M12 3A9 9 0 1 0 12 21A9 9 0 1 0 12 3Z",
    "triangle": "M12 2.5L22 20.5H2Z",
    "square": "M4 4H20V20H4Z",
    "diamond": "M12 1.5L22.5 12L12 22.5L1.5 12Z",
    "star": "M12 1L15 8.6L23 9.1L16.8 14.3L18.8 22L12 17.8L5.2 22L7.2 14.3L1 9.1L9 8.6Z",
    "cross": "M8.5 2H15.5V8.5H22V15.5H15.5V22H8.5V15.5H2V8.5H8.5Z",
    "hexagon": "M6.5 2.5H17.5L23 12L17.5 21.5H6.5L1 12Z",
    "crown": "M2 7L7.5 12L12 4L16.5 12L22 7L20 20H4Z",
}
# What the narrator calls a button that has only an icon.
NAMES = {
    "back": N_("Previous"), "next": N_("Next"), "up": N_("Go up"), "down": N_("Go down"),
    "close": N_("Close"), "plus": N_("More"), "minus": N_("Less"), "bin": N_("Delete"),
    "menu": N_("Menu"), "more": N_("Menu"), "undo": N_("Undo"), "redo": N_("Redo"),
    "pencil": N_("Rename"), "speaker": N_("Mute"), "muted": N_("Turn the sound on"),
}  # fmt: skip


def icon_name(name: str) -> str:
    return _(NAMES[name]) if name in NAMES else ""


@cache
def icon_svg(name: str, colour: str) -> str:
    if name in SHAPES:
        path = f'<path d="{SHAPES[name]}" fill="{colour}"/>'
    else:
        path = (
            f'<path d="{STROKES[name]}" fill="none" stroke="{colour}" stroke-width="2.4" '
            'stroke-linecap="round" stroke-linejoin="round"/>'
        )
    return f'<svg viewBox="0 0 24 24">{path}</svg>'


def icon(ui: Frame, name: str, rect: FRect, colour: str) -> None:
    ui.svg(icon_svg(name, colour), rect)
