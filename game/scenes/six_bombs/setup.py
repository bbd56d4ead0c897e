"""The set-up of 6 Bombs: its questions, its rules, and how long it will take."""

from collections.abc import Collection, Sequence
from functools import partial
from random import Random
from typing import Any

from pygame import FRect

from game.colours import COLOURS
from game.decks.ready.shelves import starter_deck
from game.i18n import N_, _, format_number, listed, ngettext
from game.play.classes.choices import Choices
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import Pile, Source, deal_piles, give_colours, pile_sizes, read_sources
from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession, seat_pile
from game.rules.six_bombs.board import BOMB_COUNTS
from game.rules.six_bombs.estimate import estimate
from game.rules.six_bombs.state import FEWEST_PLAYERS, LINE_TARGETS, MOST_PLAYERS, Options
from game.scenes.classes.team_columns import TeamSet
from game.scenes.context import Context
from game.scenes.quiz.deck_picker import DeckSupply
from game.scenes.quiz.lesson_rows import ROWS_HEIGHT, draw_clock, draw_lesson_rows, setter
from game.scenes.quiz.pile_list import PileList, draw_pile_mark, title_of
from game.scenes.quiz.setup import Forecast, QuizSetup
from game.scenes.six_bombs.cast import CAST, team_name
from game.scenes.six_bombs.narration import line_count
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.table.session_scene import Offer
from game.scenes.table.setup_page import SeatList
from game.scenes.workshop.widgets.rows import card_count
from game.ui.frame import Frame
from game.ui.layout import centred, cut_bottom, cut_left, cut_right, cut_top, grid, inset, rows
from game.ui.widgets.button import button
from game.ui.widgets.choices import drop_down, labelled, segments, switch
from game.ui.widgets.dialogs import Menu, Option, Overlay
from game.ui.widgets.page import SHEET_MARGINS, sheet

PILE_PITCH = 84
MOST_SEAT_PILES = 18
UNEVENNESS = 1.5  # one colour can come up this much more often than its share
# By hotspot: the label, and the field of Choices or of its Lesson.
SWITCHES = {
    "by_hand": (N_("Hide your own bombs"), "hide_by_hand"),
    "every_call": (N_("House rule: every call asks"), "every_call"),
    "write_first": (N_("Every team answers every question"), "write_first"),
    "quick": (N_("Quick questions, with fewer presses"), "quick"),
}


