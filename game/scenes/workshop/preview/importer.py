"""The three ways in for cards: a dropped file, a file dialog, and the clipboard."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from game.decks.importing.importer import Imported
from game.decks.progress import Progress
from game.i18n import _
from game.scenes.context import Context
from game.scenes.file_dialogs import choose_file
from game.scenes.files.merging import open_backup
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.preview.damaged import cards_or_the_text, file_or_its_text
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.preview.scene import ImportPreview, OpenDeck
from game.storage.decks.library import DeckEntry
from game.storage.paths import is_backup
from game.ui.clipboard import read_clipboard


@dataclass
class Importer:
    """Each way leads to the preview. `on_made` gets the deck, if a new one is made there."""

    app: Context
    on_made: Callable[[DeckEntry], object]
    open_deck: OpenDeck | None = None

    def read_file(self, path: Path) -> None:
        if is_backup(path):
            open_backup(self.app, path)
        else:
            self._preview(path.name, partial(file_or_its_text, path))

    def choose_file(self) -> None:
        # No filter: the content tells the format, and some formats have no extension.
        choose_file(self.app, _("Import questions"), [], self.read_file)

    def paste(self) -> None:
        text = read_clipboard()
        self._preview(_("The clipboard"), partial(cards_or_the_text, text, ""))

    def _preview(self, source: str, read: Callable[[Progress], Imported]) -> None:
        def show(review: Review) -> None:
            preview = ImportPreview(self.app, source, review, self.on_made, self.open_deck)
            self.app.stage.push(preview)
            if review.imported.words:
                preview.make_word_cards()

        title = _("Reading the questions")
        work_then(self.app.stage, title, lambda progress: Review(read(progress)), show, source)
