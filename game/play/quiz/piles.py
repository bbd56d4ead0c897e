"""The question cards that a game takes from its decks and keeps as its own."""

import hashlib
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import Any, Self

from game.colours import COLOURS
from game.decks.checks import can_be_played, playable_cards
from game.decks.model import Card, Deck
from game.decks.numbers.drawing import Drawer, wording
from game.i18n import _
from game.play.seat import name_apart
from game.rules import fields, stored
from game.rules.fields import Data, DataError

# A game asks at most 36 questions; the rest allows for swapped cards.
LARGEST_PILE = 48
SMALLEST_DEALT_PILE = 8
# The format of saved game that each of a card's optional fields needs.
_FORMATS = {
    **dict.fromkeys(("rich", "sound", "spoken", "word_order"), 2),
    **dict.fromkeys(("choice_images", "choose_all", "speaking"), 5),
}
_CARD_FIELDS = ("question", "answers", "choices", "note", "image")
_MISSED, _NEW, _NEW_NUMBERS, _SEEN = range(4)


@dataclass(frozen=True)
class Source:
    """A category of a deck, with its playable cards."""

    deck: str  # its key in the library
    deck_title: str
    name: str
    language: str
    folder: Path
    cards: tuple[Card, ...]
    colour: str = ""  # the one that the deck asks for

    @property
    def has_fresh_numbers(self) -> bool:
        return any(card.numbers for card in self.cards)

    @property
    def size(self) -> int:
        """How many cards it can give a game. One with fresh numbers fills every pile."""
        return max(len(self.cards), len(COLOURS) * LARGEST_PILE * self.has_fresh_numbers)


@dataclass(frozen=True)
class Pile:
    name: str
    language: str
    cards: tuple[Card, ...]  # from the top

    @property
    def oldest_format(self) -> int:
        """The oldest format of saved game that can hold its cards."""
        used = (name for card in self.cards for name in _FORMATS if getattr(card, name))
        return max(map(_FORMATS.__getitem__, used), default=1)

    def to_data(self) -> dict[str, Any]:
        """Its cards are as they were drawn. Their templates are kept for the games that follow."""
        templates = list(dict.fromkeys(card.template for card in self.cards if card.template))
        cards = [
            _write_card(c) | ({"template": templates.index(c.template)} if c.template else {})
            for c in self.cards
        ]
        written = [_write_card(card) | {"numbers": list(card.numbers)} for card in templates]
        more = {"templates": written} if written else {}
        return {"name": self.name, "language": self.language, "cards": cards, **more}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        templates = list(map(_read_card, fields.sequence(data.get("templates", []), "templates")))
        cards = [_read_card(one, templates) for one in fields.sequence(data.get("cards"), "cards")]
        if not cards:
            raise DataError(_("a pile has no cards"))
        return stored.read(cls, {"language": "", **data}, cards=tuple(cards))


def read_sources(key: str, deck: Deck, folder: Path) -> list[Source]:
    """The deck's categories that have a card to play."""
    sources: list[Source] = []
    for category in deck.categories:
        if cards := tuple(playable_cards(category, folder)):
            name = name_apart(category.name or deck.title, [source.name for source in sources])
            sources.append(
                Source(key, deck.title, name, deck.language, folder, cards, category.colour)
            )
    return sources


