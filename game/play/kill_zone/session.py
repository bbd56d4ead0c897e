"""A game of Kill Zone with its seats, its rank table and any showdown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from random import Random
from typing import Annotated, Any, ClassVar, Self

from game.i18n import _
from game.play.seat import Seat
from game.play.session import COMMON_FIELDS, Session
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.kill_zone import computer, record, rules, story
from game.rules.kill_zone.rank_names import plain_levels, rank_name
from game.rules.kill_zone.ranks import MAX_RANKS, RankTable
from game.rules.kill_zone.reputation import Reputation, reputations
from game.rules.kill_zone.rivals import Rival
from game.rules.kill_zone.rules import KillZoneMatch
from game.rules.kill_zone.showdown import ShowdownMatch, new_showdown
from game.rules.kill_zone.state import Arm, Cut, Options, Round, Snip, Tip
from game.rules.kill_zone.view import view
from game.rules.match import IllegalMoveError, Match, Stop
from game.rules.stored import Key, Sparse

EVENING_WINS = 3
MOST_STUBS = 999  # of each kind, for a game that stored only their numbers


@dataclass(frozen=True)
class StartShowdown:
    """The winners of a shared win settle it."""


@dataclass(frozen=True)
class Peek:
    """The spy looks at the detonator again."""


Action = Arm | Tip | Cut | Peek | StartShowdown


@dataclass(kw_only=True)
class KillZoneSession(Session[Action, Any]):
    game = record.GAME
    saved_fields: ClassVar[tuple[str, ...]] = (
        *(*COMMON_FIELDS, "ranks", "showdown", "peeks"),
        *("earlier_tips", "in_evening", "earlier_stubs"),
    )
    match: KillZoneMatch
    ranks: RankTable
    showdown: ShowdownMatch | None = None
    peeks: Sparse[tuple[int, ...]] = ()  # for each, how many moves had been made
    earlier_tips: Sparse[tuple[Reputation, ...]] = ()  # by seat, in the games before this rematch
    earlier_stubs: Sparse[tuple[str, ...]] = ()  # the same tips, in their order
    in_evening: Annotated[Sparse[bool], Key("evening")] = False  # the first rematch begins one

    @classmethod
    def begin(
        cls,
        seats: list[Seat],
        ranks: RankTable,
        start_level: int,
        seed: int,
        guided: bool = False,
        tips: bool = False,
    ) -> Self:
        # A newcomer sees a round before having to be the spy.
        dealer = len(seats) - 1 if guided else Random(seed).randrange(len(seats))
        match = rules.new_match(len(seats), dealer, start_level, ranks.top_level, tips)
        return cls(seats=seats, seed=seed, guided=guided, match=match, ranks=ranks)

    @property
    def options(self) -> Options:
        return self.match.state.options

    @property
    def over(self) -> bool:
        return self.turn is None

    @property
    def turn(self) -> int | None:
        if self.showdown:
            return self.showdown.state.turn if self.showdown.state.winner is None else None
        return rules.turn(self.match.state)

    @property
    def cutter(self) -> int:
        """Whoever makes the next cut, even while the spy has yet to tip."""
        return self.showdown.state.turn if self.showdown else rules.cutter(self.match.state)

    @property
    def cuts(self) -> tuple[Snip, ...]:
        return self.showdown.state.cuts if self.showdown else self.match.state.cuts

    @property
    def arming(self) -> bool:
        return not (self.showdown or self.over or view(self.match.state).armed)

    @property
    def tipping(self) -> bool:
        return rules.awaits_tip(self.match.state)

    @property
    def played(self) -> bool:
        return any(not isinstance(move, Arm | Tip | Stop) for move in self.match.moves)

    @property
    def champion(self) -> int | None:
        """Whoever has won the evening with this game."""
        if not (self.in_evening and self.over and len(self.winners()) == 1):
            return None
        (seat,), wins = self.winners(), self.wins
        return seat if wins[seat] >= EVENING_WINS and wins[seat] > sorted(wins)[-2] else None

    @property
    def goes_on(self) -> bool:
        return self.in_evening and self.champion is None

    @property
    def carried_wins(self) -> tuple[int, ...]:
        return super().carried_wins if self.champion is None else (0,) * len(self.seats)

    def stubs(self, seat: int, rounds: Iterable[Round]) -> str:
        """The seat's tips in earlier games, and then in these finished rounds."""
        if self.earlier_stubs:
            return self.earlier_stubs[seat] + story.stubs(seat, rounds)
        known = self.earlier_tips[seat] if self.earlier_tips else Reputation()
        lies, truths = min(known.lies, MOST_STUBS), min(known.truths, MOST_STUBS)
        return story.TRUTH * truths + story.LIE * lies + story.stubs(seat, rounds)

    def rival(self, seat: int) -> Rival | None:
        """Only a career has them."""
        return None

    @property
    def progress(self) -> str:
        if self.over and self.goes_on:
            return _("First to {count} wins").format(count=EVENING_WINS)
        if self.showdown:
            return _("Showdown")
        rounds = len(self.match.state.past)
        return self.round_title(rounds if self.over and rounds and not self.cuts else rounds + 1)

    def round_title(self, number: int) -> str:
        return _("Round {number} of {rounds}").format(number=number, rounds=len(self.seats))

    def winners(self) -> tuple[int, ...]:
        if self.showdown and self.over:
            return self.showdown.state.contenders
        return rules.winners(self.match.state) if self.played else ()

    def rank_name(self, level: int) -> str:
        return rank_name(self.ranks, level)

    def _play(self, action: Action) -> Sequence[Any]:
        if isinstance(action, StartShowdown):
            if self.showdown or len(self.winners()) < 2:
                raise IllegalMoveError("there is no shared win to settle")
            self.showdown = new_showdown(self.winners(), self.seed)
            return []
        if isinstance(action, Peek):
            if self.match.state.ending or self.arming:
                raise IllegalMoveError("there is no armed bomb to peek at")
            self.peeks += (len(self.match.moves),)
            return []
        if self.showdown and isinstance(action, Cut):
            return self.showdown.play(action)
        return self.match.play(action)

    def computer_move(self) -> Arm | Tip | Cut:
        seat = self.turn
        assert seat is not None
        if self.showdown:  # nobody knows anything about the app's own bomb
            rng = self.rng_for("showdown cut", len(self.showdown.moves))
            return Cut(rng.choice(rules.uncut(self.cuts)))
        rng = self.rng_for("computer", len(self.match.moves))
        seen, level = view(self.match.state, seat), self.seats[seat].computer
        return computer.choose_move(seen, level, rng, self.earlier_tips)

    def _rematch(self, seed: int) -> Self:
        start, tips = self.match.states[0].levels[0], self.options.tips
        following = self.begin(list(self.seats), self.ranks, start, seed, tips=tips)
        following.in_evening = bool(self.carried_wins)
        if tips:
            past = self.match.state.past
            following.earlier_tips = reputations(len(self.seats), past, self.earlier_tips)
            following.earlier_stubs = tuple(self.stubs(s, past) for s in range(len(self.seats)))
        return following

    def rematch_with_tips(self, seed: int) -> Self:
        """A rematch of a classic game, by the house rule."""
        following = self.rematch(seed)
        start = replace(following.match.state, options=replace(self.options, tips=True))
        following.match = Match(start, rules.apply)
        return following

    def _stop(self) -> Sequence[Any]:
        if self.showdown:
            self.showdown = None
            return []
        return self.match.play(Stop())

    def _write_record(self) -> dict[str, Any]:
        return record.to_record(self.names, self.match)

    @staticmethod
    def _read_record(data: Data) -> tuple[tuple[str, ...], dict[str, Any]]:
        players, match = record.from_record(data)
        top = fields.whole(match.state.options.top_level, "top_level", 1, MAX_RANKS - 1)
        bare = {"ranks": plain_levels(top + 1)} if data.get("ranks") is None else {}
        return players, {"match": match, "showdown": None, **bare}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        game = super().from_data(data)
        if game.ranks.top_level != game.options.top_level:
            raise DataError(_("its rank table does not end at its top level"))
        if not (game._is_by_seat(game.earlier_tips) and game._is_by_seat(game.earlier_stubs)):
            raise DataError(_("its seats are not its players"))
        fields.wholes(list(game.peeks), "peeks", 1, len(game.match.moves))
        game.in_evening &= bool(game.earlier_wins)
        if "showdown" in data:
            # Not `winners`: a stored showdown may follow a game in which nothing was played.
            if len(tied := rules.winners(game.match.state)) < 2:
                raise DataError(_("it has a showdown but no shared win"))
            game.showdown = new_showdown(tied, game.seed)
            try:
                for wire in fields.wholes(data["showdown"], "showdown"):
                    game.play(Cut(wire))
            except IllegalMoveError as error:
                raise DataError(_("in the showdown: {reason}").format(reason=error)) from error
        return game
