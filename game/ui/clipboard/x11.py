"""Reads the X11 clipboard through Xlib, since few desktops come with xclip.

The exchange is that of the ICCCM, section 2: the owner puts the data in a property of our
window, in several pieces if it is large.
"""

import ctypes
import time
from collections.abc import Sequence
from contextlib import closing, suppress
from ctypes import byref, c_char_p, c_int, c_long, c_ulong, c_void_p

_TEXT_TYPES = ("UTF8_STRING", "STRING", "TEXT", "text/plain", "text/plain;charset=utf-8")
_PROPERTY_NOTIFY, _SELECTION_NOTIFY = 28, 31
_PROPERTY_CHANGE_MASK = 1 << 22
_WAIT_SECONDS = 3
_MOST_BYTES = 200_000_000

_WHICH_PROPERTY = (c_void_p, c_ulong, c_ulong, c_long, c_long, c_int, c_ulong)
_SIGNATURES = {
    "XOpenDisplay": (c_void_p, [c_char_p]),
    "XCloseDisplay": (c_int, [c_void_p]),
    "XDefaultRootWindow": (c_ulong, [c_void_p]),
    "XCreateSimpleWindow": (c_ulong, [c_void_p, c_ulong, *[c_int] * 5, c_ulong, c_ulong]),
    "XSelectInput": (c_int, [c_void_p, c_ulong, c_long]),
    "XInternAtom": (c_ulong, [c_void_p, c_char_p, c_int]),
    "XConvertSelection": (c_int, [c_void_p, *[c_ulong] * 5]),
    "XCheckTypedWindowEvent": (c_int, [c_void_p, c_ulong, c_int, c_void_p]),
    "XGetWindowProperty": (c_int, [*_WHICH_PROPERTY, *[c_void_p] * 5]),
    "XFree": (c_int, [c_void_p]),
}


def read(types: Sequence[str]) -> bytes | None:
    """The clipboard as the first of these MIME types that its owner offers."""
    with suppress(OSError), closing(_Requestor()) as clipboard:
        offered = clipboard.offered()
        for target in map(clipboard.atom, types):
            if target in offered:
                return clipboard.convert(target) or None
    return None


def lacks_text() -> bool:
    """Whether the clipboard's owner lists what it offers, and text is not among it."""
    with suppress(OSError), closing(_Requestor()) as clipboard:
        offered = clipboard.offered()
        return bool(offered) and offered.isdisjoint(map(clipboard.atom, _TEXT_TYPES))
    return False


class _Requestor:
    """Raises OSError if there is no X11, or the owner does not answer."""

    def __init__(self) -> None:
        self._xlib = xlib = ctypes.CDLL("libX11.so.6")
        for name, (result, arguments) in _SIGNATURES.items():
            function = getattr(xlib, name)
            function.restype, function.argtypes = result, arguments
        self._display = display = xlib.XOpenDisplay(None)  # its own, for SDL's is another thread's
        if not display:
            raise ConnectionError
        root = xlib.XDefaultRootWindow(display)
        self._window = xlib.XCreateSimpleWindow(display, root, 0, 0, 1, 1, 0, 0, 0)
        self._property = self.atom("SHORT_FUSE_PASTE")
        xlib.XSelectInput(display, self._window, _PROPERTY_CHANGE_MASK)

    def close(self) -> None:
        self._xlib.XCloseDisplay(self._display)

    def offered(self) -> set[int]:
        listed = self.convert(self.atom("TARGETS"))
        whole = len(listed) - len(listed) % ctypes.sizeof(c_ulong)
        return set(memoryview(listed[:whole]).cast("L"))

    def atom(self, name: str) -> int:
        return int(self._xlib.XInternAtom(self._display, name.encode(), False))

    def convert(self, target: int) -> bytes:
        request = (self.atom("CLIPBOARD"), target, self._property, self._window, 0)
        self._xlib.XConvertSelection(self._display, *request)
        self._wait_for(_SELECTION_NOTIFY)
        kind, data = self._take()
        if kind != self.atom("INCR"):
            return data
        pieces = bytearray()
        while len(pieces) <= _MOST_BYTES:
            self._wait_for(_PROPERTY_NOTIFY)
            kind, data = self._take()
            if kind and not data:  # an empty piece ends it; no piece at all is our own deletion
                return bytes(pieces)
            pieces += data
        return b""

    def _wait_for(self, kind: int) -> None:
        event, deadline = (c_long * 24)(), time.monotonic() + _WAIT_SECONDS
        while not self._xlib.XCheckTypedWindowEvent(self._display, self._window, kind, event):
            if time.monotonic() > deadline:
                raise TimeoutError
            time.sleep(0.002)

    def _take(self) -> tuple[int, bytes]:
        """Reads the property and deletes it. Its type is 0 if there is none."""
        kind, bits, count, left, data = c_ulong(), c_int(), c_ulong(), c_ulong(), c_void_p()
        self._xlib.XGetWindowProperty(
            *(self._display, self._window, self._property, 0, _MOST_BYTES // 4, True, 0),
            *map(byref, (kind, bits, count, left, data)),
        )
        if not data:
            return kind.value, b""
        size = ctypes.sizeof(c_long) if bits.value == 32 else bits.value // 8  # as Xlib pads them
        content = ctypes.string_at(data, count.value * size)
        self._xlib.XFree(data)
        return kind.value, content
