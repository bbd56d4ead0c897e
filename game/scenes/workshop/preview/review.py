"""An import with the user's corrections: cards edited, left out, or kept in spite of a skip."""

from dataclasses import asdict, dataclass, replace

from game.decks.checks import can_be_played
from game.decks.choices import is_right, kept_places
from game.decks.importing.imported import Imported
from game.decks.importing.importer import read_again, read_edited, swap_sides
from game.decks.importing.options import Options
from game.decks.importing.pieces import Part, Piece
from game.decks.model import Card, Category, Deck, Reading, RefusedError
from game.decks.progress import Progress
from game.scenes.workshop.preview.damaged import fault_at
from game.scenes.workshop.preview.marks import moved
from game.scenes.workshop.widgets.rows import dealt_colours

_LONGEST_LINE = 40  # pieces, so that a frame is quick


@dataclass(slots=True, eq=False)
class Item:
    """A card as it was read, or as much as was read of a skipped item."""

    origin: Card  # the object that the pieces of the source point to
    as_read: Card
    card: Card
    category: int
    reasons: tuple[str, ...] = ()  # why it is doubtful, or was skipped
    skipped: bool = False
    left_out: bool = False
    may_wait: bool = False  # it is kept even with no answer

    @property
    def changed(self) -> bool:
        return self.left_out or self.card != self.as_read

    @property
    def kept(self) -> bool:
        mended = self.skipped and self.card != self.as_read and self.playable
        return not self.left_out and (not self.skipped or self.may_wait or mended)

    @property
    def waits(self) -> bool:
        return self.may_wait and not self.left_out and not self.card.answers

    @property
    def playable(self) -> bool:
        return can_be_played(self.card)


