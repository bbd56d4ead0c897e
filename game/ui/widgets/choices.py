"""Controls that set a value."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

import pygame
from pygame import FRect
from pygame.event import Event

from game.i18n import _
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import Point, centred, columns, cut_left, cut_right, inset
from game.ui.motion import clamp
from game.ui.text.engine import Face
from game.ui.theme import AMBER, CREAM, DARK, INK, MINT, SMALLEST_TEXT
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

Value = TypeVar("Value")


def segments(
    ui: Frame,
    name: str,
    rect: FRect,
    options: Mapping[Value, str],
    chosen: Value,
    on_choose: Callable[[Value], object],
) -> None:
    """One of a few options, all in view. Each is the hotspot `name:value`."""
    ui.box(rect, ui.theme.well, rect.h / 2, ui.theme.raised)
    fill, ink = (CREAM, INK) if ui.theme is DARK else (INK, CREAM)
    cells = columns(inset(rect, 5), len(options), 2)
    longest = max(ui.measure(label, 26, Face.BOLD)[0] for label in options.values())
    size = clamp(26 * (cells[0].w - 24) / longest, SMALLEST_TEXT / ui.look.text_scale, 26)
    for (value, label), cell in zip(options.items(), cells, strict=True):
        choose = partial(on_choose, value)
        touch = ui.spot(Hotspot(f"{name}:{value}", cell, choose, radius=cell.h / 2))
        on = value == chosen
        ui.describe(_("{option}, chosen").format(option=label) if on else label)
        if on or touch.hover:
            slab = inset(cell, 2 if touch.pressed else 0)
            ui.box(slab, fill if on else ui.theme.raised, cell.h / 2)
        ui.text(label, inset(cell, 6, 0), size, ink if on else ui.theme.text, Face.BOLD, "centre")


def switch(
    ui: Frame, name: str, rect: FRect, label: str, on: bool, on_set: Callable[[bool], object]
) -> None:
    touch = ui.spot(Hotspot(name, rect, lambda: on_set(not on)))
    ui.describe(label + ", " + (_("On") if on else _("Off")))
    if touch.hover:
        ui.box(rect.inflate(16, 0), ui.theme.well if touch.pressed else ui.theme.raised, 16)
    right, left = cut_right(rect, 84, 12)
    ui.text(label, left, 28)
    track = centred(right.center, 84, 44)
    ui.box(track, MINT if on else ui.theme.well, 22, None if on else ui.theme.line)
    knob = centred((track.right - 22 if on else track.x + 22, track.centery), 34)
    ui.box(knob, INK if on else ui.theme.muted, 17)
    if on:
        icon(ui, "tick", inset(knob, 6), MINT)


def stepper(
    ui: Frame, name: str, rect: FRect, label: str, less: Action | None, more: Action | None
) -> None:
    ui.box(rect, ui.theme.well, rect.h / 2, ui.theme.raised)
    ui.caption(rect, label)
    left, rest = cut_left(inset(rect, 4), rect.h - 8, 6)
    right, middle = cut_right(rest, rect.h - 8, 6)
    button(ui, f"{name}:less", left, "", less, icon="minus", size=24, repeats=True)
    ui.text(label, middle, 26, face=Face.BOLD, align="centre")
    button(ui, f"{name}:more", right, "", more, icon="plus", size=24, repeats=True)


def drop_down(ui: Frame, name: str, rect: FRect, label: str, on_click: Action) -> None:
    """Shows the current choice; `on_click` opens a Menu of the others."""
    touch = ui.spot(Hotspot(name, rect, on_click, label=label))
    fill = ui.theme.raised if touch.hover and not touch.pressed else ui.theme.well
    ui.box(rect, fill, 16, ui.theme.accent if touch.hover else ui.theme.line)
    arrow, room = cut_right(inset(rect, 14, 1), 26, 6)
    ui.text(label, room, 26, face=Face.BOLD)
    icon(ui, "down", centred(arrow.center, 26), ui.theme.muted)


def slider(
    ui: Frame, name: str, rect: FRect, share: float, on_set: Callable[[float], object]
) -> None:
    track = centred(rect.center, rect.w - 40, 18)

    def follow(point: Point, _clicks: int = 1) -> None:
        on_set(round(clamp((point[0] - track.x) / track.w) * 20) / 20)

    def step(event: Event) -> bool:
        change = {pygame.K_LEFT: -0.1, pygame.K_RIGHT: 0.1}.get(event.key)
        if change:
            on_set(round(clamp(share + change), 2))
        return bool(change)

    def cycle() -> None:
        """For a single switch, which has only Enter."""
        on_set(0 if share >= 1 else round(clamp(share + 0.2), 2))

    spot = Hotspot(
        name, rect, cycle, follow, follow, lambda _point: None, on_key=step, repeats=True
    )
    touch = ui.spot(spot)
    ui.describe(f"{share:.0%}")
    ui.box(track, ui.theme.well, 9, ui.theme.line)
    ui.box(FRect(track.topleft, (track.w * share, track.h)), AMBER, 9, ui.theme.accent)
    knob = centred((track.x + track.w * share, track.centery), 48 if touch.hover else 42)
    ui.box(knob, CREAM, knob.w / 2, INK, 3)


def labelled(ui: Frame, rect: FRect, label: str, share: float = 0.36) -> FRect:
    """Writes the label on the left, and returns the room for its control."""
    left, right = cut_left(rect, rect.w * share, 12)
    ui.text(label, left, 28)
    ui.caption(right, label)
    return right
