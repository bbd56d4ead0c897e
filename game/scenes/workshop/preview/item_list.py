"""The preview's list: the cards that were read, the doubtful ones first, and the skipped items."""

from dataclasses import replace
from functools import partial
from math import ceil

from pygame import FRect

from game import colours
from game.decks.choices import is_right
from game.decks.limits import MAX_CHOICES, MAX_TEXT_LENGTH, MIN_CHOICES
from game.decks.model import Card
from game.decks.rich import plain_card
from game.i18n import _, format_number, ngettext
from game.scenes.context import Context
from game.scenes.workshop.preview.item_sheet import ItemSheet
from game.scenes.workshop.preview.review import Item, Review, with_fewer_choices
from game.scenes.workshop.widgets.remarks import at_place
from game.scenes.workshop.widgets.rows import (
    UnevenList,
    answer_excerpt,
    card_count,
    excerpt,
    grown,
    icon_beside,
    media_marks,
    one_line,
    row_button,
)
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_bottom, cut_left, cut_right, cut_top, inset
from game.ui.text.engine import Face
from game.ui.theme import AMBER, INK, MINT, mix
from game.ui.widgets.button import button
from game.ui.widgets.choices import segments, switch
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, ROW_GAP, RowList

_CARDS, _SKIPPED = "cards", "skipped"
_QUESTION, _ANSWERS = 38, 54  # their heights in a skipped item's row
_CHOICE_MARGINS = 56  # across a choice's button, beside its words: they hold a tick too


