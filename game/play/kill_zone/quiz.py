"""The Kill Zone quiz. Every card is asked of every team, and its verdicts are one move."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from random import Random
from typing import Any, Self

from game.i18n import _
from game.play.kill_zone.session import Action, KillZoneSession, StartShowdown
from game.play.quiz.actions import OrderPiles
from game.play.quiz.lesson import QUIZ_LESSON
from game.play.quiz.piles import urgencies
from game.play.quiz.position import Due
from game.play.quiz.question import EVERYONE, Asked
from game.play.quiz.session import QUIZ_FIELDS, QuizSession
from game.play.seat import Seat
from game.rules import fields
from game.rules.fields import Data
from game.rules.kill_zone import quiz, rules
from game.rules.kill_zone.ranks import RankTable
from game.rules.kill_zone.state import WIRES, Arm, Cut, Event, Right, Score
from game.rules.match import IllegalMoveError


@dataclass(kw_only=True)
class KillZoneQuiz(QuizSession[Action, Event], KillZoneSession):
    asks_everyone = True
    saved_fields = (*KillZoneSession.saved_fields, "order", *QUIZ_FIELDS)
    order: list[str] = field(default_factory=list)  # the pile of each card, from the first

    @classmethod
    def begin_quiz(
        cls, seats: list[Seat], ranks: RankTable, questions: int, seed: int, **more: Any
    ) -> Self:
        """`questions`: 0 for a race. `more`: other fields, of which `piles` is needed."""
        first = Random(seed).randrange(len(seats))
        match = quiz.new_match(len(seats), first, questions, top_level=ranks.top_level)
        more.setdefault("lesson", QUIZ_LESSON)
        session = cls(seats=seats, seed=seed, match=match, ranks=ranks, **more)
        session.play(OrderPiles(set(), set()))
        return session

    @property
    def score(self) -> Score:
        assert self.match.state.score
        return self.match.state.score

    @property
    def over(self) -> bool:
        if self.showdown:
            return super().over
        return self.match.state.ending is not None and not self.current

    @property
    def arming(self) -> bool:
        return False

    @property
    def due(self) -> Due | None:
        return Due(EVERYONE, "") if self.between_turns else None

    @property
    def between_turns(self) -> bool:
        return self.score.cutter is None and not self.match.state.ending

    @property
    def can_correct(self) -> bool:
        moves = self.match.moves
        return bool(moves) and isinstance(moves[-1], Right) and not self.showdown

    @property
    def card_number(self) -> int:
        """Of the card on the table, or else of the last one."""
        return max(1, len(self.judged) + bool(self.current and not self.current.judged))

    @property
    def progress(self) -> str:
        if self.showdown:
            return super().progress
        count = self.options.questions
        words = _("Card {number} of {count}") if count else _("Card {number}")
        return words.format(number=self.card_number, count=count)

    def next_pile(self) -> str:
        """The next card's colour. Categories after the sixth use the colours again."""
        place = list(self.piles).index(self._next_in_order)
        return self.colours[place % len(self.colours)]

    def pile_for(self, seat: int, colour: str) -> str:
        return self._next_in_order if len(self.piles) > len(self.colours) else colour

    @property
    def _next_in_order(self) -> str:
        return self.order[len(self.asked) % len(self.order)]

    def computer_knows(self, seat: int) -> bool:
        rng = self.rng_for("answer", len(self.asked), seat)
        return rng.random() < quiz.SKILL[self.seats[seat].computer]

    def computer_move(self) -> Cut:
        rng = self.rng_for("cut", len((self.showdown or self.match).moves))
        return Cut(rng.choice(rules.uncut(self.cuts)))

    def _move(self, action: Action) -> Sequence[Event]:
        if self.current or not isinstance(action, Cut | StartShowdown):
            raise IllegalMoveError(f"{action} is not possible now")
        return KillZoneSession._play(self, action)

    def _count(self, asked: Asked, again: bool) -> None:
        if self.match.state.detonator is None and not again:
            self.match.play(Arm(self.rng_for("bomb", len(self.match.state.past)).choice(WIRES)))
        super()._count(asked, again)

    def _verdict(self, asked: Asked) -> Right:
        return Right(asked.also_right)

    def _order_piles(self, order: OrderPiles) -> None:
        """The piles take turns, but all their missed cards come first and their seen ones last."""
        super()._order_piles(order)
        by_pile = [
            [(rank, colour) for rank in urgencies(pile.cards, order.seen, order.missed)]
            for colour, pile in self.piles.items()
        ]
        if len(self.piles) > len(self.colours):  # or a short quiz would never reach the last ones
            self.rng_for("piles").shuffle(by_pile)
        in_turn = [card for cards in zip_longest(*by_pile) for card in cards if card]
        self.order = [colour for _rank, colour in sorted(in_turn, key=lambda card: card[0])]

    def _stop(self) -> Sequence[Event]:
        self._leave_card()
        return [] if self.over else super()._stop()

    def _rematch(self, seed: int) -> Self:
        same = self._carried_over(seed)
        following = self.begin_quiz(
            list(self.seats), self.ranks, self.options.questions, seed, **same
        )
        seen = {key for key, _card, _pile in self.asked_cards()}
        following.play(OrderPiles(seen, self._coming_back()))
        return following

    @classmethod
    def from_data(cls, data: Data) -> Self:
        game = super().from_data(data)
        game.order = [fields.one_of(key, "order", game.piles) for key in game.order or game.piles]
        return game

    def _agrees_with_moves(self) -> bool:
        verdicts = [move for move in self.match.moves if isinstance(move, Right)]
        return (
            bool(self.colours)
            and all(asked.of_everyone for asked in self.asked)
            and list(map(self._verdict, self.judged)) == verdicts
        )
