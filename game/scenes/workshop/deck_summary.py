"""How the library shows a deck: its row, and when chosen its categories and a card or problems."""

import zlib
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, zip_longest
from pathlib import Path
from random import Random

from pygame import FRect

from game import colours
from game.decks.checks import can_be_played
from game.decks.choices import arrange_choices
from game.decks.model import Category, Deck, Reading
from game.decks.numbers.drawing import drawn
from game.decks.pictures import picture_path
from game.decks.ready.model import ADULT, ReadyDeck, Subject
from game.i18n import _, current_language, enumerated, format_number, ngettext
from game.scenes.cards.card_face import CardFace, Showing
from game.scenes.workshop.deck_listing import language_name
from game.scenes.workshop.widgets.remarks import Remark, Remarks, placed
from game.scenes.workshop.widgets.rows import (
    card_count,
    category_chip,
    dealt_colours,
    excerpt,
    grown,
    one_line,
    two_lines,
)
from game.storage.decks.library import DeckEntry
from game.text.rich import load_formulas
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, cut_right, cut_top, fitted, grid, inset
from game.ui.stage import Stage
from game.ui.text.emoji import draw_emoji
from game.ui.text.engine import Face
from game.ui.theme import CREAM, CREAM_EDGE
from game.ui.widgets.button import button
from game.ui.widgets.icons import icon

SUBJECT_EMOJI = {
    Subject.GENERAL: "🎉",
    Subject.MATHS: "🔢",
    Subject.WORDS: "💬",
    Subject.SCIENCE: "🧪",
    Subject.GEOGRAPHY: "🌍",
}
_CHIPS, _SAMPLES = 6, 24
_SMALLEST_SAMPLE = 300  # its height; the categories give way to it


class DeckSummary:
    def __init__(self, stage: Stage) -> None:
        self._stage, self._face = stage, CardFace(stage)
        self._list = Remarks("problems")
        self._reading: Reading | None = None
        self._problems: list[Remark] = []
        self._samples: list[Showing] | None = None  # the first is shown

    def draw(self, ui: Frame, rect: FRect, entry: DeckEntry, reading: Reading | None) -> None:
        name = excerpt(reading.deck.title if reading and entry.ready else entry.title)
        title, rest = cut_top(rect, min(ui.measure(name, 40, Face.BOLD, rect.w)[1], 64), 4)
        ui.text(name, title, 40, face=Face.BOLD)
        if reading is None:
            ui.text(_("Reading the deck…"), rest, 28, ui.theme.muted, align="centre")
            return
        self._study(entry, reading)
        if about := excerpt(reading.deck.description):
            height = ui.measure(about, 26, width=rest.w)[1]
            line, rest = cut_top(rest, min(height, 72))
            ui.text(about, line, 26, ui.theme.muted)
        rest = _draw_categories(ui, cut_top(rest, 12)[1], reading)
        if self._problems:
            heading, rest = cut_top(rest, grown(ui, 40), 6)
            count = len(self._problems)
            words = ngettext("{count} problem in {file}", "{count} problems in {file}", count)
            words = words.format(count=format_number(count), file=entry.path.name)
            ui.text(words, heading, 26, ui.theme.danger, Face.BOLD, max_lines=1)
            self._list.draw(ui, rest, self._problems)
        elif self._samples is None:
            ui.text(_("Reading the deck…"), rest, 28, ui.theme.muted, align="centre")
        elif self._samples:
            self._draw_sample(ui, rest, self._samples)
        else:
            ui.text(_("No cards yet. Choose Edit to type some."), rest, 28, align="centre")

    def _draw_sample(self, ui: Frame, rect: FRect, samples: list[Showing]) -> None:
        def turn() -> None:
            samples.append(samples.pop(0))

        card = fitted(inset(rect, 64, 0), 1300, 720)
        with ui.inert():
            self._face.draw(ui, card, samples[0])
        if len(samples) > 1:
            place = centred((card.right + 38, card.centery), 56)
            button(ui, "next sample", place, "", turn, icon="next", repeats=True)

    def _study(self, entry: DeckEntry, reading: Reading) -> None:
        def show(_done: None) -> None:
            if reading is self._reading:
                self._samples = samples

        if reading is not self._reading:
            self._reading, self._problems = reading, placed(reading.problems)
            self._samples = samples = list(islice(_samples(reading.deck, entry.folder), _SAMPLES))
            cards = (one.card for one in samples if one.card.rich)
            if texts := next((card.texts for card in cards if "$" in "".join(card.texts)), None):
                self._samples = None  # the first formula takes about a second
                self._stage.run(partial(load_formulas, texts), show)


