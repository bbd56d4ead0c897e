"""The rules of Kill Zone: a state and a move give a new state and events."""

from dataclasses import replace

from game.rules.kill_zone.state import (
    STANDARD_START,
    STANDARD_TOP,
    WIRES,
    Arm,
    Armed,
    Cut,
    Disposed,
    Ending,
    Event,
    GameEnded,
    Move,
    RankChanged,
    Round,
    RoundEnded,
    Snip,
    State,
    WireCut,
)
from game.rules.match import IllegalMoveError, Match

KillZoneMatch = Match[State, Move, Event]


def new_match(
    players: int,
    first_dealer: int,
    start_level: int = STANDARD_START,
    top_level: int = STANDARD_TOP,
) -> KillZoneMatch:
    return Match(State((start_level,) * players, top_level, first_dealer), apply)


def turn(state: State) -> int | None:
    if state.ending:
        return None
    if state.detonator is None:
        return state.dealer
    return next_cutter(state.levels, state.cuts[-1].seat if state.cuts else state.dealer)


def next_cutter(levels: tuple[int, ...], last: int) -> int:
    clockwise = [(last + step) % len(levels) for step in range(1, len(levels) + 1)]
    return min(clockwise, key=levels.__getitem__)


def uncut(cuts: tuple[Snip, ...]) -> list[int]:
    gone = {cut.wire for cut in cuts}
    return [wire for wire in WIRES if wire not in gone]


def blast(players: int, cutter: int) -> dict[int, int]:
    """The levels that each seat would lose, the cutter first."""
    return {cutter: 2, (cutter + 1) % players: 1, (cutter - 1) % players: 1}


def winners(state: State) -> tuple[int, ...]:
    if not state.ending:
        return ()
    return tuple(seat for seat, level in enumerate(state.levels) if level == max(state.levels))


def legal_moves(state: State) -> list[Move]:
    """Besides Stop, which the table may always make."""
    if state.ending:
        return []
    if state.detonator is None:
        return [Arm(wire) for wire in WIRES]
    return [Cut(wire) for wire in uncut(state.cuts)]


def apply(state: State, move: Move) -> tuple[State, list[Event]]:
    seat = turn(state)
    if seat is None:
        raise IllegalMoveError("the game is over")
    if isinstance(move, Arm):
        check_wire(move.wire, ())
        if state.detonator is not None:
            raise IllegalMoveError("the bomb is already armed")
        return replace(state, detonator=move.wire), [Armed(seat)]
    if isinstance(move, Cut):
        if state.detonator is None:
            raise IllegalMoveError("the dealer must arm the bomb first")
        check_wire(move.wire, state.cuts)
        return _cut(state, Snip(seat, move.wire), state.detonator)
    return _end(state, Ending.STOPPED, [])


def check_wire(wire: int, cuts: tuple[Snip, ...]) -> None:
    if wire not in WIRES:
        raise IllegalMoveError(f"there is no wire {wire}: wires are 1 to 8")
    if wire not in uncut(cuts):
        raise IllegalMoveError(f"wire {wire} is already cut")


def _cut(state: State, snip: Snip, detonator: int) -> tuple[State, list[Event]]:
    live = snip.wire == detonator
    cuts, levels = (*state.cuts, snip), list(state.levels)
    events: list[Event] = [WireCut(snip.seat, snip.wire, live)]

    def shift(seat: int, change: int) -> None:
        events.append(RankChanged(seat, levels[seat], levels[seat] + change))
        levels[seat] += change

    if live:
        for seat, loss in blast(len(levels), snip.seat).items():
            shift(seat, -loss)
    else:
        shift(snip.seat, 1)
        if levels[snip.seat] < state.top_level:
            if len(cuts) < len(WIRES) - 1:
                return replace(state, levels=tuple(levels), cuts=cuts), events
            events.append(Disposed(state.dealer))
            shift(state.dealer, -1)
    events.append(RoundEnded(detonator))
    past = (*state.past, Round(state.dealer, detonator, cuts))
    after = State(tuple(levels), state.top_level, state.dealer, past=past)
    if max(levels) >= state.top_level:
        return _end(after, Ending.TOP_REACHED, events)
    if min(levels) < 0:
        return _end(after, Ending.FELL, events)
    if len(past) == len(levels):
        return _end(after, Ending.ALL_DEALT, events)
    return replace(after, dealer=(state.dealer + 1) % len(levels)), events


def _end(state: State, ending: Ending, events: list[Event]) -> tuple[State, list[Event]]:
    final = replace(state, ending=ending)
    return final, [*events, GameEnded(winners(final))]
