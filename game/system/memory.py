"""Gives freed memory back to the system."""

import contextlib
import sys

from game.lazy import ctypes


def release_freed_memory() -> None:
    """glibc keeps the gaps that dropped pictures leave in its heap, until it is asked."""
    if sys.platform == "linux":
        with contextlib.suppress(OSError, AttributeError):  # another C library
            ctypes.CDLL(None).malloc_trim(0)
