"""The guesses of an import that can be overruled: columns, header row, separators, encoding."""

from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from pygame import FRect

from game.decks.importing.decoding import ENCODINGS, encoding_name
from game.decks.importing.imported import Column, Imported
from game.decks.importing.options import (
    CARD_SEPARATORS,
    SEPARATORS,
    Options,
    Role,
    separator_name,
)
from game.i18n import _
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.widgets.row_list import RowList
from game.scenes.workshop.widgets.rows import category_chip, excerpt, grown, two_lines
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_right, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Menu, Option, Prompt

_HEADER_ROWS = 30


class _Setting(NamedTuple):
    field: str  # of Options
    label: str
    value: object
    names: Mapping[Any, str]  # of the values on offer


class ReadingPanel:
    def __init__(self, stage: Stage, on_change: Callable[[Options], object]) -> None:
        self._stage, self._on_change = stage, on_change
        self._list = RowList("columns")
        self._unfolded: bool | None = None  # None: only if the file gave trouble

    def draw(self, ui: Frame, rect: FRect, review: Review) -> None:
        imported = review.imported
        settings = list(_settings(imported.options))
        if self._unfolded is None:
            self._unfolded = bool(imported.doubts or not (review.cards or review.skipped))
        if settings:
            rect = self._draw_settings(ui, rect, settings)
        count = len(imported.columns) or len(review.categories)
        title = _("What each column means") if imported.columns else _("Categories")
        pitch = grown(ui, 80 if imported.columns else 62)
        for index, row in self._list.rows(ui, rect, count + bool(count), pitch):
            if not index:
                ui.text(title, row, 24, ui.theme.muted, Face.BOLD)
            elif imported.columns:
                self._draw_column(ui, row, imported, index - 1)
            else:
                name, cards = review.categories[index - 1].name, review.counts[index - 1]
                category_chip(ui, row, review.colours[index - 1], name, cards)

    def _draw_settings(self, ui: Frame, rect: FRect, settings: list[_Setting]) -> FRect:
        """At the foot of `rect`. Returns the room above."""
        for setting in reversed(settings) if self._unfolded else ():
            row, rect = cut_bottom(rect, 64, 8)
            place, label = cut_right(row, row.w * 0.56, 10)
            ui.text(setting.label, label, 24)
            name, offer = setting.names[setting.value], partial(self._offer_values, setting)
            drop_down(ui, setting.field, place, name, offer)
        row, rect = cut_bottom(rect, 56, 10)
        sign = "down" if self._unfolded else "up"
        button(ui, "reading", row, _("How the file is read"), self._fold, "quiet", sign, 24)
        return rect

    def _fold(self) -> None:
        self._unfolded = not self._unfolded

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

    def _draw_column(self, ui: Frame, row: FRect, imported: Imported, index: int) -> None:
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
