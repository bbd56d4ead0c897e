"""The set-up of 6 Bombs: its rules, and how long it will take."""

from random import Random
from typing import Any

from pygame import FRect

from game.decks.ready.shelves import starter_deck
from game.i18n import N_, _, listed, ngettext
from game.play.classes.choices import Choices
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import Pile, Source, deal_piles, give_colours, pile_sizes, read_sources
from game.play.seat import Seat
from game.play.six_bombs.session import SixBombsSession, seat_pile
from game.rules.six_bombs.board import BOMB_COUNTS
from game.rules.six_bombs.estimate import estimate
from game.rules.six_bombs.state import FEWEST_PLAYERS, LINE_TARGETS, Options
from game.scenes.classes.team_columns import TeamSet
from game.scenes.context import Context
from game.scenes.quiz.lesson_rows import ROWS_HEIGHT, draw_clock, draw_lesson_rows, setter
from game.scenes.quiz.setup import Forecast, QuizSetup
from game.scenes.six_bombs.cast import CAST, team_name
from game.scenes.six_bombs.decks import BombPiles, SeatDecks
from game.scenes.six_bombs.narration import line_count
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.table.session_scene import Offer
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, cut_right, cut_top, inset, rows
from game.ui.widgets.button import button
from game.ui.widgets.choices import labelled, segments, switch
from game.ui.widgets.dialogs import Overlay
from game.ui.widgets.page import SHEET_MARGINS, sheet

MOST_SEAT_PILES = 18
UNEVENNESS = 1.5  # one colour can come up this much more often than its share
# By hotspot: the label, and the field of Choices or of its Lesson.
SWITCHES = {
    "by_hand": (N_("Hide your own bombs"), "hide_by_hand"),
    "every_call": (N_("House rule: every call asks"), "every_call"),
    "write_first": (N_("Every team answers every question"), "write_first"),
    "quick": (N_("Quick questions, with fewer presses"), "quick"),
}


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
