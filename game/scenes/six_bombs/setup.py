"""The set-up of 6 Bombs: its rules, and how long it will take."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from pygame import FRect

from game.i18n import N_, _, listed
from game.play.classes.choices import Choices
from game.play.quiz.piles import Pile, pile_sizes
from game.play.six_bombs.session import SixBombsSession
from game.rules.six_bombs.estimate import estimate
from game.rules.six_bombs.state import FEWEST_PLAYERS, MOST_PLAYERS
from game.scenes.quiz.setup import Forecast, QuizSetup
from game.scenes.six_bombs.cast import CAST, team_name
from game.scenes.six_bombs.more_options import MoreOptions, summary
from game.scenes.six_bombs.rule_pages import PAGES
from game.scenes.table.seat_list import SeatList
from game.ui.frame import Frame
from game.ui.layout import cut_bottom, rows
from game.ui.widgets.button import button
from game.ui.widgets.choices import switch
from game.ui.widgets.page import section

UNEVENNESS = 1.5  # one colour can come up this much more often than its share


class Setup(QuizSetup):
    game, rule_pages, cast = N_("6 Bombs"), PAGES, CAST

    def seat_list(self) -> SeatList:
        names = [team_name(character) for character in CAST.characters[:MOST_PLAYERS]]
        return SeatList(self.stage, self.app.store.settings.six_bombs_seats, names, 2, CAST)

    def remember(self) -> None:
        self.app.change_settings(six_bombs_seats=self.seats.remembered)
        super().remember()

    def forecast(self) -> Forecast:
        choices, sources = self.choices, self.piles.sources
        length = estimate(max(len(self.players()), FEWEST_PLAYERS), choices.options)
        needed = min(length.questions, UNEVENNESS * length.questions / max(1, len(sources)))
        scarce = [colour for colour, size in pile_sizes(sources).items() if size < needed]
        words = _("About {questions} questions and {minutes} minutes.").format(
            questions=length.questions, minutes=length.minutes(choices.lesson.write_first)
        )
        names = dict.fromkeys(sources[colour].name for colour in scarce)
        warning = _("Too few cards in {categories}: questions may repeat.")
        return Forecast(words, warning.format(categories=listed(names)) if scarce else "", scarce)

    def new_session(self, piles: dict[str, Pile], seed: int, **more: Any) -> SixBombsSession:
        choices = self.choices
        more |= {"by_hand": choices.hide_by_hand, "lesson": choices.lesson}
        return SixBombsSession.begin(self.players(), piles, seed, choices.options, **more)

    def draw_rules(self, ui: Frame, rect: FRect) -> None:
        choices, room = self.choices, section(ui, rect, _("Rules"))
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
        if self.group:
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
        self.set_choices(changed(on))

    def _open_options(self) -> None:
        languages = {source.language for source in self.piles.sources.values()}
        self.stage.push(MoreOptions(self.app, self.choices, languages, self.set_choices))
