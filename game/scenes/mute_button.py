"""Silences music and effects with one click."""

from functools import partial

from pygame import FRect

from game.scenes.context import Context
from game.ui.frame import Frame
from game.ui.widgets.button import round_button


def mute_button(ui: Frame, app: Context, rect: FRect) -> None:
    muted = app.store.settings.muted
    toggle = partial(app.save_settings, muted=not muted)
    round_button(ui, "mute", rect, "muted" if muted else "speaker", toggle, on=muted)
