"""Finds a colour emoji by its name, to be a card's picture."""

from collections.abc import Callable
from functools import partial

from game.decks.words.lookup import search_pictures
from game.i18n import _, current_language
from game.scenes.workshop.widgets.rows import grown, row_button
from game.text.emoji import NamedEmoji
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_top
from game.ui.stage import Stage
from game.ui.text.emoji import draw_emoji
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import sheet
from game.ui.widgets.scroll import RowList
from game.ui.widgets.text_field import TextField

_ACROSS, _PITCH, _LONGEST_QUERY = 8, 128, 60


class EmojiPicker(Overlay):
    def __init__(
        self, stage: Stage, hint: str, on_chosen: Callable[[NamedEmoji], object], language: str = ""
    ) -> None:
        """The search starts with `hint`, if that finds anything. It is in the app's language,
        unless another is given."""
        super().__init__(stage)
        self._found = partial(search_pictures, language=language or current_language())
        self._on_chosen = on_chosen
        self._list = RowList("emoji")
        self._search = TextField(
            "search",
            hint if len(hint) <= _LONGEST_QUERY and self._found(hint) else "",
            placeholder=_("Type a name, such as owl"),
            on_change=lambda _query: self._list.reveal(0),
            on_submit=self._choose_first,
            max_length=_LONGEST_QUERY,
        )

    def on_show(self) -> None:
        self.stage.focus("search")

    def draw(self, ui: Frame) -> None:
        search, rest = cut_top(sheet(ui, _("Find an emoji"), 1140, 900, self.close), 68, 16)
        self._search.draw(ui, search)
        caption, rest = cut_bottom(rest, grown(ui, 40), 8)
        found = self._found(self._search.text)
        if not found:
            ui.text(_("No emoji has that name."), rest, 28, ui.theme.muted, align="centre")
        for index, cell in self._list.cells(ui, rest, len(found), _ACROSS, _PITCH):
            touch = row_button(ui, f"emoji:{index}", cell, partial(self._choose, found[index]))
            draw_emoji(ui, found[index].emoji, centred(cell.move(0, 3 * touch.pressed).center, 96))
            if touch.hover:
                ui.text(found[index].name, caption, 26, align="centre", max_lines=1)

    def _choose_first(self) -> None:
        if found := self._found(self._search.text):
            self._choose(found[0])

    def _choose(self, found: NamedEmoji) -> None:
        self.close_then(partial(self._on_chosen, found))
