"""What the end of every game with cards offers: its report, and the missed cards once more."""

from collections import Counter
from collections.abc import Sequence

from pygame import FRect

from game.i18n import _, enumerated, ngettext
from game.scenes.classes.team_columns import team_count
from game.scenes.context import Context
from game.scenes.quiz.report import GameReport, Quiz
from game.scenes.quiz.review import Review
from game.scenes.table.results import Award, Offer, Results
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
        counts = Counter(seat for asked in session.judged for seat in asked.right_seats)
        most = max(counts.values(), default=0)
        names = [session.names[seat] for seat in sorted(counts) if counts[seat] == most]
        who = enumerated(names) if len(names) <= MOST_NAMED else team_count(len(names))
        feat = ngettext("{count} right answer", "{count} right answers", most).format(count=most)
        return [
            *[Award("🧠", _("Most right answers"), f"{who}\n{feat}")] * bool(most),
            *super().awards(),
        ]

    def review_offers(self) -> list[Offer]:
        if not (count := len(self.session.missed_cards())):
            return []
        label = ngettext("Go over {count} missed card", "Go over {count} missed cards", count)
        return [Offer("review", label.format(count=count), self._review)]

    def report_offers(self) -> Sequence[Offer]:
        return self._report.offers()

    def draw_report(self, ui: Frame, rect: FRect) -> None:
        self._report.draw(ui, rect)

    def _review(self) -> None:
        self.stage.push(Review(self.app, self.session))
