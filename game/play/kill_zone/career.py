"""A career: games against rivals, each of which carries the rank on to the next."""

import tomllib
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from typing import Any, NamedTuple, Self

from game.i18n import _
from game.play.kill_zone.quiz import KillZoneQuiz
from game.play.kill_zone.session import KillZoneSession
from game.play.seat import Seat, name_apart
from game.play.session import AnySession
from game.resources import bundled
from game.rules import fields
from game.rules.fields import Data, DataError
from game.rules.kill_zone import record, rivals
from game.rules.kill_zone.ranks import RankTable
from game.rules.kill_zone.reputation import Reputation, reputations
from game.rules.kill_zone.rivals import Rival
from game.rules.kill_zone.state import Arm, Cut, Ending, Tip
from game.rules.kill_zone.view import view

FORMAT = 6
PLAYER, PLAYERS_AGENT = 0, "ace"
RIVALS_LEVEL = "normal"  # a seat that is handed to any other player is a rival no longer
GAMES_TO_LEARN = 2  # against a rival, before its habit is written out


class Posting(NamedTuple):
    """Who sits at the table, from one level of the career up."""

    from_level: int
    rivals: list[str]
    sharp: float


@cache
def _config() -> dict[str, Any]:
    return tomllib.loads(bundled("config", "rivals.toml").read_text(encoding="utf-8"))


@cache
def all_rivals() -> dict[str, Rival]:
    """By the agent who plays each, in the order in which they are met."""
    return {agent: Rival(**rival) for agent, rival in _config()["rivals"].items()}


def posting(level: int) -> Posting:
    return max(Posting(**table) for table in _config()["tables"] if table["from_level"] <= level)


@dataclass(kw_only=True)
class CareerGame(KillZoneSession):
    """Everyone starts at the player's rank, and plays with tips."""

    number: int = 1  # it counts on through a fresh career, so the highest is always the latest
    met: dict[str, int] = field(default_factory=dict)  # by rival, the games before this one

    @classmethod
    def at_level(cls, name: str, ranks: RankTable, level: int, seed: int) -> Self:
        agents = posting(level).rivals
        others = [Seat(all_rivals()[agent].name, RIVALS_LEVEL, (), agent) for agent in agents]
        player = Seat(name_apart(name, [seat.name for seat in others]), character=PLAYERS_AGENT)
        return cls.begin([player, *others], ranks, level, seed, tips=True)

    @property
    def level(self) -> int:
        """The career's, before this game."""
        return self.match.states[0].levels[PLAYER]

    @property
    def level_after(self) -> int:
        return max(0, min(self.level + self._earned(), self.ranks.top_level))

    @property
    def complete(self) -> bool:
        return self.level_after == self.ranks.top_level

    @property
    def goes_on(self) -> bool:
        return not self.complete

    @property
    def cost_of_stopping(self) -> str:
        costs = self.played and not self.over and self.level > 0
        return _("Finishing now costs you a rank.") if costs else ""

    @property
    def carried_wins(self) -> tuple[int, ...]:
        return ()

    @property
    def progress(self) -> str:
        return _("Career: {rank}").format(rank=self.rank_name(self.level_after))

    def rival(self, seat: int) -> Rival | None:
        held = self.seats[seat]
        return all_rivals().get(held.character) if held.computer == RIVALS_LEVEL else None

    @property
    def rival_seats(self) -> list[Seat]:
        return [seat for number, seat in enumerate(self.seats) if self.rival(number)]

    def games_against(self, agent: str) -> int:
        here = any(seat.character == agent for seat in self.seats)
        finished = self.over and self.match.state.ending is not Ending.STOPPED
        return self.met.get(agent, 0) + (here and finished)

    def knows(self, agent: str) -> bool:
        return self.games_against(agent) >= GAMES_TO_LEARN

    def computer_move(self) -> Arm | Tip | Cut:
        seat = self.turn
        if seat is None or self.showdown or not (rival := self.rival(seat)):
            return super().computer_move()
        seen, rng = view(self.match.state, seat), self.rng_for("computer", len(self.match.moves))
        sharp, stubs = posting(self.level).sharp, self.stubs(seen.dealer, seen.past)
        return rivals.choose_move(seen, rival, sharp, rng, stubs, self.earlier_tips)

    def _earned(self) -> int:
        """The levels that this game gives or costs. Giving up costs as much as last place."""
        if not (self.over and self.played):
            return 0
        state = self.match.state
        handed_over = self.seats[PLAYER].computer or self.rival_seats != self.seats[1:]
        if state.ending is Ending.STOPPED or handed_over:
            return -1
        mine, others = state.levels[PLAYER], state.levels[1:]
        if mine == self.ranks.top_level:
            return mine - self.level
        if PLAYER in self.winners():
            return 1
        # Near the top, a rival can win before the others have cut. That is not a last place.
        last = mine < min(others) or mine == min(others) < self.level
        return -1 if last else 0

    def _rematch(self, seed: int) -> Self:
        level = 0 if self.complete else self.level_after
        following = self.at_level(self.names[PLAYER], self.ranks, level, seed)
        following.number = self.number + 1
        following.met = {a: games for a in all_rivals() if (games := self.games_against(a))}
        # Whoever stays at the table keeps their record.
        past, agents = self.match.state.past, [seat.character for seat in self.seats]
        known = dict(zip(agents, reputations(len(agents), past, self.earlier_tips), strict=True))
        worn = {agent: self.stubs(seat, past) for seat, agent in enumerate(agents)}
        staying = [seat.character for seat in following.seats]
        following.earlier_tips = tuple(known.get(agent, Reputation()) for agent in staying)
        following.earlier_stubs = tuple(worn.get(agent, "") for agent in staying)
        return following

    def to_data(self) -> dict[str, Any]:
        career = {"game": self.number, "met": dict(self.met)}
        return super().to_data() | {"format": FORMAT, "career": career}

    @classmethod
    def from_data(cls, data: Data) -> Self:
        session, career = super().from_data(data), fields.mapping(data["career"], "career")
        met = fields.mapping(career.get("met", {}), "met")
        session.number = fields.whole(career.get("game"), "game", 1)
        session.met = {fields.text(a, "met"): fields.whole(met[a], "met", 0) for a in met}
        if not session.options.tips:
            raise DataError(_("a career is played with tips"))
        return session


def latest_game(sessions: Iterable[AnySession]) -> CareerGame | None:
    """Where the career stands, whichever computers its games were played on."""
    games = (session for session in sessions if isinstance(session, CareerGame))
    return max(
        games, key=lambda game: (game.number, len(game.match.moves), game.over), default=None
    )


def read_session(data: Data) -> KillZoneSession:
    """Any kind of Kill Zone game. Raises DataError."""
    if "career" in data:
        return CareerGame.from_data(data)
    return (KillZoneQuiz if record.is_quiz(data) else KillZoneSession).from_data(data)
