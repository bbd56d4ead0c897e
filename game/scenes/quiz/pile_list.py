"""Which category of which deck each pile holds, at set-up."""

from collections.abc import Callable, Collection, Mapping
from functools import partial

from pygame import FRect

from game.colours import COLOURS
from game.decks.progress import Progress, unwatched
from game.i18n import _, current_language, format_number, ngettext
from game.play.quiz.piles import Source, give_colours, read_sources
from game.resources import bundled
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.storage.decks.library import DeckEntry, by_language
from game.ui.effects.sprites import draw_art
from game.ui.frame import Frame
from game.ui.layout import centred, cut_left, cut_top, grid
from game.ui.widgets.choices import drop_down
from game.ui.widgets.dialogs import Dialog, Menu, Option

PITCH = 84


def starter_deck() -> str:
    """The key of the built-in deck for a first game, in the app's language if there is one."""
    name = f"starter-{current_language()}.yaml"
    translated = bundled("config", "decks", name).is_file()
    return f"built-in/{name}" if translated else "built-in/general-knowledge.yaml"


def draw_pile_mark(ui: Frame, colour: str, rect: FRect, alpha: float = 1) -> None:
    draw_art(ui, f"six_bombs/bomb-{colour}-lit", rect, alpha=alpha)


def _card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=format_number(count))


class PileList:
    def __init__(self, app: Context) -> None:
        self._stage, self._library = app.stage, app.library
        self.sources: dict[str, Source] = {}  # by colour; empty until the decks have been read
        self._decks: dict[str, list[Source]] = {}
        self._readings = 0

    def read(self, deck: str | None, remembered: Mapping[str, tuple[str, ...]]) -> None:
        """Takes a whole deck, or else the remembered piles, or else the starter deck."""
        self.sources, self._readings = {}, self._readings + 1
        begin = partial(self._begin, self._readings)
        self._stage.run(partial(self._first_choice, deck, remembered), begin)

    @property
    def remembered(self) -> dict[str, tuple[str, ...]]:
        """Empty for the starter deck as it comes, so that it follows the language."""
        if self.sources == give_colours(self._decks.get(starter_deck(), [])):
            return {}
        return {colour: (source.deck, source.name) for colour, source in self.sources.items()}

    @property
    def title(self) -> str:
        return " + ".join(dict.fromkeys(source.deck_title for source in self.sources.values()))

    def draw(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        if not self.sources:
            ui.text(_("Reading…"), rect, 30, ui.theme.muted, align="centre")
            return
        row, rect = cut_top(rect, min(68, rect.h / 4), 10)
        drop_down(ui, "deck", row, self.title, partial(self._choose_deck, self._use_deck))
        rect.h = min(rect.h, 3 * PITCH)
        for colour, cell in zip(COLOURS, grid(rect, 2, 3, 8), strict=True):
            cell = centred(cell.center, cell.w, min(cell.h, 68))
            left, cell = cut_left(cell, 52, 6)
            source = self.sources.get(colour)
            bomb = centred(left.center, 62)
            draw_pile_mark(ui, colour, bomb, 1 if source else 0.3)
            label = source.name if source else _("Not used")
            drop_down(ui, f"colour:{colour}", cell, label, partial(self._choose_category, colour))
            if colour in scarce:
                ui.box(cell, None, 16, ui.theme.danger)

    def _read(self, key: str, progress: Progress = unwatched) -> list[Source]:
        if key not in self._decks:
            deck, folder = self._library.load(key, progress).deck, self._library.path(key).parent
            self._decks[key] = read_sources(key, deck, folder)
        return self._decks[key]

    def _first_choice(
        self, deck: str | None, remembered: Mapping[str, tuple[str, ...]]
    ) -> tuple[dict[str, Source], str]:
        """The piles, and a word on any that are not the ones asked for."""
        if deck:
            found = give_colours(self._read(deck))
            note = "" if found else _("That deck has no card that can be played.")
        else:
            found = {
                colour: source
                for colour in COLOURS
                if (wanted := remembered.get(colour))
                for source in self._read(wanted[0])
                if (source.deck, source.name) == wanted
            }
            note = _("Some of last time’s categories are gone.") * (len(found) < len(remembered))
        return found or give_colours(self._read(starter_deck())), note

    def _begin(self, reading: int, choice: tuple[dict[str, Source], str]) -> None:
        if reading != self._readings:  # another class has been chosen meanwhile
            return
        self.sources, note = choice
        if note:
            self._stage.notices.say(note)

    def _choose_deck(self, on_read: Callable[[list[Source]], object]) -> None:
        def read(entry: DeckEntry) -> None:
            work = partial(self._read, entry.key)
            work_then(self._stage, _("Reading…"), work, partial(check, entry))

        def check(entry: DeckEntry, sources: list[Source]) -> None:
            if sources:
                on_read(sources)
            else:
                advice = _("It has no card that can be played. Open it under Decks to see why.")
                self._stage.push(Dialog(self._stage, entry.title, advice))

        def offer(entries: list[DeckEntry], more: list[DeckEntry]) -> None:
            used = {source.deck for source in self.sources.values()}
            options = [
                Option(e.title, partial(read, e), "plain", _card_count(e.card_count), e.key in used)
                for e in entries
            ]
            if more:
                options.append(Option(_("More built-in decks"), partial(offer, more, [])))
            self._stage.push(Menu(self._stage, _("Choose a deck"), options))

        def listing(_progress: Progress) -> tuple[list[DeckEntry], list[DeckEntry]]:
            return by_language(self._library.entries())

        work_then(self._stage, _("Reading…"), listing, lambda lists: offer(*lists))

    def _use_deck(self, sources: list[Source]) -> None:
        self.sources = give_colours(sources)
        if len(sources) > len(COLOURS):
            more = _("The first six of its {count} categories are in. You can change them.")
            self._stage.notices.say(more.format(count=format_number(len(sources))))

    def _choose_category(self, colour: str) -> None:
        keys = dict.fromkeys(source.deck for source in self.sources.values())
        self._offer(colour, [source for key in keys for source in self._decks[key]])

    def _offer(self, colour: str, sources: list[Source]) -> None:
        options = [
            Option(
                source.name,
                partial(self._set, colour, source),
                detail=f"{source.deck_title} · {_card_count(len(source.cards))}",
                chosen=source is self.sources.get(colour),
            )
            for source in sources
        ]
        elsewhere = partial(self._choose_deck, partial(self._offer, colour))
        options.append(Option(_("From another deck…"), elsewhere))
        if set(self.sources) != {colour}:
            unused = colour not in self.sources
            options.append(Option(_("Not used"), partial(self._set, colour, None), chosen=unused))
        self._stage.push(Menu(self._stage, _("What do these bombs ask?"), options))

    def _set(self, colour: str, source: Source | None) -> None:
        changed = {**self.sources, colour: source}
        self.sources = {each: found for each in COLOURS if (found := changed.get(each))}
