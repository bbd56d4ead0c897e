"""The editor's overlays for what belongs to the whole deck: its details and its categories."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from pygame import FRect

from game import colours
from game.decks import edits
from game.decks.checks import quoted
from game.decks.edits import Place
from game.i18n import _, format_number, ngettext, sort_key
from game.scenes.workshop.deck_listing import LANGUAGE_NAMES
from game.scenes.workshop.editor.autosave import Autosave
from game.scenes.workshop.editor.edited_deck import CHANGE_CATEGORIES, CHANGE_DETAILS
from game.scenes.workshop.widgets.rows import caption, card_count, excerpt, grown
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Dialog, Menu, Option, Overlay, Prompt, options_for
from game.ui.widgets.icons import icon
from game.ui.widgets.page import SHEET_MARGINS, sheet
from game.ui.widgets.scroll import RowList
from game.ui.widgets.text_field import TextField

_LONGEST_NAME = 120


class _DeckSheet(Overlay):
    """Edits take effect, and are saved, as they are made."""

    def __init__(self, autosave: Autosave) -> None:
        super().__init__(autosave.stage)
        self._edited, self._autosave = autosave.edited, autosave
        self._fields: dict[str, TextField] = {}

    def update(self, seconds: float) -> bool:
        self._autosave.update(seconds)
        return False

    def _field(
        self, ui: Frame, name: str, text: str, on_change: Callable[[str], None], long: bool = False
    ) -> TextField:
        if name not in self._fields:
            most = 2000 if long else _LONGEST_NAME
            self._fields[name] = TextField(
                name, text, on_change=on_change, multiline=long, max_length=most
            )
        # A name that is blank for the moment is not written to the deck.
        if ui.attention.focus != name:
            self._fields[name].set_text(text)
        return self._fields[name]


class DetailsSheet(_DeckSheet):
    def on_show(self) -> None:
        self.stage.focus("title")

    def draw(self, ui: Frame) -> None:
        deck, label = self._edited.deck, grown(ui, 40)
        rest = sheet(ui, _("Deck details"), 1000, SHEET_MARGINS + 3 * label + 420, self.close)

        def titled(words: str, height: float) -> FRect:
            nonlocal rest
            above, rest = cut_top(rest, label)
            caption(ui, above, words)
            place, rest = cut_top(rest, height, 16)
            return place

        self._field(ui, "title", deck.title, self._retitle).draw(ui, titled(_("Title"), 68))
        about = self._field(ui, "description", deck.description, self._describe, long=True)
        about.draw(ui, titled(_("Description"), 140), 28)
        language = _(LANGUAGE_NAMES.get(deck.language, "")) or excerpt(deck.language)
        place = titled(_("Language, for the voice that reads the cards"), 68)
        drop_down(ui, "language", place, language, self._offer_languages)
        done = cut_right(cut_bottom(rest, 72)[0], 260)[0]
        button(ui, "done", done, _("Done"), self.close, "primary")

    def _retitle(self, text: str) -> None:
        if title := text.strip():
            self._edited.describe(replace(self._edited.deck, title=title), CHANGE_DETAILS, "title")

    def _describe(self, text: str) -> None:
        deck = replace(self._edited.deck, description=text.strip())
        self._edited.describe(deck, CHANGE_DETAILS, "description")

    def _set_language(self, code: str) -> None:
        self._edited.describe(replace(self._edited.deck, language=code), CHANGE_DETAILS)

    def _offer_languages(self) -> None:
        stage, now = self.stage, self._edited.deck.language
        names = {code: _(name) for code, name in LANGUAGE_NAMES.items()}
        by_name = dict(sorted(names.items(), key=lambda item: (bool(item[0]), sort_key(item[1]))))
        options = options_for(by_name, now, self._set_language)
        other = Prompt(stage, _("Language code, such as sv or pt-BR"), now, self._set_language, 20)
        options.append(Option(_("Other…"), partial(stage.push, other)))
        stage.push(Menu(stage, _("Language"), options))


class CategoriesSheet(_DeckSheet):
    def __init__(self, autosave: Autosave) -> None:
        super().__init__(autosave)
        self._list = RowList("categories")

    def draw(self, ui: Frame) -> None:
        count, pitch = len(self._edited.deck.categories), 84
        body = sheet(ui, _("Categories"), 1380, SHEET_MARGINS + count * pitch + 100, self.close)
        footer, body = cut_bottom(body, 72, 26)
        for index, row in self._list.rows(ui, body, count, pitch):
            self._draw_row(ui, inset(row, 0, 6), index)
        add, rest = cut_left(footer, 340, 24)
        done, hint = cut_right(rest, 260, 24)
        button(ui, "add", add, _("New category"), self._add, icon="plus")
        words = _("A game has one category for each bomb colour.")
        ui.text(words, hint, 24, ui.theme.muted, align="centre")
        button(ui, "done", done, _("Done"), self.close, "primary")

    def _draw_row(self, ui: Frame, row: FRect, index: int) -> None:
        categories = self._edited.deck.categories
        category = categories[index]
        tools, rest = cut_right(row, 3 * 66 + 16, 20)
        swatches, rest = cut_right(rest, 6 * 64, 16)
        count, name = cut_right(rest, 170, 8)
        rename = partial(self._rename, index)
        self._field(ui, f"name:{index}", category.name, rename).draw(ui, name, 28)
        ui.text(card_count(len(category.cards)), count, 24, ui.theme.muted, align="centre")
        for colour, cell in zip(colours.COLOURS, columns(swatches, 6), strict=True):
            self._draw_swatch(ui, cell, index, colour)
        up, down, delete = columns(tools, 3, 8)
        for sign, place, to in (("up", up, index - 1), ("down", down, index + 1)):
            move = partial(self._move, index, to, sign) if 0 <= to < len(categories) else None
            button(ui, f"{sign}:{index}", place, "", move, icon=sign)
        button(ui, f"delete:{index}", delete, "", partial(self._ask_to_delete, index), icon="bin")

    def _draw_swatch(self, ui: Frame, cell: FRect, index: int, colour: str) -> None:
        touch = ui.spot(Hotspot(f"{colour}:{index}", cell, partial(self._paint, index, colour)))
        chosen = self._edited.colours[index] == colour
        side = 52 if chosen else 46 if touch.hover and not touch.pressed else 38
        if chosen:
            ui.box(centred(cell.center, 64), None, 20, ui.theme.text, 3)
        ui.box(centred(cell.center, side), colours.FILL[colour], 14)
        icon(ui, colours.SYMBOL[colour], centred(cell.center, side / 2), colours.INK[colour])

    def _rename(self, index: int, text: str) -> None:
        if name := text.strip():
            deck = edits.rename_category(self._edited.deck, index, name)
            self._edited.describe(deck, CHANGE_CATEGORIES, ("category", index))

    def _paint(self, index: int, colour: str) -> None:
        deck = edits.colour_category(self._edited.deck, index, colour)
        self._edited.describe(deck, CHANGE_CATEGORIES)

    def _add(self) -> None:
        index = len(self._edited.deck.categories)
        deck = edits.add_category(self._edited.deck, edits.numbered_category(index + 1))
        self._edited.rearrange(deck, CHANGE_CATEGORIES)
        self._list.reveal(index)
        self.stage.focus(f"name:{index}")

    def _move(self, index: int, to: int, button_name: str) -> None:
        edited = self._edited
        follows = {index: to, to: index}.get(edited.place.category, edited.place.category)
        deck = edits.move_category(edited.deck, index, to)
        edited.rearrange(deck, CHANGE_CATEGORIES, Place(follows, edited.place.card))
        self._list.reveal(to)
        self.stage.focus(f"{button_name}:{to}")

    def _ask_to_delete(self, index: int) -> None:
        edited = self._edited
        category = edited.deck.categories[index]

        def delete() -> None:
            edited.rearrange(edits.delete_category(edited.deck, index), CHANGE_CATEGORIES)

        if category.cards:
            message = ngettext(
                "Its {count} card will go with it. Undo brings everything back.",
                "Its {count} cards will go with it. Undo brings everything back.",
                len(category.cards),
            ).format(count=format_number(len(category.cards)))
            options = [Option(_("Delete"), delete, "danger"), Option(_("Keep it"), kind="primary")]
            title = _("Delete {name}?").format(name=quoted(category.name))
            self.stage.push(Dialog(self.stage, title, message, options))
        else:
            delete()
