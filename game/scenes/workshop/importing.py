"""Imports a file that was dropped on the window, whichever screen is showing."""

from functools import partial
from pathlib import Path
from typing import Protocol, runtime_checkable

from game.scenes.context import Context
from game.scenes.workshop.library import LibraryScene
from game.scenes.workshop.preview.importer import Importer
from game.scenes.workshop.preview.scene import ImportPreview
from game.storage.decks.library import DeckEntry


@runtime_checkable
class _TakesDecks(Protocol):
    """A screen that has a use of its own for what is imported, as the editor and a set-up have."""

    importer: Importer


def import_deck(app: Context, path: Path) -> None:
    scenes = reversed(app.stage.scenes)
    screen = next(one for one in scenes if not (one.overlay or isinstance(one, ImportPreview)))
    if isinstance(screen, _TakesDecks):
        screen.importer.read_file(path)
    else:
        Importer(app, partial(_edit_in_library, app)).read_file(path)


def _edit_in_library(app: Context, entry: DeckEntry) -> None:
    scenes = reversed(app.stage.scenes)
    library = next((scene for scene in scenes if isinstance(scene, LibraryScene)), None)
    if library is None:
        app.stage.push(library := LibraryScene(app))
    library.edit(entry)
