"""The three ways in for cards: a dropped file, a file dialog, and the clipboard."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from game.decks.importing.importer import Imported, import_file, import_text
from game.decks.progress import Progress
from game.i18n import _
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file
from game.scenes.files.merging import open_backup
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.preview.scene import ImportPreview, OpenDeck
from game.storage.decks.library import DeckEntry
from game.storage.paths import is_backup
from game.ui.clipboard import read_clipboard


class Importer:
    """Each way leads to the preview. `on_made` gets the deck, if a new one is made there."""

    def __init__(
        self,
        app: Context,
        on_made: Callable[[DeckEntry], object],
        open_deck: OpenDeck | None = None,
    ) -> None:
        self._app, self._on_made, self._open_deck = app, on_made, open_deck

    def read_file(self, path: Path) -> None:
        if is_backup(path):
            open_backup(self._app, path)
        else:
            self._preview(path.name, partial(import_file, path, lenient=True))

    def choose_file(self) -> None:
        # No filter: the content tells the format, and some formats have no extension.
        choose_file(self._app, _("Import questions"), [], self.read_file)

    def paste(self) -> None:
        text = read_clipboard()
        self._preview(_("The clipboard"), partial(import_text, text, "", lenient=True))

    def _preview(self, source: str, read: Callable[[Progress], Imported]) -> None:
        app = self._app

        def review(progress: Progress) -> Review:
            return Review(read(progress))

        def show(review: Review) -> None:
            preview = ImportPreview(app, source, review, self._on_made, self._open_deck)
            app.stage.push(preview)
            if review.imported.words:
                preview.make_word_cards()

        work_then(app.stage, _("Reading the questions"), review, show, source)
