"""Gets events from pygame, with an input method's unfinished text whole.

SDL's TEXTEDITING event holds 31 bytes: ten Chinese or Korean characters. With the hint
SDL_IME_SUPPORT_EXTENDED_TEXT, longer text comes as SDL_TEXTEDITING_EXT, which pygame-ce hands on
with no fields at all. So its text is read from SDL's queue before pygame empties that.
"""

import struct
import sys

import pygame
from pygame.event import Event

from game.lazy import ctypes

TEXTEDITING_EXT = 0x305
EVENT_SIZE = 56
EVENT_FIELDS = "IIIPii"  # type, time, window, text, start, length
_PEEK, _MOST = 1, 256


def get_events() -> list[Event]:
    """In place of `pygame.event.get()`."""
    pygame.event.pump()
    if not pygame.event.peek(TEXTEDITING_EXT, pump=False):
        return pygame.event.get(pump=False)
    long_texts, events = _read_long_texts(), pygame.event.get(pump=False)
    places = [index for index, event in enumerate(events) if event.type == TEXTEDITING_EXT]
    for index, (text, start, length) in zip(places, long_texts, strict=False):
        events[index] = Event(pygame.TEXTEDITING, text=text, start=start, length=length)
    return events


def sdl_library() -> "ctypes.CDLL":
    """The copy that pygame has loaded."""
    return ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else pygame.display.__file__)


def _read_long_texts() -> list[tuple[str, int, int]]:
    try:
        sdl = sdl_library()
        peep, free = sdl.SDL_PeepEvents, sdl.SDL_free
    except (OSError, AttributeError):
        return []
    queue, found = ctypes.create_string_buffer(EVENT_SIZE * _MOST), []
    for index in range(peep(queue, _MOST, _PEEK, TEXTEDITING_EXT, TEXTEDITING_EXT)):
        *_, address, start, length = struct.unpack_from(EVENT_FIELDS, queue, index * EVENT_SIZE)
        text = ctypes.string_at(address).decode(errors="replace") if address else ""
        free(ctypes.c_void_p(address))  # the receiver owns it
        found.append((text, start, length))
    return found
