"""The commands that load the importer, which is too slow to import for any other."""

from game.commands import classes, deck

__all__ = ["classes", "deck"]
