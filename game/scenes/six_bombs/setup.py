"""The set-up of 6 Bombs: its questions, its rules, and how long it will take."""

from typing import Any

from pygame import FRect

from game.i18n import N_, _, listed
from game.play.quiz.piles import Pile, Source, pile_sizes
from game.play.six_bombs.session import SixBombsSession, seat_pile
from game.rules.six_bombs.estimate import estimate
from game.rules.six_bombs.state import FEWEST_PLAYERS
from game.scenes.classes.team_columns import TeamSet
from game.scenes.quiz.lesson_rows import draw_clock
from game.scenes.quiz.setup import Forecast, QuizSetup
from game.scenes.six_bombs.bomb_piles import BombPiles
from game.scenes.six_bombs.cast import CAST
from game.scenes.six_bombs.more_options import MoreOptions, draw_switch, summary
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.six_bombs.seat_decks import SeatDecks
from game.scenes.table.offers import Offer
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, inset, rows
from game.ui.widgets.choices import labelled

MOST_SEAT_PILES = 18
UNEVENNESS = 1.5  # one colour can come up this much more often than its share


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
        if words := summary(choices, bool(self.group)):
            below, rect = cut_bottom(rect, 28)
            ui.text(words, below.inflate(0, 24).move(0, 6), 23, ui.theme.muted)
        first, second, third = rows(rect, 3, 2)
        draw_switch(ui, first, "write_first" if self.group else "by_hand", self)
        draw_switch(ui, second, "every_call", self)
        room = labelled(ui, inset(third, 0, 3), _("Lesson clock"), 0.3)
        draw_clock(ui, room, lesson, self.choice_setter("lesson"))

    def open_options(self) -> None:
        self.stage.push(MoreOptions(self))