class BombPiles(PileList):
    """Which category each colour of bomb asks."""

    def use_deck(self, sources: list[Source]) -> None:
        super().use_deck(sources)
        if len(sources) > len(COLOURS):
            more = _("The first six of its {count} categories are in. You can change them.")
            self._stage.notices.say(more.format(count=format_number(len(sources))))

    def _draw_categories(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        rect.h = min(rect.h, 3 * PILE_PITCH)
        for colour, cell in zip(COLOURS, grid(rect, 2, 3, 8), strict=True):
            cell = centred(cell.center, cell.w, min(cell.h, 68))
            left, cell = cut_left(cell, 52, 6)
            source = self.sources.get(colour)
            draw_pile_mark(ui, colour, centred(left.center, 62), 1 if source else 0.3)
            label = source.name if source else _("Not used")
            drop_down(ui, f"colour:{colour}", cell, label, partial(self._offer, colour))
            if colour in scarce:
                ui.box(cell, None, 16, ui.theme.danger)

    def _offer(self, colour: str, sources: Sequence[Source] = ()) -> None:
        options = []
        for source in sources or self._categories_on_offer():
            size = _("Fresh numbers") if source.has_fresh_numbers else card_count(len(source.cards))
            choose, chosen = partial(self._set, colour, source), source is self.sources.get(colour)
            detail = f"{source.deck_title} · {size}"
            options.append(Option(source.name, choose, detail=detail, chosen=chosen))
        elsewhere = partial(self._supply.choose, partial(self._offer, colour))
        options.append(Option(_("From another deck…"), elsewhere))
        if set(self.sources) != {colour}:
            unused = colour not in self.sources
            options.append(Option(_("Not used"), partial(self._set, colour, None), chosen=unused))
        self._stage.push(Menu(self._stage, _("What do these bombs ask?"), options))

    def _set(self, colour: str, source: Source | None) -> None:
        changed = {**self.sources, colour: source}
        self._use({each: found for each in COLOURS if (found := changed.get(each))})


class SeatDecks(SeatList):
    """Each player can have decks of their own, in place of the table's."""

    second_line = 58

    def __init__(self, app: Context, supply: DeckSupply) -> None:
        settings = app.store.settings
        names = [team_name(character) for character in CAST.characters[:MOST_PLAYERS]]
        super().__init__(app.stage, settings.six_bombs_seats, names, 2, CAST)
        self._supply = supply
        self._decks = dict(enumerate(settings.seat_decks))  # their keys, by seat
        self.read()

    def read(self) -> None:
        def categories(keys: Sequence[str]) -> set[str]:
            return {key for key in keys if not self._supply.categories(key)}

        def begin(gone: set[str]) -> None:
            self._decks = {
                seat: tuple(key for key in keys if key not in gone)
                for seat, keys in self._decks.items()
            }
            self.is_read = True
            if gone:
                self._stage.notices.say(_("A player’s own deck is gone."))

        keys = [key for keys in self._decks.values() for key in keys]
        self.is_read = not keys
        if keys:
            self._stage.run(partial(categories, keys), begin)

    @property
    def decks(self) -> tuple[tuple[str, ...], ...]:
        """By seat. A computer player has none."""
        decks = tuple(
            () if seat.computer else self._decks.get(index, ())
            for index, seat in enumerate(self._seats)
        )
        return decks if any(decks) else ()

    def sources(self, seat: int) -> list[Source]:
        keys = self.decks[seat] if self.decks and self.is_read else ()
        return [source for key in keys for source in self._supply.categories(key)]

    def _draw_more(self, ui: Frame, rect: FRect, index: int) -> None:
        place, offer = cut_right(rect, 62)[1], partial(self._offer, index)
        name = f"seat deck:{index}"
        if sources := self.sources(index):
            drop_down(ui, name, place, title_of(sources), offer)
        else:
            button(ui, name, place, _("A deck of their own"), offer, "quiet", "plus", 23)

    def _offer(self, index: int) -> None:
        keys = self._decks.get(index, ())
        title = _("A deck for {name}").format(name=self.seats[index].name)

        def choose(kept: tuple[str, ...]) -> None:
            self._supply.choose(lambda sources: use(*kept, sources[0].deck), title)

        def use(*keys: str) -> None:
            self._decks[index] = tuple(dict.fromkeys(keys))

        if not keys:
            choose(())
            return
        options = [
            Option(_("Choose another deck"), partial(choose, ())),
            Option(_("Add one more deck"), partial(choose, keys)),
            Option(_("The table’s deck"), use),
        ]
        self._stage.push(Menu(self._stage, title, options))

    def _remove(self, index: int) -> None:
        decks = [self._decks.get(seat, ()) for seat in range(len(self._seats)) if seat != index]
        self._decks = dict(enumerate(decks))
        super()._remove(index)


class Setup(QuizSetup):
    game, rule_pages, teams = N_("6 Bombs"), PAGES, TeamSet(CAST)
    pile_list = BombPiles
    seats: SeatDecks

    def seat_list(self) -> SeatDecks:
        return SeatDecks(self.app, self.supply)

    @property
    def sources(self) -> dict[str, Source]:
        own = {
            seat_pile(seat, number): source
            for seat, sources in enumerate(self._own_sources())
            for number, source in enumerate(sources)
        }
        return self.piles.sources | own if self.piles.sources and self.seats.is_read else {}

    def read_again(self) -> None:
        super().read_again()
        self.seats.read()

    def _own_sources(self) -> list[list[Source]]:
        """By seat."""
        seats = range(0 if self.group else len(self.seats.decks))
        return [self.seats.sources(seat)[:MOST_SEAT_PILES] for seat in seats]

    def remember(self) -> None:
        self.app.change_settings(six_bombs_seats=self.seats.remembered, seat_decks=self.seats.decks)
        super().remember()

    def forecast(self) -> Forecast:
        choices, sources = self.choices, self.piles.sources
        length = estimate(max(len(self.players()), FEWEST_PLAYERS), choices.options)
        needed = min(length.questions, UNEVENNESS * length.questions / max(1, len(sources)))
        scarce = [colour for colour, size in pile_sizes(sources).items() if size < needed]
        questions, minutes = length.questions, length.minutes(choices.lesson.write_first)
        words, warning = _("About {questions} questions and {minutes} minutes."), ""
        too_short = 0 < choices.lesson.minutes < minutes
        if too_short:
            warning = _("A whole game needs about {minutes} minutes.").format(minutes=minutes)
            questions = round(questions * choices.lesson.minutes / minutes)
            minutes = choices.lesson.minutes
        too_few = 0 < self.card_count < questions
        short = [sources[colour].name for colour in scarce] + self._short_decks(questions)
        if too_few:
            words = _("Only {cards} different questions, in about {minutes} minutes.")
            repeats = _("It takes {questions} questions, so the cards will repeat.")
            warning = warning or repeats.format(questions=questions)
        elif short and not too_short:
            repeats = _("Too few cards in {categories}: questions may repeat.")
            warning = repeats.format(categories=listed(dict.fromkeys(short)))
        words = words.format(questions=questions, cards=self.card_count, minutes=minutes)
        quiz = Offer("quiz", _("Play the quiz instead"), self.switch_to_quiz, "good")
        return Forecast(words, warning, scarce, quiz if too_short or too_few else None)

    def _short_decks(self, questions: int) -> list[str]:
        """The titles of players' own decks that may run out."""
        needed = UNEVENNESS * questions / len(self.seats.seats)
        return [
            own[0].deck_title
            for own in self._own_sources()
            if 0 < sum(source.size for source in own) < needed
        ]

    def new_session(self, piles: dict[str, Pile], seed: int, **more: Any) -> SixBombsSession:
        choices = self.choices
        more |= {"by_hand": choices.hide_by_hand, "lesson": choices.lesson}
        return SixBombsSession.begin(self.players(), piles, seed, choices.options, **more)

    def draw_rules(self, ui: Frame, rect: FRect) -> None:
        choices, lesson = self.choices, self.choices.lesson
        if words := _summary(choices, bool(self.group)):
            below, rect = cut_bottom(rect, 28)
            ui.text(words, below.inflate(0, 24).move(0, 6), 23, ui.theme.muted)
        first, second, third = rows(rect, 3, 2)
        _draw_switch(ui, first, "write_first" if self.group else "by_hand", self)
        _draw_switch(ui, second, "every_call", self)
        room = labelled(ui, inset(third, 0, 3), _("Lesson clock"), 0.3)
        draw_clock(ui, room, lesson, self.choice_setter("lesson"))

    def open_options(self) -> None:
        self.stage.push(MoreOptions(self))


def _draw_switch(ui: Frame, row: FRect, name: str, setup: QuizSetup) -> None:
    (label, field), choices = SWITCHES[name], setup.choices
    if hasattr(choices, field):
        on, set_to = getattr(choices, field), setter(choices, field, setup.set_choices)
    else:
        on = getattr(choices.lesson, field)
        set_to = setter(choices.lesson, field, setup.choice_setter("lesson"))
    switch(ui, name, row, _(label), on, set_to)


class MoreOptions(Overlay):
    """The choices that few games change: their length, and how the cards are read and timed."""

    def __init__(self, setup: QuizSetup) -> None:
        super().__init__(setup.stage)
        self._setup = setup

    def draw(self, ui: Frame) -> None:
        setup, choices, lesson = self._setup, self._setup.choices, self._setup.choices.lesson
        body = sheet(ui, _("More options"), 1340, SHEET_MARGINS + ROWS_HEIGHT + 526, self.close)
        footer, body = cut_bottom(body, 72, 30)
        top, body = cut_top(body, 164, 28)
        bombs, lines = rows(top, 2, 28)
        room = labelled(ui, bombs, _("Bombs a board"), 0.26)
        counts = {count: str(count) for count in BOMB_COUNTS}
        segments(ui, "bombs", room, counts, choices.bombs, setup.choice_setter("bombs"))
        room = labelled(ui, lines, _("Lines to win"), 0.26)
        targets = dict(zip(LINE_TARGETS, (_("6: full game"), _("3: short game")), strict=True))
        segments(ui, "lines", room, targets, choices.lines, setup.choice_setter("lines"))
        top, body = cut_top(body, ROWS_HEIGHT, 28)
        draw_lesson_rows(ui, top, lesson, setup.choice_setter("lesson"))
        names = ["by_hand", "write_first"]
        if setup.group or lesson.write_first:  # a family's questions are always quick
            names.append("quick")
        for name, row in zip(names, rows(body, 3, 8), strict=False):
            _draw_switch(ui, row, name, setup)
        place, note = cut_right(footer, 260, 20)
        languages = {source.language for source in setup.sources.values()}
        if lesson.reader == "voice" and not all(map(setup.app.voice.available, languages)):
            words = _("This computer has no voice for the deck’s language, so a person will read.")
            ui.text(words, note, 26, ui.theme.danger)
        button(ui, "done", place, _("Done"), self.close, "primary")


def _summary(choices: Choices, for_class: bool) -> str:
    """Those of these options that are unusual, and not on the set-up page itself."""
    lesson, printed, bombs, lines = choices.lesson, Choices(), choices.bombs, choices.lines
    readers = {"voice": _("the voice reads"), "everyone": _("everyone reads")}
    bomb_count = ngettext("{count} bomb", "{count} bombs", bombs).format(count=bombs)
    parts = (
        (bombs != printed.bombs, bomb_count),
        (lines != printed.lines, line_count(lines)),
        (not for_class or lesson.reader == "voice", readers.get(lesson.reader, "")),
        (lesson.answer_seconds, _("{seconds} s").format(seconds=lesson.answer_seconds)),
        (choices.hide_by_hand and for_class, _("Hide your own bombs")),
        (lesson.write_first and not for_class, _("everyone writes")),
    )
    return " · ".join(words for shown, words in parts if shown and words)


def start_guided_game(app: Context) -> None:
    """Three lines against two computer players, with a coach."""
    key = starter_deck()
    deck, seed = app.library.load(key).deck, app.new_seed()
    sources = give_colours(read_sources(key, deck, app.library.built_in))
    piles, pictures = deal_piles(sources, set(), Random(seed))
    seats = [Seat(_("Rookie")), Seat(team_name("tiger"), "easy"), Seat(team_name("fox"), "easy")]
    more: dict[str, Any] = {"guided": True, "deck_title": deck.title, "pictures": pictures}
    options, lesson = Options(lines_to_win=3), Lesson("everyone")
    app.router.start(SixBombsSession.begin(seats, piles, seed, options, lesson=lesson, **more))
