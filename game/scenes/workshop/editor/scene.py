"""The deck editor: the list of cards, the form and the preview, side by side."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.model import Deck
from game.decks.progress import Progress
from game.i18n import _, format_number, ngettext
from game.scenes.context import AppScene, Context
from game.scenes.file_dialogs import show_folder
from game.scenes.progress_dialog import work_then
from game.scenes.workshop.deck_menus import play_deck
from game.scenes.workshop.editor.autosave import Autosave
from game.scenes.workshop.editor.card_list import CardList
from game.scenes.workshop.editor.deck_sheets import CategoriesSheet, DetailsSheet
from game.scenes.workshop.editor.edited_deck import EditedDeck
from game.scenes.workshop.form.attachments import Attachments
from game.scenes.workshop.form.card_form import CardForm
from game.scenes.workshop.form.card_preview import CardPreview
from game.scenes.workshop.preview.importer import Importer
from game.scenes.workshop.preview.scene import OpenDeck
from game.scenes.workshop.widgets.rows import excerpt, tool_row
from game.storage.decks.deck_file import DeckFile
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.input.keys import REMOTE_KEYS, run_shortcut
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset, rows
from game.ui.scene import Unsaved
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled
from game.ui.widgets.dialogs import Menu, Option, Prompt, options_for
from game.ui.widgets.icons import icon
from game.ui.widgets.page import page


def open_editor(app: Context, entry: DeckEntry, on_made: Callable[[DeckEntry], object]) -> None:
    """`on_made` gets any new deck that is made by importing from the editor."""

    def read(progress: Progress) -> tuple[DeckFile, EditedDeck]:
        file = app.library.open(entry.key, progress)
        return file, EditedDeck(app.stage, file.saved, file.folder)

    def show(opened: tuple[DeckFile, EditedDeck]) -> None:
        app.stage.push(EditorScene(app, *opened, on_made))

    work_then(app.stage, _("Opening the deck"), read, show, entry.path.name)


class EditorScene(AppScene):
    repeating_keys = (*REMOTE_KEYS, pygame.K_z, pygame.K_y)

    def __init__(
        self,
        app: Context,
        file: DeckFile,
        edited: EditedDeck,
        on_made: Callable[[DeckEntry], object],
    ) -> None:
        super().__init__(app)
        stage = app.stage
        self.edited, self._file = edited, file
        self._autosave = Autosave(app, file, edited, self.close)
        self._once_saved = self._autosave.once_saved
        self._list = CardList(stage, edited, lambda: stage.push(CategoriesSheet(self._autosave)))
        self._form = CardForm(stage, edited.slot, edited.write_card, self._list.new_card)
        self._preview = CardPreview(app, self._form)
        self._attachments = Attachments(app, self._form, edited.folder, edited.recheck_media)
        self.importer = Importer(app, on_made, OpenDeck(edited.folder, self._take_cards))

    def on_show(self) -> None:
        if self.edited.is_new_card:
            self.stage.focus("question")

    def on_hide(self) -> None:
        self._preview.stop()
        self._autosave.start()

    def save_before_quit(self) -> Unsaved | None:
        return self._autosave.rescue()

    def on_close(self) -> None:
        self._autosave.rescue()
        self._file.close()

    def on_back(self) -> None:
        if self.edited.ticked:
            self.edited.ticked = set()
        elif self._list.search.text:
            self._list.show_all()
        else:
            self._once_saved(self.close)

    def on_drop(self, path: Path) -> bool:
        if not self._attachments.take_file(path):  # a saved game would close the editor
            self._once_saved(partial(self.stage.on_stray_drop, path))
        return True

    def update(self, seconds: float) -> bool:
        self._autosave.update(seconds)
        self._autosave.watch(seconds)
        return self._list.update(seconds) | self._preview.update(seconds)

    def on_key(self, event: Event) -> bool:
        edited = self.edited
        shortcuts: dict[int, Action] = {
            pygame.K_z: edited.redo if event.mod & pygame.KMOD_SHIFT else edited.undo,
            pygame.K_y: edited.redo,
            pygame.K_d: edited.duplicate,
            pygame.K_n: self._list.new_card,
            pygame.K_f: partial(self.stage.focus, "search"),
            pygame.K_s: partial(self._once_saved, partial(self.stage.notices.say, _("Saved."))),
            pygame.K_v: self._paste,
            pygame.K_o: self.importer.choose_file,
        }
        if step := REMOTE_KEYS.get(event.key):
            self._list.go(step)
            return True
        return run_shortcut(event, shortcuts) or (not edited.ticked and self._form.on_key(event))

    def draw(self, ui: Frame) -> None:
        self._form.refresh()
        heading, body = page(ui, "", partial(self._once_saved, self.close))
        self._draw_heading(ui, heading)
        left, rest = cut_left(body, max(400, body.w * 0.28), 18)
        right, middle = cut_right(rest, body.w * 0.315, 20)
        self._list.draw(ui, left)
        ui.panel(middle)
        if self.edited.ticked:
            self._draw_ticked_tools(ui, inset(middle, 28, 24))
            self._preview.draw(ui, right, self._attachments.draw)
        else:
            self._form.draw(ui, inset(middle, 22, 20))
            tools, right = cut_bottom(right, 170, 14)
            self._preview.draw(ui, right, self._attachments.draw)
            ui.panel(tools)
            self._draw_card_tools(ui, inset(tools, 16, 18))

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        play, rest = cut_right(inset(rect, 0, 3), 190, 12)
        more, rest = cut_right(rest, 190, 12)
        arrows, rest = cut_right(rest, 164, 16)
        state, rest = cut_right(rest, 210, 8)
        self._draw_title(ui, FRect(rect.x - 28, rest.y, rest.w + 28, rest.h))
        self._draw_state(ui, state)
        undo, redo = columns(arrows, 2, 8)
        edited, history = self.edited, self.edited.history
        button(ui, "undo", undo, "", edited.undo if history.next_undo else None, icon="undo")
        button(ui, "redo", redo, "", edited.redo if history.next_redo else None, icon="redo")
        button(ui, "more", more, _("Deck"), self._offer_more, icon="down")
        start = partial(self._once_saved, self._play)
        button(ui, "play", play, _("Play"), start, "good", "play", 30)

    def _draw_title(self, ui: Frame, rect: FRect) -> None:
        title, room = excerpt(self.edited.deck.title), cut_right(rect, 48)[1]
        used = ui.text(title, room, 42, ui.theme.accent, Face.BOLD)
        area = FRect(rect.topleft, (used.w + 48, rect.h))
        touch = ui.spot(Hotspot("details", area, self._edit_details))
        ink = ui.theme.accent if touch.hover else ui.theme.muted
        icon(ui, "pencil", centred((area.right - 18, area.centery), 28), ink)

    def _draw_state(self, ui: Frame, rect: FRect) -> None:
        if self._autosave.stuck:
            button(ui, "unsaved", rect, _("Not saved"), self._autosave.explain, "danger", size=26)
        elif self._autosave.unsaved:
            ui.text(_("Saving…"), rect, 24, ui.theme.muted, align="right")
        else:
            used = ui.text(_("Saved"), rect, 24, ui.theme.good, align="right")
            icon(ui, "tick", centred((used.x - 20, rect.centery), 24), ui.theme.good)

    def _draw_card_tools(self, ui: Frame, rect: FRect) -> None:
        edited = self.edited
        category, tools = rows(rect, 2, 12)
        place = labelled(ui, category, _("Category"))
        drop_down(ui, "move", place, excerpt(self._form.slot.category_name), self._offer_categories)
        arrows, rest = cut_left(tools, 116, 8)
        for name, step, place in zip(("up", "down"), (-1, 1), columns(arrows, 2, 8), strict=True):
            shift = None if edited.is_new_card else partial(edited.shift, step)
            button(ui, name, place, "", shift, icon=name, size=24, repeats=True)
        others = (
            ("duplicate", _("Duplicate"), "copy", None if edited.is_new_card else edited.duplicate),
            ("delete", _("Delete"), "bin", None if edited.is_new_card else edited.delete),
        )
        tool_row(ui, rest, others, 24, 8, may_shorten=True)

    def _draw_ticked_tools(self, ui: Frame, rect: FRect) -> None:
        edited = self.edited
        heading, rest = cut_top(rect, 90, 10)
        count = len(edited.ticked)
        words = ngettext("{count} card ticked", "{count} cards ticked", count)
        words = words.format(count=format_number(count))
        ui.text(words, heading, 40, face=Face.BOLD, align="centre")
        for name, label, sign, action in (
            ("move", _("Move to a category"), "folder", self._offer_categories),
            ("up", _("Move up"), "up", partial(edited.shift, -1)),
            ("down", _("Move down"), "down", partial(edited.shift, 1)),
            ("duplicate", _("Duplicate"), "copy", edited.duplicate),
            ("delete", _("Delete"), "bin", edited.delete),
        ):
            place, rest = cut_top(rest, 76, 16)
            button(ui, name, place, label, action, icon=sign, repeats=name in ("up", "down"))
        every, none = rows(cut_top(rest.move(0, 28), 152)[0], 2, 16)
        label = _("Tick all in the list")
        button(ui, "tick-all", every, label, self._list.tick_all, "quiet", "tick")
        button(ui, "tick-none", none, _("Untick all"), edited.ticked.clear, "quiet", "close")

    def _offer_categories(self) -> None:
        edited, stage = self.edited, self.stage
        homes = {place.category for place in edited.selection or [edited.place]}
        home = homes.pop() if len(homes) == 1 else -1

        def move(category: int) -> None:
            if category != home:
                edited.move(category)

        names = dict(enumerate(excerpt(category.name) for category in edited.deck.categories))
        options, question = options_for(names, home, move), _("What is the new category called?")
        prompt = Prompt(stage, question, "", edited.move_to_new_category)
        options.append(Option(_("New category…"), partial(stage.push, prompt)))
        stage.push(Menu(stage, _("Move to"), options))

    def _offer_more(self) -> None:
        autosave, folder = self._autosave, self.edited.folder
        options = [
            Option(_("Title, description and language"), self._edit_details),
            Option(_("Add cards from a file"), self.importer.choose_file),
            Option(_("Paste cards"), self.importer.paste),
            Option(_("Export or print"), autosave.export),
            Option(_("Earlier versions"), partial(self._once_saved, autosave.offer_versions)),
            Option(_("Open the deck’s folder"), partial(show_folder, self.app, folder)),
        ]
        self.stage.push(Menu(self.stage, _("This deck"), options))

    def _edit_details(self) -> None:
        self.stage.push(DetailsSheet(self._autosave))

    def _take_cards(self, imported: Deck) -> None:
        self._list.show_all()
        self.edited.take(imported)

    def _paste(self) -> None:
        if not self._attachments.paste():
            self.importer.paste()

    def _play(self) -> None:
        play_deck(self.app, self.app.library.key_of(self._file.path), self.edited.deck)
