"""Turns a bare list of words into picture, spelling or listening cards."""

from collections.abc import Callable
from functools import partial

from pygame import FRect

from game.decks.model import Deck
from game.decks.words.lookup import language_of, picture_for
from game.decks.words.word_list import MAX_WORDS, split_words, word_deck
from game.i18n import _, current_language, format_number, ngettext
from game.languages import LANGUAGES
from game.scenes.context import AppScene, Context
from game.scenes.workshop.form.emoji_picker import EmojiPicker
from game.scenes.workshop.widgets.rows import excerpt, grown, row_button
from game.text.emoji import NamedEmoji
from game.ui.frame import Frame
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, inset
from game.ui.scene import Unsaved
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.choices import segments
from game.ui.widgets.dialogs import Dialog, Option, menu_box, options_for
from game.ui.widgets.icons import icon
from game.ui.widgets.page import page, section
from game.ui.widgets.scroll import RowList
from game.ui.widgets.text_field import TextField

_TILE_WIDTH, _TILE_HEIGHT, _LONGEST_LIST = 220, 150, 20_000


class WordCards(AppScene):
    def __init__(self, app: Context, text: str, on_made: Callable[[Deck], object]) -> None:
        """`text` is the list, and may be empty. The screen closes, then calls `on_made`."""
        super().__init__(app)
        self._on_made, self._given = on_made, text
        self._field = TextField(
            "words",
            text,
            placeholder=_("Type or paste your words, one on each line."),
            on_change=self._read,
            multiline=True,
            max_length=_LONGEST_LIST,
        )
        self._tiles = RowList("pictures")
        self._kind, self._chosen_language = "picture", ""
        self._changed: dict[str, str] = {}
        self._read(text)

    def on_show(self) -> None:
        if not self._words:
            self.stage.focus("words")

    def save_before_quit(self) -> Unsaved | None:
        changed = self._changed or (self._words and self._field.text != self._given)
        return Unsaved(_("Your words have not been made into cards yet.")) if changed else None

    def close(self) -> None:
        if unsaved := self.save_before_quit():
            options = [Option(_("Keep editing")), Option(_("Discard"), super().close, "danger")]
            question = _("Leave without the cards?")
            self.stage.push(Dialog(self.stage, question, unsaved.message, options))
        else:
            super().close()

    def draw(self, ui: Frame) -> None:
        body = page(ui, _("MY WORDS"), self.close)[1]
        footer, body = cut_bottom(body, 84, 20)
        left, right = cut_left(body, body.w * 0.27, 20)
        language, room = cut_bottom(section(ui, left, _("Words")), 64, 12)
        self._field.draw(ui, room, 30, problem=len(self._words) > MAX_WORDS)
        options = options_for(LANGUAGES, self._language, self._set_language)
        menu_box(ui, self.stage, "language", language, _("Language"), options)
        advice, room = cut_bottom(section(ui, right, _("Pictures")), grown(ui, 64), 8)
        ui.text(self._advice(), advice, 24, ui.theme.muted)
        self._draw_tiles(ui, room)
        make, kinds = cut_right(footer, 440, 28)
        names = {"picture": _("Pictures"), "spell": _("Spelling"), "listen": _("Listening")}
        kinds = inset(cut_left(kinds, min(kinds.w, 900))[0], 0, 6)
        segments(ui, "kind", kinds, names, self._kind, partial(setattr, self, "_kind"))
        count = len(self._words)
        label = ngettext("Make {count} card", "Make {count} cards", count)
        label = label.format(count=format_number(count))
        action = self._make if 0 < count <= MAX_WORDS else None
        button(ui, "make", make, label, action, "primary", "tick")

    def _advice(self) -> str:
        if len(self._words) > MAX_WORDS:
            return _("A list may have {limit} words. Remove some.").format(limit=MAX_WORDS)
        if self._kind == "spell":
            return _("Players hear the word, see its picture, and spell it.")
        if self._kind == "listen":
            return _("Players hear the word, and choose its picture.")
        if all(self._pictures.values()):
            return _("Players see the picture, and choose its word. Click a picture to change it.")
        return _("A word with no picture gets a spelling card. Click it to give it a picture.")

    def _draw_tiles(self, ui: Frame, rect: FRect) -> None:
        words, across = list(self._pictures), int(rect.w // _TILE_WIDTH)
        if not words:
            places = columns(centred(rect.center, 540, 150), 3)
            for emoji, place in zip("🐕🍎🚲", places, strict=True):
                draw_emoji(ui, emoji, place, 0.35)
        for index, cell in self._tiles.cells(ui, rect, len(words), across, _TILE_HEIGHT):
            self._draw_tile(ui, cell, index, words[index])

    def _draw_tile(self, ui: Frame, rect: FRect, index: int, word: str) -> None:
        touch = row_button(ui, f"word:{index}", rect, partial(self._change, word))
        name, place = cut_bottom(inset(rect, 8), 44)
        ui.text(excerpt(word), name, 26, face=Face.BOLD, align="centre", max_lines=1)
        if emoji := self._pictures[word]:
            draw_emoji(ui, emoji, place.move(0, 3 * touch.pressed))
            corner = centred((rect.right - 26, rect.y + 26), 44)
            remove = partial(self._set, word, "")
            button(ui, f"remove:{index}", corner, "", remove, "quiet", "close", 22)
        else:
            icon(ui, "plus", centred(place.center, 48), ui.theme.muted)

    def _read(self, text: str) -> None:
        self._words = split_words(text)
        words = self._words[:MAX_WORDS]
        self._language = self._chosen_language or language_of(words, current_language())
        self._pictures = {
            word: self._changed.get(word, picture_for(word, self._language)) for word in words
        }

    def _change(self, word: str) -> None:
        def chosen(found: NamedEmoji) -> None:
            self._set(word, found.emoji)

        self.stage.push(EmojiPicker(self.stage, word, chosen, self._language))

    def _set(self, word: str, emoji: str) -> None:
        self._changed[word] = self._pictures[word] = emoji

    def _set_language(self, code: str) -> None:
        self._chosen_language = code
        self._read(self._field.text)

    def _make(self) -> None:
        super().close()
        self._on_made(word_deck(self._pictures, self._kind, self._language))