class Review:
    """Making one takes a while for a long file, so it is done off the main thread."""

    def __init__(self, as_read: Imported, swapped: bool = False, is_edited: bool = False) -> None:
        self.as_read, self.swapped, self.is_edited = as_read, swapped, is_edited
        self.imported = imported = swap_sides(as_read) if swapped else as_read
        deck, origins = imported.reading.deck, iter(as_read.reading.deck.cards)
        self.categories = list(deck.categories)
        self.cards = [
            Item(next(origins), card, card, index)
            for index, category in enumerate(deck.categories)
            for card in category.cards
        ]
        self.skipped: list[Item] = []
        indexes = {category.name: index for index, category in enumerate(self.categories)}
        for one in imported.skipped:
            if one.card:
                name, card = one.category or deck.title, replace(one.card, line=one.line)
                if indexes.setdefault(name, len(self.categories)) == len(self.categories):
                    self.categories.append(Category(name))
                self.skipped.append(Item(one.card, card, card, indexes[name], (one.message,), True))
        self.items = {id(item.origin): item for item in self.cards + self.skipped}
        self.colours = dealt_colours(replace(deck, categories=tuple(self.categories)))
        self.counts = [len(category.cards) for category in self.categories]  # of kept cards
        self.changes = 0  # how many items differ from what was read
        self.rescued = 0  # how many skipped items are kept
        self.waiting = 0  # how many of those have no answer yet
        self.rows = self._doubtful_first()
        self.unanswered = [self.items[id(one.card)] for one in imported.waiting]
        self.keep_unanswered(not self.cards)
        self.text = imported.trace.text if imported.trace else ""
        self.pieces = imported.trace.pieces if imported.trace else ()
        self.fault = fault_at(imported)  # of a damaged file
        self.lines: list[list[Piece]] = []
        self.first_lines: dict[int, int] = {}  # by the id of a card
        self.left_out: list[tuple[int, Piece]] = []  # each with the index of its line
        line: list[Piece] = []
        for piece in self.pieces:
            if not line or line[0].row != piece.row or len(line) == _LONGEST_LINE:
                self.lines.append(line := [])
            line.append(piece)
            if piece.card:
                self.first_lines.setdefault(id(piece.card), len(self.lines) - 1)
            if piece.part is Part.LEFT_OUT:
                self.left_out.append((len(self.lines) - 1, piece))

    def with_options(self, changes: Options, progress: Progress) -> "Review":
        """Settings that give no cards stay on offer: the way to the right ones may lead there."""
        before = self.as_read
        try:
            after = read_again(before, changes, progress)
        except RefusedError as error:
            after = Imported(Reading(Deck("")), before.format_name, refusal=error.problem.message)
        if after.refusal:
            roles = changes.roles or [column.role for column in before.columns]
            columns = [replace(one, role=roles[at]) for at, one in enumerate(before.columns)]
            given = {name: value for name, value in asdict(changes).items() if value is not None}
            after = replace(
                after,
                columns=tuple(columns),
                options=replace(before.options, **given),
                chosen=before.chosen.overruled_by(changes),
                trace=after.trace or before.trace,
                reread=before.reread,
                words=(),
            )
        return Review(after, self.swapped, self.is_edited)

    @property
    def hides_separators(self) -> bool:
        """Whether a text was read as pairs, whose separators the source pane does not show."""
        options = self.as_read.options
        is_pairs = any(one.key.startswith("pairs") for one in self.as_read.readings[:1])
        return is_pairs and options.card_separator in ("\n", "\n\n") and options.separator != "\t"

    def with_text(self, text: str, progress: Progress) -> "Review":
        """A card that was shown still counts, unless it was edited itself."""
        imported, shown = read_edited(self.as_read, text, progress), self.as_read.chosen.example
        if shown and imported.trace and (example := moved(shown, self.text, imported.trace.text)):
            imported = read_again(imported, Options(example=example), progress)
        return Review(imported, self.swapped, is_edited=True)

    def change(self, item: Item, card: Card, left_out: bool = False) -> None:
        self._count(item, -1)
        item.card, item.left_out = card, left_out
        self._count(item, 1)

    def keep_unanswered(self, keep: bool) -> None:
        for item in self.unanswered:
            self._count(item, -1)
            item.may_wait = keep
            self._count(item, 1)

    def deck(self) -> Deck:
        """An item that was skipped and is now kept takes its place in the file's order."""
        items: list[list[Item]] = [[] for _category in self.categories]
        for item in self.cards + self.skipped:
            if item.kept:
                items[item.category].append(item)
        categories, read = [], len(self.imported.reading.deck.categories)
        for index, (category, kept) in enumerate(zip(self.categories, items, strict=True)):
            if any(item.skipped for item in kept):
                kept.sort(key=lambda item: item.as_read.line)
            if kept or (index < read and not category.cards):
                categories.append(replace(category, cards=tuple(item.card for item in kept)))
        return replace(self.imported.reading.deck, categories=tuple(categories))

    def _count(self, item: Item, sign: int) -> None:
        kept = sign * item.kept
        self.counts[item.category] += kept
        self.rescued += kept * item.skipped
        self.waiting += sign * item.waits
        self.changes += sign * item.changed

    def _doubtful_first(self) -> list[Item | str]:
        """The cards in the order shown. A text is a heading: a reason for doubt, or "" for none."""
        by_card = {id(item.card): item for item in self.cards}
        rows: list[Item | str] = []
        # A doubt about a few cards would be lost below one about them all.
        for doubt in sorted(self.imported.doubts, key=lambda doubt: len(doubt.cards)):
            items = [by_card[id(card)] for card in doubt.cards if id(card) in by_card]
            unlisted = [item for item in items if not item.reasons]
            for item in items:
                item.reasons += (doubt.message,)
            rows += [doubt.message, *(unlisted or items)]
        others = [item for item in self.cards if not item.reasons]
        return [*rows, "", *others] if rows and others else [*rows, *others]


def with_fewer_choices(card: Card) -> Card:
    right = [at for at, choice in enumerate(card.choices) if is_right(card, choice)]
    choices = tuple(card.choices[at] for at in kept_places(len(card.choices), right))
    return replace(card, choices=choices, answers=tuple(c for c in choices if is_right(card, c)))
