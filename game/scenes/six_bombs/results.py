"""The end of a game of 6 Bombs: its places, its awards, and what to do next."""

from collections.abc import Sequence

from pygame import FRect

from game.i18n import _, ngettext
from game.play.six_bombs.session import Action, SixBombsSession
from game.rules.six_bombs.state import Hand
from game.scenes.context import Context
from game.scenes.six_bombs.awards import awards
from game.scenes.six_bombs.cast import CAST
from game.scenes.six_bombs.narration import how_places_were_decided
from game.scenes.six_bombs.report.game_report import GameReport
from game.scenes.six_bombs.review import Review
from game.scenes.table.results import Award, Offer, Results, Standing
from game.ui.frame import Frame


class SixBombsResults(Results[SixBombsSession, Action]):
    cast = CAST

    def __init__(self, app: Context, session: SixBombsSession) -> None:
        super().__init__(app, session)
        self._report = GameReport(app, session, self.dispatch)

    def reason(self) -> str:
        return how_places_were_decided(self.session)

    def standings(self) -> list[Standing]:
        hands = enumerate(self.session.view.hands)
        return sorted(Standing(hand.place or 0, seat, _score(hand)) for seat, hand in hands)

    def awards(self) -> list[Award]:
        return awards(self.session)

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


def _score(hand: Hand) -> str:
    right = hand.right_answers
    lines = ngettext("{count} line", "{count} lines", hand.lines).format(count=hand.lines)
    # Translators: a count of right answers.
    return f"{lines} · " + ngettext("{count} right", "{count} right", right).format(count=right)
