"""The list of decks, and all that can be done to a deck as a whole."""

from collections.abc import Callable
from functools import partial

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.checks import quoted
from game.decks.model import Deck
from game.i18n import _, format_number
from game.scenes.context import AppScene, Context
from game.scenes.file_dialogs import show_folder
from game.scenes.progress_dialog import change_then, work_then
from game.scenes.workshop.deck_listing import DeckListing
from game.scenes.workshop.deck_summary import DeckSummary, draw_deck_row
from game.scenes.workshop.editor.scene import open_editor
from game.scenes.workshop.exporting import offer_export
from game.scenes.workshop.playing import play_deck
from game.scenes.workshop.preview.importer import Importer
from game.scenes.workshop.search import folded, matching
from game.scenes.workshop.version_menu import choose_version
from game.scenes.workshop.widgets.row_list import STEPS, RowList
from game.scenes.workshop.widgets.rows import excerpt, grown, row_slab, time_text
from game.scenes.workshop.widgets.shortcuts import shortcut
from game.storage.decks.library import DeckEntry
from game.storage.decks.trash import DeletedDeck
from game.storage.decks.versions import Version, list_versions
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Menu, Option, Prompt
from game.ui.widgets.icons import icon
from game.ui.widgets.page import page
from game.ui.widgets.text_field import TextField


