"""Shows what an import found, guessed and skipped, and lets it be corrected before it is saved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import NamedTuple

from pygame import FRect

from game.decks.edits import rename_category
from game.decks.importing.imported import Imported
from game.decks.importing.options import Options
from game.decks.media import add_media
from game.decks.model import Deck, Problem, Reading
from game.decks.progress import Progress
from game.i18n import _, format_number, ngettext
from game.scenes.context import AppScene, Context
from game.scenes.progress_dialog import change_then, work_then
from game.scenes.workshop.preview.item_list import ItemList
from game.scenes.workshop.preview.marks import Marks
from game.scenes.workshop.preview.reading_panel import ReadingPanel
from game.scenes.workshop.preview.review import Review
from game.scenes.workshop.preview.source_panel import SourcePanel
from game.scenes.workshop.preview.source_sheet import SourceSheet
from game.scenes.workshop.widgets.remarks import Remark, Remarks, placed, remark_height
from game.scenes.workshop.widgets.rows import excerpt, grown
from game.scenes.workshop.words.scene import WordCards
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.hotspot import Action
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, inset
from game.ui.scene import Unsaved
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Dialog, Option
from game.ui.widgets.page import page, section
from game.ui.widgets.text_field import TextField

_UNDO_STEPS = 5  # readings that are kept, each of which may be large


class OpenDeck(NamedTuple):
    """The deck in the editor, to which the cards can be added instead."""

    folder: Path
    take_cards: Callable[[Deck], object]


class ImportPreview(AppScene):
    def __init__(
        self,
        app: Context,
        source: str,
        review: Review,
        on_made: Callable[[DeckEntry], object],
        open_deck: OpenDeck | None = None,
    ) -> None:
        super().__init__(app)
        self._source, self._on_made, self._open_deck = source, on_made, open_deck
        self._title = TextField("title", review.imported.reading.deck.title[:120], max_length=120)
        self._first = review.as_read
        self._ways = ReadingPanel(app.stage, self._read_again, self.make_word_cards, self._mark)
        self._pieces = SourcePanel(lambda item: self._items.reveal(item))
        self._remark_list = Remarks("remarks")
        self._shows_ways = False
        self._marks: Marks | None = None  # while the teacher shows one card
        self._marked = review  # the reading in whose text the marks are
        self._earlier: list[Review] = []  # the readings that Undo goes back to
        self._display(review)

    def on_back(self) -> None:
        if self._marks or self._shows_ways:
            self._show_source()
        else:
            self._cancel()

    def on_drop(self, path: Path) -> bool:
        def open_instead() -> None:
            self.close()
            self.stage.on_stray_drop(path)

        # Several files may be dropped at once, and each gets its preview.
        if unsaved := self.save_before_quit():
            self._unless_corrected(_("Cancel the import?"), open_instead)
        return bool(unsaved)

    def save_before_quit(self) -> Unsaved | None:
        if not (self._review.changes or self._review.is_edited):
            return None
        return Unsaved(_("The cards that you changed in the import preview are not saved yet."))

    def update(self, seconds: float) -> bool:
        return not self._marks and self._pieces.follow(self._review, self._items.pointed)

    def make_word_cards(self) -> None:
        def made(deck: Deck) -> None:
            deck = replace(deck, title=self._title.text.strip() or deck.title)
            self._show_source()
            imported = Imported(Reading(deck), self._first.format_name)
            self._show(Review(imported, is_edited=self._review.is_edited))
            if not self._open_deck:
                self._make_deck()

        words = "\n".join(self._review.imported.words) or self._review.text
        self.stage.push(WordCards(self.app, words, made))

    def draw(self, ui: Frame) -> None:
        heading, body = page(ui, _("IMPORT"), self._cancel, _("Cancel"))
        if self._earlier:
            place, heading = cut_left(heading, 240, 20)
            button(ui, "undo", inset(place, 0, 4), _("Undo"), self._undo, "quiet", "undo", 26)
        found, kind = excerpt(self._source), _(self._review.imported.format_name)
        if self._review.fault is None:
            found = _("{file}, read as: {format}").format(file=found, format=kind)
        ui.text(found, heading, 28, ui.theme.muted, align="right")
        footer, body = cut_bottom(body, 80, 20)
        left, right = columns(body, 2, 20)
        ui.panel(left)
        self._draw_source(ui, inset(left, 20))
        if count := len(self._remarks):
            needed = sum(remark_height(ui, right.w - 56, one) for one in self._remarks[:9]) + 102
            below, right = cut_bottom(right, min(needed, right.h * 0.3), 20)
            title = ngettext("{count} thing to know", "{count} things to know", count)
            room = section(ui, below, title.format(count=format_number(count)))
            self._remark_list.draw(ui, room, self._remarks)
        self._items.draw(ui, right)
        self._draw_footer(ui, footer)

    def _show(self, review: Review) -> None:
        pairs = zip(review.cards, self._review.cards, strict=False)
        self._earlier = [*self._earlier, self._review][-_UNDO_STEPS:]
        self._display(review)
        # Two readings may differ only far down the list.
        differing = (new for new, old in pairs if new.as_read != old.as_read)
        if self._shows_ways and (item := next(differing, None)):
            self._items.reveal(item)

    def _undo(self) -> None:
        def go_back() -> None:
            self._display(self._earlier.pop())

        is_same_text = self._earlier[-1].text == self._review.text
        self._unless_corrected(_("Read the questions again?"), go_back, is_same_text)

    def _display(self, review: Review) -> None:
        self._review, self._marks = review, None
        self._pieces.show_fault(review)
        self._items = ItemList(self.app, review)
        self._remarks = _remarks(review)

    def _draw_source(self, ui: Frame, rect: FRect) -> None:
        review = self._review
        foot, room = cut_bottom(rect, grown(ui, 76), 14)
        first, second = columns(foot, 2, 10)
        if self._marks:
            self._pieces.draw_marking(ui, room, self._marked, self._marks)
            example = self._marks.example
            like_it = partial(self._marked.with_options, Options(example=example))
            read = example and partial(self._read_again, like_it)
            button(ui, "source", first, _("Back"), self._show_source, "quiet", "back", 24)
            button(ui, "read-like", second, _("Read the rest like it"), read, "cream", size=24)
        elif self._shows_ways:
            self._ways.draw(ui, room, review)
            is_first = review.as_read is self._first and not review.swapped
            restart = None if is_first else self._start_again
            button(ui, "source", first, _("Back"), self._show_source, "quiet", "back", 24)
            button(ui, "restart", second, _("Start again"), restart, "quiet", "undo", 24)
        elif review.pieces:
            self._pieces.draw(ui, room, review)
            ways, mark, edit = columns(foot, 3, 10)
            button(ui, "ways", ways, _("Read it another way"), self._show_ways, size=24)
            button(ui, "mark", mark, _("Show it one card"), self._mark, size=24)
            button(ui, "edit-text", edit, _("Edit the text"), self._edit_text, size=24)
        else:
            self._ways.draw(ui, rect, review)

    def _draw_footer(self, ui: Frame, rect: FRect) -> None:
        review, width = self._review, 330 if self._open_deck else 400
        place, rest = cut_right(rect, width, 16)
        count = sum(review.counts)
        label = ngettext("Import {count} card", "Import {count} cards", count)
        label, make = label.format(count=format_number(count)), self._make_deck if count else None
        if review.imported.words:
            label, make = _("Make word cards"), self.make_word_cards
        elif self._open_deck:
            label = _("Make a new deck")
            other, rest = cut_right(rest, width, 16)
            add = partial(self._add_to, self._open_deck) if count else None
            button(ui, "add", other, _("Add to the open deck"), add, "cream", "plus", 28)
        title, rest = cut_left(rest, rest.w * 0.58, 20)
        used = ui.text(_("Title"), title, 26, ui.theme.muted)
        self._title.draw(ui, cut_left(inset(title, 0, 6), used.w, 16)[1], 28)
        button(ui, "accept", place, label, make, "primary", "import", 30)
        if number := len(review.imported.skipped) - review.rescued:
            words = ngettext(
                "{count} item will be skipped.", "{count} items will be skipped.", number
            )
        elif number := review.waiting:
            words = ngettext(
                "{count} card waits for its answer.",
                "{count} cards wait for their answers.",
                number,
            )
        else:
            words = _("Nothing is saved yet.")
        ink = ui.theme.accent if number else ui.theme.muted
        ui.text(words.format(count=format_number(number)), rest, 26, ink, align="right")

    def _show_source(self) -> None:
        self._shows_ways, self._marks = False, None

    def _show_ways(self) -> None:
        self._shows_ways = True

    def _mark(self) -> None:
        def begin(source: Review) -> None:
            self._marked, self._marks, self._shows_ways = source, Marks(source.text), False

        if self._review.hides_separators:
            as_lines = partial(self._review.with_options, Options(reading="lines"))
            work_then(self.stage, _("Reading the questions"), as_lines, begin)
        else:
            begin(self._review)

    def _cancel(self) -> None:
        self._unless_corrected(_("Cancel the import?"), self.close)

    def _unless_corrected(self, question: str, action: Action, keeps_text: bool = False) -> None:
        """Asks first, if the action would drop what the user has corrected."""
        if count := self._review.changes:
            message = ngettext(
                "Your changes to {count} card will be lost.",
                "Your changes to {count} cards will be lost.",
                count,
            ).format(count=format_number(count))
        elif self._review.is_edited and not keeps_text:
            message = _("Your changes to the text are not saved yet.")
        else:
            action()
            return
        lose, keep = _("Lose my changes"), _("Keep my changes")
        options = [Option(lose, action, "danger"), Option(keep, kind="primary")]
        self.stage.push(Dialog(self.stage, question, message, options))

    def _read_again(self, read: Callable[[Progress], Review], keeps_text: bool = True) -> None:
        work = partial(work_then, self.stage, _("Reading the questions"), read, self._show)
        self._unless_corrected(_("Read the questions again?"), work, keeps_text)

    def _start_again(self) -> None:
        self._read_again(lambda _progress: Review(self._first), keeps_text=False)

    def _edit_text(self) -> None:
        sheet = SourceSheet(self.stage, self._review, self._pieces.place(), self._show)
        edit = partial(self.stage.push, sheet)
        self._unless_corrected(_("Read the questions again?"), edit, keeps_text=True)

    def _add_to(self, open_deck: OpenDeck) -> None:
        def stored(deck: Deck) -> None:
            self.close()
            open_deck.take_cards(deck)

        deck, media = self._review.deck(), self._review.imported.pictures
        store = partial(add_media, deck, media, open_deck.folder)
        change_then(self.stage, _("Adding the cards"), store, stored)

    def _make_deck(self) -> None:
        library, deck = self.app.library, self._review.deck()
        title, media = self._title.text.strip() or deck.title, self._review.imported.pictures
        # Cards with no category of their own were filed under the file's name.
        if [category.name for category in deck.categories] == [deck.title]:
            deck = rename_category(deck, 0, title)

        def add() -> DeckEntry:
            return library.add(replace(deck, title=library.free_title(title)), media)

        def made(entry: DeckEntry) -> None:
            self.close()
            self._on_made(entry)
            if self._review.waiting:
                self.stage.notices.say(_("Saved. You can add the missing answers under Decks."))

        change_then(self.stage, _("Saving the deck"), add, made)


def _remarks(review: Review) -> list[Remark]:
    """All that neither the source nor the cards show. What is lost comes first."""
    imported = review.imported
    if review.fault is not None:
        return []
    lost = [
        Problem(one.line, _("Skipped: {reason}").format(reason=one.message))
        for one in imported.skipped
        if one.card is None
    ]
    lost += () if review.left_out else imported.unread
    lost.sort(key=lambda problem: problem.line)
    notes = [Remark(note, serious=False) for note in imported.notes]
    return placed(lost + imported.warnings, imported.place) + notes
