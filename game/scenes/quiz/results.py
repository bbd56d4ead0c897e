"""What the results of every game with cards add: an award, the report and the review."""

from collections.abc import Sequence
from functools import partial

from pygame import FRect

from game.i18n import _, enumerated, ngettext
from game.scenes.classes.team_columns import team_count
from game.scenes.context import Context
from game.scenes.quiz.report import GameReport, Quiz
from game.scenes.quiz.review import Review
from game.scenes.table.awards import Award, leaders
from game.scenes.table.offers import Offer
from game.scenes.table.results import Results
from game.scenes.table.session_scene import GameAction
from game.ui.frame import Frame

MOST_NAMED = 3


class QuizResults(Results[Quiz, GameAction]):
    def __init__(self, app: Context, session: Quiz) -> None:
        super().__init__(app, session)
        self._report = GameReport(self)

    def awards(self) -> list[Award]:
        """Knowing most comes first, whoever won."""
        session = self.session
        right = [seat for asked in session.judged for seat in asked.right_seats]
        seats, most = leaders([right.count(seat) for seat in range(len(session.seats))])
        names = [session.names[seat] for seat in seats]
        who = enumerated(names) if len(names) <= MOST_NAMED else team_count(len(names))
        feat = ngettext("{count} right answer", "{count} right answers", most).format(count=most)
        award = Award("🧠", _("Most right answers"), f"{who}\n{feat}")
        return [award, *super().awards()] if most else [*super().awards()]

    def review_offers(self) -> list[Offer]:
        if not (count := len(self.session.missed_cards())):
            return []
        label = ngettext("Go over {count} missed card", "Go over {count} missed cards", count)
        review = partial(Review, self.app, self.session)
        return [Offer("review", label.format(count=count), lambda: self.stage.push(review()))]

    def report_offers(self) -> Sequence[Offer]:
        return self._report.offers()

    def draw_report(self, ui: Frame, rect: FRect) -> None:
        self._report.draw_panel(ui, rect)
