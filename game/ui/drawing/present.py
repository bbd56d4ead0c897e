"""Shows only the changed parts of a window. SDL can do that; pygame's Window has no call for it."""

from collections.abc import Callable
from functools import cache
from struct import pack

import pygame
from pygame import Rect

from game.lazy import ctypes
from game.ui.text.ime import sdl_library


def present(window: pygame.Window, patches: list[Rect]) -> None:
    whole = patches[0] == window.get_surface().get_rect()
    if whole or not (update := _partial_update()) or not update(window.id, patches):
        window.flip()


@cache
def _partial_update() -> Callable[[int, list[Rect]], bool] | None:
    try:
        sdl = sdl_library()
        find, update = sdl.SDL_GetWindowFromID, sdl.SDL_UpdateWindowSurfaceRects
    except (OSError, AttributeError):
        return None
    find.restype = ctypes.c_void_p
    update.argtypes = (ctypes.c_void_p, ctypes.c_char_p, ctypes.c_int)

    def call(window_id: int, patches: list[Rect]) -> bool:
        rects = b"".join(pack("4i", *patch) for patch in patches)
        return bool(update(find(window_id), rects, len(patches)) == 0)

    return call
