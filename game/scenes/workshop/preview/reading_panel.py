"""The other ways to read a file: the runners-up, the header row, separators, encoding, columns."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.decks.importing.decoding import ENCODINGS, encoding_name
from game.decks.importing.imported import Alternative, Column, Imported
from game.decks.importing.options import (
    CARD_SEPARATORS,
    SEPARATORS,
    Options,
    Role,
    separator_name,
)
from game.decks.words.word_list import MAX_WORDS
from game.i18n import _, format_number
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.widgets.row_list import RowList
from game.scenes.workshop.widgets.rows import (
    caption,
    card_count,
    category_chip,
    excerpt,
    grown,
    row_slab,
    two_lines,
)
from game.ui.frame import Frame
from game.ui.hotspot import Action, Hotspot
from game.ui.layout import centred, cut_left, cut_right, inset
from game.ui.stage import Stage
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled, switch
from game.ui.widgets.dialogs import Menu, Option, Prompt
from game.ui.widgets.icons import icon

_HEADER_ROWS = 30


class _Setting(NamedTuple):
    field: str  # of Options
    label: str
    value: object
    names: Mapping[Any, str]  # of the values on offer


class ReadingPanel:
    def __init__(
        self,
        stage: Stage,
        on_change: Callable[[Options], object],
        on_swap: Callable[[bool], object],
        on_words: Action,
    ) -> None:
        self._stage, self._on_change, self._on_swap = stage, on_change, on_swap
        self._on_words = on_words
        self._list = RowList("ways")

    def draw(self, ui: Frame, rect: FRect, review: Review) -> None:
        rows = list(self._rows(ui, review))
        for index, row in self._list.rows(ui, rect, len(rows), grown(ui, 80)):
            rows[index](row)

    def _rows(self, ui: Frame, review: Review) -> Iterator[Callable[[FRect], object]]:
        """What draws each row."""
        imported = review.imported
        if len(imported.readings) > 1:
            # Not in their own order, which would move the chosen one from under the pointer.
            for one in sorted(imported.readings, key=lambda one: (-one.score, one.key)):
                yield partial(self._draw_reading, ui, review, one)
        if 0 < len(review.pieces) <= MAX_WORDS and "?" not in review.text:
            words = _("Make word cards")
            yield lambda row: button(ui, "words", inset(row, 0, 6), words, self._on_words, "quiet")
        label = _("Swap question and answer")
        yield lambda row: switch(ui, "swap", row, label, review.swapped, self._on_swap)
        for setting in _settings(imported.options):
            yield partial(self._draw_setting, ui, setting)
        if imported.columns:
            yield partial(caption, ui, words=_("What each column means"))
            for index in range(len(imported.columns)):
                yield partial(self._draw_column, ui, imported, index)
        elif not review.pieces:
            yield partial(caption, ui, words=_("Categories"))
            for at, category in enumerate(review.categories):
                colour, count = review.colours[at], review.counts[at]
                yield partial(category_chip, ui, colour=colour, name=category.name, count=count)

    def _draw_reading(self, ui: Frame, review: Review, one: Alternative, row: FRect) -> None:
        imported = review.imported
        chosen = one is imported.readings[0]
        choose = None if chosen else partial(self._on_change, Options(reading=one.key))
        row_slab(ui, row, ui.spot(Hotspot(f"reading:{one.key}", row, choose)), chosen)
        mark, room = cut_left(inset(row, 12, 2), 30, 8)
        count, room = cut_right(room, 110, 8)
        ui.text(one.name, room, 24)
        # Of a long file only the first part is read in each way.
        is_part = imported.readings[0].cards < len(review.cards)
        number = len(review.cards) if chosen else one.cards
        words = f"{format_number(number)}+" if is_part and not chosen else card_count(number)
        ui.text(words, count, 22, ui.theme.muted, align="right")
        if chosen:
            icon(ui, "tick", centred(mark.center, 30), ui.theme.accent)

    def _draw_setting(self, ui: Frame, setting: _Setting, row: FRect) -> None:
        name, offer = setting.names[setting.value], partial(self._offer_values, setting)
        drop_down(ui, setting.field, labelled(ui, inset(row, 0, 2), setting.label), name, offer)

    def _offer_values(self, setting: _Setting) -> None:
        def choose(value: Any) -> None:
            if value != setting.value:
                self._on_change(Options(**{setting.field: value}))

        stage = self._stage
        options = [
            Option(name, partial(choose, value), chosen=value == setting.value)
            for value, name in setting.names.items()
        ]
        if setting.field.endswith("separator"):
            other = Prompt(stage, setting.label, "", choose, max_length=20)
            options.append(Option(_("Other…"), partial(stage.push, other)))
        stage.push(Menu(stage, setting.label, options))

    def _draw_column(self, ui: Frame, imported: Imported, index: int, row: FRect) -> None:
        column = imported.columns[index]
        role, words = cut_right(row, row.w * 0.5, 10)
        samples = excerpt(", ".join(column.samples)) or "–"
        two_lines(ui, inset(words, 0, 4), _column_name(column), samples)
        name = _("Right choice") if column.role is Role.KEY else _(column.role.value)
        offer = partial(self._offer_roles, imported, index)
        drop_down(ui, f"column:{index}", centred(role.center, role.w, 66), name, offer)

    def _offer_roles(self, imported: Imported, index: int) -> None:
        column = imported.columns[index]

        def choose(role: Role) -> None:
            roles = [one.role for one in imported.columns]
            roles[index] = role
            if role is not column.role:
                self._on_change(Options(roles=tuple(roles)))

        options = [
            Option(_(role.value), partial(choose, role), chosen=role is column.role)
            for role in Role
        ]
        title = _("Column {name}").format(name=_column_name(column))
        self._stage.push(Menu(self._stage, title, options))


def _settings(options: Options) -> Iterator[_Setting]:
    """Those that apply to the file."""
    if (header := options.header_row) is not None:
        numbers = (*range(1, _HEADER_ROWS + 1), header)
        names = {0: _("None")} | {number: str(number) for number in numbers if number}
        yield _Setting("header_row", _("Header row"), header, names)
    for field, label, value, usual in (
        ("separator", _("Separator"), options.separator, SEPARATORS),
        ("card_separator", _("Card separator"), options.card_separator, CARD_SEPARATORS),
    ):
        if value is not None:
            separators = {one: separator_name(one) for one in (*usual, value)}
            yield _Setting(field, label, value, separators)
    if (codec := options.encoding) is not None:
        codecs = {one: encoding_name(one) for one in (*ENCODINGS, codec)}
        yield _Setting("encoding", _("Encoding"), codec, codecs)


def _column_name(column: Column) -> str:
    sheet = f"{column.sheet}, " if column.sheet else ""
    return excerpt(f"{sheet}{column.letter}{': ' if column.heading else ''}{column.heading}")
