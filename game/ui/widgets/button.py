"""Buttons, and the labels that look like small ones."""

from typing import Literal

from pygame import FRect

from game.ui.drawing_cache import cached_drawing
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot, Touch
from game.ui.layout import Point, centred, cut_left, inset
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CORAL, CREAM, INK, LIGHT, MINT, lit, mix
from game.ui.widgets.icons import icon as draw_icon
from game.ui.widgets.icons import icon_name
from game.ui.widgets.slab import slab

# "primary" is the one obvious next action, and Enter presses it. "accent" is one of several.
Kind = Literal["primary", "accent", "plain", "quiet", "cream", "good", "danger"]
FILLS = {"primary": AMBER, "accent": AMBER, "cream": CREAM, "good": MINT, "danger": CORAL}
DEPTH = 7
RADIUS = 22


def button(
    ui: Frame,
    name: str,
    rect: FRect,
    label: str,
    on_click: Action | None,
    kind: Kind = "plain",
    icon: str = "",
    size: float = 28,
    leads: bool = False,
    repeats: bool = False,
) -> Touch:
    """With no `on_click` it is greyed out."""
    radius = min(rect.h / 2, RADIUS)
    if on_click is None:
        ui.box(rect, None, radius, ui.theme.raised)
        _label(ui, rect, label, icon, size, mix(ui.theme.muted, ui.theme.panel, 0.3))
        return Touch()
    default = kind == "primary"
    spot = Hotspot(
        name, rect, on_click, default=default, leads=leads, repeats=repeats, radius=radius
    )
    touch = ui.spot(spot)
    ui.describe(label or icon_name(icon))
    _draw(ui, rect, label, kind, icon, size, radius, touch)
    return touch


def round_button(
    ui: Frame, name: str, rect: FRect, icon: str, on_click: Action, on: bool = False
) -> None:
    """An icon on a dark disc, which reads on any backdrop."""
    touch = ui.spot(Hotspot(name, rect, on_click, radius=rect.h / 2, label=icon_name(icon)))
    _draw_round(ui, rect, icon, on, touch)


@cached_drawing
def _draw_round(ui: Frame, rect: FRect, icon: str, on: bool, touch: Touch) -> None:
    disc = inset(rect, 3 if touch.pressed else 0)
    rim = AMBER if touch.hover else mix(INK, CREAM, 0.25)
    ui.box(disc, CORAL if on else INK, disc.h / 2, rim, 3 if touch.hover else 2)
    draw_icon(ui, icon, centred(rect.center, rect.h * 0.5), INK if on else CREAM)


@cached_drawing
def _draw(
    ui: Frame,
    rect: FRect,
    label: str,
    kind: Kind,
    icon: str,
    size: float,
    radius: float,
    touch: Touch,
) -> None:
    if kind == "quiet":
        fill = ui.theme.well if touch.pressed else ui.theme.raised if touch.hover else None
        ui.box(rect, fill, radius, ui.theme.accent if touch.hover else ui.theme.line)
        face = rect.move(0, 2 if touch.pressed else 0)
    else:
        face = raised_face(ui, rect, FILLS.get(kind, ui.theme.raised), radius, touch)
    _label(ui, face, label, icon, size, INK if kind in FILLS else ui.theme.text)


def raised_face(ui: Frame, rect: FRect, fill: str, radius: float, touch: Touch) -> FRect:
    """A slab with a lit edge that rises to the pointer and sinks under it. Returns its top."""
    sunk = DEPTH - 2 if touch.pressed else -2 if touch.hover else 0
    body = FRect(rect.x, rect.y + sunk, rect.w, rect.h - sunk)
    face = slab(ui, body, lit(fill, 0.12) if touch.hover else fill, radius, DEPTH - sunk, 8)
    if ui.theme is LIGHT:  # a washed-out projector loses a pale edge
        ui.box(body, None, radius, mix(fill, INK, 0.5))
    return face


def badge(ui: Frame, label: str, centre: Point, fill: str, size: float = 22) -> FRect:
    width, height = ui.measure(label, size, Face.BOLD)
    rect = centred(centre, width + 28, height + 8)
    ui.shadow(rect, rect.h / 2, 6)
    ui.box(rect, fill, rect.h / 2)
    ui.text(label, rect, size, INK, Face.BOLD, "centre")
    return rect


def _label(ui: Frame, rect: FRect, label: str, icon: str, size: float, colour: str) -> None:
    mark = size * 1.1
    if not label:
        draw_icon(ui, icon, centred(rect.center, mark), colour)
        return
    room = inset(rect, 14, 2)
    if icon:
        width = min(room.w, ui.measure(label, size, Face.BOLD)[0] + mark + 12)
        left, room = cut_left(centred(room.center, width, room.h), mark, 10)
        draw_icon(ui, icon, centred(left.center, mark), colour)
    ui.text(label, room, size, colour, Face.BOLD, "centre")
