"""The set-up of the quiz: which categories, how many teams and cards, and how long to think."""

from collections.abc import Collection, Sequence, Set
from dataclasses import replace
from functools import partial
from random import Random
from typing import Any

from pygame import FRect

from game.colours import COLOURS
from game.i18n import N_, _, ngettext
from game.play.classes import edits
from game.play.classes.school_class import FEWEST_TEAMS, MOST_QUIZ_TEAMS
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.quiz.piles import LARGEST_PILE, Pile, Source, card_key, give_colours
from game.rules.kill_zone.estimate import RACE_CARDS, quiz_minutes
from game.rules.kill_zone.quiz import LENGTHS
from game.scenes.classes.team_columns import TeamSet
from game.scenes.kill_zone.cast import CALL_SIGNS, TEAMS
from game.scenes.kill_zone.rule_pages import QUIZ_PAGES
from game.scenes.kill_zone.setup import standard_ranks
from game.scenes.quiz.deck_picker import DeckSupply
from game.scenes.quiz.lesson_rows import LessonSheet, draw_timer
from game.scenes.quiz.pile_list import PileList
from game.scenes.quiz.setup import Dealt, Forecast, QuizSetup, deal_from
from game.scenes.table.seat_list import SeatList
from game.scenes.workshop.widgets.rows import excerpt
from game.ui.frame import Frame
from game.ui.hotspot import Hotspot
from game.ui.layout import centred, columns, cut_left, inset, rows
from game.ui.motion import clamp
from game.ui.theme import INK, MINT
from game.ui.widgets.choices import labelled, segments
from game.ui.widgets.icons import icon
from game.ui.widgets.scroll import RowList

MOST_PILES = 36  # more than a quiz has cards
MOST_CARDS = len(COLOURS) * LARGEST_PILE  # in all of a game's piles
THINKING_TIMES = (0, 10, 20, 30, 60)


class CategoryList(PileList):
    """The quiz can ask any number of categories."""

    def __init__(self, supply: DeckSupply) -> None:
        super().__init__(supply)
        self._list = RowList("categories")

    def arrange(self, sources: Sequence[Source]) -> dict[str, Source]:
        further = enumerate(sources[len(COLOURS) :], len(COLOURS) + 1)
        return give_colours(sources) | {f"category {n}": source for n, source in further}

    def _draw_categories(self, ui: Frame, rect: FRect, scarce: Collection[str]) -> None:
        offered, asked = self._categories_on_offer(), set(map(id, self.sources.values()))
        count = (len(offered) + 1) // 2
        for line, row in self._list.rows(ui, rect, count, clamp(int(rect.h / count), 60, 76)):
            places = zip(range(2 * line, len(offered)), columns(row, 2, 8), strict=False)
            for index, cell in places:
                source = offered[index]
                touch = ui.spot(Hotspot(f"category:{index}", cell, partial(self._toggle, source)))
                ui.box(cell, ui.theme.raised if touch.hover else ui.theme.well, 14)
                mark, room = cut_left(inset(cell, 12, 1), 32, 12)
                box, on = centred(mark.center, 32), id(source) in asked
                ui.box(box, MINT if on else None, 8, None if on else ui.theme.line)
                if on:
                    icon(ui, "tick", inset(box, 4), INK)
                ui.text(excerpt(source.name), room, 26, ui.theme.text if on else ui.theme.muted)

    def _toggle(self, source: Source) -> None:
        """Leaving out the last one brings them all back."""
        offered, asked = self._categories_on_offer(), set(map(id, self.categories)) ^ {id(source)}
        chosen = [one for one in offered if id(one) in asked] or offered
        if len(chosen) == len(offered) and len(self.decks) == 1:
            self.use_deck(offered)
        else:
            self._use(self.arrange(chosen))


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

    def deal(self, seen: Set[str], missed: Set[str], rng: Random) -> Dealt:
        """Of very many categories it takes those with missed cards, then those with new ones."""

        def urgency(source: Source) -> tuple[bool, bool]:
            keys = set(map(card_key, source.cards))
            return keys.isdisjoint(missed), keys <= seen

        if len(sources := self.piles.categories) <= len(COLOURS):
            return super().deal(seen, missed, rng)
        sources = sorted(rng.sample(sources, len(sources)), key=urgency)[:MOST_PILES]
        piles, media, read_aloud = deal_from(self.piles.arrange(sources), seen, missed, rng)
        size = MOST_CARDS // len(piles)
        piles = {key: replace(pile, cards=pile.cards[:size]) for key, pile in piles.items()}
        files = (file for pile in piles.values() for card in pile.cards for file in card.files)
        return Dealt(piles, {name: media[name] for _kind, name in files}, read_aloud)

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
        segments(ui, "length", room, lengths, choices.quiz_cards, self.choice_setter("quiz_cards"))
        room = labelled(ui, timer, _("Thinking time"), 0.26)
        draw_timer(ui, room, THINKING_TIMES, lesson, self.choice_setter("quiz_lesson"))

    def open_options(self) -> None:
        set_lesson = self.choice_setter("quiz_lesson")
        self.stage.push(LessonSheet(self.stage, self.choices.quiz_lesson, set_lesson, True))

    def new_session(self, piles: dict[str, Pile], seed: int, **more: Any) -> KillZoneQuiz:
        # The standard ladder: on a short one of the user's, a few cards would reach the top.
        ranks = standard_ranks(self.app)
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
