"""Which categories of which decks a game asks, at set-up. Each game lists them in its own way."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import partial

from pygame import FRect

from game.colours import COLOURS
from game.decks.ready.shelves import starter_deck
from game.i18n import _
from game.play.quiz.piles import Source, give_colours
from game.scenes.quiz.deck_picker import DeckSupply
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import cut_top
from game.ui.widgets.choices import drop_down

Remembered = Mapping[str, tuple[str, ...]]  # as `Choices.piles`


def draw_pile_mark(ui: Frame, colour: str, rect: FRect, alpha: float = 1) -> None:
    draw_art(ui, f"six_bombs/bomb-{colour}-lit", rect, alpha=alpha)


def title_of(sources: Iterable[Source]) -> str:
    """The titles of their decks, joined with plus signs."""
    return " + ".join(dict.fromkeys(source.deck_title for source in sources))


class PileList(ABC):
    def __init__(self, supply: DeckSupply) -> None:
        self._stage, self._supply = supply.app.stage, supply
        self.sources: dict[str, Source] = {}  # by pile; empty until the decks have been read
        self._whole = ""  # the deck's key, while it is used as it comes
        self._readings = 0

    @abstractmethod
    def _draw_categories(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None: ...

    def arrange(self, sources: Sequence[Source]) -> dict[str, Source]:
        return give_colours(sources)

    def read(self, deck: str | None, remembered: Remembered) -> None:
        """Takes a whole deck, or else the remembered piles, or else the starter deck."""
        self.sources, self._readings = {}, self._readings + 1
        wanted = {COLOURS[0]: (deck,)} if deck else remembered
        gone = _("Some of last time’s categories are gone.")
        note = _("That deck has no card that can be played.") if deck else gone
        self._stage.run(partial(self._find, wanted, note), partial(self._begin, self._readings))

    @property
    def categories(self) -> list[Source]:
        return list({id(source): source for source in self.sources.values()}.values())

    @property
    def decks(self) -> list[str]:
        return list(dict.fromkeys(source.deck for source in self.sources.values()))

    @property
    def remembered(self) -> dict[str, tuple[str, ...]]:
        """Empty for the starter deck as it comes, so that it follows the language."""
        if self._whole:
            return {} if self._whole == starter_deck() else {COLOURS[0]: (self._whole,)}
        if len(self.sources) <= len(COLOURS):
            return {colour: (source.deck, source.name) for colour, source in self.sources.items()}
        return {
            colour: (deck, *(source.name for source in self.categories if source.deck == deck))
            for colour, deck in zip(COLOURS, self.decks, strict=False)
        }

    def draw(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        if not self.sources:
            ui.text(_("Reading…"), rect, 30, ui.theme.muted, align="centre")
            return
        row, rect = cut_top(rect, min(68, rect.h / 4), 10)
        choose = partial(self._supply.choose, self.use_deck)
        drop_down(ui, "deck", row, title_of(self.categories), choose)
        self._draw_categories(ui, rect, scarce)

    def use_deck(self, sources: list[Source]) -> None:
        self._use(self.arrange(sources), sources[0].deck)

    def _use(self, sources: dict[str, Source], whole: str = "") -> None:
        self.sources, self._whole = sources, whole
        self._readings += 1

    def _categories_on_offer(self) -> list[Source]:
        return [source for key in self.decks for source in self._supply.categories(key)]

    def _find(self, wanted: Remembered, note: str) -> tuple[dict[str, Source], str, str]:
        """The piles, their deck if it is whole, and the note if any were not found."""
        piles = {colour: wanted[colour] for colour in COLOURS if wanted.get(colour)}
        found = {
            colour: [one for one in self._supply.categories(deck) if one.name in names or not names]
            for colour, (deck, *names) in piles.items()
        }
        sources = [source for some in found.values() for source in some]
        if all(len(found[colour]) >= max(1, len(pile) - 1) for colour, pile in piles.items()):
            note = ""
        whole = next((pile[0] for pile in piles.values() if len(pile) == 1), "")
        if not sources:
            return self.arrange(self._supply.categories(starter_deck())), starter_deck(), note
        if all(len(pile) == 2 for pile in piles.values()):
            return {colour: some[0] for colour, some in found.items() if some}, "", note
        return self.arrange(sources), whole, note

    def _begin(self, reading: int, choice: tuple[dict[str, Source], str, str]) -> None:
        if reading != self._readings:  # another class or deck has been chosen meanwhile
            return
        self.sources, self._whole, note = choice
        if note:
            self._stage.notices.say(note)
