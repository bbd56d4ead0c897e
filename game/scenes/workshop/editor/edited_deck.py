"""The deck being edited: its undo history, its problems, and which cards are selected."""

from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path

from game.decks import edits
from game.decks.deck_checker import DeckChecker
from game.decks.edits import Place
from game.decks.history import History
from game.decks.model import Card, Deck, RefusedError
from game.decks.pictures import picture_path
from game.i18n import N_, _, format_number, ngettext
from game.scenes.workshop.form.card_form import CardSlot
from game.scenes.workshop.widgets.rows import dealt_colours
from game.ui.stage import Stage
from game.ui.widgets.dialogs import Dialog

# Translators: these name steps, as in "Undone: Add a card".
_ADD_CARD, _EDIT_CARD, _MOVE_CARDS = N_("Add a card"), N_("Edit a card"), N_("Move cards")
CHANGE_CATEGORIES, CHANGE_DETAILS = N_("Change the categories"), N_("Change the deck’s details")


class EditedDeck:
    """A dialog refuses any edit past the deck's limit."""

    def __init__(self, stage: Stage, deck: Deck, folder: Path) -> None:
        self._stage, self.folder = stage, folder
        self.history = History(deck)
        self.checker = DeckChecker(deck, folder)
        self.place = Place(0, 0)
        self.is_new_card = False  # the form's card goes to `place` once it has a word
        self.ticked: set[Place] = set()
        self.arrangement = 0  # goes up whenever cards may have changed places
        self.problem_cards = 0  # how many have one
        self.colours: list[str] = []
        self._rearranged(self.place)

    @property
    def deck(self) -> Deck:
        return self.history.deck

    @property
    def card(self) -> Card | None:
        return None if self.is_new_card else edits.card_at(self.deck, self.place)

    @property
    def selection(self) -> list[Place]:
        """What the next action is done to: the ticked cards, or else the one in the form."""
        return sorted(self.ticked) or ([] if self.is_new_card else [self.place])

    def slot(self) -> CardSlot:
        deck, card, at = self.deck, self.card, self.place.category
        name = deck.categories[at].name if deck.categories else edits.first_category()
        colour = self.colours[at] if self.colours else "red"
        problems = self.checker.problems(card) if card else []
        media_path = partial(picture_path, self.folder)
        return CardSlot(card, self.place, name, colour, deck.language, problems, media_path)

    def show(self, place: Place) -> None:
        if self.is_new_card:
            self.arrangement += 1
        self.place, self.is_new_card = place, False

    def start_card(self, category: int | None = None) -> None:
        """A new card after the present one, or at the end of a category."""
        if category is not None:
            self.place = Place(category, len(self.deck.categories[category].cards))
        elif not self.is_new_card:
            self.place = Place(self.place.category, self.place.card + 1)
        self.is_new_card, self.ticked = True, set()
        self.arrangement += 1

    def write_card(self, card: Card, field: str = "") -> None:
        """`field` names where it was typed, so that a run of typing is one step to undo."""
        place, before, deck = self.place, self.card, self.deck
        typing_in = (place, field) if field else None
        if before is None:
            deck = deck if deck.categories else edits.add_category(deck, edits.first_category())
            with self._within_limit():
                deck = edits.add_cards(deck, place.category, [card], place.card)[0]
                self.history.apply(deck, _ADD_CARD, place, typing_in)
                self._rearranged(place)
        elif card != before or before.as_typed:
            problems = self.checker.problems(before)
            deck = edits.change_card(deck, place, card)
            self.history.apply(deck, _EDIT_CARD, place, typing_in)
            self.checker.update(deck)
            # Counting goes through the whole deck, which is too slow for every keystroke.
            if problems != self.checker.problems(edits.card_at(deck, place)):
                self.problem_cards = self.checker.count_problem_cards()

    def describe(self, deck: Deck, label: str, typing_in: Hashable = None) -> None:
        """A change of names or colours, which leaves every card where it is."""
        self.history.apply(deck, label, None, typing_in)
        self.colours = dealt_colours(deck)

    def rearrange(self, deck: Deck, label: str, look_at: Place | None = None) -> None:
        self.history.apply(deck, label, look_at or self.place)
        self._rearranged(look_at or self.place)

    def recheck_media(self) -> None:
        self.checker.forget_media()
        self.problem_cards = self.checker.count_problem_cards()

    def take(self, imported: Deck) -> None:
        count = imported.card_count
        with self._within_limit():
            deck, first = edits.merge(self.deck, imported)
            self.checker.forget_media()
            self.rearrange(deck, N_("Import cards"), first)
            told = ngettext("Added {count} card.", "Added {count} cards.", count)
            self._stage.notices.say(told.format(count=format_number(count)))

    def delete(self) -> None:
        if places := self.selection:
            self.rearrange(edits.delete_cards(self.deck, places), N_("Delete cards"), places[0])
            told = ngettext(
                "Deleted {count} card. Undo brings it back.",
                "Deleted {count} cards. Undo brings them back.",
                len(places),
            )
            self._stage.notices.say(told.format(count=format_number(len(places))))

    def duplicate(self) -> None:
        with self._within_limit():
            deck, copies = edits.duplicate_cards(self.deck, self.selection)
            self._apply_to_selection(N_("Duplicate cards"), deck, copies)

    def shift(self, step: int) -> None:
        self._apply_to_selection(_MOVE_CARDS, *edits.shift_cards(self.deck, self.selection, step))

    def move(self, category: int, before: int | None = None) -> None:
        if self.selection:
            deck, places = edits.move_cards(self.deck, self.selection, category, before)
            self._apply_to_selection(_MOVE_CARDS, deck, places)
        else:
            self.start_card(category)

    def move_to_new_category(self, name: str) -> None:
        deck, category = edits.add_category(self.deck, name), len(self.deck.categories)
        if self.selection:
            self._apply_to_selection(_MOVE_CARDS, *edits.move_cards(deck, self.selection, category))
        else:
            self.rearrange(deck, CHANGE_CATEGORIES)
            self.start_card(category)

    def undo(self) -> None:
        if step := self.history.undo():
            self._rearranged(step.place or self.place)
            if step.label == _ADD_CARD and step.place and self.deck.categories:
                self.place, self.is_new_card = step.place, True
            self._stage.notices.say(_("Undone: {step}").format(step=_(step.label)))

    def redo(self) -> None:
        if step := self.history.redo():
            self._rearranged(step.place or self.place)
            self._stage.notices.say(_("Redone: {step}").format(step=_(step.label)))

    @contextmanager
    def _within_limit(self) -> Iterator[None]:
        try:
            yield
        except RefusedError as error:
            self._stage.push(Dialog(self._stage, _("The deck is full"), error.problem.message))

    def _apply_to_selection(self, label: str, deck: Deck, places: list[Place]) -> None:
        """The cards stay selected at their new places."""
        if places != self.selection:
            ticked = set(places) if self.ticked else set()
            self.history.apply(deck, label, self.selection[0])
            self._rearranged(places[0])
            self.ticked = ticked

    def _rearranged(self, near: Place) -> None:
        categories = self.deck.categories
        self.checker.update(self.deck)
        self.problem_cards = self.checker.count_problem_cards()
        self.colours = dealt_colours(self.deck)
        self.ticked = set()
        self.arrangement += 1
        filled = [index for index, category in enumerate(categories) if category.cards]
        self.is_new_card = not filled
        if filled:
            at = min(filled, key=lambda index: abs(index - near.category))
            self.place = Place(at, min(near.card, len(categories[at].cards) - 1))
        else:
            self.place = Place(max(0, min(near.category, len(categories) - 1)), 0)
