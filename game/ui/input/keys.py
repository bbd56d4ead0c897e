"""What a key stands for, whatever the keyboard's layout."""

from collections.abc import Mapping

import pygame
from pygame.event import Event

from game.ui.hotspot import Action

REMOTE_KEYS = {pygame.K_PAGEUP: -1, pygame.K_PAGEDOWN: 1}  # all that a presenter's remote sends
_DIGITS = {getattr(pygame, f"K_{pad}{digit}"): digit for digit in range(1, 9) for pad in ("", "KP")}
# Scan codes too, for on a French keyboard the top row gives digits only with Shift.
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in range(1, 9)}


def digit_of(event: Event) -> int:
    """From 1 to 8, or 0 for any other key."""
    return _DIGITS.get(event.key) or _DIGIT_PLACES.get(getattr(event, "scancode", 0), 0)


def letter_index(event: Event) -> int:
    """By the key's letter, or by its place on a keyboard that has no Latin letters."""
    return latin_key(event) - pygame.K_a


def latin_key(event: Event) -> int:
    """On a Russian or Greek keyboard, Ctrl+C is wherever C is on an English one."""
    place: int = getattr(event, "scancode", 0)
    if event.key > pygame.K_DELETE and pygame.KSCAN_A <= place <= pygame.KSCAN_Z:
        return pygame.K_a + place - pygame.KSCAN_A
    return int(event.key)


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
