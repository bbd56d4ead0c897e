"""Menus that choose one value of several."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import TypeVar

from pygame import FRect

from game.ui.frame import Frame
from game.ui.stage import Stage
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, Option

Value = TypeVar("Value")


def options_for(
    labels: Mapping[Value, str], chosen: Value, on_choose: Callable[[Value], object]
) -> list[Option]:
    return [
        Option(label, partial(on_choose, value), chosen=value == chosen)
        for value, label in labels.items()
    ]


def menu_box(
    ui: Frame, stage: Stage, name: str, rect: FRect, title: str, options: list[Option]
) -> None:
    """Shows the chosen option. A click opens the menu of them all."""
    label = next(option.label for option in options if option.chosen)
    drop_down(ui, name, rect, label, lambda: stage.push(Menu(stage, title, options)))
