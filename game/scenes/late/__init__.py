"""What the title's first frame does without. Each file here is reached through a LazyModule."""

import threading
from importlib import import_module
from typing import TYPE_CHECKING

from game.lazy import LazyModule

if TYPE_CHECKING:
    from game.scenes.late import services as services
else:
    services = LazyModule("game.scenes.late.services")  # the window and the commands share it


def import_after(seconds: float) -> threading.Timer:
    """Imports the screens on a thread, so that the first click need not wait for them."""
    timer = threading.Timer(seconds, _import_screens)
    timer.daemon = True
    timer.start()
    return timer


def _import_screens() -> None:
    for name in ("screens", "services", "menus"):
        import_module(f"{__name__}.{name}")