def give_colours(sources: Sequence[Source]) -> dict[str, Source]:
    """The first six categories. A deck's only one is dealt over as many colours as it can fill."""
    if len(sources) == 1:
        count = max(1, sources[0].size // SMALLEST_DEALT_PILE)
        first = sorted(COLOURS, key=lambda colour: colour != sources[0].colour)[:count]
        return {colour: sources[0] for colour in COLOURS if colour in first}
    chosen = sources[: len(COLOURS)]
    given = {source.colour: source for source in reversed(chosen) if source.colour in COLOURS}
    waiting = [source for source in chosen if given.get(source.colour) is not source]
    given |= zip([colour for colour in COLOURS if colour not in given], waiting, strict=False)
    return {colour: given[colour] for colour in COLOURS if colour in given}


def card_key(card: Card) -> str:
    """Tells a card again in another game. Every draw of a template has the template's key."""
    return wording(card.template or card)


def stacked(cards: Sequence[Card], seen: Set[str], missed: Set[str], rng: Random) -> list[Card]:
    """Shuffled, and then in the order of `in_order`."""
    return in_order(rng.sample(cards, len(cards)), seen, missed)


def in_order(cards: Sequence[Card], seen: Set[str], missed: Set[str]) -> list[Card]:
    """The cards, with those whose keys are in `missed` on top and those in `seen` last."""
    ranks = urgencies(cards, seen, missed)
    return [cards[index] for index in sorted(range(len(cards)), key=ranks.__getitem__)]


def urgencies(cards: Sequence[Card], seen: Set[str], missed: Set[str]) -> list[int]:
    """The lowest is asked first. Of a missed template, only the first draw is urgent."""
    ranks, met = [], set()
    for card in cards:
        key, is_fresh = card_key(card), bool(card.template or card.numbers)
        if is_fresh and (key in met or (key in seen and key not in missed)):
            ranks.append(_NEW_NUMBERS)
        else:
            ranks.append(_MISSED if key in missed else _SEEN if key in seen else _NEW)
        met.add(key)
    return ranks


def deal_piles(
    sources: Mapping[str, Source], seen: Set[str], rng: Random, missed: Set[str] = frozenset()
) -> tuple[dict[str, Pile], dict[str, Path]]:
    """A pile for each colour, in the order of `stacked`; and its pictures and sounds by name."""
    piles: dict[str, Pile] = {}
    pictures: dict[str, Path] = {}
    for source in {id(source): source for source in sources.values()}.values():
        colours = [colour for colour in sources if sources[colour] is source]
        shuffled = stacked(source.cards, seen, missed, rng)[: len(colours) * LARGEST_PILE]
        shuffled = [_adopt(card, source.folder, pictures) for card in shuffled]
        drawer = Drawer(rng, source.language, accepts=can_be_played)
        shuffled = drawer.filled(shuffled, len(colours) * LARGEST_PILE, avoid=seen)
        for index, colour in enumerate(colours):
            share = shuffled[index :: len(colours)] or [shuffled[index % len(shuffled)]]
            piles[colour] = Pile(source.name, source.language, tuple(share))
    return {colour: piles[colour] for colour in sources}, pictures


def restack(
    piles: Mapping[str, Pile], asked: Sequence[Card], missed: Set[str], rng: Random
) -> dict[str, Pile]:
    """A rematch's piles, in the order of `stacked`, with new numbers on the cards that have any."""
    seen = set(map(card_key, asked))
    drawers = {
        pile.language: Drawer(rng, pile.language, asked, can_be_played) for pile in piles.values()
    }

    def again(pile: Pile) -> Pile:
        cards = stacked(pile.cards, seen, missed, rng)
        return replace(pile, cards=tuple(map(drawers[pile.language].redrawn, cards)))

    return {colour: again(pile) for colour, pile in piles.items()}


def cards_left(size: int, taken: Sequence[int], seed: str) -> list[int]:
    """The pile from its top, after `taken`. Only an empty pile gets its used cards back."""
    rounds, used = divmod(len(taken), size)
    order = list(range(size))
    if rounds:
        Random(f"{seed}:{rounds}").shuffle(order)
        # The card that was just seen, or swapped as faulty, does not come straight back.
        order.sort(key=lambda card: card == taken[rounds * size - 1])
    out = set(taken[len(taken) - used :])
    return [card for card in order if card not in out]


def pile_sizes(sources: Mapping[str, Source]) -> dict[str, int]:
    """The least that each colour's pile will hold; 0 if it must borrow a card."""
    return {
        colour: source.size // sum(other is source for other in sources.values())
        for colour, source in sources.items()
    }


def _adopt(card: Card, folder: Path, pictures: dict[str, Path]) -> Card:
    def named(_kind: str, path: str) -> str:
        file = folder / path.replace("\\", "/")
        name = hashlib.sha256(bytes(file)).hexdigest()[:16] + file.suffix.lower()
        pictures[name] = file
        return name

    return card.with_files(named)


def _write_card(card: Card) -> dict[str, Any]:
    return stored.write(card, (*_CARD_FIELDS, *(name for name in _FORMATS if getattr(card, name))))


def _read_card(value: object, templates: Sequence[Card] = ()) -> Card:
    data, template = fields.mapping(value, "cards"), None
    if "template" in data:
        template = templates[fields.whole(data["template"], "template", 0, len(templates) - 1)]
    card = stored.read(Card, data, (*_CARD_FIELDS, *_FORMATS, "numbers"), template=template)
    if not can_be_played(card):
        message = _("the card “{question}” cannot be played")
        raise DataError(message.format(question=card.question[:40]))
    return card
