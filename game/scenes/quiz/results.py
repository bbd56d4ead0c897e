"""What the end of every game with cards offers: its report, and the missed cards once more."""

from collections.abc import Sequence

from pygame import FRect

from game.i18n import _, ngettext
from game.scenes.context import Context
from game.scenes.quiz.report import GameReport, Quiz
from game.scenes.quiz.review import Review
from game.scenes.table.results import Offer, Results
from game.scenes.table.session_scene import GameAction
from game.ui.frame import Frame


class QuizResults(Results[Quiz, GameAction]):
    def __init__(self, app: Context, session: Quiz) -> None:
        super().__init__(app, session)
        self._report = GameReport(self)

    def offers(self) -> list[Offer]:
        again = Offer("rematch", _("Rematch"), self.rematch, "primary")
        if not (count := len(self.session.missed_cards())):
            return [again]
        label = ngettext("Go over {count} missed card", "Go over {count} missed cards", count)
        return [Offer("review", label.format(count=count), self._review), again]

    def report_offers(self) -> Sequence[Offer]:
        return self._report.offers()

    def draw_report(self, ui: Frame, rect: FRect) -> None:
        self._report.draw(ui, rect)

    def _review(self) -> None:
        self.stage.push(Review(self.app, self.session))
