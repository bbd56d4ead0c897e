"""Everything else that the title and the main loop lead to."""

from game.scenes import narrator, opening, quitting
from game.scenes.classes import report
from game.scenes.files import backup, merging
from game.scenes.menus import history, parked, settings
from game.scenes.workshop import library
from game.storage import error_log, leftovers
from game.ui.widgets import dialogs

__all__ = [
    "backup",
    "dialogs",
    "error_log",
    "history",
    "leftovers",
    "library",
    "merging",
    "narrator",
    "opening",
    "parked",
    "quitting",
    "report",
    "settings",
]