class ItemList:
    def __init__(self, app: Context, review: Review) -> None:
        self._app, self._review = app, review
        self._card_list, self._skipped_list = RowList(_CARDS), UnevenList(_SKIPPED)
        self._show_tab(_SKIPPED if review.skipped and not review.cards else _CARDS)
        self.pointed: Item | None = None  # by the pointer or the keyboard, in the last frame
        self._chosen: Item | None = None

    def reveal(self, item: Item) -> None:
        self._chosen = item
        self._show_tab(_SKIPPED if item.skipped else _CARDS)
        (self._skipped_list if item.skipped else self._card_list).reveal(self._rows.index(item))

    def draw(self, ui: Frame, rect: FRect) -> None:
        review, self.pointed = self._review, None
        ui.panel(rect)
        heading, room = cut_top(inset(rect, 28, 20), 60, 10)
        self._draw_heading(ui, heading)
        if self._tab == _SKIPPED:
            self._draw_skipped_list(ui, room)
            return
        if not review.cards:
            ui.text(_advice(review), room, 28, align="centre")
        for index, row in self._card_list.rows(ui, room, len(self._rows), grown(ui, 90)):
            item = self._rows[index]
            if isinstance(item, str):
                _draw_reason(ui, row, item)
            else:
                self._draw_card(ui, row, index, item)

    def _show_tab(self, tab: str) -> None:
        """A mended item joins the cards. It stays in its own tab too, to be changed back."""
        review, self._tab = self._review, tab
        mended = [item for item in review.skipped if item.kept]
        self._rows = review.skipped if tab == _SKIPPED else [*mended, *review.rows]

    def _draw_heading(self, ui: Frame, rect: FRect) -> None:
        review = self._review
        cards = card_count(len(review.cards) + review.rescued)
        count = len(review.skipped) - review.rescued
        words = ngettext("{count} skipped item", "{count} skipped items", count)
        skipped = words.format(count=format_number(count)) if count else _("None skipped")
        if review.cards and review.skipped:
            segments(ui, "tab", rect, {_CARDS: cards, _SKIPPED: skipped}, self._tab, self._show_tab)
            return
        title = skipped if count else cards
        if review.unanswered and (count or review.waiting):
            title = _("Questions with no answer")
        used = ui.text(title, rect, 32, face=Face.BOLD)
        if review.cards:
            hint = cut_left(rect, used.w, 24)[1]
            ui.text(_("Click a card to change it."), hint, 24, ui.theme.muted, align="right")

    def _reason(self, item: Item) -> str:
        return at_place(self._review.imported.place, item.as_read.line, item.reasons[0])

    def _open(self, item: Item) -> None:
        items = [row for row in dict.fromkeys(self._rows) if isinstance(row, Item)]
        self._app.stage.push(ItemSheet(self._app, self._review, items, item))

    def _draw_slab(self, ui: Frame, name: str, row: FRect, item: Item) -> None:
        if row_button(ui, name, row, partial(self._open, item), item is self._chosen).hover:
            self.pointed = item

    def _draw_card(self, ui: Frame, row: FRect, index: int, item: Item) -> None:
        theme, card, colour = ui.theme, plain_card(item.card), self._review.colours[item.category]
        self._draw_slab(ui, f"card:{index}", row, item)
        if item.reasons and not item.changed:
            ui.box(row, None, 14, theme.accent)
        mark, room = cut_left(inset(row, 14, 7), 40, 14)
        ui.box(centred(mark.center, 40), colours.FILL[colour], 12)
        icon(ui, colours.SYMBOL[colour], centred(mark.center, 22), colours.INK[colour])
        mark, room = cut_right(room, 30, 8)
        if item is self.pointed or item.changed:
            icon(ui, "pencil", centred(mark.center, 28), theme.accent)
        room = media_marks(ui, room, card)
        below, above = cut_bottom(room, room.h * 0.47)
        one_line(ui, excerpt(card.question), above, 25, "" if item.kept else theme.muted, Face.BOLD)
        if item.left_out:
            below = icon_beside(ui, below, "close", theme.muted, 22, 8)
            one_line(ui, _("Left out"), below, 22, theme.muted)
            return
        sign, ink = ("tick", theme.good) if item.playable else ("warning", theme.danger)
        below = icon_beside(ui, below, sign, ink, 22, 8)
        used = one_line(ui, answer_excerpt(card), below, 22, ink, Face.BOLD)
        rest = cut_left(below, used.w, 24)[1]
        if (others := [one for one in card.choices if one not in card.answers]) and rest.w > 80:
            one_line(ui, excerpt(" · ".join(others)), rest, 22, theme.muted)

    def _draw_skipped_list(self, ui: Frame, rect: FRect) -> None:
        review, width = self._review, rect.w - BAR_ROOM - 32
        if review.unanswered:
            place, rect = cut_top(rect, grown(ui, 72), 4)
            label, on = _("Keep those with no answer"), review.unanswered[0].may_wait
            switch(ui, "keep", place, label, on, review.keep_unanswered)

        def measure(index: int) -> float:
            item = review.skipped[index]
            reason = ui.measure(self._reason(item), 22, width=rect.w - 170)[1]
            answers = _answer_lines(ui, plain_card(item.card), width)
            return grown(ui, _QUESTION) + reason + sum(answers) + 26

        for index, row in self._skipped_list.rows(ui, rect, len(review.skipped), measure):
            self._draw_skipped(ui, inset(row, 0, ROW_GAP / 2), index, width)

    def _draw_skipped(self, ui: Frame, row: FRect, index: int, width: float) -> None:
        """`width` is the room for its choices that its height was measured for."""
        review, theme = self._review, ui.theme
        item = review.skipped[index]
        card, edit = plain_card(item.card), partial(self._open, item)
        self._draw_slab(ui, f"skipped:{index}", row, item)
        lines = _answer_lines(ui, card, width)
        below, above = cut_bottom(inset(row, 16, 9), sum(lines) - ROW_GAP, 6)
        question, reason = cut_top(media_marks(ui, above, card), grown(ui, _QUESTION))
        one_line(ui, excerpt(card.question) or _("No question"), question, 25, face=Face.BOLD)
        if item.waits:
            sign, ink, words = "clock", theme.accent, _("This card waits for its answer.")
        elif item.kept:
            sign, ink, words = "tick", theme.good, _("This card will be kept.")
        else:
            sign, ink, words = "warning", theme.danger, self._reason(item)
        ui.text(words, icon_beside(ui, reason, sign, ink, 22, 8), 22, ink)
        if MIN_CHOICES <= len(card.choices) <= MAX_CHOICES:
            places = []
            for height in lines:
                line, below = cut_top(below, height - ROW_GAP, ROW_GAP)
                places += columns(line, ceil(len(card.choices) / len(lines)), 8)
            for at, words in enumerate(card.choices):
                self._draw_choice(ui, places[at], f"answer:{index}:{at}", item, at, words)
        elif len(card.choices) > MAX_CHOICES and not card.choice_images:
            label = _("Cut it to {count} choices").format(count=format_number(MAX_CHOICES))
            cut = partial(review.change, item, with_fewer_choices(item.card))
            button(ui, f"cut:{index}", below, label, cut, "quiet", "minus", 24)
        elif item.kept and not item.waits:
            one_line(ui, answer_excerpt(card), below, 24, theme.good, Face.BOLD)
        else:
            label = _("Mend it") if card.answers else _("Type the answer")
            place = cut_left(below, min(below.w, 420))[0]
            button(ui, f"answer:{index}", place, label, edit, "quiet", "pencil", 24)

    def _draw_choice(
        self, ui: Frame, rect: FRect, name: str, item: Item, at: int, words: str
    ) -> None:
        choice, theme = item.card.choices[at], ui.theme
        right = is_right(item.card, choice)
        chosen = replace(item.card, answers=() if right else (choice,))
        touch = ui.spot(Hotspot(name, rect, partial(self._review.change, item, chosen)))
        rect, edge = inset(rect, 2 * touch.pressed), theme.accent if touch.hover else theme.line
        ui.box(rect, MINT if right else theme.panel, 12, edge)
        room = inset(rect, 12, 0)
        if right:
            room = icon_beside(ui, room, "tick", INK, 22, 6)
        ui.text(excerpt(words, MAX_TEXT_LENGTH), room, 22, INK if right else theme.text, Face.BOLD)


