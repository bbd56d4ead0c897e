"""A table with a card in each row, and the other ways in which the same cells can be read."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from game.decks.importing.layouts import board, choices, side_by_side
from game.decks.importing.options import LIKE_EXAMPLE, Role
from game.decks.importing.rows.grid import Row, Sheet, column_letter
from game.decks.importing.rows.headings import unlike_row
from game.decks.importing.rows.keys import settle_keys
from game.decks.importing.rows.layout import Layout, lay_out
from game.decks.importing.rows.roles import guess_roles
from game.i18n import N_, _

# Each gives the sheet with one card to a row, or None if it does not have that shape.
_SHAPES = (
    (N_("A game board"), board.from_board),
    (N_("Lists side by side"), side_by_side.from_lists_side_by_side),
    (N_("A row for each choice"), choices.from_choices_in_rows),
    (N_("A row for each choice"), choices.from_stacked_rows),
    (N_("Choices with ticks"), choices.from_ticked_columns),
    (N_("Choices with ticks"), choices.from_flagged_choices),
    (N_("A card in each row"), choices.with_keys_in_line),
)
_LONG_SHOT = 0.25  # below a question that waits for its answer, so that none is invented


class Way(NamedTuple):
    key: str
    name: str
    layout: Layout
    trust: float


def ways(sheet: Sheet, header_row: int | None) -> Iterator[Way]:
    """The likeliest first. `header_row` is as for `lay_out`."""
    plain = lay_out(sheet, header_row)
    trust = 1.0
    is_known = plain.is_own or plain.template or sheet.header or not plain.rows
    for index, (name, reshape) in enumerate(() if is_known else _SHAPES):
        if shaped := reshape(plain):
            layout = guess_roles(lay_out(shaped, header_row))
            layout.is_reshaped = True
            yield Way(f"shape{index}", _(name), layout, trust)
            trust = _LONG_SHOT
    yield Way("rows", _("A card in each row"), guess_roles(plain), trust)
    if plain.is_own or plain.template:
        return
    if header_row is None and not sheet.header:
        first, evidence = unlike_row(sheet.rows)
        if plain.header:
            bare = guess_roles(lay_out(sheet, 0))
            yield Way("bare", _("A card in each row, with no header"), bare, _LONG_SHOT)
        elif len(sheet.rows[first].cells) > 1:
            headed = guess_roles(lay_out(sheet, sheet.rows[first].number))
            trust = _LONG_SHOT * (1 + evidence / 12)
            yield Way("headed", _("A card in each row, under a header"), headed, trust)
    question = plain.question
    for column in [at for at in plain.roles if at != question and plain.profile(at).values][:6]:
        if plain.roles[column] not in (Role.CHOICE, Role.WRONG, Role.KEY):
            sides = (column, question) if plain.roles[column] is Role.ANSWER else (question, column)
            name = _("The question in column {question}, and the answer in {answer}").format(
                question=column_letter(sides[0]), answer=column_letter(sides[1])
            )
            layout = _with_roles(plain, {sides[0]: Role.QUESTION, sides[1]: Role.ANSWER})
            yield Way(f"column{column}", name, layout, 0.8 * _LONG_SHOT)


def like_example(sheet: Sheet, row: Row, roles: dict[int, Role]) -> Way:
    """The columns have the roles that were marked in one row, which is therefore no header."""
    layout = guess_roles(lay_out(sheet))
    layout = guess_roles(lay_out(sheet, 0)) if layout.header is row else layout
    kept = {at: layout.roles[at] for at in layout.columns(Role.CATEGORY, Role.NOTE, Role.IMAGE)}
    layout = _with_roles(layout, kept | roles)
    settle_keys(layout)
    return Way(LIKE_EXAMPLE, _("Like the card that you marked"), layout, 2)


def _with_roles(layout: Layout, roles: dict[int, Role]) -> Layout:
    roles = {column: roles.get(column, Role.IGNORE) for column in layout.roles}
    return replace(layout, roles=roles, notes=[], doubt="", open_doubt="", read=[])
