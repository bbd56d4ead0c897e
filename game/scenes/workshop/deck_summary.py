"""How the library shows a deck: its row, and when chosen its categories and a card or problems."""

import zlib

from pygame import FRect

from game import colours
from game.decks.checks import can_be_played
from game.decks.model import Reading
from game.decks.pictures import picture_path
from game.i18n import _, format_number, ngettext
from game.scenes.cards.card_face import CardFace, Showing
from game.scenes.workshop.widgets.remarks import Remark, Remarks, placed
from game.scenes.workshop.widgets.rows import (
    card_count,
    category_chip,
    dealt_colours,
    excerpt,
    grown,
    two_lines,
)
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, cut_right, cut_top, fitted, grid, inset
from game.ui.stage import Stage
from game.ui.text.engine import Face
from game.ui.theme import CREAM, CREAM_EDGE
from game.ui.widgets.icons import icon

_CHIPS = 6


class DeckSummary:
    def __init__(self, stage: Stage) -> None:
        self._face = CardFace(stage)
        self._list = Remarks("problems")
        self._reading: Reading | None = None
        self._problems: list[Remark] = []
        self._sample: Showing | None = None

    def draw(self, ui: Frame, rect: FRect, entry: DeckEntry, reading: Reading | None) -> None:
        name = excerpt(entry.title)
        title, rest = cut_top(rect, min(ui.measure(name, 44, Face.BOLD, rect.w)[1], 90), 4)
        ui.text(name, title, 44, face=Face.BOLD)
        if reading is None:
            ui.text(_("Reading the deck…"), rest, 28, ui.theme.muted, align="centre")
            return
        self._study(entry, reading)
        if about := excerpt(reading.deck.description):
            height = ui.measure(about, 26, width=rest.w)[1]
            line, rest = cut_top(rest, min(height, 100))
            ui.text(about, line, 26, ui.theme.muted)
        rest = _draw_categories(ui, cut_top(rest, 16)[1], reading)
        if self._problems:
            heading, rest = cut_top(rest, grown(ui, 40), 6)
            count = len(self._problems)
            words = ngettext("{count} problem in {file}", "{count} problems in {file}", count)
            words = words.format(count=format_number(count), file=entry.path.name)
            ui.text(words, heading, 26, ui.theme.danger, Face.BOLD, max_lines=1)
            self._list.draw(ui, rest, self._problems)
        elif self._sample:
            with ui.inert():
                self._face.draw(ui, fitted(rest, 1300, 720), self._sample)
        else:
            ui.text(_("No cards yet. Choose Edit to type some."), rest, 28, align="centre")

    def _study(self, entry: DeckEntry, reading: Reading) -> None:
        if reading is not self._reading:
            self._reading, self._problems = reading, placed(reading.problems)
            categories = zip(reading.deck.categories, dealt_colours(reading.deck), strict=True)
            samples = (
                Showing(
                    card,
                    colour,
                    excerpt(category.name),
                    card.choices,
                    picture_path(entry.folder, card.image),
                    language=reading.deck.language,
                )
                for category, colour in categories
                for card in filter(can_be_played, category.cards)
            )
            self._sample = next(samples, None)


def _draw_categories(ui: Frame, rect: FRect, reading: Reading) -> FRect:
    """Returns the room that is left."""
    categories = reading.deck.categories
    if not categories:
        return rect
    across, down = min(3, len(categories)), 1 if len(categories) <= 3 else 2
    strip, rest = cut_top(rect, down * (grown(ui, 50) + 10) - 10, 22)
    cells = grid(strip, across, down, 10)
    if len(categories) > _CHIPS:
        more = f"+{format_number(len(categories) - _CHIPS + 1)}"
        ui.text(more, cells.pop(), 26, ui.theme.muted, align="centre")
    for cell, category, colour in zip(cells, categories, dealt_colours(reading.deck), strict=False):
        category_chip(ui, cell, colour, category.name, len(category.cards))
    return rest


def draw_deck_row(ui: Frame, row: FRect, entry: DeckEntry) -> None:
    picture, room = cut_left(inset(row, 16, 10), 70, 16)
    _draw_pack(ui, centred(picture.center, 62, 52), entry.key)
    facts = [card_count(entry.card_count) if entry.readable else _("Cannot be read")]
    if entry.built_in:
        facts.append(_("built in"))
    if count := entry.problem_count:
        problems = ngettext("{count} problem", "{count} problems", count)
        facts.append(problems.format(count=format_number(count)))
        mark, room = cut_right(room, 34, 8)
        icon(ui, "warning", centred(mark.center, 32), ui.theme.danger)
    colour = ui.theme.danger if entry.problem_count else ""
    two_lines(ui, room, excerpt(entry.title), " · ".join(facts), colour, 30)


def _draw_pack(ui: Frame, rect: FRect, key: str) -> None:
    """A small stack of cards, in a colour that stays with the deck."""
    colour = colours.COLOURS[zlib.crc32(key.encode(errors="replace")) % len(colours.COLOURS)]
    ui.box(rect.move(5, 5), CREAM_EDGE, 9)
    face = rect.move(-2, -2)
    ui.box(face, CREAM, 9, CREAM_EDGE, 1.5)
    with ui.clipped(cut_top(face, 18)[0]):
        ui.box(face, colours.FILL[colour], 9)
    for top, width in ((27, 42), (37, 28)):
        ui.box(centred((face.centerx, face.y + top + 2), width, 4), CREAM_EDGE, 2)