def _answer_lines(ui: Frame, card: Card, width: float) -> list[float]:
    """The height of each line of buttons, with its gap. Long choices get a line each, and wrap."""
    if MIN_CHOICES <= len(card.choices) <= MAX_CHOICES:
        texts = (excerpt(choice, MAX_TEXT_LENGTH) for choice in card.choices)
        sizes = [ui.measure(text, 22, Face.BOLD, width - _CHOICE_MARGINS) for text in texts]
        across = (width + 8) // (max(sizes)[0] + _CHOICE_MARGINS + 8)
        if across < len(sizes):
            heights = [tall + 20 for _wide, tall in sizes]
            return heights if across < 2 else [max(heights)] * ceil(len(sizes) / across)
    return [grown(ui, _ANSWERS) + ROW_GAP]


def _advice(review: Review) -> str:
    if review.imported.words:
        return _("This is a list of words. Each can become a card with a picture.")
    advice = review.imported.refusal or _("No cards can be made of this.")
    if review.fault is not None:
        advice = at_place(review.imported.place, review.imported.warnings[0].line, advice)
        advice += "\n\n" + _("Choose “Edit the text” to mend it here.")
    elif review.pieces:
        advice += "\n\n" + _("Show it one card, and the rest will be read like it.")
    return advice


def _draw_reason(ui: Frame, row: FRect, reason: str) -> None:
    if not reason:
        place = cut_bottom(row, row.h * 0.6)[0]
        ui.text(_("The other cards"), place, 26, ui.theme.muted, Face.BOLD)
        return
    ui.box(row, mix(ui.theme.well, AMBER, 0.22), 14)
    ui.text(reason, icon_beside(ui, inset(row, 17, 0), "warning", ui.theme.accent, 34, 17), 24)
