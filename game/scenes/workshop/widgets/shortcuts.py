"""Ctrl and a key, or Command on a Mac."""

from collections.abc import Mapping

import pygame
from pygame.event import Event

from game.ui.hotspot import Action
from game.ui.text.keys import latin_key


def shortcut(event: Event) -> int:
    """The key that was pressed with Ctrl or Command, or else 0."""
    # Windows reports AltGr, which types letters, as Ctrl with Alt.
    held = event.mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI) and not event.mod & pygame.KMOD_ALT
    return latin_key(event) if held else 0


def run_shortcut(event: Event, actions: Mapping[int, Action]) -> bool:
    """False if the event is the shortcut of none of them."""
    if action := actions.get(shortcut(event)):
        action()
    return action is not None
