"""The end of a game of 6 Bombs: its places, its awards, and what to do next."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from game.i18n import _, listed, ngettext
from game.play.six_bombs.session import Action, SixBombsSession
from game.rules.six_bombs.state import Hand, Settled
from game.scenes.quiz.results import QuizResults
from game.scenes.six_bombs.cast import CAST
from game.scenes.six_bombs.narration import how_places_were_decided, line_count
from game.scenes.table.awards import Award, leaders, share_out
from game.scenes.table.ceremony import Standing
from game.scenes.table.offers import Offer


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
    # Translators: a count of right answers.
    answers = ngettext("{count} right", "{count} right", right).format(count=right)
    return f"{line_count(hand.lines)} · {answers}"


def awards(session: SixBombsSession) -> list[Award]:
    """From the game's own events. They name teams, only praise, and never go to everyone."""
    earned = (
        (seats, Award(emoji, title, f"{listed(session.names[seat] for seat in seats)}\n{feat}"))
        for seats, emoji, title, feat in _earned(session)
        if len(seats) < len(session.seats)
    )
    return share_out(earned)


def _earned(session: SixBombsSession) -> Iterator[tuple[list[int], str, str, str]]:
    """Best first: the seats, the emoji, the title and the feat."""
    hands, seats = session.view.hands, range(len(session.seats))
    judged = [asked for asked in session.asked if asked.judged]
    verdicts = [[a.reported_right for a in judged if a.seat == seat] for seat in seats]
    lines = [[hand.lines for hand in state.hands] for state in session.match.states]

    flawless, count = leaders([len(own) * all(own) for own in verdicts], 3)
    feat = ngettext("{count} right answer", "{count} right answers", count)
    yield flawless, "🎯", _("Flawless"), feat.format(count=count)

    best, count = leaders([_longest_run(own) for own in verdicts], 2)
    feat = ngettext("{count} in a row", "{count} in a row", count)
    if best != flawless:
        yield best, "🔥", _("Longest streak"), feat.format(count=count)

    behind = [max(max(row) - row[seat] for row in lines) for seat in seats]
    best, count = leaders([behind[seat] * (hands[seat].place == 1) for seat in seats], 2)
    feat = ngettext("Was {count} line behind", "Was {count} lines behind", count)
    yield best, "🚀", _("Comeback"), feat.format(count=count)

    best, count = leaders([hand.found for hand in hands], 2)
    feat = ngettext("{count} bomb", "{count} bombs", count)
    yield best, "🧲", _("Bomb magnet"), feat.format(count=count)

    if moves := next((number for number, row in enumerate(lines) if any(row)), 0):
        turn = session.match.states[moves - 1].turn_number
        feat = _("Turn {turn}").format(turn=turn)
        yield [seat for seat in seats if lines[moves][seat]], "⚡", _("First line"), feat

    gains = [max((b[seat] - a[seat] for a, b in pairwise(lines)), default=0) for seat in seats]
    best, count = leaders(gains, 2)
    feat = ngettext("{count} line at once", "{count} lines at once", count)
    yield best, "🌟", _("Golden flip"), feat.format(count=count)

    events = (event for move in session.match.events for event in move)
    wilds = [seat for e in events if isinstance(e, Settled) for seat, _colour in e.wild_cards]
    best, count = leaders([wilds.count(seat) for seat in seats], 2)
    feat = ngettext("{count} wild card", "{count} wild cards", count)
    yield best, "🃏", _("Lucky escape"), feat.format(count=count)


def _longest_run(verdicts: Sequence[bool]) -> int:
    return max((len(list(run)) for right, run in groupby(verdicts) if right), default=0)
