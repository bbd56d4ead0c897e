"""What a key stands for, whatever the keyboard's layout."""

import pygame
from pygame.event import Event

from game.ui.text.keys import latin_key

REMOTE_KEYS = (pygame.K_PAGEDOWN, pygame.K_PAGEUP)  # all that a presenter's remote sends
_DIGITS = {getattr(pygame, f"K_{pad}{digit}"): digit for digit in range(1, 9) for pad in ("", "KP")}
# Scan codes too, for on a French keyboard the top row gives digits only with Shift.
_DIGIT_PLACES = {getattr(pygame, f"KSCAN_{digit}"): digit for digit in range(1, 9)}


def digit_of(event: Event) -> int:
    """From 1 to 8, or 0 for any other key."""
    return _DIGITS.get(event.key) or _DIGIT_PLACES.get(getattr(event, "scancode", 0), 0)


def letter_index(event: Event) -> int:
    """By the key's letter, or by its place on a keyboard that has no Latin letters."""
    return latin_key(event) - pygame.K_a
