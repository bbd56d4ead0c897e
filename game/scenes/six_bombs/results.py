"""The end of a game of 6 Bombs: its places, its awards, and what to do next."""

from game.i18n import _, ngettext
from game.play.six_bombs.session import Action, SixBombsSession
from game.rules.six_bombs.state import Hand
from game.scenes.quiz.results import QuizResults
from game.scenes.six_bombs.awards import awards
from game.scenes.six_bombs.cast import CAST
from game.scenes.six_bombs.narration import how_places_were_decided
from game.scenes.table.results import Award, Offer, Standing


class SixBombsResults(QuizResults[SixBombsSession, Action]):
    cast = CAST

    def reason(self) -> str:
        return how_places_were_decided(self.session)

    def standings(self) -> list[Standing]:
        hands = enumerate(self.session.view.hands)
        return sorted(Standing(hand.place or 0, seat, _score(hand)) for seat, hand in hands)

    def awards(self) -> list[Award]:
        return [*super().awards(), *awards(self.session)]

    def offers(self) -> list[Offer]:
        return [*self.review_offers(), Offer("rematch", _("Rematch"), self.rematch, "primary")]


def _score(hand: Hand) -> str:
    right = hand.right_answers
    lines = ngettext("{count} line", "{count} lines", hand.lines).format(count=hand.lines)
    # Translators: a count of right answers.
    return f"{lines} · " + ngettext("{count} right", "{count} right", right).format(count=right)
