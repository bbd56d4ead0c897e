"""The other ways to read a file: the runners-up, the header row, separators, encoding, columns."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from pygame import FRect

from game.decks.importing.decoding import ENCODINGS, encoding_name
from game.decks.importing.imported import Alternative
from game.decks.importing.options import CARD_SEPARATORS, SEPARATORS, Options, Role, separator_name
from game.decks.progress import Progress
from game.decks.words.word_list import MAX_WORDS
from game.i18n import _, format_number
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.widgets import rows
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import centred, cut_left, cut_right, inset
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled, switch
from game.ui.widgets.dialogs import Menu, Option, Prompt, menu_box, options_for
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import BAR_ROOM, RowList

_HEADER_ROWS = 30
_BESIDE_NAME = 180  # across a reading's row: its tick and its number of cards


@dataclass
class ReadingPanel:
    stage: Stage
    read_again: Callable[[Callable[[Progress], Review]], object]
    on_words: Action
    on_mark: Action
    _list: RowList = field(default_factory=lambda: RowList("ways"))

    def draw(self, ui: Frame, rect: FRect, review: Review) -> None:
        names, width = _names(review.imported.readings), rect.w - BAR_ROOM - _BESIDE_NAME
        # Names that were cut short would look alike.
        heights = [ui.measure(name, 22, width=width)[1] + 12 for name in names.values()]
        pitch, painters = max([rows.grown(ui, 80), *heights]), list(self._rows(ui, review, names))
        for index, row in self._list.rows(ui, rect, len(painters), pitch):
            painters[index](row)

    def _rows(
        self, ui: Frame, review: Review, names: dict[Alternative, str]
    ) -> Iterator[Callable[[FRect], object]]:
        """What draws each row."""
        imported = review.imported
        for one, name in names.items():
            yield partial(self._draw_reading, ui, review, one, name)
        if review.pieces and not (names or imported.columns):
            yield partial(ui.text, _("No other layout was found in this file."), size=28)
            yield lambda row: button(ui, "mark", row, _("Show it one card"), self.on_mark, size=24)
        if 0 < len(review.pieces) <= MAX_WORDS and "?" not in review.text:
            words = _("Make word cards")
            yield lambda row: button(ui, "words", inset(row, 0, 6), words, self.on_words, "quiet")
        label, swap = _("Swap question and answer"), partial(self._swap, review)
        yield lambda row: switch(ui, "swap", row, label, review.swapped, swap)
        for setting in _settings(imported.options):
            yield partial(self._draw_setting, ui, review, *setting)
        if imported.columns:
            yield partial(rows.caption, ui, words=_("What each column means"))
            for index in range(len(imported.columns)):
                yield partial(self._draw_column, ui, review, index)
        elif not review.pieces:
            yield partial(rows.caption, ui, words=_("Categories"))
            for at, category in enumerate(review.categories):
                colour, count = review.colours[at], review.counts[at]
                yield partial(
                    rows.category_chip, ui, colour=colour, name=category.name, count=count
                )

    def _draw_reading(
        self, ui: Frame, review: Review, one: Alternative, name: str, row: FRect
    ) -> None:
        current = review.imported.readings[0]
        chosen = one is current
        choose = None if chosen else partial(self._change, review, "reading", one.key)
        rows.row_button(ui, f"reading:{one.key}", row, choose, chosen)
        mark, room = cut_left(inset(row, 12, 2), 30, 8)
        count, room = cut_right(room, 110, 8)
        ui.text(name, room, 24)
        words = rows.card_count(len(review.cards) if chosen else one.cards)
        # Of a long file only the first part is read in each way.
        if not chosen and current.cards < len(review.cards):
            words = f"{format_number(one.cards)}+"
        ui.text(words, count, 22, ui.theme.muted, align="right")
        if chosen:
            icon(ui, "tick", centred(mark.center, 30), ui.theme.accent)

    def _draw_setting(
        self,
        ui: Frame,
        review: Review,
        name: str,
        label: str,
        values: Mapping[Any, str],
        row: FRect,
    ) -> None:
        change = partial(self._change, review, name)
        options = options_for(values, getattr(review.imported.options, name), change)
        if name.endswith("separator"):
            other = partial(Prompt, self.stage, label, "", change, max_length=20)
            options.append(Option(_("Other…"), lambda: self.stage.push(other())))
        menu_box(ui, self.stage, name, labelled(ui, inset(row, 0, 2), label), label, options)

    def _draw_column(self, ui: Frame, review: Review, index: int, row: FRect) -> None:
        column = review.imported.columns[index]
        roles = [one.role for one in review.imported.columns]

        def choose(role: Role) -> None:
            self._change(review, "roles", (*roles[:index], role, *roles[index + 1 :]))

        name = ", ".join(filter(None, (column.sheet, column.letter)))
        name = rows.excerpt(f"{name}: {column.heading}" if column.heading else name)
        box, words = cut_right(row, row.w * 0.5, 10)
        rows.two_lines(ui, inset(words, 0, 4), name, rows.excerpt(", ".join(column.samples)) or "–")
        options = options_for({role: _(role.value) for role in Role}, column.role, choose)
        menu = Menu(self.stage, _("Column {name}").format(name=name), options)
        label = _("Right choice") if column.role is Role.KEY else _(column.role.value)
        offer = partial(self.stage.push, menu)
        drop_down(ui, f"column:{index}", centred(box.center, box.w, 66), label, offer)

    def _swap(self, review: Review, swapped: bool) -> None:
        self.read_again(lambda _progress: Review(review.as_read, swapped, review.is_edited))

    def _change(self, review: Review, option: str, value: Any) -> None:
        if value != getattr(review.imported.options, option):
            self.read_again(partial(review.with_options, Options(**{option: value})))


def _names(readings: Sequence[Alternative]) -> dict[Alternative, str]:
    """The readings to choose from, each with a name that no other has. One alone is no choice."""
    # Not in their own order, which would move the chosen one from under the pointer.
    names = {one: one.name for one in sorted(readings, key=lambda one: (-one.score, one.key))}
    for one in names:
        if len(namesakes := [other for other in names if other.name == one.name]) > 1:
            number = format_number(namesakes.index(one) + 1)
            names[one] = _("{name} (variant {number})").format(name=one.name, number=number)
    return names if len(names) > 1 else {}


def _settings(options: Options) -> Iterator[tuple[str, str, Mapping[Any, str]]]:
    """Of each that applies to the file: its field, its label, and the names of its values."""
    if (header := options.header_row) is not None:
        numbers = {one: str(one) for one in (*range(_HEADER_ROWS + 1), header)}
        yield "header_row", _("Header row"), numbers | {0: _("None")}
    for name, label, usual, name_of in (
        ("separator", _("Separator"), SEPARATORS, separator_name),
        ("card_separator", _("Card separator"), CARD_SEPARATORS, separator_name),
        ("encoding", _("Encoding"), ENCODINGS, encoding_name),
    ):
        if (value := getattr(options, name)) is not None:
            yield name, label, {one: name_of(one) for one in (*usual, value)}
