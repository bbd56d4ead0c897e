"""The set-up of the quiz: how many teams, how many cards, and how long to think."""

from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import N_, _, ngettext
from game.play.classes import edits
from game.play.classes.school_class import FEWEST_TEAMS, MOST_QUIZ_TEAMS
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.rank_tables import load_rank_tables
from game.play.quiz.lesson import Lesson
from game.play.quiz.piles import Pile
from game.resources import bundled
from game.rules.kill_zone.estimate import RACE_CARDS, quiz_minutes
from game.rules.kill_zone.quiz import LENGTHS
from game.scenes.classes.team_columns import TeamSet
from game.scenes.kill_zone.cast import CALL_SIGNS, TEAMS
from game.scenes.kill_zone.quiz.category_list import CategoryList
from game.scenes.kill_zone.rule_pages import QUIZ_PAGES
from game.scenes.quiz.lesson_rows import timer_labels
from game.scenes.quiz.pause_rows import LessonSheet
from game.scenes.quiz.setup import Forecast, QuizSetup
from game.scenes.table.seat_list import SeatList
from game.ui.frame import Frame
from game.ui.layout import rows
from game.ui.widgets.choices import labelled, segments

THINKING_TIMES = (0, 10, 20, 30, 60)


class KillZoneQuizSetup(QuizSetup):
    game, rule_pages, teams = N_("Kill Zone quiz"), QUIZ_PAGES, TeamSet(TEAMS, quiz=True)
    pile_list = CategoryList

    def seat_list(self) -> SeatList:
        names = [_(name) for name in CALL_SIGNS]
        return SeatList(self.stage, self.app.store.settings.quiz_seats, names, 4, TEAMS)

    def remember(self) -> None:
        self.app.change_settings(quiz_seats=self.seats.remembered)
        super().remember()

    def forecast(self) -> Forecast:
        cards, seconds = self.choices.quiz_cards, self.choices.quiz_lesson.answer_seconds
        words = _("Every team answers every card: about {minutes} minutes.")
        few = 0 < self.card_count < (cards or RACE_CARDS)
        warning = _("There are fewer cards than that, so some will come twice.") * few
        return Forecast(words.format(minutes=quiz_minutes(cards, seconds)), warning)

    def draw_rules(self, ui: Frame, rect: FRect) -> None:
        choices, lesson = self.choices, self.choices.quiz_lesson
        teams, length, timer = rows(rect, 3, 12)
        counts = {n: str(n) for n in range(FEWEST_TEAMS, MOST_QUIZ_TEAMS + 1)}
        room = labelled(ui, teams, _("Teams"), 0.26)
        segments(ui, "teams", room, counts, self._team_count, self._set_team_count)
        lengths = {
            n: ngettext("{count} card", "{count} cards", n).format(count=n) if n else _("Race")
            for n in LENGTHS
        }
        room = labelled(ui, length, _("Length"), 0.26)
        segments(ui, "length", room, lengths, choices.quiz_cards, self._set_length)
        room, times = labelled(ui, timer, _("Thinking time"), 0.26), timer_labels(THINKING_TIMES)
        segments(
            ui, "timer", room, times, lesson.answer_seconds,
            lambda seconds: self._set_lesson(replace(lesson, answer_seconds=seconds)),
        )  # fmt: skip

    def open_options(self) -> None:
        self.stage.push(LessonSheet(self.stage, self.choices.quiz_lesson, self._set_lesson, True))

    def new_session(self, piles: dict[str, Pile], seed: int, **more: Any) -> KillZoneQuiz:
        # The standard ladder: on a short one of the user's, a few cards would reach the top.
        ranks = load_rank_tables(bundled("config", "ranks"), self.app.folder.ranks)[0][0]
        more |= {"piles": piles, "lesson": self.choices.quiz_lesson}
        return KillZoneQuiz.begin_quiz(self.players(), ranks, self.choices.quiz_cards, seed, **more)

    @property
    def _team_count(self) -> int:
        return len(self.teams.of(self.group).teams if self.group else self.seats.seats)

    def _set_team_count(self, count: int) -> None:
        if not self.group:
            self.seats.set_count(count)
        elif count != self._team_count:
            deal = partial(edits.deal, count=count, seed=self.app.new_seed())
            if not self.teams.change(self.app, self.group, deal):
                self.stage.notices.say(_("There are too few teams to keep them all apart."))

    def _set_length(self, cards: int) -> None:
        self.set_choices(replace(self.choices, quiz_cards=cards))

    def _set_lesson(self, lesson: Lesson) -> None:
        self.set_choices(replace(self.choices, quiz_lesson=lesson))
