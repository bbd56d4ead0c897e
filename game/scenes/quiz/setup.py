"""What the set-up of every game with cards shares: the choice of class and decks."""

from abc import abstractmethod
from collections.abc import Callable, Collection, Sequence, Set
from dataclasses import replace
from functools import partial
from math import ceil
from pathlib import Path
from random import Random
from typing import Any, ClassVar, NamedTuple

import pygame
from pygame import FRect
from pygame.event import Event

from game.decks.ready.shelves import is_for_listeners
from game.i18n import _, format_number, ngettext
from game.play.classes.choices import Choices
from game.play.classes.progress import Progress
from game.play.classes.school_class import FEWEST_TEAMS, SchoolClass
from game.play.quiz.piles import Pile, Source, card_key, deal_piles
from game.play.quiz.session import AnyQuiz
from game.play.seat import Seat
from game.scenes.classes.dropped_register import offer_class
from game.scenes.classes.names_sheet import NamesSheet
from game.scenes.classes.report import read_progress
from game.scenes.classes.team_columns import TeamSet
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.scenes.quiz.attendance import Attendance
from game.scenes.quiz.deck_picker import DeckSupply
from game.scenes.quiz.pile_list import PileList, title_of
from game.scenes.table.offers import Offer
from game.scenes.table.seat_list import SeatList
from game.scenes.table.setup_page import SetupPage
from game.scenes.workshop.editor.scene import open_editor
from game.scenes.workshop.preview.importer import Importer
from game.storage.classes.store import adopt_old_list, choices_in
from game.storage.decks.library import DeckEntry
from game.ui.frame import Frame
from game.ui.input.keys import shortcut
from game.ui.layout import columns, cut_bottom, cut_left, cut_right, cut_top, row_of
from game.ui.widgets.button import button
from game.ui.widgets.dialogs import Menu, Option
from game.ui.widgets.page import section
from game.ui.widgets.scroll import ScrollArea

ROW_HEIGHT, GAP, NARROWEST, WIDEST, MOST_ROWS = 68, 10, 180, 260, 2  # of the classes' buttons


class Forecast(NamedTuple):
    length: str
    warning: str
    scarce: Collection[str] = ()  # the colours of the piles that may run out
    offer: Offer | None = None  # a way out of the warning


class Dealt(NamedTuple):
    piles: dict[str, Pile]
    pictures: dict[str, Path]  # and sounds, by name
    read_aloud: tuple[str, ...]  # the piles that are meant for children who cannot read yet


def deal_from(sources: dict[str, Source], seen: Set[str], missed: Set[str], rng: Random) -> Dealt:
    read_aloud = tuple(key for key, source in sources.items() if is_for_listeners(source.deck))
    return Dealt(*deal_piles(sources, seen, rng, missed), read_aloud)


