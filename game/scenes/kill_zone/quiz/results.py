"""The end of the quiz: Kill Zone's podium, with the report of a game with cards."""

from game.i18n import _
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import Action
from game.rules.kill_zone.state import Ending
from game.scenes.kill_zone.results import KillZoneResults
from game.scenes.quiz.results import QuizResults
from game.scenes.table.results import Offer


class KillZoneQuizResults(QuizResults[KillZoneQuiz, Action], KillZoneResults):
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
