"""What the Decks screen and the picker share: finding a deck, a look at it, and adding one."""

from abc import abstractmethod
from collections.abc import Sequence
from functools import partial
from typing import Any

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.ready.model import Subject, Variants
from game.i18n import _, current_language
from game.languages import LANGUAGES
from game.scenes.context import AppScene, Context
from game.scenes.progress_dialog import change_then
from game.scenes.workshop.deck_listing import DeckFilter, DeckListing, Tab, language_name
from game.scenes.workshop.deck_summary import SUBJECT_EMOJI, DeckSummary, draw_deck_row
from game.scenes.workshop.editor.scene import open_editor
from game.scenes.workshop.preview.importer import Importer
from game.scenes.workshop.widgets.rows import caption, grown, icon_beside, row_button
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.input.keys import run_shortcut
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Prompt, menu_box, options_for
from game.ui.widgets.scroll import STEPS, RowList
from game.ui.widgets.text_field import TextField

AGES = range(4, 17)


class DeckBrowser(AppScene):
    actions_height: float

    def __init__(self, app: Context, recent: Sequence[str] = (), used_by: str = "") -> None:
        """`recent`: the keys of the decks to list first. Their rows are marked with `used_by`."""
        super().__init__(app)
        self.listing = DeckListing(app, recent)
        self.importer = Importer(app, self.take_imported)
        self._used_by = used_by
        self._summary = DeckSummary(app.stage)
        self._list = RowList("decks")
        self._search = TextField(
            "search",
            placeholder=_("Search decks"),
            on_change=self._on_search,
            on_submit=lambda: self.stage.focus("decks"),
            max_length=120,
        )
        self._filter = DeckFilter(current_language())
        self._key = ""  # of the chosen row
        self._variants: dict[str, DeckEntry] = {}  # by the key of the row that each stands in

    def take_imported(self, entry: DeckEntry) -> None:
        self.edit(entry)

    @abstractmethod
    def draw_actions(self, ui: Frame, rect: FRect, entry: DeckEntry) -> None: ...

    @property
    def chosen(self) -> DeckEntry | None:
        row = self._chosen_row()
        return row and self._variants.get(row.key, row)

    def select(self, key: str) -> None:
        """Chooses one of the user's decks, and clears any filter that would hide it."""
        self._key = key
        self._search.set_text("")
        self._filter = DeckFilter(current_language(), "own" if self._filter.tab == "own" else "all")

    def edit(self, entry: DeckEntry) -> None:
        """Opens the editor above this screen, on a copy if the deck is a ready one."""
        if entry.built_in:
            copy = partial(self.app.library.duplicate, entry.key)
            change_then(self.stage, _("Making your copy"), copy, self.edit)
        else:
            self.select(entry.key)
            open_editor(self.app, entry, self.edit)

    def on_show(self) -> None:
        self.listing.refresh()

    def update(self, seconds: float) -> bool:
        self.listing.update(seconds, self.chosen)
        return False

    def on_key(self, event: Event) -> bool:
        actions: dict[int, Action] = {
            pygame.K_v: self.importer.paste,
            pygame.K_o: self.importer.choose_file,
            pygame.K_n: self._new,
            pygame.K_f: partial(self.stage.focus, "search"),
        }
        return run_shortcut(event, actions)

    def draw_body(self, ui: Frame, body: FRect) -> None:
        tabs, body = cut_top(body, 72, 16)
        strip, body = cut_bottom(body, 112, 16)
        left, right = cut_left(body, body.w * 0.42, 20)
        self._draw_tabs(ui, tabs)
        ui.panel(left)
        self._draw_list(ui, self._draw_filters(ui, inset(left, 20)))
        ui.panel(right)
        if entry := self.chosen:
            actions, room = cut_bottom(inset(right, 28, 22), self.actions_height, 18)
            if entry.ready and entry.ready.variants:
                below, room = cut_bottom(room, 92, 10)
                self._draw_variants(ui, below, entry.key, entry.ready.variants)
            self._summary.draw(ui, room, entry, self.listing.reading(entry))
            self.draw_actions(ui, actions, entry)
        self._draw_ways_in(ui, strip)

    def draw_edit(self, ui: Frame, rect: FRect, entry: DeckEntry) -> None:
        label = _("Edit a copy") if entry.built_in else _("Edit")
        edit = partial(self.edit, entry) if entry.readable else None
        button(ui, "edit", rect, label, edit, "cream", "pencil", 34)

    def _draw_tabs(self, ui: Frame, rect: FRect) -> None:
        tabs: list[tuple[Tab, str, str, str]] = [
            ("all", "all", "", _("All decks")),
            ("own", "own", "📝", _("My decks")),
            *((one, one.name.lower(), SUBJECT_EMOJI[one], _(one.value)) for one in Subject),
        ]
        widths = [ui.measure(tab[3], 26, Face.BOLD)[0] + 48 * bool(tab[2]) for tab in tabs]
        scale = (rect.w - 8 * (len(tabs) - 1)) / sum(width + 32 for width in widths)
        for (tab, name, emoji, label), width in zip(tabs, widths, strict=True):
            place, rect = cut_left(rect, (width + 32) * scale, 8)
            choose = partial(self._narrow, tab=tab)
            row_button(ui, f"subject:{name}", place, choose, tab == self._filter.tab)
            room = centred(place.center, min(width + 4, place.w - 12), place.h - 6)
            if emoji and scale > 0.9:
                mark, room = cut_left(room, 40, 8)
                draw_emoji(ui, emoji, centred(mark.center, 40))
            ui.text(label, room, 26, face=Face.BOLD, align="centre")

    def _draw_filters(self, ui: Frame, rect: FRect) -> FRect:
        """Returns the room that is left."""
        search, rect = cut_top(rect, 60, 10)
        self._search.draw(ui, search, 28)
        if self._filter.tab == "own":
            return rect
        row, rect = cut_top(rect, 60, 10)
        left, right = columns(row, 2, 10)
        ages = {0: _("Any age")} | {age: _("Age {age}").format(age=age) for age in AGES}
        options = options_for(ages, self._filter.age, lambda age: self._narrow(age=age))
        menu_box(ui, self.stage, "age", left, _("How old are the players?"), options)
        names = {code: language_name(code) for code in LANGUAGES}
        options = options_for(names, self._filter.language, lambda to: self._narrow(language=to))
        menu_box(ui, self.stage, "language", right, _("Which language are the cards in?"), options)
        return rect

    def _draw_list(self, ui: Frame, rect: FRect) -> None:
        listed, chosen = self.listing.listed(self._filter), self._chosen_row()
        if chosen is None:
            words = _("No deck fits. Try another word, subject or age.")
            if not self.listing.is_read:
                words = _("Reading the decks…")
            elif self._filter.tab == "own" and not self.listing.own:
                words = _("You have no decks yet. Add your questions below, or copy a ready deck.")
            ui.text(words, inset(rect, 20), 28, ui.theme.muted, align="centre")
            return
        self._list.follow(listed.index(chosen), (self._filter, chosen.key))
        on_key = partial(self._on_list_key, listed, chosen)
        for index, row in self._list.rows(ui, rect, len(listed), grown(ui, 92), on_key):
            entry = listed[index]
            choose = partial(self._choose, entry)
            row_button(ui, f"deck:{entry.key}", row, choose, entry is chosen, focusable=False)
            draw_deck_row(ui, row, entry, self._used_by * (entry in self.listing.recent))

    def _draw_variants(self, ui: Frame, rect: FRect, key: str, ways: Sequence[Variants]) -> None:
        for index, place in enumerate(columns(rect, len(ways), 14)):
            label, place = cut_top(place, 32)
            caption(ui, label, ways[index].label)
            options = options_for(ways[index].decks, key, self._choose_variant)
            menu_box(ui, self.stage, f"variant:{index}", place, ways[index].label, options)

    def _draw_ways_in(self, ui: Frame, rect: FRect) -> None:
        ui.panel(rect)
        buttons, words = cut_right(inset(rect, 24, 8), max(660, rect.w * 0.46), 16)
        words = icon_beside(ui, words, "import", ui.theme.accent, 52, 18)
        above, below = cut_top(words, words.h * 0.52)
        ui.text(_("Drop your questions on this window"), above, 30, face=Face.BOLD)
        sources = _("Excel, Word, PDF, Kahoot, Quizlet…")
        ui.text(sources, below, 24, ui.theme.muted, valign="top")
        file, paste, new = columns(inset(buttons, 0, 12), 3, 12)
        button(ui, "import", file, _("Import a file"), self.importer.choose_file)
        button(ui, "paste", paste, _("Paste cards"), self.importer.paste)
        button(ui, "new", new, _("New deck"), self._new, icon="plus")

    def _chosen_row(self) -> DeckEntry | None:
        listed = self.listing.listed(self._filter)
        return next((one for one in listed if one.key == self._key), listed[0] if listed else None)

    def _choose(self, entry: DeckEntry) -> None:
        self._key = entry.key
        self.stage.focus("decks")

    def _on_list_key(self, listed: list[DeckEntry], chosen: DeckEntry, event: Event) -> bool:
        if step := STEPS.get(event.key):
            self._key = listed[max(0, min(listed.index(chosen) + step, len(listed) - 1))].key
        return step is not None

    def _narrow(self, **changes: Any) -> None:
        self._filter, self._key = self._filter._replace(**changes), ""

    def _on_search(self, query: str) -> None:
        """A new search is of every subject."""
        self._narrow(query=query, tab=self._filter.tab if self._filter.query else "all")

    def _choose_variant(self, key: str) -> None:
        if row := self._chosen_row():
            self._variants[row.key] = self.app.library.entry(key)

    def _new(self) -> None:
        def named(title: str) -> None:
            new = partial(self.app.library.new, title)
            change_then(self.stage, _("Making the deck"), new, self.edit)

        self.stage.push(Prompt(self.stage, _("What is the new deck called?"), _("New deck"), named))
