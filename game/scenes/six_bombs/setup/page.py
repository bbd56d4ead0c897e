"""Who plays 6 Bombs, with which questions, and by which rules."""

from collections.abc import Callable, Set
from contextlib import suppress
from dataclasses import replace
from functools import partial
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from pygame import FRect

from game.decks.model import RefusedError
from game.i18n import N_, _, listed, ngettext
from game.lazy import LazyModule
from game.play.classes.choices import Choices
from game.play.classes.progress import Progress
from game.play.classes.school_class import SchoolClass
from game.play.quiz.piles import card_key, deal_piles, pile_sizes
from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession
from game.rules.six_bombs.estimate import estimate
from game.rules.six_bombs.state import FEWEST_PLAYERS, MOST_PLAYERS
from game.scenes.classes.names_sheet import REGISTER_SUFFIXES, NamesSheet
from game.scenes.classes.report import read_progress
from game.scenes.context import Context
from game.scenes.progress_dialog import work_then
from game.scenes.six_bombs.cast import CAST, team_name
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.six_bombs.setup.class_panel import Attendance, ClassRow
from game.scenes.six_bombs.setup.more_options import MoreOptions, summary
from game.scenes.six_bombs.setup.pile_list import PileList
from game.scenes.table.seat_list import WIDEST_PITCH, SeatList
from game.scenes.table.setup_page import SetupPage
from game.storage.classes.store import adopt_old_list, choices_in
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_left, cut_right, cut_top, row_of, rows
from game.ui.widgets.button import button
from game.ui.widgets.choices import switch
from game.ui.widgets.page import section

if TYPE_CHECKING:
    from game.play.classes import register
else:
    register = LazyModule("game.play.classes.register")

UNEVENNESS = 1.5  # one colour can come up this much more often than its share


