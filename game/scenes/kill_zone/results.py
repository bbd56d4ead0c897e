"""The end of a game of Kill Zone, of an evening, or of a quiz."""

from pygame import FRect

from game.i18n import _, ngettext
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import Action, KillZoneSession, StartShowdown
from game.rules.kill_zone import rules
from game.rules.kill_zone.rank_names import rank_and_level
from game.rules.kill_zone.state import Ending
from game.scenes.kill_zone.awards import awards, best_moment, evening_awards, moment_award
from game.scenes.kill_zone.cast import CAST
from game.scenes.kill_zone.chart import draw_chart
from game.scenes.kill_zone.narration import evening_score, why_it_ended
from game.scenes.kill_zone.pieces.seats import draw_insignia
from game.scenes.kill_zone.setup import start_guided_game
from game.scenes.quiz.results import QuizResults
from game.scenes.table.awards import Award
from game.scenes.table.ceremony import Standing
from game.scenes.table.offers import Offer
from game.scenes.table.results import Results
from game.ui.frame import Frame, force_ltr
from game.ui.layout import cut_top
from game.ui.widgets.page import section


class KillZoneResults(Results[KillZoneSession, Action]):
    cast = CAST

    def reason(self) -> str:
        session = self.session
        return evening_score(session) if session.goes_on else why_it_ended(session)

    def standings(self) -> list[Standing]:
        winners = self.session.winners()
        merits = [(merit, seat in winners) for seat, merit in enumerate(self.merits())]
        return sorted(
            Standing(1 + sum(other > merit for other in merits), seat, self.detail(seat))
            for seat, merit in enumerate(merits)
        )

    def merits(self) -> list[tuple[int, ...]]:
        """By seat, the scores that decide its place, compared in order."""
        return list(rules.merits(self.session.match.state))

    def detail(self, seat: int) -> str:
        return rank_and_level(self.session.ranks, self.session.match.state.levels[seat])

    def awards(self) -> list[Award]:
        return [*moment_award(self.session), *awards(self.session)]

    def offers(self) -> list[Offer]:
        shared = len(self.session.winners()) > 1
        showdown = Offer("showdown", _("Showdown!"), self._start_showdown, "primary")
        if self.session.goes_on:  # in an evening, a tie must be settled
            onwards = Offer("rematch", _("Next game"), self.rematch, "primary")
            end = Offer("end evening", _("End the evening"), self._end_evening)
            return [end, showdown if shared else onwards]
        rematch = Offer("rematch", _("Rematch"), self.rematch, "plain" if shared else "primary")
        return [*self.other_offers(), rematch, *[showdown] * shared]

    def other_offers(self) -> list[Offer]:
        tips = Offer("try tips", _("Try Spy’s tip"), self._try_tips, "good")
        return [] if self.session.options.tips else [tips]

    def draw_emblem(self, ui: Frame, seat: int, rect: FRect) -> None:
        session = self.session
        if (level := session.match.state.levels[seat]) >= 0:
            agent = self.outcome.characters[seat]
            draw_insignia(ui, rect, agent, session.ranks.ranks[level].insignia)

    def draw_report(self, ui: Frame, rect: FRect) -> None:
        if moment := best_moment(self.session):
            top, rect = cut_top(rect, 190, 20)
            ui.text(force_ltr(moment), section(ui, top, _("Best moment")), 32)
        draw_chart(ui, section(ui, rect, _("Ranks, cut by cut")), self.session)

    def _try_tips(self) -> None:
        self.app.save_settings(tips=True)
        if self.session.guided:
            start_guided_game(self.app, tips=True)
        else:
            self.app.router.start(self.session.rematch_with_tips(self.app.new_seed()))

    def _end_evening(self) -> None:
        self.app.saves.archive(self.session)
        self.close()

    def _start_showdown(self) -> None:
        self.dispatch(StartShowdown())
        self.app.router.show(self.session)


class EveningResults(KillZoneResults):
    """The last podium of an evening, which places everyone by their wins."""

    def finale(self) -> str:
        champion = self.session.names[self.session.winners()[0]]
        return _("{name} won the evening!").format(name=champion)

    def reason(self) -> str:
        names, wins = self.session.names, self.session.wins
        seats = (standing.seat for standing in self.standings())
        return " · ".join(f"{names[seat]} {wins[seat]}" for seat in seats if wins[seat])

    def merits(self) -> list[tuple[int, ...]]:
        merits = zip(self.session.wins, super().merits(), strict=True)
        return [(wins, *merit) for wins, merit in merits]

    def detail(self, seat: int) -> str:
        wins = self.session.wins[seat]
        return ngettext("{count} win", "{count} wins", wins).format(count=wins)

    def awards(self) -> list[Award]:
        titles = evening_awards(self.session)
        return [*titles, *moment_award(self.session)] if titles else super().awards()

    def offers(self) -> list[Offer]:
        return [Offer("rematch", _("New evening"), self.rematch, "primary")]


class KillZoneQuizResults(QuizResults[KillZoneQuiz, Action], KillZoneResults):
    """Kill Zone's podium, with the report of a game with cards."""

    session: KillZoneQuiz

    def reason(self) -> str:
        session, levels = self.session, self.session.match.state.levels
        tied = levels.count(max(levels))
        if tied > len(session.winners()) and not session.showdown:
            return _("The highest rank was shared, so the most right answers decided.")
        if session.showdown or (tied == 1 and session.match.state.ending is Ending.TOP_REACHED):
            return super().reason()
        return _("The highest rank wins.")

    def detail(self, seat: int) -> str:
        rank = self.session.rank_name(self.session.match.state.levels[seat])
        return f"{rank} · {self.session.score.right[seat]}\N{NO-BREAK SPACE}✓"

    def other_offers(self) -> list[Offer]:
        return self.review_offers()
