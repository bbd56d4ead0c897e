"""The one way to import a module late, for those that would slow the launch or a command.

Write it at the top of the file, so that mypy and import-linter still see the import:

    if TYPE_CHECKING:
        from game.decks.export.paper import kit
    else:
        kit = LazyModule("game.decks.export.paper.kit")

Each one must save time that a benchmark can show. tests/test_architecture.py lists them.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__all__ = ["LazyModule", "ctypes"]


class LazyModule:
    """Stands in for a module, and imports it when one of its names is first used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, attribute: str) -> Any:
        return getattr(import_module(self._name), attribute)


if TYPE_CHECKING:
    import ctypes
else:
    ctypes = LazyModule("ctypes")  # for the files that the title's first frame imports