class Setup(SetupPage):
    game, rule_pages = N_("6 Bombs"), PAGES

    def __init__(self, app: Context, deck: str | None = None) -> None:
        """`deck`: a key of the library, to be played in place of last time's questions."""
        super().__init__(app)
        app.classes.refresh()
        adopt_old_list(app.classes, app.store)
        names = [team_name(character) for character in CAST.characters[:MOST_PLAYERS]]
        self._seats = SeatList(self.stage, app.store.settings.six_bombs_seats, names, 2, CAST)
        self._row, self._attendance = ClassRow(self._choose_class, self._new_class), Attendance(app)
        self._deck, self._key = deck, app.store.settings.last_class
        self._missed: set[str] = set()
        self._coming_back: tuple[object, int] = (None, 0)  # of which piles, and how many
        self._piles = PileList(app)
        self._read_choices()

    @property
    def _group(self) -> SchoolClass | None:
        return self.app.classes.get(self._key)

    @property
    def _choices(self) -> Choices:
        return group.choices if (group := self._group) else choices_in(self.app.store.settings)

    def on_show(self) -> None:
        if self._key and not self._group:  # it has just been erased
            self._key = ""
            self._read_choices()

    def on_drop(self, path: Path) -> bool:
        """A register becomes a class. Any other file goes where it always goes."""

        def read(_progress: object) -> list[str]:
            with suppress(RefusedError):
                found = register.read_register_file(path)
                return found.names if found.is_certain else []
            return []

        def take(names: list[str]) -> None:
            if names:
                self._new_class().take(names, path.stem)
            else:
                self.stage.on_stray_drop(path)

        if may_be_register := path.suffix.lower() in REGISTER_SUFFIXES:
            work_then(self.stage, _("Reading…"), read, take)
        return may_be_register

    def remember(self) -> None:
        self.app.change_settings(six_bombs_seats=self._seats.remembered, last_class=self._key)
        self._remember_piles()

    def draw(self, ui: Frame) -> None:
        group, choices, sources = self._group, self._choices, self._piles.sources
        players = len(self._players())
        length = estimate(max(players, FEWEST_PLAYERS), choices.options)
        needed = min(length.questions, UNEVENNESS * length.questions / max(1, len(sources)))
        scarce = [colour for colour, size in pile_sizes(sources).items() if size < needed]
        forecast = _("About {questions} questions and {minutes} minutes.").format(
            questions=length.questions, minutes=length.minutes(choices.lesson.write_first)
        )
        start = self._start if sources and players >= FEWEST_PLAYERS else None
        told = " ".join(filter(None, [forecast, self._word_on_missed_cards()]))
        body = self.draw_outline(ui, told, self._warning(players, scarce), start)
        if classes := self.app.classes.all():
            body = self._row.draw(ui, body, classes, self._key)
        left, right = cut_left(body, body.w * 0.53, 20)
        if group:
            self._attendance.draw(ui, left, group)
        else:
            self._draw_players(ui, left, offer_classes=not classes)
        rules, questions = cut_bottom(right, 324 if group else 300, 20)
        self._piles.draw(ui, section(ui, questions, _("Questions")), scarce)
        self._draw_rules(ui, rules, choices)

    def _warning(self, players: int, scarce: list[str]) -> str:
        if players < FEWEST_PLAYERS:
            return _("A game needs pupils in at least two teams.")
        names = dict.fromkeys(self._piles.sources[colour].name for colour in scarce)
        warning = _("Too few cards in {categories}: questions may repeat.")
        return warning.format(categories=listed(names)) if scarce else ""

    def _word_on_missed_cards(self) -> str:
        sources = self._piles.sources
        if self._missed and self._coming_back[0] is not sources:
            keys = {card_key(card) for source in sources.values() for card in source.cards}
            self._coming_back = sources, len(keys & self._missed)
        count = self._coming_back[1] if self._missed else 0
        words = ngettext(
            "{count} missed card comes back.", "{count} missed cards come back.", count
        )
        return words.format(count=count) if count else ""

    def _draw_players(self, ui: Frame, rect: FRect, offer_classes: bool) -> None:
        room, seats = section(ui, rect, _("Players or teams")), self._seats.seats
        if offer_classes:
            footer, room = cut_bottom(room, 56, 8)
            place = cut_right(footer, 380)[0]
            button(
                ui,
                "new class",
                place,
                _("Play with a class"),
                self._new_class,
                "quiet",
                "person",
                24,
            )
        top, rest = cut_top(room, WIDEST_PITCH * min(MOST_PLAYERS, len(seats) + 1))
        self._seats.draw(ui, top)
        side = min(rest.h - 24, rest.w / len(seats) - 24, 240)
        if side > 100:
            places = row_of(rest.center, len(seats), side, side, 24)
            for seat, (character, place) in enumerate(zip(CAST.of(seats), places, strict=True)):
                CAST.draw(ui, character, seat, place, "cheer")

    def _draw_rules(self, ui: Frame, rect: FRect, choices: Choices) -> None:
        room = section(ui, rect, _("Rules"))
        more = FRect(room.right - 280, rect.y + 16, 280, 56)
        button(ui, "options", more, _("More options"), self._open_options, "quiet", "sliders", 24)
        switches = [
            (
                "by_hand",
                _("Hide your own bombs"),
                choices.hide_by_hand,
                lambda on: replace(choices, hide_by_hand=on),
            ),
            (
                "every_call",
                _("House rule: every call asks"),
                choices.every_call,
                lambda on: replace(choices, every_call=on),
            ),
        ]
        if self._group:
            label = _("Lesson: everyone answers and reads")
            switches.insert(
                0, ("preset", label, choices.has_lesson_preset, choices.with_lesson_preset)
            )
        if words := summary(choices):
            below, room = cut_bottom(room, 40)
            ui.text(words, below.inflate(0, 24).move(0, 4), 23, ui.theme.muted)
        for (name, label, on, changed), row in zip(
            switches, rows(room, len(switches)), strict=True
        ):
            switch(ui, name, row, label, on, partial(self._switch, changed))

    def _switch(self, changed: Callable[[bool], Choices], on: bool) -> None:
        self._set_choices(changed(on))

    def _set_choices(self, choices: Choices) -> None:
        if self._group:
            self.app.classes.change(self._key, lambda group: replace(group, choices=choices))
        else:
            self.app.change_settings(**vars(choices))

    def _remember_piles(self) -> None:
        if self._piles.sources:
            self._set_choices(replace(self._choices, piles=self._piles.remembered))

    def _open_options(self) -> None:
        languages = {source.language for source in self._piles.sources.values()}
        self.stage.push(MoreOptions(self.app, self._choices, languages, self._set_choices))

    def _new_class(self) -> NamesSheet:
        self.stage.push(sheet := NamesSheet(self.app, None, self._take_new_class))
        return sheet

    def _take_new_class(self, key: str) -> None:
        """It starts with the questions that are on the screen."""
        piles = self._piles.remembered
        self._choose_class(key)
        if not self._deck:
            self._set_choices(replace(self._choices, piles=piles))
            self._read_choices()

    def _choose_class(self, key: str) -> None:
        if key != self._key:
            if not self._deck:  # that deck is meant for whichever class then starts
                self._remember_piles()
            self._key = key
            self._read_choices()

    def _read_choices(self) -> None:
        def take(progress: Progress) -> None:
            if progress.group.key == self._key:
                self._missed, self._coming_back = set(progress.missed), (None, 0)

        self._missed = set()
        self._piles.read(self._deck, self._choices.piles)
        if group := self._group:
            self.stage.run(partial(read_progress, self.app, group), take)

    def _players(self) -> list[Seat]:
        return self._attendance.seats(group) if (group := self._group) else self._seats.seats

    def _start(self) -> None:
        def begin(progress: Progress) -> None:
            key, roster = progress.group.key, progress.group.roster
            self._begin(progress.seen, set(progress.missed), class_key=key, roster=roster)

        if group := self._group:
            work_then(self.stage, _("Reading…"), lambda _p: read_progress(self.app, group), begin)
        else:
            self._begin(self.app.saves.recent_questions(), set())

    def _begin(self, seen: Set[str], missed: Set[str], **more: Any) -> None:
        choices, seed = self._choices, self.app.new_seed()
        piles, pictures = deal_piles(self._piles.sources, seen, Random(seed), missed)
        session = SixBombsSession.begin(
            self._players(),
            piles,
            seed,
            choices.options,
            choices.hide_by_hand,
            deck_title=self._piles.title,
            lesson=choices.lesson,
            pictures=pictures,
            **more,
        )
        self.app.router.start(session)
