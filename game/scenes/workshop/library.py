"""The list of decks, and all that can be done to a deck as a whole."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.decks.checks import quoted
from game.decks.model import Deck
from game.i18n import _, format_number
from game.scenes.file_dialogs import show_folder
from game.scenes.progress_dialog import change_then, work_then
from game.scenes.workshop.deck_browser import DeckBrowser
from game.scenes.workshop.deck_menus import choose_version, offer_export, play_deck, time_text
from game.scenes.workshop.widgets.rows import excerpt, tool_row
from game.storage.decks.library import DeckEntry
from game.storage.decks.trash import DeletedDeck
from game.storage.decks.versions import Version, list_versions
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import columns, cut_right, cut_top, inset
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Menu, Option, Prompt
from game.ui.widgets.page import page


class LibraryScene(DeckBrowser):
    actions_height = 158

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("DECKS"), self.close)
        folder, heading = cut_right(inset(heading, 0, 4), 300, 16)
        deleted = self.listing.deleted
        label = _("Deleted ({count})").format(count=format_number(len(deleted)))
        offer = self._offer_deleted if deleted else None
        button(ui, "deleted", cut_right(heading, 300)[0], label, offer, "quiet", "bin")
        button(ui, "folder", folder, _("Open folder"), self._open_folder, "quiet", "folder")
        self.draw_body(ui, body)

    def draw_actions(self, ui: Frame, rect: FRect, entry: DeckEntry) -> None:
        def offered(action: Callable[[DeckEntry], object], possible: object) -> Action | None:
            return partial(action, entry) if possible else None

        top, bottom = cut_top(rect, 80, 16)
        play, edit = columns(top, 2, 14)
        has_cards = entry.card_count or entry.ready
        start = offered(self._play, has_cards)
        button(ui, "play", play, _("Play this deck"), start, "primary", "play", 34)
        if entry.readable:
            self.draw_edit(ui, edit, entry)
        else:
            rescue = partial(self._offer_versions, entry)
            button(ui, "versions", edit, _("Earlier versions"), rescue, "cream", "clock", 34)
        can_rename = entry.readable and not entry.built_in
        others = (
            ("duplicate", _("Duplicate"), "copy", offered(self._duplicate, entry.readable)),
            ("rename", _("Rename"), "pencil", offered(self._rename, can_rename)),
            ("export", _("Export"), "export", offered(self._export, has_cards)),
            ("delete", _("Delete"), "bin", offered(self._delete, not entry.built_in)),
        )
        tool_row(ui, bottom, others, 25, 10)

    def _with_deck(self, entry: DeckEntry, then: Callable[[Deck], object]) -> None:
        load = partial(self.app.library.load, entry.key)
        work_then(self.stage, _("Reading the deck"), load, lambda reading: then(reading.deck))

    def _make(self, title: str, make: Callable[[], DeckEntry]) -> None:
        change_then(self.stage, title, make, lambda entry: self.select(entry.key))

    def _play(self, entry: DeckEntry) -> None:
        self._with_deck(entry, partial(play_deck, self.app, entry.key))

    def _export(self, entry: DeckEntry) -> None:
        self._with_deck(entry, lambda deck: offer_export(self.app, deck, entry.folder))

    def _duplicate(self, entry: DeckEntry) -> None:
        self._make(_("Copying the deck"), partial(self.app.library.duplicate, entry.key))

    def _rename(self, entry: DeckEntry) -> None:
        def named(title: str) -> None:
            self._make(_("Renaming the deck"), partial(self.app.library.rename, entry.key, title))

        self.stage.push(Prompt(self.stage, _("Rename the deck"), entry.title, named))

    def _delete(self, entry: DeckEntry) -> None:
        told = _("{name} is now under Deleted, where you can bring it back.")
        say = partial(self.stage.notices.say, told.format(name=quoted(entry.title)))
        delete = partial(self.app.library.delete, entry.key)
        change_then(self.stage, _("Deleting the deck"), delete, lambda _deleted: say())

    def _offer_versions(self, entry: DeckEntry) -> None:
        def put_back(version: Version) -> None:
            restore = partial(self.app.library.put_back, entry.key, version)
            self._make(_("Restoring the deck"), restore)

        choose_version(self.stage, list_versions(entry.path), put_back)

    def _offer_deleted(self) -> None:
        def bring_back(deck: DeletedDeck) -> None:
            self._make(_("Restoring the deck"), partial(self.app.library.restore, deck))

        options = [
            Option(excerpt(deck.title), partial(bring_back, deck), detail=time_text(deck.time))
            for deck in self.listing.deleted
        ]
        self.stage.push(Menu(self.stage, _("Bring back a deleted deck"), options))

    def _open_folder(self) -> None:
        entry = self.chosen
        folder = entry.folder if entry and not entry.built_in else self.app.library.own
        show_folder(self.app, folder)
