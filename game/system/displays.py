"""How many displays a Mac has now. SDL 2 counts them there only once, as it starts."""

import ctypes
from functools import cache

_MOST_DISPLAYS = 32


def count_mac_displays() -> int:
    """A display that is asleep counts. One that mirrors another does not."""
    graphics = _core_graphics()
    displays, count = (ctypes.c_uint32 * _MOST_DISPLAYS)(), ctypes.c_uint32()
    graphics.CGGetOnlineDisplayList(_MOST_DISPLAYS, displays, ctypes.pointer(count))
    return sum(not graphics.CGDisplayMirrorsDisplay(each) for each in displays[: count.value])


@cache
def _core_graphics() -> ctypes.CDLL:
    return ctypes.CDLL("/System/Library/Frameworks/CoreGraphics.framework/CoreGraphics")