def _samples(deck: Deck, folder: Path) -> Iterator[Showing]:
    """A card of each category in turn."""
    rng, categories = Random(0), deck.categories[:_SAMPLES]
    for cards in zip_longest(*(filter(can_be_played, one.cards) for one in categories)):
        for found, category, colour in zip(cards, categories, dealt_colours(deck), strict=False):
            if found:
                card = drawn(found, rng, deck.language)
                choices = arrange_choices(card, rng)
                pictures = tuple(picture_path(folder, card.image_of(one)) for one in choices)
                yield Showing(
                    card,
                    colour,
                    excerpt(category.name),
                    choices,
                    picture_path(folder, card.image),
                    language=deck.language,
                    choice_pictures=pictures,
                )


def _draw_categories(ui: Frame, rect: FRect, reading: Reading) -> FRect:
    """Returns the room that is left."""
    categories = reading.deck.categories
    if not categories:
        return rect
    across, down = min(3, len(categories)), 1 if len(categories) <= 3 else 2
    strip, rest = cut_top(rect, down * (grown(ui, 50) + 10) - 10, 16)
    if rest.h < _SMALLEST_SAMPLE or reading.deck.template_count:  # whose count would mislead
        strip, rest = cut_top(rect, grown(ui, 34), 12)
        one_line(ui, _names_that_fit(ui, categories, strip.w), strip, 24)
        return rest
    cells = grid(strip, across, down, 10)
    if len(categories) > _CHIPS:
        more = f"+{format_number(len(categories) - _CHIPS + 1)}"
        ui.text(more, cells.pop(), 26, ui.theme.muted, align="centre")
    for cell, category, colour in zip(cells, categories, dealt_colours(reading.deck), strict=False):
        category_chip(ui, cell, colour, category.name, len(category.cards))
    return rest


def _names_that_fit(ui: Frame, categories: Sequence[Category], width: float) -> str:
    for count in range(min(len(categories), _CHIPS), 0, -1):
        more = [f"+{format_number(len(categories) - count)}"] * (count < len(categories))
        words = enumerated([*(excerpt(one.name) for one in categories[:count]), *more])
        if ui.measure(words, 24)[0] < width - 4:
            break
    return words


def draw_deck_row(ui: Frame, row: FRect, entry: DeckEntry, remark: str) -> None:
    picture, room = cut_left(inset(row, 16, 8), 70, 16)
    if entry.ready:
        draw_emoji(ui, SUBJECT_EMOJI[entry.ready.subject], centred(picture.center, 54))
        facts = _facts_of(entry.ready)
    else:
        _draw_pack(ui, centred(picture.center, 62, 52), entry.key)
        facts = [card_count(entry.card_count) if entry.readable else _("Cannot be read")]
    if count := entry.problem_count:
        problems = ngettext("{count} problem", "{count} problems", count)
        facts.append(problems.format(count=format_number(count)))
        mark, room = cut_right(room, 34, 8)
        icon(ui, "warning", centred(mark.center, 32), ui.theme.danger)
    colour = ui.theme.danger if entry.problem_count else remark and ui.theme.accent
    title = excerpt(entry.title)
    size = 28 if ui.measure(title, 28, Face.BOLD)[0] < room.w - 2 else 22
    two_lines(ui, room, title, " · ".join(filter(None, [remark, *facts])), colour, size)


def _facts_of(deck: ReadyDeck) -> list[str]:
    first, last = deck.ages
    ages = _("From age {first}") if last == ADULT else _("Ages {first} to {last}")
    named = deck.subject is Subject.WORDS or deck.language != current_language()
    return [ages.format(first=first, last=last), language_name(deck.language) * named]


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
