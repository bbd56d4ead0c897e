"""How long work reports where it is, and how it is stopped."""

from collections.abc import Callable

# Called with the share done, 0 to 1. It may raise CancelledError to stop the work.
Progress = Callable[[float], None]


class CancelledError(Exception):
    """The user stopped the work."""


def unwatched(share: float) -> None:
    """Progress for work that nobody watches."""