class LibraryScene(AppScene):
    def __init__(self, app: Context) -> None:
        super().__init__(app)
        self._listing = DeckListing(app)
        self._summary = DeckSummary(app.stage)
        self._list = RowList("decks")
        self._search = TextField(
            "search",
            placeholder=_("Search decks"),
            on_submit=lambda: self.stage.focus("decks"),
            max_length=120,
        )
        self._importer = Importer(app, self.edit)
        self._key = ""
        self._more_shown = False
        self._revealed: DeckEntry | None = None

    def select(self, key: str) -> None:
        self._key = key
        self._search.set_text("")

    def edit(self, entry: DeckEntry) -> None:
        """Opens one of the user's decks, above this screen."""
        self.select(entry.key)
        open_editor(self.app, entry, self.edit)

    def on_show(self) -> None:
        self._listing.refresh()

    def update(self, seconds: float) -> bool:
        self._listing.update(seconds, self._chosen(self._listed()))
        return False

    def on_key(self, event: Event) -> bool:
        actions: dict[int, Action] = {
            pygame.K_v: self._importer.paste,
            pygame.K_o: self._importer.choose_file,
            pygame.K_n: self._new,
            pygame.K_f: partial(self.stage.focus, "search"),
        }
        if action := actions.get(shortcut(event)):
            action()
        return action is not None

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("DECKS"), self.close)
        folder, heading = cut_right(inset(heading, 0, 4), 300, 16)
        deleted = self._listing.deleted
        label = _("Deleted ({count})").format(count=format_number(len(deleted)))
        offer = self._offer_deleted if deleted else None
        button(ui, "deleted", cut_right(heading, 300)[0], label, offer, "quiet", "bin")
        button(ui, "folder", folder, _("Open folder"), self._open_folder, "quiet", "folder")
        strip, body = cut_bottom(body, 124, 20)
        left, right = cut_left(body, body.w * 0.42, 20)
        listed = self._listed()
        entry = self._chosen(listed)
        self._draw_list(ui, left, listed, entry)
        ui.panel(right)
        if entry:
            actions, room = cut_bottom(inset(right, 28, 22), 158, 22)
            self._summary.draw(ui, room, entry, self._listing.reading(entry))
            self._draw_actions(ui, actions, entry)
        self._draw_ways_in(ui, strip)

    def _draw_list(
        self, ui: Frame, rect: FRect, listed: list[DeckEntry], chosen: DeckEntry | None
    ) -> None:
        ui.panel(rect)
        search, room = cut_top(inset(rect, 20), 64, 12)
        self._search.draw(ui, search, 28)
        if chosen is None:
            words = (
                _("No deck has that title.") if self._listing.entries else _("Reading the decks…")
            )
            ui.text(words, room, 28, ui.theme.muted, align="centre")
            return
        if chosen != self._revealed:
            self._revealed = chosen
            self._list.reveal(listed.index(chosen))
        on_key = partial(self._on_list_key, listed, chosen)
        folded_away = bool(self._listing.more) and not self._shows_every_language
        count = len(listed) + folded_away
        for index, row in self._list.rows(ui, room, count, grown(ui, 98), on_key):
            if index == len(listed):
                label = _("More built-in decks")
                button(
                    ui, "more-decks", inset(row, 0, 10), label, self._show_more, "quiet", "globe"
                )
                continue
            entry = listed[index]
            choose = partial(self._choose, entry)
            touch = ui.spot(Hotspot(f"deck:{entry.key}", row, choose, focusable=False))
            row_slab(ui, row, touch, entry is chosen)
            draw_deck_row(ui, row, entry)

    def _draw_actions(self, ui: Frame, rect: FRect, entry: DeckEntry) -> None:
        def offered(action: Callable[[DeckEntry], object], possible: object) -> Action | None:
            return partial(action, entry) if possible else None

        top, bottom = cut_top(rect, 80, 16)
        play, edit = columns(top, 2, 14)
        start = offered(self._play, entry.card_count)
        button(ui, "play", play, _("Play this deck"), start, "primary", "play", 34)
        if entry.readable:
            label = _("Edit a copy") if entry.built_in else _("Edit")
            button(ui, "edit", edit, label, partial(self._edit, entry), "cream", "pencil", 34)
        else:
            rescue = partial(self._offer_versions, entry)
            button(ui, "versions", edit, _("Earlier versions"), rescue, "cream", "clock", 34)
        can_rename = entry.readable and not entry.built_in
        others = (
            ("duplicate", _("Duplicate"), "copy", offered(self._duplicate, entry.readable)),
            ("rename", _("Rename"), "pencil", offered(self._rename, can_rename)),
            ("export", _("Export"), "export", offered(self._export, entry.card_count)),
            ("delete", _("Delete"), "bin", offered(self._delete, not entry.built_in)),
        )
        widths = [ui.measure(other[1], 25, Face.BOLD)[0] for other in others]
        spare = (bottom.w - 30 - sum(widths)) / len(others)
        roomy = spare > 68
        for (name, label, sign, action), width in zip(others, widths, strict=True):
            place, bottom = cut_left(bottom, width + spare, 10)
            button(ui, name, place, label, action, icon=sign if roomy else "", size=25)

    def _draw_ways_in(self, ui: Frame, rect: FRect) -> None:
        ui.panel(rect)
        buttons, words = cut_right(inset(rect, 24, 12), max(660, rect.w * 0.46), 16)
        mark, words = cut_left(words, 52, 18)
        icon(ui, "import", centred(mark.center, 52), ui.theme.accent)
        above, below = cut_top(words, words.h * 0.52)
        ui.text(_("Drop your questions on this window"), above, 30, face=Face.BOLD)
        sources = _("Excel, Word, PDF, Kahoot, Quizlet…")
        ui.text(sources, below, 24, ui.theme.muted, valign="top")
        file, paste, new = columns(inset(buttons, 0, 14), 3, 12)
        button(ui, "import", file, _("Import a file"), self._importer.choose_file)
        button(ui, "paste", paste, _("Paste cards"), self._importer.paste)
        button(ui, "new", new, _("New deck"), self._new, icon="plus")

    def _listed(self) -> list[DeckEntry]:
        listing = self._listing
        entries = listing.entries + (listing.more if self._shows_every_language else [])
        found = matching(self._search.text, [folded(entry.title) for entry in entries])
        return [entries[index] for index in found]

    @property
    def _shows_every_language(self) -> bool:
        return self._more_shown or bool(self._search.text.strip())

    def _show_more(self) -> None:
        self._more_shown = True
        self._list.reveal(len(self._listing.entries) + min(3, len(self._listing.more) - 1))

    def _chosen(self, listed: list[DeckEntry]) -> DeckEntry | None:
        chosen = next((entry for entry in listed if entry.key == self._key), None)
        return chosen or next(iter(listed), None)

    def _choose(self, entry: DeckEntry) -> None:
        self._key = entry.key
        self.stage.focus("decks")

    def _on_list_key(self, listed: list[DeckEntry], chosen: DeckEntry, event: Event) -> bool:
        if step := STEPS.get(event.key):
            self._key = listed[max(0, min(listed.index(chosen) + step, len(listed) - 1))].key
        return step is not None

    def _with_deck(self, entry: DeckEntry, then: Callable[[Deck], object]) -> None:
        load = partial(self.app.library.load, entry.key)
        work_then(self.stage, _("Reading the deck"), load, lambda reading: then(reading.deck))

    def _make(self, title: str, make: Callable[[], DeckEntry]) -> None:
        change_then(self.stage, title, make, lambda entry: self.select(entry.key))

    def _play(self, entry: DeckEntry) -> None:
        self._with_deck(entry, partial(play_deck, self.app, entry.key))

    def _export(self, entry: DeckEntry) -> None:
        self._with_deck(entry, lambda deck: offer_export(self.app, deck, entry.folder))

    def _edit(self, entry: DeckEntry) -> None:
        self._key = entry.key
        if entry.built_in:
            copy = partial(self.app.library.duplicate, entry.key)
            change_then(self.stage, _("Making your copy"), copy, self.edit)
        else:
            open_editor(self.app, entry, self.edit)

    def _new(self) -> None:
        def named(title: str) -> None:
            new = partial(self.app.library.new, title)
            change_then(self.stage, _("Making the deck"), new, self.edit)

        self.stage.push(Prompt(self.stage, _("What is the new deck called?"), _("New deck"), named))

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
            for deck in self._listing.deleted
        ]
        self.stage.push(Menu(self.stage, _("Bring back a deleted deck"), options))

    def _open_folder(self) -> None:
        entry = self._chosen(self._listed())
        show_folder(
            self.app, entry.folder if entry and not entry.built_in else self.app.library.own
        )