class QuizSetup(SetupPage):
    teams: ClassVar[TeamSet]
    pile_list: ClassVar[type[PileList]]

    def __init__(self, app: Context, deck: str | None = None) -> None:
        """`deck`: a key of the library, to be played in place of last time's questions."""
        super().__init__(app)
        app.classes.refresh()
        adopt_old_list(app.classes, app.store)
        self.supply, self.importer = DeckSupply(app), Importer(app, self._take_deck)
        self.seats = self.seat_list()
        self._class_scroll = ScrollArea("classes")
        self._attendance = Attendance(app, self.teams)
        self.deck, self._key = deck, app.store.settings.last_class
        self._missed: set[str] = set()
        self._coming_back: tuple[object, int] = (None, 0)  # of which piles, and how many
        self.piles = self.pile_list(self.supply)
        self._read_choices()

    @abstractmethod
    def seat_list(self) -> SeatList:
        """The players of a game without a class."""

    @abstractmethod
    def forecast(self) -> Forecast: ...

    @abstractmethod
    def draw_rules(self, ui: Frame, rect: FRect) -> None: ...

    @abstractmethod
    def open_options(self) -> None: ...

    @abstractmethod
    def new_session(self, piles: dict[str, Pile], seed: int, **more: Any) -> AnyQuiz:
        """`more`: other fields of the session."""

    @property
    def group(self) -> SchoolClass | None:
        return self.app.classes.get(self._key)

    @property
    def choices(self) -> Choices:
        return group.choices if (group := self.group) else choices_in(self.app.store.settings)

    @property
    def card_count(self) -> int:
        return sum(source.size for source in self.piles.categories)

    @property
    def sources(self) -> dict[str, Source]:
        """Where each pile of the game comes from. Empty until all have been read."""
        return self.piles.sources

    def deal(self, seen: Set[str], missed: Set[str], rng: Random) -> Dealt:
        return deal_from(self.sources, seen, missed, rng)

    def read_again(self) -> None:
        """Called after a deck has been edited."""
        if self.piles.sources:
            self.piles.read(None, self.piles.remembered)

    def on_show(self) -> None:
        if self._key and not self.group:  # it has just been erased
            self._key = ""
            self._read_choices()
        elif self.supply.forget_changed():
            self.read_again()

    def on_key(self, event: Event) -> bool:
        if pasted := shortcut(event) == pygame.K_v:
            self.importer.paste()
        return pasted

    def on_drop(self, path: Path) -> bool:
        """A register becomes a class. Questions come back by way of `importer`."""
        as_deck = partial(self.stage.on_stray_drop, path)
        offer_class(self.app, path, self._take_new_class, as_deck, always_asks=False)
        return True

    def remember(self) -> None:
        self.app.change_settings(last_class=self._key)
        self._remember_piles()

    def draw(self, ui: Frame) -> None:
        enough = len(self.players()) >= FEWEST_TEAMS
        forecast, warning, scarce, offer = self.forecast()
        told = " ".join(filter(None, [forecast, self._missed_cards_note()]))
        if faulty := self.supply.to_mend(source.deck for source in self.sources.values()):
            count = sum(faulty.values())
            words = ngettext("{count} card needs mending.", "{count} cards need mending.", count)
            warning = words.format(count=format_number(count))
            offer = Offer("mend", _("Mend the deck"), partial(self._mend, min(faulty)), "cream")
        warning = warning if enough else _("A game needs pupils in at least two teams.")
        start = self._start if self.sources and enough else None
        body = self.draw_outline(ui, told, warning, start, offer)
        if classes := self.app.classes.all():
            body = self._draw_classes(ui, body, classes)
        left, right = cut_left(body, body.w * 0.53, 20)
        if group := self.group:
            self._attendance.draw(ui, left, group)
        else:
            self._draw_players(ui, left, offer_classes=not classes)
        rules, questions = cut_bottom(right, 324, 20)
        room = section(ui, questions, _("Questions"))
        add = FRect(room.right - 380, questions.y + 16, 380, 56)
        label = _("Add my questions")
        button(ui, "add questions", add, label, self._offer_ways_in, "quiet", "plus", 24)
        self.piles.draw(ui, room, scarce)
        room = section(ui, rules, _("Rules"))
        more = FRect(room.right - 280, rules.y + 16, 280, 56)
        button(ui, "options", more, _("More options"), self.open_options, "quiet", "sliders", 24)
        self.draw_rules(ui, room)

    def _draw_classes(self, ui: Frame, rect: FRect, classes: Sequence[SchoolClass]) -> FRect:
        """Every class is one click away. Returns the room below."""
        entries = [self._class_offer("no class", _("No class"), "")]
        entries += [self._class_offer(f"class:{one.title}", one.title, one.key) for one in classes]
        entries.append(Offer("new class", _("New class"), self._new_class, "quiet", "plus"))
        across = min(len(entries), int(rect.w // NARROWEST))
        down, pitch = ceil(len(entries) / across), ROW_HEIGHT + GAP
        top, rest = cut_top(rect, min(down, MOST_ROWS + 0.5) * pitch, 8)
        with self._class_scroll.showing(ui, top, down * pitch) as content:
            line = FRect(content.x, content.y + 2, min(content.w, across * WIDEST), ROW_HEIGHT)
            places = [p for n in range(down) for p in columns(line.move(0, n * pitch), across, GAP)]
            for entry, place in zip(entries, places, strict=False):
                entry.draw(ui, place, 24 if entry.kind == "quiet" else 28)
        return rest

    def _class_offer(self, name: str, label: str, key: str) -> Offer:
        offer = Offer(name, label, partial(self._choose_class, key))
        return offer._replace(kind="accent", icon="tick") if key == self._key else offer

    def _take_deck(self, entry: DeckEntry) -> None:
        self.deck = entry.key
        self.supply.take(self.piles.use_deck, entry.key)

    def _mend(self, key: str) -> None:
        open_editor(self.app, self.app.library.entry(key), self._take_deck)

    def _offer_ways_in(self) -> None:
        pasting = _("Copy them first, from a document or a web page.")
        paste = Option(_("Paste cards"), self.importer.paste, detail=pasting)
        dropping = _("Or drop it on this window.")
        file = Option(_("Import a file"), self.importer.choose_file, detail=dropping)
        self.stage.push(Menu(self.stage, _("Add my questions"), [paste, file]))

    def _missed_cards_note(self) -> str:
        sources = self.piles.sources
        if self._missed and self._coming_back[0] is not sources:
            keys = {card_key(card) for source in sources.values() for card in source.cards}
            self._coming_back = sources, len(keys & self._missed)
        count = self._coming_back[1] if self._missed else 0
        words = ngettext(
            "{count} missed card comes back.", "{count} missed cards come back.", count
        )
        return words.format(count=count) if count else ""

    def _draw_players(self, ui: Frame, rect: FRect, offer_classes: bool) -> None:
        room, seats = section(ui, rect, _("Players or teams")), self.seats.seats
        if offer_classes:
            footer, room = cut_bottom(room, 56, 8)
            place, label = cut_right(footer, 380)[0], _("Play with a class")
            button(ui, "new class", place, label, self._new_class, "quiet", "person", 24)
        top, rest = cut_top(room, min(room.h, self.seats.height))
        self.seats.draw(ui, top)
        side = min(rest.h - 24, rest.w / len(seats) - 24, 240)
        if side > 100:
            for seat, place in enumerate(row_of(rest.center, len(seats), side, side, 24)):
                self.teams.cast.draw_seat(ui, seats, seat, place, "cheer")

    def choice_setter(self, field: str) -> Callable[[Any], object]:
        """Changes that one of the choices, for a control to call."""
        return lambda value: self.set_choices(replace(self.choices, **{field: value}))

    def set_choices(self, choices: Choices) -> None:
        if self.group:
            self.app.classes.change(self._key, lambda group: replace(group, choices=choices))
        else:
            self.app.change_settings(**vars(choices))

    def _remember_piles(self) -> None:
        if self.piles.sources:
            self.set_choices(replace(self.choices, piles=self.piles.remembered))

    def _new_class(self) -> None:
        self.stage.push(NamesSheet(self.app, None, self._take_new_class))

    def _take_new_class(self, key: str) -> None:
        """A new class starts with the questions that are on the screen."""
        piles = self.piles.remembered
        self._choose_class(key)
        if not self.deck:
            self.set_choices(replace(self.choices, piles=piles))
            self._read_choices()

    def _choose_class(self, key: str) -> None:
        if key != self._key:
            if self.piles.sources and self.deck not in self.piles.decks:
                self.deck = None
            if not self.deck:  # that deck is meant for whichever class then starts
                self._remember_piles()
            self._key = key
            self._read_choices()

    def _read_choices(self) -> None:
        def take(progress: Progress) -> None:
            if progress.group.key == self._key:
                self._missed, self._coming_back = set(progress.missed), (None, 0)

        self._missed = set()
        self.piles.read(self.deck, self.choices.piles)
        self.supply.recent = self.choices.recent_decks or tuple(
            dict.fromkeys(deck for pile in self.choices.piles.values() for deck in pile[:1])
        )
        self.supply.class_name = self.group.name if self.group else ""
        if group := self.group:
            self.stage.run(partial(read_progress, self.app, group), take)

    def players(self) -> list[Seat]:
        return self._attendance.seats(group) if (group := self.group) else self.seats.seats

    def _start(self) -> None:
        def begin(progress: Progress) -> None:
            key, roster = progress.group.key, progress.group.roster
            self._begin(progress.seen, set(progress.missed), class_key=key, roster=roster)

        if group := self.group:
            work_then(self.stage, _("Reading…"), lambda _p: read_progress(self.app, group), begin)
        else:
            self._begin(self.app.saves.recent_questions(), set())

    def _begin(self, seen: Set[str], missed: Set[str], **more: Any) -> None:
        seed = self.app.new_seed()
        piles, pictures, read_aloud = self.deal(seen, missed, Random(seed))
        sources = self.sources.values()
        more |= {"deck_title": title_of(sources), "pictures": pictures, "read_aloud": read_aloud}
        self.set_choices(self.choices.after_playing(source.deck for source in sources))
        self.app.router.start(self.new_session(piles, seed, **more))
