"""Settles a shared win: the app arms the bombs, and whoever sets one off is out."""

import random
from dataclasses import dataclass, replace

from game.i18n import _
from game.rules.kill_zone.rules import check_wire
from game.rules.kill_zone.state import (
    WIRES,
    Cut,
    Event,
    GameEnded,
    KnockedOut,
    RoundEnded,
    Snip,
    WireCut,
)
from game.rules.match import IllegalMoveError, Match


@dataclass(frozen=True)
class Showdown:
    seed: int  # the secret
    contenders: tuple[int, ...]
    turn: int
    bomb: int = 1
    cuts: tuple[Snip, ...] = ()

    @property
    def winner(self) -> int | None:
        return self.contenders[0] if len(self.contenders) == 1 else None

    @property
    def detonator(self) -> int:
        return random.Random(f"{self.seed}:showdown:{self.bomb}").choice(WIRES)


class ShowdownMatch(Match[Showdown, Cut, Event]):
    def to_data(self) -> list[int]:
        return [cut.wire for cut in self.moves]


def new_showdown(contenders: tuple[int, ...], seed: int) -> ShowdownMatch:
    first = random.Random(f"{seed}:showdown").choice(contenders)
    return ShowdownMatch(Showdown(seed, contenders, first), apply)


def apply(state: Showdown, move: Cut) -> tuple[Showdown, list[Event]]:
    if state.winner is not None:
        raise IllegalMoveError(_("the showdown is over"))
    check_wire(move.wire, state.cuts)
    contenders, live = state.contenders, move.wire == state.detonator
    following = contenders[(contenders.index(state.turn) + 1) % len(contenders)]
    cuts = (*state.cuts, Snip(state.turn, move.wire))
    events: list[Event] = [WireCut(state.turn, move.wire, live)]
    if not live and len(cuts) < len(WIRES) - 1:
        return replace(state, turn=following, cuts=cuts), events
    if live:
        contenders = tuple(seat for seat in contenders if seat != state.turn)
        events.append(KnockedOut(state.turn))
    events.append(RoundEnded(state.detonator))
    if len(contenders) == 1:
        events.append(GameEnded(contenders))
    return Showdown(state.seed, contenders, following, state.bomb + 1), events
